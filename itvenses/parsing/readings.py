"""Decide how to read a word: the lexicons overrule the tagger, which was trained on newspapers."""

from functools import lru_cache

from itvenses.parsing.tokens import TYPES_REMEMBERED
from itvenses.records.syntax import Meaning, Reading
from itvenses.rules import Rulebook
from itvenses.rules.lexicon import Base, Entry, Match

_POS = {
    "NOUN": "noun", "PROPN": "noun", "PRON": "pronoun", "ADJ": "adjective", "VERB": "verb",
    "AUX": "auxiliary", "ADV": "adverb", "DET": "determiner", "ADP": "preposition", "CCONJ": "conjunction",
    "SCONJ": "subordinator", "NUM": "number",
}  # fmt: skip
_FEATURES = {
    "Gender=Masc": "masculine", "Gender=Fem": "feminine", "Number=Sing": "singular", "Number=Plur": "plural",
    "VerbForm=Fin": "finite", "VerbForm=Inf": "infinitive", "VerbForm=Part": "participle",
    "VerbForm=Ger": "gerund",
}  # fmt: skip
_CLOSED = frozenset({"pronoun", "auxiliary", "determiner", "preposition", "conjunction", "subordinator"})
_CONTENT = frozenset({"noun", "verb", "adjective", "adverb", "phrase"})
# Classes that only shape clauses, and so say least about why a word counted.
_STRUCTURAL = frozenset({"proclitic", "filler", "noun_marker", "predicating", "governing", "pointing"})
_SIGNS = {"positive": 1, "negative": -1, "none": 0}
POLARITY_TAGS = {1: ("polarity=positive", "polarity=any"), -1: ("polarity=negative", "polarity=any"), 0: ()}


