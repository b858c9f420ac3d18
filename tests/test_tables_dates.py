import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from itvenses.records.errors import InputError
from itvenses.rules import load_rulebook
from itvenses.tables.dates import When, read_dates

RULEBOOK = load_rulebook()
SPELLINGS = {
    When(2022, 8): [
        "Ha soggiornato nel mese di agosto 2022", "Data del soggiorno: agosto 2022", "AGO 2022", "ago-22",
        "2022-08", "08/2022", "August 2022", 202208, "2 notti · agosto 2022",
    ],
    When(2022, 8, 3): [
        "2022-08-03", "2022/8/3", "2022-08-03T23:10:00+05:30", "2022-08-03 10:00:00.123Z", "3 agosto 2022",
        "3-ago-22", "Aug 3rd, 2022", "mer 3 ago 2022 10:15", "Recensito il: 3 agosto 2022", 20220803, 44776,
        "44776,5", 1659520800, 1659520800000, datetime.date(2022, 8, 3), datetime.datetime(2022, 8, 3, 9),
        "3 agosto 2022 alle 10.15",
    ],
    When(2022, 8, 25): ["25/08/2022", "25.8.22", "8/25/2022 3:15 PM", "25-08-2022 10:00"],
    When(1851): [1851, "1851", 1851.0],
    None: [None, "", "n/d", "2 settimane fa", "22 agosto", "31/02/2022", "2022-13-01", 7, "2 years ago"],
}  # fmt: skip


@pytest.mark.parametrize(
    ("cell", "when"), [(cell, when) for when, cells in SPELLINGS.items() for cell in cells]
)
def test_spellings(cell, when):
    assert read_dates([cell], RULEBOOK) == [when]


def test_the_whole_column_settles_day_and_month():
    assert read_dates(["03/04/2024", "25/04/2024"], RULEBOOK)[0] == When(2024, 4, 3)
    assert read_dates(["03/04/2024", "04/25/2024"], RULEBOOK)[0] == When(2024, 3, 4)
    assert read_dates(["03/04/2024"], RULEBOOK, "mdy") == [When(2024, 3, 4)]
    assert read_dates(["04/04/2024"], RULEBOOK) == [When(2024, 4, 4)]


@pytest.mark.parametrize("cells", [["03/04/2024", "2024-04-25"], ["25/04/2024", "04/25/2024"]])
def test_the_order_is_never_guessed(cells):
    with pytest.raises(InputError, match=f"{cells[0]}.*--date-order"):
        read_dates(cells, RULEBOOK)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text() | st.text("0123456789/-.:, ago") | st.integers() | st.floats())
def test_any_cell_gives_a_real_date_or_none(cell):
    [when] = read_dates([cell], RULEBOOK, "dmy")
    assert when is None or datetime.date(when.year, when.month or 1, when.day or 1).year == when.year
