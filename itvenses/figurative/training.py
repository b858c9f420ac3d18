"""Fitting the tagger. The checkpoint and the threshold are chosen on validation data, never on the test."""

import copy
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.utils.rnn import pack_sequence
from tqdm import tqdm

from itvenses.figurative.labelled import UNLABELLED, Sentence
from itvenses.figurative.tagger import Features, Network, Tagger
from itvenses.records.errors import InputError

SENTENCES_PER_STEP = 32
LEARNING_RATE = 2e-3
WARM_UP_SHARE = 0.1
THRESHOLDS = np.arange(-12, 12, 0.1).tolist()  # log odds


class Plan(NamedTuple):
    epochs: int
    seed: int
    threshold: float | None = None  # a probability; by default the best on the validation data


class Example(NamedTuple):
    sentence: Sentence
    inputs: Tensor


def examples_of(sentences: Sequence[Sentence], features: Features, progress: bool = True) -> list[Example]:
    return list(map(Example, sentences, features.of([sentence.words for sentence in sentences], progress)))


def gold_of(examples: Sequence[Example]) -> NDArray[np.bool_]:
    """Whether each unit is figurative."""
    return np.array([sentence.labels[unit[0]] == 1 for sentence, _ in examples for unit in sentence.units])


def odds_of(network: Network, examples: Sequence[Example]) -> NDArray[np.float64]:
    """The log odds of each unit: the mean over its words."""
    odds = (words.tolist() for words in network.log_odds([example.inputs for example in examples]))
    return np.array(
        [
            sum(words[position] for position in unit) / len(unit)
            for example, words in zip(examples, odds, strict=True)
            for unit in example.sentence.units
        ]
    )


def fit(features: Features, train: Sequence[Example], validation: Sequence[Example], plan: Plan) -> Tagger:
    if not gold_of(train).any() or not gold_of(validation).any():
        raise InputError(
            "The training or validation data holds nothing figurative. Add some, or cut --folds."
        )
    torch.manual_seed(plan.seed)
    network = Network(features.literal_width, train[0].inputs.shape[1])
    _standardise(network, train)
    steps_per_epoch = math.ceil(len(train) / SENTENCES_PER_STEP)
    steps = plan.epochs * steps_per_epoch
    optimiser = torch.optim.AdamW(network.parameters(), LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP_SHARE * steps + 1), 1 - step / steps)
    )
    labels = [torch.tensor(example.sentence.labels) for example in train]
    # One divisor for all steps, so that a word weighs the same in a long sentence as in a short one.
    labels_per_step = sum(int((words != UNLABELLED).sum()) for words in labels) / steps_per_epoch
    thresholds = THRESHOLDS if plan.threshold is None else [math.log(plan.threshold / (1 - plan.threshold))]
    best, best_f1 = Tagger(features, network, 0.0), -1.0
    with tqdm(total=steps, desc="training", unit="step", leave=False) as bar:
        for _ in range(plan.epochs):
            network.train()
            for batch in _shuffled_batches([len(words) for words in labels]):
                logits = network(pack_sequence([train[i].inputs for i in batch]))
                wanted = pack_sequence([labels[i] for i in batch]).data
                loss = torch.nn.functional.cross_entropy(
                    logits, wanted, ignore_index=UNLABELLED, reduction="sum"
                )
                optimiser.zero_grad()
                torch.autograd.backward(loss / labels_per_step)
                torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
                optimiser.step()
                schedule.step()
                bar.update()
            f1, threshold = _best_threshold(odds_of(network, validation), gold_of(validation), thresholds)
            bar.set_postfix(validation_f1=f"{100 * f1:.1f}")
            if f1 > best_f1:
                best, best_f1 = Tagger(features, copy.deepcopy(network), threshold), f1
    return best


def _standardise(network: Network, train: Sequence[Example]) -> None:
    sample = torch.cat([example.inputs for example in train[:: len(train) // 1000 + 1]]).float()
    network.mean, spread = sample.mean(0), sample.std(0, correction=0)
    network.spread = torch.where(spread > 0, spread, 1.0)


def _shuffled_batches(lengths: Sequence[int]) -> list[list[int]]:
    """Sentences of like length, longest first, in batches that differ from epoch to epoch."""
    blurred = torch.tensor(lengths) * (1 + torch.rand(len(lengths)) / 2)
    batches = torch.split(blurred.argsort(), SENTENCES_PER_STEP)
    order = torch.randperm(len(batches)).tolist()
    return [sorted(batches[i].tolist(), key=lambda index: -lengths[index]) for i in order]


def _best_threshold(
    odds: NDArray[np.float64], gold: NDArray[np.bool_], thresholds: Sequence[float]
) -> tuple[float, float]:
    """The best F1 and its threshold. Units near it count in part, so that a few cannot sway the choice."""

    def smooth_f1(threshold: float) -> float:
        found = (1 + np.tanh(2 * (odds - threshold))) / 2
        return float(2 * found[gold].sum() / max(found.sum() + gold.sum(), 1))

    return max((smooth_f1(threshold), threshold) for threshold in thresholds)
