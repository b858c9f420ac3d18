"""Run the spaCy model on normalised tokens, and return plain records.

The model's layers are called on whole batches. The result is what `nlp.pipe` gives for the same tokens.
"""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np
import spacy
from spacy.tokens import Doc
from thinc.api import NumpyOps
from threadpoolctl import ThreadpoolController

from itvenses.parsing.model import ModelInfo
from itvenses.records.errors import ModelError
from itvenses.records.syntax import Parse

BATCH_TOKENS = 3_000
EMBEDDINGS_REMEMBERED = 25_000
_USED = ("tok2vec", "morphologizer", "parser", "lemmatizer")
_NO_SPACE_BEFORE = frozenset([",", ".", ";", ":", "!", "?", ")", "..."])
_INFLECTED = ("POS=NOUN", "POS=PROPN", "POS=VERB", "POS=AUX", "POS=ADJ")

Forms = tuple[str, ...]
Type = tuple[str, bool]  # a form, and whether a space follows: all that its embedding depends on


class SpacyParser:
    def __init__(self, model: ModelInfo) -> None:
        try:
            unused = set(spacy.util.load_meta(model.folder / "meta.json")["components"]).difference(_USED)
            self._nlp = spacy.load(model.folder, exclude=[*unused, "tokenizer"])
            components: list[Any] = [self._nlp.get_pipe(name) for name in _USED]
            tok2vec, self._morphologizer, self._parser, self._lemmatizer = components
            self._embed, self._encode = tok2vec.model.get_ref("embed"), tok2vec.model.get_ref("encode")
            self._edit_trees = self._lemmatizer.trees
        except (OSError, ValueError, KeyError, AttributeError) as error:
            raise ModelError(f"{model.folder} is no usable it_core_news model: {error}") from error
        ops = NumpyOps(use_blis=False)  # numpy's own BLAS is faster
        for component in components:
            for layer in component.model.walk():
                layer.ops = ops
        self._threads = ThreadpoolController()
        self._tags, self._trees = self._morphologizer.labels, self._lemmatizer.labels
        self._inflects = np.array([any(pos in tag for pos in _INFLECTED) for tag in self._tags])
        strings = self._nlp.vocab.strings
        self._relations = {strings.add(label): label for label in self._parser.labels}
        self._rows: dict[Type, int] = {}
        self._embeddings = np.empty((EMBEDDINGS_REMEMBERED, tok2vec.model.get_dim("nO")), np.float32)
        self._has_vector = np.empty(EMBEDDINGS_REMEMBERED, bool)

    def parse(self, sentences: Sequence[Forms]) -> list[Parse]:
        parses: dict[Forms, Parse] = {}
        batch: list[Forms] = []
        size = 0
        # The matrices are small, so more threads only fight the other workers.
        with self._threads.limit(limits=1), self._nlp.memory_zone():
            # Sentences of like length leave the parser's batch together.
            distinct = sorted(dict.fromkeys(sentences), key=len)
            for sentence in distinct:
                batch.append(sentence)
                size += len(sentence)
                if size >= BATCH_TOKENS or sentence is distinct[-1]:
                    parses.update(zip(batch, self._parse_batch(batch), strict=True))
                    batch, size = [], 0
        return [parses[sentence] for sentence in sentences]

    def _parse_batch(self, batch: list[Forms]) -> list[Parse]:
        forms = [form for sentence in batch for form in sentence]
        rows = self._rows_of(
            [each for sentence in batch for each in zip(sentence, spaces(sentence), strict=True)]
        )
        ends = np.cumsum([len(sentence) for sentence in batch]).tolist()
        embedded = self._embeddings[rows]
        tensors = self._encode.predict(
            [embedded[start:end] for start, end in zip([0, *ends], ends, strict=False)]
        )
        vectors = np.concatenate(tensors)

        best_tags = _best(self._morphologizer, vectors)
        lemmas = forms.copy()
        inflected = np.flatnonzero(self._inflects[best_tags])
        if len(inflected):
            for at, tree in zip(
                inflected.tolist(), _best(self._lemmatizer, vectors[inflected]).tolist(), strict=True
            ):
                lemmas[at] = self._edit_trees.apply(self._trees[tree], forms[at]) or forms[at]

        # The parser reads only the tensor, and a Doc of one repeated word is quick to make.
        docs = [Doc(self._nlp.vocab, words=["x"] * len(sentence)) for sentence in batch]
        for doc, tensor in zip(docs, tensors, strict=True):
            doc.tensor = tensor
        self._parser.set_annotations(docs, self._parser.predict(docs))
        arcs = np.concatenate([doc.to_array(["HEAD", "DEP"]) for doc in docs])
        heads = arcs[:, 0].astype(np.int64) + np.concatenate([np.arange(len(doc)) for doc in docs])

        tags = [self._tags[best] for best in best_tags.tolist()]
        relations = [self._relations[relation] for relation in arcs[:, 1].tolist()]
        tagged = zip(tags, lemmas, heads.tolist(), relations, self._has_vector[rows].tolist(), strict=True)
        return [tuple(islice(tagged, len(sentence))) for sentence in batch]

    def _rows_of(self, types: list[Type]) -> list[int]:
        """Where each token's embedding is. A type is embedded once, until the table is full."""
        if len(self._rows) + len(types) > EMBEDDINGS_REMEMBERED:
            self._rows.clear()
        if new := [each for each in dict.fromkeys(types) if each not in self._rows]:
            doc = Doc(self._nlp.vocab, words=[form for form, _ in new], spaces=[space for _, space in new])
            free = range(len(self._rows), len(self._rows) + len(new))
            self._embeddings[free] = self._embed.predict([doc])[0]
            self._has_vector[free] = [token.has_vector for token in doc]
            self._rows.update(zip(new, free, strict=True))
        return [self._rows[each] for each in types]


def spaces(forms: Forms) -> list[bool]:
    """Whether a space follows each form, as edited text would have it."""
    following = (*forms[1:], ".")
    return [
        form[-1] not in "'(" and after not in _NO_SPACE_BEFORE
        for form, after in zip(forms, following, strict=True)
    ]


def _best(tagger: Any, vectors: Any) -> Any:
    """The index of a tagger's best label for each vector."""
    return tagger.model.get_ref("softmax").predict(vectors).argmax(axis=1)
