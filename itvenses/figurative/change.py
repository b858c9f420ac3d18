"""How far each word moved, judged against slices whose documents were shuffled."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
from gensim.models import KeyedVectors
from loky import cpu_count
from numpy.typing import NDArray
from tqdm import tqdm

from itvenses.figurative.embeddings import Alignment, Embedder
from itvenses.figurative.slices import Document, passages_in

Floats = NDArray[np.float64]

# Saved vectors come without counts. They list frequent words first, and the rest move mostly by chance.
UNJUDGED_WORDS = 5000
FEWEST_MEASURES = 30  # the six terms of `_surprise` would fit fewer by heart
TINY = 1e-3
# A frequent word shifts measurably whenever its neighbours change, which is no change of its own meaning.
SMALLEST_MOVE = 0.2


class Move(NamedTuple):
    """A word's largest move from an earlier slice to the last."""

    word: str
    since: str
    distance: float  # 1 - cosine
    expected: float = np.nan  # the distance in shuffled slices, at the same counts
    surprise: float = np.nan  # how far above that, in mean deviations
    uses: int = 0  # in the slice that has fewer


class Drift(NamedTuple):
    slices: dict[str, KeyedVectors]
    moves: list[Move]  # the most surprising first
    bar: float | None  # the greatest surprise of any word in any shuffle; None with no shuffles

    @property
    def reliable(self) -> list[Move]:
        """The farthest first."""
        sure = [] if self.bar is None else [move for move in self.moves if move.surprise > self.bar]
        far = [move for move in sure if move.distance - move.expected >= SMALLEST_MOVE]
        return sorted(far, key=lambda move: move.expected - move.distance)


def distances_to_last(slices: Sequence[KeyedVectors], words: Sequence[str]) -> Floats:
    """A row for each earlier slice, NaN where it or the last lacks the word."""
    *earlier, last = slices
    distances = np.full((len(earlier), len(words)), np.nan)
    for row, vectors in zip(distances, earlier, strict=True):
        if columns := [at for at, word in enumerate(words) if word in vectors and word in last]:
            then, now = (each[[words[at] for at in columns]] for each in (vectors, last))
            row[columns] = 1 - (then * now).sum(1) / np.linalg.norm(then, axis=1) / np.linalg.norm(
                now, axis=1
            )
    return distances


def unjudged_drift(slices: dict[str, KeyedVectors]) -> Drift:
    names = list(slices)
    words = slices[names[-1]].index_to_key[:UNJUDGED_WORDS]
    moves = [
        Move(word, names[np.nanargmax(column)], float(np.nanmax(column)))
        for word, column in zip(words, distances_to_last(list(slices.values()), words).T, strict=True)
        if not np.isnan(column).all()
    ]
    return Drift(slices, sorted(moves, key=lambda move: -move.distance), None)


def judged_drift(
    embedder: Embedder,
    slices: Mapping[str, Sequence[Document]],
    alignment: Alignment,
    shuffles: int,
    min_count: int,
) -> Drift:
    """A permutation test on the largest surprise: one corpus in `shuffles + 1` gives a false alarm."""
    documents = list(chain.from_iterable(slices.values()))
    totals = Counter(chain.from_iterable(passages_in(documents)))
    words = [word for word, total in totals.items() if total >= 2 * min_count]
    true_slices: dict[str, KeyedVectors] = {}

    def measure(run: int) -> tuple[Floats, Floats]:
        seeded = random.Random(f"{embedder.settings.seed} {run}")
        dealt = iter(seeded.sample(documents, len(documents)) if run else documents)
        texts = [passages_in(islice(dealt, len(members))) for members in slices.values()]
        vectors = embedder.slices(texts, alignment)
        if not run:
            true_slices.update(zip(slices, vectors, strict=True))
        counters = (Counter(chain.from_iterable(text)) for text in texts)
        uses = np.array([[counter[word] for word in words] for counter in counters], dtype=float)
        return distances_to_last(vectors, words), uses

    with ThreadPoolExecutor(cpu_count()) as pool:  # gensim and torch let go of the interpreter
        runs = list(tqdm(pool.map(measure, range(shuffles + 1)), "slices and shuffles", shuffles + 1))
    distances, uses = map(np.array, zip(*runs, strict=True))  # run, slice, word
    fewer = np.minimum(uses[:, :-1], uses[:, -1:])
    distances[fewer < min_count] = np.nan
    judged = (_surprise(distances[:, at], uses[:, at], uses[:, -1]) for at in range(len(slices) - 1))
    expected, surprise = (np.stack(each, axis=1) for each in zip(*judged, strict=True))
    names = list(slices)
    table = np.stack([distances[0], expected[0], surprise[0], fewer[0]], axis=-1)
    moves = []
    for column, at in enumerate(surprise[0].argmax(0)):
        distance, usual, beyond, count = table[at, column].tolist()
        if np.isfinite(beyond):
            moves.append(Move(words[column], names[at], distance, usual, beyond, int(count)))
    bar = float(surprise[1:].max(initial=-np.inf))
    # With nothing measurable in the shuffles, nothing can be said to beat them.
    return Drift(true_slices, sorted(moves, key=lambda move: -move.surprise), bar if bar > 0 else np.inf)


def _surprise(distances: Floats, uses_then: Floats, uses_now: Floats) -> tuple[Floats, Floats]:
    """The expected distance and the surprise, by run and word. The true run is treated like any other.

    A rare word moves far by chance, so a word that merely became rarer or commoner must be held against
    words with its counts, and not only against itself in the shuffles.
    """
    expected, surprise = np.full_like(distances, np.nan), np.full_like(distances, -np.inf)
    measured = ~np.isnan(distances)
    if measured.sum() < FEWEST_MEASURES:
        return expected, surprise
    then, now = np.log(uses_then[measured]), np.log(uses_now[measured])
    terms = np.stack([np.ones_like(then), then, now, then * now, then**2, now**2], axis=1)

    def fitted(values: Floats) -> Floats:
        result: Floats = terms @ np.linalg.lstsq(terms, values, rcond=None)[0]
        return result

    # The chord between two unit vectors has far more even noise than their cosine distance.
    chords = np.sqrt(2 * distances[measured].clip(0))
    residuals = np.zeros_like(distances)
    residuals[measured] = chords - fitted(chords)
    own_habit = (residuals.sum(0) - residuals) / measured.sum(0).clip(1)  # the word in the other runs
    excess = (residuals - own_habit)[measured]
    deviation = np.abs(excess)
    expected[measured] = (chords - excess) ** 2 / 2
    surprise[measured] = excess / fitted(deviation).clip(deviation.mean() / 2 + TINY)
    return expected, surprise
