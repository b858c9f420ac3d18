"""What rule files may hold. The validator and the published JSON Schema both come from these models."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

FORMAT_VERSION = 1

T = TypeVar("T")


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


# One value may stand without its brackets. Pydantic cannot show that in the schema of a generic alias,
# so `OneOrMore` marks the field, and `Strict` widens the schema.
OneOrMore = Annotated[list[T], BeforeValidator(_listed), Field(json_schema_extra={"oneOrMore": True})]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Lower = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80, to_lower=True)]
Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_-]*$")]

Pos = Literal[
    "noun", "name", "pronoun", "adjective", "verb", "auxiliary", "adverb", "determiner", "preposition",
    "conjunction", "subordinator", "number", "punctuation", "phrase", "other",
]  # fmt: skip
Form = Literal[
    "masculine", "feminine", "singular", "plural", "superlative", "diminutive", "finite", "infinitive",
    "participle", "gerund", "conditional", "subjunctive", "past", "future", "first_person", "second_person",
]  # fmt: skip
Function = Literal["subject", "object", "oblique", "complement", "predicate", "modifier"]
Sign = Literal["positive", "negative", "none"]
Stage = Literal["words", "opinions", "decision"]
Hop = Literal[
    "self", "head", "child", "modified", "subject", "argument", "governed", "conjunct", "before", "after",
    "left", "right", "clause", "previous clause", "next clause", "sentence", "target", "cue", "opinion",
    "opinion in clause", "opinion on target", "opinion on aspect", "opinion with label",
]  # fmt: skip


def _widen(schema: dict[str, Any]) -> None:
    for field in schema["properties"].values():
        if field.pop("oneOrMore", False):
            items = field.pop("items")
            field["anyOf"] = [items, {"type": field.pop("type"), "items": items}]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra=_widen)


class Group(Strict):
    words: OneOrMore[Lower] = Field(description="Words or phrases, in dictionary form.")


class Targets(Group):
    """Things that guests talk about."""

    aspect: Name
    open: bool = Field(False, description="The aspect is a default that learned weights may overrule.")
    classes: OneOrMore[Name] = Field([], alias="class")
    pos: Literal["noun", "verb"] = "noun"


class Synonyms(Group):
    """Words that mean a target, in its hotel sense."""

    of: Lower


class Opinions(Group):
    """Words and idioms that praise or criticise."""

    polarity: Sign
    pos: Literal["adjective", "noun", "verb", "adverb", "phrase"] = "adjective"
    strength: int = Field(2, ge=1, le=3)
    aspect: Name | None = Field(None, description="Implied where the target is missing or vague.")
    open: bool = Field(False, description="The aspect is a default that learned weights may overrule.")
    classes: OneOrMore[Name] = Field([], alias="class")
    by_target: dict[Name, Sign] = Field(
        {}, alias="with", description="Polarity by the target's class or aspect."
    )


class Classes(Group):
    """Words that rules name by class."""

    classes: OneOrMore[Name] = Field(alias="class")
    pos: Pos | None = Field(None, description="Match only this reading, in any inflection.")


class Spellings(Group):
    """Written variants of one standard spelling."""

    standard: Lower = Field(alias="as")


class Tags(Group):
    """A part of speech imposed on the parser's."""

    pos: Pos
    unless_after: OneOrMore[Lower] = Field([], description="Lemmas after which the parser's tag stands.")


class Forms(Group):
    """Irregular forms of a lemma."""

    of: Lower
    pos: Pos = "verb"
    form: OneOrMore[Form] = []


class Names(Group):
    """Words that are looked for outside reviews, such as column headers."""

    role: Name


class Endings(Strict):
    """Regular inflection: a word with one of `endings` is a form of the lemma that ends in one of `to`."""

    endings: OneOrMore[Lower]
    to: OneOrMore[str]
    pos: Pos
    lemma_pos: Pos | None = Field(None, description="The lemma's part of speech, where it differs.")
    form: OneOrMore[Form] = []


class Prefixes(Strict):
    """Prefixes that make a new opinion word from a known adjective."""

    prefixes: OneOrMore[Lower]
    effect: Literal["negative", "stronger"]


class Aspect(Strict):
    name: Name
    parent: Name | None = Field(None, description="The ABSITA aspect whose slots an added aspect fills.")
    it: Text | None = None
    en: Text | None = None


class LexiconFile(Strict):
    aspects: list[Aspect] = []
    targets: list[Targets] = []
    synonyms: list[Synonyms] = []
    opinions: list[Opinions] = []
    classes: list[Classes] = []
    spellings: list[Spellings] = []
    tags: list[Tags] = []
    forms: list[Forms] = []
    endings: list[Endings] = []
    prefixes: list[Prefixes] = []
    names: list[Names] = []


