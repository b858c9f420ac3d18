"""The Python interface. It runs the same pipeline as `itvenses analyze`, and gives the same results."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, TypedDict, Unpack

from itvenses.engine.pipeline import Pipeline
from itvenses.records.opinions import Analysis, Passage, Review
from itvenses.rules import Rulebook, load_rulebook
from itvenses.tables.columns import PASSAGE_ROLES
from itvenses.tables.running import RunOptions, analyze_reviews

if TYPE_CHECKING:
    from pandas import DataFrame

    from itvenses.tables.frames import FrameTable


class ColumnNames(TypedDict, total=False):
    """The columns to use in place of those recognised by name; "" for none."""

    text: str
    title: str
    liked: str
    disliked: str
    id: str
    date: str
    rating: str
    property: str


class Analyzer:
    """Says what Italian hotel reviews praise or criticise.

    >>> Analyzer().analyze("Camera sporca, ma personale gentile.").labels
    ['cleanliness-', 'staff+']

    `rules` is an overlay folder, and `model` the name or folder of a spaCy model. The model loads on first
    use, so make one Analyzer and keep it. Threads may share it.
    """

    def __init__(
        self, rules: str | os.PathLike[str] | None = None, model: str | os.PathLike[str] | None = None
    ) -> None:
        rulebook = load_rulebook(None if rules is None else Path(rules))
        self.__setstate__((rulebook, None if model is None else os.fspath(model)))

    @property
    def aspects(self) -> tuple[str, ...]:
        """The eight ABSITA aspects, then any that the overlay adds."""
        return self._rulebook.aspects

    def analyze(
        self,
        text: str | None = None,
        *,
        title: str | None = None,
        liked: str | None = None,
        disliked: str | None = None,
    ) -> Analysis:
        """One review. `liked` and `disliked` give a default polarity, which explicit wording overrides."""
        given = {"text": text, "title": title, "liked": liked, "disliked": disliked}
        review = tuple(Passage(_text(given[role]), role) for role in PASSAGE_ROLES if given[role] is not None)
        return self._analyze_here([review or (Passage(""),)])[0]

    def analyze_many(self, texts: Iterable[str | None], *, jobs: int | None = 1) -> Iterator[Analysis]:
        """One analysis for each text, in order. They are drawn a batch at a time, so memory stays flat.

        `jobs` is the most processes to use, None for all the allowed cores. With more than one, a script
        needs the usual `if __name__ == "__main__":` guard.
        """
        if isinstance(texts, str) or hasattr(texts, "columns"):
            raise TypeError(
                "analyze_many takes texts. Use analyze for one, or analyze_frame for a DataFrame."
            )
        return self._stream(((Passage(_text(text)),) for text in texts), jobs)

    def analyze_frame(
        self, frame: "DataFrame", *, jobs: int | None = 1, **columns: Unpack[ColumnNames]
    ) -> "DataFrame":
        """A copy of `frame`, index kept, with three slots for each aspect and a status."""
        table = self._table(frame, columns)
        return table.labelled(self._stream(table.reviews(), jobs))

    def opinions_frame(
        self, frame: "DataFrame", *, jobs: int | None = 1, **columns: Unpack[ColumnNames]
    ) -> "DataFrame":
        """One row an opinion, under the index of the row that it is from."""
        table = self._table(frame, columns)
        return table.opinions(self._stream(table.reviews(), jobs))

    def _table(self, frame: "DataFrame", columns: ColumnNames) -> "FrameTable":
        from itvenses.tables.frames import FrameTable  # pandas is slow to import

        if unknown := set(columns) - set(ColumnNames.__annotations__):
            raise TypeError(
                f"Unknown arguments {sorted(unknown)}. Known: {list(ColumnNames.__annotations__)}."
            )
        return FrameTable(frame, self._rulebook, {role: str(name) for role, name in columns.items()})

    def _stream(self, reviews: Iterable[Review], jobs: int | None) -> Iterator[Analysis]:
        if jobs is not None and jobs < 1:
            raise ValueError(f"jobs must be 1 or more, or None for all cores, not {jobs}.")
        options = RunOptions(jobs, analyze_here=self._analyze_here)
        return analyze_reviews(reviews, self._rulebook, self._model, options)

    def _analyze_here(self, reviews: list[Review]) -> list[Analysis]:
        with self._lock:
            return self._pipeline.analyze(reviews)

    def __getstate__(self) -> tuple[Rulebook, str | None]:
        return self._rulebook, self._model

    def __setstate__(self, state: tuple[Rulebook, str | None]) -> None:
        """A pickle holds the rules and the model's name. The model itself loads again on first use."""
        self._rulebook, self._model = state
        self._pipeline = Pipeline(*state)
        self._lock = Lock()


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    from pandas import isna  # it knows None, NaN, NA and NaT
    from pandas.api.types import is_scalar

    if is_scalar(value) and isna([value]).all():
        return ""
    raise TypeError(f"A review is a str, not {type(value).__name__}.")
