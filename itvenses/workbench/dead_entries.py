"""Find lexicon entries that no text can match.

Each entry's own words are put through the tokenizer and the word maker, with the tags most in its favour.
"""

from collections.abc import Iterable, Iterator

from itvenses.parsing.tokens import Tokenizer
from itvenses.parsing.words import WordMaker
from itvenses.records.syntax import Word
from itvenses.rules import Rulebook
from itvenses.rules.lexicon import Entry, Lexicon
from itvenses.workbench.examples import Fault
from itvenses.workbench.tracing import entry_ids

_TAGS = {
    "noun": "NOUN", "pronoun": "PRON", "adjective": "ADJ", "verb": "VERB", "auxiliary": "AUX",
    "adverb": "ADV", "determiner": "DET", "preposition": "ADP", "conjunction": "CCONJ",
    "subordinator": "SCONJ", "number": "NUM",
}  # fmt: skip


def dead_entries(rulebook: Rulebook, entries: Iterable[Entry]) -> Iterator[Fault]:
    trial = _Trial(rulebook)
    for entry in entries:
        if entry.kind != "name" and not entry.id.startswith("seed:") and (cause := trial.obstacle(entry)):
            yield Fault(entry.place, f"'{entry.id}' can never match: {cause}")


class _Trial:
    def __init__(self, rulebook: Rulebook) -> None:
        self._lexicon = rulebook.lexicon
        self._tokenizer, self._maker = Tokenizer(rulebook), WordMaker(rulebook)

    def obstacle(self, entry: Entry) -> str | None:
        forms = tuple(token[0] for tokens in self._tokenizer.sentences(entry.word) for token in tokens)
        normalised = f'a review\'s "{entry.word}" is normalised to "{" ".join(forms)}"'
        if entry.kind == "spelling":
            return None if forms == self._lexicon.spellings[entry.word] else normalised
        if entry.kind in ("tag", "form"):
            return None if forms == (entry.word,) else normalised
        for text in (entry.word, *_inflections(entry, self._lexicon)):
            if any(entry.id in entry_ids(word) for word in self._read(text, entry)):
                return None
        if forms != self._lexicon.parts(entry.word):
            return normalised
        words = self._read(entry.word, entry)
        rivals = [self._lexicon.entries[name] for word in words for name in entry_ids(word)]
        # A single word can have many classes, but only one meaning of each kind.
        if rival := next((r for r in rivals if len(forms) > 1 or r.kind == entry.kind != "class"), None):
            return f"'{rival.id}' at {rival.place} takes its place"
        if tag := self._lexicon.tags.get(forms[0]) or self._lexicon.forms.get(forms[0]):
            return f"'{tag.id}' at {tag.place} gives the word another part of speech, {tag.pos}"
        return f"it is read as {' + '.join(word.pos for word in words)}, not as one {entry.pos or 'word'}"

    def _read(self, text: str, entry: Entry) -> list[Word]:
        tag = f"POS={_TAGS.get(entry.pos or '', 'X')}"
        return [
            word
            for tokens in self._tokenizer.sentences(text)
            for word in self._maker.words(tokens, tuple((tag, token[0], 0, "dep", True) for token in tokens))
        ]


def _inflections(entry: Entry, lexicon: Lexicon) -> Iterator[str]:
    """A dictionary form may be taken by another word while its inflections are free."""
    first, space, rest = entry.word.partition(" ")
    for group in lexicon.ending_groups:
        for ending in group.to:
            if first.endswith(ending):
                yield from (first.removesuffix(ending) + other + space + rest for other in group.endings)
    yield from (form.word + space + rest for form in lexicon.forms.values() if form.value == first)
