"""Record which rules fire on a sentence, and what each one changes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from itvenses.engine.drafts import Draft
from itvenses.engine.hops import Node, Scene
from itvenses.engine.matching import Bound
from itvenses.engine.pipeline import Parsed, Pipeline, Sieved
from itvenses.records.opinions import Opinion
from itvenses.records.syntax import Word
from itvenses.rules.compiling import ANCHOR, Rule

POLARITIES = {1: "positive", -1: "negative", 0: "none"}
State = dict[str, str]


class Change(NamedTuple):
    node: Node
    what: str  # a key of `state_of`
    old: str
    new: str


class Firing(NamedTuple):
    rule: Rule
    anchor: Node
    changes: list[Change]


class Trace(NamedTuple):
    sieved: Sieved
    firings: list[Firing]

    @property
    def rule_ids(self) -> set[str]:
        return {firing.rule.id for firing in self.firings}

    @property
    def entry_ids(self) -> list[str]:
        """The lexicon entries that the sentence's words were read as."""
        return [name for word in self.sieved.sentence.words for name in entry_ids(word)]


def entry_ids(word: Word) -> list[str]:
    reading = word.reading
    return [*(meaning.id for meaning in (reading.target, reading.cue) if meaning), *reading.class_ids]


def label_of(opinion: Opinion, in_slots: bool = False) -> str:
    """Such as "staff+". In the 24 slots an added aspect counts as its parent."""
    return signed(opinion.slot_aspect if in_slots else opinion.aspect, opinion.polarity == "positive")


def signed(aspect: str, is_positive: bool) -> str:
    return aspect + ("+" if is_positive else "-")


def surviving(sieved: Sieved) -> dict[Draft, str]:
    """The drafts that became opinions, each with its label in the 24 slots."""
    return {
        draft: signed(draft.slot_aspect, draft.sign > 0)
        for draft in sieved.drafts
        if draft.slot_aspect and draft.sign and not draft.dropped
    }


def state_of(node: Node) -> State:
    """All that a rule can change, as it is shown."""
    marks = (tag[6:] for tag in node.tags if tag.startswith("class="))
    state = {
        "polarity": POLARITIES[node.sign],
        "strength": str(node.strength),
        "aspect": node.aspect or "none",
        "factuality": node.factuality,
        "class": " ".join(sorted(marks)),
    }
    if isinstance(node, Draft):
        return state | {"dropped": "yes" if node.dropped else "no"}
    targets = ", ".join(map(repr, node.targets)) or "none"
    quote = " ".join(map(str, node.quote))
    return state | {"target": targets, "implies": node.implies or "none", "quote": quote}


class Recorder:
    """An `Observer` for one review."""

    def __init__(self) -> None:
        self.firings: list[Firing] = []
        self._states: dict[Node, State] = {}

    def reached(self, rule: Rule, nodes: Sequence[Node], scene: Scene) -> None:
        if nodes and nodes[-1] not in self._states:  # a new sentence, or opinions that have just been made
            self._states |= {node: state_of(node) for node in nodes}

    def fired(self, rule: Rule, bound: Bound) -> None:
        changes = []
        for node in dict.fromkeys(bound[name] for name, _, _ in rule.do):
            old, new = self._states[node], state_of(node)
            changes += [Change(node, what, old[what], new[what]) for what in new if new[what] != old[what]]
            self._states[node] = new
        self.firings.append(Firing(rule, bound[ANCHOR], changes))


def traces_of(pipeline: Pipeline, parsed: Parsed) -> Iterator[Trace]:
    """One for each sentence of the review."""
    recorder = Recorder()
    for sieved in pipeline.sieve(parsed, recorder):
        firings, recorder.firings = recorder.firings, []
        yield Trace(sieved, firings)
