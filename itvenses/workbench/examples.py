"""Run the examples and counterexamples of rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from itvenses.engine.pipeline import Parsed, Pipeline
from itvenses.records.opinions import Opinion, Passage
from itvenses.rules.compiling import Rule
from itvenses.rules.schema import Example
from itvenses.rules.source import Place
from itvenses.workbench.display import listed, one_line
from itvenses.workbench.tracing import label_of, traces_of
from itvenses.workbench.why_not import why_not


class Fault(NamedTuple):
    place: Place
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


class Case(NamedTuple):
    rule: Rule
    text: str
    example: Example
    must_fire: bool


def cases_of(rules: Sequence[Rule]) -> list[Case]:
    return [
        Case(rule, text, example, must_fire)
        for rule in rules
        for must_fire, examples in ((True, rule.spec.examples), (False, rule.spec.counterexamples))
        for text, example in examples.items()
    ]


def failed_cases(pipeline: Pipeline, cases: Sequence[Case]) -> Iterator[Fault]:
    reviews = [(Passage(case.text, case.example.column),) for case in cases]
    for case, parsed in zip(cases, pipeline.parse(reviews), strict=True):
        kind = "example" if case.must_fire else "counterexample"
        if causes := list(_causes(pipeline, case, parsed)):
            subject = f"the {kind} \"{one_line(case.text)}\" of the rule '{case.rule.id}'"
            yield Fault(case.rule.example_places[case.text], "\n    ".join([f"{subject} fails:", *causes]))


def _causes(pipeline: Pipeline, case: Case, parsed: Parsed) -> Iterator[str]:
    fired = any(case.rule.id in trace.rule_ids for trace in traces_of(pipeline, parsed))
    if fired != case.must_fire:
        yield "the rule should not fire." if fired else "the rule does not fire."
        yield from why_not(pipeline, parsed, case.rule)
    # With no observer, exactly as `analyze` runs it.
    opinions = pipeline.conclude(parsed).opinions
    expected = set(case.example.labels)
    if {_label(opinion, expected) for opinion in opinions} != expected:
        yield f"it gives {listed(set(map(label_of, opinions)))}, not {listed(expected)}."
    for field in ("strength", "factuality"):
        wanted, given = getattr(case.example, field), {getattr(opinion, field) for opinion in opinions}
        if wanted and wanted not in given:
            yield f"it gives the {field} {listed(map(str, given))}, not {wanted}."


def _label(opinion: Opinion, expected: set[str]) -> str:
    """An added aspect answers to its parent's label too, so splitting an aspect breaks no example."""
    in_slots = label_of(opinion, in_slots=True)
    return in_slots if label_of(opinion) not in expected and in_slots in expected else label_of(opinion)
