"""The shipped rule files: every rule's examples, every entry, and the published JSON Schemas."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from workbench_kit import ROOT, loaded_parser, run, sandbox  # noqa: F401

from itvenses.engine.pipeline import Pipeline
from itvenses.parsing.model import locate_model
from itvenses.records.opinions import Passage
from itvenses.rules import load_rulebook
from itvenses.workbench.dead_entries import dead_entries
from itvenses.workbench.examples import cases_of, failed_cases
from itvenses.workbench.tracing import Recorder

RULEBOOK = load_rulebook()
FOLDERS = [
    ROOT,
    ROOT / "examples/breakfast",
    ROOT / "tests/overlay_format_1",
    ROOT / "itvenses/workbench/template",
]
PATTERNS = {"overlay": "overlay.yaml", "lexicon": "lexicons/**/*.yaml", "sieve": "sieves/*.yaml"}


class EditorLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """Editors read YAML 1.2, where `no` and `on` are words."""


EditorLoader.add_constructor(
    "tag:yaml.org,2002:bool", lambda _, node: {"true": True, "false": False}.get(node.value, node.value)
)


@pytest.fixture(scope="module")
def pipeline():
    return Pipeline(RULEBOOK, parser=loaded_parser(locate_model()))


@pytest.mark.parametrize("rule", RULEBOOK.rules, ids=lambda rule: f"{rule.sieve}/{rule.id}")
def test_rule_examples(rule, pipeline):
    faults = list(failed_cases(pipeline, cases_of([rule])))
    assert not faults, "\n".join(map(str, faults))


def test_watching_the_sieves_changes_no_result(pipeline):
    reviews = [(Passage(case.text, case.example.column),) for case in cases_of(RULEBOOK.rules)]
    assert [pipeline.conclude(one, Recorder()) for one in pipeline.parse(reviews)] == pipeline.analyze(
        reviews
    )


def test_every_entry_can_match():
    faults = list(dead_entries(RULEBOOK, RULEBOOK.lexicon.entries.values()))
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("kind", PATTERNS)
def test_published_schema_is_current(kind):
    run("init", ".", "--schemas")
    published, current = (
        json.loads((at / f"schemas/{kind}.json").read_text("utf-8")) for at in (ROOT, Path())
    )
    assert published == current, "Renew them with: itvenses init . --schemas"


@pytest.mark.parametrize("kind", PATTERNS)
def test_an_editor_accepts_the_shipped_files_and_refuses_a_wrong_key(kind):
    validator = jsonschema.Draft202012Validator(
        json.loads((ROOT / f"schemas/{kind}.json").read_text("utf-8"))
    )
    paths = [path for at in FOLDERS for path in at.glob(PATTERNS[kind]) if path.name != "manifest.yaml"]
    assert len(paths) >= 3
    for path in paths:
        text = path.read_text("utf-8")
        data = yaml.load(text, EditorLoader)
        assert [f"{path}: {e.json_path}: {e.message[:200]}" for e in validator.iter_errors(data)] == []
        assert not validator.is_valid(data | {"rulez": []})
        for link in re.findall(r"\$schema=(\S+)", text) if "template" not in path.parts else ():
            assert (path.parent / link).resolve() == ROOT / f"schemas/{kind}.json"
