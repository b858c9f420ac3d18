"""Word embeddings for a whole corpus and for each of its time slices, aligned by Procrustes or Compass."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Literal, NamedTuple

import numpy as np
from gensim.models import KeyedVectors, Word2Vec
from gensim.models.callbacks import CallbackAny2Vec
from scipy.linalg import orthogonal_procrustes
from tqdm import tqdm

from itvenses.figurative.compass import train_on_compass
from itvenses.figurative.vectors import vectors_of

Architecture = Literal["skipgram", "cbow"]
Alignment = Literal["procrustes", "compass"]
Passages = Sequence[Sequence[str]]

MIN_COUNT = 5


class Settings(NamedTuple):
    architecture: Architecture
    dimensions: int
    epochs: int
    seed: int = 0


class _Progress(CallbackAny2Vec):  # type: ignore[misc]  # gensim has no types
    def __init__(self, advance: Callable[[], object]) -> None:
        self.advance = advance

    def on_epoch_end(self, model: Word2Vec) -> None:
        self.advance()


class Embedder:
    """Trains the static embedding of `corpus` at once, and slices of it as often as asked."""

    def __init__(self, corpus: Passages, settings: Settings) -> None:
        self.settings = settings
        with tqdm(total=settings.epochs, desc=f"static {settings.architecture}", unit="epoch") as bar:
            self.whole = self._word2vec(corpus, _Progress(bar.update))

    def static(self) -> KeyedVectors:
        return standardised(self.whole.wv)

    def slices(self, slices: Sequence[Passages], alignment: Alignment) -> list[KeyedVectors]:
        """One embedding a slice, all in one space."""
        if alignment == "compass":
            return [standardised(self._on_compass(passages)) for passages in slices]
        return aligned_to_last([standardised(self._word2vec(passages).wv) for passages in slices])

    def _word2vec(self, passages: Passages, *callbacks: _Progress) -> Word2Vec:
        skipgram = self.settings.architecture == "skipgram"
        model = Word2Vec(
            sg=skipgram,
            alpha=0.025 if skipgram else 0.05,  # the defaults of the original word2vec
            vector_size=self.settings.dimensions,
            epochs=self.settings.epochs,
            min_count=MIN_COUNT,
            seed=self.settings.seed,
            workers=1,  # more would give other vectors on every run
        )
        model.build_vocab(passages)
        if len(model.wv):
            model.train(passages, total_examples=model.corpus_count, epochs=model.epochs, callbacks=callbacks)
        return model

    def _on_compass(self, passages: Passages) -> KeyedVectors:
        counts = Counter(chain.from_iterable(passages))
        words = [word for word, count in counts.most_common() if count >= MIN_COUNT]
        if not words:
            return KeyedVectors(self.settings.dimensions)
        matrix = train_on_compass(self.whole, passages, self.settings.seed)
        return vectors_of(words, matrix[[self.whole.wv.key_to_index[word] for word in words]])


def standardised(vectors: KeyedVectors) -> KeyedVectors:
    """Unit vectors, less their mean: a small corpus leaves all its words pointing much the same way."""
    if len(vectors) < 2:
        return vectors
    unit = vectors.get_normed_vectors()
    centred = vectors_of(vectors.index_to_key, unit - unit.mean(0))
    centred.unit_normalize_all()
    return centred


def aligned_to_last(slices: Sequence[KeyedVectors]) -> list[KeyedVectors]:
    """Orthogonal Procrustes: turn each slice so that the words it shares with the last lie closest."""
    *earlier, last = slices
    aligned = []
    for vectors in earlier:
        shared = [word for word in vectors.index_to_key if word in last]
        rotation = np.eye(last.vector_size)
        if shared:
            rotation, _ = orthogonal_procrustes(vectors[shared], last[shared])
        aligned.append(vectors_of(vectors.index_to_key, vectors.vectors @ rotation))
    return [*aligned, last]
