"""List the errors against gold labels, each under the rule or entry that caused it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from itvenses.engine.drafts import Draft
from itvenses.engine.hops import Node
from itvenses.engine.pipeline import Pipeline
from itvenses.records.slots import ABSITA_ASPECTS
from itvenses.records.syntax import Word
from itvenses.rules import Rulebook
from itvenses.tables.gold import GoldSentence
from itvenses.workbench.display import aligned, counted, first_of, one_line
from itvenses.workbench.forking import in_batches
from itvenses.workbench.measuring import as_reviews
from itvenses.workbench.tracing import Trace, entry_ids, surviving, traces_of

NO_WORD = "(no known word of the aspect)"
NOT_ANALYSED = "(not analysed)"


class Error(NamedTuple):
    culprit: str
    given: str | None  # None for a miss
    wanted: str | None  # None for a false alarm
    words: str
    sentence: GoldSentence

    def __str__(self) -> str:
        kind = f"{self.given} for {self.wanted}"
        if not (self.given and self.wanted):
            kind = f"false alarm {self.given}" if self.given else f"miss {self.wanted}"
        words = f" ({self.words})" if self.words else ""
        return one_line(f"{kind}{words}, {self.sentence.id}: {self.sentence.text}")


def find_errors(pipeline: Pipeline, gold: Sequence[GoldSentence], jobs: int | None) -> list[Error]:
    def work(batch: Sequence[GoldSentence]) -> list[Error]:
        return [
            error
            for sentence, parsed in zip(batch, pipeline.parse(as_reviews(batch)), strict=True)
            for error in _Inquest(list(traces_of(pipeline, parsed)), pipeline.rulebook).errors(sentence)
        ]

    return in_batches(work, gold, jobs)


def errors_as_text(errors: Sequence[Error], rulebook: Rulebook, limit: int) -> Iterator[str]:
    places = {each.id: each.place for each in rulebook.rules} | {
        name: entry.place for name, entry in rulebook.lexicon.entries.items()
    }
    groups = defaultdict(list)
    for error in errors:
        groups[error.culprit].append(error)
    for culprit in sorted(groups, key=lambda culprit: (-len(groups[culprit]), culprit)):
        place = f"  {places[culprit]}" if culprit in places else ""
        yield f"{culprit}: {counted(len(groups[culprit]), 'error')}{place}"
        yield from first_of([str(error) for error in groups[culprit]], limit)
    pairs = Counter(((e.wanted or "-")[:-1], (e.given or "-")[:-1]) for e in errors)
    aspects = [*ABSITA_ASPECTS, ""]
    rows = [
        [wanted or "(none)", *(str(pairs[wanted, given] or ".") for given in aspects)] for wanted in aspects
    ]
    yield ""
    yield "Confusions: gold aspects down, given ones across. The diagonal counts wrong polarities."
    yield from aligned([["", *ABSITA_ASPECTS, "(none)"], *rows], numbers_from=1)


class _Inquest:
    """Into one gold sentence."""

    def __init__(self, traces: list[Trace], rulebook: Rulebook) -> None:
        self._traces, self._rulebook = traces, rulebook
        self._changes = [
            (firing.rule.id, change)
            for trace in traces
            for firing in trace.firings
            for change in firing.changes
        ]

    def errors(self, sentence: GoldSentence) -> Iterator[Error]:
        """A wrong label and a missing one make a single error, of polarity first, else of aspect."""
        given = {label: draft for trace in self._traces for draft, label in surviving(trace.sieved).items()}
        found = {label[:-1] for label in given}
        missing = sorted(sentence.labels - given.keys())
        wrong = sorted(
            given.keys() - sentence.labels, key=lambda label: (label[:-1] not in sentence.aspects, label)
        )
        for label in wrong:
            draft, is_polarity = given[label], label[:-1] in sentence.aspects
            aspects = {label[:-1]} if is_polarity else sentence.aspects - found
            rivals = [rival for rival in missing if rival[:-1] in aspects]
            wanted = min(rivals, key=lambda rival: rival[-1] != label[-1], default=None)
            if wanted:
                missing.remove(wanted)
            culprit = self._of_polarity(draft) if is_polarity else self._of_aspect(draft, wanted is not None)
            yield Error(culprit, label, wanted, repr(draft), sentence)
        for label in missing:
            culprit, node = self._of_miss(label[:-1])
            yield Error(culprit, None, label, repr(node) if node else "", sentence)

    def _slot(self, aspect: str | None) -> str:
        return self._rulebook.slot_aspects[aspect] if aspect and aspect != "none" else ""

    def _last_to_change(self, what: str, *nodes: Node | None) -> str | None:
        return next((rule for rule, c in reversed(self._changes) if c.what == what and c.node in nodes), None)

    def _of_polarity(self, draft: Draft) -> str:
        return self._last_to_change("polarity", draft, draft.cue) or _entry(draft.word)

    def _of_aspect(self, draft: Draft, is_confusion: bool) -> str:
        if rule := self._last_to_change("aspect", draft, draft.target):
            return rule
        if not (draft.cue or is_confusion):
            return self._last_to_change("class", draft.word) or _entry(draft.word)  # what made it a mention
        if draft.target and draft.target.aspect:
            return _entry(draft.target)
        return self._last_to_change("implies", draft.cue) or _entry(draft.word)

    def _of_miss(self, aspect: str) -> tuple[str, Node | None]:
        """The rule that took away an opinion on the aspect, else the word of that aspect which got none."""
        for rule, change in reversed(self._changes):
            node = change.node
            moved = change.what in ("aspect", "implies") and self._slot(change.old) == aspect
            silenced = change.what == "dropped" or (change.what, change.new) == ("polarity", "none")
            if moved or (silenced and self._slot(node.aspect) == aspect):
                return rule, node
        for word in (word for trace in self._traces for word in trace.sieved.sentence.words):
            if aspect in (self._slot(word.aspect), self._slot(word.implies)):
                return _entry(word), word
        return NO_WORD if self._traces else NOT_ANALYSED, None


def _entry(word: Word) -> str:
    return next(iter(entry_ids(word)), NO_WORD)
