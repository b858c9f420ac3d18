"""The EVALITA 2018 ABSITA metric, as plain functions over sets of slot names such as "staff_positive".

`GoldSentence.slots` is such a set, and `gold.slot_set(analysis.slots())` makes one from an analysis.
"""

from collections.abc import Sequence, Set
from typing import NamedTuple

from itvenses.records.errors import InputError
from itvenses.records.slots import ABSITA_ASPECTS, slot_names
from itvenses.tables.gold import GoldSentence, some_of

LabelSets = Sequence[Set[str]]  # one set a sentence


class Figures(NamedTuple):
    precision: float
    recall: float
    f1: float


class TaskScore(NamedTuple):
    macro: Figures
    micro: Figures  # its F1 ranks systems
    support: int  # gold labels


class Scores(NamedTuple):
    acd: TaskScore  # aspects
    acp: TaskScore  # aspects with their polarity


def score_sets(predicted: LabelSets, gold: LabelSets) -> TaskScore:
    """Any labels, sentence by sentence. Macro figures are means over sentences; an empty set scores 0."""
    counts = [
        (len(ours & theirs), len(ours), len(theirs)) for ours, theirs in zip(predicted, gold, strict=True)
    ]
    hits, given, support = (sum(count[at] for count in counts) for at in range(3))
    precision = _ratio(sum(_ratio(hit, ours) for hit, ours, _ in counts), len(counts))
    recall = _ratio(sum(_ratio(hit, theirs) for hit, _, theirs in counts), len(counts))
    return TaskScore(
        _figures(precision, recall), _figures(_ratio(hits, given), _ratio(hits, support)), support
    )


def score_slots(predicted: LabelSets, gold: LabelSets, aspects: Sequence[str] = ABSITA_ASPECTS) -> Scores:
    """The twelve official figures."""
    slots = frozenset(slot_names(aspects))
    presence = frozenset(slot for slot in slots if slot.endswith("_presence"))
    acd, acp = (
        score_sets([task & each for each in predicted], [task & each for each in gold])
        for task in (presence, slots - presence)
    )
    return Scores(acd, acp)


def score_by_aspect(predicted: LabelSets, gold: LabelSets) -> dict[str, Scores]:
    """Each aspect alone. Only the micro figures and the support mean much here."""
    return {aspect: score_slots(predicted, gold, [aspect]) for aspect in ABSITA_ASPECTS}


def polarity_accuracy(predicted: LabelSets, gold: LabelSets) -> float:
    """Of the aspects found rightly, the share with just the gold's polarity. Mixed is a polarity too."""
    right = [
        all((slot in ours) == (slot in theirs) for slot in slot_names([aspect]))
        for ours, theirs in zip(predicted, gold, strict=True)
        for aspect in ABSITA_ASPECTS
        if f"{aspect}_presence" in ours & theirs
    ]
    return _ratio(sum(right), len(right))


def match_by_id(predictions: Sequence[GoldSentence], gold: Sequence[GoldSentence]) -> list[frozenset[str]]:
    """The predicted slots in the order of `gold`. Raises InputError naming the ids that only one side has."""
    by_id = {each.id: each.slots for each in predictions}
    gold_ids = {each.id for each in gold}
    faults = []
    if missing := [each.id for each in gold if each.id not in by_id]:
        faults.append(f"The predictions lack these ids: {some_of(missing)}.")
    if unknown := [each for each in by_id if each not in gold_ids]:
        faults.append(f"The gold file lacks these ids: {some_of(unknown)}.")
    if faults:
        raise InputError("\n".join(faults))
    return [by_id[each.id] for each in gold]


def scores_as_text(predicted: LabelSets, gold: LabelSets) -> str:
    """The official figures, then a table by aspect."""
    columns = [f"{mean} {figure}" for mean in ("macro", "micro") for figure in ("P", "R", "F1")]
    lines = [" " * 12 + "".join(f"{column:>10}" for column in columns)]
    for task, score in score_slots(predicted, gold)._asdict().items():
        lines.append(f"{task.upper():12}" + _row(*score.macro, *score.micro))
    lines.append(
        f"Polarity is right on {polarity_accuracy(predicted, gold):.1%} of the aspects found rightly."
    )
    columns = [f"{task} {figure}" for task in ("ACD", "ACP") for figure in ("P", "R", "F1")]
    lines += ["", " " * 12 + "".join(f"{column:>10}" for column in [*columns, "sentences"])]
    for aspect, (acd, acp) in score_by_aspect(predicted, gold).items():
        lines.append(f"{aspect:12}" + _row(*acd.micro, *acp.micro) + f"{acd.support:>10}")
    return "\n".join(lines)


def scores_as_json(predicted: LabelSets, gold: LabelSets) -> dict[str, object]:
    """The same figures, ready for `json.dumps`."""
    overall = {
        task: {"macro": _rounded(score.macro), "micro": _rounded(score.micro)}
        for task, score in score_slots(predicted, gold)._asdict().items()
    }
    aspects = {
        aspect: {"acd": _rounded(acd.micro), "acp": _rounded(acp.micro), "sentences": acd.support}
        for aspect, (acd, acp) in score_by_aspect(predicted, gold).items()
    }
    polarity = round(polarity_accuracy(predicted, gold), 4)
    return {"sentences": len(gold), **overall, "polarity": polarity, "aspects": aspects}


def _row(*figures: float) -> str:
    return "".join(f"{figure:>10.4f}" for figure in figures)


def _rounded(figures: Figures) -> dict[str, float]:
    return {name: round(value, 4) for name, value in figures._asdict().items()}


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def _figures(precision: float, recall: float) -> Figures:
    return Figures(precision, recall, _ratio(2 * precision * recall, precision + recall))
