"""What an overlay can do to the shipped rules."""

import csv
import io
import json
import re
import subprocess
import tarfile
from pathlib import Path

import pytest
from workbench_kit import ROOT, gold_file, labels, overlay, run, sandbox, write  # noqa: F401

from itvenses import Analyzer
from itvenses.records.slots import slot_names
from itvenses.rules import load_rulebook
from itvenses.rules.layer import Layer

BREAKFAST, FROZEN = ROOT / "examples" / "breakfast", ROOT / "tests" / "overlay_format_1"
FIRST_RELEASE = "b031e2d"
RULE = """
    stage: {stage}
    rules:
      - id: {id}
        why: A test.
        match: {{polarity: positive}}
        do: {{it: {{polarity: {to}}}}}
        examples: {{Wifi ottimo: []}}
"""


def test_a_new_overlay_changes_nothing():
    run("init", "mine")
    ours, shipped = load_rulebook("mine"), load_rulebook()
    assert (ours.rules, ours.lexicon.entries, ours.weights) == (
        shipped.rules,
        shipped.lexicon.entries,
        shipped.weights,
    )


def test_the_samples_of_a_new_overlay_work_and_point_to_their_schemas():
    run("init", "mine")
    for path in Path("mine").rglob("*.yaml"):
        text = path.read_text("utf-8")
        assert json.loads((path.parent / re.search(r"\$schema=(\S+)", text)[1]).read_text("utf-8"))[
            "properties"
        ]
        path.write_text(text.replace("\n  # ", "\n  "), "utf-8")
    assert "No faults" in run("check", "--rules", "mine")
    assert labels("La biosauna è ganza", "--rules", "mine") == "[wellness+]"


def test_init_overwrites_nothing():
    kept = write("mine/overlay.yaml", "format: 1 # mine")
    assert "is not empty" in run("init", "mine", code=1)
    run("init", "mine", "--schemas")
    assert kept.read_text() == "format: 1 # mine"


@pytest.mark.parametrize(
    ("lexicon", "text", "expected"),
    [
        ("targets: [{aspect: staff, words: colazione}]", "Colazione ottima", "[staff+]"),
        ("targets: [{aspect: staff, words: colazione}]", "Prima colazione ottima", "[staff+]"),
        ("targets: [{aspect: value, words: [Wi-Fi]}]", "Wifi ottimo", "[value+]"),
        ("targets: [{aspect: wifi, words: albergo}]", "Albergo ottimo", "[wifi+]"),
        ("opinions: [{polarity: negative, words: colazione}]", "Breakfast ottimo", "[amenities+]"),
        ("synonyms: [{of: wifi, words: colazione}]", "Prima colazione ottima", "[wifi+]"),
        ("synonyms: [{of: breakfast, words: colazione}]", "Colazione ottima", "[amenities+]"),
        ("opinions: [{polarity: negative, words: locale}]", "Il wifi è locale", "[wifi-]"),
        ("opinions: [{polarity: negative, words: ottimo}]", "Posizione ottima", "[location-]"),
        ("opinions: [{polarity: positive, words: pessimo}]", "Personale pessimo", "[staff+]"),
    ],
)
def test_the_users_entry_beats_shipped_entries_and_weights(lexicon, text, expected):
    assert labels(text, "--rules", overlay(lexicon=lexicon)) == expected


def test_the_users_entry_beats_the_users_own_learned_files():
    folder = overlay(lexicon="targets: [{aspect: staff, words: sgorlo}]")
    write("mine/lexicons/learned/seeds.tsv", "sgorlo\twifi\t1.00\t9" + "\t0" * 8)
    write("mine/lexicons/learned/weights.tsv", "target=sgorlo\twifi\t9.00\t9")
    assert labels("Sgorlo ottimo", "--rules", folder) == "[staff+]"


def test_a_rule_with_a_shipped_id_takes_that_rules_place():
    shipped = load_rulebook().rules
    ours = load_rulebook(overlay(sieve=RULE.format(stage="words", id=shipped[0].id, to="none"))).rules
    assert [(rule.id, rule.sieve) for rule in ours] == [(rule.id, rule.sieve) for rule in shipped]
    assert ours[0].spec.why == "A test."


def test_disabling_by_id():
    first, *_, last = load_rulebook().rules
    ours = load_rulebook(overlay(f"disable: [{first.id}, 'sieve:{last.sieve}', 'opinion:ottimo', learned]"))
    assert [rule for rule in ours.rules if rule.id == first.id or rule.sieve == last.sieve] == []
    assert [
        name for name in ours.lexicon.entries if name == "opinion:ottimo" or name.startswith("seed:")
    ] == []
    assert not ours.weights


def test_the_order_of_sieves_decides():
    write("mine/sieves/a.yaml", RULE.format(stage="decision", id="blames", to="negative"))
    write("mine/sieves/b.yaml", RULE.format(stage="decision", id="silences", to="none"))
    assert labels("Wifi ottimo", "--rules", overlay()) == "[wifi-]"
    assert labels("Wifi ottimo", "--rules", overlay("order: [{sieve: b, before: a}]")) == "[]"


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace(" ", "\xa0").encode(),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("à", "a\u0300").encode(),
        lambda text: text.replace("sgorlità", "SGORLITÀ").encode(),
    ],
)
def test_rule_files_as_editors_save_them(saved):
    folder = overlay(lexicon="")
    (folder / "lexicons/words.yaml").write_bytes(
        saved("targets:\n- {aspect: staff, words: [sgorlità, no, on]}\n")
    )
    assert {"target:sgorlità", "target:no", "target:on"} <= load_rulebook(folder).lexicon.entries.keys()


