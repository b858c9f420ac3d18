"""Whether a rule's searches succeed from one word or opinion."""

from itvenses.engine.hops import HOPS, Node, Scene
from itvenses.rules.compiling import ANCHOR, Rule, Search

Bound = dict[str, Node]


def passes(node: Node, search: Search) -> bool:
    tags = node.tags
    for need in search.needs:
        if need.isdisjoint(tags):
            return False
    return search.bans.isdisjoint(tags)


def follow(search: Search, bound: Bound, scene: Scene) -> Node | None:
    """The first node along the search's hops that passes its tests."""
    origin, within = bound[search.origin], search.within
    lacks = search.needs[0].isdisjoint if search.needs else None  # turns most nodes away without a call
    for hop in search.via:
        for node in HOPS[hop](origin, scene):
            if lacks and lacks(node.tags):
                continue
            if passes(node, search) and (within is None or abs(node.index - origin.index) <= within):
                return node
    return None


def bind(rule: Rule, anchor: Node, scene: Scene) -> Bound | None:
    """The rule's names, if every `find` succeeds and no `unless` does. There is no backtracking."""
    bound = {ANCHOR: anchor}
    for name, search in rule.find:
        found = follow(search, bound, scene)
        if found is None:
            return None
        bound[name] = found
    for search in rule.unless:
        if follow(search, bound, scene) is not None:
            return None
    return bound
