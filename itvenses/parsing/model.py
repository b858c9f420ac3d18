"""Which spaCy model to use, and where it lies. Nothing here imports spaCy."""

import asyncio
import json
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from itvenses.records.errors import ModelError

PREFERRED = "it_core_news_lg"
FALLBACK = "it_core_news_md"
FALLBACK_VERSION = "3.8.0"


class ModelInfo(NamedTuple):
    name: str
    version: str
    folder: Path


def locate_model(name: str | None = None) -> ModelInfo:
    """The named package or folder; by default lg if installed, else md, fetched on first use."""
    if name is None:
        return _installed(PREFERRED) or _installed(FALLBACK) or _cached_fallback()
    found = _model_in(Path(name)) or _installed(name)
    if found:
        return found
    if name == FALLBACK:
        return _cached_fallback()
    raise ModelError(
        f"{name!r} is neither a spaCy model folder nor an installed model. "
        f"To install the project's model, run: python -m spacy download {PREFERRED}"
    )


def _model_in(folder: Path) -> ModelInfo | None:
    # A model package keeps its data one folder down.
    for config in (folder / "config.cfg", *sorted(folder.glob("*/config.cfg"))):
        if config.is_file():
            try:
                meta = json.loads((config.parent / "meta.json").read_text(encoding="utf-8"))
                model = ModelInfo(f"{meta['lang']}_{meta['name']}", meta["version"], config.parent.resolve())
            except (OSError, ValueError, KeyError) as error:
                raise ModelError(
                    f"The model in {config.parent} has no readable meta.json: {error}"
                ) from error
            if meta["lang"] != "it":
                raise ModelError(f"{model.name} is not a model of Italian.")
            return model
    return None


def _installed(package: str) -> ModelInfo | None:
    spec = find_spec(package) if package.isidentifier() else None
    return _model_in(Path(spec.origin).parent) if spec and spec.origin else None


def _cached_fallback() -> ModelInfo:
    home = user_cache_path("itvenses") / "models" / f"{FALLBACK}-{FALLBACK_VERSION}"
    if not home.exists():
        _fetch_fallback(home)
    model = _model_in(home)
    if model is None:
        raise ModelError(f"The model in {home} is damaged. Delete that folder, and it is fetched again.")
    return model


def _fetch_fallback(home: Path) -> None:
    print(
        f"Fetching {FALLBACK} (40 MB, CC BY-NC-SA 3.0) from conda-forge into {home}, once.", file=sys.stderr
    )
    home.parent.mkdir(parents=True, exist_ok=True)
    # Unpack aside and rename, so that a broken download is never taken for a model.
    with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
        try:
            with ThreadPoolExecutor(1) as thread:  # a notebook's own thread already runs an event loop
                thread.submit(asyncio.run, _download(Path(scratch))).result()
            (Path(scratch) / "package" / "site-packages" / FALLBACK).rename(home)
        except Exception as error:  # rattler's errors share no narrower base class
            if not home.exists():  # another process may have won the race
                raise ModelError(
                    f"No Italian model is installed, and {FALLBACK} could not be fetched ({error}).\n"
                    f"With a network connection, run: python -m spacy download {PREFERRED}\n"
                    "Or copy a model folder to this machine and pass --model FOLDER."
                ) from error


async def _download(scratch: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    spec = f"spacy-model-{FALLBACK} =={FALLBACK_VERSION}"
    found = await Gateway(scratch / "index").query(["conda-forge"], ["noarch"], [spec], recursive=False)
    record = found[0][0]
    await download_and_extract(Client(), record.url, scratch / "package", record.sha256)
