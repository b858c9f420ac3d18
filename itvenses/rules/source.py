"""Read one YAML rule file as plain data, keeping the line of every value for messages."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml
from charset_normalizer import from_bytes
from pydantic import BaseModel, ValidationError

from itvenses.records.errors import RuleError
from itvenses.rules import schema

MAX_FILE_BYTES = 5_000_000
MAX_NESTING = 16

Model = TypeVar("Model", bound=BaseModel)
Keys = tuple[str | int, ...]


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The message for a name that is not among the known ones."""
    close = difflib.get_close_matches(name, sorted(known), n=1)
    return f"unknown {what} '{name}'" + (f"; did you mean '{close[0]}'?" if close else "")


def read_text(path: Path) -> str:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise RuleError(f"{path}:1: larger than {MAX_FILE_BYTES:,} bytes; split it into several files")
    text = from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None:
        raise RuleError(f"{path}:1: not a text file; save it as UTF-8")
    return unicodedata.normalize("NFC", str(text))


@dataclass
class Source:
    path: Path
    lines: dict[Keys, int] = field(default_factory=dict)

    def place(self, *keys: str | int) -> Place:
        """The line of the value at `keys`, or else of the nearest thing around it."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return Place(str(self.path), self.lines.get(keys, 1))

    def read(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self._data() or {})
        except ValidationError as invalid:
            problems = (f"{self.place(*error['loc'])}: {_cause(error)}" for error in invalid.errors())
            raise RuleError("\n".join(problems)) from None

    def _data(self) -> Any:
        # Events, not `yaml.load`: every scalar stays a string ("no" is Italian), no tag builds an object,
        # and a bomb is refused at its first alias or level too deep.
        events = yaml.parse(read_text(self.path), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        try:
            documents = [
                self._value(next(events), events, ())
                for event in events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.YAMLError as error:
            mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
            cause = " ".join(
                filter(None, (getattr(error, "problem", str(error)), getattr(error, "context", "")))
            )
            raise RuleError(f"{self.path}:{mark.line + 1 if mark else 1}: broken YAML: {cause}") from None
        if len(documents) > 1:
            raise RuleError(f"{self.path}:1: holds several documents; remove the '---' between them")
        return documents[0] if documents else None

    def _value(self, event: Any, events: Any, keys: Keys) -> Any:
        line = event.start_mark.line + 1
        self.lines.setdefault(keys, line)
        if isinstance(event, yaml.AliasEvent) or event.tag:
            raise RuleError(
                f"{self.path}:{line}: aliases (*) and tags (!) are not allowed; write the value out"
            )
        if isinstance(event, yaml.ScalarEvent):
            return event.value
        if len(keys) > MAX_NESTING:
            raise RuleError(f"{self.path}:{line}: nested more than {MAX_NESTING} levels deep")
        if isinstance(event, yaml.SequenceStartEvent):
            items: list[Any] = []
            while not isinstance(event := next(events), yaml.SequenceEndEvent):
                items.append(self._value(event, events, (*keys, len(items))))
            return items
        mapping: dict[str, Any] = {}
        while not isinstance(event := next(events), yaml.MappingEndEvent):
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise RuleError(f"{self.path}:{line}: a key must be plain text")
            if event.value in mapping:
                raise RuleError(f"{self.path}:{line}: the key '{event.value}' is repeated")
            self.lines[*keys, event.value] = line
            mapping[event.value] = self._value(next(events), events, (*keys, event.value))
        # At the top, a heading with all its items commented out is no mistake.
        return mapping if keys else {key: value for key, value in mapping.items() if value != ""}


def _cause(error: Any) -> str:
    key = next((str(part) for part in reversed(error["loc"]) if isinstance(part, str)), "the file")
    if error["type"] == "extra_forbidden":
        models = [
            model
            for model in vars(schema).values()
            if isinstance(model, type) and issubclass(model, BaseModel)
        ]
        keys = {info.alias or name for model in models for name, info in model.model_fields.items()}
        return f"the key '{key}' does not belong here" if key in keys else unknown("key", key, keys)
    if error["type"] == "missing":
        return f"the key '{key}' is missing"
    if error["type"] == "literal_error":
        choices = re.findall(r"'([^']+)'", error["ctx"]["expected"])
        return f"{unknown(key, str(error['input']), choices)} (choices: {', '.join(choices)})"
    if error["type"] == "string_pattern_mismatch":
        return f"'{error['input']}' must be a name of small letters, digits, - and _"
    if error["type"] in ("model_type", "dict_type"):
        return f"{key}: expected `key: value` pairs"
    return f"{key}: {error['msg'].lower()}"
