"""Check a rule's names, and compile its conditions to sets of tags such as "class=negator"."""

from collections.abc import Collection
from typing import Any, NamedTuple

from itvenses.rules import schema
from itvenses.rules.source import Keys, Place, Source, unknown

ANCHOR = "it"
OPINION_HOPS = frozenset(
    {"opinion", "opinion in clause", "opinion on target", "opinion on aspect", "opinion with label"}
)
_WORD_ONLY = frozenset({"attach", "implies", "span", "mention"})
_OPINION_ONLY = frozenset({"drop"})
# Words that stand where an aspect can, by the key they stand under. No aspect may take one as its name.
ASPECT_KEYWORDS = {
    "test": {"aspect": ("any", "open"), "implies": ("any",), "proposed": ("any",)},
    "change": {"aspect": ("none", "implied", "proposed"), "implies": ("none",)},
}


class Search(NamedTuple):
    needs: tuple[frozenset[str], ...]  # one tag of each set must be there
    bans: frozenset[str]
    origin: str = ANCHOR
    via: tuple[str, ...] = ()
    within: int | None = None


class Rule(NamedTuple):
    id: str
    sieve: str
    stage: str
    match: Search
    find: tuple[tuple[str, Search], ...]
    unless: tuple[Search, ...]
    do: tuple[tuple[str, str, Any], ...]  # name, action, value
    spec: schema.RuleSpec
    place: Place
    example_places: dict[str, Place]  # by text, the counterexamples too


class RuleCompiler:
    """Compiles the rules of one sieve file, adding what is wrong with them to `problems`."""

    def __init__(
        self,
        source: Source,
        stage: str,
        classes: Collection[str],
        aspects: Collection[str],
        problems: list[str],
    ) -> None:
        self._source, self._stage, self._classes, self._aspects = source, stage, classes, aspects
        self._problems = problems

    def compile(self, spec: schema.RuleSpec, number: int) -> Rule:
        at: Keys = ("rules", number)
        is_opinion = {ANCHOR: self._stage != "words"}
        match = self._condition(spec.match, (*at, "match"))
        if not match.needs:
            self._report((*at, "match"), "`match` needs at least one test besides `not`")
        find = []
        for name, search in spec.find.items():
            find.append((name, self._search(search, (*at, "find", name), is_opinion)))
            if name in is_opinion:
                self._report((*at, "find", name), f"the name '{name}' is taken")
            from_opinion = is_opinion.get(search.origin, False)
            is_opinion[name] = any(
                hop in OPINION_HOPS or (hop == "self" and from_opinion) for hop in search.via
            )
        unless = [
            self._search(search, (*at, "unless", n), is_opinion) for n, search in enumerate(spec.unless)
        ]
        do = [
            self._change(name, action, value, (*at, "do", name, action), is_opinion)
            for name, changes in spec.do.items()
            for action, value in changes
            if value is not None
        ]
        for name, changes in spec.do.items():
            if not changes.model_fields_set:
                self._report((*at, "do", name), f"`do` names '{name}' but no change to it")
        labels = [aspect + sign for aspect in self._aspects for sign in "+-"]
        places = {}
        for key, examples in (("examples", spec.examples), ("counterexamples", spec.counterexamples)):
            for text, example in examples.items():
                places[text] = self._source.place(*at, key, text)
                for label in example.labels:
                    self._known("label", label, labels, (*at, key, text))
        sieve, place = self._source.path.stem, self._source.place(*at)
        return Rule(
            spec.id, sieve, self._stage, match, tuple(find), tuple(unless), tuple(do), spec, place, places
        )

    def _report(self, at: Keys, cause: str) -> None:
        self._problems.append(f"{self._source.place(*at)}: {cause}")

    def _known(self, what: str, name: str, known: Collection[str], at: Keys) -> None:
        if name not in known:
            self._report(at, unknown(what, name, known))

    def _tags(self, tests: schema.Tests, at: Keys) -> list[frozenset[str]]:
        tag_sets = []
        for field, info in schema.Tests.model_fields.items():
            key, values = info.alias or field, getattr(tests, field)
            for value in values:
                if key in ("class", "opener"):
                    self._known("class", value, self._classes, (*at, key))
                elif key in ASPECT_KEYWORDS["test"]:
                    self._known("aspect", value, [*self._aspects, *ASPECT_KEYWORDS["test"][key]], (*at, key))
            if values:
                tag_sets.append(frozenset(f"{key}={value}" for value in values))
        return tag_sets

    def _condition(self, condition: schema.Condition, at: Keys) -> Search:
        needs = self._tags(condition, at)
        for number, tests in enumerate(condition.also):
            needs += self._tags(tests, (*at, "also", number))
        bans = self._tags(condition.none_of, (*at, "not")) if condition.none_of else []
        return Search(tuple(needs), frozenset().union(*bans))

    def _search(self, search: schema.Search, at: Keys, is_opinion: dict[str, bool]) -> Search:
        self._known("name", search.origin, is_opinion, (*at, "from"))
        to_opinions = OPINION_HOPS.intersection(search.via)
        if to_opinions and not is_opinion.get(search.origin, True):
            self._report(
                (*at, "via"), f"'{min(to_opinions)}' starts from an opinion, and '{search.origin}' is a word"
            )
        if to_opinions and len(to_opinions) < len(set(search.via)):
            self._report((*at, "via"), "these hops lead to both words and opinions; keep to one kind")
        return self._condition(search, at)._replace(
            origin=search.origin, via=tuple(search.via), within=search.within
        )

    def _change(
        self, name: str, action: str, value: Any, at: Keys, is_opinion: dict[str, bool]
    ) -> tuple[str, str, Any]:
        self._known("name", name, is_opinion, at)
        if action in ("attach", "like", "span"):
            self._known("name", value, is_opinion, at)
        elif action in ASPECT_KEYWORDS["change"]:
            self._known("aspect", value, [*self._aspects, *ASPECT_KEYWORDS["change"][action]], at)
        change = f"`{action}: {value}`"
        if self._stage != "words" and not is_opinion.get(name, True):
            self._report(at, f"'{name}' is a word, and only a sieve of the stage `words` changes words")
        elif self._stage != "words" and (action in _WORD_ONLY or value == "by target"):
            self._report(at, f"{change} works on words, in a sieve of the stage `words`")
        elif self._stage == "words" and (action in _OPINION_ONLY or (action, value) == ("aspect", "implied")):
            self._report(at, f"{change} works on opinions, in a sieve of the stage `opinions` or `decision`")
        elif self._stage != "decision" and (action, value) in (
            ("aspect", "proposed"),
            ("polarity", "leaning"),
        ):
            self._report(at, f"{change} needs the weights, in a sieve of the stage `decision`")
        return name, action, value