class Reader:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._lexicon = rulebook.lexicon
        self._phrase_parts = frozenset(part for phrase in self._lexicon.phrases for part in phrase)
        self.word = lru_cache(TYPES_REMEMBERED)(self._word)
        self.phrase = lru_cache(TYPES_REMEMBERED)(self._phrase)

    def _word(self, form: str, tag: str, lemma: str, is_real_word: bool, after: str, impose: bool) -> Reading:
        """`after` says what the previous word is: a "noun", a "marker" of one, or neither."""
        lexicon, in_noun_phrase = self._lexicon, after == "marker"
        tagged = tag.split("|")
        tagged_pos = next(
            (_POS.get(part[4:], "other") for part in tagged if part.startswith("POS=")), "other"
        )
        if tagged_pos == "auxiliary" and form not in lexicon.forms:
            tagged_pos = "verb"  # modals have lexicon entries like any verb
        tagged_features = tuple(_FEATURES[part] for part in tagged if part in _FEATURES)
        bases = list(lexicon.bases(form))
        if tagged_pos == "verb" and form not in lexicon.forms:
            bases.append(Base(lemma, "verb", "verb"))
        matches = lexicon.matches(bases)
        if not matches and tagged_pos not in _CLOSED and form not in self._phrase_parts:
            derived = lexicon.derived(form) if tagged_pos == "adjective" or not is_real_word else []
            matches = derived or lexicon.repaired(form, is_real_word)
        # The tagger misses most conditionals, and their endings are unmistakable.
        certain = [
            base for base in bases if base.pos and (form in lexicon.forms or "conditional" in base.features)
        ]
        sure = max(certain, key=lambda base: base.lemma in lexicon.words, default=None)

        if not form[0].isalnum():
            pos = "phrase" if any(match.entry.kind == "opinion" for match in matches) else "punctuation"
        elif form[0].isdigit():
            pos = "number"
        elif impose and form in lexicon.tags:
            pos = str(lexicon.tags[form].pos)
        elif (
            sure
            and sure.pos
            and not (in_noun_phrase and sure.pos in ("verb", "auxiliary") and "finite" not in sure.features)
        ):
            pos = sure.pos
        elif impose:
            pos = _choose_pos(form, tagged_pos, tagged_features, matches, after)
        else:
            pos = tagged_pos

        is_participle = any("participle" in match.features for match in matches)
        matches = [match for match in matches if match.pos in (pos, None)]
        inflected = next((match for match in matches if match.features), None)
        if inflected and pos == "noun":  # a longer ending may also show the gender
            same = (match for match in matches if match.entry is inflected.entry)
            inflected = max(same, key=lambda match: len(match.features))
        named = next((match.entry.word for match in matches if match.pos), None)
        if sure and sure.pos == pos:
            lemma, features = sure.lemma, sure.features
        elif named:
            lemma, features = named, inflected.features if inflected else ()
            if pos == "noun" == tagged_pos and not {"masculine", "feminine"}.intersection(features):
                features += tuple(name for name in tagged_features if name in ("masculine", "feminine"))
            elif pos == "adjective" and is_participle:
                features += ("participle",)
            elif pos == "verb" and not features:
                features = tagged_features
        else:
            features = tagged_features if pos == tagged_pos else ()
            lemma = lemma.lower() if pos == tagged_pos and pos in ("noun", "verb", "adjective") else form
        keys = self._keys(
            [
                form,
                lemma,
                *(
                    base.lemma
                    for base in bases
                    if base.pos in (None, pos, "verb") or not named or (base.pos != "noun" and pos == "verb")
                ),
            ]
        )
        return self._reading(form, lemma, pos, features, [match.entry for match in matches], keys)

    def _keys(self, lemmas: list[str]) -> tuple[str, ...]:
        return tuple(lemma for lemma in dict.fromkeys(lemmas) if lemma in self._phrase_parts)

    def _phrase(self, parts: tuple[str, ...], first: Reading) -> Reading:
        entries = self._lexicon.phrases[parts]
        pos = next((entry.pos for entry in entries if entry.pos), "phrase")
        if pos == "phrase" and first.pos in ("verb", "auxiliary") and parts[0] not in self._lexicon.forms:
            pos = "verb"
        inflects = pos == first.pos or (pos == "verb" and first.pos == "auxiliary")
        features = tuple(tag[5:] for tag in first.tags if tag.startswith("form=") and inflects)
        reading = self._reading(entries[0].word, entries[0].word, pos, features, entries, ())
        # Its own negator agrees with any other in the clause, and is not cancelled by it.
        holds_negator = "class=negator" in first.tags and reading.cue
        return reading._replace(tags=reading.tags | {"class=emphatic"}) if holds_negator else reading

    def name(self, form: str) -> Reading:
        """A proper name means nothing: the Hotel Paradiso may be hell."""
        return Reading(
            form, form, "name", frozenset({"pos=name", "class=name"}), (), None, None, (), form, (), ()
        )

    def _reading(
        self,
        form: str,
        lemma: str,
        pos: str,
        features: tuple[str, ...],
        entries: list[Entry],
        keys: tuple[str, ...],
    ) -> Reading:
        target = next(
            (entry for entry in entries if entry.kind == "target" and entry.classes != ("seed",)), None
        )
        cue = next((entry for entry in entries if entry.kind == "opinion"), None)
        classes = [entry for entry in entries if entry.kind == "class"]
        if any("neutral" in entry.classes for entry in classes):
            target = cue = None
        elif not (target or cue or classes):
            target = next(iter(entries), None)  # a learned seed counts only where nothing is written
        known = [entry for entry in (target, cue, *classes) if entry]
        tags = {f"word={form}", f"word={lemma}", f"pos={pos}", *(f"form={feature}" for feature in features)}
        tags.update(f"class={name}" for entry in known for name in entry.classes)
        if not known:
            tags.add("class=unknown")
        if target:
            tags.update(aspect_tags(self._rulebook, "aspect", target.aspect))
            tags.add(f"word={target.value or target.word}")
        if cue:
            tags.update(
                POLARITY_TAGS[_SIGNS[cue.polarity]], aspect_tags(self._rulebook, "implies", cue.aspect)
            )
            if cue.by_target:
                tags.update(("polarity=dependent", "polarity=any"))
        as_target, as_cue = (self._meaning(entry) if entry else None for entry in (target, cue))
        class_ids = tuple(
            entry.id for entry in sorted(classes, key=lambda entry: entry.classes[0] in _STRUCTURAL)
        )
        topic, kinds = (target.value or target.word, target.classes) if target else (lemma, ())
        aspects = [
            self._rulebook.slot_aspects[entry.aspect] for entry in (target, cue) if entry and entry.aspect
        ]
        cues = (f"word={topic}", *(f"word:{name}" for name in (*aspects, *kinds))) if pos in _CONTENT else ()
        return Reading(
            form, lemma, pos, frozenset(tags), keys, as_target, as_cue, class_ids, topic, kinds, cues
        )

    def _meaning(self, entry: Entry) -> Meaning:
        by_target = tuple(
            (f"aspect={name}" if name in self._rulebook.aspects else f"class={name}", _SIGNS[polarity])
            for name, polarity in entry.by_target
        )
        return Meaning(entry.id, entry.aspect, entry.open, _SIGNS[entry.polarity], entry.strength, by_target)


def aspect_tags(rulebook: Rulebook, key: str, aspect: str | None) -> tuple[str, ...]:
    """An added aspect also passes the tests for its parent, so the shipped rules go on applying."""
    return (f"{key}={aspect}", f"{key}={rulebook.slot_aspects[aspect]}", f"{key}=any") if aspect else ()


def _choose_pos(form: str, tagged: str, features: tuple[str, ...], matches: list[Match], after: str) -> str:
    in_noun_phrase = after == "marker"
    meanings = [match.entry.word for match in matches if match.entry.kind != "class" or len(form) > 3]
    offered = [match.pos for match in matches if match.pos]
    if not offered or (tagged in _CLOSED and form not in meanings):
        return "adjective" if tagged == "verb" and in_noun_phrase and "participle" in features else tagged
    if any("passive" in match.entry.classes for match in matches):
        if after == "noun":
            return "adjective"
        offered = [pos for pos in offered if pos != "adjective"] or [tagged]
    meant = [match.pos for match in matches if match.entry.kind != "class"]
    if tagged == "verb" and "adjective" in offered and ("finite" not in features or "verb" not in meant):
        return "adjective"
    if tagged == "verb" and in_noun_phrase and "noun" in offered:
        return "noun"
    if tagged == after == "noun" and "adjective" in meant:
        return "adjective"  # "materasso molle"
    if tagged in offered:
        return tagged
    if tagged == "verb" and "participle" in features and offered[0] == "noun" and form[-1] in "aeio":
        return tagged
    return next((pos for pos in offered if pos != "verb"), tagged if in_noun_phrase else "verb")
