"""One cell of a table: text from a CSV, or a typed value from a workbook, JSON or Parquet."""

import json
import re
import unicodedata
from collections.abc import Sequence

Cell = object
Cells = Sequence[Cell]

NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)*(?:[eE][+-]?\d+)?%?")


def cell_text(cell: Cell) -> str:
    """The cell as text. A missing value is ""."""
    if isinstance(cell, str):
        return cell
    if cell is None or (isinstance(cell, float) and cell != cell):
        return ""
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return str(cell)


def stored_type(cell: Cell) -> type:
    """The type that keeps the cell whole. A float, or a mix with floats, would round a long id."""
    return str if type(cell) is int and abs(cell) > 2**53 else type(cell)


def filled(cells: Cells) -> list[str]:
    """The text of the cells that are not blank, trimmed."""
    return [text for cell in cells if (text := cell_text(cell).strip())]


def plain_words(name: str) -> tuple[str, ...]:
    """The words of a name without case, accents or punctuation: `reviewText` and `REVIEW_TEXT` are alike."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    letters = (c for c in unicodedata.normalize("NFKD", spaced.casefold()) if not unicodedata.combining(c))
    return tuple(re.findall(r"[^\W_]+", "".join(letters)))


def name_key(name: Cell) -> str:
    """What two spellings of one column name have in common."""
    return "".join(plain_words(cell_text(name)))


def encodable(text: str) -> str:
    """Half an emoji, which JSON can hold and UTF-8 cannot, becomes its escape."""
    return text if text.isascii() else text.encode("utf-8", "backslashreplace").decode()
