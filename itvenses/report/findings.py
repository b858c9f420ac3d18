"""What a report is made from: the opinions of a file, and the three other columns that it uses."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from sys import intern
from typing import NamedTuple

import pandas as pd

from itvenses.records.errors import InputError
from itvenses.records.opinions import Analysis, Opinion, Review, Span
from itvenses.report.ratings import read_ratings
from itvenses.rules import Rulebook, load_rulebook
from itvenses.tables.dates import DateOrder, read_dates
from itvenses.tables.reading import ReadOptions, open_table
from itvenses.tables.running import RunOptions, analyze_rows

ALL = "*"  # in the place of a property, year or aspect: all of them together
CONTEXT = ("property", "date", "rating")
MARKS = ["target_start", "target_end", "cue_start", "cue_end"]
_WORDS = ["aspect", "polarity", "topic", "target", "cue", "rules"]
_FIRST_YEAR = 1990
_DESCRIBING_ENTRIES = tuple(
    f"{kind}:"
    for kind in ("opinion", "privative", "near", "far", "remedy", "improvable", "scarcity", "excess")
)
_MAX_CUE_CHARACTERS = 40


class Entry(NamedTuple):
    """A row, less every column that the report has no use for."""

    review: Review
    property: str = ""
    date: str = ""
    rating: str = ""


@dataclass(frozen=True)
class Findings:
    rulebook: Rulebook
    reviews: pd.DataFrame  # review (the position, from 0), status, property, month, rating
    opinions: pd.DataFrame  # review, sentence (a row of `sentences`), _WORDS, and MARKS within the sentence
    sentences: pd.DataFrame  # text, role
    rating_scale: float
    missing: dict[str, int]  # for each column of CONTEXT in use, the rows that have no readable value

    @property
    def statuses(self) -> dict[str, int]:
        return dict(Counter(self.reviews["status"]).most_common())

    def describe(self) -> str:
        """Such as "148 ok, 2 empty"."""
        return ", ".join(f"{count:,} {status}" for status, count in self.statuses.items())


def read_findings(
    path: str | Path,
    rulebook: Rulebook | None = None,
    *,
    model: str | None = None,
    reading: ReadOptions | None = None,
    running: RunOptions | None = None,
    date_order: DateOrder | None = None,
    rating_scale: int | None = None,
    announce: Callable[[str], None] = lambda choices: None,
    progress: Callable[[Iterable[Analysis], int], Iterable[Analysis]] = lambda analyses, total: analyses,
) -> Findings:
    """Analyse any file that `itvenses analyze` takes."""
    rulebook = rulebook or load_rulebook()
    with open_table(Path(path), rulebook, reading, needs=CONTEXT) as table:
        announce(table.describe())
        entries = [Entry(row.review, *(table.text(row, role) for role in CONTEXT)) for row in table.rows]
    if not entries:
        raise InputError(f"{table.name} has no reviews.")
    with closing(analyze_rows(entries, rulebook, model, running)) as results:
        analyses = progress((analysis for _, analysis in results), len(entries))
        findings = gather_findings(entries, analyses, rulebook, date_order, rating_scale)
    if "ok" not in findings.statuses:
        raise InputError(f"{table.name} has no Italian review to report on: {findings.describe()}.")
    return findings


def gather_findings(
    entries: Sequence[Entry],
    analyses: Iterable[Analysis],
    rulebook: Rulebook,
    date_order: DateOrder | None = None,
    rating_scale: int | None = None,
) -> Findings:
    """Dates and ratings are read first, so that a fault in them shows before the long work."""
    ratings, scale = read_ratings([entry.rating for entry in entries], rating_scale)
    reviews = pd.DataFrame(
        {
            "review": range(len(entries)),
            "property": _properties([entry.property for entry in entries]),
            "month": _months([entry.date for entry in entries], rulebook, date_order),
            "rating": pd.Series(ratings, dtype=float),
        }
    )
    missing = {
        role: int(reviews[column].isna().sum())
        for role, column in zip(CONTEXT, ("property", "month", "rating"), strict=True)
        if any(getattr(entry, role) for entry in entries)
    }
    statuses: list[str] = []
    sentences: list[tuple[str, str]] = []

    def rows() -> Iterator[tuple[object, ...]]:
        for review, analysis in enumerate(analyses):
            statuses.append(analysis.status)
            seen: dict[tuple[int, Span], int] = {}
            for opinion in analysis.opinions:
                sentence = seen.setdefault((opinion.passage, opinion.sentence), len(sentences))
                if sentence == len(sentences):
                    sentences.append((opinion.sentence.text, analysis.review[opinion.passage].role))
                yield review, sentence, *_words(opinion), *_marks(opinion)

    numbers = ["review", "sentence", *MARKS]
    opinions = pd.DataFrame(rows(), columns=["review", "sentence", *_WORDS, *MARKS])
    opinions = opinions.astype(dict.fromkeys(numbers, "int32") | dict.fromkeys(_WORDS, "category"))
    reviews["status"] = statuses
    quoted = pd.DataFrame(sentences, columns=["text", "role"], dtype=object)
    return Findings(rulebook, reviews, opinions, quoted, scale, missing)


def _words(opinion: Opinion) -> Iterator[str]:
    target, cue = (" ".join(s.text.lower().split()) if s else "" for s in (opinion.target, opinion.cue))
    # With no target, as in "Troppe zanzare", the first id is the cue's own entry: "opinion:zanzara".
    topic = opinion.topic or (opinion.rules[0].partition(":")[2] if opinion.rules else "") or cue
    if target and not _can_stand_alone(opinion, cue):
        cue = ""
    # Interned, because a large file says the same few things a million times.
    return map(intern, (opinion.aspect, opinion.polarity, topic, target, cue, "\n".join(opinion.rules)))


def _can_stand_alone(opinion: Opinion, cue: str) -> bool:
    """Not "camera: purtroppo", nor "pulizia: accurata" for the wish "poteva essere più accurata"."""
    describes = any(rule.startswith(_DESCRIBING_ENTRIES) for rule in opinion.rules)
    return describes and opinion.factuality != "unreal" and len(cue) <= _MAX_CUE_CHARACTERS


def _marks(opinion: Opinion) -> Iterator[int]:
    for span in (opinion.target, opinion.cue):
        yield from (
            (span.start - opinion.sentence.start, span.end - opinion.sentence.start) if span else (0, 0)
        )


def _properties(cells: list[str]) -> pd.Categorical:
    """Names that differ only in case or spacing are one property, under its commonest spelling."""
    spellings: dict[str, str] = {"": "", ALL: ""}
    names = {}
    for cell, _ in Counter(cells).most_common():
        tidy = " ".join(cell.split())
        names[cell] = spellings.setdefault(tidy.casefold(), tidy) or None
    return pd.Categorical([names[cell] for cell in cells])


def _months(cells: list[str], rulebook: Rulebook, order: DateOrder | None) -> pd.PeriodIndex:
    """A slip such as 2062 would become the latest year, against which all change is measured."""
    years = range(_FIRST_YEAR, datetime.date.today().year + 2)
    dates = read_dates(cells, rulebook, order)
    months = {
        when: pd.Period(year=when.year, month=when.month, freq="M")
        for when in set(dates)
        if when and when.month and when.year in years
    }
    return pd.PeriodIndex([months.get(when) if when else None for when in dates], freq="M")
