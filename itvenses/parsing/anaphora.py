"""Find what a clause is about when its subject is a pronoun, or was dropped."""

from itvenses.parsing.agreement import agrees, is_nominal
from itvenses.records.syntax import Clause, Word

LOOK_BACK = 4  # clauses


def resolve_subject(clause: Clause, earlier_topic: Word | None) -> None:
    """`earlier_topic` is what the previous sentence was about."""
    own = clause.subject
    if own is None and (start := _interrupted(clause)):
        # The rest of that clause: what opened it and what came before it hold here too.
        clause.subject, clause.opener, clause.previous = start.subject, start.opener, start.previous
    elif own is None or "class=anaphor" in own.tags:
        clause.subject = _antecedent(clause, own or clause.predicate, earlier_topic) or own
    for word in clause.words:
        if word.function == "predicate" or word is clause.predicate:
            word.modified = word.modified if word.modified not in (None, own) else clause.subject
        elif word.modified is own and own is not None:
            word.modified = clause.subject
        if word.function == "modifier" and word.modified and not agrees(word, word.modified):
            word.modified = _waiting_subject(clause, word) or word.modified


def _interrupted(clause: Clause) -> Clause | None:
    """In "la vista, che temevo, è splendida" an earlier subject still waits for this verb."""
    verb = clause.verb
    if verb is None or clause.opener or "form=first_person" in verb.tags:
        return None
    found, earlier = None, clause.previous
    for _ in range(LOOK_BACK):
        if earlier is None or (earlier.verb and not earlier.opener):
            break
        subject = earlier.subject
        waits = subject is not None and subject.clause is earlier and earlier.predicate is None
        if subject and waits and subject.pos != "pronoun" and _fits(clause, verb, subject):
            found = earlier if found is None or earlier.opener or not earlier.previous else found
        if earlier.opener and "class=complementizer" in earlier.opener.tags and found is earlier:
            break
        earlier = earlier.previous
    return found


def _waiting_subject(clause: Clause, adjective: Word) -> Word | None:
    """In "pulizia di camere e bagni scarsa" the adjective agrees only with the noun that opens the list."""
    previous = clause.previous
    if previous is None or previous.predicate or previous.subject is None or not clause.opener:
        return None
    has_complement = any(word.function == "complement" for word in previous.words)
    return previous.subject if has_complement and agrees(adjective, previous.subject) else None


def _antecedent(clause: Clause, probe: Word | None, earlier_topic: Word | None) -> Word | None:
    if probe is None or (clause.verb and "form=first_person" in clause.verb.tags):
        return None
    if probe.pos == "adjective" and (noun := _noun_after(clause, probe)):
        return noun
    previous, following = clause.previous, clause.next
    # "pur essendo piccola, la camera ...": a conceded clause comes before its subject.
    if (
        not previous
        and following
        and following.subject
        and clause.opener
        and "class=concession" in clause.opener.tags
    ):
        return following.subject if _fits(clause, probe, following.subject) else None
    if previous and clause.opener and "class=relative" in clause.opener.tags:
        nouns = [word for word in reversed(previous.words) if is_nominal(word)]
        if nouns and previous.words[-1].pos not in ("verb", "adverb"):
            return next((noun for noun in nouns if _fits(clause, probe, noun)), nouns[0])
    candidates: list[Word] = []
    for _ in range(LOOK_BACK):
        if previous is None:
            break
        # "camera con letto comodo e grande": an adjective goes on describing the same noun.
        described = [
            w.modified for w in previous.words if w.modified and w.reading.cue and w.pos == "adjective"
        ]
        if described and not clause.verb:
            candidates.append(described[-1])
        if previous.subject and previous.subject.sign:  # "il punto forte è la vista, stupenda"
            candidates += [w for w in previous.words if w.function == "predicate" and w.pos == "noun"]
        if (previous.subject and previous.subject.pos != "pronoun") or (previous.subject and not clause.verb):
            candidates.append(previous.subject)
        candidates += [word for word in previous.words if word.function == "object" and word.pos == "noun"]
        previous = previous.previous
    # The parser finds a subject that stands far off, behind a relative clause or a bracket.
    parsed = [
        noun for noun in candidates if noun.relation.startswith("nsubj") and noun.head in (probe, clause.verb)
    ]
    for noun in (*parsed, *candidates, *_just_named(clause, probe)):
        if _fits(clause, probe, noun):
            return noun
    if candidates:
        # "Ottima posizione, pulito": a masculine or a plural that fits nothing is the hotel, or its people.
        of_the_whole = "form=masculine" in probe.tags or "form=plural" in probe.tags
        return None if clause.verb or of_the_whole else candidates[0]
    return earlier_topic if earlier_topic and _points_back(clause, probe, earlier_topic) else None


def _just_named(clause: Clause, probe: Word) -> list[Word]:
    """ "una nota sul letto, scomodo": with no subject, an adjective describes the thing before it."""
    if clause.verb or not clause.previous or probe.pos != "adjective":
        return []
    return [word for word in clause.previous.words[-2:] if word.pos == "noun" and word.aspect]


def _points_back(clause: Clause, probe: Word, topic: Word) -> bool:
    """A new sentence goes on about the last one's topic only where its form says so."""
    if clause.previous or probe.pos == "phrase" or not _fits(clause, probe, topic):
        return False
    if probe.pos == "pronoun":
        return True
    if clause.verb:
        return "form=singular" in clause.verb.tags or "form=plural" in topic.tags
    # A bare masculine singular, "Ottimo.", is as likely to be about the whole stay.
    return "form=feminine" in probe.tags or "form=plural" in probe.tags


def _noun_after(clause: Clause, adjective: Word) -> Word | None:
    """ "ottima e abbondante colazione": the noun comes with the last adjective of the row."""
    following = clause.next
    if clause.verb or following is None or (clause.previous and clause.opener):
        return None
    if following.opener is None and clause.previous:
        return None
    first = next((word for word in following.words if word.pos not in ("conjunction", "adverb")), None)
    if first is None or first.pos != "adjective":
        return None
    if first.modified and first.modified.index > first.index:
        return first.modified if agrees(adjective, first.modified) else None
    return None if clause.previous else _noun_after(following, adjective) if not following.subject else None


def _fits(clause: Clause, probe: Word, noun: Word) -> bool:
    if len(noun.conjuncts) > 1 and "form=plural" in probe.tags:
        return True
    if probe.pos == "verb" and clause.verb:
        return agrees(clause.verb, noun) or "class=person" in noun.tags
    return agrees(probe, noun)
