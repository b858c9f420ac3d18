"""F1 for target and polarity together on the OpeNER hotel reviews, by overlapping spans.

Reviews with an odd id may be read while writing rules. Those with an even id are only scored, less any whose
text also has an odd id.
"""

import json
import sys
from itertools import combinations
from pathlib import Path

from itvenses.engine.pipeline import Pipeline
from itvenses.records.opinions import Analysis, Passage
from itvenses.rules import load_rulebook

DATA = Path(__file__).resolve().parents[2] / "shared" / "data" / "opener" / "hotel_opinions.jsonl"

Judged = tuple[int, int, bool]  # a target's start and end, and whether it is praised


def gold_targets(review: dict) -> set[Judged]:
    opinions = (opinion for opinion in review["opinions"] if opinion["target"])
    return {(*opinion["target"], "Positive" in opinion["polarity"]) for opinion in opinions}


def our_targets(analysis: Analysis) -> set[Judged]:
    return {(o.target.start, o.target.end, o.polarity == "positive") for o in analysis.opinions if o.target}


def matched(targets: set[Judged], others: set[Judged]) -> set[Judged]:
    return {
        (start, end, sign)
        for start, end, sign in targets
        if any(start < other[1] and other[0] < end and sign == other[2] for other in others)
    }


def report(name: str, pairs: list[tuple[set[Judged], set[Judged]]]) -> None:
    precision = sum(len(matched(ours, gold)) for ours, gold in pairs) / sum(len(ours) for ours, _ in pairs)
    recall = sum(len(matched(gold, ours)) for ours, gold in pairs) / sum(len(gold) for _, gold in pairs)
    f1 = 2 * precision * recall / (precision + recall)
    print(f"{name}: {len(pairs)} reviews, precision {precision:.3f}, recall {recall:.3f}, F1 {f1:.3f}")


def main(path: Path = DATA) -> None:
    reviews = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    analyses = Pipeline(load_rulebook()).analyze([(Passage(review["text"]),) for review in reviews])
    read_texts = {review["text"] for review in reviews if review["id"] % 2}
    read, unread = [], []
    for analysis, review in zip(analyses, reviews, strict=True):
        if review["id"] % 2:
            read.append((our_targets(analysis), gold_targets(review)))
        elif review["text"] not in read_texts:
            unread.append((our_targets(analysis), gold_targets(review)))
    report("read (odd ids)", read)
    report("unread (even ids)", unread)
    twice = [(one, other) for one, other in combinations(reviews, 2) if one["text"] == other["text"]]
    report(
        "one annotation against another", [(gold_targets(one), gold_targets(other)) for one, other in twice]
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
