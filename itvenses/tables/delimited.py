"""CSV, TSV, and plain text with a review a line."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from itvenses.records.errors import InputError
from itvenses.tables.cells import Cells
from itvenses.tables.decoding import MAX_ROW_CHARACTERS, count_lines, find_encoding, text_lines
from itvenses.tables.grid import HEAD_ROWS, Dialect, Grid, Header, Line, Weigh, find_header, split_header

SEPARATORS = {";": "semicolons", "\t": "tabs", ",": "commas", "|": "bars"}
_ONE_COLUMN = "\udc80"  # a separator that no decoded line holds


def read_text(path: Path, name: str, weigh: Weigh, kind: str | None) -> Grid:
    """`kind` is "csv" for a table, "lines" for a review a line, None where the content must tell."""
    # The limit is the module's own, so it is only ever raised: a host program may rely on a higher one.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    encoding = find_encoding(path, name)
    lines = text_lines(path, encoding, name)
    head = list(islice(lines, 4 * HEAD_ROWS))
    lines = chain(head, lines)
    separator = None if kind == "lines" else _find_separator(head, weigh, surely_table=kind == "csv")
    if separator is None:
        reviews = ((n, [line.rstrip("\r\n")]) for n, line in enumerate(lines, 1) if line.strip())
        if (first := next(reviews, None)) is None:
            raise InputError(f"{name} is empty.")
        dialect = Dialect(",", encoding)
        return Grid(
            ("text",), chain([first], reviews), f"a review a line, {encoding}", dialect, count_lines(path)
        )
    header, body = split_header(
        _records(lines, separator, name, _is_padded(head, separator, weigh)), weigh, name
    )
    description = f"{SEPARATORS.get(separator, 'one column')}, {encoding}"
    if separator == _ONE_COLUMN:
        # A spreadsheet quotes the cells that hold its own separator, so a bare comma is not one.
        separator = ";" if any(len(cells) > 1 for cells in _sample(head, ",")) else ","
    dialect = Dialect(separator, encoding)
    return Grid(header.names, body, description, dialect, count_lines(path) - header.body, header.titles)


def _records(
    lines: Iterable[str], separator: str, name: str, padded: bool = False, strict: bool = True
) -> Iterator[Line]:
    reader = csv.reader(lines, delimiter=separator, strict=strict, skipinitialspace=padded)
    start = 1
    try:
        for cells in reader:
            # In a one-column file `""` is a review with no text, not an empty row.
            if any(map(str.strip, cells)) or (cells == [""] and separator == _ONE_COLUMN):
                yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{name}, line {start}: a quoted cell is not closed properly ({error}). "
            'Put the whole cell in quotes and double those inside it: "il ""bar"" era chiuso".'
        ) from error


def _sample(head: list[str], separator: str) -> list[Cells]:
    rows: list[Cells] = []
    with suppress(InputError):  # it is raised again, when the file is read with the right separator
        for _, cells in islice(_records(head, separator, "", strict=False), HEAD_ROWS):
            rows.append(cells)
    return rows


def _is_padded(head: list[str], separator: str, weigh: Weigh) -> bool:
    """Whether the file was typed with a space after each separator, as its header shows."""
    rows = _sample(head, separator)
    names = find_header(rows, weigh).names[1:] if rows else ()
    return bool(names) and all(name.startswith(" ") for name in names)


def _find_separator(head: list[str], weigh: Weigh, surely_table: bool) -> str | None:
    """The one that gives the best header, or None for plain text."""
    readings: list[tuple[int, bool, int, str]] = []
    for separator in SEPARATORS:
        if rows := _sample(head, separator):
            header = find_header(rows, weigh)
            regular = _is_regular(header, rows[header.body :], separator)
            if len(header.names) > 1 and (regular or header.weight > (0 if surely_table else 1)):
                readings.append((header.weight, regular, len(header.names), separator))
    best = max(readings, default=None)
    if best and best[0]:
        return best[-1]
    rows = _sample(head, _ONE_COLUMN)
    if rows and (header := find_header(rows, weigh)).weight and (surely_table or not header.titles):
        # "Recensioni" may instead be the title of a table, but a comma in each row is no sign of one.
        return _ONE_COLUMN if best is None or header.titles or best[2:] == (2, ",") else best[-1]
    if best:
        return best[-1]
    return _ONE_COLUMN if surely_table else None


def _is_regular(header: Header, body: Sequence[Cells], separator: str) -> bool:
    """Whether this is a table, and not sentences that happen to hold the separator."""
    is_prose = separator in ",;" and any(name.startswith(" ") for name in header.names[1:])
    alike = sum(len(cells) == len(header.names) for cells in body)
    return not is_prose and alike > 0.8 * len(body) and (header.weight > 0 or alike >= header.titles)
