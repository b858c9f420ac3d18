"""What goes into the analysis and what comes out. All of it is plain data that pickles."""

from typing import Literal, NamedTuple

from itvenses.records.highlight import highlighted
from itvenses.records.slots import ABSITA_ASPECTS, SLOT_KINDS

Role = Literal["text", "title", "liked", "disliked"]
Polarity = Literal["positive", "negative"]
Factuality = Literal["factual", "subjective", "unreal"]
Status = Literal["ok", "empty", "other_language", "too_long", "error"]

MAX_REVIEW_CHARACTERS = 100_000


class Passage(NamedTuple):
    """One cell of a guest's text. A review is a tuple of passages."""

    text: str
    role: Role = "text"


Review = tuple[Passage, ...]


class Span(NamedTuple):
    """`text` is `passage.text[start:end]`, exactly as the guest wrote it."""

    start: int
    end: int
    text: str


class Opinion(NamedTuple):
    """One thing praised or criticised. At least one of `target` and `cue` is there."""

    aspect: str
    polarity: Polarity
    strength: int  # 1 mild, 2 plain, 3 strong
    target: Span | None
    cue: Span | None  # with its shifters: "non molto pulita"
    sentence: Span
    factuality: Factuality
    rules: tuple[str, ...]  # ids of the entries and rules that made it, in order
    topic: str  # the target's dictionary form, the same for its synonyms; "" with no target
    slot_aspect: str  # the ABSITA aspect that `aspect` is, or has as its parent
    passage: int  # which passage of the review the spans slice


class Analysis(NamedTuple):
    """The result for one review."""

    review: Review
    opinions: tuple[Opinion, ...] = ()
    status: Status = "ok"

    @property
    def labels(self) -> list[str]:
        """Such as `["comfort-", "staff+"]`, sorted."""
        return sorted({o.aspect + ("+" if o.polarity == "positive" else "-") for o in self.opinions})

    def slots(self, aspects: tuple[str, ...] = ABSITA_ASPECTS) -> tuple[int, ...]:
        """Three 0/1 slots an aspect. An added aspect fills its own slots and its parent's."""
        slots = [0] * (3 * len(aspects))
        for opinion in self.opinions:
            for aspect in (opinion.aspect, opinion.slot_aspect):
                if aspect in aspects:
                    first = 3 * aspects.index(aspect)
                    slots[first] = slots[first + SLOT_KINDS.index(opinion.polarity)] = 1
        return tuple(slots)

    def _repr_html_(self) -> str:
        return highlighted(self)
