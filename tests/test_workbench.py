"""`evaluate`, `diff`, `ablate` and `learn`, on invented words where the shipped rules must not matter."""

import json
import random
import re
from pathlib import Path

import numpy as np
import pytest
import yaml
from workbench_kit import gold_file, labels, overlay, run, sandbox, write  # noqa: F401

from itvenses.records.slots import slot_names
from itvenses.workbench import forking
from itvenses.workbench.measuring import intervals, micro_f1
from itvenses.workbench.scoring import score_slots

LEXICON = """
    targets: [{aspect: staff, words: sgorlo}]
    classes: [{class: scorn, words: per finta burla}]
"""
SIEVE = """
    rules:
      - id: mockery
        why: It mocks the praise.
        match: {class: scorn}
        find: {praise: {via: before, polarity: positive}}
        do: {praise: {polarity: negative}}
        examples: {Wifi ottimo per finta burla: wifi-}
"""
UNWEIGHTED = "disable: [learned]"
ROWS = [
    ("Wifi ottimo per finta burla", "wifi-"),
    ("Posizione ottima per finta burla", "location-"),
    ("Colazione ottima per finta burla", "amenities+"),
    ("Personale gentile", "staff+"),
]


def f1(gold, *options):
    scores = json.loads(run("evaluate", gold, "--json", *options))
    return scores["acd"]["micro"]["f1"], scores["acp"]["micro"]["f1"]


def test_evaluate_is_analyze_then_score():
    gold = gold_file(ROWS)
    run("analyze", gold, "-o", "out.csv")
    assert run("evaluate", gold) == run("score", "out.csv", gold)
    assert f1(gold, "--rules", overlay(UNWEIGHTED, LEXICON, SIEVE)) == (1, 0.75)


def test_evaluate_gives_intervals():
    command = (
        "evaluate",
        gold_file(ROWS * 10),
        "--intervals",
        "--rules",
        overlay(UNWEIGHTED, LEXICON, SIEVE),
    )
    low, high = json.loads(run(*command, "--json"))["intervals"]["acp"]
    assert 0.55 < low < 0.7 < 0.8 < high < 0.95
    assert f"ACP micro-F1, 95% interval: {low:.4f} to {high:.4f}" in run(*command)


def test_errors_are_grouped_by_culprit_biggest_first():
    rows = [
        *ROWS,
        ("Sgorlo ottimo", "value+"),
        ("Sgorlo pessimo", "value-"),
        ("Wifi ottimo", "wifi+ comfort+"),
    ]
    output = run("evaluate", gold_file(rows), "--errors", "--rules", overlay(UNWEIGHTED, LEXICON, SIEVE))
    assert re.findall(r"^(.+): (\d) errors?", output, re.MULTILINE) == [
        ("target:sgorlo", "2"), ("(no known word of the aspect)", "1"), ("mockery", "1"),
    ]  # fmt: skip
    assert "mockery: 1 error  mine/sieves/own.yaml:2\n  amenities- for amenities+" in output
    assert "staff+ for value+ (sgorlo ottimo), 5: Sgorlo ottimo" in output
    assert "miss comfort+, 7: Wifi ottimo" in output
    assert re.search(r"^value +\. +\. +\. +2 ", output, re.MULTILINE)


def test_a_miss_is_blamed_on_the_rule_that_dropped_it():
    sieve = """
        stage: decision
        rules:
          - {id: no-wifi, why: A test., match: {aspect: wifi}, do: {it: {drop: true}}, examples: {Wifi: []}}
    """
    output = run(
        "evaluate",
        gold_file([("Wifi ottimo", "wifi+")]),
        "--errors",
        "--rules",
        overlay(UNWEIGHTED, sieve=sieve),
    )
    assert re.search(r"no-wifi: 1 error.*\n  miss wifi\+", output)


