"""A date column as exports spell it. Month names are in lexicons/dates.yaml."""

import datetime
import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from itvenses.records.errors import InputError
from itvenses.rules import Rulebook
from itvenses.tables.cells import Cell, cell_text

DateOrder = Literal["dmy", "mdy"]

_MONTH_ROLES = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october",
    "november", "december",
)  # fmt: skip
_YEARS = range(1000, 2200)
_EXCEL_DAYS = range(20_000, 80_000)  # 1954 to 2119
_EXCEL_EPOCH = datetime.date(1899, 12, 30)
_UNIX_SECONDS = range(300_000_000, 7_000_000_000)  # 1979 to 2191

_TIME = re.compile(
    r"t?(?<!\d)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s*[ap]m\b)?(?:\s*(?:z\b|[+-]\d\d:?(?:\d\d)?))?"
)
_BARE_NUMBER = re.compile(r"(\d{4}|\d{5}|\d{6,13})(?:[.,](\d+))?")
_YEAR_FIRST = re.compile(r"(?<![\d/.-])(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?))?(?![\d/-])")
_YEAR_LAST = re.compile(r"(?<![\d/.-])(\d\d?)([-/. ]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d/-])")
_MONTH_YEAR = re.compile(r"(?<![\d/.-])(\d\d?)[-/.](\d{4})(?![\d/-])")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th|º)\b")
_WORD = re.compile(r"\d+|[^\W\d_]+")


class When(NamedTuple):
    """A date as precise as the cell was."""

    year: int
    month: int | None = None
    day: int | None = None


def read_dates(
    cells: Iterable[Cell], rulebook: Rulebook, order: DateOrder | None = None
) -> list[When | None]:
    """The date of each cell of a whole column; None where it has none, which callers should count.

    Whether 03/04/2024 is in April or March is settled by `order`, else by other cells, such as 25/04/2024.
    Raises InputError if they do not settle it, or disagree. To stream, pass only the distinct cells.
    """
    months = {name: n for n, role in enumerate(_MONTH_ROLES, 1) for name in rulebook.names(role)}
    texts = [cell_text(cell).strip() for cell in cells]
    readings = {text: _readings(text.lower(), months) for text in dict.fromkeys(texts)}
    index = 0 if (order or _settle_order(readings)) == "dmy" else 1
    return [readings[text][index] for text in texts]


Readings = tuple[When | None, When | None]  # with the day first, and with the month first


def _settle_order(readings: dict[str, Readings]) -> DateOrder:
    day_first = next((text for text, (dmy, mdy) in readings.items() if dmy and not mdy), None)
    month_first = next((text for text, (dmy, mdy) in readings.items() if mdy and not dmy), None)
    remedy = "Say which with --date-order dmy or --date-order mdy."
    if day_first and month_first:
        raise InputError(f"The date {day_first!r} has the day first, but {month_first!r} the month. {remedy}")
    if not day_first and not month_first:
        for text, (dmy, mdy) in readings.items():
            if dmy != mdy:
                raise InputError(f"The date {text!r} may have the day or the month first. {remedy}")
    return "mdy" if month_first else "dmy"


def _readings(text: str, months: dict[str, int]) -> Readings:
    text = _TIME.sub(" ", text[:200]).strip()
    if match := _BARE_NUMBER.fullmatch(text):
        when = _from_number(int(match[1]), match[2] or "")
    elif match := _YEAR_FIRST.search(text):
        when = _checked(int(match[1]), int(match[2]), int(match[3]) if match[3] else None)
    elif match := _YEAR_LAST.search(text):
        first, second, year = int(match[1]), int(match[3]), _full_year(match[4])
        return _checked(year, second, first), _checked(year, first, second)
    elif match := _MONTH_YEAR.search(text):
        when = _checked(int(match[2]), int(match[1]))
    else:
        when = _from_words(_WORD.findall(_ORDINAL.sub("", text)), text, months)
    return when, when


def _from_number(number: int, fraction: str) -> When | None:
    if number in _YEARS:
        return _checked(number, int(fraction) if fraction.strip("0") else None)  # 2022, 2022.0 or 2022.08
    if number in _EXCEL_DAYS:
        return _of(_EXCEL_EPOCH + datetime.timedelta(number))
    for seconds in (number, number // 1000):
        if seconds in _UNIX_SECONDS:
            return _of(datetime.datetime.fromtimestamp(seconds, datetime.UTC))
    return _checked(number // 10_000, number // 100 % 100, number % 100) or _checked(*divmod(number, 100))


def _from_words(words: list[str], text: str, months: dict[str, int]) -> When | None:
    numbers = [word for word in words if word.isdecimal()]
    years = [word for word in numbers if len(word) == 4]
    # The last one, because "mar" may be a Tuesday before it.
    at = next((at for at in reversed(range(len(words))) if words[at] in months), None)
    if at is None:
        return _checked(int(years[0])) if len(years) == 1 == len(numbers) else None
    beside = words[max(at - 1, 0) : at] + words[at + 1 : at + 2]
    days = [word for word in beside if word.isdecimal() and len(word) <= 2]
    # Excel writes "ago-22" and "3-ago-22"; "22 agosto" and "Aug 22" have no year.
    if not years and (len(days) == 2 or re.fullmatch(r"[^\W\d]+[-/']\d\d", text)) and days:
        years = [days.pop()]
    if not years:
        return None
    return _checked(_full_year(years[-1]), months[words[at]], int(days[0]) if days else None)


def _full_year(digits: str) -> int:
    return int(digits) if len(digits) == 4 else datetime.datetime.strptime(digits.zfill(2), "%y").year


def _checked(year: int, month: int | None = None, day: int | None = None) -> When | None:
    if year not in _YEARS:
        return None
    try:
        datetime.date(year, 1 if month is None else month, 1 if day is None else day)
    except ValueError:
        return None
    return When(year, month, day)


def _of(date: datetime.date) -> When:
    return When(date.year, date.month, date.day)
