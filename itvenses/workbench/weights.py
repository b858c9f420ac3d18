"""Fit the weights of lexicons/learned/weights.tsv on the opinions that the sieves leave.

Gold labels belong to sentences, and weights to opinions. So each opinion gets a softmax over the aspects and
`none`, and a sentence has an aspect if any of its opinions does (noisy-or). An L1 penalty keeps the file short.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import expit, softmax

from itvenses.engine.drafts import Draft
from itvenses.engine.evidence import NONE, POSITIVE, WRITTEN_WEIGHT, is_optional
from itvenses.rules.learned import OUTCOMES, Weights

MIN_OPINIONS = 3
L1, L2 = 0.5, 5.0
STEPS, STEP_SIZE = 100, 0.5
SMALLEST_WEIGHT = 0.05
_BARRED = -30.0
_NOISE = 0.01  # the chance of a gold label that no opinion accounts for

Array = NDArray[np.float64]


class Candidate(NamedTuple):
    """An opinion as it stood when the weights were summed."""

    cues: list[str]
    aspect: str | None
    open: bool
    optional: bool

    @classmethod
    def of(cls, draft: Draft) -> "Candidate":
        return cls(draft.evidence, draft.slot_aspect, draft.open, is_optional(draft))


class Example(NamedTuple):
    candidates: list[Candidate]
    labels: Set[str]  # such as {"staff+"}


def weight_rows(examples: Sequence[Example], start: Weights) -> Iterator[tuple[str, str, str, str]]:
    """Rows for weights.tsv: those weights that the examples move away from `start`."""
    candidates = [candidate for example in examples for candidate in example.candidates]
    if not candidates:
        return
    counts = Counter(cue for candidate in candidates for cue in candidate.cues)
    cues = sorted(cue for cue, count in counts.items() if count >= MIN_OPINIONS)
    present = _incidence([candidate.cues for candidate in candidates], cues)
    before = _incidence([candidate.cues for candidate in candidates], list(start)) @ _table(
        list(start), start
    )
    owner = np.repeat(np.arange(len(examples)), [len(example.candidates) for example in examples])
    positive, negative = (
        np.array([[aspect + sign in example.labels for aspect in OUTCOMES[:NONE]] for example in examples])
        for sign in "+-"
    )

    head_start = before[:, :POSITIVE] + [_head_start(candidate) for candidate in candidates]
    aspect_loss = _aspect_gradient(head_start, owner, positive | negative)
    aspect_change = _descend(present, POSITIVE, aspect_loss)

    # An opinion's polarity is known as far as its aspect is a gold one with a single sign.
    chances = softmax(head_start + present @ aspect_change, axis=1)[:, :NONE]
    praise = (chances * (positive & ~negative)[owner]).sum(axis=1, keepdims=True)
    blame = (chances * (negative & ~positive)[owner]).sum(axis=1, keepdims=True)
    leaning = before[:, POSITIVE:]
    sign_change = _descend(present, 1, lambda sums: (praise + blame) * expit(leaning + sums) - praise)

    change = np.hstack([aspect_change, sign_change])
    after = _table(cues, start) + change
    for row, column in zip(*np.nonzero(np.abs(change) >= SMALLEST_WEIGHT), strict=True):
        yield cues[row], OUTCOMES[column], f"{after[row, column]:.2f}", str(counts[cues[row]])


def _table(cues: list[str], weights: Weights) -> Array:
    table = np.zeros((len(cues), len(OUTCOMES)))
    for row, cue in enumerate(cues):
        for outcome, weight in weights.get(cue, {}).items():
            table[row, outcome] = weight
    return table


def _incidence(rows: list[list[str]], cues: list[str]) -> csr_array:
    column = {cue: number for number, cue in enumerate(cues)}
    found = [[column[cue] for cue in row if cue in column] for row in rows]
    starts = np.cumsum([0, *map(len, found)])
    columns = np.array([number for row in found for number in row], dtype=np.int64)
    return csr_array((np.ones(len(columns)), columns, starts), shape=(len(rows), len(cues)))


def _head_start(candidate: Candidate) -> list[float]:
    """Only an open aspect has rivals."""
    others, nothing = 0.0 if candidate.open else _BARRED, 0.0 if candidate.optional else _BARRED
    return [WRITTEN_WEIGHT if aspect == candidate.aspect else others for aspect in OUTCOMES[:NONE]] + [
        nothing
    ]


def _aspect_gradient(
    head_start: Array, owner: NDArray[np.int_], gold: NDArray[np.bool_]
) -> Callable[[Array], Array]:
    by_sentence = csr_array(
        (np.ones(len(owner)), (owner, np.arange(len(owner)))), shape=(len(gold), len(owner))
    )

    def gradient(sums: Array) -> Array:
        chances = softmax(head_start + sums, axis=1)
        misses = 1 - (1 - _NOISE) * chances[:, :NONE]
        absent = (1 - _NOISE) * np.exp(by_sentence @ np.log(misses))
        by_chance = np.zeros_like(chances)
        by_chance[:, :NONE] = np.where(gold, -absent / (1 - absent), 1.0)[owner] * (1 - _NOISE) / misses
        result: Array = chances * (by_chance - (chances * by_chance).sum(axis=1, keepdims=True))
        return result

    return gradient


def _descend(present: csr_array, outcomes: int, gradient: Callable[[Array], Array]) -> Array:
    """Proximal AdaGrad from zero, for a fixed number of steps, so that the result is reproducible."""
    weights = np.zeros((present.shape[1], outcomes))
    squares = np.ones_like(weights)
    transposed = present.T.tocsr()
    for _ in range(STEPS):
        slope = transposed @ gradient(present @ weights)
        squares += slope**2
        step = STEP_SIZE / np.sqrt(squares)
        weights -= step * slope
        weights = np.sign(weights) * np.maximum(np.abs(weights) - step * L1, 0) / (1 + step * L2)
    return weights
