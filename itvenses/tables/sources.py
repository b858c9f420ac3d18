"""Open a file or standard input, in whichever format it is."""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from itvenses.records.errors import InputError
from itvenses.tables.cells import filled
from itvenses.tables.delimited import read_text
from itvenses.tables.grid import Grid, Line, Weigh
from itvenses.tables.jsonlines import read_json_lines
from itvenses.tables.workbooks import read_workbook

STANDARD_STREAM = Path("-")

_BY_EXTENSION = {
    ".csv": "csv", ".tsv": "csv", ".tab": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl",
    ".xlsx": "xlsx", ".parquet": "parquet",
}  # fmt: skip
_BY_SIGNATURE = {b"PK\x03\x04": "xlsx", b"\xd0\xcf\x11\xe0": "xlsx", b"PAR1": "parquet"}
_PACKED = re.compile(rb"\x1f\x8b|BZh\d|\xfd7zXZ|\x28\xb5\x2f\xfd|%PDF")
_JSON = re.compile(rb'[\xef\xbb\xbf\xff\xfe\s\0\[]*\{[\s\0]*"')


def source_name(path: Path) -> str:
    return "standard input" if path == STANDARD_STREAM else str(path)


@contextmanager
def open_grid(path: Path, weigh: Weigh, kind: str | None = None, sheet: str | None = None) -> Iterator[Grid]:
    name = source_name(path)
    with _rereadable(path) as file:
        kind = kind or _find_kind(file, path.suffix.lower(), name)
        if kind == "xlsx":
            yield read_workbook(file, name, weigh, sheet)
        elif sheet is not None:
            raise InputError(f"{name} is not a workbook, so it has no sheet {sheet!r}.")
        elif kind == "parquet":
            from itvenses.tables.parquet import read_parquet  # Arrow is slow to import

            yield read_parquet(file, name)
        elif kind == "jsonl":
            yield read_json_lines(file, name)
        else:
            yield read_text(file, name, weigh, kind)


def _find_kind(file: Path, extension: str, name: str) -> str | None:
    with file.open("rb") as stream:
        start = stream.read(256)
    if _PACKED.match(start):
        raise InputError(f"{name} is compressed or is not a table. Unpack it, or export the reviews as CSV.")
    kind = _BY_SIGNATURE.get(start[:4]) or _BY_EXTENSION.get(extension)
    return kind or ("jsonl" if _JSON.match(start) else None)


@contextmanager
def _rereadable(path: Path) -> Iterator[Path]:
    """A pipe is copied to a private folder, because its encoding may only show at its end."""
    if path != STANDARD_STREAM and path.is_file():
        yield path
        return
    with TemporaryDirectory(prefix="itvenses-") as folder:
        copy = Path(folder, "input")
        opened = nullcontext(sys.stdin.buffer) if path == STANDARD_STREAM else path.open("rb")
        with opened as pipe, copy.open("wb") as file:
            shutil.copyfileobj(pipe, file)
        yield copy


def fitted(grid: Grid, name: str, needed: int) -> Iterator[Line]:
    """The rows at the header's width. Programs drop or add empty cells at a row's end; more is a fault."""
    width = len(grid.header)
    previous = 0
    for line, cells in grid.lines:
        # A line break in a cell with no quotes leaves two short rows that add up to one.
        is_second_half = 0 < previous < width and previous + len(cells) == width + 1
        previous = len(cells)
        if len(cells) == width:
            yield line, cells
        elif len(cells) >= needed and not is_second_half and not filled(cells[width:]):
            yield line, [*cells[:width], *[""] * (width - len(cells))]
        else:
            raise InputError(
                f"{name}, line {line}: {len(cells)} cell(s), but the header has {width}. "
                f"A cell that holds {grid.dialect.separator!r} or a line break must be in quotes."
            )
