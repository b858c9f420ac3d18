"""Search for preference rules: an opinion on one aspect gives way to one on another.

The search tries thousands of rules, so it works on a summary of each sentence and not through the engine.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from itvenses.engine.drafts import Draft
from itvenses.engine.hops import HOPS, Scene
from itvenses.engine.pipeline import Sieved
from itvenses.workbench.measuring import Tally, tally, total
from itvenses.workbench.tracing import surviving

MIN_SUPPORT = 5
MIN_SURPLUS = 3  # of sentences mended over sentences spoilt
_HOPS = ("opinion", "opinion in clause", "opinion on target")


class Preference(NamedTuple):
    loser: str
    only: str  # which of the loser's opinions: "", "open", "mention", "untargeted" or "word=LEMMA"
    hop: str
    winner: str


class Contender(NamedTuple):
    """An opinion: its slots, and for each preference against it, the opinions that would beat it."""

    slots: frozenset[str]
    rivals: dict[Preference, set[int]]


class Contest(NamedTuple):
    """The opinions of a gold sentence, by number."""

    opinions: dict[int, Contender]
    gold: frozenset[str]

    @property
    def slots(self) -> frozenset[str]:
        return frozenset().union(*(opinion.slots for opinion in self.opinions.values()))

    def after(self, rule: Preference) -> "Contest":
        kept = {
            n: each
            for n, each in self.opinions.items()
            if self.opinions.keys().isdisjoint(each.rivals.get(rule, ()))
        }
        return self if len(kept) == len(self.opinions) else Contest(kept, self.gold)


def contest_of(sentences: Iterable[Sieved], gold: frozenset[str]) -> Contest:
    opinions: dict[int, Contender] = {}
    for sieved in sentences:
        aspects = {draft: label[:-1] for draft, label in surviving(sieved).items()}
        numbers = {draft: number for number, draft in enumerate(aspects, len(opinions))}
        scene = Scene(sieved.sentence.words, sieved.drafts)
        for draft, aspect in aspects.items():
            rivals = defaultdict(set)
            for hop in _HOPS:
                for other in HOPS[hop](draft, scene):
                    if isinstance(other, Draft) and aspects.get(other, aspect) != aspect:
                        for only in _kinds(draft):
                            rivals[Preference(aspect, only, hop, aspects[other])].add(numbers[other])
            slots = frozenset(
                [f"{aspect}_presence", f"{aspect}_{'positive' if draft.sign > 0 else 'negative'}"]
            )
            opinions[numbers[draft]] = Contender(slots, dict(rivals))
    return Contest(opinions, gold)


def _kinds(draft: Draft) -> Iterator[str]:
    yield ""
    if "aspect=open" in draft.tags:
        yield "open"
    if not draft.cue:
        yield "mention"
    if draft.target:
        yield from (tag for tag in draft.target.tags if tag.startswith("word="))
    else:
        yield "untargeted"


def tally_of(contests: Iterable[Contest]) -> Tally:
    return total(tally(contest.slots, contest.gold) for contest in contests)


def choose(contests: Sequence[Contest], limit: int) -> list[Preference]:
    """Greedily: the rule that adds most to the two F1 figures, then the best on what that one leaves."""
    chosen: list[Preference] = []
    now = tally_of(contests)
    effects = [(contest, _effects(contest)) for contest in contests]
    while len(chosen) < limit:
        changes = defaultdict(list)
        for _, by_rule in effects:
            for rule, change in by_rule.items():
                changes[rule].append(change)
        outcomes = {rule: total([now, *found]) for rule, found in changes.items() if _is_supported(found)}
        # Of equals, the first in this order is the most general.
        best = max(sorted(outcomes), key=lambda rule: sum(outcomes[rule].f1), default=None)
        if best is None or sum(outcomes[best].f1) <= sum(now.f1):
            break
        chosen.append(best)
        now = outcomes[best]
        effects = [
            (contest, by_rule) if (left := contest.after(best)) is contest else (left, _effects(left))
            for contest, by_rule in effects
        ]
    return chosen


def _effects(contest: Contest) -> dict[Preference, Tally]:
    """How each rule that changes the sentence's slots changes its tally."""
    slots = contest.slots
    rules = {rule for opinion in contest.opinions.values() for rule in opinion.rivals}
    left = {rule: contest.after(rule).slots for rule in rules}
    before = tally(slots, contest.gold)
    return {
        rule: difference(tally(kept, contest.gold), before) for rule, kept in left.items() if kept != slots
    }


def difference(after: Tally, before: Tally) -> Tally:
    return Tally(*(new - old for new, old in zip(after, before, strict=True)))


def _is_supported(changes: list[Tally]) -> bool:
    mended = Counter(change.acd_hits == 0 for change in changes)
    return len(changes) >= MIN_SUPPORT and mended[True] - mended[False] >= MIN_SURPLUS
