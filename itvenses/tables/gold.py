"""Read the labels of an ABSITA file. Nothing here imports spaCy, pandas or pydantic."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from itvenses.records.errors import InputError
from itvenses.records.slots import slot_names
from itvenses.tables.cells import Cell, cell_text, name_key
from itvenses.tables.official import ID, OUR_PREFIX, SENTENCE, official_names
from itvenses.tables.sources import fitted, open_grid, source_name

_SLOTS = slot_names()
_SIGNS = {"positive": "+", "negative": "-"}
_ON = re.compile(r"1([.,]0*)?(e\+?0+)?|true", re.IGNORECASE)  # as spreadsheets and pandas spell it
_OFF = re.compile(r"0([.,]0*)?(e\+?0+)?|false|", re.IGNORECASE)
_ID_AS_FLOAT = re.compile(r"(\d{6,})[.,]0+")  # short ids such as 3.0 may mean what they say


class GoldSentence(NamedTuple):
    id: str
    text: str
    slots: frozenset[str]  # the names of the slots that are 1, such as "staff_presence"

    @property
    def aspects(self) -> frozenset[str]:
        """Such as `{"staff"}`."""
        return frozenset(slot.removesuffix("_presence") for slot in self.slots if slot.endswith("_presence"))

    @property
    def labels(self) -> frozenset[str]:
        """Such as `{"staff+"}`, spelled as in `Analysis.labels`."""
        parts = (slot.split("_") for slot in self.slots)
        return frozenset(aspect + _SIGNS[kind] for aspect, kind in parts if kind in _SIGNS)


def slot_set(slots: Iterable[int]) -> frozenset[str]:
    """`Analysis.slots()` in the form of `GoldSentence.slots`."""
    return frozenset(name for name, value in zip(_SLOTS, slots, strict=True) if value)


def read_gold(path: Path) -> list[GoldSentence]:
    """The labelled sentences, in order, from any supported format, with a header or none.

    Raises InputError for a repeated id, a slot that is not 0 or 1, or a file with no labels.
    """
    return _read(path, predicted=False)


def read_predictions(path: Path) -> list[GoldSentence]:
    """As `read_gold`, but the sentences may be left out, and our slots win where a table has two sets."""
    return _read(path, predicted=True)


def some_of(ids: list[str]) -> str:
    """A list for a message."""
    return ", ".join(ids[:20]) + (f" and {len(ids) - 20} more" if len(ids) > 20 else "")


def _read(path: Path, predicted: bool) -> list[GoldSentence]:
    name = source_name(path)
    with open_grid(path, official_names) as grid:
        keys = [name_key(column) for column in grid.header]
        prefix = OUR_PREFIX if predicted and name_key(OUR_PREFIX + _SLOTS[0]) in keys else ""
        id_name = "id" if "id" in keys and name_key(ID) not in keys else ID
        wanted = [id_name, *(prefix + slot for slot in _SLOTS), *([] if predicted else [SENTENCE])]
        if wrong := [column for column in wanted if keys.count(name_key(column)) != 1]:
            raise InputError(
                f"{name} is not a labelled ABSITA file. It needs one column each for: {some_of(wrong)}."
            )
        id_at, *positions = (keys.index(name_key(column)) for column in wanted)
        slots_at = list(zip(_SLOTS, positions, strict=False))
        sentences, labelled = [], False
        for line, cells in fitted(grid, name, needed=max(positions) + 1):
            where = f"{name}, line {line}"
            if not (sentence_id := cell_text(cells[id_at]).strip()):
                raise InputError(f"{where}: the id is blank.")
            if match := _ID_AS_FLOAT.fullmatch(sentence_id):
                sentence_id = match[1]
            slots = frozenset(
                slot for slot, at in slots_at if cells[at] != "0" and _is_set(cells[at], slot, where)
            )
            labelled = labelled or any(cell_text(cells[at]).strip() for _, at in slots_at)
            sentences.append(
                GoldSentence(sentence_id, "" if predicted else cell_text(cells[positions[-1]]), slots)
            )
    if not labelled:
        raise InputError(
            f"{name} has no labels: " + ("its slots are blank." if sentences else "it has no rows.")
        )
    if repeated := [each for each, count in Counter(s.id for s in sentences).items() if count > 1]:
        raise InputError(f"{name} repeats these ids: {some_of(repeated)}.")
    return sentences


def _is_set(cell: Cell, slot: str, where: str) -> bool:
    text = cell_text(cell).strip()
    if not _ON.fullmatch(text) and not _OFF.fullmatch(text):
        raise InputError(f"{where}: {slot} is {text[:40]!r}, not 0 or 1.")
    return bool(_ON.fullmatch(text))
