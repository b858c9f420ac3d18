import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from itvenses.cli import main
from itvenses.records.slots import slot_names
from itvenses.tables.gold import read_gold
from itvenses.workbench.scoring import score_sets

ABSITA = Path(__file__).parents[2] / "shared/data/absita"
HEADER = ["sentence_id", *slot_names(), "sentence"]
GOLD = [("1", "staff+ wifi-"), ("2", "value-"), ("3", "")]
PREDICTED = [("3", "other+"), ("2", "value+"), ("1", "staff+")]


def absita(path, rows, header=HEADER, separator=";", encoding="utf-8", above=""):
    lines = [header] if header else []
    for sentence_id, labels in rows:
        on = {f"{each[:-1]}_{kind}" for each in labels.split() for kind in ("presence", SIGNS[each[-1]])}
        lines.append([sentence_id, *(str(int(slot in on)) for slot in slot_names()), '"Così; così, sì"'])
    path.write_text(above + "".join(separator.join(line) + "\n" for line in lines), encoding=encoding)
    return str(path)


SIGNS = {"+": "positive", "-": "negative"}


def score(*arguments):
    return CliRunner().invoke(main, ["score", *map(str, arguments)])


def test_figures_worked_out_by_hand(tmp_path):
    result = score(absita(tmp_path / "p.csv", PREDICTED), absita(tmp_path / "g.csv", GOLD), "--json")
    figures = json.loads(result.stdout)
    assert figures["acd"]["macro"] == {"precision": 0.6667, "recall": 0.5, "f1": 0.5714}
    assert figures["acd"]["micro"] == {"precision": 0.6667, "recall": 0.6667, "f1": 0.6667}
    assert figures["acp"]["macro"] == {"precision": 0.3333, "recall": 0.1667, "f1": 0.2222}
    assert figures["acp"]["micro"]["f1"] == 0.3333
    assert figures["polarity"] == 0.5  # staff is right, and value is not
    assert (figures["aspects"]["value"]["acd"]["f1"], figures["aspects"]["value"]["acp"]["f1"]) == (1, 0)


@pytest.mark.skipif(not ABSITA.exists(), reason="../shared is absent")
def test_the_organisers_twelve_figures():
    lines = score(ABSITA / "dev_svm_predictions.csv", ABSITA / "dev.csv").stdout.splitlines()
    assert " ".join(lines[1].split()) == "ACD 0.7782 0.7989 0.7884 0.8197 0.7948 0.8071"
    assert " ".join(lines[2].split()) == "ACP 0.6820 0.7404 0.7100 0.7300 0.7400 0.7350"


@pytest.mark.parametrize(
    "habit",
    [
        {"header": None},
        {"header": None, "separator": ","},
        {"header": [name.upper().replace("_", " ") for name in HEADER]},
        {"separator": "\t", "encoding": "utf-16"},
        {"encoding": "cp1252", "above": "Etichette di marzo;;\n\n"},
    ],
)
def test_saving_habits_change_nothing(tmp_path, habit):
    sentences = read_gold(Path(absita(tmp_path / "g.csv", GOLD, **habit)))
    assert sentences == read_gold(Path(absita(tmp_path / "clean.csv", GOLD)))
    assert (sentences[0].text, sentences[0].labels) == ("Così; così, sì", {"staff+", "wifi-"})


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (GOLD[:1], "predictions lack these ids: 2, 3."),
        ([*GOLD, ("9", "")], "gold file lacks these ids: 9."),
        ([*GOLD, ("2", "")], "repeats these ids: 2."),
        ([], "no rows"),
    ],
)
def test_wrong_ids_are_named(tmp_path, rows, message):
    result = score(absita(tmp_path / "p.csv", rows), absita(tmp_path / "g.csv", GOLD))
    assert result.exit_code == 1
    assert message in result.stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("1;2" + ";0" * 23 + ";Bella\n", "line 2: cleanliness_presence is '2', not 0 or 1"),
        ("1" + ";" * 25 + "Bella\n", "slots are blank"),
        ("1;0;0\n", "line 2: 3 cell"),
    ],
)
def test_wrong_slots_are_named(tmp_path, content, message):
    path = tmp_path / "g.csv"
    path.write_text(";".join(HEADER) + "\n" + content)
    assert message in score(path, path).stderr


def test_nothing_heavy_is_imported(tmp_path):
    path = absita(tmp_path / "g.csv", GOLD)
    command = [sys.executable, "-X", "importtime", "-m", "itvenses", "score", path, path]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "click" in imported
    assert imported.isdisjoint({"spacy", "pandas", "numpy", "pydantic", "pyarrow"})


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(*[st.frozensets(st.sampled_from("abc"))] * 2)))
def test_swapping_the_sides_swaps_precision_and_recall(pairs):
    ours, theirs = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    forth, back = score_sets(ours, theirs), score_sets(theirs, ours)
    assert (forth.macro.precision, forth.micro.precision) == (back.macro.recall, back.micro.recall)


def test_numbers_saved_as_floats_are_the_same(tmp_path):
    path = tmp_path / "g.csv"
    path.write_text(";".join(HEADER) + "\n1240000001.0;1.0;1E+00" + ";0,0" * 22 + ";Bella\n")
    assert [(each.id, each.labels) for each in read_gold(path)] == [("1240000001", {"cleanliness+"})]
