"""Scoring the tagger on a data set's own split, or on folds that keep each group of sentences together."""

import random
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from itvenses.figurative.tagger import Features, Tagger
from itvenses.figurative.training import Example, Plan, fit, gold_of, odds_of
from itvenses.records.errors import InputError

Part = Sequence[Example]
Flags = NDArray[np.bool_]

ALL = "all"


class Split(NamedTuple):
    train: Part
    validation: Part
    test: Part


class Scores(NamedTuple):
    """In percent, for the figurative class."""

    precision: float
    recall: float
    f1: float
    accuracy: float


class Outcome(NamedTuple):
    """An item for each tested unit."""

    gold: Flags
    found: Flags
    genres: NDArray[np.str_]

    def scores(self) -> dict[str, Scores]:
        """For all units, then for each genre."""
        by_genre = {str(genre): self.genres == genre for genre in np.unique(self.genres) if genre}
        chosen = {ALL: np.ones_like(self.gold), **by_genre}
        return {name: _scores(self.gold[units], self.found[units]) for name, units in chosen.items()}


def _scores(gold: Flags, found: Flags) -> Scores:
    hits = int((gold & found).sum())
    return Scores(
        100 * hits / max(int(found.sum()), 1),
        100 * hits / max(int(gold.sum()), 1),
        200 * hits / max(int(found.sum() + gold.sum()), 1),
        100 * float((gold == found).mean()),
    )


def splits(parts: Sequence[Part], folds: int, seed: int) -> Iterator[Split]:
    """The data's own split, or each fold in turn as the test, with the next one as validation."""
    if len(parts) > 1:
        yield Split(*parts)
        return
    groups: dict[str, list[Example]] = {}
    for example in parts[0]:
        groups.setdefault(example.sentence.group, []).append(example)
    if len(groups) < folds:
        raise InputError(f"{len(groups)} distinct sentences or idioms cannot make {folds} folds.")
    dealt: list[list[Example]] = [[] for _ in range(folds)]
    for group in random.Random(seed).sample(list(groups.values()), len(groups)):
        min(dealt, key=len).extend(group)
    for turn in range(folds):
        test, validation, *rest = dealt[turn:] + dealt[:turn]
        yield Split(list(chain.from_iterable(rest)), validation, test)


def outcome_of(tagger: Tagger, test: Part) -> Outcome:
    genres = np.array([sentence.genre for sentence, _ in test for _ in sentence.units])
    return Outcome(gold_of(test), odds_of(tagger.network, test) > tagger.threshold, genres)


def cross_validate(features: Features, turns: Sequence[Split], plan: Plan) -> tuple[Outcome, Outcome]:
    """The tagger, and a baseline that gives the training data's commoner label; folds are pooled."""
    outcomes, majority = [], []
    for train, validation, test in tqdm(turns, "folds", leave=False):
        outcomes.append(outcome_of(fit(features, train, validation, plan), test))
        majority.append(np.full_like(outcomes[-1].gold, gold_of(train).mean() > 0.5))
    pooled = Outcome(*map(np.concatenate, zip(*outcomes, strict=True)))
    return pooled, pooled._replace(found=np.concatenate(majority))


def markdown_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    lines = [header, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def score_table(scores: dict[str, Scores]) -> str:
    rows = [[name, *(f"{value:.1f}" for value in each)] for name, each in scores.items()]
    return markdown_table(["", "precision", "recall", "F1", "accuracy"], rows)