def test_diff_with_gold():
    before, after = overlay(UNWEIGHTED, LEXICON, folder="before"), overlay(UNWEIGHTED, LEXICON, SIEVE)
    output = run("diff", gold_file(ROWS), "--rules", after, "--against", before)
    assert output.splitlines()[:2] == [
        "mockery: 3 sentences changed, 2 fixed, 1 broken",
        "  [amenities+] -> [amenities-] broken, gold [amenities+], 3: Colazione ottima per finta burla",
    ]
    assert "ACD micro-F1 1.0000 -> 1.0000: +0.0000, 95% interval +0.0000 to +0.0000" in output
    assert "ACP micro-F1 0.5000 -> 0.7500: +0.2500, 95% interval -" in output


def test_diff_of_plain_reviews_shows_only_the_changed_sentences_against_another_overlay():
    source = write("in.csv", "liked;disliked\nSgorlo ottimo. Wifi ottimo per finta burla.;Il rumore\n")
    before, after = overlay(UNWEIGHTED, LEXICON, folder="before"), overlay(UNWEIGHTED, LEXICON, SIEVE)
    assert run("diff", source, "--rules", after, "--against", before).splitlines() == [
        "mockery: 1 sentence changed",
        "  [wifi+] -> [wifi-] line 2: Wifi ottimo per finta burla.",
        "",
        "In 1 row: 1 sentence changed.",
    ]


def test_diff_does_not_take_faulty_gold_for_plain_reviews():
    gold = gold_file(ROWS)
    write(gold, gold.read_text().replace(";1;", ";7;", 1))
    assert "not 0 or 1" in run("diff", gold, "--rules", overlay(), code=1)
    assert "--rules DIR" in run("diff", gold, code=2)


def test_ablation_equals_disabling():
    gold, folder = gold_file([*ROWS, ("Sgorlo ottimo", "staff+")]), overlay(UNWEIGHTED, LEXICON, SIEVE)
    output = run("ablate", gold, "--rules", folder, "--by", "sieve", "--by", "rule", "--by", "lexicon")
    rows = {line.split()[0]: line.split()[1:] for line in output.splitlines()[1:] if line}
    assert rows["own"] == rows["own/mockery"] == ["3", "0.667", "+0.0000", "-0.2000"]
    assert rows["mine/lexicons/words.yaml"][0] == "4"
    whole = f1(gold, "--rules", folder)
    for part, ids in {
        "attachment": "'sieve:attachment'",
        "mine/lexicons/words.yaml": "'target:sgorlo', 'scorn:per finta burla'",
    }.items():
        without = f1(gold, "--rules", overlay(f"disable: [learned, {ids}]"))
        assert [float(change) for change in rows[part][2:]] == pytest.approx(
            np.subtract(without, whole), abs=2e-4
        )


def test_results_do_not_depend_on_the_workers(monkeypatch):
    monkeypatch.setattr(forking, "BATCH", 2)
    command = ("evaluate", gold_file(ROWS * 2), "--errors", "--jobs")
    assert run(*command, 2) == run(*command, 1)


def random_slots(rng, sentences):
    return [frozenset(rng.sample(slot_names()[:9], rng.randrange(5))) for _ in range(sentences)]


@pytest.mark.parametrize("seed", range(5))
def test_tallies_give_the_official_micro_f1(seed):
    rng = random.Random(seed)
    ours, gold = random_slots(rng, 30), random_slots(rng, 30)
    assert micro_f1(ours, gold) == pytest.approx([task.micro.f1 for task in score_slots(ours, gold)])


def test_the_paired_interval_agrees_with_a_plain_bootstrap():
    rng = random.Random(0)
    before, gold = random_slots(rng, 100), random_slots(rng, 100)
    after = gold[:20] + before[20:]
    gains = []
    for _ in range(400):
        old, new, right = zip(*rng.choices(list(zip(before, after, gold, strict=True)), k=100), strict=True)
        gains.append(micro_f1(new, right)[1] - micro_f1(old, right)[1])
    assert intervals(after, gold, before)["ACP"] == pytest.approx(
        np.percentile(gains, [2.5, 97.5]), abs=0.015
    )


