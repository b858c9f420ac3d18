"""The ABSITA format: `sentence_id`, 24 slots, `sentence`."""

from itvenses.records.slots import slot_names
from itvenses.tables.cells import Cells, cell_text, name_key

ID, SENTENCE = "sentence_id", "sentence"
HEADER = (ID, *slot_names(), SENTENCE)
OUR_PREFIX = "itvenses_"  # goes before the names of our columns where the user's table has them already

_KEYS = frozenset(map(name_key, HEADER))
_SHORTEST_BARE_ID = 6  # the task's ids have ten digits; "5;Ottimo" is rather a rating and a review


def official_names(cells: Cells) -> int:
    return sum(name_key(cell) in _KEYS for cell in cells)


def is_official(header: Cells) -> bool:
    """Whether these are the task's columns and no others, with the slots or without."""
    keys = set(map(name_key, header)) - {""}
    return {name_key(ID), SENTENCE} <= keys <= _KEYS


def implied_header(first_row: Cells) -> tuple[str, ...]:
    """The header of an ABSITA file that was saved with none; () for any other file."""
    texts = [cell_text(cell).strip() for cell in first_row]
    if len(texts) >= len(HEADER) - 1 and texts[0].isdigit() and not any(texts[len(HEADER) :]):
        if set(texts[1 : len(HEADER) - 1]) <= {"0", "1", ""}:
            return HEADER[: len(texts)]
    elif len(texts) == 2 and texts[0].isdigit() and len(texts[0]) >= _SHORTEST_BARE_ID:
        return ID, SENTENCE
    return ()
