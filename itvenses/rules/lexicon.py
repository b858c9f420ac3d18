"""Lexicon entries, and finding them from a word in any inflection."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from itvenses.rules.schema import Endings
from itvenses.rules.source import Place

# Shorter words are too often one slip away from another real word (caro, carro).
MIN_REPAIRED_LENGTH = 6
MIN_UNKNOWN_LENGTH = 5  # for what the model has never seen as a word
MIN_STEM_LENGTH = 2
TRUSTED_LETTERS = 2
_PART = re.compile(r"[^\s']+'?")
_DOUBLED = re.compile(r"(.)(?=\1)")


class Entry(NamedTuple):
    id: str  # "target:letto", "opinion:caro", "negator:mai"
    kind: str  # target, opinion, class, spelling, tag, form or name
    word: str
    place: Place
    pos: str | None = None
    classes: tuple[str, ...] = ()
    aspect: str | None = None
    open: bool = False
    polarity: str = "none"
    strength: int = 2
    by_target: tuple[tuple[str, str], ...] = ()
    value: str = ""  # a target's topic, a spelling's standard, a form's lemma, a name's role
    details: tuple[str, ...] = ()  # a form's features, a tag's exceptions


class Match(NamedTuple):
    """One way to read a written word as an entry."""

    entry: Entry
    pos: str | None
    features: tuple[str, ...] = ()


class Base(NamedTuple):
    """A dictionary form that a written word could be an inflection of."""

    lemma: str
    lemma_pos: str | None
    pos: str | None
    features: tuple[str, ...] = ()


def skeleton(word: str) -> str:
    """The word without accents, doubled letters and the k of chat, which guests most often get wrong."""
    if not word.isascii():
        word = "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
    return _DOUBLED.sub("", word.replace("k", "c"))


class Lexicon:
    def __init__(
        self, entries: Iterable[Entry], endings: Iterable[Endings], prefixes: dict[str, str]
    ) -> None:
        self.entries = {entry.id: entry for entry in entries}
        self.ending_groups = tuple(endings)
        self.prefixes = prefixes
        by_kind: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries.values():
            by_kind[entry.kind].append(entry)
        self.spellings = {entry.word: tuple(_PART.findall(entry.value)) for entry in by_kind["spelling"]}
        # Two words that are respelled as two, by the second and then the first: "non e" is "non è".
        self.pair_spellings: dict[str, dict[str, tuple[str, ...]]] = {}
        for written, standard in self.spellings.items():
            if len(pair := _PART.findall(written)) == len(standard) == 2:
                self.pair_spellings.setdefault(pair[1], {})[pair[0]] = standard
        self.tags = {entry.word: entry for entry in by_kind["tag"]}
        self.forms = {entry.word: entry for entry in by_kind["form"]}
        self.words: dict[str, list[Entry]] = {}
        self.phrases: dict[tuple[str, ...], list[Entry]] = {}
        for entry in (*by_kind["target"], *by_kind["opinion"], *by_kind["class"]):
            parts = self.parts(entry.word)
            if len(parts) == 1:
                self.words.setdefault(parts[0], []).append(entry)
            else:
                self.phrases.setdefault(parts, []).append(entry)
        self._endings: dict[str, list[Base]] = {}
        for group in self.ending_groups:
            for ending in group.endings:
                self._endings.setdefault(ending, []).extend(
                    Base(to, group.lemma_pos or group.pos, group.pos, tuple(group.form)) for to in group.to
                )
        self._longest_ending = max(map(len, self._endings), default=0)
        self._by_start: dict[str, dict[str, str]] = {}

    def parts(self, phrase: str) -> tuple[str, ...]:
        """An entry's words, spelled as a review's words are after normalisation."""
        if phrase.isalpha():
            return self.spellings.get(phrase, (phrase,))
        written = _PART.findall(phrase.replace("’", "'"))
        return tuple(part for word in written for part in self.spellings.get(word, (word,)))

    def bases(self, word: str) -> Iterator[Base]:
        """Every dictionary form that the word could have, itself first. Most are no real words."""
        yield Base(word, None, None)
        if irregular := self.forms.get(word):
            yield Base(irregular.value, irregular.pos, irregular.pos, irregular.details)
            return
        # The shortest ending first: "carina" is "carino" before it is a diminutive of "caro".
        for cut in reversed(range(max(MIN_STEM_LENGTH, len(word) - self._longest_ending), len(word))):
            for base in self._endings.get(word[cut:], ()):
                yield Base(word[:cut] + base.lemma, *base[1:])

    def matches(self, bases: Iterable[Base]) -> list[Match]:
        return [
            Match(entry, base.pos or entry.pos, base.features)
            for base in bases
            for entry in self.words.get(base.lemma, ())
            if base.lemma_pos in (None, entry.pos)
            or (entry.pos is None and base.lemma_pos in ("preposition", "determiner"))
        ]

    def knows(self, text: str) -> bool:
        parts = self.parts(text.lower())
        if len(parts) == 1:
            return bool(self.matches(self.bases(parts[0])))
        lemmas = [{base.lemma for base in self.bases(part)} for part in parts]
        return any(
            len(phrase) == len(parts)
            and all(part in known for part, known in zip(phrase, lemmas, strict=True))
            for phrase in self.phrases
        )

    def derived(self, word: str) -> list[Match]:
        """A known opinion adjective behind a prefix: disorganizzato, superpulito."""
        for prefix, effect in self.prefixes.items():
            if not word.startswith(prefix) or len(word) - len(prefix) < 5:
                continue
            for match in self.matches(self.bases(word[len(prefix) :].lstrip("-"))):
                entry = match.entry
                if entry.kind != "opinion" or entry.pos != "adjective":
                    continue
                if effect == "stronger":
                    return [match._replace(entry=entry._replace(strength=3))]
                if entry.polarity == "positive" and not entry.by_target:
                    opposite = entry._replace(word=prefix + entry.word, polarity="negative")
                    return [match._replace(entry=opposite)]
        return []

    def repaired(self, word: str, is_real_word: bool) -> list[Match]:
        """Entries that the word misspells. A real word may differ only in accents and doubled letters."""
        if len(word) < (MIN_REPAIRED_LENGTH if is_real_word else MIN_UNKNOWN_LENGTH) or not word.isalpha():
            return []
        bases = [base._replace(lemma=skeleton(base.lemma)) for base in self.bases(word) if base.pos != "verb"]
        # The first letters are taken to be right, which is cautious, and keeps the search short.
        known = self._skeletons(bases[0].lemma[:TRUSTED_LETTERS])
        found = self.matches(base._replace(lemma=known.get(base.lemma, "")) for base in bases)
        if found or is_real_word or len(word) <= MIN_REPAIRED_LENGTH:
            return found
        for base in bases:
            near = process.extractOne(base.lemma, known.keys(), scorer=OSA.distance, score_cutoff=1)
            if near and (found := self.matches([base._replace(lemma=known[near[0]])])):
                break
        return found

    def _skeletons(self, start: str) -> dict[str, str]:
        """The targets and opinion words that start so, by their skeletons."""
        if not self._by_start:
            for word, entries in self.words.items():
                if entries[0].kind != "class":
                    bare = skeleton(word)
                    self._by_start.setdefault(bare[:TRUSTED_LETTERS], {})[bare] = word
        return self._by_start.get(start, {})