PRAISE = ["ottimo", "perfetto", "eccellente", "fantastico", "magnifico", "splendido"]


def test_learn_writes_into_the_overlay_and_is_repeatable():
    first = gold_file([(f"Il gasometro è {word}", "wifi+") for word in PRAISE], "a.csv")
    second = gold_file([(f"Il gasometro non è {word}", "wifi-") for word in PRAISE], "b.csv")
    folder = overlay()
    assert labels("Il gasometro è pessimo", "--rules", folder) != "[wifi-]"
    written = []
    for _ in range(2):
        assert "Learned from 12 sentences" in run("learn", first, second, "--rules", folder)
        written.append({path.name: path.read_bytes() for path in (folder / "lexicons/learned").iterdir()})
    assert written[0] == written[1]
    assert b"\ngasometro\twifi\t1.00\t" in written[0]["seeds.tsv"]
    assert labels("Il gasometro è pessimo", "--rules", folder) == "[wifi-]"
    assert "seed:gasometro" in run("diff", first, "--rules", folder)


@pytest.mark.parametrize(("options", "folder"), [((), "lexicons/learned"), (("-o", "there"), "there")])
def test_learn_without_an_overlay(options, folder):
    run("learn", gold_file(ROWS), *options)
    assert sorted(path.name for path in Path(folder).iterdir()) == ["seeds.tsv", "weights.tsv"]


def test_learn_lists_unknown_words_of_unlabelled_reviews():
    source = write(
        "in.txt",
        """
        Il brindolo e la piscina sono ottimi.
        Ottimi il brindolo e il parcheggio.
        Il personale è gentile e sfavilloso.
        Il personale era cortese e sfavilloso.
        """,
    )
    output = run("learn", source)
    assert re.search(r'brindolo +2 +amenities 100% +- +"Il brindolo e la piscina', output)
    assert re.search(r"sfavilloso +2 +staff 100% +positive 100%", output)
    assert "piscina  " not in output
    assert list(Path().iterdir()) == [source]
    assert "in.txt has no labels" in run("learn", gold_file(ROWS), source, code=1)


def test_learn_proposes_a_rule_that_passes_check_and_gains_what_it_says():
    pairs = [(one, other) for one in PRAISE[:5] for other in PRAISE[:5]]
    rows = [(f"Sgorlo {one} e wifi {other}", "wifi+") for one, other in pairs]
    rows += [(f"Sgorlo {one} e {other}", "staff+") for one, other in pairs]
    gold, folder = gold_file(rows), overlay(UNWEIGHTED, LEXICON)
    run("learn", gold, "--rules", folder, "--propose", "proposed.yaml")
    text = Path("proposed.yaml").read_text("utf-8")
    assert [rule["id"] for rule in yaml.safe_load(text)["rules"]] == ["wifi-over-staff"]
    assert "Support: 25 sentences, 25 of them mended. Cross-validated gain: ACD +0.2000, ACP +0.2000" in text
    assert f1(gold, "--rules", folder) == (0.8, 0.8)
    write("mine/sieves/preference.yaml", text)
    assert "No faults" in run("check", "--rules", folder)
    assert f1(gold, "--rules", folder) == (1, 1)


def test_learn_proposes_nothing_from_too_little_and_never_overwrites_the_gold():
    gold = gold_file(ROWS)
    run("learn", gold, "--propose", "proposed.yaml")
    assert yaml.safe_load(Path("proposed.yaml").read_text("utf-8"))["rules"] == []
    assert "is also the input" in run("learn", gold, "--propose", gold, code=1)
    own = overlay(sieve="rules: []")
    assert "outside the overlay" in run(
        "learn", gold, "--rules", own, "--propose", own / "sieves/own.yaml", code=2
    )
