"""Read a file that may or may not have gold labels."""

from pathlib import Path
from typing import NamedTuple

from itvenses.records.opinions import Review
from itvenses.records.slots import slot_names
from itvenses.rules import Rulebook
from itvenses.tables.cells import cell_text, name_key
from itvenses.tables.gold import GoldSentence, read_gold
from itvenses.tables.official import SENTENCE
from itvenses.tables.reading import ReadOptions, open_table
from itvenses.workbench.measuring import as_reviews

_SLOT_KEYS = frozenset(map(name_key, slot_names()))


class Corpus(NamedTuple):
    names: list[str]  # what to call each review: its id, or its line
    reviews: list[Review]
    gold: list[GoldSentence] | None


def read_corpus(path: Path, rulebook: Rulebook, options: ReadOptions) -> Corpus:
    """A file is gold if it has a `sentence` column and any filled slot. A fault in its labels is an error."""
    names, reviews = [], []
    with open_table(path, rulebook, options) as table:
        keys = [name_key(column) for column in table.header]
        slots = [at for at, key in enumerate(keys) if key in _SLOT_KEYS and SENTENCE in keys]
        for row in table.rows:
            if any(cell_text(row.cells[at]).strip() for at in slots):
                gold = read_gold(path)
                return Corpus([sentence.id for sentence in gold], as_reviews(gold), gold)
            names.append(f"line {row.line}")
            reviews.append(row.review)
    return Corpus(names, reviews, None)
