"""What the tests of the workbench share. Importing `sandbox` into a test module turns it on."""

from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

from itvenses.cli import main
from itvenses.parsing import spacy_parser
from itvenses.records.slots import slot_names
from itvenses.workbench.parse_cache import FOLDER_VARIABLE

ROOT = Path(__file__).resolve().parents[1]
loaded_parser = cache(spacy_parser.SpacyParser)


@pytest.fixture(autouse=True)
def sandbox(tmp_path, monkeypatch):
    """An empty working folder, a parse cache of its own, and one model load for all tests."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "cache"))
    monkeypatch.setattr(spacy_parser, "SpacyParser", loaded_parser)


def run(*arguments, code=0):
    result = CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)
    assert code is None or result.exit_code == code, result.output
    return result.output


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def overlay(settings="", lexicon=None, sieve=None, folder="mine"):
    write(f"{folder}/overlay.yaml", "format: 1\n" + dedent(settings))
    for name, text in (("lexicons/words.yaml", lexicon), ("sieves/own.yaml", sieve)):
        if text is not None:
            write(f"{folder}/{name}", text)
    return Path(folder)


def labels(text, *options):
    return run("explain", text, *options).splitlines()[-1].removeprefix("Labels: ")


def gold_file(rows, name="gold.csv"):
    """From (text, "staff+ wifi-") pairs. The ids count from 1."""
    lines = [";".join(["sentence_id", *slot_names(), "sentence"])]
    for number, (text, given) in enumerate(rows, 1):
        kinds = {"+": "positive", "-": "negative"}
        slots = {f"{label[:-1]}_{kind}" for label in given.split() for kind in ("presence", kinds[label[-1]])}
        lines.append(
            ";".join([str(number), *(str(int(slot in slots)) for slot in slot_names()), f'"{text}"'])
        )
    return write(name, "\n".join(lines) + "\n")
