"""From tokens and their parse to words: readings chosen, multiwords joined, names told apart."""

from dataclasses import dataclass, field

from itvenses.parsing.readings import Reader
from itvenses.records.syntax import CAPITAL, Parse, Reading, Token, Word
from itvenses.rules import Rulebook

MAX_SKIPPED = 3
_NO_PHRASE: tuple[tuple[str, ...], tuple[int, ...]] = ((), ())


@dataclass(slots=True)
class _Branch:
    """A node of the tree of multiwords, one level a word."""

    next: dict[str, "_Branch"] = field(default_factory=dict)
    phrase: tuple[str, ...] = ()


class WordMaker:
    def __init__(self, rulebook: Rulebook) -> None:
        self._reader = Reader(rulebook)
        self._exceptions = {
            word: entry.details for word, entry in rulebook.lexicon.tags.items() if entry.details
        }
        self._phrases = _Branch()
        for phrase in rulebook.lexicon.phrases:
            branch = self._phrases
            for part in phrase:
                branch = branch.next.get(part) or branch.next.setdefault(part, _Branch())
            branch.phrase = phrase

    def words(self, tokens: list[Token], parse: Parse) -> list[Word]:
        readings = self._readings(tokens, parse)
        starts = self._phrases.next.keys()
        words: list[Word] = []
        owners: list[Word] = []  # for each token, the word that it went into
        while (first := len(owners)) < len(tokens):
            _, start, end, hint = tokens[first]
            reading = readings[first]
            phrase, used = (
                _NO_PHRASE
                if starts.isdisjoint(reading.keys)
                else self._longest(self._phrases, readings, first, ())
            )
            if not phrase or self._is_literal(phrase, used, readings):
                if reading.pos == "name" and words and words[-1].pos == "name":
                    words[-1].end = end  # "Notre Dame" is one name
                    words[-1].reading = self._reader.name(f"{words[-1].reading.form} {reading.form}")
                else:
                    words.append(Word(reading, start, end, hint, parse[first][3]))
                owners.append(words[-1])
                continue
            word = Word(
                self._reader.phrase(phrase, reading), start, tokens[used[-1]][2], hint, parse[first][3]
            )
            for n in range(first, used[-1] + 1):
                # "lascia molto a desiderare" is read as "molto [lascia a desiderare]".
                if n not in used and readings[n].pos in ("adverb", "auxiliary"):
                    words.append(Word(readings[n], *tokens[n][1:], parse[n][3]))
                owners.append(word)
            words.append(word)
            # "la linea cadeva" is one opinion word, and still an opinion about "linea".
            inner = next((n for n in used if _is_own_target(readings[n], word)), None)
            if inner is not None:
                word.targets = (Word(readings[inner], *tokens[inner][1:], parse[inner][3]),)
                word.tags.add("has=target")
        for owner, tagged in zip(owners, parse, strict=True):
            if (head := owners[tagged[2]]) is not owner:
                owner.head = head
        for index, word in enumerate(words):
            word.index = index
        return words

    def _is_literal(self, phrase: tuple[str, ...], used: tuple[int, ...], readings: list[Reading]) -> bool:
        """An article tells "della qualità" from "di qualità", and "avevo un letto" from "avevo letto"."""
        first = readings[used[0]]
        if "class=articled" in first.tags and phrase[0] != first.form:
            return True
        skipped = (readings[n] for n in range(used[0], used[-1]) if n not in used)
        has_article = any(reading.pos == "determiner" for reading in skipped)
        return has_article and self._reader.phrase(phrase, first).cue is None

    def _readings(self, tokens: list[Token], parse: Parse) -> list[Reading]:
        readings: list[Reading] = []
        read = self._reader.word
        previous = None
        for (form, _, _, hint), (tag, lemma, _, _, is_real_word) in zip(tokens, parse, strict=True):
            if previous is None:
                reading = read(form, tag, lemma, is_real_word, "", True)
            else:
                impose = previous.lemma not in self._exceptions.get(form, ())
                after = (
                    "marker" if "class=noun_marker" in previous.tags else "noun" if previous.target else ""
                )
                reading = read(form, tag, lemma, is_real_word, after, impose)
                if hint == CAPITAL and _is_name(reading, previous, tokens[len(readings) - 1]):
                    reading = self._reader.name(form)
            readings.append(previous := reading)
        return readings

    def _longest(
        self, branch: _Branch, readings: list[Reading], at: int, used: tuple[int, ...]
    ) -> tuple[tuple[str, ...], tuple[int, ...]]:
        """The longest multiword that goes on from `branch` at token `at`, and the tokens that it uses."""
        best = (branch.phrase, used) if branch.phrase else _NO_PHRASE
        n, end = at, len(readings)
        while branch.next and n < end:
            reading = readings[n]
            for key in reading.keys:
                if key in branch.next:
                    found = self._longest(branch.next[key], readings, n + 1, (*used, n))
                    best = found if len(found[0]) > len(best[0]) else best
            if not used or n - at == MAX_SKIPPED or not _is_skippable(reading, readings[used[-1]]):
                break
            n += 1
        return best


def _is_skippable(reading: Reading, last: Reading) -> bool:
    if "class=filler" in reading.tags:
        return last.pos in ("verb", "auxiliary") or "class=negator" in last.tags
    return last.pos == "noun" and "class=joiner" in reading.tags


def _is_own_target(part: Reading, phrase: Word) -> bool:
    """A noun of another aspect is a figure of speech: wifi that goes "come un treno"."""
    return part.pos == "noun" and part.target is not None and part.target.aspect == phrase.implies


def _is_name(reading: Reading, previous: Reading, previous_token: Token) -> bool:
    """A capitalised word that no lexicon has, or any after "via", or after "Hotel" with its own capital."""
    if reading.pos not in ("noun", "adjective", "other"):
        return False
    if "class=unknown" in reading.tags and not reading.keys:
        return True
    titled = (
        previous_token[3] == CAPITAL
        and "class=titled" in previous.tags
        and "class=titled" not in reading.tags
    )
    return "class=street" in previous.tags or (titled and (reading.pos != "adjective" or reading.cue is None))
