"""Follow docs/tutorial.md, and hold docs/rule-language.md to the schema."""

import re
import shlex
from pathlib import Path
from typing import get_args

from workbench_kit import ROOT, overlay, run, sandbox, write  # noqa: F401

from itvenses.rules import schema

BLOCK = re.compile(r"(?:`([^`\n]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


def as_pattern(shown):
    return "".join(
        r"(?:.*\n)*" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + r"\n"
        for line in shown
    )


def test_the_tutorial_prints_what_it_shows():
    commands = 0
    for name, kind, body in BLOCK.findall((ROOT / "docs" / "tutorial.md").read_text("utf-8")):
        if kind == "console":
            command, *shown = body.splitlines()
            output = run(*shlex.split(command)[2:], code=int("\nError:" in body))
            assert re.fullmatch(as_pattern(shown), output), f"{command}\n{output}"
            commands += 1
        elif kind == "diff":
            old, new = (line[1:] for line in body.splitlines())
            write(name, Path(name).read_text("utf-8").replace(old, new))
        else:
            write(name, body)
    assert commands == 7
    assert "Ottima colazione" in Path("labelled.csv").read_text("utf-8")


def literals(annotation):
    return [
        value
        for part in get_args(annotation)
        for value in ([part] if isinstance(part, str) else literals(part))
    ]


def test_the_reference_names_every_key_and_value():
    page = (ROOT / "docs" / "rule-language.md").read_text("utf-8")
    quoted = " ".join(re.findall(r"`+([^`]+)`+", page))
    models = [m for m in vars(schema).values() if isinstance(m, type) and issubclass(m, schema.Strict)]
    fields = [(info.alias or name, info) for model in models for name, info in model.model_fields.items()]
    words = {word for key, info in fields for word in (key, *literals(info.annotation))}
    assert [word for word in sorted(words) if not re.search(rf"\b{word}\b", quoted)] == []


def test_the_rule_in_the_reference_passes_its_examples():
    [(_, _, sieve)] = BLOCK.findall((ROOT / "docs" / "rule-language.md").read_text("utf-8"))
    assert "No faults" in run("check", "--rules", overlay(sieve=sieve))
