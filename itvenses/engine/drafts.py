"""Opinions while the sieves still work on them."""

from itvenses.parsing.readings import POLARITY_TAGS, aspect_tags
from itvenses.records.syntax import Sentence, Word
from itvenses.rules import Rulebook

MENTION = "class=mention"


class Draft:
    """One opinion word with one of its targets, or either alone."""

    __slots__ = (
        "aspect", "clause", "cue", "dropped", "evidence", "factuality", "index", "leaning", "open",
        "proposed", "proposed_by", "sign", "slot_aspect", "strength", "tags", "target", "trail", "word",
    )  # fmt: skip

    def __init__(self, word: Word, cue: Word | None, target: Word | None, rulebook: Rulebook) -> None:
        self.word, self.cue, self.target = word, cue, target
        self.index, self.clause = word.index, word.clause
        self.sign = cue.sign if cue else 0
        self.strength, self.factuality = word.strength, word.factuality
        self.aspect: str | None = None
        self.open = True
        if target and target.aspect:
            self.aspect, self.open = target.aspect, target.open
        elif cue and cue.implies:
            self.aspect, self.open = cue.implies, cue.open
        self.slot_aspect = rulebook.slot_aspects.get(self.aspect)
        self.trail = word.trail
        self.dropped = False
        self.evidence: list[str] = []  # the cues that the weights were looked up by
        self.proposed: str | None = None
        self.proposed_by: tuple[str, ...] = ()  # the ids of the weights that proposed it
        self.leaning = 0
        self.tags = {
            *word.clause.tags,
            *POLARITY_TAGS[self.sign],
            *aspect_tags(rulebook, "aspect", self.aspect),
        }
        self.tags.add(f"strength={self.strength}")
        if self.open:
            self.tags.add("aspect=open")
        if cue:
            self.tags.add("has=cue")
        if target:
            self.tags.add("has=target")

    def __repr__(self) -> str:
        return " ".join(repr(word) for word in (self.target, self.cue) if word)


def make_drafts(sentence: Sentence, rulebook: Rulebook) -> list[Draft]:
    drafts = []
    for word in sentence.words:
        if word.sign:
            drafts += [Draft(word, word, target, rulebook) for target in word.targets or (None,)]
        elif MENTION in word.tags:
            drafts.append(Draft(word, None, word, rulebook))
    return drafts
