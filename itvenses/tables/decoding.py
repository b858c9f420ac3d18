"""Bytes into lines of text."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from charset_normalizer import from_bytes

from itvenses.records.errors import InputError

MAX_ROW_CHARACTERS = 20_000_000

_BLOCK = 1 << 16
_NOT_TEXT = re.compile("[\udc80-\udcff]")  # what surrogateescape makes of a byte that does not decode
_RESAVE = "Save it as UTF-8."


def find_encoding(path: Path, name: str) -> str:
    """Judged on the first block with an accent in it, however late, so that memory stays flat."""
    with path.open("rb") as file:
        block = next((b for b in iter(partial(file.read, _BLOCK), b"") if not b.isascii()), b"")
        while len(block) < 2 * _BLOCK and not block[-2:].isascii() and (more := file.read(2)):
            block += more  # end between characters
    match = from_bytes(
        block, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100, preemptive_behaviour=False
    ).best()
    if match is None:
        raise InputError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. {_RESAVE}")
    return "utf-8-sig" if match.encoding == "utf_8" and match.bom else match.encoding.replace("_", "-")


def text_lines(path: Path, encoding: str, name: str) -> Iterator[str]:
    """The lines with their own endings."""
    number = 0
    with path.open(encoding=encoding, errors="surrogateescape", newline="") as file:
        try:
            for number, line in enumerate(iter(partial(file.readline, MAX_ROW_CHARACTERS), ""), 1):
                if len(line) == MAX_ROW_CHARACTERS:
                    raise InputError(f"{name}, line {number}: over {MAX_ROW_CHARACTERS:,} characters long.")
                if number == 1 and "\0" in line:
                    raise InputError(f"{name} is not text, or is UTF-16 with no byte-order mark. {_RESAVE}")
                if not line.isascii() and _NOT_TEXT.search(line):
                    raise InputError(f"{name}, line {number}: not {encoding} like the rest. {_RESAVE}")
                yield line
        except UnicodeError as error:
            raise InputError(f"{name}, after line {number}: broken {encoding}. {_RESAVE}") from error


def count_lines(path: Path) -> int:
    with path.open("rb") as file:
        return sum(block.count(b"\n") for block in iter(partial(file.read, _BLOCK), b""))
