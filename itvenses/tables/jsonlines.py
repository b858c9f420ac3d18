"""JSON Lines: one object a line."""

import json
from collections.abc import Iterator
from pathlib import Path

from itvenses.records.errors import InputError
from itvenses.tables.cells import Cell, stored_type
from itvenses.tables.decoding import find_encoding, text_lines
from itvenses.tables.grid import Grid

MAX_KEYS = 10_000


def read_json_lines(path: Path, name: str) -> Grid:
    """Read twice, because a key may first appear on the last line."""
    encoding = find_encoding(path, name)
    types: dict[str, set[type]] = {}
    size = 0
    for number, record in _records(path, encoding, name):
        size += 1
        for key, value in record.items():
            types.setdefault(key, set()).add(stored_type(value))
        if len(types) > MAX_KEYS:  # every row is as wide as all the keys together
            raise InputError(f"{name}, line {number}: over {MAX_KEYS:,} different keys.")
    if not size:
        raise InputError(f"{name} is empty.")
    lines = ((n, [record.get(key) for key in types]) for n, record in _records(path, encoding, name))
    return Grid(tuple(types), lines, "JSON Lines", size=size, types=list(types.values()))


def _records(path: Path, encoding: str, name: str) -> Iterator[tuple[int, dict[str, Cell]]]:
    for number, line in enumerate(text_lines(path, encoding, name), 1):
        if not line.strip():
            continue
        if line.lstrip().startswith("["):
            raise InputError(
                f"{name}, line {number}: a JSON array. Save it as JSON Lines, one object a line."
            )
        try:
            record = json.loads(line, strict=False)
        except (ValueError, RecursionError) as error:
            cause = f"{error.msg}, column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
            raise InputError(f"{name}, line {number}: not one JSON object a line ({cause}).") from error
        if not isinstance(record, dict):
            raise InputError(f'{name}, line {number}: expected one object a line, such as {{"text": "..."}}.')
        yield number, record
