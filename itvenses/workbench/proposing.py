"""Cross-validate the search for preference rules, and write those that hold up in the sieve language."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from textwrap import indent
from typing import Any

import yaml

from itvenses.engine.pipeline import Parser, Pipeline
from itvenses.rules import Rulebook
from itvenses.tables.gold import GoldSentence
from itvenses.workbench.display import counted
from itvenses.workbench.forking import in_batches, spread
from itvenses.workbench.learning import learn_from
from itvenses.workbench.measuring import Tally, as_reviews, total
from itvenses.workbench.preferences import Contest, Preference, choose, contest_of, difference, tally_of

FOLDS = 5
_NONE = " []  # no rule held up\n"
_PREFACE = """\
# Preference rules proposed by `itvenses learn`. None is in force. To accept one, read it, copy it under
# `rules:` in your overlay's sieves/preference.yaml (with `stage: decision`), and run `itvenses check`.
# The examples are sentences of your gold file: write your own before you share a rule.
"""
_ONLY: dict[str, tuple[str, dict[str, Any]]] = {
    "": ("An opinion on {aspect}", {}),
    "open": ("An opinion whose aspect, {aspect}, is only a default", {"also": {"aspect": "open"}}),
    "mention": ("A mention of {aspect} with no opinion word", {"not": {"has": "cue"}}),
    "untargeted": ("An opinion on {aspect} with no target", {"not": {"has": "target"}}),
}
_WHERE = {
    "opinion": "in the same sentence",
    "opinion in clause": "in the same clause",
    "opinion on target": "about the same thing",
}


def proposals_as_yaml(
    gold: Sequence[GoldSentence],
    base: Rulebook,
    learned: Rulebook,
    parser: Parser,
    limit: int,
    jobs: int | None,
) -> str:
    """A sieve file. `base` is the rulebook before learning, and `learned` after."""

    def held_out(fold: int) -> list[Contest]:
        # Weights fit the sentences that they were learned on too well to show the real errors.
        rest = [sentence for number, sentence in enumerate(gold) if number % FOLDS != fold]
        return _contests(gold[fold::FOLDS], learn_from(rest, base, parser).rulebook, parser)

    folds = spread(held_out, range(FOLDS), jobs) if len(gold) >= FOLDS else []
    contests = [contest for fold in folds for contest in fold]
    start, changes = tally_of(contests), _cross_validated(folds, limit)
    chosen = [rule for rule in choose(contests, limit) if min(_gain(start, changes[rule])) > 0]
    final = in_batches(lambda batch: _contests(batch, learned, parser), gold, jobs) if chosen else []
    blocks = []
    for rule in chosen:
        if example := _example(rule, chosen, gold, final):
            touched = [contest for contest in contests if contest.after(rule).slots != contest.slots]
            mended = sum(len(c.after(rule).slots ^ c.gold) < len(c.slots ^ c.gold) for c in touched)
            blocks.append(
                f"\n  # Support: {counted(len(touched), 'sentence')}, {mended} of them mended."
                f" Cross-validated gain: {_shown(start, changes[rule])},"
                f" chosen in {len(changes[rule])} of {FOLDS} folds.\n" + indent(_as_yaml(rule, example), "  ")
            )
    everything = [change for found in changes.values() for change in found]
    summary = f"# The whole search, cross-validated, its failures included: {_shown(start, everything)}.\n"
    return f"{_PREFACE}{summary}stage: decision\nrules:{''.join(blocks) or _NONE}"


def _contests(gold: Sequence[GoldSentence], rulebook: Rulebook, parser: Parser) -> list[Contest]:
    pipeline = Pipeline(rulebook, parser=parser)
    parsed = pipeline.parse(as_reviews(gold))
    return [contest_of(pipeline.sieve(one), each.slots) for one, each in zip(parsed, gold, strict=True)]


def _cross_validated(folds: list[list[Contest]], limit: int) -> defaultdict[Preference, list[Tally]]:
    """What each rule did to a fold's tally, wherever the search on the other folds chose it."""
    changes = defaultdict(list)
    for fold in folds:
        left = fold
        for rule in choose([contest for other in folds if other is not fold for contest in other], limit):
            before, left = left, [contest.after(rule) for contest in left]
            changes[rule].append(difference(tally_of(left), tally_of(before)))
    return changes


def _gain(start: Tally, changes: list[Tally]) -> Iterator[float]:
    return (new - old for new, old in zip(total([start, *changes]).f1, start.f1, strict=True))


def _shown(start: Tally, changes: list[Tally]) -> str:
    return "ACD {:+z.4f}, ACP {:+z.4f}".format(*_gain(start, changes))


def _example(
    rule: Preference, chosen: list[Preference], gold: Sequence[GoldSentence], final: list[Contest]
) -> dict[str, list[str]] | None:
    """The shortest sentence that the rule puts right, and that no other proposal touches."""
    fitting = [
        (sentence.text, sentence.labels)
        for sentence, contest in zip(gold, final, strict=True)
        if contest.slots != contest.gold == contest.after(rule).slots
        and all(contest.after(other) is contest for other in chosen if other != rule)
    ]
    return next(
        ({text: sorted(labels)} for text, labels in sorted(fitting, key=lambda pair: len(pair[0]))), None
    )


def _as_yaml(rule: Preference, example: dict[str, list[str]]) -> str:
    find = {"rival": {"via": rule.hop, "aspect": rule.winner, "polarity": "any"}}
    kind, _, word = rule.only.partition("=")
    subject, tests = ('An opinion on {aspect} that is about "{word}"', {}) if word else _ONLY[kind]
    if word:
        find["thing"] = {"via": "target", "word": word}
    name = "-".join(
        [rule.winner, "over", rule.loser, unicodedata.normalize("NFD", word) or kind, *rule.hop.split()[1:]]
    )
    subject = subject.format(aspect=rule.loser, word=word)
    spec = {
        "id": re.sub(r"[^a-z0-9]+", "-", name).strip("-"),
        "why": f"{subject} gives way to one on {rule.winner} {_WHERE[rule.hop]}.",
        "match": {"aspect": rule.loser, **tests},
        "find": find,
        "do": {"it": {"drop": True}},
        "examples": example,
    }
    return yaml.safe_dump([spec], allow_unicode=True, sort_keys=False, default_flow_style=None, width=1000)
