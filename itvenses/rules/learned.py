"""The two tab-separated files that `learn` writes: seeds and weights."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from itvenses.records.errors import RuleError
from itvenses.records.slots import ABSITA_ASPECTS
from itvenses.rules.lexicon import Entry
from itvenses.rules.source import Place, read_text, unknown

SEEDS_FILE = Path("lexicons", "learned", "seeds.tsv")
WEIGHTS_FILE = Path("lexicons", "learned", "weights.tsv")
SEED_COLUMNS = ("seed", "aspect", "persistence", "count", *ABSITA_ASPECTS)
WEIGHT_COLUMNS = ("cue", "aspect", "weight", "count")
# What a weight can speak for: an aspect, or (by its sign) praise against criticism.
OUTCOMES = (*ABSITA_ASPECTS, "positive")
_NUMBER = re.compile(r"[-+]?\d{1,9}([.,]\d+)?")

Weights = dict[str, dict[int, float]]  # cue -> index into OUTCOMES -> weight


def read_seeds(folder: Path) -> Iterator[Entry]:
    return (seed_entry(row, place) for place, row in _rows(folder / SEEDS_FILE, SEED_COLUMNS))


def seed_entry(row: Sequence[str], place: Place) -> Entry:
    word, aspect, *_ = row
    return Entry(f"seed:{word}", "target", word, place, "noun", ("seed",), aspect, open=True)


def read_weights(folder: Path, weights: Weights) -> None:
    """Lay the folder's weights over those read before."""
    for place, (cue, outcome, weight, _) in _rows(folder / WEIGHTS_FILE, WEIGHT_COLUMNS):
        if outcome not in OUTCOMES:
            raise RuleError(f"{place}: {unknown('aspect', outcome, OUTCOMES)}")
        if not _NUMBER.fullmatch(weight):
            raise RuleError(f"{place}: the weight '{weight}' is not a number")
        weights.setdefault(cue, {})[OUTCOMES.index(outcome)] = float(weight.replace(",", "."))


def _rows(path: Path, columns: tuple[str, ...]) -> Iterator[tuple[Place, list[str]]]:
    if not path.exists():
        return
    for number, line in enumerate(read_text(path).splitlines(), 1):
        cells = line.rstrip().split("\t")
        if line.startswith("#") or not line.strip() or tuple(cells) == columns:
            continue
        if len(cells) != len(columns):
            raise RuleError(
                f"{path}:{number}: expected these columns, with tabs between: {', '.join(columns)}"
            )
        yield Place(str(path), number), cells
