"""What every input format is read into, and how its header is told from the rows around it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from statistics import median_high
from typing import Any, NamedTuple

from itvenses.records.errors import InputError
from itvenses.tables.cells import Cells, cell_text, filled
from itvenses.tables.official import implied_header

Line = tuple[int, Cells]  # a row, and the line of the file that it starts on
# How many names the caller knows in a row, 0 if it cannot be the header. None for a file with no header.
Weigh = Callable[[Cells], int] | None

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
    """The first row with known names that is no mere title; failing that, the first that is not one cell."""
    if names := implied_header(head[0]):
        return Header(len(names), names, 0, 0)
    reaches = list(map(_reach, head))
    if weigh is None:
        width = max(map(len, head))
        return Header(0, ("text",) if width == 1 else tuple(f"column_{n + 1}" for n in range(width)), 0, 0)
    wide = [index for index, reach in enumerate(reaches) if reach > 1]
    best, best_weight = wide[0] if wide else 0, 0
    for index, cells in enumerate(head):
        weight = weigh(cells)
        if reaches[index] > max(reaches[:index], default=0):
            # The title "Recensioni" is a known name too, and gives way to a wider row.
            wins = weight > best_weight or (weight > 0 and reaches[best] < median_high(reaches))
        else:
            # Under rows as wide as itself, known words may be chance, such as cells that say "positivo".
            wins = not best_weight and weight == len(filled(cells)) > 0
        if wins:
            best, best_weight = index, weight
    if reaches[best] == 1 and len(wide) > len(head) / 2:
        best, best_weight = wide[0], 0  # it was a title, above names that are not known
    return Header(best_weight, tuple(map(cell_text, head[best])), best, best + 1)


def _reach(cells: Cells) -> int:
    """The width of a row without the empty cells that pad it."""
    return max((number for number, cell in enumerate(cells, 1) if cell_text(cell).strip()), default=0)


def split_header(lines: Iterator[Line], weigh: Weigh, name: str) -> tuple[Header, Iterator[Line]]:
    head = list(islice(lines, HEAD_ROWS))
    if not head:
        raise InputError(f"{name} is empty.")
    header = find_header([cells for _, cells in head], weigh)
    return header, chain(head[header.body :], lines)
