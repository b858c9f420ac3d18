"""Show what changes on a file between two rulebooks, and which edit changed it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from itvenses.engine.pipeline import Parser, Pipeline
from itvenses.records.opinions import Analysis, Review
from itvenses.rules import Rulebook
from itvenses.rules.source import Place
from itvenses.tables.gold import slot_set
from itvenses.workbench.corpus import Corpus
from itvenses.workbench.display import counted, first_of, listed, one_line
from itvenses.workbench.forking import in_batches
from itvenses.workbench.measuring import TASKS, intervals, micro_f1
from itvenses.workbench.tracing import Trace, label_of, traces_of

WEIGHTS = "(learned weights)"
ORDER = "(the order of sieves)"
READING = "(spellings, tags or forms)"
NOWHERE = Place("", 0)


class Changed(NamedTuple):
    cause: str
    text: str
    before: list[str]
    after: list[str]


class Compared(NamedTuple):
    """One review under both rulebooks."""

    before: frozenset[str]  # slots
    after: frozenset[str]
    changes: list[Changed]


class Comparison:
    def __init__(self, before: Rulebook, after: Rulebook, parser: Parser) -> None:
        self._before, self._after = Pipeline(before, parser=parser), Pipeline(after, parser=parser)
        old, new = _contents(before), _contents(after)
        self._edited = {name for name in old.keys() | new.keys() if old.get(name) != new.get(name)}
        kept = [[rule.id for rule in each.rules if rule.id not in self._edited] for each in (before, after)]
        self._is_reordered = kept[0] != kept[1]

    def compare(self, corpus: Corpus, jobs: int | None) -> list[Compared]:
        def work(batch: Sequence[Review]) -> list[Compared]:
            return [
                Compared(
                    slot_set(old.slots()), slot_set(new.slots()), self._changes(old, new, bool(corpus.gold))
                )
                for old, new in zip(self._before.analyze(batch), self._after.analyze(batch), strict=True)
            ]

        return in_batches(work, corpus.reviews, jobs)

    def _changes(self, before: Analysis, after: Analysis, whole: bool) -> list[Changed]:
        """Sentence by sentence, or the `whole` row where that is what the gold labels are about."""
        old, new = _labels(before, whole), _labels(after, whole)
        changed = [text for text in old | new if old[text] != new[text]]
        if not changed:
            return []
        sides = [
            list(traces_of(pipeline, pipeline.parse([before.review])[0])) if analysis.status == "ok" else []
            for pipeline, analysis in ((self._before, before), (self._after, after))
        ]
        changes = []
        for text in changed:
            traces = [[t for t in side if whole or _is_of(t, text, before.review)] for side in sides]
            changes.append(Changed(self._cause(*traces), text, sorted(old[text]), sorted(new[text])))
        return changes

    def _cause(self, before: list[Trace], after: list[Trace]) -> str:
        traces = [*before, *after]
        rules = self._edited.intersection(name for trace in traces for name in trace.rule_ids)
        entries = self._edited.intersection(name for trace in traces for name in trace.entry_ids)
        if edits := rules | entries:
            return " + ".join(sorted(edits))
        old, new = ([firing.rule.id for t in side for firing in t.firings] for side in (before, after))
        if self._is_reordered and old != new:
            return ORDER
        cues = {cue for trace in traces for draft in trace.sieved.drafts for cue in draft.evidence}
        weights = self._before.rulebook.weights, self._after.rulebook.weights
        return WEIGHTS if any(weights[0].get(cue) != weights[1].get(cue) for cue in cues) else READING


def _contents(rulebook: Rulebook) -> dict[str, object]:
    """What each id stands for, wherever it was written."""
    entries = {name: entry._replace(place=NOWHERE) for name, entry in rulebook.lexicon.entries.items()}
    return entries | {rule.id: (rule.match, rule.find, rule.unless, rule.do) for rule in rulebook.rules}


def _labels(analysis: Analysis, whole: bool) -> defaultdict[str, set[str]]:
    labels = defaultdict(set)
    for opinion in analysis.opinions:
        labels[analysis.review[0].text if whole else opinion.sentence.text].add(label_of(opinion))
    return labels


def _is_of(trace: Trace, text: str, review: Review) -> bool:
    sentence = trace.sieved.sentence
    return any(passage.text[sentence.start : sentence.end] == text for passage in review)


def diff_as_text(corpus: Corpus, compared: Sequence[Compared], limit: int) -> Iterator[str]:
    groups: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for number, row in enumerate(compared):
        gold = corpus.gold[number] if corpus.gold else None
        verdict = _verdict(row, gold.slots) if gold else ""
        judged = f" {verdict}, gold {listed(gold.labels)}," if gold else ""
        for change in row.changes:
            labels = f"{listed(change.before)} -> {listed(change.after)}"
            groups[change.cause].append(
                (verdict, one_line(f"{labels}{judged} {corpus.names[number]}: {change.text}"))
            )
    for cause in sorted(groups, key=lambda cause: (-len(groups[cause]), cause)):
        yield f"{cause}: {_summary(groups[cause])}"
        broken_first = sorted(groups[cause], key=lambda pair: pair[0] != "broken")
        yield from first_of([line for _, line in broken_first], limit)
    everything = [pair for group in groups.values() for pair in group]
    yield from [""] if groups else []
    yield f"In {counted(len(compared), 'row')}: {_summary(everything)}."
    if corpus.gold:
        slots = [sentence.slots for sentence in corpus.gold]
        before, after = [row.before for row in compared], [row.after for row in compared]
        bounds = intervals(after, slots, baseline=before)
        for task, old, new in zip(TASKS, micro_f1(before, slots), micro_f1(after, slots), strict=True):
            low, high = bounds[task]
            gain = f"{new - old:+z.4f}, 95% interval {low:+z.4f} to {high:+z.4f}"
            yield f"{task} micro-F1 {old:.4f} -> {new:.4f}: {gain}"


def _verdict(row: Compared, gold: Set[str]) -> str:
    """By the number of wrong slots."""
    old, new = len(row.before ^ gold), len(row.after ^ gold)
    return "fixed" if new < old else "broken" if new > old else "even"


def _summary(lines: list[tuple[str, str]]) -> str:
    verdicts = Counter(verdict for verdict, _ in lines)
    judged = f", {verdicts['fixed']:,} fixed, {verdicts['broken']:,} broken" if any(verdicts) else ""
    return f"{counted(len(lines), 'sentence')} changed{judged}"
