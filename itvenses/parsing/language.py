"""Tell a review in another language from Italian, however full of loan words."""

import re
from collections.abc import Iterable
from functools import lru_cache

from itvenses.parsing.tokens import TYPES_REMEMBERED
from itvenses.rules import Rulebook

_ITALIAN_LETTERS = re.compile(r"[a-zàèéìíòóùúºª'&-]+")


class LanguageJudge:
    def __init__(self, rulebook: Rulebook) -> None:
        self._lexicon = rulebook.lexicon
        self._foreign = frozenset(rulebook.names("foreign_word"))
        self._shared = frozenset(rulebook.names("shared_word"))
        self._vote = lru_cache(TYPES_REMEMBERED)(self._italianness)

    def is_foreign(self, forms: Iterable[str]) -> bool:
        return sum(map(self._vote, forms)) < -1

    def _italianness(self, form: str) -> int:
        if not form[0].isalpha() or form in self._shared:
            return 0
        if form in self._foreign or not _ITALIAN_LETTERS.fullmatch(form):
            return -2
        ends_like_italian = form[-1] in "aeiouàèéìòù'"
        if form in self._lexicon.forms or form in self._lexicon.tags or self._lexicon.knows(form):
            return 2 if ends_like_italian or len(form) <= 3 else 0
        return 0 if ends_like_italian or len(form) <= 3 else -1
