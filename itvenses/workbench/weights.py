"""Fit the weights of lexicons/learned/weights.tsv on what the sieves leave.

Each aspect is a logistic regression that starts from the sieves' verdict, so the weights hold only what the
rules get wrong. One more says whether a sentence praises. An L1 penalty keeps the file short.
"""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import expit

from itvenses.records.slots import ABSITA_ASPECTS
from itvenses.rules.learned import OUTCOMES, Weights

MIN_SENTENCES = 3
L1, L2 = 1.4, 0.8
STEPS, STEP_SIZE = 200, 0.5
SMALLEST_WEIGHT = 0.05

Array = NDArray[np.float64]


class Example(NamedTuple):
    """A labelled sentence, as it stood when the weights were to be summed."""

    cues: list[str]
    starting_sums: list[float]
    labels: Set[str]  # such as {"staff+"}


def weight_rows(examples: Sequence[Example], start: Weights) -> Iterator[tuple[str, str, str, str]]:
    """Rows for weights.tsv: those weights that the examples move away from `start`."""
    counts = Counter(cue for example in examples for cue in example.cues)
    cues = sorted(cue for cue, count in counts.items() if count >= MIN_SENTENCES)
    if not cues:
        return
    before = _incidence(examples, list(start)) @ _table(list(start), start)
    before += np.array([example.starting_sums for example in examples])
    positive, negative = (
        np.array([[aspect + sign in example.labels for aspect in ABSITA_ASPECTS] for example in examples])
        for sign in "+-"
    )
    # A sentence that both praises and criticises counts as half of each.
    praise = (1.0 + positive.any(axis=1) - negative.any(axis=1)) / 2
    change = _descend(_incidence(examples, cues), before, np.column_stack([positive | negative, praise]))
    after = _table(cues, start) + change
    for row, column in zip(*np.nonzero(np.abs(change) >= SMALLEST_WEIGHT), strict=True):
        yield cues[row], OUTCOMES[column], f"{after[row, column]:.2f}", str(counts[cues[row]])


def _table(cues: list[str], weights: Weights) -> Array:
    table = np.zeros((len(cues), len(OUTCOMES)))
    for row, cue in enumerate(cues):
        for outcome, weight in weights.get(cue, {}).items():
            table[row, outcome] = weight
    return table


def _incidence(examples: Sequence[Example], cues: list[str]) -> csr_array:
    column = {cue: number for number, cue in enumerate(cues)}
    found = [[column[cue] for cue in example.cues if cue in column] for example in examples]
    starts = np.cumsum([0, *map(len, found)])
    columns = np.array([number for row in found for number in row], dtype=np.int64)
    return csr_array((np.ones(len(columns)), columns, starts), shape=(len(examples), len(cues)))


def _descend(present: csr_array, before: Array, gold: Array) -> Array:
    """Proximal AdaGrad from zero, for a fixed number of steps, so that the result is reproducible."""
    weights = np.zeros((present.shape[1], gold.shape[1]))
    squares = np.ones_like(weights)
    transposed = present.T.tocsr()
    for _ in range(STEPS):
        slope = transposed @ (expit(before + present @ weights) - gold)
        squares += slope**2
        step = STEP_SIZE / np.sqrt(squares)
        weights -= step * slope
        weights = np.sign(weights) * np.maximum(np.abs(weights) - step * L1, 0) / (1 + step * L2)
    return weights
