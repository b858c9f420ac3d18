"""Finding the spaCy model."""

import sys

from click.testing import CliRunner

from itvenses.cli import main
from itvenses.parsing import model


def run(*arguments):
    return CliRunner().invoke(main, ["model", *arguments])


def test_name_version_and_folder_are_shown_for_a_folder_too():
    found = model.locate_model()
    expected = f"name: {found.name}\nversion: {found.version}\nfolder: {found.folder}\n"
    assert run().output == run("--model", str(found.folder)).output == expected


def test_an_installed_lg_is_preferred(tmp_path, monkeypatch):
    data = tmp_path / "it_core_news_lg" / "it_core_news_lg-3.8.0"
    data.mkdir(parents=True)
    (data.parent / "__init__.py").touch()
    (data / "config.cfg").touch()
    (data / "meta.json").write_text('{"lang": "it", "name": "core_news_lg", "version": "3.8.0"}')
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "it_core_news_lg", raising=False)
    assert run().output.startswith("name: it_core_news_lg\n")


def test_an_unknown_model_is_an_error():
    result = run("--model", "no_such_model")
    assert result.exit_code == 1
    assert "python -m spacy download it_core_news_lg" in result.output


def test_offline_with_no_model_says_what_to_run(tmp_path, monkeypatch):
    async def offline(_):
        raise OSError("no network")

    monkeypatch.setattr(model, "_installed", lambda _: None)
    monkeypatch.setattr(model, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setattr(model, "_download", offline)
    result = run()
    assert result.exit_code == 1
    assert "python -m spacy download it_core_news_lg" in result.output
    assert list((tmp_path / "models").iterdir()) == []
