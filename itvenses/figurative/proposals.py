"""Figurative expressions in reviews that the lexicons lack, as draft overlay entries."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

import yaml

from itvenses.engine.pipeline import Parsed, Pipeline, Sieved
from itvenses.figurative.tagger import Tagger
from itvenses.records.opinions import Status
from itvenses.records.syntax import CAPITAL, Token, Word
from itvenses.tables.reading import Row

ROWS_PER_BATCH = 100
QUOTES = 3
QUOTE_WIDTH = 200
CONTENT = ("noun", "verb", "adjective")
NEVER_INSIDE = ("punctuation", "number", "name")
# A neighbour belongs to the expression if it has this share of the strongest word's margin.
NEIGHBOUR_SHARE = 0.3
# The tagger learns from whole sentences, and takes any word that stands almost alone for figurative.
SHORTEST_SENTENCE = 5
LONGEST_EXPRESSION = 5

PREAMBLE = """\
# Figurative expressions that the lexicons lack, the likeliest first. A model found them, and many are wrong.
# To accept one, remove the # before its {, correct it, and put this file in your overlay's lexicons folder.
# The polarity is a guess from the other opinions in the same sentences or reviews.
"""


class Quote(NamedTuple):
    margin: float
    row: int
    text: str


@dataclass
class Proposal:
    expression: str
    pos: str
    uses: int = 0
    tone: float = 0
    quotes: list[Quote] = field(default_factory=list)  # the strongest first


class _Read(NamedTuple):
    row: Row
    passage: int
    tokens: list[Token]
    sieved: Sieved
    review_tone: float


def propose(
    rows: Iterable[Row], tagger: Tagger, pipeline: Pipeline
) -> tuple[list[Proposal], Counter[Status]]:
    """The likeliest first, and how many rows could be read."""
    statuses: Counter[Status] = Counter()
    proposals: dict[str, Proposal] = {}
    capitals: Counter[str] = Counter()  # how much oftener a word has a capital inside a sentence than not
    remaining = iter(rows)
    while batch := list(islice(remaining, ROWS_PER_BATCH)):
        parsed = pipeline.parse([row.review for row in batch])
        statuses.update(review.status for review in parsed)
        sentences = list(_sentences(batch, parsed, pipeline))
        forms = [[token[0] for token in sentence.tokens] for sentence in sentences]
        for sentence, margins in zip(sentences, tagger.margins(forms), strict=True):
            for form, _, _, hint in sentence.tokens[1:]:
                capitals[form] += 1 if hint == CAPITAL else -1
            for margin, words in _expressions(sentence, margins):
                expression = _dictionary_form(words)
                if any(word.reading.cue for word in words) or pipeline.rulebook.knows(expression):
                    continue
                pos = words[0].pos if len(words) == 1 else "phrase"
                proposal = proposals.setdefault(expression, Proposal(expression, pos))
                proposal.uses += 1
                proposal.tone += _tone([sentence.sieved]) or sentence.review_tone
                quote = Quote(margin, sentence.row.number, _quoted(sentence, words))
                proposal.quotes = sorted([*proposal.quotes, quote], reverse=True)[:QUOTES]
    # A campsite called "La Risacca" is no metaphor of the guest's, however it is typed.
    unnamed = (each for each in proposals.values() if all(capitals[w] <= 0 for w in each.expression.split()))
    return sorted(unnamed, key=lambda proposal: -proposal.quotes[0].margin), statuses


def _sentences(rows: Sequence[Row], reviews: Sequence[Parsed], pipeline: Pipeline) -> Iterator[_Read]:
    for row, parsed in zip(rows, reviews, strict=True):
        sieved = list(pipeline.sieve(parsed))
        placed = ((at, tokens) for at, passage in enumerate(parsed.tokens) for tokens in passage)
        tone = _tone(sieved)
        for (passage, tokens), sentence in zip(placed, sieved, strict=True):
            if len(tokens) >= SHORTEST_SENTENCE:
                yield _Read(row, passage, tokens, sentence, tone)


def _tone(sentences: Iterable[Sieved]) -> float:
    signs = [1 if each.polarity == "positive" else -1 for sentence in sentences for each in sentence.opinions]
    return sum(signs) / max(len(signs), 1)


def _expressions(sentence: _Read, token_margins: Sequence[float]) -> Iterator[tuple[float, list[Word]]]:
    """Each grows from a content word above the threshold, the strongest first."""
    words = sentence.sieved.sentence.words
    scored = list(zip(sentence.tokens, token_margins, strict=True))
    margins = [
        max((margin for token, margin in scored if word.start <= token[1] < word.end), default=0)
        for word in words
    ]
    free = {at for at, word in enumerate(words) if word.pos not in NEVER_INSIDE}
    for peak in sorted(free, key=lambda at: -margins[at]):
        if peak not in free or margins[peak] <= 0 or words[peak].pos not in CONTENT:
            continue
        span = [peak]
        while len(span) < LONGEST_EXPRESSION:
            near = [at for at in (min(span) - 1, max(span) + 1) if at in free]
            best = max(near, key=margins.__getitem__, default=None)
            if best is None or margins[best] < NEIGHBOUR_SHARE * margins[peak]:
                break
            span.append(best)
        free.difference_update(span)
        content = [at for at in span if words[at].pos in CONTENT]
        yield margins[peak], words[min(content) : max(content) + 1]


def _dictionary_form(words: Sequence[Word]) -> str:
    """In a phrase only an opening verb inflects freely: "gettare la spugna", but "prime armi"."""
    forms = [word.reading.form for word in words]
    if len(words) == 1 or words[0].pos == "verb":
        # The parser's lemma may end in a clitic, which the lexicons leave out.
        forms[0] = " ".join(words[0].reading.lemma.split()[: len(forms[0].split())])
    return " ".join(forms).replace("' ", "'")


def _quoted(sentence: _Read, words: Sequence[Word]) -> str:
    """On one line and printable, so that nothing a guest wrote can end the comment it stands in."""
    text, whole = sentence.row.review[sentence.passage].text, sentence.sieved.sentence
    start, end = words[0].start, words[-1].end
    before = text[max(whole.start, start - QUOTE_WIDTH // 2) : start]
    marked = f"{before}[{text[start:end]}]{text[end : whole.end]}"
    return textwrap.shorten("".join(c if c.isprintable() else " " for c in marked), 2 * QUOTE_WIDTH)


def draft_lexicon(proposals: Sequence[Proposal]) -> str:
    """A lexicon file that loads as it is and changes nothing, because every entry is a comment."""
    lines = ["opinions: ["]
    for rank, proposal in enumerate(proposals, 1):
        polarity = "positive" if proposal.tone > 0 else "negative"
        entry = {"polarity": polarity, "pos": proposal.pos, "words": [proposal.expression]}
        flow = yaml.safe_dump(entry, default_flow_style=True, allow_unicode=True, width=float("inf"))
        lines.append(f"\n  # {rank}. margin {proposal.quotes[0].margin:.1f}, uses {proposal.uses}")
        lines += [f"  #   row {quote.row}: {quote.text}" for quote in proposal.quotes]
        lines.append(f"  # {' '.join(flow.split())},")
    return PREAMBLE + "\n".join([*lines, "]", ""])
