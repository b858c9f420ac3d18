"""What `check` says of a faulty overlay."""

import random
from pathlib import Path

import pytest
from workbench_kit import ROOT, overlay, run, sandbox, write  # noqa: F401

from itvenses.records.errors import RuleError
from itvenses.rules import load_rulebook, schema
from itvenses.rules.source import MAX_FILE_BYTES, Source

LEXICON = """\
classes:
  - class: scorn
    words: [per finta burla]
targets:
  - aspect: staff
    words: [sgorlo]
"""
SIEVE = """\
rules:
  - id: mockery
    why: It mocks the praise.
    match: {class: scorn}
    find:
      praise: {via: before, polarity: positive}
    unless:
      via: after
      word: davvero
    do:
      praise: {polarity: negative}
    examples:
      Wifi ottimo per finta burla: [wifi-]
    counterexamples:
      Wifi ottimo: [wifi+]
"""


def check(old, new, code=1):
    assert (LEXICON + SIEVE).count(old) == 1
    folder = overlay(lexicon=LEXICON.replace(old, new), sieve=SIEVE.replace(old, new))
    return run("check", "--rules", folder, code=code)


def test_the_sound_overlay_passes():
    assert "No faults" in check("sgorlo", "sgorlo", code=0)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("targets:", "target:", "words.yaml:4: unknown key 'target'; did you mean 'targets'?"),
        ("aspect: staff", "aspect: staf", "words.yaml:6: unknown aspect 'staf'; did you mean 'staff'?"),
        (
            "[sgorlo]",
            "[sgorlo,\n      sgorlo]",
            "words.yaml:7: the id 'target:sgorlo' is repeated; it is also at",
        ),
        ("[sgorlo]", "sgorlo, sgarlo", "words.yaml:6: put a list of words in brackets"),
        ("[per finta burla]", "[per finta burla", "words.yaml:3: broken YAML"),
        ("    words: [sgorlo]", "\twords: [sgorlo]", "words.yaml:6: broken YAML"),
        ("    words: [sgorlo]", "   words: [sgorlo]", "words.yaml:6: broken YAML"),
        ("It mocks", "Note: it mocks", "own.yaml:3: broken YAML"),
        ("It mocks", "It\x07mocks", "own.yaml:1: broken YAML: it holds a control character"),
        ("    why: It mocks the praise.\n", "", "own.yaml:2: the key 'why' is missing"),
        ("    match:", "    why: Twice.\n    match:", "own.yaml:4: the key 'why' is repeated"),
        ("{class: scorn}", "{class: skorn}", "own.yaml:4: unknown class 'skorn'; did you mean 'scorn'?"),
        ("{class: scorn}", "{not: {clas: scorn}}", "own.yaml:4: unknown key 'clas'; did you mean 'class'?"),
        ("{class: scorn}", "{not: {class: scorn}}", "own.yaml:4: `match` needs at least one test"),
        ("via: before", "via: befor", "own.yaml:6: unknown via 'befor'; did you mean 'before'?"),
        ("via: before", "via: opinion", "own.yaml:6: 'opinion' starts from an opinion"),
        ("word: davvero", "words: davvero", "own.yaml:9: unknown key 'words'; did you mean 'word'?"),
        ("word: davvero", "from: prise", "own.yaml:9: unknown name 'prise'; did you mean 'praise'?"),
        ("praise: {polarity: n", "prais: {polarity: n", "own.yaml:11: unknown name 'prais'; did you mean"),
        ("{polarity: negative}", "{}", "own.yaml:11: `do` names 'praise' but no change"),
        ("{polarity: negative}", "{drop: true}", "own.yaml:11: `drop: True` works on opinions"),
        ("[wifi-]", "[wif-]", "own.yaml:13: unknown label 'wif-'; did you mean 'wifi-'?"),
        ("[wifi-]", "{label: wifi-}", "own.yaml:13: unknown key 'label'; did you mean 'labels'?"),
        ("rules:\n", SIEVE, "own.yaml:16: the id 'mockery' is repeated; it is also at"),
        ("[wifi-]", "[wifi+]", "it gives [wifi-], not [wifi+]"),
        ("[wifi-]", "{labels: wifi-, factuality: unreal}", "it gives the factuality [factual], not unreal"),
        ("via: before", "via: after", 'own.yaml:13: the example "Wifi ottimo per finta burla"'),
        ("Wifi ottimo: [wifi+]", "Wifi buono per finta burla: [wifi-]", "the rule should not fire"),
        ("[sgorlo]", "[sgorlo/sgarlo]", "words.yaml:6: 'target:sgorlo/sgarlo' can never match"),
        ("[sgorlo]", "[sgorlo]\ntags: [{pos: noun, words: due parole}]", "'tag:due parole' can never match"),
        ("[sgorlo]", "[sgorl]\ntags: [{pos: adverb, words: sgorl}]", "gives the word another part of speech"),
    ],
)
def test_a_fault_is_named_with_its_place(old, new, said):
    assert said in check(old, new)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("overlay.yaml", "format: 2\nnew_key: 1", "overlay.yaml:1: format 2 needs a newer ItVENSES"),
        ("overlay.yaml", "disable: []", "the key 'format' is missing"),
        ("overlay.yaml", "format: 1\ndisable: ['opinion:otimo']", "did you mean 'opinion:ottimo'?"),
        ("overlay.yaml", "format: 1\norder: [{sieve: negaton, before: x}]", "did you mean 'negation'?"),
        ("lexicons/a.yaml", "aspects: [{name: spa}]", "a.yaml:1: an added aspect needs a `parent`"),
        ("lexicons/a.yaml", "synonyms: [{of: colazzione, words: x}]", "did you mean 'colazione'?"),
        ("lexicons/a.yaml", "- just\n- words", "a.yaml:1: the file: expected `key: value` pairs"),
        (
            "lexicons/learned/weights.tsv",
            "cue=x\tstaff\tnan\t1",
            "weights.tsv:1: the weight 'nan' is not a number",
        ),
        ("words.yaml", LEXICON, "not read here"),
        ("lexicon/words.yaml", LEXICON, "not read here"),
        ("lexicons/words.yaml.txt", LEXICON, "rename it to words.yaml"),
        ("sieves/manifest.yaml", "order: []", "an overlay has no manifest"),
        ("lexicons/a.yaml", "targets: !!python/object/apply:os.mkdir [made]", "tags (!) are not allowed"),
        ("lexicons/a.yaml", "a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]", "a.yaml:2: aliases (*)"),
        pytest.param("lexicons/a.yaml", "a: " + "[" * 200_000, "nest", id="abyss"),
        pytest.param("lexicons/a.yaml", "a: " + "[" * 20 + "]" * 20, "nested more than", id="deep"),
        pytest.param("lexicons/a.yaml", "#" * (MAX_FILE_BYTES + 1), "larger than", id="large"),
    ],
)
def test_a_faulty_file_stops_every_command(name, text, said):
    folder = overlay()
    write(folder / name, text)
    assert said in run("explain", "Ottimo", "--rules", folder, code=1)
    assert not Path("made").exists()


