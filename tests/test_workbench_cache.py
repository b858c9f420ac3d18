"""The parse cache: never stale, bounded, private, and rebuilt if damaged."""

import json
import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from workbench_kit import gold_file, labels, loaded_parser, overlay, run, sandbox, write  # noqa: F401

from itvenses.parsing import spacy_parser
from itvenses.parsing.model import locate_model
from itvenses.workbench import parse_cache
from itvenses.workbench.parse_cache import CachedParser, cache_file

SENTENCES = [("camera", "numero", str(number), "pulita") for number in range(30)]


@pytest.fixture
def parsed(monkeypatch):
    """The sentences that reach the real model, whichever folder is named."""
    seen, real = [], loaded_parser(locate_model())

    class Counting:
        def __init__(self, model):
            pass

        def parse(self, sentences):
            seen.extend(sentences)
            return real.parse(sentences)

    monkeypatch.setattr(spacy_parser, "SpacyParser", Counting)
    return seen


def test_a_hit_equals_a_parse(parsed):
    assert CachedParser().parse(SENTENCES) == CachedParser().parse(SENTENCES)
    assert parsed == SENTENCES


def test_a_full_hit_imports_no_spacy():
    gold = gold_file([("Wifi ottimo", "wifi+")])
    expected = run("evaluate", gold)
    code = "import sys; sys.modules['spacy'] = None; from itvenses.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", code, "evaluate", gold], capture_output=True, text=True)
    assert done.stdout == expected, done.stderr


def test_a_new_spelling_is_parsed_anew(parsed):
    labels("Wifi sgrl")
    assert (
        labels("Wifi sgrl", "--rules", overlay(lexicon="spellings: [{as: pessimo, words: sgrl}]"))
        == "[wifi-]"
    )
    assert parsed == [("wifi", "sgrl"), ("wifi", "pessimo")]


def test_another_model_file_or_spacy_is_parsed_anew(parsed, monkeypatch):
    write("model/config.cfg", "")
    write("model/meta.json", json.dumps({"lang": "it", "name": "own", "version": "1"}))
    weights = write("model/parser/model", "old")
    for _ in range(2):
        CachedParser("model").parse(SENTENCES[:1])
    assert len(parsed) == 1
    before = weights.stat()
    weights.write_text("new")
    os.utime(weights, ns=(before.st_atime_ns, before.st_mtime_ns))  # as `cp -p` would
    CachedParser("model").parse(SENTENCES[:1])
    assert len(parsed) == 2
    monkeypatch.setattr(parse_cache, "version", lambda _: "99")
    CachedParser("model").parse(SENTENCES[:1])
    assert len(parsed) == 3


def test_the_oldest_go_past_the_bound(parsed, monkeypatch):
    monkeypatch.setattr(parse_cache, "MAX_SENTENCES", 10)
    assert len(CachedParser().parse(SENTENCES)) == 30
    with closing(sqlite3.connect(cache_file())) as store:
        assert store.execute("SELECT count(*) FROM parses").fetchone() == (10,)
    CachedParser().parse(SENTENCES[-10:])
    assert len(parsed) == 30


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps the user's folders private itself")
def test_only_the_user_can_read_it():
    CachedParser().parse(SENTENCES)
    assert [path.stat().st_mode & 0o077 for path in (cache_file(), cache_file().parent)] == [0, 0]


def test_damage_changes_no_result_and_is_mended(parsed):
    parser, rng = CachedParser(), random.Random(0)
    expected, sound = parser.parse(SENTENCES), cache_file().read_bytes()
    damaged = [b"not a database" * 100, sound[: len(sound) // 2]]
    for at in [*range(0, 100, 6), *rng.sample(range(len(sound)), 25)]:
        damaged.append(sound[:at] + rng.randbytes(6) + sound[at + 6 :])
    for content in damaged:
        cache_file().write_bytes(content)
        assert parser.parse(SENTENCES) == parser.parse(SENTENCES) == expected
        parsed.clear()
        assert parser.parse(SENTENCES) == expected
        assert parsed == []


def test_a_cache_that_cannot_be_made_is_done_without(monkeypatch):
    monkeypatch.setenv(parse_cache.FOLDER_VARIABLE, str(write("file", "x") / "below"))
    assert labels("Wifi ottimo") == "[wifi+]"


def test_analyze_and_report_keep_nothing():
    source = write("in.csv", "text\nWifi ottimo\n")
    run("analyze", source, "-o", "out.csv")
    run("report", source, "-o", "out.html")
    assert not cache_file().parent.exists()
    assert sorted(path.name for path in Path().iterdir()) == ["in.csv", "out.csv", "out.html"]
