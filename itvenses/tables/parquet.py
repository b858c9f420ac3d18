"""Parquet, read a batch at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from itvenses.records.errors import InputError
from itvenses.tables.cells import Cells
from itvenses.tables.grid import Grid

BATCH_ROWS = 5_000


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
