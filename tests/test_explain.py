"""`itvenses explain`, and its `--why-not`."""

import re

import pytest
from workbench_kit import labels, overlay, run, sandbox, write  # noqa: F401

from itvenses.records.opinions import MAX_REVIEW_CHARACTERS

LEXICON = "classes: [{class: scorn, words: per finta burla}]"
SIEVE = """
    rules:
      - id: mockery
        why: It mocks the praise.
        match: {class: scorn, not: {label: QUESTION}}
        find: {praise: {via: before, within: 2, pos: adjective, polarity: positive}}
        unless: {via: after, word: oggi}
        do: {praise: {polarity: negative, span: it, mark: mocked}}
        examples: {Wifi ottimo per finta burla: wifi-}
"""


def sections(output):
    return {block.split("\n")[0]: re.sub(" +", " ", block) for block in output.split("\n\n")}


def test_every_step_is_shown():
    shown = sections(run("explain", "Le camere non erano pulite."))
    assert "camere camera noun subject" in shown["Parse"]
    assert "NEG STATEMENT pulito(subject: camera" in shown["Clauses and PAS"].replace("camere", "camera")
    assert "camere target:camera comfort" in shown["Seeds and other entries"]
    assert "pulite: polarity positive -> negative" in shown["Rules"]
    assert 'cleanliness- target "camere", cue "non erano pulite"' in shown["Opinions"]
    assert "Labels: [cleanliness-]" in shown


def test_the_users_rule_and_weights_are_shown():
    folder = overlay("disable: learned", LEXICON, SIEVE)
    write("mine/lexicons/learned/weights.tsv", "target=wifi\twifi\t1.25\t9")
    shown = sections(run("explain", "Wifi ottimo per finta burla", "--rules", folder))
    changes = 'polarity positive -> negative, class +mocked, quote "ottimo per finta burla"'
    assert f"own/mockery ottimo: {changes}" in shown["Rules"]
    assert "wifi (target=wifi +1.25)" in shown["Learned weights"]


def test_each_sentence_and_the_column():
    output = run("explain", "Wifi ottimo. Personale scortese!")
    assert "Sentence 2: Personale scortese!" in output
    assert "EXCLAMATIVE" in output
    assert labels("La posizione", "--column", "disliked") == "[location-]"


@pytest.mark.parametrize(
    ("text", "said"),
    [(" ", "is empty"), ("The room was very dirty and the staff were rude", "not look Italian")],
)
def test_a_text_that_is_not_analysed_says_why(text, said):
    assert said in run("explain", text)


def test_accents_in_an_ascii_locale():
    assert run("explain", "Caffè pessimo".encode().decode("ascii", "surrogateescape")) == run(
        "explain", "Caffè pessimo"
    )


def test_a_text_past_the_limit():
    assert "too long" in run("explain", "a" * (MAX_REVIEW_CHARACTERS + 1))


def test_a_guests_control_characters_do_not_reach_the_terminal():
    output = run("explain", "Wifi non \x1b]0;x\x07 ottimo \udcff")
    assert not re.search("[\x1b\x07\udcff]", output)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Wifi ottimo", "`match` fails: no word passes `class: scorn` (tried 'wifi', 'ottimo')."),
        (
            "Wifi ottimo per finta burla?",
            "'per finta burla' came closest, and failed `not` `label: QUESTION`",
        ),
        (
            "Per finta burla",
            "`find: praise` fails: via before within 2 from 'per finta burla', there is nothing",
        ),
        ("Wifi pessimo per finta burla", "'pessimo' came closest, and failed `polarity: positive`"),
        (
            "Wifi ottimo per finta burla oggi",
            "`unless` number 1 holds: via after from 'per finta burla', 'oggi'",
        ),
        ("Wifi ottimo per finta burla", "It fires, with it = 'per finta burla', praise = 'ottimo'."),
    ],
)
def test_why_not_names_the_first_failed_condition(text, said):
    assert said in run("explain", text, "--rules", overlay("", LEXICON, SIEVE), "--why-not", "own/mockery")


def test_why_not_an_unknown_rule():
    output = run("explain", "Ottimo", "--rules", overlay("", LEXICON, SIEVE), "--why-not", "mokery", code=1)
    assert "did you mean 'mockery'?" in output
