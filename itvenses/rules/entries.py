"""Turn the groups of a lexicon file into entries, one a word."""

from collections.abc import Iterator
from typing import Any

from itvenses.rules import schema
from itvenses.rules.lexicon import Entry
from itvenses.rules.source import Source

SECTIONS = ("targets", "synonyms", "opinions", "classes", "spellings", "tags", "forms", "names")


def entries_of(file: schema.LexiconFile, source: Source) -> Iterator[Entry]:
    for section in SECTIONS:
        for number, group in enumerate(getattr(file, section)):
            for prefix, kind, fields in _shapes(group):
                for position, word in enumerate(group.words):
                    place = source.place(section, number, "words", position)
                    yield Entry(f"{prefix}:{word}", kind, word, place, **fields)


def _shapes(group: schema.Group) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """The id prefix, the kind and the shared fields of the entries that a group makes."""
    match group:
        case schema.Targets():
            yield "target", "target", _meaning(group)
        case schema.Synonyms():
            yield "synonym", "target", {"value": group.of}
        case schema.Opinions():
            judgement = {"polarity": group.polarity, "strength": group.strength}
            yield (
                "opinion",
                "opinion",
                _meaning(group) | judgement | {"by_target": tuple(group.by_target.items())},
            )
        case schema.Classes():
            for name in group.classes:
                yield name, "class", {"pos": group.pos, "classes": (name,)}
        case schema.Spellings():
            yield "spelling", "spelling", {"value": group.standard}
        case schema.Tags():
            yield "tag", "tag", {"pos": group.pos, "details": tuple(group.unless_after)}
        case schema.Forms():
            yield "form", "form", {"pos": group.pos, "value": group.of, "details": tuple(group.form)}
        case schema.Names():
            yield group.role, "name", {"value": group.role}


def _meaning(group: schema.Targets | schema.Opinions) -> dict[str, Any]:
    return {"pos": group.pos, "classes": tuple(group.classes), "aspect": group.aspect, "open": group.open}
