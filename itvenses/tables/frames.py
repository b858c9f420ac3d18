"""A pandas DataFrame as a table of reviews."""

from collections.abc import Iterable, Iterator, Mapping

import pandas as pd

from itvenses.records.opinions import Analysis, Review
from itvenses.rules import Rulebook
from itvenses.tables.cells import Cells
from itvenses.tables.columns import ColumnFinder, make_review
from itvenses.tables.grid import HEAD_ROWS
from itvenses.tables.results import OPINION_TYPES, OpinionRows, result_names


class FrameTable:
    def __init__(self, frame: pd.DataFrame, rulebook: Rulebook, chosen: Mapping[str, str]) -> None:
        self._frame = frame
        self._aspects = rulebook.aspects
        self._header = [str(name) for name in frame.columns]
        sample = list(_rows(frame.head(HEAD_ROWS)))
        finder = ColumnFinder(rulebook, chosen, flag="{}=")
        self._columns = finder.find(self._header, sample, (), "The DataFrame")

    def reviews(self) -> Iterator[Review]:
        positions, roles = zip(*self._columns.passages(), strict=True)
        passages = list(enumerate(roles))
        return (make_review(cells, passages) for cells in _rows(self._frame.iloc[:, list(positions)]))

    def labelled(self, analyses: Iterable[Analysis]) -> pd.DataFrame:
        names = result_names(self._header, self._aspects)
        rows = [(*analysis.slots(self._aspects), analysis.status) for analysis in analyses]
        ours = pd.DataFrame(rows, self._frame.index, names).astype(dict.fromkeys(names[:-1], "int64"))
        return pd.concat([self._frame, ours], axis="columns")

    def opinions(self, analyses: Iterable[Analysis]) -> pd.DataFrame:
        maker = OpinionRows(self._header, self._columns)
        found = [
            (position, opinion)
            for position, (cells, analysis) in enumerate(zip(_rows(self._frame), analyses, strict=True))
            for opinion in maker.of(cells, analysis)
        ]
        index = self._frame.index.take([position for position, _ in found])
        whole_numbers = {name: "Int64" for name, kind in OPINION_TYPES.items() if kind is int}
        return pd.DataFrame([opinion for _, opinion in found], index, maker.header).astype(whole_numbers)


def _rows(frame: pd.DataFrame) -> Iterator[Cells]:
    """With None for every kind of missing value."""
    return frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None)
