"""Write an Excel workbook a row at a time. Text is always stored as text, so none of it is a formula."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from xlsxwriter import Workbook
from xlsxwriter.exceptions import XlsxWriterException

from itvenses.records.errors import InputError
from itvenses.tables.cells import Cell, Cells, cell_text, encodable

_EXACT_BELOW = 10**15  # Excel keeps 15 digits, so a longer id goes in as text
_TIME_FORMATS = {
    datetime.date: "yyyy-mm-dd",
    datetime.datetime: "yyyy-mm-dd hh:mm:ss",
    datetime.time: "hh:mm:ss",
    datetime.timedelta: "[h]:mm:ss",
}


@contextmanager
def workbook_writer(file: Path, header: Sequence[str]) -> Iterator[Callable[[Cells], None]]:
    with TemporaryDirectory(prefix="itvenses-", ignore_cleanup_errors=True) as scratch:
        book = Workbook(file, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        sheet = book.add_worksheet()
        sheet.freeze_panes(1, 0)
        formats = {kind: book.add_format({"num_format": code}) for kind, code in _TIME_FORMATS.items()}
        for column, name in enumerate(header):
            sheet.set_column(column, column, min(40, max(18, len(name) + 3)))
        rows = count()

        def write_cell(row: int, column: int, cell: Cell) -> object:
            if isinstance(cell, bool):
                return sheet.write_boolean(row, column, cell)
            if isinstance(cell, int | float) and abs(cell) < _EXACT_BELOW:
                return sheet.write_number(row, column, cell)
            kind = next((each for each in type(cell).__mro__ if each in formats), None)
            if kind and getattr(cell, "tzinfo", None) is None and getattr(cell, "year", 1900) >= 1900:
                return sheet.write_datetime(row, column, cell, formats[kind])
            text = encodable(cell_text(cell))
            return sheet.write_string(row, column, text) if text else 0

        def write(cells: Cells) -> None:
            row = next(rows)
            for column, cell in enumerate(cells):
                if write_cell(row, column, cell):
                    raise InputError(
                        f"Row {row}, column {header[column]!r} does not fit in Excel, which holds 1,048,576 "
                        "rows, 16,384 columns and 32,767 characters a cell. Write .csv or .parquet instead."
                    )

        write(header)
        yield write
        sheet.autofilter(0, 0, next(rows) - 1, len(header) - 1)
        try:
            book.close()
        except XlsxWriterException as error:
            raise InputError(f"Cannot write the workbook: {error}") from error
