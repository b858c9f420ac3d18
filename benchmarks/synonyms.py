"""The paper's experiment: synonyms in every sense, from ItalWordNet, against the list restricted to hotels.

    python benchmarks/synonyms.py [DATA]

DATA defaults to ../shared/data. Seeds and weights are learned from train.csv alone, with the restricted list,
and each row is scored on dev.csv. As in the paper, the free synonyms come in after learning. Prints Markdown.
"""

import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from itvenses.engine.pipeline import Pipeline
from itvenses.rules import Rulebook, load_rulebook
from itvenses.rules.lexicon import Entry, Lexicon
from itvenses.tables.gold import GoldSentence, read_gold
from itvenses.workbench.learning import learn_from
from itvenses.workbench.measuring import TASKS, as_reviews, intervals, micro_f1, predict
from itvenses.workbench.parse_cache import CachedParser
from itvenses.workbench.tracing import entry_ids

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
PAPER_SEEDS = 300
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}

Thesaurus = dict[tuple[str, str | None], set[str]]  # by word and part of speech


def read_thesaurus(path: Path) -> Thesaurus:
    synsets = defaultdict(set)
    for line in path.read_text("utf-8").splitlines():
        synset, kind, word, *_ = line.split("\t")
        if kind == "ita:lemma":
            synsets[synset].add(word.strip().lower().replace("_", " "))
    thesaurus: Thesaurus = defaultdict(set)
    for synset, words in synsets.items():
        for word in words:
            thesaurus[word, PARTS_OF_SPEECH.get(synset[-1])] |= words - {word}
    return thesaurus


def commonest_first(rulebook: Rulebook, train: list[GoldSentence], parser: CachedParser) -> list[Entry]:
    """The written targets and opinion words, by their frequency in training."""
    reader = Pipeline(replace(rulebook, rules=()), parser=parser)
    sentences = (sieved.sentence for one in reader.parse(as_reviews(train)) for sieved in reader.sieve(one))
    counts = Counter(name for sentence in sentences for word in sentence.words for name in entry_ids(word))
    entries = [e for e in rulebook.lexicon.entries.values() if e.id.startswith(("target:", "opinion:"))]
    return sorted(entries, key=lambda entry: -counts[entry.id])


def with_free_synonyms(rulebook: Rulebook, ranked: list[Entry], thesaurus: Thesaurus) -> Rulebook:
    """Every synonym in any sense means what its commonest source does, unless it has an entry of its own."""
    lexicon = rulebook.lexicon
    taken = {entry.word for entry in lexicon.entries.values() if entry.kind in ("target", "opinion")}
    free: dict[str, Entry] = {}
    for entry in (entry for entry in ranked if entry.id in lexicon.entries):
        for word in sorted(thesaurus.get((entry.word, entry.pos), set()) - taken):
            free.setdefault(word, entry._replace(id=f"free:{word}", word=word, value=entry.word))
    entries = [*lexicon.entries.values(), *free.values()]
    return replace(rulebook, lexicon=Lexicon(entries, lexicon.ending_groups, lexicon.prefixes))


def table_rows(data: Path) -> Iterator[list[str]]:
    train, dev = (read_gold(data / "absita" / name) for name in ("train.csv", "dev.csv"))
    thesaurus, parser = read_thesaurus(data / "thesaurus" / "italwordnet.tab"), CachedParser()
    with tempfile.TemporaryDirectory() as overlay:
        Path(overlay, "overlay.yaml").write_text("format: 1\ndisable: [learned]\n", encoding="utf-8")
        whole = load_rulebook(overlay, relearning=True)
    ranked = commonest_first(whole, train, parser)
    synonyms = [entry for entry in whole.lexicon.entries.values() if entry.id.startswith("synonym:")]
    rare = [
        entry
        for kind in ("target", "opinion")
        for entry in [e for e in ranked if e.kind == kind][PAPER_SEEDS:]
    ]
    rare_targets = {entry.word for entry in rare if entry.kind == "target"}
    small = whole.without({entry.id for entry in rare} | {e.id for e in synonyms if e.value in rare_targets})
    gold = [sentence.slots for sentence in dev]
    for name, base in {
        f"{PAPER_SEEDS} targets, {PAPER_SEEDS} opinion words": small,
        "as shipped": whole,
    }.items():
        restricted = learn_from(train, base, parser).rulebook
        bare = restricted.without({entry.id for entry in synonyms})
        variants = {
            "restricted": restricted,
            "none": bare,
            "free": with_free_synonyms(bare, ranked, thesaurus),
        }
        slots = {
            kind: predict(Pipeline(each, parser=parser), as_reviews(dev), None)
            for kind, each in variants.items()
        }
        for kind, ours in slots.items():
            added = len(variants[kind].lexicon.entries) - len(bare.lexicon.entries)
            bounds = intervals(ours, gold, baseline=slots["restricted"])
            changes = [
                "{:+z.4f} to {:+z.4f}".format(*bounds[task]) if kind != "restricted" else "" for task in TASKS
            ]
            yield [name, f"{kind} ({added:,})", *(f"{f1:.4f}" for f1 in micro_f1(ours, gold)), *changes]


if __name__ == "__main__":
    header = ["lexicons", "synonyms", *TASKS, *(f"{task} against restricted" for task in TASKS)]
    rows = table_rows(Path(sys.argv[1]) if len(sys.argv) > 1 else DATA)
    print("\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)))
