"""Read one YAML rule file as plain data, keeping the line of every value for messages."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_args, get_origin

import yaml
from charset_normalizer import from_bytes
from pydantic import BaseModel, ValidationError
from rapidfuzz import fuzz, process

from itvenses.records.errors import RuleError

MAX_FILE_BYTES = 5_000_000
MAX_NESTING = 16
MAX_PROBLEMS = 50
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]

Model = TypeVar("Model", bound=BaseModel)
Keys = tuple[str | int, ...]


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The message for a name that is not among the known ones."""
    close = process.extractOne(name.lower(), sorted(known), scorer=fuzz.ratio, score_cutoff=60)
    return f"unknown {what} '{name}'" + (f"; did you mean '{close[0]}'?" if close else "")


def read_text(path: Path) -> str:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise RuleError(f"{path}:1: larger than {MAX_FILE_BYTES:,} bytes; split it into several files")
    # The order decides: the library's sense of mess takes some valid UTF-8 for Windows-1252.
    readings = from_bytes(
        path.read_bytes(), cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False
    )
    text = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if text is None:
        raise RuleError(f"{path}:1: not a text file; save it as UTF-8")
    # Text pasted from a web page has no-break spaces, which YAML takes for letters.
    return unicodedata.normalize("NFC", str(text)).replace("\xa0", " ")


@dataclass
class Source:
    path: Path
    lines: dict[Keys, int] = field(default_factory=dict)

    def place(self, *keys: str | int) -> Place:
        """The line of the value at `keys`, or else of the nearest thing around it."""
        found: Keys = keys if keys in self.lines else ()
        for key in keys[len(found) :]:
            if (*found, key) in self.lines:
                found = (*found, key)
            elif key != 0:  # a single value without its brackets has no index in the file
                break
        return Place(str(self.path), self.lines.get(found, 1))

    def read(self, model: type[Model]) -> Model:
        return self.validate(self.data(), model)

    def validate(self, data: Any, model: type[Model]) -> Model:
        try:
            return model.model_validate(data or {})
        except ValidationError as invalid:
            errors = invalid.errors()[:MAX_PROBLEMS]
            problems = (f"{self.place(*error['loc'])}: {_cause(error, model)}" for error in errors)
            raise RuleError("\n".join(problems)) from None

    def data(self) -> Any:
        # Events, not `yaml.load`: every scalar stays a string ("no" is Italian), no tag builds an object,
        # and a bomb is refused at its first alias or level too deep.
        text = read_text(self.path)
        events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        try:
            documents = [
                self._value(next(events), events, ())
                for event in events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.YAMLError as error:
            raise RuleError(f"{self.path}:{_broken(error, text)}") from None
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


def _broken(error: Any, text: str) -> str:
    """The line and the cause of a YAML error, with the remedy for the usual ones."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return "1: broken YAML: it holds a control character; save it as plain UTF-8 text"
    mark, remedy = error.problem_mark, ""
    line = "".join(text.split("\n")[mark.line : mark.line + 1])
    if line.lstrip(" ").startswith("\t"):
        remedy = "; indent with spaces, not tabs"
    elif "mapping values" in str(error.problem):
        remedy = "; check the indentation, and put quotes around a text that holds ': '"
    elif error.context_mark and "block" in str(error.context):
        remedy = "; check the indentation"
    elif error.context_mark:
        mark = error.context_mark  # an unclosed bracket or quote is noticed far from where it opens
    return f"{mark.line + 1}: broken YAML: {' '.join(filter(None, (error.problem, error.context)))}{remedy}"


def _keys_at(annotation: Any, keys: Keys) -> list[str]:
    """The keys that the mapping at `keys` may have."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {info.alias or name: info.annotation for name, info in annotation.model_fields.items()}
        return _keys_at(fields[str(keys[0])], keys[1:]) if keys else list(fields)
    if get_origin(annotation) in (list, dict):
        return _keys_at(get_args(annotation)[-1], keys[1:])
    return _keys_at(get_args(annotation)[0], keys)  # `Annotated`, or an optional model


def _cause(error: Any, model: type[BaseModel]) -> str:
    key = next((str(part) for part in reversed(error["loc"]) if isinstance(part, str)), "the file")
    if error["type"] == "extra_forbidden":
        keys = _keys_at(model, error["loc"][:-1])
        return f"{unknown('key', key, keys)} (keys here: {', '.join(keys)})"
    if error["type"] == "missing":
        return f"the key '{key}' is missing"
    if error["type"] == "literal_error":
        choices = re.findall(r"'([^']+)'", error["ctx"]["expected"])
        return f"{unknown(key, str(error['input']), choices)} (choices: {', '.join(choices)})"
    if error["type"] == "string_pattern_mismatch":
        return f"'{error['input']}' must be a name of small letters, digits, - and _"
    if error["type"] in ("model_type", "dict_type"):
        return f"{key}: expected `key: value` pairs"
    if error["type"] == "list_type":
        return f"{key}: expected a list, with `- ` before each item"
    if error["type"] == "string_too_short":
        return f"{key}: the value is empty"
    return f"{key}: {error['msg'].lower()}"
