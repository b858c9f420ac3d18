"""Complete each clause's predicate-argument structure, and label it NEG, OPNSG or UNREAL."""

from itvenses.records.syntax import MAX_ARGUMENTS, Clause

_ARGUMENT_ORDER = {"subject": 0, "object": 1, "predicate": 2, "oblique": 3}
_UNREAL = frozenset({"form=conditional", "class=unreal"})
_SUBJECTIVE = frozenset({"class=subjective", "class=feeling"})
SPEECH_ACTS = {"!": "EXCLAMATIVE", "?": "QUESTION"}


def label_clause(clause: Clause, speech_act: str, context: list[str]) -> None:
    """The clause's labels and `context` also go on each of its words, as tags for the rules."""
    present: set[str] = set()
    nouns = []
    for word in clause.words:
        present |= word.tags
        if word.function:
            word.tags.add(f"function={word.function}")
            if word.pos in ("noun", "name", "pronoun") and word.function in _ARGUMENT_ORDER:
                nouns.append(word)
        if word.preposition:
            word.tags.update((f"preposition={word.preposition.reading.lemma}", "preposition=any"))
    nouns.sort(key=lambda noun: _ARGUMENT_ORDER[noun.function])
    subject = clause.subject
    own_subject = subject is not None and subject.clause is clause
    if subject and not own_subject:
        # A subject from another clause is less sure than this one's own object.
        nouns.insert(sum(noun.function == "object" for noun in nouns), subject)
    clause.arguments = nouns
    del clause.arguments[MAX_ARGUMENTS:]

    labels = []
    if "class=negator" in present or (clause.predicate and clause.predicate.sign < 0):
        labels.append("NEG")
    inherited = _inherited(clause, own_subject)
    if not _SUBJECTIVE.isdisjoint(present) or "OPNSG" in inherited:
        labels.append("OPNSG")
    counterfactual = "class=condition" in present and "form=subjunctive" in present
    if counterfactual or not _UNREAL.isdisjoint(present) or "UNREAL" in inherited:
        labels.append("UNREAL")
    clause.labels, clause.speech_act = tuple(labels), speech_act

    tags = clause.tags = [f"label={label}" for label in (*labels, speech_act)]
    tags += context
    verb = clause.verb
    copular = clause.predicate is not None and clause.predicate.pos != "verb"
    tags.append("clause=verbless" if verb is None else "clause=copular" if copular else "clause=verbal")
    if verb and "form=first_person" in verb.tags:
        tags.append("clause=personal")
    if not own_subject:
        tags.append("clause=elliptic")
    if clause.previous is None:
        tags.append("clause=first")
    if clause.opener:
        tags += [f"opener={tag[6:]}" for tag in clause.opener.tags if tag.startswith("class=")]
    for word in clause.words:
        word.tags.update(tags)
        for inner in word.targets:
            inner.clause, inner.index = clause, word.index


def _inherited(clause: Clause, own_subject: bool) -> tuple[str, ...]:
    """A "che" clause, and more adjectives for the same verb, stay inside a wish or a belief."""
    previous, opener = clause.previous, clause.opener
    if previous is None or not previous.labels:
        return ()
    if not opener and clause.verb and "form=subjunctive" in clause.verb.tags:
        return previous.labels  # "credevo fosse", with no "che"
    if opener and "class=complementizer" in opener.tags:
        is_complement = not any(word.function in ("object", "oblique") for word in previous.words)
        return (
            previous.labels
            if is_complement or (clause.verb and "form=subjunctive" in clause.verb.tags)
            else ()
        )
    adjectives = not own_subject and clause.predicate is not None and clause.predicate.pos == "adjective"
    coordinated = opener is not None and "class=coordinator" in opener.tags
    return previous.labels if clause.verb is None and (coordinated or (not opener and adjectives)) else ()
