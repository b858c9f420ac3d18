"""Run every rule once, in order, over one sentence."""

from collections.abc import Sequence
from typing import Protocol

from itvenses.engine.actions import apply
from itvenses.engine.drafts import Draft, make_drafts
from itvenses.engine.evidence import weigh
from itvenses.engine.hops import Node, Scene
from itvenses.engine.matching import Bound, bind, passes
from itvenses.records.syntax import Sentence
from itvenses.rules import Rulebook
from itvenses.rules.compiling import Rule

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
        rules = rulebook.rules
        self._stage_ends = [
            sum(rule.stage in stages for rule in rules) for stages in (("words",), ("words", "opinions"))
        ]
        # A rule that needs a certain word or class is looked at only in sentences that have one.
        marks = {f"class={value}" for rule in rules for _, action, value in rule.do if action == "mark"}
        self._always: set[int] = set()
        self._by_trigger: dict[str, list[int]] = {}
        for number, rule in enumerate(rules):
            needs = [
                need for search in (rule.match, *(search for _, search in rule.find)) for need in search.needs
            ]
            fixed = [need for need in needs if marks.isdisjoint(need) and min(need).startswith(_FIXED_TAGS)]
            if not fixed:
                self._always.add(number)
            for tag in fixed[0] if fixed else ():
                self._by_trigger.setdefault(tag, []).append(number)

    def run(self, sentence: Sentence, observer: Observer | None = None) -> list[Draft]:
        """All the drafts, the dropped ones too."""
        rules, scene = self._rulebook.rules, Scene(sentence.words, [])
        numbers = range(len(rules)) if observer else self._relevant(sentence)
        words_end, opinions_end = self._stage_ends
        self._stage([rules[n] for n in numbers if n < words_end], scene.words, scene, observer)
        scene.drafts.extend(make_drafts(sentence, self._rulebook))
        if scene.drafts or observer:
            self._stage(
                [rules[n] for n in numbers if words_end <= n < opinions_end], scene.drafts, scene, observer
            )
            weigh(scene, self._rulebook)
            self._stage([rules[n] for n in numbers if n >= opinions_end], scene.drafts, scene, observer)
        return scene.drafts

    def _relevant(self, sentence: Sentence) -> list[int]:
        # A dropped subject may lie in the previous sentence.
        subjects = [clause.subject.tags for clause in sentence.clauses if clause.subject]
        present = set().union(*subjects, *[word.tags for word in sentence.words])
        return sorted(
            self._always.union(*[self._by_trigger[tag] for tag in present if tag in self._by_trigger])
        )

    def _stage(
        self, rules: list[Rule], nodes: Sequence[Node], scene: Scene, observer: Observer | None
    ) -> None:
        for rule in rules:
            if observer:
                observer.reached(rule, nodes, scene)
            match = rule.match
            is_absent = match.needs[0].isdisjoint
            for node in nodes:
                if not is_absent(node.tags) and passes(node, match) and (bound := bind(rule, node, scene)):
                    apply(rule, bound, self._rulebook)
                    if observer:
                        observer.fired(rule, bound)
