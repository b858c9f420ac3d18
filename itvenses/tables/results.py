"""The columns that the analysis adds to a table, and the table of opinions."""

from collections.abc import Iterator, Sequence

from itvenses.records.opinions import Analysis, Span
from itvenses.records.slots import slot_names
from itvenses.tables.cells import Cell, Cells, name_key
from itvenses.tables.columns import Columns
from itvenses.tables.official import OUR_PREFIX

_CARRIED = ("id", "property", "date", "rating")
OPINION_TYPES = {
    "column": str, "aspect": str, "polarity": str, "strength": int, "topic": str, "target": str, "cue": str,
    "sentence": str, "target_start": int, "target_end": int, "cue_start": int, "cue_end": int,
    "sentence_start": int, "sentence_end": int, "factuality": str, "rules": str,
}  # fmt: skip


def result_names(header: Sequence[str], aspects: Sequence[str]) -> list[str]:
    """The slots and "status". The user's columns keep their names, so it is ours that give way."""
    taken = set(map(name_key, header))

    def free(names: Sequence[str]) -> Sequence[str]:
        return (
            names if taken.isdisjoint(map(name_key, names)) else free([OUR_PREFIX + name for name in names])
        )

    return [*free(slot_names(aspects)), *free(["status"])]


class OpinionRows:
    """One row an opinion: the review's id, property, date and rating, if any, then `OPINION_TYPES`."""

    def __init__(self, header: Sequence[str], columns: Columns) -> None:
        self.carried: dict[str, int] = {r: at for r in _CARRIED if (at := getattr(columns, r)) is not None}
        self.header = [*self.carried, *OPINION_TYPES]
        self._passage_names = [header[at] for at, _ in columns.passages()]

    def of(self, cells: Cells, analysis: Analysis) -> Iterator[list[Cell]]:
        carried = [cells[at] for at in self.carried.values()]
        for opinion in analysis.opinions:
            spans = (opinion.target, opinion.cue, opinion.sentence)
            yield [
                *carried,
                self._passage_names[opinion.passage],
                opinion.aspect,
                opinion.polarity,
                opinion.strength,
                opinion.topic,
                *(span.text if span else None for span in spans),
                *(offset for span in spans for offset in _offsets(span)),
                opinion.factuality,
                " | ".join(opinion.rules),
            ]


def _offsets(span: Span | None) -> tuple[int | None, int | None]:
    return (span.start, span.end) if span else (None, None)
