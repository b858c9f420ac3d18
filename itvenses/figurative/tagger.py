"""RNN_HG (Mao, Lin and Guerin 2019): a word is figurative where its use departs from its literal vector."""

import json
import re
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import torch
from gensim.models import KeyedVectors
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence, pack_sequence, unpack_sequence

from itvenses.figurative.encoder import Encoder, Words, batches_by_length
from itvenses.figurative.vectors import vectors_of
from itvenses.records.errors import InputError

FORMAT = "itvenses-tagger"
FORMAT_VERSION = "1"
HIDDEN_UNITS = 256
INPUT_DROPOUT = 0.4
OUTPUT_DROPOUT = 0.1
WORDS_PER_BATCH = 4096
_WORD = re.compile(r"\w+|\S")


class Network(nn.Module):
    """Its input is a row for each word: [literal vector; contextual vector]."""

    mean: Tensor
    spread: Tensor

    def __init__(self, literal_width: int, width: int) -> None:
        super().__init__()
        self.literal_width = literal_width
        # A few dimensions of an encoder dwarf the rest, so inputs are standardised.
        self.register_buffer("mean", torch.zeros(width))
        self.register_buffer("spread", torch.ones(width))
        self.lstm = nn.LSTM(width, HIDDEN_UNITS, bidirectional=True)
        self.compare = nn.Linear(2 * HIDDEN_UNITS + literal_width, 2)

    def forward(self, sentences: PackedSequence) -> Tensor:
        """The logits of literal and figurative for each packed word."""
        inputs = (sentences.data.float() - self.mean) / self.spread
        inputs = nn.functional.dropout(inputs, INPUT_DROPOUT, self.training)
        hidden = self.lstm(sentences._replace(data=inputs))[0].data
        hidden = nn.functional.dropout(hidden, OUTPUT_DROPOUT, self.training)
        logits: Tensor = self.compare(torch.cat([hidden, inputs[:, : self.literal_width]], dim=1))
        return logits

    @torch.no_grad()
    def log_odds(self, sentences: Sequence[Tensor]) -> list[Tensor]:
        """Of each word being figurative."""
        self.eval()
        odds: dict[int, Tensor] = {}
        for batch in batches_by_length([len(rows) for rows in sentences], WORDS_PER_BATCH):
            packed = pack_sequence([sentences[i] for i in batch], enforce_sorted=False)
            literal, figurative = self(packed).T
            odds.update(zip(batch, unpack_sequence(packed._replace(data=figurative - literal)), strict=True))
        return [odds[i] for i in range(len(sentences))]


class Features(NamedTuple):
    """Where a network's input comes from. With no `literal` vectors, the encoder's own inputs serve."""

    encoder: Encoder
    literal: KeyedVectors | None

    @property
    def literal_width(self) -> int:
        return self.encoder.width if self.literal is None else int(self.literal.vector_size)

    def of(self, sentences: Sequence[Words], progress: bool = True) -> list[Tensor]:
        row_of = {word: row for row, word in enumerate(dict.fromkeys(chain.from_iterable(sentences)))}
        literal = self.literal_rows(list(row_of)).half()
        return [
            torch.cat([literal[[row_of[word] for word in words]], contextual], dim=1)
            for words, contextual in zip(sentences, self.encoder.contextual(sentences, progress), strict=True)
        ]

    def literal_rows(self, words: Words) -> Tensor:
        """Unit vectors. A word is looked up as written, then in lower case; an unknown one gets zeros."""
        if self.literal is None:
            return nn.functional.normalize(self.encoder.literal(words))
        rows = torch.zeros(len(words), self.literal_width)
        for row, word in enumerate(words):
            if (key := word if word in self.literal else word.lower()) in self.literal:
                rows[row] = torch.tensor(self.literal[key])
        return nn.functional.normalize(rows)


class Tagger(NamedTuple):
    features: Features
    network: Network
    threshold: float  # the log odds above which a word counts as figurative

    def margins(self, sentences: Sequence[Words]) -> list[list[float]]:
        """For each word, how far it lies above the threshold."""
        if not sentences:
            return []
        odds = self.network.log_odds(self.features.of(sentences, progress=False))
        return [(words - self.threshold).tolist() for words in odds]

    def marked(self, sentence: str) -> str:
        """The sentence with its figurative words in square brackets."""
        words = _WORD.findall(sentence)
        margins = chain.from_iterable(self.margins([words] if words else []))
        return _WORD.sub(lambda word: f"[{word[0]}]" if next(margins) > 0 else word[0], sentence)

    def to_bytes(self) -> bytes:
        """One safetensors file, which holds the literal vectors too."""
        encoder, literal = self.features
        tensors = dict(self.network.state_dict())
        metadata = {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            "encoder": encoder.name,
            "threshold": repr(self.threshold),
        }
        if literal is not None:
            tensors["literal"] = torch.tensor(literal.vectors)
            metadata["words"] = json.dumps(literal.index_to_key)
        return save(tensors, metadata)


def load_tagger(path: Path, cache: Path | None = None) -> Tagger:
    try:
        with safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
            if metadata.get("format") != FORMAT:
                raise InputError(f"{path} is not a tagger. Make one with `itvenses metaphor train`.")
            if metadata["version"] != FORMAT_VERSION:
                raise InputError(f"{path} has format version {metadata['version']}. Upgrade ItVENSES.")
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118 (not a dict)
        literal = None
        if "literal" in tensors:
            literal = vectors_of(json.loads(metadata["words"]), tensors.pop("literal").numpy())
        features = Features(Encoder(metadata["encoder"], cache), literal)
        network = Network(features.literal_width, features.literal_width + features.encoder.width)
        network.load_state_dict(tensors)
        return Tagger(features, network, float(metadata["threshold"]))
    except (SafetensorError, KeyError, RuntimeError, ValueError) as error:
        raise InputError(f"{path} is not a tagger, or is damaged: {error}") from error
