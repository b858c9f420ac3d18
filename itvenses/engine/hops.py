"""The hops of the rule language. Each lists what it reaches, nearest first."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from itvenses.engine.drafts import Draft
from itvenses.records.syntax import Word

Node = Word | Draft


class Scene(NamedTuple):
    """One sentence, as the rules see it."""

    words: list[Word]
    drafts: list[Draft]


def word_of(node: Node) -> Word:
    return node if isinstance(node, Word) else node.word


def _one(word: Word | None) -> tuple[Word, ...]:
    return (word,) if word else ()


def _nearest(origin: Node, nodes: Iterable[Node]) -> list[Node]:
    index = origin.index
    others = [node for node in nodes if node is not origin]
    if len(others) > 1:
        others.sort(key=lambda node: abs(node.index - index))
    return others


def _before(node: Node, _: Scene) -> list[Word]:
    words = node.clause.words
    return words[: node.index - words[0].index][::-1]


def _after(node: Node, _: Scene) -> list[Word]:
    words = node.clause.words
    return words[node.index - words[0].index + 1 :]


def _governed(node: Node, scene: Scene) -> list[Word]:
    """The head of the next noun chunk, or the next infinitive."""
    for word in _after(node, scene):
        if "class=speck" in word.tags:
            continue  # "senza un granello di polvere"
        if word.pos == "adjective" and word.preposition and word.sign:
            return [word]
        if (
            word.pos in ("noun", "name")
            or (word.pos == "phrase" and word.sign)
            or "form=infinitive" in word.tags
            or (
                word.pos == "pronoun"
                and "class=clitic" not in word.tags
                and "class=relative" not in word.tags
            )
        ):
            return [word]
        if word.pos == "punctuation" or "form=finite" in word.tags:
            break
    return []


def _target(node: Node, _: Scene) -> tuple[Word, ...]:
    return node.targets if isinstance(node, Word) else _one(node.target)


def _cue(node: Node, scene: Scene) -> Iterable[Node]:
    if isinstance(node, Draft):
        return _one(node.cue)
    return _nearest(node, (word for word in scene.words if node in word.targets))


def _same_target(node: Node, scene: Scene) -> list[Node]:
    target = _target(node, scene)
    return _nearest(node, (draft for draft in scene.drafts if draft.target in target))


HOPS: dict[str, Callable[[Node, Scene], Iterable[Node]]] = {
    "self": lambda node, _: (node,),
    "head": lambda node, _: _one(word_of(node).head),
    "child": lambda node, _: _nearest(node, (w for w in node.clause.words if w.head is word_of(node))),
    "modified": lambda node, _: _one(word_of(node).modified),
    "subject": lambda node, _: _one(node.clause.subject),
    "argument": lambda node, _: [word for word in node.clause.arguments if word is not node],
    "governed": _governed,
    "conjunct": lambda node, _: _nearest(node, word_of(node).conjuncts),
    "before": _before,
    "after": _after,
    "left": lambda node, scene: scene.words[: node.index][::-1],
    "right": lambda node, scene: scene.words[node.index + 1 :],
    "clause": lambda node, _: _nearest(node, node.clause.words),
    "previous clause": lambda node, _: node.clause.previous.words[::-1] if node.clause.previous else (),
    "next clause": lambda node, _: node.clause.next.words if node.clause.next else (),
    "sentence": lambda node, scene: _nearest(node, scene.words),
    "target": _target,
    "cue": _cue,
    "opinion": lambda node, scene: _nearest(node, scene.drafts),
    "opinion in clause": lambda node, scene: _nearest(
        node, (d for d in scene.drafts if d.clause is node.clause)
    ),
    "opinion on target": _same_target,
    "opinion on aspect": lambda node, scene: _nearest(
        node, (d for d in scene.drafts if d.aspect == node.aspect)
    ),
    "opinion with label": lambda node, scene: _nearest(
        node, (d for d in scene.drafts if (d.aspect, d.sign) == (node.aspect, node.sign))
    ),
}
