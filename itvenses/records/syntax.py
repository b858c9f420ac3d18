"""What parsing makes of a sentence, and what the sieves then write on it."""

from dataclasses import dataclass, field
from typing import NamedTuple

# A normalised token: form, start and end in the original text, and a hint that a phrase may start here.
Token = tuple[str, int, int, int]
NO_HINT, CAPITAL, GAP = 0, 1, 2
# spaCy's verdict on a token: "POS=NOUN|Number=Sing", lemma, head index, relation, whether it has a vector.
Tagged = tuple[str, str, int, str, bool]
Parse = tuple[Tagged, ...]

MAX_ARGUMENTS = 4


class Meaning(NamedTuple):
    """What the lexicons say of a word, as a target or as an opinion word."""

    id: str
    aspect: str | None
    open: bool
    sign: int = 0
    strength: int = 2
    by_target: tuple[tuple[str, int], ...] = ()  # (a tag of the target, sign)


class Reading(NamedTuple):
    """All that follows from a word's form and tag. Its occurrences share one."""

    form: str
    lemma: str
    pos: str
    tags: frozenset[str]  # what rules test: "class=negator", "form=plural"
    keys: tuple[str, ...]  # the parts of multiwords that it can be
    target: Meaning | None
    cue: Meaning | None
    class_ids: tuple[str, ...]
    topic: str  # the lemma, or for a synonym its target's
    classes: tuple[str, ...]  # of the target
    weight_cues: tuple[str, ...]  # what learned weights are looked up by


class Word:
    """A token or a multiword, with its place in the clause and its current sentiment."""

    __slots__ = (
        "aspect", "clause", "conjuncts", "end", "factuality", "function", "head", "hint", "implies", "index",
        "modified", "open", "pos", "preposition", "quote", "reading", "relation", "sign", "start", "strength",
        "tags", "targets", "trail",
    )  # fmt: skip
    clause: "Clause"

    def __init__(self, reading: Reading, start: int, end: int, hint: int, relation: str) -> None:
        self.reading = reading
        self.pos = reading.pos
        self.tags = set(reading.tags)
        self.start = start
        self.end = end
        self.hint = hint
        self.relation = relation  # the parser's dependency label
        self.index = 0
        self.head: Word | None = None
        self.function = ""
        self.preposition: Word | None = None
        self.modified: Word | None = None  # the noun that an adjective or a predicate speaks of
        self.conjuncts: tuple[Word, ...] = ()  # all the nouns coordinated with this one, itself included
        self.targets: tuple[Word, ...] = ()
        self.trail: tuple[str, ...] = ()  # the rules that changed it
        self.quote = (start, end)
        self.factuality = "factual"
        target, cue = reading.target, reading.cue
        self.aspect = target.aspect if target else None
        self.implies = cue.aspect if cue else None
        self.open = target.open if target else cue.open if cue else False
        self.sign = cue.sign if cue else 0
        self.strength = cue.strength if cue else 2

    def __repr__(self) -> str:
        return self.reading.form


@dataclass(slots=True, eq=False, repr=False)
class Clause:
    """A stretch of words with one predicate, and its predicate-argument structure (PAS)."""

    words: list[Word] = field(default_factory=list)
    opener: Word | None = None  # the conjunction or relative that starts it
    verb: Word | None = None  # the finite verb or auxiliary
    predicate: Word | None = None
    subject: Word | None = None  # may lie in an earlier clause, if it was dropped or is a pronoun
    arguments: list[Word] = field(default_factory=list)  # subject, object, then adjuncts
    labels: tuple[str, ...] = ()  # NEG, OPNSG, UNREAL
    speech_act: str = "STATEMENT"
    tags: list[str] = field(default_factory=list)  # what rules can test of it
    previous: "Clause | None" = None
    next: "Clause | None" = None


class Sentence(NamedTuple):
    start: int
    end: int
    words: list[Word]
    clauses: list[Clause]
