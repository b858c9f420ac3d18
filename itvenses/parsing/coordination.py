"""Join lists of bare noun chunks to the clause whose predicate they share."""

from itvenses.records.syntax import Clause, Word

_SAYS_SOMETHING = frozenset({"class=predicating", "class=diminisher"})


def join_lists(clauses: list[Clause]) -> list[Clause]:
    joined: list[Clause] = []
    bare: list[Clause] = []  # chunks with no predicate, waiting for one to follow
    for clause in clauses:
        item = _list_item(clause)
        if item and joined and not bare and (first := _open_list(joined[-1], clause, item)):
            coordinate(first, item)
            item.function, item.preposition = first.function, item.preposition or first.preposition
            _merge(joined[-1], clause)
        elif joined and not bare and clause.subject and (first := _described_with(joined[-1], clause)):
            coordinate(first, clause.subject)
            _merge(joined[-1], clause)
        elif item and item is clause.subject and (not bare or _continues(clause)):
            bare.append(clause)
        else:
            if bare and clause.subject and _shares_predicate(bare, clause, clause.subject):
                clause = _merged_before(bare, clause, clause.subject)
            else:
                joined += bare
            bare = [clause] if item and item is clause.subject else []
            joined += [] if bare else [clause]
    return joined + bare


def _continues(clause: Clause) -> bool:
    return clause.opener is None or "class=coordinator" in clause.opener.tags


def _is_alike(one: Word, other: Word) -> bool:
    """Of two prepositions: "di" does not go on as "in"."""
    return ("class=genitive" in one.tags) == ("class=genitive" in other.tags)


def _is_proper(noun: Word) -> bool:
    return noun.pos == "name" or "class=place" in noun.tags


def _described_with(previous: Clause, clause: Clause) -> Word | None:
    """In "ho trovato camera e bagno puliti" the plural adjective also covers the noun before."""
    subject, predicate, last = clause.subject, clause.predicate, previous.words[-1]
    if clause.verb or not (subject and predicate and clause.opener and _continues(clause)):
        return None
    if last.function != "object" or "form=plural" not in predicate.tags or predicate.index < subject.index:
        return None
    is_correlative = "class=both_and" in clause.opener.reading.tags
    return last if is_correlative or "form=singular" in subject.tags else None


def _list_item(clause: Clause) -> Word | None:
    """The head of a clause that is only a noun chunk."""
    if clause.verb:
        return None
    head = None
    for word in clause.words:
        if word.pos in ("noun", "name"):
            head = head or word
        elif word is not clause.opener and (word.reading.cue or not _SAYS_SOMETHING.isdisjoint(word.tags)):
            return None
    return head


def _open_list(previous: Clause, clause: Clause, item: Word) -> Word | None:
    """The noun that ends the previous clause, if what is said of it comes first and can reach on."""
    if (
        not _continues(clause)
        or previous.words[-1].reading.form in (";", "...", ")")
        or (item.hint and not clause.opener and not _is_proper(item))
    ):
        return None
    words = [word for word in previous.words if word.pos != "punctuation"]
    nouns = [word for word in words if word.pos in ("noun", "name")]
    if not nouns or (words[-1].reading.cue and words[-1] is not nouns[-1]):
        return None
    if item.preposition:
        before = nouns[-1].preposition
        return nouns[-1] if before and _is_alike(before, item.preposition) else None
    last = nouns[-1]
    if last.preposition and clause.words[item.index - clause.words[0].index - 1].pos != "determiner":
        alike = last.aspect == item.aspect or last.function == "complement" or _is_proper(item)
        if alike or "class=comitative" in last.preposition.tags or "class=privative" in last.preposition.tags:
            return None if item.reading.cue and not last.reading.cue else last
    first = next(
        (noun for noun in reversed(nouns) if not noun.preposition and noun.function != "complement"), None
    )
    if first is None or len(first.conjuncts) > 1:
        return first
    for word in words:
        if word.index >= first.index:
            break
        if word.pos in ("verb", "auxiliary") or "class=predicating" in word.tags:
            return first
        is_plural = word.pos == "adjective" and "form=plural" in word.tags
        if is_plural or (word.modified is first and clause.opener):
            return first
    return None


def _shares_predicate(bare: list[Clause], clause: Clause, subject: Word) -> bool:
    """ "camera e bagno puliti": a plural predicate after a coordinator covers the whole list."""
    predicate = clause.verb or clause.predicate
    if predicate is None or predicate.index < subject.index or not _continues(clause):
        return False
    if "form=singular" in predicate.tags:
        return False
    if any(word.function == "oblique" for word in bare[-1].words):
        return False
    return clause.opener is not None or ("form=plural" in predicate.tags and "form=singular" in subject.tags)


def _merged_before(bare: list[Clause], clause: Clause, subject: Word) -> Clause:
    merged = bare[0]
    for item in bare:
        if item.subject:
            coordinate(subject, item.subject)
    for other in (*bare[1:], clause):
        _merge(merged, other)
    merged.verb, merged.predicate, merged.subject = clause.verb, clause.predicate, subject
    return merged


def coordinate(first: Word, other: Word) -> None:
    conjuncts = (*(first.conjuncts or (first,)), other)
    for noun in conjuncts:
        noun.conjuncts = conjuncts


def _merge(clause: Clause, other: Clause) -> None:
    clause.words += other.words
    for word in other.words:
        word.clause = clause
