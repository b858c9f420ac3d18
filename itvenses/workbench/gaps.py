"""List the frequent targets and opinion words of unlabelled reviews that the lexicons lack."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from itvenses.engine.drafts import Draft
from itvenses.engine.pipeline import Pipeline, Sieved
from itvenses.records.opinions import Review
from itvenses.records.syntax import Word
from itvenses.workbench.display import aligned, one_line
from itvenses.workbench.forking import in_batches
from itvenses.workbench.tracing import POLARITIES

MIN_SIGHTINGS = 2
EXAMPLES = 2
CONTEXT_WORDS = 4
_HEADINGS = {
    "noun": "Targets that the lexicons lack: nouns that are judged, or listed with a known target",
    "adjective": "Opinion words that the lexicons lack: adjectives that seem to judge a known target",
}


class Sighting(NamedTuple):
    pos: str
    lemma: str
    aspect: str | None  # as its company suggests
    polarity: str | None
    context: str


def gaps_as_text(pipeline: Pipeline, reviews: Sequence[Review], top: int, jobs: int | None) -> Iterator[str]:
    def work(batch: Sequence[Review]) -> list[Sighting]:
        return [
            sighting
            for parsed in pipeline.parse(batch)
            for passage, tokens, parses in zip(parsed.review, parsed.tokens, parsed.parses, strict=False)
            for sieved in pipeline.sieve(parsed._replace(review=(passage,), tokens=[tokens], parses=[parses]))
            for sighting in _sightings(sieved, passage.text)
        ]

    words = defaultdict(list)
    for sighting in in_batches(work, reviews, jobs):
        words[sighting.pos, sighting.lemma].append(sighting)
    ranked = sorted(words.values(), key=lambda seen: (-len(seen), seen[0].lemma))
    for pos, heading in _HEADINGS.items():
        rows = [_row(seen) for seen in ranked if seen[0].pos == pos and len(seen) >= MIN_SIGHTINGS][:top]
        table = aligned([["word", "count", "aspect", "polarity", "examples"], *rows]) if rows else ["(none)"]
        yield from (heading, *(f"  {line}" for line in table), "")
    yield "A suggestion is the commonest aspect or polarity around the word, with its share."


def _sightings(sieved: Sieved, text: str) -> Iterator[Sighting]:
    words = sieved.sentence.words
    opinions = [draft for draft in sieved.drafts if draft.sign and not draft.dropped]
    for word in words:
        if "class=unknown" not in word.reading.tags or not word.reading.lemma.isalpha():
            continue
        nearest = sorted(opinions, key=lambda draft: abs(draft.index - word.index))
        around = words[max(0, word.index - CONTEXT_WORDS) : word.index + CONTEXT_WORDS + 1]
        context = one_line(text[around[0].start : around[-1].end])
        if word.pos == "noun" and _is_talked_about(word):
            yield Sighting(word.pos, word.reading.lemma, _aspect_near(word, nearest), None, context)
        elif word.pos == "adjective" and word.modified and word.modified.aspect and _may_judge(word, words):
            sign = next((draft.sign for draft in nearest if draft.cue), 0)
            yield Sighting(
                word.pos,
                word.reading.lemma,
                word.modified.aspect,
                POLARITIES[sign] if sign else None,
                context,
            )


def _is_talked_about(noun: Word) -> bool:
    is_topic = noun.function == "subject" and "clause=verbal" not in noun.tags
    return is_topic or "has=cue" in noun.tags or any(word.aspect for word in noun.conjuncts)


def _may_judge(adjective: Word, words: list[Word]) -> bool:
    """Adjectives that only classify, as in "ristorante interno", are seldom graded, or listed with praise."""
    before = words[max(0, adjective.index - 2) : adjective.index]
    is_graded = "form=superlative" in adjective.tags or any(
        "class=intensifier" in w.tags for w in before[-1:]
    )
    is_listed = any(word.sign and word.modified is adjective.modified for word in before[:-1])
    return (
        is_graded or is_listed or ("clause=copular" in adjective.tags and adjective.function == "predicate")
    )


def _aspect_near(noun: Word, nearest: list[Draft]) -> str | None:
    """What is listed with it says most, then what is judged beside it."""
    aspects = [*(word.aspect for word in noun.conjuncts), *(draft.aspect for draft in nearest)]
    return next((aspect for aspect in aspects if aspect not in (None, "other")), None)


def _row(seen: list[Sighting]) -> list[str]:
    examples = list(dict.fromkeys(f'"{sighting.context}"' for sighting in seen))[:EXAMPLES]
    aspect, polarity = _commonest([s.aspect for s in seen]), _commonest([s.polarity for s in seen])
    return [seen[0].lemma, str(len(seen)), aspect, polarity, "  ".join(examples)]


def _commonest(votes: list[str | None]) -> str:
    counts = Counter(vote for vote in votes if vote)
    return next((f"{vote} {count / counts.total():.0%}" for vote, count in counts.most_common(1)), "-")
