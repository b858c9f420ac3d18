"""Measure what each sieve, rule or lexicon file adds, by leaving it out. Nothing is learned again."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from itvenses.engine.pipeline import Parser, Pipeline
from itvenses.records.opinions import Analysis, Review
from itvenses.rules import Rulebook
from itvenses.rules.learned import WEIGHTS_FILE
from itvenses.rules.loading import SHIPPED
from itvenses.tables.gold import GoldSentence, slot_set
from itvenses.workbench.display import aligned
from itvenses.workbench.forking import in_batches, spread
from itvenses.workbench.measuring import as_reviews, micro_f1, predict
from itvenses.workbench.tracing import Trace, entry_ids, surviving, traces_of


class Part(NamedTuple):
    kind: str  # sieve, rule or lexicon
    name: str
    ids: frozenset[str]  # as `Rulebook.without` takes them


class Use(NamedTuple):
    """What the whole rulebook did on one review."""

    slots: frozenset[str]
    firings: Counter[str]  # by the id of a rule, an entry or a weight
    opinions: list[tuple[str, frozenset[str]]]  # each one's label, and the ids that had a hand in it


class Effect(NamedTuple):
    part: Part
    firings: int
    precision: float | None  # of the opinions that it had a hand in
    acd: float  # the change in micro-F1 without it
    acp: float


def parts_of(rulebook: Rulebook, kinds: Collection[str]) -> list[Part]:
    ids: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for rule in rulebook.rules:
        ids["sieve", rule.sieve].add(rule.id)
    for rule in rulebook.rules:
        ids["rule", f"{rule.sieve}/{rule.id}"].add(rule.id)
    files = defaultdict(list)
    for entry in rulebook.lexicon.entries.values():
        if entry.kind != "name":
            files[entry.place.file].append(entry.id)
    for file, entries in sorted(files.items()):
        path = Path(file)
        shown = path.relative_to(SHIPPED) if path.is_relative_to(SHIPPED) else path
        ids["lexicon", shown.as_posix()].update(entries)
    for cue in rulebook.weights:
        ids["lexicon", WEIGHTS_FILE.as_posix()].add(f"weight:{cue}")
    return [Part(kind, name, frozenset(found)) for (kind, name), found in ids.items() if kind in kinds]


def measure_parts(
    rulebook: Rulebook, parts: Sequence[Part], gold: Sequence[GoldSentence], parser: Parser, jobs: int | None
) -> tuple[tuple[float, float], list[Effect]]:
    """The two F1 figures with everything, and each part's effect."""
    reviews, slots = as_reviews(gold), [sentence.slots for sentence in gold]
    labels = [sentence.labels for sentence in gold]
    pipeline = Pipeline(rulebook, parser=parser)
    uses = in_batches(lambda batch: _uses(pipeline, batch), reviews, jobs)
    whole = micro_f1([use.slots for use in uses], slots)

    def measure(part: Part) -> Effect:
        firings = [sum(count for name, count in use.firings.items() if name in part.ids) for use in uses]
        # A rule that never fired on a sentence did nothing to it. An entry may have, in spelling or tagging.
        touched = [number for number, count in enumerate(firings) if count or part.kind == "lexicon"]
        lesser = Pipeline(rulebook.without(part.ids), parser=parser)
        again = dict(zip(touched, predict(lesser, [reviews[n] for n in touched], jobs=1), strict=True))
        acd, acp = micro_f1([again.get(number, use.slots) for number, use in enumerate(uses)], slots)
        right = [
            label in labels[n]
            for n in touched
            for label, ids in uses[n].opinions
            if not ids.isdisjoint(part.ids)
        ]
        precision = sum(right) / len(right) if right else None
        return Effect(part, sum(firings), precision, acd - whole[0], acp - whole[1])

    return whole, spread(measure, parts, jobs)


def _uses(pipeline: Pipeline, reviews: Sequence[Review]) -> list[Use]:
    uses = []
    for parsed in pipeline.parse(reviews):
        traces = list(traces_of(pipeline, parsed))
        analysis = Analysis(parsed.review, tuple(o for trace in traces for o in trace.sieved.opinions))
        firings = Counter(firing.rule.id for trace in traces for firing in trace.firings)
        firings.update(name for trace in traces for name in trace.entry_ids)
        opinions = [opinion for trace in traces for opinion in _opinions(trace, pipeline.rulebook)]
        firings.update(name for _, ids in opinions for name in ids if name.startswith("weight:"))
        uses.append(Use(slot_set(analysis.slots()), firings, opinions))
    return uses


def _opinions(trace: Trace, rulebook: Rulebook) -> list[tuple[str, frozenset[str]]]:
    opinions = []
    for draft, label in surviving(trace.sieved).items():
        words = [word for word in (draft.target, draft.cue) if word]
        ids = {*draft.trail, *(name for word in words for name in (*word.trail, *entry_ids(word)))}
        ids.update(f"weight:{cue}" for cue in draft.evidence if cue in rulebook.weights)
        opinions.append((label, frozenset(ids)))
    return opinions


def effects_as_text(whole: tuple[float, float], effects: Sequence[Effect]) -> list[str]:
    lines = [
        f"With all: ACD {whole[0]:.4f}, ACP {whole[1]:.4f} micro-F1. A part helps if F1 falls without it."
    ]
    for kind in dict.fromkeys(effect.part.kind for effect in effects):
        rows = [
            [
                part.name,
                f"{firings:,}",
                "-" if precision is None else f"{precision:.3f}",
                f"{acd:+z.4f}",
                f"{acp:+z.4f}",
            ]
            for part, firings, precision, acd, acp in effects
            if part.kind == kind
        ]
        lines += ["", *aligned([[kind, "firings", "precision", "ACD without", "ACP without"], *rows], 1)]
    return lines
