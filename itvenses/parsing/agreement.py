"""Agreement in gender and number, which holds where the parser's tree does not."""

from itvenses.records.syntax import Word

NOMINAL = frozenset({"noun", "name", "pronoun"})
_CLASHES = (
    ("form=masculine", "form=feminine"),
    ("form=feminine", "form=masculine"),
    ("form=singular", "form=plural"),
    ("form=plural", "form=singular"),
)


def agrees(one: Word, other: Word) -> bool:
    """False only where both words show a feature, and it differs."""
    for mine, theirs in _CLASHES:  # noqa: SIM110 - a generator doubles the time of this hot loop
        if mine in one.tags and theirs in other.tags:
            return False
    return True


def is_nominal(word: Word) -> bool:
    """A word that can head a noun chunk."""
    return word.pos in NOMINAL and "class=clitic" not in word.tags and "class=relative" not in word.tags