class Tests(Strict):
    """Each key holds if any one of its values does."""

    word: OneOrMore[Lower] = Field([], description="The word as normalised, or its lemma.")
    classes: OneOrMore[Name] = Field([], alias="class")
    pos: OneOrMore[Pos] = []
    form: OneOrMore[Form] = []
    function: OneOrMore[Function] = []
    preposition: OneOrMore[Lower] = Field(
        [], description="The lemma of the preposition before a noun, or `any`."
    )
    label: OneOrMore[Literal["NEG", "OPNSG", "UNREAL", "STATEMENT", "EXCLAMATIVE", "QUESTION"]] = []
    clause: OneOrMore[Literal["verbless", "copular", "verbal", "first", "personal", "elliptic", "brief"]] = []
    opener: OneOrMore[Name] = Field([], description="A class of the conjunction that opens the clause.")
    column: OneOrMore[Literal["text", "title", "liked", "disliked"]] = []
    aspect: OneOrMore[Name] = Field([], description="An aspect, `any`, or `open`.")
    implies: OneOrMore[Name] = Field([], description="The aspect that an opinion word implies, or `any`.")
    polarity: OneOrMore[Literal["positive", "negative", "dependent", "any"]] = []
    has: OneOrMore[Literal["target", "cue"]] = []
    proposed: OneOrMore[Name] = Field([], description="An aspect that the weights offer, or `any`.")
    support: OneOrMore[Literal["faint", "weak", "strong"]] = []
    strength: OneOrMore[Literal["1", "2", "3", 1, 2, 3]] = []
    leaning: OneOrMore[Literal["positive", "negative", "clear", "contrary"]] = []


class Condition(Tests):
    also: OneOrMore[Tests] = Field([], description="More tests, for a key that is needed twice.")
    none_of: Tests | None = Field(None, alias="not", description="None of these values may hold.")


class Search(Condition):
    """The nearest word or opinion along a hop that passes the tests."""

    via: OneOrMore[Hop] = Field(["self"], description="Hops, tried in order.")
    origin: Name = Field("it", alias="from")
    within: int | None = Field(None, ge=1, le=50, description="At most this many words away.")


class Changes(Strict):
    attach: Name | None = Field(None, description="Give an opinion word this target, and its conjuncts.")
    like: Name | None = Field(None, description="Take the polarity of this name.")
    polarity: Literal["positive", "negative", "none", "opposite", "by target", "leaning"] | None = None
    strength: Literal["1", "2", "3", "up", "down", 1, 2, 3] | None = None
    aspect: Name | None = Field(None, description="An aspect, `none`, `implied` or `proposed`.")
    implies: Name | None = Field(None, description="An aspect, or `none`.")
    open: bool | None = Field(None, description="Whether weights may overrule the aspect.")
    factuality: Literal["factual", "subjective", "unreal"] | None = None
    span: Name | None = Field(None, description="Stretch the quoted cue over this name.")
    mark: Name | None = Field(None, description="Add a class, for later rules to test.")
    mention: bool | None = Field(None, description="Make an opinion of this word, with no opinion word.")
    drop: bool | None = None


class Example(Strict):
    """An example that needs a column, or whose point is not in its labels."""

    labels: OneOrMore[Text]
    column: Literal["text", "title", "liked", "disliked"] = "text"
    strength: int | None = Field(None, ge=1, le=3)
    factuality: Literal["factual", "subjective", "unreal"] | None = None


def _example(value: Any) -> Any:
    return value if isinstance(value, dict) else {"labels": value}


Examples = dict[Text, Annotated[Example, BeforeValidator(_example, Example | list[str] | str)]]


class RuleSpec(Strict):
    id: Name
    why: Text
    match: Condition
    find: dict[Name, Search] = {}
    unless: OneOrMore[Search] = []
    do: dict[Name, Changes] = Field(min_length=1)
    examples: Examples = Field(min_length=1, description="Texts that it fires on, with all their labels.")
    counterexamples: Examples = Field(
        {}, description="Texts that it does not fire on, with all their labels."
    )


class SieveFile(Strict):
    stage: Stage = "words"
    rules: list[RuleSpec] = []


class Manifest(Strict):
    order: list[Name]
    retired: list[Text] = []


class Move(Strict):
    sieve: Name
    before: Name


class Versioned(BaseModel):
    format: int = Field(ge=1, description="The version of the rule language that the overlay is written in.")


class OverlayFile(Versioned, Strict):
    disable: OneOrMore[Text] = Field(default=[], description="Ids of rules, sieves and lexicon entries.")
    order: list[Move] = []
