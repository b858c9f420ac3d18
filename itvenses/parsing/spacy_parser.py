"""Run the spaCy model on normalised tokens, and return plain records."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import spacy
from spacy.attrs import DEP, HEAD
from spacy.tokens import Doc
from thinc.api import NumpyOps
from threadpoolctl import ThreadpoolController

from itvenses.parsing.model import ModelInfo
from itvenses.records.errors import ModelError
from itvenses.records.syntax import Parse

# Small enough for the activations to stay in the processor's cache.
BATCH_SENTENCES = 128
_USED = ("tok2vec", "morphologizer", "parser", "lemmatizer")
_NO_SPACE_BEFORE = frozenset([",", ".", ";", ":", "!", "?", ")", "..."])


class SpacyParser:
    def __init__(self, model: ModelInfo) -> None:
        try:
            unused = set(spacy.util.load_meta(model.folder / "meta.json")["components"]).difference(_USED)
            self._nlp = spacy.load(model.folder, exclude=list(unused))
            tok2vec, self._morphologizer, self._parser, self._lemmatizer = map(self._component, _USED)
            self._embed, self._encode = tok2vec.model.get_ref("embed"), tok2vec.model.get_ref("encode")
            self._edit_trees = self._lemmatizer.trees
        except (OSError, ValueError, KeyError, AttributeError) as error:
            raise ModelError(f"{model.folder} is no usable it_core_news model: {error}") from error
        ops = NumpyOps(use_blis=False)  # numpy's own BLAS is faster
        for name in _USED:
            for layer in self._component(name).model.walk():
                layer.ops = ops
        self._threads = ThreadpoolController()

    def _component(self, name: str) -> Any:
        return self._nlp.get_pipe(name)

    def parse(self, sentences: Sequence[tuple[str, ...]]) -> list[Parse]:
        parses: dict[tuple[str, ...], Parse] = {}
        # Sentences of like length leave the parser's batch together.
        distinct = sorted(dict.fromkeys(sentences), key=len)
        # The matrices are small, so more threads only fight the other workers.
        with self._threads.limit(limits=1), self._nlp.memory_zone():
            for batch in spacy.util.minibatch(distinct, BATCH_SENTENCES):
                parses.update(zip(batch, self._parse_batch(batch), strict=True))
        return [parses[sentence] for sentence in sentences]

    def _parse_batch(self, batch: list[tuple[str, ...]]) -> list[Parse]:
        vocab = self._nlp.vocab
        docs = [Doc(vocab, words=list(forms), spaces=_spaces(forms)) for forms in batch]
        tensors = self._encode.predict(self._embed.predict(docs))
        for doc, tensor in zip(docs, tensors, strict=True):
            doc.tensor = tensor
        self._parser.set_annotations(docs, self._parser.predict(docs))
        vectors = np.concatenate(tensors)
        tags = iter(_best_labels(self._morphologizer, vectors))
        trees = iter(_best_labels(self._lemmatizer, vectors))
        parses = []
        for doc, forms in zip(docs, batch, strict=True):
            arcs = doc.to_array([HEAD, DEP])
            heads, relations = arcs[:, 0].astype(np.int64).tolist(), arcs[:, 1].tolist()
            parses.append(
                tuple(
                    (next(tags), self._edit_trees.apply(next(trees), form) or form, n + heads[n],
                     vocab.strings[relations[n]], vocab.has_vector(form))
                    for n, form in enumerate(forms)
                )
            )  # fmt: skip
        return parses


def _spaces(forms: tuple[str, ...]) -> list[bool]:
    following = (*forms[1:], ".")
    return [
        form[-1] not in "'(" and after not in _NO_SPACE_BEFORE
        for form, after in zip(forms, following, strict=True)
    ]


def _best_labels(tagger: Any, vectors: Any) -> list[Any]:
    """A tagger's choices for a whole batch at once, without writing them token by token on the Docs."""
    labels = tagger.labels
    return [labels[best] for best in tagger.model.get_ref("softmax").predict(vectors).argmax(axis=1).tolist()]
