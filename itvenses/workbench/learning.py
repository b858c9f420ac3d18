"""Learn seeds, then weights, from labelled sentences."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from itvenses.engine.evidence import cues_of, starting_sums
from itvenses.engine.hops import Scene
from itvenses.engine.pipeline import Parsed, Parser, Pipeline
from itvenses.records.opinions import Passage
from itvenses.rules import Rulebook
from itvenses.rules.learned import (
    OUTCOMES,
    SEED_COLUMNS,
    SEEDS_FILE,
    WEIGHT_COLUMNS,
    WEIGHTS_FILE,
    seed_entry,
)
from itvenses.rules.source import Place
from itvenses.tables.gold import GoldSentence
from itvenses.workbench.seeds import seed_rows
from itvenses.workbench.weights import Example, weight_rows

_PREFACE = "# Written by `itvenses learn`, which replaces it. docs/lexicons.md explains the columns.\n"


class Learned(NamedTuple):
    rulebook: Rulebook  # with what was learned
    files: dict[str, str]  # the text of each file, by its name in lexicons/learned/


def learn_from(gold: Sequence[GoldSentence], base: Rulebook, parser: Parser) -> Learned:
    """`base` comes from `load_rulebook(overlay, relearning=True)`. Its weights are the starting point."""
    reader = Pipeline(replace(base, rules=()), parser=parser)
    parsed = reader.parse([(Passage(sentence.text),) for sentence in gold])
    words = ([word for sieved in reader.sieve(one) for word in sieved.sentence.words] for one in parsed)
    seeds = list(seed_rows(zip(words, (sentence.aspects for sentence in gold), strict=True)))
    seeded = base.with_seeds(seed_entry(row, Place(str(SEEDS_FILE), n)) for n, row in enumerate(seeds, 3))

    examples = examples_of(parsed, gold, seeded)
    rows = list(weight_rows(examples, base.weights))
    weights = {cue: dict(found) for cue, found in base.weights.items()}
    for cue, outcome, weight, _ in rows:
        weights.setdefault(cue, {})[OUTCOMES.index(outcome)] = float(weight)
    files = {
        SEEDS_FILE.name: _table([SEED_COLUMNS, *seeds]),
        WEIGHTS_FILE.name: _table([WEIGHT_COLUMNS, *rows]),
    }
    return Learned(replace(seeded, weights=weights), files)


def examples_of(parsed: Sequence[Parsed], gold: Sequence[GoldSentence], rulebook: Rulebook) -> list[Example]:
    """The weights are fitted on what the earlier sieves leave, so that the two do not fight."""
    rules = tuple(rule for rule in rulebook.rules if rule.stage != "decision")
    undecided = Pipeline(replace(rulebook, rules=rules, weights={}))
    examples = []
    for one, sentence in zip(parsed, gold, strict=True):
        # The labels are those of a whole row, which now and then holds several sentences.
        row = Scene([], [])
        for sieved in undecided.sieve(one):
            row.words.extend(sieved.sentence.words)
            row.drafts.extend(sieved.drafts)
        examples.append(Example(cues_of(row, rulebook), starting_sums(row), sentence.labels))
    return examples


def _table(rows: Sequence[Sequence[str]]) -> str:
    return _PREFACE + "".join("\t".join(row) + "\n" for row in rows)
