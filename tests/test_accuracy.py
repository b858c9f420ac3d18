"""Guards on the ABSITA scores, and on the shipped files that `learn` writes."""

import json
from pathlib import Path

from workbench_kit import ROOT, overlay, run, sandbox  # noqa: F401

from itvenses.tables.gold import read_gold


def test_dev_scores_when_learned_from_train_alone(absita):
    rules = overlay("disable: [learned]")
    run("learn", absita / "train.csv", "--rules", rules)
    run("analyze", absita / "dev.csv", "-o", "out.csv", "--rules", rules, "--jobs", 1)
    scores = json.loads(run("score", "out.csv", absita / "dev.csv", "--json"))
    assert scores["acd"]["micro"]["f1"] >= 0.820
    assert scores["acp"]["micro"]["f1"] >= 0.790


def test_learn_rebuilds_the_shipped_files(absita):
    run("learn", absita / "train.csv", absita / "dev.csv")
    for name in ("seeds.tsv", "weights.tsv"):
        rebuilt, shipped = (
            {tuple(row[:2]): float(row[2]) for row in _rows(folder / "lexicons/learned" / name)}
            for folder in (Path(), ROOT)
        )
        # Another processor may round a near tie in the parse the other way.
        differing = [
            cue for cue in rebuilt | shipped if abs(rebuilt.get(cue, 0) - shipped.get(cue, 0)) > 0.06
        ]
        assert len(differing) <= len(shipped) / 200, f"Run `itvenses learn` again: {differing[:10]}"


def _rows(path):
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[2:]]


def test_italian_is_seldom_taken_for_another_language(absita, analyzer):
    texts = [sentence.text for sentence in read_gold(absita / "train.csv")]
    statuses = [analysis.status for analysis in analyzer.analyze_many(texts)]
    assert statuses.count("ok") >= 0.998 * len(texts)
    assert "error" not in statuses
