"""Turn what the sieves left into opinions, with spans of the guest's own text."""

from typing import cast

from itvenses.engine.drafts import Draft
from itvenses.records.opinions import Factuality, Opinion, Span
from itvenses.records.syntax import Sentence
from itvenses.rules import Rulebook


def finish(
    drafts: list[Draft], sentence: Sentence, text: str, passage: int, rulebook: Rulebook
) -> list[Opinion]:
    def span(start: int, end: int) -> Span:
        return Span(start, end, text[start:end])

    whole = span(sentence.start, sentence.end)
    opinions = []
    for draft in drafts:
        if draft.dropped or not draft.sign or not draft.aspect:
            continue
        target, cue = draft.target, draft.cue
        opinions.append(
            Opinion(
                draft.aspect,
                "positive" if draft.sign > 0 else "negative",
                draft.strength,
                span(target.start, target.end) if target else None,
                span(*cue.quote) if cue else None,
                whole,
                cast(Factuality, draft.factuality),
                _provenance(draft),
                target.reading.topic if target else "",
                rulebook.slot_aspects[draft.aspect],
                passage,
            )
        )
    return opinions


def _provenance(draft: Draft) -> tuple[str, ...]:
    ids: list[str] = []
    if target := draft.target:
        if meaning := target.reading.target:
            ids.append(meaning.id)
        ids += target.trail
    if cue := draft.cue:
        ids += (cue.reading.cue.id,) if cue.reading.cue else cue.reading.class_ids[:1]
    if draft.proposed == draft.slot_aspect:
        ids += draft.proposed_by
    return tuple(dict.fromkeys((*ids, *draft.trail)))
