"""Build the sentences of one passage from its tokens and their parses."""

from collections.abc import Iterator
from itertools import pairwise

from itvenses.parsing.anaphora import resolve_subject
from itvenses.parsing.chunks import assign_functions
from itvenses.parsing.clauses import split_clauses
from itvenses.parsing.coordination import join_lists
from itvenses.parsing.pas import SPEECH_ACTS, label_clause
from itvenses.parsing.words import WordMaker
from itvenses.records.syntax import Parse, Sentence, Token, Word

SHORT_PASSAGE = 2  # sentences


def build_sentences(
    maker: WordMaker, sentences: list[list[Token]], parses: list[Parse], column: str
) -> Iterator[Sentence]:
    topic: Word | None = None
    for tokens, parse in zip(sentences, parses, strict=True):
        words = maker.words(tokens, parse)
        column = _heading(words) or column
        clauses = split_clauses(words)
        for clause in clauses:
            assign_functions(clause)
        if len(clauses) > 1:
            clauses = join_lists(clauses)
            for one, other in pairwise(clauses):
                one.next, other.previous = other, one
        context = (
            [f"column={column}", "clause=brief"] if len(sentences) <= SHORT_PASSAGE else [f"column={column}"]
        )
        speech_act = SPEECH_ACTS.get(tokens[-1][0], "STATEMENT")
        for clause in clauses:
            resolve_subject(clause, topic)
            label_clause(clause, speech_act, context)
        subjects = [clause.subject for clause in clauses if clause.subject and clause.subject.aspect]
        topic = subjects[-1] if subjects and subjects[-1] is not topic else None
        yield Sentence(tokens[0][1], tokens[-1][2], words, clauses)


def _heading(words: list[Word]) -> str | None:
    """ "Pro:" and "Contro:" turn what follows into a liked or disliked column."""
    marks = (word.reading.form for word in (words if words[0].pos == "phrase" else words[1:2]))
    if len(words) == 1 or ":" in marks or words[1].reading.form == "-":
        for column in ("liked", "disliked"):
            if f"class={column}_heading" in words[0].tags:
                return column
    return None
