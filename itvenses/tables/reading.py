"""Open any supported table as a stream of rows with recognised columns.

with open_table(path, rulebook, ReadOptions(), needs=["date"]) as table:
    print(table.describe())
    for row in table.rows:
        row.review, table.cell(row, "date"), table.text(row, "property")
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from itvenses.records.opinions import Review
from itvenses.rules import Rulebook
from itvenses.tables.cells import Cell, Cells, cell_text
from itvenses.tables.columns import ColumnFinder, Columns, make_review
from itvenses.tables.grid import HEAD_ROWS, Grid
from itvenses.tables.official import is_official
from itvenses.tables.sources import fitted, open_grid, source_name


@dataclass(frozen=True)
class ReadOptions:
    """What the user said about the input. Whatever is left out is recognised."""

    columns: Mapping[str, str] = field(default_factory=dict)  # role -> name, number from 1, or "" for none
    format: str | None = None  # csv, lines, jsonl, xlsx or parquet
    sheet: str | None = None
    has_header: bool = True


class Row(NamedTuple):
    number: int  # from 1, not counting titles, the header and empty rows
    line: int  # where it starts in the file, for messages
    cells: Cells  # as read, one for each name of the header
    review: Review


@dataclass(frozen=True)
class Table:
    name: str  # the path, or "standard input"
    grid: Grid
    columns: Columns
    rows: Iterator[Row]  # can be read once, while the table is open

    @property
    def header(self) -> tuple[str, ...]:
        return self.grid.header

    @property
    def is_absita(self) -> bool:
        return is_official(self.header)

    def cell(self, row: Row, role: str) -> Cell:
        """The row's cell for a field of `Columns`, typed as in the file. None with no such column."""
        position = getattr(self.columns, role)
        return None if position is None else row.cells[position]

    def text(self, row: Row, role: str) -> str:
        """The same cell as trimmed text, "" if blank or absent."""
        return cell_text(self.cell(row, role)).strip()

    def describe(self) -> str:
        """What was chosen, to be shown to the user."""
        chosen = (f"{r} = {self.header[at]!r}" for r, at in self.columns._asdict().items() if at is not None)
        titles = f", {self.grid.skipped} title row(s) skipped" if self.grid.skipped else ""
        return f"Reading {self.name} ({self.grid.description}{titles}): {', '.join(chosen)}"


@contextmanager
def open_table(
    path: Path, rulebook: Rulebook, options: ReadOptions | None = None, needs: Collection[str] = ()
) -> Iterator[Table]:
    """Open a CSV, TSV, workbook, JSON Lines, Parquet or plain text file; `Path("-")` is standard input.

    Raises InputError on opening if the guest's text, or a role in `needs`, could be in several columns, and
    while reading at a malformed row. Other ambiguous roles, and any that is absent, are None in `columns`.
    """
    options = options or ReadOptions()
    name = source_name(path)
    finder = ColumnFinder(rulebook, options.columns)
    weigh = finder.weigh if options.has_header else None
    with open_grid(path, weigh, options.format, options.sheet) as grid:
        head = list(islice(grid.lines, HEAD_ROWS))
        grid.lines = chain(head, grid.lines)
        columns = finder.find(grid.header, [cells for _, cells in head], needs, name)
        passages = columns.passages()
        lines = fitted(grid, name, needed=min(passages)[0] + 1)
        rows = (Row(n, line, cells, make_review(cells, passages)) for n, (line, cells) in enumerate(lines, 1))
        yield Table(name, grid, columns, rows)
