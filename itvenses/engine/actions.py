"""The closed set of things that a rule can do. Each keeps a node's tags in step with its state."""

from typing import Any

from itvenses.engine.drafts import MENTION, Draft
from itvenses.engine.hops import Node, word_of
from itvenses.engine.matching import Bound
from itvenses.parsing.readings import POLARITY_TAGS, aspect_tags
from itvenses.records.syntax import Word
from itvenses.rules import Rulebook
from itvenses.rules.compiling import Rule

_ALL_POLARITY_TAGS = ("polarity=positive", "polarity=negative", "polarity=dependent", "polarity=any")


def apply(rule: Rule, bound: Bound, rulebook: Rulebook) -> None:
    for name, action, value in rule.do:
        node = bound[name]
        if action == "polarity":
            _set_sign(node, _sign(node, value))
        elif action == "like":
            _set_sign(node, bound[value].sign)
        elif action == "aspect":
            _set_aspect(node, value, rulebook)
        elif action == "mark":
            node.tags.add(f"class={value}")
        elif action == "strength":
            step = {"up": 1, "down": -1}.get(value)
            node.strength = min(3, max(1, node.strength + step)) if step else int(value)
        elif action == "factuality":
            node.factuality = value
        elif action == "open":
            _set_open(node, value)
        elif isinstance(node, Word) and action == "attach":
            origin = next((search.origin for found, search in rule.find if found == value), value)
            _attach(node, word_of(bound[value]), bound[origin])
        elif isinstance(node, Word):
            _change_word(node, action, value, bound, rulebook)
        elif value:
            node.dropped = True
            node.tags.clear()  # no later rule can match or find it
        if rule.id not in node.trail:
            node.trail += (rule.id,)


def _attach(word: Word, target: Word, origin: Node) -> None:
    """`origin` is where the search for the target began."""
    # An opinion noun in the list speaks for itself.
    others = [noun for noun in target.conjuncts if noun.aspect or not noun.sign]
    # From "la qualità del cibo e la vista" to the food: the view stays.
    kept = [old for old in word.targets if old is not origin] if origin in word.targets else []
    word.targets = (target,) if word in target.conjuncts else tuple(dict.fromkeys((target, *others, *kept)))
    word.tags.add("has=target")
    for each in word.targets:
        each.tags.add("has=cue")


def _change_word(word: Word, action: str, value: Any, bound: Bound, rulebook: Rulebook) -> None:
    if action == "implies":
        word.tags.difference_update(aspect_tags(rulebook, "implies", word.implies))
        word.implies = None if value == "none" else value
        word.tags.update(aspect_tags(rulebook, "implies", word.implies))
    elif action == "span":
        start, end = word_of(bound[value]).quote
        word.quote = (min(start, word.quote[0]), max(end, word.quote[1]))
    else:
        (word.tags.add if value else word.tags.discard)(MENTION)


def _sign(node: Node, polarity: str) -> int:
    if polarity == "opposite":
        return -node.sign
    if isinstance(node, Draft) and polarity == "leaning":
        return node.leaning
    if isinstance(node, Word) and polarity == "by target":
        choices = node.reading.cue.by_target if node.reading.cue else ()
        return next(
            (sign for tag, sign in choices for target in node.targets if tag in target.tags), node.sign
        )
    return {"positive": 1, "negative": -1}.get(polarity, 0)


def _set_sign(node: Node, sign: int) -> None:
    node.sign = sign
    node.tags.difference_update(_ALL_POLARITY_TAGS)
    node.tags.update(POLARITY_TAGS[sign])


def _set_open(node: Node, is_open: bool) -> None:
    node.open = is_open
    (node.tags.add if is_open else node.tags.discard)("aspect=open")


def _set_aspect(node: Node, value: str, rulebook: Rulebook) -> None:
    aspect, is_open = None if value == "none" else value, False
    if isinstance(node, Draft) and value == "proposed":
        aspect, is_open = node.proposed or node.aspect, node.open
    elif isinstance(node, Draft) and value == "implied":
        cue = node.cue
        aspect, is_open = (cue.implies, cue.open) if cue and cue.implies else (node.aspect, node.open)
    if node.aspect and rulebook.slot_aspects[node.aspect] == aspect and value in ("proposed", "implied"):
        return  # the user's added aspect is the more exact name for the same thing
    node.tags.difference_update(aspect_tags(rulebook, "aspect", node.aspect))
    node.aspect = aspect
    if isinstance(node, Draft):
        node.slot_aspect = rulebook.slot_aspects.get(aspect)
    node.tags.update(aspect_tags(rulebook, "aspect", aspect))
    _set_open(node, is_open)
