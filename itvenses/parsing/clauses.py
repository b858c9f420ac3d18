"""Cut a sentence into clauses, also where a guest wrote a verbless list with no commas."""

from itvenses.parsing.agreement import agrees, is_nominal
from itvenses.records.syntax import CAPITAL, Clause, Word

_OPENERS = frozenset({"conjunction", "subordinator"})
_INSIDE_CHUNK = frozenset({"determiner", "preposition", "number"})
_AFTER_PREPOSITION = frozenset({"determiner", "number", "adjective"})
_AFTER_BOTH = frozenset({"determiner", "preposition", "noun"})
_VERBS = frozenset({"verb", "auxiliary"})


def split_clauses(words: list[Word]) -> list[Clause]:
    """Also ties each adjective that comes before its noun to that noun."""
    _mark_correlatives(words)
    splitter = _Splitter(words)
    for word in words:
        splitter.add(word)
    return splitter.clauses


def _mark_correlatives(words: list[Word]) -> None:
    """In "sia A che B" there is no verb and no relative: only a coordinator."""
    for word in words[:-3]:
        if "class=both" in word.tags and words[word.index + 1].pos in _AFTER_BOTH:
            for other in words[word.index + 2 : word.index + 8]:
                if "form=finite" in other.tags and "class=both_and" not in other.tags:
                    break
                if "class=both_and" in other.tags and words[-1] is not other:
                    word.pos, word.tags = "adverb", {"pos=adverb"}
                    other.pos, other.tags = "conjunction", {"pos=conjunction", "class=coordinator"}
                    break


def _retag(word: Word, pos: str) -> str:
    word.tags.discard(f"pos={word.pos}")
    word.tags.add(f"pos={pos}")
    word.pos = pos
    return pos


