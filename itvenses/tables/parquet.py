"""Parquet, read and written a batch at a time."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from itvenses.records.errors import InputError
from itvenses.tables.cells import Cell, Cells, cell_text, encodable
from itvenses.tables.grid import Grid

BATCH_ROWS = 5_000

# A column of any other mix of types is written as text, which loses nothing.
_ARROW_TYPES = {
    frozenset([bool]): pa.bool_(),
    frozenset([int]): pa.int64(),
    frozenset([float]): pa.float64(),
    frozenset([int, float]): pa.float64(),
    frozenset([datetime.date]): pa.date32(),
    frozenset([datetime.datetime]): pa.timestamp("us"),
}


def read_parquet(path: Path, name: str) -> Grid:
    with _reading(path, name) as file:
        schema, size = file.schema_arrow, file.metadata.num_rows
    return Grid(
        tuple(schema.names), enumerate(_rows(path, name), 1), "Parquet", size=size, types=schema.types
    )


def _rows(path: Path, name: str) -> Iterator[Cells]:
    with _reading(path, name) as file:
        for batch in file.iter_batches(BATCH_ROWS, use_threads=False):
            yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)


@contextmanager
def _reading(path: Path, name: str) -> Iterator[pq.ParquetFile]:
    try:
        with pq.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as file:
            yield file
    except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
        raise InputError(f"{name} is not a Parquet file that can be read: {error}") from error


@contextmanager
def parquet_writer(
    file: Path, names: Sequence[str], types: Sequence[Any]
) -> Iterator[Callable[[Cells], None]]:
    """`types` is as in `Grid.types`."""
    fields = zip(map(encodable, names), map(_arrow_type, types), strict=True)
    schema = pa.schema(fields)
    batch: list[Cells] = []

    def flush() -> None:
        columns = [_array([cells[at] for cells in batch], field) for at, field in enumerate(schema)]
        writer.write_batch(pa.record_batch(columns, schema=schema))
        batch.clear()

    def write(cells: Cells) -> None:
        if len(batch) == BATCH_ROWS:
            flush()
        batch.append(cells)

    with pq.ParquetWriter(file, schema) as writer:
        yield write
        flush()


def _arrow_type(kind: Any) -> Any:
    if isinstance(kind, pa.DataType):
        return kind
    return _ARROW_TYPES.get(frozenset(kind) - {type(None)}, pa.string())


def _array(cells: list[Cell], field: Any) -> Any:
    if field.type == pa.string():
        cells = [None if cell is None else encodable(cell_text(cell)) for cell in cells]
    return pa.array(cells, field.type)