def test_a_folder_that_is_no_overlay():
    assert "itvenses init DIR" in run("check", "--rules", ".", code=1)


def test_a_shipped_example_that_the_overlay_changes_is_shown_and_fails_only_if_strict():
    sieve = """
        stage: decision
        rules:
          - {id: contrary, why: A test., match: {polarity: any}, do: {it: {polarity: opposite}},
             examples: {Wifi ottimo: wifi-}}
    """
    folder = overlay(sieve=sieve)
    assert "Your overlay changes these examples" in run("check", "--rules", folder)
    assert str(ROOT / "sieves") in run("check", "--rules", folder, "--strict", code=1)


@pytest.mark.parametrize(
    ("name", "model"),
    [("lexicons/words.yaml", schema.LexiconFile), ("sieves/frozen-words.yaml", schema.SieveFile)],
)
def test_no_slip_of_the_keyboard_gives_a_traceback(name, model):
    text, rng, refused = (ROOT / "tests/overlay_format_1" / name).read_text("utf-8"), random.Random(0), 0
    for _ in range(150):
        at = rng.randrange(len(text))
        path = write(
            "slip.yaml",
            text[:at] + rng.choice([*"{}[]:,-'\"?&*!|>%#\t\n x", ""]) + text[at + rng.randrange(3) :],
        )
        try:
            Source(path).read(model)
        except RuleError as error:
            refused += 1
            assert all(
                line.split(":")[0] == "slip.yaml" and line.split(":")[1].isdigit()
                for line in str(error).splitlines()
            )
    assert refused > 50


def test_loading_raises_one_error_with_every_fault():
    with pytest.raises(RuleError) as raised:
        load_rulebook(
            overlay(lexicon=LEXICON.replace("staff", "staf"), sieve=SIEVE.replace("scorn", "skorn"))
        )
    assert len(str(raised.value).splitlines()) == 2
