"""Run every rule once, in order, over one sentence."""

from collections.abc import Sequence
from typing import Protocol, get_args

from itvenses.engine.actions import apply
from itvenses.engine.drafts import MENTION, Draft, make_drafts
from itvenses.engine.evidence import weigh
from itvenses.engine.hops import Node, Scene
from itvenses.engine.matching import Bound, bind, passes
from itvenses.records.syntax import Sentence
from itvenses.rules import Rulebook
from itvenses.rules.compiling import Rule
from itvenses.rules.schema import Stage

# No action changes these, but for `mark` and `mention`.
_FIXED_TAGS = ("word=", "class=", "label=", "opener=", "column=")


class Observer(Protocol):
    """Watches the sieves at work, for the workbench."""

    def reached(self, rule: Rule, nodes: Sequence[Node], scene: Scene) -> None:
        """The rule's turn has come. `nodes` are the words or opinions that it will be tried on."""

    def fired(self, rule: Rule, bound: Bound) -> None:
        """The rule has just made its changes."""


class Sieves:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._words, self._opinions, self._decision = (_Stage(rulebook, stage) for stage in get_args(Stage))

    def run(self, sentence: Sentence, observer: Observer | None = None) -> list[Draft]:
        """All the drafts, the dropped ones too."""
        scene = Scene(sentence.words, [])
        # A dropped subject may lie in the previous sentence, and a target inside a multiword.
        present = set().union(*[word.tags for word in sentence.words])
        present.update(*[clause.subject.tags for clause in sentence.clauses if clause.subject])
        present.update(*[inner.tags for word in sentence.words for inner in word.targets])
        self._words.run(scene.words, scene, present, observer)
        scene.drafts.extend(make_drafts(sentence, self._rulebook))
        present.update(*[draft.tags for draft in scene.drafts])
        self._opinions.run(scene.drafts, scene, present, observer)
        weigh(scene, self._rulebook)
        present.update(*[draft.tags for draft in scene.drafts])
        self._decision.run(scene.drafts, scene, present, observer)
        return scene.drafts


class _Stage:
    """The rules of one stage. One that needs a certain word or class costs nothing in sentences without."""

    def __init__(self, rulebook: Rulebook, stage: str) -> None:
        self._rulebook = rulebook
        marks = {
            f"class={value}" for rule in rulebook.rules for _, action, value in rule.do if action == "mark"
        }
        self._rules: list[tuple[Rule, list[frozenset[str]]]] = []
        self._always: set[int] = set()
        self._by_trigger: dict[str, list[int]] = {}
        for number, rule in enumerate(rule for rule in rulebook.rules if rule.stage == stage):
            needs = [*rule.match.needs, *(need for _, search in rule.find for need in search.needs)]
            fixed = [
                need
                for need in needs
                if min(need).startswith(_FIXED_TAGS) and need.isdisjoint({*marks, MENTION})
            ]
            for tag in fixed[0] if fixed else ():
                self._by_trigger.setdefault(tag, []).append(number)
            if not fixed:
                self._always.add(number)
            self._rules.append((rule, needs))
        self._triggers = frozenset(self._by_trigger)

    def run(self, nodes: Sequence[Node], scene: Scene, present: set[str], observer: Observer | None) -> None:
        """`present` has every tag that a word or an opinion of the sentence has had so far."""
        due = self._always.union(*[self._by_trigger[tag] for tag in present & self._triggers])
        for number in range(len(self._rules)) if observer else sorted(due):
            rule, needs = self._rules[number]
            if observer:
                observer.reached(rule, nodes, scene)
            for need in needs:
                if need.isdisjoint(present):
                    break
            else:
                match, lacks = rule.match, needs[0].isdisjoint
                for node in nodes:
                    if not lacks(node.tags) and passes(node, match) and (bound := bind(rule, node, scene)):
                        apply(rule, bound, self._rulebook)
                        for changed in bound.values():
                            present |= changed.tags
                        if observer:
                            observer.fired(rule, bound)