class _Splitter:
    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.clauses = [Clause()]
        self.noun: Word | None = None  # the last one in the sentence
        self.head: Word | None = None  # the last one with no preposition
        self.preposition: Word | None = None  # of the last noun
        self.described = False  # that noun has an adjective or a verb already
        self.has_noun = False  # in this clause
        self.wants_noun = True
        self.in_phrase = False  # after a preposition, before its noun
        self.judged = False  # this clause has an opinion word
        self.closed = False
        self.last: Word | None = None  # the last word of the clause that is no adverb

    def add(self, word: Word) -> None:
        pos, tags, last = word.pos, word.tags, self.last
        in_chunk = last is not None and (last.pos in _INSIDE_CHUNK or last.modified is not None)
        if pos == "punctuation":
            self._append(word)
            self.closed = self.closed or "class=inline" not in tags
            return
        if "class=pointing" in tags:
            pos = _retag(word, "determiner" if self._noun_follows(word) else "pronoun")
        elif pos == "determiner" and self._verb_follows(word):
            pos = _retag(word, "pronoun")  # "l'ha fatta"
            tags.add("class=clitic")
        if self.closed or (word.hint and last and not in_chunk and self._hint_counts(word, last)):
            self._start(self.closed)
            last, in_chunk = None, False

        if self._joins_complements(word):
            self._append(word)
            return
        if pos in _OPENERS or "class=relative" in tags:
            if last is not None and last.pos == "preposition" and "class=relative" in tags:
                if len(self.clauses[-1].words) > 1 and self.clauses[-1].words[-1] is last:
                    self.clauses[-1].words.pop()  # "in cui" starts with its preposition
                    self._start(False)
                    self._append(last)
            elif last is not None:
                self._start(False)
            self.clauses[-1].opener = word
            self._append(word)
            return
        if pos in _VERBS:
            if "form=finite" in tags and self.clauses[-1].verb:
                self._start(False, carry=True)
            if "form=finite" in tags:
                self.clauses[-1].verb = word
            self.wants_noun = self.described = True
        elif pos == "adjective":
            word.modified = self._noun_ahead(word, in_chunk)
            if word.modified and not in_chunk and not self.wants_noun:
                self._start(False, carry=True)
            elif not word.modified:
                self.described = True
                self.wants_noun = "class=governing" in tags or (
                    self.wants_noun and not self.has_noun and not self._looks_back(word)
                )
        elif pos == "determiner" or is_nominal(word):
            compound = last is not None and last is self.noun and pos != "determiner"
            compound = compound and not (self.described and self._judged_next(word))
            if not in_chunk and not self.wants_noun and not (compound and last and _is_compound(last, word)):
                self._start(False, carry=True)
            if pos != "determiner":
                self.described = (last is not None and last.modified is word) or (compound and self.described)
                # "in bagno l'acqua ...": a place or a time said first leaves the clause open for its subject.
                self.wants_noun = self.wants_noun and self.in_phrase and not self.judged
                self.noun, self.has_noun = word, True
                self.head = self.head if self.in_phrase or compound else word
                self.preposition = self.preposition if self.in_phrase else None
        elif pos == "preposition":
            self.preposition = word
        elif pos == "phrase":
            self.described = self.described or word.reading.cue is not None
            self.wants_noun = self.wants_noun or "class=governing" in tags
        elif "class=governing" in tags:
            self.wants_noun = True
        self._append(word)
        self.judged = self.judged or word.reading.cue is not None or "class=predicating" in tags
        self.in_phrase = pos == "preposition" or (self.in_phrase and pos in _AFTER_PREPOSITION)
        if pos != "adverb" and "class=clitic" not in tags:
            self.last = word

    def _joins_complements(self, word: Word) -> bool:
        """In "la pulizia della camera e del bagno" one noun has two complements, and the clause goes on."""
        if "class=coordinator" not in word.tags or self.last is not self.noun or word is self.words[-1]:
            return False
        pair = (self.preposition, self.words[word.index + 1])
        return all(each is not None and "class=genitive" in each.tags for each in pair)

    def _fits_last_noun(self, adjective: Word) -> bool:
        return any(noun is not None and agrees(adjective, noun) for noun in (self.noun, self.head))

    def _looks_back(self, adjective: Word) -> bool:
        """In "staff gentile e disponibile camere pulite" the second adjective waits for no noun."""
        clause = self.clauses[-1]
        if clause.verb or not self._fits_last_noun(adjective):
            return False
        following = (
            word for word in self.words[adjective.index + 1 : adjective.index + 4] if is_nominal(word)
        )
        noun = next(following, None)
        return noun is not None and (clause.opener is not None or self._judged_next(noun))

    def _noun_follows(self, word: Word) -> bool:
        """Tells "tutto il personale" from "tutto perfetto"."""
        ahead = [other.pos for other in self.words[word.index + 1 : word.index + 3]]
        demonstrative = "class=total" not in word.tags
        return ahead[:1] in (["determiner"], ["noun"]) or (demonstrative and ahead == ["adjective", "noun"])

    def _verb_follows(self, word: Word) -> bool:
        following = self.words[word.index + 1 : word.index + 2]
        return bool(following) and "form=finite" in following[0].tags and "class=article" in word.tags

    def _judged_next(self, noun: Word) -> bool:
        """In "ottima cena stanza fredda" each noun has its own adjective."""
        for word in self.words[noun.index + 1 : noun.index + 4]:
            if word.pos != "adverb":
                return word.pos == "adjective" and word.reading.cue is not None
        return False

    def _hint_counts(self, word: Word, last: Word) -> bool:
        """A capital or a gap starts a clause, but not after a verb, nor before a name."""
        if word.pos == "name" or "class=place" in word.tags or "class=unknown" in word.tags:
            return False
        if last.pos == "name" and "class=titled" in word.tags:
            return False
        if last is self.noun and word.hint != CAPITAL and "class=genitive" in word.tags:
            return False
        return (
            last.pos != "auxiliary"
            and self.words[word.index - 1].pos != "adverb"
            and (not self.wants_noun or (last is self.noun and word.hint == CAPITAL))
        )

    def _append(self, word: Word) -> None:
        word.clause = self.clauses[-1]
        word.clause.words.append(word)

    def _start(self, after_punctuation: bool, carry: bool = False) -> None:
        """Begin a clause. With `carry`, the adverbs and clitics just read belong to it."""
        old = self.clauses[-1].words
        carried: list[Word] = []
        while (
            carry and len(old) > 1 and ("class=proclitic" in old[-1].tags or "class=clitic" in old[-1].tags)
        ):
            carried.insert(0, old.pop())
        if self.last is not None or not after_punctuation or len(old) > 1:
            self.clauses.append(Clause())
        for word in carried:
            self._append(word)
        self.has_noun = self.in_phrase = self.judged = self.closed = False
        self.wants_noun, self.last = True, None

    def _noun_ahead(self, adjective: Word, in_chunk: bool) -> Word | None:
        """The noun after the adjective, if the adjective is its own and not the last noun's."""
        ahead = self.words[adjective.index + 1 : adjective.index + 5]
        n = 0
        while n < len(ahead) and (
            ahead[n].pos in ("determiner", "number")
            or (ahead[n].pos == "adjective" and (in_chunk or self.noun is None or n > 0))
            or (ahead[n].pos == "adverb" and "class=negator" not in ahead[n].tags and not self.has_noun)
        ):
            n += 1
        if n == len(ahead) or ahead[n].pos not in ("noun", "name") or "class=governing" in adjective.tags:
            return None
        noun, last = ahead[n], self.last
        if n and "class=time" in noun.tags:
            return None  # "pulito ogni giorno"
        if in_chunk:
            return noun if n == 0 or ahead[0].pos == "adjective" else None
        if not agrees(adjective, noun) and not (n and "form=plural" in adjective.tags and not self.has_noun):
            return None
        if self.has_noun and not self.described and self._judged_next(noun):
            return None  # "brioche buone internet perfetto": one adjective each
        if not self._fits_last_noun(adjective):
            return None if ahead[0].hint and self.noun else noun
        if ahead[0].hint:
            return None
        if last is not None and last.pos in _VERBS:
            return None if self.has_noun and ("class=copula" in last.tags or n) else noun
        if self.has_noun and not self.described:
            return None
        if "class=prenominal" in adjective.tags or (not self.has_noun and self.clauses[-1].opener is None):
            return noun
        following = (word for word in self.words[noun.index + 1 : noun.index + 4] if word.pos != "adverb")
        return None if next(following, noun).pos in ("adjective", "auxiliary", "phrase") else noun


def _is_compound(first: Word, second: Word) -> bool:
    """ "finestra bagno" is one thing, "posizione colazione" two."""
    if second.pos == "pronoun":
        return False
    if "class=attribute" in first.tags or "class=qualifying" in second.tags or "class=setting" in second.tags:
        return not second.reading.cue and not first.reading.cue
    kinds = [word.aspect or word.implies for word in (first, second)]
    return None in kinds or (kinds[0] == kinds[1] and not second.reading.cue)
