"""Analyse gold sentences, and count what the two micro-F1 figures are made of."""

from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

from itvenses.engine.pipeline import Pipeline
from itvenses.records.opinions import Passage, Review
from itvenses.tables.gold import GoldSentence, slot_set
from itvenses.workbench.forking import in_batches
from itvenses.workbench.scoring import LabelSets

RESAMPLES = 2000
TASKS = ("ACD", "ACP")


class Tally(NamedTuple):
    """Micro-F1 is 2 * hits / (predicted + gold), and both parts add up over sentences."""

    acd_hits: int = 0
    acd_size: int = 0
    acp_hits: int = 0
    acp_size: int = 0

    @property
    def f1(self) -> tuple[float, float]:
        return 2 * self.acd_hits / max(self.acd_size, 1), 2 * self.acp_hits / max(self.acp_size, 1)


def tally(predicted: Set[str], gold: Set[str]) -> Tally:
    hits = predicted & gold
    aspect_hits = sum(slot.endswith("_presence") for slot in hits)
    aspects = sum(slot.endswith("_presence") for slot in (*predicted, *gold))
    return Tally(aspect_hits, aspects, len(hits) - aspect_hits, len(predicted) + len(gold) - aspects)


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def micro_f1(predicted: LabelSets, gold: LabelSets) -> tuple[float, float]:
    return total(map(tally, predicted, gold)).f1


def as_reviews(gold: Iterable[GoldSentence]) -> list[Review]:
    return [(Passage(sentence.text),) for sentence in gold]


def predict(pipeline: Pipeline, reviews: Sequence[Review], jobs: int | None) -> list[frozenset[str]]:
    """Each review's slots, as `analyze` fills them."""
    return in_batches(lambda batch: [slot_set(one.slots()) for one in pipeline.analyze(batch)], reviews, jobs)


def intervals(
    predicted: LabelSets, gold: LabelSets, baseline: LabelSets | None = None
) -> dict[str, tuple[float, float]]:
    """95% bootstrap intervals over sentences: of each micro-F1 or, paired, of its gain on `baseline`."""
    import numpy as np  # a tenth of a second, which a plain `evaluate` does without

    systems = [predicted] if baseline is None else [predicted, baseline]
    rows = np.hstack([np.array(list(map(tally, system, gold))) for system in systems])
    # Few sentences differ in their counts, so drawing kinds of sentence is the same and far quicker.
    kinds, counts = np.unique(rows, axis=0, return_counts=True)
    sums = np.random.default_rng(0).multinomial(len(rows), counts / len(rows), RESAMPLES) @ kinds
    f1 = 2 * sums[:, 0::2] / np.maximum(sums[:, 1::2], 1)
    low, high = np.percentile(f1 if baseline is None else f1[:, :2] - f1[:, 2:], [2.5, 97.5], axis=0).tolist()
    return dict(zip(TASKS, zip(low, high, strict=True), strict=True))