def test_an_overlay_of_format_1_opens_and_means_the_same():
    assert "No faults" in run("check", "--rules", FROZEN)
    expected = {
        "Tepidosco sfavilloso per finta burla": ["wellness-"],
        "Tpdsc sfavillosazzo": ["wellness+"],
        "Tepidoscora zupersfavillosi": ["wellness+"],
        "Vasca brindola nixsfavillosa": ["wellness-"],
        "Calidosco a gambe di merlo": ["wellness-"],
        "Tepidosco brumoso": ["wellness+"],
        "Prezzo brumoso": ["value-"],
        "La piscina è sfavillosa": ["location+"],
        "Il portinzio è sfavilloso": ["staff+"],
    }
    analyzer = Analyzer(rules=FROZEN)
    assert {text: analyzer.analyze(text).labels for text in expected} == expected
    assert (
        not {"target:smorzo", "seed:sgorlo", "opinion:carino"} & load_rulebook(FROZEN).lexicon.entries.keys()
    )


class TestAnAddedAspectShowsInEveryOutput:
    TEXT = "Colazione ottima."

    def test_check_and_explain(self):
        assert "No faults" in run("check", "--rules", BREAKFAST)
        assert labels("Brioche squisite", "--rules", BREAKFAST) == "[breakfast+]"

    def test_the_table_the_opinions_and_diff(self):
        source = write("in.csv", f"text\n{self.TEXT}\n")
        run("analyze", source, "--rules", BREAKFAST, "-o", "out.csv", "--opinions", "opinions.csv")
        [row], [opinion] = (
            csv.DictReader(io.StringIO(Path(n).read_text("utf-8-sig"))) for n in ("out.csv", "opinions.csv")
        )
        assert [row[f"breakfast_{kind}"] for kind in ("presence", "positive", "negative")] == ["1", "1", "0"]
        assert opinion["aspect"] == "breakfast"
        assert "[amenities+] -> [breakfast+]" in run("diff", source, "--rules", BREAKFAST)

    def test_the_absita_format_keeps_its_24_slots(self):
        gold = gold_file([(self.TEXT, "amenities+")])
        run("analyze", gold, "--rules", BREAKFAST, "-o", "out.csv")
        [row] = csv.DictReader(io.StringIO(Path("out.csv").read_text("utf-8-sig")), delimiter=";")
        assert list(row) == ["sentence_id", *slot_names(), "sentence"]
        assert [slot for slot in slot_names() if row[slot] == "1"] == [
            "amenities_presence",
            "amenities_positive",
        ]
        assert json.loads(run("evaluate", gold, "--rules", BREAKFAST, "--json"))["acp"]["micro"]["f1"] == 1

    def test_the_report(self):
        source = write("in.csv", "text\n" + "Cornetti pessimi.\n" * 20)
        run("report", source, "--rules", BREAKFAST, "-o", "with.html")
        run("report", source, "-o", "without.html")
        named = [
            bool(re.search("Colazione|Breakfast", Path(n).read_text("utf-8")))
            for n in ("with.html", "without.html")
        ]
        assert named == [True, False]

    def test_python(self):
        [opinion] = Analyzer(rules=BREAKFAST).analyze(self.TEXT).opinions
        assert (opinion.aspect, opinion.slot_aspect) == ("breakfast", "amenities")


def test_whatever_a_released_overlay_can_name_is_still_known():
    archive = subprocess.run(
        ["git", "archive", FIRST_RELEASE, "lexicons", "sieves"], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        pytest.skip("needs the history of the repository")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            write(Path("released", member.name), files.extractfile(member).read().decode())
    released = Layer(Path("released"), [], learned=False)
    rules = [rule for _, sieve in released.sieves for rule in sieve.rules]
    ids = [*released.entries, *(rule.id for rule in rules)]
    ids += [f"sieve:{source.path.stem}" for source, _ in released.sieves]
    classes = {name for entry in released.entries.values() for name in entry.classes}
    classes |= {changes.mark for rule in rules for changes in rule.do.values() if changes.mark}
    targets = [entry.word for entry in released.entries.values() if entry.kind == "target"]
    lexicon = {
        "opinions": [{"polarity": "none", "with": dict.fromkeys(classes, "positive"), "words": ["sgorloso"]}],
        "synonyms": [{"of": word, "words": [f"sgorlo {number}"]} for number, word in enumerate(targets)],
    }
    lexicon = json.dumps(lexicon, ensure_ascii=False)
    assert load_rulebook(overlay(lexicon=lexicon)).lexicon.entries["synonym:sgorlo 0"].aspect
    assert (
        "opinion:ottimo"
        not in load_rulebook(overlay(f"disable: {json.dumps(ids, ensure_ascii=False)}", "{}")).lexicon.entries
    )
