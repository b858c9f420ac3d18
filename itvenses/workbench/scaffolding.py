"""Make a new overlay folder, with the JSON Schemas that let an editor complete its files."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from itvenses.records.errors import InputError
from itvenses.rules import schema

TEMPLATE = Path(__file__).with_name("template")
SCHEMAS: dict[str, type[BaseModel]] = {
    "overlay": schema.OverlayFile,
    "lexicon": schema.LexiconFile,
    "sieve": schema.SieveFile,
}


def make_overlay(folder: Path) -> list[Path]:
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise InputError(f"{folder} is not empty. Name a new folder, so that nothing is overwritten.")
    texts = {path.relative_to(TEMPLATE): path.read_text("utf-8") for path in sorted(TEMPLATE.rglob("*.yaml"))}
    return [_write(folder / name, text) for name, text in texts.items()] + write_schemas(folder)


def write_schemas(folder: Path) -> list[Path]:
    return [
        _write(folder / "schemas" / f"{name}.json", json.dumps(_json_schema(model), indent=1) + "\n")
        for name, model in SCHEMAS.items()
    ]


def _json_schema(model: type[BaseModel]) -> dict[str, Any]:
    described = model.model_json_schema()
    # The loader takes a heading with nothing under it, which an editor reads as null.
    for name, field in model.model_fields.items():
        if not field.is_required():
            described["properties"][name] = {"anyOf": [described["properties"][name], {"type": "null"}]}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **described}


def _write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
    return path
