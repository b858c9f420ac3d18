"""Show each step from a text to its opinions."""

from collections.abc import Iterator

from itvenses.engine.drafts import Draft
from itvenses.engine.pipeline import Parsed, Pipeline
from itvenses.records.opinions import Opinion
from itvenses.records.syntax import Clause, Word
from itvenses.rules import Rulebook
from itvenses.rules.learned import OUTCOMES
from itvenses.workbench.display import aligned, listed, one_line
from itvenses.workbench.tracing import POLARITIES, Change, Firing, Trace, label_of, traces_of

WEIGHTS_SHOWN = 4
NOT_ANALYSED = {
    "empty": "The text is empty, so it is not analysed.",
    "other_language": "The text does not look Italian, so it is not analysed.",
    "too_long": "The text is too long to be analysed.",
}


def explanation(pipeline: Pipeline, parsed: Parsed) -> Iterator[str]:
    """Lines of text. Those that start at the margin are headings."""
    if parsed.status != "ok":
        yield NOT_ANALYSED[parsed.status]
    labels: set[str] = set()
    for number, trace in enumerate(traces_of(pipeline, parsed), 1):
        sentence = trace.sieved.sentence
        yield f"Sentence {number}: {one_line(parsed.review[0].text[sentence.start : sentence.end])}"
        for heading, lines in _sections(trace, pipeline.rulebook, parsed.review[0].text).items():
            yield from ("", heading, *(f"  {line}" for line in lines or ["(none)"]))
        yield ""
        labels.update(map(label_of, trace.sieved.opinions))
    yield f"Labels: {listed(labels)}"


def _sections(trace: Trace, rulebook: Rulebook, text: str) -> dict[str, list[str]]:
    sentence, drafts, opinions = trace.sieved
    header = ["word", "lemma", "pos", "function", "head", "form"]
    return {
        "Parse": aligned([header, *map(_parse_row, sentence.words)]),
        "Clauses and PAS": [line for clause in sentence.clauses for line in _pas(clause)],
        "Seeds and other entries": aligned([row for word in sentence.words for row in _entry_rows(word)]),
        "Rules": aligned([row for firing in trace.firings for row in _firing_rows(firing, text)]),
        "Learned weights": _weight_lines(drafts, rulebook),
        "Opinions": [line for opinion in opinions for line in _opinion(opinion)],
    }


def _tagged(word: Word, key: str) -> str:
    return " ".join(sorted(tag.partition("=")[2] for tag in word.reading.tags if tag.startswith(f"{key}=")))


def _parse_row(word: Word) -> list[str]:
    function = word.function + (f" ({word.preposition})" if word.preposition else "")
    head = f"{word.head} ({word.relation})" if word.head else ""
    cells = [repr(word), word.reading.lemma, word.pos, function, head, _tagged(word, "form")]
    return [one_line(cell) for cell in cells]


def _pas(clause: Clause) -> list[str]:
    arguments = ", ".join(
        f"{'subject' if word is clause.subject else word.function}: {word}" for word in clause.arguments
    )
    kinds = ", ".join(tag[7:] for tag in clause.tags if tag.startswith("clause="))
    predicate = clause.predicate.reading.lemma if clause.predicate else "_"
    return [
        one_line(" ".join(map(repr, clause.words))),
        "  "
        + one_line(f"{' '.join((*clause.labels, clause.speech_act))} {predicate}({arguments}) [{kinds}]"),
    ]


def _entry_rows(word: Word) -> Iterator[list[str]]:
    target, cue = word.reading.target, word.reading.cue
    ids, facts = [meaning.id for meaning in (target, cue) if meaning], []
    if target:
        facts.append(f"{target.aspect}{' (open)' if target.open else ''}")
    if cue:
        facts.append(f"{POLARITIES[cue.sign]} {cue.strength}" if cue.sign else "no polarity of its own")
        facts += ["depends on its target"] if cue.by_target else []
        facts += [f"implies {cue.aspect}"] if cue.aspect else []
    if ids or word.reading.class_ids:
        facts += [f"class {classes}"] if (classes := _tagged(word, "class")) else []
        yield [repr(word), " ".join(ids or word.reading.class_ids[:1]), ", ".join(facts)]
    elif word.pos in ("noun", "adjective"):
        yield [one_line(repr(word)), "in no lexicon", ""]


def _firing_rows(firing: Firing, text: str) -> Iterator[list[str]]:
    name = f"{firing.rule.sieve}/{firing.rule.id}"
    for node in dict.fromkeys(change.node for change in firing.changes) or [firing.anchor]:
        changes = [change for change in firing.changes if change.node is node]
        changes = [change for change in changes if change.what == "dropped"] or changes
        described = ", ".join(_change(change, text) for change in changes)
        yield [name, one_line(f"{node}: {described or 'no change'}")]
        name = ""


def _change(change: Change, text: str) -> str:
    if change.what == "dropped":
        return "dropped"
    if change.what == "quote":
        start, end = map(int, change.new.split())
        return f'quote "{text[start:end]}"'
    if change.what == "class":
        old, new = set(change.old.split()), set(change.new.split())
        return "class " + " ".join(("+" if name in new else "-") + name for name in sorted(old ^ new))
    return f"{change.what} {change.old} -> {change.new}"


def _weight_lines(drafts: list[Draft], rulebook: Rulebook) -> list[str]:
    """Opinions that the weights treat alike share a line."""
    alike: dict[str, list[str]] = {}
    for draft in drafts:
        for verdict in _weights(draft, rulebook):
            alike.setdefault(verdict, []).append(repr(draft))
    return [one_line(f"{', '.join(names)}: {verdict}") for verdict, names in alike.items()]


def _weights(draft: Draft, rulebook: Rulebook) -> Iterator[str]:
    """The largest of those behind the opinion's aspect and, for a bare mention, behind its leaning."""
    aspect = draft.proposed or draft.slot_aspect
    support = "propose" if draft.proposed else "support" if "support=strong" in draft.tags else "doubt"
    verdicts = {aspect: f"{support} {aspect}"} if aspect else {}
    if draft.leaning and not draft.cue:
        verdicts["positive"] = f"lean {POLARITIES[draft.leaning]}"
    for outcome, verdict in verdicts.items():
        found = {cue: rulebook.weights.get(cue, {}).get(OUTCOMES.index(outcome)) for cue in draft.evidence}
        weights = sorted(((w, cue) for cue, w in found.items() if w), key=lambda pair: -abs(pair[0]))
        if weights:
            shown = [f"{cue} {weight:+.2f}" for weight, cue in weights[:WEIGHTS_SHOWN]]
            if rest := weights[WEIGHTS_SHOWN:]:
                shown.append(f"{len(rest)} more {sum(weight for weight, _ in rest):+.2f}")
            yield f"{verdict} ({', '.join(shown)})"


def _opinion(opinion: Opinion) -> list[str]:
    spans = {"target": opinion.target, "cue": opinion.cue}
    quotes = [f'{name} "{one_line(span.text)}"' for name, span in spans.items() if span]
    facts = ", ".join([*quotes, f"strength {opinion.strength}", opinion.factuality])
    return [f"{label_of(opinion)}  {facts}", f"  by {', '.join(opinion.rules)}"]
