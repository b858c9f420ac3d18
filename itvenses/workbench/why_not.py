"""Name the first condition that keeps a rule from firing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from itvenses.engine.drafts import Draft
from itvenses.engine.hops import HOPS, Node, Scene
from itvenses.engine.matching import Bound, follow
from itvenses.engine.pipeline import Parsed, Pipeline
from itvenses.records.errors import RuleError
from itvenses.rules import Rulebook
from itvenses.rules.compiling import ANCHOR, Rule, Search
from itvenses.rules.source import unknown
from itvenses.workbench.display import listed, one_line
from itvenses.workbench.explaining import NOT_ANALYSED

NODES_SHOWN = 5


class Failure(NamedTuple):
    passed: int  # tests passed before it
    text: str


def find_rule(rulebook: Rulebook, name: str) -> Rule:
    """By its id, with or without the `sieve/` that `explain` puts before it."""
    rules = {rule.id: rule for rule in rulebook.rules}
    name = name.rpartition("/")[2]
    if name not in rules:
        raise RuleError(unknown("or disabled rule", name, rules))
    return rules[name]


def why_not(pipeline: Pipeline, parsed: Parsed, rule: Rule) -> list[str]:
    """For each sentence, where the rule fired, or how far its best attempts came."""
    if parsed.status != "ok":
        return [NOT_ANALYSED[parsed.status]]
    prober = _Prober(rule)
    lines = []
    for _ in pipeline.sieve(parsed, prober):
        lines += prober.fired_on or prober.failures
        prober.fired_on = []
    return [one_line(line) for line in lines]


class _Prober:
    """An `Observer` that tries the rule when its turn comes, on the sentence as earlier rules left it."""

    def __init__(self, rule: Rule) -> None:
        self._rule = rule
        self.failures: list[str] = []
        self.fired_on: list[str] = []

    def reached(self, rule: Rule, nodes: Sequence[Node], scene: Scene) -> None:
        if rule.id == self._rule.id:
            self.failures = list(_failures(rule, nodes, scene))

    def fired(self, rule: Rule, bound: Bound) -> None:
        if rule.id == self._rule.id:
            names = ", ".join(f"{name} = '{node}'" for name, node in bound.items())
            self.fired_on.append(f"It fires, with {names}.")


def _failures(rule: Rule, nodes: Sequence[Node], scene: Scene) -> Iterator[str]:
    kind = "word" if rule.stage == "words" else "opinion"
    nodes = _alive(nodes)
    anchors = [node for node in nodes if _failed_test(node, rule.match) is None]
    if not nodes:
        yield "`match` fails: the earlier sieves left no opinion in the sentence."
    elif not anchors:
        yield f"`match` fails: {_nearest_misses(nodes, rule.match, f'no {kind}')}."
    for anchor in anchors:
        yield f"'{anchor}' passes `match`, but {_failed_search(rule, anchor, scene)}."


def _alive(nodes: Sequence[Node]) -> list[Node]:
    return [node for node in nodes if not (isinstance(node, Draft) and node.dropped)]


def _failed_search(rule: Rule, anchor: Node, scene: Scene) -> str:
    bound = {ANCHOR: anchor}
    for name, search in rule.find:
        found = follow(search, bound, scene)
        if found is None:
            reached = _reached(search, bound[search.origin], scene)
            cause = _nearest_misses(reached, search, "nothing") if reached else "there is nothing"
            return f"`find: {name}` fails: {_route(search, bound)}, {cause}"
        bound[name] = found
    for number, search in enumerate(rule.unless, 1):
        if (found := follow(search, bound, scene)) is not None:
            tests = [_written(need) for need in search.needs]
            tests += [f"`not` {_written(search.bans)}"] if search.bans else []
            passing = f" passes {' and '.join(tests)}" if tests else " is there"
            return f"`unless` number {number} holds: {_route(search, bound)}, '{found}'{passing}"
    return "nothing fails"  # then it fires, and that is shown instead


def _reached(search: Search, origin: Node, scene: Scene) -> list[Node]:
    nodes = _alive(list(dict.fromkeys(node for hop in search.via for node in HOPS[hop](origin, scene))))
    return [
        node for node in nodes if search.within is None or abs(node.index - origin.index) <= search.within
    ]


def _route(search: Search, bound: Bound) -> str:
    within = f" within {search.within}" if search.within else ""
    return f"via {' or '.join(search.via)}{within} from '{bound[search.origin]}'"


def _failed_test(node: Node, search: Search) -> Failure | None:
    for passed, need in enumerate(search.needs):
        if need.isdisjoint(node.tags):
            return Failure(passed, _written(need))
    if banned := search.bans.intersection(node.tags):
        return Failure(len(search.needs), f"`not` {_written(banned)}")
    return None


def _nearest_misses(nodes: list[Node], search: Search, none: str) -> str:
    failures = {node: failure for node in nodes if (failure := _failed_test(node, search))}
    best = max(failures.values())
    closest = [node for node, failure in failures.items() if failure == best]
    names = ", ".join(f"'{node}'" for node in closest[:NODES_SHOWN])
    names += ", ..." if len(closest) > NODES_SHOWN else ""
    if best.passed:
        return f"{names} came closest, and failed {best.text}"
    return f"{none} passes {best.text} (tried {names})"


def _written(tags: frozenset[str]) -> str:
    """Tags as a rule file spells them."""
    values: dict[str, list[str]] = {}
    for tag in sorted(tags):
        key, _, value = tag.partition("=")
        values.setdefault(key, []).append(value)
    pairs = (f"{key}: {found[0] if len(found) == 1 else listed(found)}" for key, found in values.items())
    return f"`{', '.join(pairs)}`"
