"""Inside one clause: the function of each noun chunk, and the noun that each adjective describes."""

from itvenses.parsing.agreement import agrees, is_nominal
from itvenses.parsing.coordination import coordinate
from itvenses.records.syntax import Clause, Word

_BEFORE_NOUN = frozenset({"determiner", "number", "adverb"})


def assign_functions(clause: Clause) -> None:
    """Sets the clause's own subject and predicate, and repairs the heads that the parser gave."""
    nouns: list[Word] = []
    preposition: Word | None = None
    verb: Word | None = None  # the last one read
    last: Word | None = None
    has_article = is_listed = False
    for word in clause.words:
        pos = word.pos
        if pos == "preposition":
            preposition = word
        elif pos == "conjunction" and nouns and last is nouns[-1]:
            is_listed = True
            continue
        elif is_nominal(word):
            word.preposition = preposition
            _place_noun(word, clause, nouns, verb, None if has_article and not preposition else last)
            if is_listed:
                word.function, word.head = nouns[-1].function, nouns[-1].head
                coordinate(nouns[-1], word)
            nouns.append(word)
            preposition, has_article, is_listed = None, False, False
        elif pos == "determiner":
            has_article = True
        elif pos == "verb" or pos == "auxiliary":
            if preposition is None and (clause.predicate is None or clause.predicate is verb):
                clause.predicate = word
            word.preposition, verb, preposition = preposition, word, None
            if "form=participle" in word.tags and nouns and not clause.verb:
                word.modified = _described(word, nouns)
        elif word.modified:
            word.function, word.head = "modifier", word.modified
        elif pos == "adjective" or (pos == "phrase" and word.reading.cue):
            word.preposition, preposition = preposition, None
            after_verb = verb is not None and (not nouns or nouns[-1].index < verb.index)
            word.function = "predicate" if after_verb or not nouns else "modifier"
            if word.function == "modifier":
                word.head = word.modified = _described(word, nouns)
            if clause.predicate is None or (after_verb and "class=copula" in clause.predicate.tags):
                clause.predicate = word
        elif pos not in _BEFORE_NOUN and pos != "punctuation":
            preposition = None
        if (
            pos not in _BEFORE_NOUN
            and pos != "punctuation"
            and not (word.modified and word.modified.index > word.index)
        ):
            last = word if pos != "preposition" else last


def _place_noun(noun: Word, clause: Clause, nouns: list[Word], verb: Word | None, last: Word | None) -> None:
    after_noun = bool(nouns) and last is not None and nouns[-1] in (last, last.modified)
    # "in mansarda internet non arriva": after a place said first comes the subject.
    if after_noun and not noun.preposition and clause.verb and not (verb or clause.subject):
        after_noun = noun.aspect in (None, nouns[-1].aspect)
    governed = last is not None and last.pos == "adjective" and "class=predicating" in last.tags  # "privo di"
    if (
        after_noun
        and not governed
        and (noun.preposition is None or "class=genitive" in noun.preposition.tags)
    ):
        noun.function, noun.head = "complement", nouns[-1]
    elif noun.preposition or "class=time" in noun.tags:
        noun.function, noun.head = "oblique", last or noun.head
    elif verb is None:
        first_person = clause.verb is not None and "form=first_person" in clause.verb.tags
        noun.function = "object" if first_person and noun.pos != "pronoun" else "subject"
        clause.subject = clause.subject or noun
    elif "class=copula" in verb.tags and clause.subject:
        noun.function, noun.modified, clause.predicate = "predicate", clause.subject, noun
    elif clause.subject is None and (
        "class=copula" in verb.tags or "class=intransitive" in verb.tags or noun.relation.startswith("nsubj")
    ):
        noun.function, noun.head, clause.subject = "subject", verb, noun
    else:
        noun.function, noun.head = "object", verb


def _described(adjective: Word, nouns: list[Word]) -> Word:
    """The nearest agreeing noun, passing over those that only say whose or where."""
    fallback = None
    for noun in reversed(nouns):
        if agrees(adjective, noun):
            only_locates = noun.function == "complement" or (
                noun.function == "oblique" and _is_backdrop(noun)
            )
            # "insieme al personale cortese": the word is one for that kind of thing.
            suits = (
                noun.function == "oblique"
                and adjective.implies is not None
                and adjective.implies == noun.aspect
            )
            if (
                suits
                or not only_locates
                or not (adjective.reading.cue or "class=predicating" in adjective.tags)
            ):
                return noun
            fallback = fallback or noun
    return fallback or next((noun for noun in reversed(nouns) if noun.function != "complement"), nouns[0])


def _is_backdrop(noun: Word) -> bool:
    """In "wifi nella hall gratuito" the hall is known already. In "hotel in zona calma" the area is not."""
    if preposition := noun.preposition:
        if "class=comitative" in preposition.tags:
            return False
        if preposition.reading.form != preposition.reading.lemma:
            return True
    return "class=setting" in noun.tags or not noun.aspect
