"""Without the figurative extra. These run whether or not it is installed."""

import subprocess
import sys

import pytest
from click.testing import CliRunner

from itvenses.cli import main
from itvenses.figurative import PACKAGES

ANY_FILE = __file__


@pytest.fixture
def no_extra(monkeypatch):
    for package in PACKAGES:
        monkeypatch.setitem(sys.modules, package, None)


@pytest.mark.parametrize(
    "arguments",
    [
        ["drift", ANY_FILE],
        ["metaphor", "train", ANY_FILE, "-o", "tagger.safetensors"],
        ["metaphor", "evaluate", ANY_FILE],
        ["metaphor", "tag", ANY_FILE, ANY_FILE],
        ["metaphor", "compare", ANY_FILE, "--data", ANY_FILE],
    ],
    ids=lambda arguments: arguments[arguments.index(ANY_FILE) - 1],
)
def test_each_command_shows_its_help_and_says_what_to_install(no_extra, arguments):
    helped = CliRunner().invoke(main, [*arguments[: arguments.index(ANY_FILE)], "--help"])
    assert (helped.exit_code, helped.output[:6]) == (0, "Usage:")
    refused = CliRunner().invoke(main, arguments)
    assert refused.exit_code == 1
    assert 'pip install ".[figurative]"' in refused.output


def test_the_commands_load_nothing_heavy_until_they_run():
    heavy = {*PACKAGES, "numpy", "pandas", "pydantic", "spacy"}
    script = f"import sys, itvenses.cli.drift, itvenses.cli.metaphor; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
