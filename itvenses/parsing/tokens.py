"""Cut a guest's text into sentences of normalised tokens, keeping offsets into the original."""

import html
import re
import unicodedata
from functools import lru_cache

from itvenses.records.syntax import CAPITAL, GAP, NO_HINT, Token
from itvenses.rules import Rulebook
from itvenses.rules.lexicon import skeleton

# Longer sentences are cut, which keeps the work on a text without full stops linear.
MAX_SENTENCE_TOKENS = 120
TYPES_REMEMBERED = 25_000

_APOSTROPHE = r"(?:['’‘`´ʼ]|&\#0?39;|&apos;)"
_LETTERS = r"(?:[^\W\d_][\u0300-\u036f]?){1,40}"
_TOKEN = re.compile(
    rf"""(?P<gap>[^\S\r\n]{{2,}})
      |(?P<line>[\r\n]+|</?(?:br|p|li|ul|div)\s?/?>|\\n|[•·▪●◦‣])
      |(?P<silent></?(?:b|i|u|em|strong)>|(?:https?://|www\.)\S{{1,500}}|&nbsp;
          |[\u200b-\u200f\ufe0e\ufe0f\ufeff\U0001f3fb-\U0001f3ff]+)
      |{_LETTERS}(?:(?:[-·]|&(?:amp;)?){_LETTERS}){{0,2}}{_APOSTROPHE}?
      |\d{{1,20}}(?:[.,:]\d{{1,3}})*
      |&\#?\w{{2,6}};
      |[:;]-?[()]
      |[!?]+
      |(?P<repeated>\S)(?P=repeated)*""",
    re.VERBOSE | re.IGNORECASE,
)
_APOSTROPHES = re.compile(_APOSTROPHE)
_STRETCH = re.compile(r"(\w)\1{2,}")
_FINAL_DOUBLE = re.compile(r"([aeioàèòù])\1$")
_SENTENCE_ENDS = frozenset(".!?")
_PAUSES = frozenset([",", ";", ":", "...", "-"])

# A normalised form, and how much of the written token comes before and after it.
Piece = tuple[str, int, int]


class Tokenizer:
    def __init__(self, rulebook: Rulebook) -> None:
        self._lexicon = lexicon = rulebook.lexicon
        self._abbreviations = frozenset(rulebook.names("abbreviation"))
        self._elisions = frozenset(rulebook.names("truncation"))
        markers = "|".join(map(re.escape, rulebook.names("end_of_review")))
        self._end_marker = re.compile(markers or "(?!)", re.IGNORECASE)
        self._phrase_parts = {part for phrase in lexicon.phrases for part in phrase}
        self._accented = {skeleton(word): word for word in lexicon.words if word[-1] == "à" and len(word) > 5}
        self._pieces = lru_cache(TYPES_REMEMBERED)(self._normalise)

    def sentences(self, text: str) -> list[list[Token]]:
        marker = self._end_marker.search(text, 1)
        sentences: list[list[Token]] = []
        tokens: list[Token] = []
        hint, respelled = NO_HINT, self._lexicon.pair_spellings
        for found in _TOKEN.finditer(text, 0, marker.start() if marker else len(text)):
            kind = found.lastgroup
            if kind == "gap":
                hint = GAP  # exports often leave spaces where a comma or bracket was
            elif kind == "line":
                sentences.append(tokens)
                tokens = []
            elif kind != "silent":
                start, end = found.span()
                pieces, capital = self._pieces(found[0][:130])
                if tokens and tokens[-1][0] in _SENTENCE_ENDS and not self._goes_on(tokens, pieces[0][0]):
                    sentences.append(tokens)
                    tokens = []
                for form, before, after in pieces:
                    if form in respelled and tokens and (pair := respelled[form].get(tokens[-1][0])):
                        tokens[-1], form = (pair[0], *tokens[-1][1:]), pair[1]
                    tokens.append((form, start + before, end - after, hint or capital))
                    hint = capital = NO_HINT
                if len(tokens) >= MAX_SENTENCE_TOKENS:
                    cut = _last_pause(tokens)
                    sentences.append(tokens[:cut])
                    tokens = tokens[cut:]
        return [sentence for sentence in (*sentences, tokens) if sentence]

    def _goes_on(self, tokens: list[Token], following: str) -> bool:
        """Whether the mark that ends `tokens` leaves the sentence open."""
        if following in (")", '"', ","):
            return True
        if len(tokens) > 1 and tokens[-1][0] == "." and tokens[-2][0] in self._abbreviations:
            tokens.pop()
            return True
        return False

    def _normalise(self, written: str) -> tuple[tuple[Piece, ...], int]:
        hint = CAPITAL if written[0].isupper() and written[1:2].islower() else NO_HINT
        word = unicodedata.normalize("NFC", _APOSTROPHES.sub("'", html.unescape(written))).lower()
        word = word.replace("·", "-")  # between letters it is a hyphen, and no bullet
        word = word.encode(errors="replace").decode().strip() or "-"  # spaCy cannot hash a lone surrogate
        if not word[0].isalnum():
            mark = _mark(word)
            return tuple((form, 0, 0) for form in self._lexicon.spellings.get(mark, (mark,))), hint
        if "-" not in word or self._is_known(word.rstrip("'")):
            return tuple((form, 0, 0) for form in self._spelled(word)), hint
        pieces: list[Piece] = []
        for part in re.finditer(r"[^-·]+|[-·]", written):
            pieces += [
                (form, part.start(), len(written) - part.end()) for form, _, _ in self._normalise(part[0])[0]
            ]
        return tuple(pieces), hint

    def _is_known(self, word: str) -> bool:
        return word in self._lexicon.spellings or word in self._phrase_parts or self._lexicon.knows(word)

    def _spelled(self, word: str) -> tuple[str, ...]:
        spellings = self._lexicon.spellings
        if word in spellings or word[0].isdigit():
            return spellings.get(word, (word,))
        # After a vowel an apostrophe is a typed accent or a closing quote, not an elision.
        if (
            word.endswith("'")
            and word not in self._elisions
            and (word[-2] in "aeiou" or self._is_known(word[:-1]))
        ):
            word = word if len(word) <= 6 and word[-2] not in "aeiou" else word[:-1]
        if _STRETCH.search(word) or _FINAL_DOUBLE.search(word):
            doubled, single = _STRETCH.sub(r"\1\1", word), _STRETCH.sub(r"\1", word)
            shortened = (doubled, _FINAL_DOUBLE.sub(r"\1", doubled), single)
            word = next(filter(self._is_known, shortened), single)
        if word.endswith("a") and not self._is_known(word):
            word = self._accented.get(skeleton(word), word)
        return spellings.get(word, (word,))


def _mark(run: str) -> str:
    """One form for a run of punctuation or emoji."""
    if run.startswith(".."):
        return "..."
    if run[0] in "!?":
        return "?" if "?" in run else "!"
    if run[0] in ":;" and run[-1] in "()":
        return ":" + run[-1]
    return '"' if run[0] in "'“”«»„" else "-" if run[0] in "–—_" else run[0]


def _last_pause(tokens: list[Token]) -> int:
    pauses = (n + 1 for n in range(len(tokens) - 1, len(tokens) // 2, -1) if tokens[n][0] in _PAUSES)
    return next(pauses, len(tokens))
