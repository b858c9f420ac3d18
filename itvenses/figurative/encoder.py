"""Contextual word vectors from a frozen Hugging Face encoder, which stands in for the paper's ELMo."""

import hashlib
import json
import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
import transformers
from safetensors.torch import load_file, save_file
from torch import Tensor
from tqdm import tqdm

from itvenses.records.errors import ModelError

Words = Sequence[str]

# The middle layers of an encoder say most about word senses, and stopping there saves a third of the time.
DEPTH = 2 / 3
SENTENCES_PER_FILE = 1024
PIECES_PER_BATCH = 768
PIECES_PER_WINDOW = 256


def batches_by_length(lengths: Sequence[int], budget: int) -> Iterator[list[int]]:
    """Indices in groups of like length, each of about `budget` items once padded."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[index] > budget:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


class Encoder:
    """With a `cache` folder, sentences that were encoded before are read back from it."""

    def __init__(self, name: str, cache: Path | None = None) -> None:
        # A tagger keeps the name, and may be opened from any folder.
        self.name, self.cache = str(Path(name).resolve()) if Path(name).is_dir() else name, cache
        # It would otherwise list the weights of every layer that we leave out.
        transformers.logging.set_verbosity(logging.ERROR)
        try:
            config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
            config.num_hidden_layers = max(1, round(DEPTH * config.num_hidden_layers))
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(
                name, add_prefix_space=True, trust_remote_code=False
            )
            if config.is_encoder_decoder or self.tokenizer.pad_token is None:
                raise ValueError("it is not an encoder such as BERT or RoBERTa")
            self.model = transformers.AutoModel.from_pretrained(
                name, config=config, use_safetensors=True, dtype=torch.float32, trust_remote_code=False
            ).eval()
        except (OSError, ValueError) as error:
            raise ModelError(f"Cannot load the encoder {name}: {error}") from error
        self.width: int = config.hidden_size

    def contextual(self, sentences: Sequence[Words], progress: bool = True) -> list[Tensor]:
        """For each sentence, a row for each word."""
        encoded: list[Tensor] = []
        with tqdm(total=len(sentences), desc="encoding", unit="sentence", disable=not progress) as bar:
            for start in range(0, len(sentences), SENTENCES_PER_FILE):
                part = [list(words) for words in sentences[start : start + SENTENCES_PER_FILE]]
                encoded += torch.split(self._cached(part), [len(words) for words in part])
                bar.update(len(part))
        return encoded

    @torch.no_grad()
    def literal(self, words: Words) -> Tensor:
        """Each word out of context: the mean input vector of its pieces, or zeros if it has none."""
        pieces = self.tokenizer(
            [[word] for word in words], is_split_into_words=True, add_special_tokens=False
        )["input_ids"]
        starts = torch.tensor([0, *map(len, pieces[:-1])]).cumsum(0)
        flat = torch.tensor([piece for word in pieces for piece in word], dtype=torch.long)
        return torch.nn.functional.embedding_bag(flat, self.model.get_input_embeddings().weight, starts)

    def _cached(self, sentences: list[list[str]]) -> Tensor:
        if self.cache is None:
            return self._encode(sentences)
        # A folder's weights may be replaced under the same name.
        stamps = sorted(file.stat().st_mtime_ns for file in Path(self.name).glob("*.safetensors"))
        key = json.dumps([self.name, stamps, self.model.config.num_hidden_layers, sentences])
        file = self.cache / f"{hashlib.sha256(key.encode()).hexdigest()}.safetensors"
        if not file.exists():
            self.cache.mkdir(parents=True, exist_ok=True)
            unfinished = file.with_suffix(".part")
            save_file({"words": self._encode(sentences)}, unfinished)
            unfinished.replace(file)
        return load_file(file)["words"]

    @torch.no_grad()
    def _encode(self, sentences: list[list[str]]) -> Tensor:
        """The mean over a word's pieces and over the upper half of the layers that are run."""
        windows = self.tokenizer(
            sentences,
            is_split_into_words=True,
            truncation=True,
            max_length=PIECES_PER_WINDOW,
            return_overflowing_tokens=True,
        )
        pieces = windows["input_ids"]
        first_rows = torch.tensor([0, *map(len, sentences)]).cumsum(0).tolist()
        spare_row = first_rows[-1]  # takes the special pieces, which belong to no word
        sums, counts = torch.zeros(spare_row + 1, self.width), torch.zeros(spare_row + 1)
        for batch in batches_by_length([len(window) for window in pieces], PIECES_PER_BATCH):
            padded = self.tokenizer.pad({"input_ids": [pieces[i] for i in batch]}, return_tensors="pt")
            layers = self.model(**padded, output_hidden_states=True).hidden_states[1:]
            states = torch.stack(layers[len(layers) // 2 :]).mean(0)[padded["attention_mask"].bool()]
            rows = torch.tensor(
                [
                    spare_row if word is None else first_rows[windows["overflow_to_sample_mapping"][i]] + word
                    for i in batch
                    for word in windows.word_ids(i)
                ]
            )
            sums.index_add_(0, rows, states)
            counts.index_add_(0, rows, torch.ones(len(rows)))
        return (sums / counts.clamp(min=1)[:, None])[:-1].half()
