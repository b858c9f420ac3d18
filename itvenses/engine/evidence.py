"""Sum the learned weights for each opinion. They only propose: the `decision` sieves act on it."""

from itvenses.engine.drafts import Draft
from itvenses.engine.hops import Scene
from itvenses.parsing.readings import aspect_tags
from itvenses.records.syntax import Word
from itvenses.rules import Rulebook
from itvenses.rules.learned import OUTCOMES

NONE, POSITIVE = OUTCOMES.index("none"), OUTCOMES.index("positive")
# The head start of the aspect that the written lexicons and the sieves gave.
WRITTEN_WEIGHT = 2.0
# Beyond this sum, either way, the leaning is `clear`.
CLEAR_LEANING = 1.0
_CONTENT = frozenset({"noun", "verb", "adjective", "phrase"})


def _lemma(word: Word) -> str:
    meaning = word.reading.target or word.reading.cue
    return meaning.lemma if meaning else word.reading.lemma


def cues_of(draft: Draft, scene: Scene, rulebook: Rulebook) -> list[str]:
    """What the weights are looked up by. Each names words of the text, or what the sieves made of them."""
    target, cue = draft.target, draft.cue
    aspect = rulebook.slot_aspect(draft.aspect) if draft.aspect else "none"
    kind = "pair" if target and cue else "cue" if cue else "mention"
    cues = [f"sieves:{kind}:{aspect}", f"company:{kind}:{min(len(scene.drafts), 3)}"]
    if target:
        cues.append(f"{'target' if cue else 'mention'}={_lemma(target)}")
        cues.append(f"thing={_lemma(target)}")
        cues += sorted(tag.replace("=", ":") for tag in target.reading.tags if tag.startswith("class="))
    if cue:
        cues.append(f"cue={_lemma(cue)}")
        cues.append(f"sign:{aspect}:{draft.sign}")
    else:
        cues.append(f"function:{draft.word.function}:{'verb' if draft.clause.verb else 'verbless'}")
    if target and cue:
        cues.append(f"pair={_lemma(target)}+{_lemma(cue)}")
    cues += [f"rule:{rule}" for rule in draft.trail]
    cues += [
        f"near={_lemma(w)}"
        for w in draft.clause.words
        if w.pos in _CONTENT and w is not target and w is not cue
    ]
    cues += [
        f"with:{other.aspect}:{aspect}"
        for other in scene.drafts
        if other is not draft and other.aspect and not other.dropped
    ]
    return list(dict.fromkeys(cues))


def weigh(scene: Scene, rulebook: Rulebook) -> None:
    weights = rulebook.weights
    for draft in scene.drafts:
        if draft.dropped:
            continue
        draft.evidence = cues_of(draft, scene, rulebook)
        sums = [0.0] * len(OUTCOMES)
        if draft.aspect:
            sums[OUTCOMES.index(rulebook.slot_aspect(draft.aspect))] = WRITTEN_WEIGHT
        for cue in draft.evidence:
            if found := weights.get(cue):
                for outcome, weight in found.items():
                    sums[outcome] += weight
        best = max(range(NONE, -1, -1), key=sums.__getitem__)
        draft.proposed = None if best == NONE else OUTCOMES[best]
        draft.tags.update(aspect_tags(rulebook, "proposed", draft.proposed) or ("proposed=none",))
        if leaning := sums[POSITIVE]:
            draft.leaning = 1 if leaning > 0 else -1
            draft.tags.add("leaning=positive" if leaning > 0 else "leaning=negative")
            if abs(leaning) >= CLEAR_LEANING:
                draft.tags.add("leaning=clear")
