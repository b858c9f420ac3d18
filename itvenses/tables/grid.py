"""What every input format is read into, and how its header is told from the rows around it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any, NamedTuple

from itvenses.records.errors import InputError
from itvenses.tables.cells import Cells, cell_text, filled
from itvenses.tables.official import implied_header

Line = tuple[int, Cells]  # a row, and the line of the file that it starts on
Weigh = Callable[[Cells], int]  # how many names the caller knows in a row; 0 if it cannot be the header

HEAD_ROWS = 50  # how far down the header is looked for


class Dialect(NamedTuple):
    """How a text file is saved. The default suits a table that came from no text file."""

    separator: str = ","
    encoding: str = "utf-8-sig"


@dataclass
class Grid:
    header: tuple[str, ...]
    lines: Iterator[Line]
    description: str  # the format, for people
    dialect: Dialect = field(default_factory=Dialect)
    size: int | None = None  # about how many rows there are
    skipped: int = 0  # rows of titles above the header
    types: Sequence[Any] = ()  # for each column, its Arrow type or the set of its cells' Python types


class Header(NamedTuple):
    weight: int  # 0 for a mere guess
    names: tuple[str, ...]
    titles: int  # rows above it
    body: int  # the index of the first row under it


def find_header(head: Sequence[Cells], weigh: Weigh) -> Header:
    """The row with the most known names, else the first of the widest rows."""
    if names := implied_header(head[0]):
        return Header(len(names), names, 0, 0)
    widths = [len(filled(cells)) for cells in head]
    best, best_weight = widths.index(max(widths)), 0
    for index, cells in enumerate(head):
        weight = weigh(cells)
        # One known word may be chance: a cell that says "positivo", or the title "Recensioni".
        if weight == 1 and index > 0 and max(widths[:index]) >= max(widths[index], 2):
            continue
        if weight == 1 and widths[index] == 1 and _is_title(cells, head[index + 1 :]):
            continue
        if weight > best_weight:
            best, best_weight = index, weight
    if not best_weight and widths[0] > 1:
        best = 0
    return Header(best_weight, tuple(map(cell_text, head[best])), best, best + 1)


def _is_title(cells: Cells, below: Sequence[Cells]) -> bool:
    # A header may leave its first column unnamed, as pandas does; a title stands in it.
    return bool(filled(cells[:1])) and any(len(filled(row)) > 1 for row in below)


def split_header(lines: Iterator[Line], weigh: Weigh, name: str) -> tuple[Header, Iterator[Line]]:
    head = list(islice(lines, HEAD_ROWS))
    if not head:
        raise InputError(f"{name} is empty.")
    header = find_header([cells for _, cells in head], weigh)
    return header, chain(head[header.body :], lines)
