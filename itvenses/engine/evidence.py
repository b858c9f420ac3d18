"""Sum the learned weights over a sentence. They only propose: the `decision` sieves act on it."""

from itvenses.engine.drafts import Draft
from itvenses.engine.hops import Scene
from itvenses.parsing.readings import aspect_tags
from itvenses.records.slots import ABSITA_ASPECTS
from itvenses.records.syntax import Word
from itvenses.rules import Rulebook
from itvenses.rules.learned import OUTCOMES

POSITIVE = OUTCOMES.index("positive")
# Where an aspect's sum starts, by whether the sieves found it. With no weights, their word stands.
FOUND, NOT_FOUND = 1.0, -2.0
STRONG, WEAK = -0.2, -1.2
# The leaning is `clear` if the words alone lean this far.
CLEAR_LEANING = 1.5
_SIGN_NAMES = {1: "praise", -1: "complaint", 0: "mention"}


def cues_of(scene: Scene, rulebook: Rulebook) -> list[str]:
    """What weights are looked up by: a word of the text after "=", or what rules made of it after ":"."""
    slot = rulebook.slot_aspects.get
    cues = [cue for word in scene.words for cue in word.reading.weight_cues]
    aspects = set()
    for draft in scene.drafts:
        if draft.dropped:
            continue
        target, cue, aspect = draft.target, draft.cue, draft.slot_aspect
        aspects.add(aspect)
        kind = "pair" if target and cue else "cue" if cue else "mention"
        sign = _SIGN_NAMES[draft.sign]
        cues += (
            f"{kind}:{aspect}",
            f"{sign}:{aspect}",
            f"{'open' if draft.open else 'fixed'}:{aspect}",
            f"sentence:{sign}",
        )
        if target:
            cues.append(f"target={target.reading.topic}")
            cues += [f"target:{name}" for name in target.reading.classes]
        if cue:
            cues.append(f"cue={cue.reading.topic}")
            if target:
                cues += (
                    f"pair={target.reading.topic}+{cue.reading.topic}",
                    f"pair:{slot(target.aspect)}+{slot(cue.implies)}",
                )
    if live := [draft for draft in scene.drafts if not draft.dropped]:
        cues += (f"first:{live[0].slot_aspect}", f"last:{live[-1].slot_aspect}")
    has_verb = any(draft.clause.verb for draft in scene.drafts)
    cues += (
        "sentence:any",
        f"sentence:{min(len(aspects), 3)} aspects",
        f"sentence:{'verb' if has_verb else 'verbless'}",
    )
    return list(dict.fromkeys(cues))


def starting_sums(scene: Scene) -> list[float]:
    found = {draft.slot_aspect for draft in scene.drafts if not draft.dropped}
    return [FOUND if aspect in found else NOT_FOUND for aspect in ABSITA_ASPECTS] + [0.0]


def weigh(scene: Scene, rulebook: Rulebook) -> None:
    """Tag each opinion with its support and the sentence's leaning, and propose the aspects that none has."""
    cues, sums, weights = cues_of(scene, rulebook), starting_sums(scene), rulebook.weights
    missing = [outcome for outcome in range(POSITIVE) if sums[outcome] == NOT_FOUND]
    by_words = 0.0
    for cue in cues:
        if found := weights.get(cue):
            for outcome, weight in found.items():
                sums[outcome] += weight
            if POSITIVE in found and cue.startswith("word="):
                by_words += found[POSITIVE]
    # The best aspect of a sentence needs less than the others.
    needed = min(STRONG, max(WEAK, *sums[:POSITIVE]))

    drafts = [draft for draft in scene.drafts if not draft.dropped]
    unsupported = []
    for draft in drafts:
        total = sums[OUTCOMES.index(draft.slot_aspect)] if draft.slot_aspect else NOT_FOUND
        draft.tags.add(
            "support=strong" if total >= needed else "support=weak" if total >= WEAK else "support=faint"
        )
        if total < needed and draft.open:
            unsupported.append(draft)
    for outcome in missing:
        if sums[outcome] >= needed and (word := _spokesman(scene, outcome, rulebook)):
            _propose(OUTCOMES[outcome], word, unsupported, drafts, scene, rulebook)

    leaning = (sums[POSITIVE] > 0) - (sums[POSITIVE] < 0)
    for draft in drafts:
        draft.evidence, draft.leaning = cues, leaning
        if leaning:
            draft.tags.add("leaning=positive" if leaning > 0 else "leaning=negative")
            if by_words * leaning >= CLEAR_LEANING:
                draft.tags.add("leaning=clear")
            if leaning == -draft.sign:
                draft.tags.add("leaning=contrary")


def _spokesman(scene: Scene, outcome: int, rulebook: Rulebook) -> Word | None:
    """The word whose weights say most for an aspect."""
    weights = rulebook.weights

    def say(word: Word) -> float:
        return sum(weights[cue].get(outcome, 0.0) for cue in word.reading.weight_cues if cue in weights)

    # A written entry that is not open has the last word on its aspect.
    aspect = f"aspect={OUTCOMES[outcome]}"
    free = (
        word
        for word in scene.words
        if word.pos != "adverb" and (word.open or not word.aspect or aspect in word.tags)
    )
    word = max(free, key=say, default=None)
    return word if word and say(word) > 0 else None


def _propose(
    aspect: str, word: Word, unsupported: list[Draft], drafts: list[Draft], scene: Scene, rulebook: Rulebook
) -> None:
    """Offer the aspect to an opinion that the weights doubt, or else as a new mention of the word."""
    doubted = (draft for draft in unsupported if draft.clause is word.clause or word is draft.target)
    draft = min(doubted, key=lambda draft: (draft.cue is None, abs(draft.index - word.index)), default=None)
    if draft:
        unsupported.remove(draft)
        draft.tags -= {"support=weak", "support=faint"}
    else:
        draft = Draft(word, None, word, rulebook)
        draft.tags.update(("class=proposal", "aspect=open"))
        draft.trail = ()
        drafts.append(draft)
        scene.drafts.append(draft)
    draft.proposed = aspect
    draft.proposed_by = tuple(
        f"weight:{cue}"
        for cue in word.reading.weight_cues
        if OUTCOMES.index(aspect) in rulebook.weights.get(cue, ())
    )
    draft.tags.update(("support=strong", *aspect_tags(rulebook, "proposed", aspect)))
