"""Excel and OpenDocument workbooks."""

from collections.abc import Iterator
from pathlib import Path

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from itvenses.records.errors import InputError
from itvenses.tables.cells import Cell, filled, stored_type
from itvenses.tables.grid import Grid, Line, Weigh, split_header


def read_workbook(path: Path, name: str, weigh: Weigh, sheet: str | None) -> Grid:
    """The sheet asked for, else the only visible one that has the columns."""
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            sheets = [
                book.get_sheet_by_name(title, load_merged_cells=False) for title in _titles(book, name, sheet)
            ]
    except CalamineError as error:
        raise InputError(f"{name} is not a workbook that can be read: {error}") from error
    used = [each for each in sheets if next(_lines(each), None)]
    known = [each for each in used if split_header(_lines(each), weigh, name)[0].weight] or used
    if not known:
        raise InputError(f"{name} is empty.")
    if len(known) > 1:
        titles = ", ".join(repr(each.name) for each in known)
        raise InputError(f"{name} has several sheets: {titles}. Choose one with --sheet.")
    header, body = split_header(_lines(known[0]), weigh, name)
    types: list[set[type]] = [set() for _ in header.names]
    size = 0
    for _, cells in split_header(_lines(known[0]), weigh, name)[1]:
        size += 1
        for seen, cell in zip(types, cells, strict=True):
            seen.add(stored_type(cell))
    return Grid(header.names, body, f"sheet {known[0].name!r}", size=size, skipped=header.titles, types=types)


def _titles(book: CalamineWorkbook, name: str, sheet: str | None) -> list[str]:
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    if sheet is None:
        return [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
    if titles := [each.name for each in sheets if each.name.casefold() == sheet.casefold()]:
        return titles
    raise InputError(f"{name} has no sheet {sheet!r}. It has: {', '.join(repr(s.name) for s in sheets)}.")


def _lines(sheet: CalamineSheet) -> Iterator[Line]:
    if sheet.start is None:
        return
    for number, cells in enumerate(sheet.iter_rows(preserve_errors=True, empty_as_none=True), 1):
        if filled(cells):
            yield number, [_as_shown(cell) for cell in cells]


def _as_shown(cell: Cell) -> Cell:
    # A workbook stores every number as a float, ids too.
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 2**63:
        return int(cell)
    return cell.value if isinstance(cell, CellError) else cell
