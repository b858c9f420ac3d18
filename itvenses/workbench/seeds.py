"""Learn seeds from frequency lists, as the paper does: nouns that keep to one aspect."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Set

from itvenses.records.slots import ABSITA_ASPECTS
from itvenses.records.syntax import Word

MIN_SENTENCES = 3
MIN_PERSISTENCE = 0.6


def seed_rows(sentences: Iterable[tuple[list[Word], Set[str]]]) -> Iterator[tuple[str, ...]]:
    """Rows for seeds.tsv, commonest first, from each sentence's words and gold aspects.

    A sentence with several aspects does not say which is the noun's. So persistence, the paper's index, is
    taken where there is just one: the share of those sentences that have the noun's majority aspect.
    """
    totals: Counter[str] = Counter()
    together: defaultdict[str, Counter[str]] = defaultdict(Counter)
    alone: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for words, aspects in sentences:
        for lemma in {
            word.reading.lemma for word in words if word.pos == "noun" and word.reading.lemma.isalpha()
        }:
            totals[lemma] += 1
            together[lemma].update(aspects)
            if len(aspects) == 1:
                alone[lemma].update(aspects)
    for lemma in sorted(alone, key=lambda lemma: (-totals[lemma], lemma)):
        aspect = max(ABSITA_ASPECTS, key=alone[lemma].__getitem__)
        persistence = alone[lemma][aspect] / alone[lemma].total()
        if alone[lemma][aspect] >= MIN_SENTENCES and persistence >= MIN_PERSISTENCE:
            counts = (str(together[lemma][each]) for each in ABSITA_ASPECTS)
            yield lemma, aspect, f"{persistence:.2f}", str(totals[lemma]), *counts
