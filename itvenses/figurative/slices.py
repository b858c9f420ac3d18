"""Dated tables as words, cut into time slices."""

import hashlib
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from itvenses.records.errors import InputError
from itvenses.rules import Rulebook
from itvenses.tables.dates import read_dates
from itvenses.tables.reading import ReadOptions, open_table

WORD = re.compile(r"[^\W\d_]+")
# gensim drops whatever follows the 10,000th word of a passage.
WORDS_PER_PASSAGE = 1000
# A thinner slice is joined to the next: hardly any of its words could be measured.
THINNEST_SLICE = 20_000
SPAN_FOR_DECADES = 30


class Document(NamedTuple):
    year: int
    passages: list[list[str]]

    @property
    def size(self) -> int:
        return sum(map(len, self.passages))


class Period(NamedTuple):
    first: int
    last: int

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"


def read_documents(
    sources: Iterable[Path],
    rulebook: Rulebook,
    reading: ReadOptions,
    say: Callable[[str], None],
) -> list[Document]:
    """A document a dated row. A text counts once: a site's boilerplate is no evidence of meaning."""
    documents: list[Document] = []
    seen: set[bytes] = set()

    def passages_of(text: str) -> list[list[str]]:
        words = [sys.intern(word) for word in WORD.findall(unicodedata.normalize("NFC", text).lower())]
        if (digest := hashlib.sha256(" ".join(words).encode()).digest()) in seen:
            return []
        seen.add(digest)
        return [words[start : start + WORDS_PER_PASSAGE] for start in range(0, len(words), WORDS_PER_PASSAGE)]

    for source in sources:
        with open_table(source, rulebook, reading, needs=["date"]) as table:
            say(table.describe())
            if table.columns.date is None:
                raise InputError(f"{table.name} has no column known to hold dates. Name it with --date.")
            rows = [(table.cell(row, "date"), row.review) for row in table.rows]
        # Only the year matters, which is the same whether the day or the month comes first.
        cells = [cell for cell, _ in rows]
        both = zip(read_dates(cells, rulebook, "dmy"), read_dates(cells, rulebook, "mdy"), strict=True)
        dates = [day_first or month_first for day_first, month_first in both]
        if undated := dates.count(None):
            say(f"{undated} of {len(rows)} rows have no date, and are left out.")
        for date, (_, review) in zip(dates, rows, strict=True):
            if date and (passages := [words for cell in review for words in passages_of(cell.text)]):
                documents.append(Document(date.year, passages))
    if not documents:
        raise InputError("No row has both a date and some text.")
    return documents


def even_periods(documents: Sequence[Document], years: int | None) -> list[Period]:
    """Periods of so many years, thin ones joined. By default years, or decades for a long corpus."""
    sizes: Counter[int] = Counter()
    for document in documents:
        sizes[document.year] += document.size
    years = years or (10 if max(sizes) - min(sizes) >= SPAN_FOR_DECADES else 1)
    starts = sorted({year - year % years for year in sizes})
    if len(starts) < 2:
        raise InputError(f"All the text falls in one slice, {Period(starts[0], starts[0] + years - 1)}.")
    enough, left = min(THINNEST_SLICE, sizes.total() / 3), sizes.total()
    firsts, size = [starts[0]], 0
    for start in starts:
        if size >= enough and left >= enough:
            firsts.append(start)
            size = 0
        added = sum(count for year, count in sizes.items() if start <= year < start + years)
        size, left = size + added, left - added
    if len(firsts) == 1:  # one slice holds nearly all the text
        firsts.append(starts[-1])
    lasts = [*(starts[starts.index(first) - 1] for first in firsts[1:]), starts[-1]]
    return [Period(first, last + years - 1) for first, last in zip(firsts, lasts, strict=True)]


def sliced(documents: Sequence[Document], periods: Iterable[Period]) -> dict[str, list[Document]]:
    """Oldest first."""
    slices, end = {}, 0
    for period in sorted(periods):
        if period.first <= end:
            raise InputError(f"The period {period} overlaps the one before it.")
        slices[str(period)] = [each for each in documents if period.first <= each.year <= period.last]
        if not slices[str(period)]:
            raise InputError(f"No text is dated {period}.")
        end = period.last
    return slices


def passages_in(documents: Iterable[Document]) -> list[list[str]]:
    return [words for document in documents for words in document.passages]
