"""Sum the learned weights for each opinion. They only propose: the `decision` sieves act on it."""

from collections.abc import Sequence
from math import exp

from itvenses.engine.drafts import Draft
from itvenses.engine.hops import Scene
from itvenses.parsing.readings import aspect_tags
from itvenses.rules import Rulebook
from itvenses.rules.learned import OUTCOMES

NONE, POSITIVE = OUTCOMES.index("none"), OUTCOMES.index("positive")
# The head start of the aspect that the written lexicons and the sieves gave.
WRITTEN_WEIGHT = 2.0
# The leaning is `clear` if the other words of the clause add this much to it.
CLEAR_LEANING = 0.3
# The proposed aspect's share of the softmax over its rivals and `none`.
FAINT, STRONG = 0.35, 0.4
_SIGN_NAMES = {1: "praise", -1: "complaint", 0: "mention"}
_CONTENT = frozenset({"noun", "verb", "adjective", "phrase"})


def cues_of(draft: Draft, scene: Scene) -> list[str]:
    """What the weights are looked up by: words of the text after "=", what the sieves made of them after ":"."""
    target, cue, aspect = draft.target, draft.cue, draft.slot_aspect
    kind = "pair" if target and cue else "cue" if cue else "mention"
    others = [other for other in scene.drafts if other is not draft and not other.dropped]
    cues = [f"{kind}:{aspect}", f"{kind}:{'among others' if others else 'alone'}"]
    if target:
        cues.append(f"target={target.reading.topic}")
        cues += [f"target:{name}" for name in target.reading.classes]
    if cue:
        cues += (f"cue={cue.reading.topic}", f"cue:{_SIGN_NAMES[draft.sign]} {aspect}")
        if target:
            cues += (
                f"pair={target.reading.topic}+{cue.reading.topic}",
                f"pair:{target.aspect} {cue.implies}",
            )
    else:
        cues += (
            f"mention={draft.word.reading.topic}",
            f"mention:{draft.word.function} {'verb' if draft.clause.verb else 'verbless'}",
        )
    for word in draft.clause.words:
        if word is not target and word is not cue and word.pos in _CONTENT:
            cues.append(f"near={word.reading.topic}")
            if word.aspect or word.implies:
                cues.append(f"near:{word.aspect or word.implies}")
    for other in others:
        cues.append(f"beside:{other.slot_aspect} {aspect}")
        if other.sign:
            which = "same" if other.slot_aspect == aspect else "another"
            cues.append(
                f"beside:{_SIGN_NAMES[other.sign]} on {which} aspect, being {_SIGN_NAMES[draft.sign]}"
            )
    return list(dict.fromkeys(cues))


def is_optional(draft: Draft) -> bool:
    """Whether "no opinion" is among its outcomes. An opinion word on a named aspect always counts."""
    return draft.cue is None or draft.slot_aspect == "other"


def weigh(scene: Scene, rulebook: Rulebook) -> None:
    weights = rulebook.weights
    for draft in scene.drafts:
        if draft.dropped:
            continue
        draft.evidence = cues_of(draft, scene)
        sums = [0.0] * len(OUTCOMES)
        rivals: Sequence[int] = range(NONE)
        if draft.slot_aspect:
            written = OUTCOMES.index(draft.slot_aspect)
            sums[written] = WRITTEN_WEIGHT
            rivals = rivals if draft.open else (written,)
        for cue in draft.evidence:
            if found := weights.get(cue):
                for outcome, weight in found.items():
                    sums[outcome] += weight
        best = max(rivals, key=sums.__getitem__)
        share = 1 / sum(
            [
                exp(min(sums[other] - sums[best], 50))
                for other in ((*rivals, NONE) if is_optional(draft) else rivals)
            ]
        )
        draft.proposed = OUTCOMES[best]
        draft.tags.update(aspect_tags(rulebook, "proposed", draft.proposed))
        draft.tags.add(
            "support=faint" if share < FAINT else "support=weak" if share < STRONG else "support=strong"
        )
        if leaning := sums[POSITIVE]:
            draft.leaning = 1 if leaning > 0 else -1
            draft.tags.add("leaning=positive" if leaning > 0 else "leaning=negative")
            by_words = sum(
                [
                    weights[cue].get(POSITIVE, 0)
                    for cue in draft.evidence
                    if cue.startswith("near=") and cue in weights
                ]
            )
            if by_words * draft.leaning >= CLEAR_LEANING:
                draft.tags.add("leaning=clear")
            if draft.leaning == -draft.sign:
                draft.tags.add("leaning=contrary")
