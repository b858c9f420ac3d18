"""Write a table in the format that its file name asks for."""

import csv
import io
import json
import math
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from itvenses.records.errors import InputError
from itvenses.tables.cells import NUMBER, Cell, Cells, cell_text
from itvenses.tables.grid import Dialect
from itvenses.tables.sources import STANDARD_STREAM

Write = Callable[[Cells], object]

_FORMATS = {
    ".csv": "csv", ".txt": "csv", "": "csv", ".tsv": "tsv", ".xlsx": "xlsx", ".jsonl": "jsonl",
    ".ndjson": "jsonl", ".parquet": "parquet",
}  # fmt: skip
_BARE_ID = re.compile("0|[1-9][0-9]{0,17}")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")


class Layout(NamedTuple):
    """The shape of a table to write."""

    header: Sequence[str]
    types: Sequence[Any]  # as in `Grid.types`
    dialect: Dialect
    official: bool = False  # the ABSITA way: text in quotes, a numeric id without


def output_format(path: Path) -> str:
    if (kind := _FORMATS.get(path.suffix.lower())) is None:
        raise InputError(f"Cannot write {path}: end its name in .csv, .tsv, .xlsx, .jsonl or .parquet.")
    return kind


def output_dialect(source: Dialect, path: Path, separator: str | None) -> Dialect:
    """What the Excel that saved `source` opens correctly, under the name `path`."""
    # Any text must fit, so Windows-1252 gives way to UTF-8, which Excel knows by its byte-order mark.
    encoding = "utf-8-sig" if source.encoding == "cp1252" else source.encoding
    if path == STANDARD_STREAM:
        return Dialect(separator or source.separator, "utf-8")
    if output_format(path) == "tsv":
        return Dialect(separator or "\t", encoding)
    if path.suffix.lower() == ".csv" and source.separator == "\t" and encoding != "utf-16":
        return Dialect(separator or ",", encoding)  # Excel splits a .csv at tabs only in UTF-16
    return Dialect(separator or source.separator, encoding)


def open_writer(file: Path, kind: str, layout: Layout) -> AbstractContextManager[Write]:
    """Gives a function that writes one row. The header is written already."""
    if kind == "xlsx":
        from itvenses.tables.workbook_writing import workbook_writer

        return workbook_writer(file, layout.header)
    if kind == "parquet":
        from itvenses.tables.parquet import parquet_writer

        return parquet_writer(file, distinct_names(layout.header), layout.types)
    return _json_writer(file, layout) if kind == "jsonl" else _csv_writer(file, layout)


def distinct_names(header: Sequence[str]) -> list[str]:
    """For formats that key cells by name: a second "note" becomes "note.1", as in pandas."""
    names, taken = [], set(header)
    repeats = Counter[str]()
    for name in header:
        while repeats[name] and f"{name}.{repeats[name]}" in taken:
            repeats[name] += 1
        names.append(f"{name}.{repeats[name]}" if repeats[name] else name)
        repeats[name] += 1
    return names


def inert(text: str) -> str:
    """An apostrophe goes before what a spreadsheet would run as a formula. Numbers and a lone dash stay."""
    return "'" + text if _FORMULA.match(text) and len(text) > 1 and not NUMBER.fullmatch(text) else text


@contextmanager
def _text_stream(file: Path, encoding: str) -> Iterator[TextIO]:
    # Half an emoji, which JSON can hold, has no encoding: it is written as its escape.
    if file != STANDARD_STREAM:
        with file.open("w", encoding=encoding, errors="backslashreplace", newline="") as stream:
            yield stream
        return
    wrapper = io.TextIOWrapper(
        sys.stdout.buffer, encoding, "backslashreplace", newline="", write_through=True
    )
    try:
        yield wrapper
    finally:
        wrapper.detach()  # standard output stays open


class _UnixLines(NamedTuple):
    """`csv` quotes a cell's line breaks only if they are in its own line end, so that is cut afterwards."""

    stream: TextIO

    def write(self, line: str) -> None:
        self.stream.write(line[:-2] + "\n")


@contextmanager
def _csv_writer(file: Path, layout: Layout) -> Iterator[Write]:
    separator, encoding = layout.dialect

    def spelled(cell: Cell) -> str:
        text = cell_text(cell)
        # Where semicolons separate, the comma is the decimal sign, and Excel takes 8.5 for a time.
        return text.replace(".", ",") if separator == ";" and isinstance(cell, float) else text

    with _text_stream(file, encoding) as stream:
        quoting: Any = csv.QUOTE_NONNUMERIC if layout.official else csv.QUOTE_MINIMAL
        writer = csv.writer(_UnixLines(stream), delimiter=separator, quoting=quoting)

        def write(cells: Cells) -> None:
            writer.writerow([cell if type(cell) is int else inert(spelled(cell)) for cell in cells])

        def write_official(cells: Cells) -> None:
            first = cell_text(cells[0])
            write([int(first) if _BARE_ID.fullmatch(first) else first, *cells[1:]])

        write(layout.header)
        yield write_official if layout.official else write


def _finite(cell: Cell) -> Cell:
    """JSON has no NaN or infinity."""
    return (cell_text(cell) or None) if isinstance(cell, float) and not math.isfinite(cell) else cell


@contextmanager
def _json_writer(file: Path, layout: Layout) -> Iterator[Write]:
    names = distinct_names(layout.header)
    encode = json.JSONEncoder(ensure_ascii=False, default=str).encode

    def line(cells: Cells) -> str:
        return encode(dict(zip(names, map(_finite, cells), strict=True)))

    with _text_stream(file, "utf-8") as stream:
        yield lambda cells: stream.write(line(cells) + "\n")
