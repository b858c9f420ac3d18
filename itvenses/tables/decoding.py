"""Bytes into lines of text."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from charset_normalizer import from_bytes

from itvenses.records.errors import InputError

MAX_ROW_CHARACTERS = 20_000_000

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_BLOCK = 1 << 16
_NOT_TEXT = re.compile("[\udc80-\udcff]")  # what surrogateescape makes of a byte that does not decode
_NOT_WINDOWS = re.compile("[\udc80-\udcff]|Ã[\xa0¨©¬²¹]")  # or the UTF-8 bytes of an accented vowel
_RESAVE = "Save it as UTF-8."


def find_encoding(path: Path, name: str) -> str:
    """Judged on the first block with an accent in it, however late, so that memory stays flat."""
    with path.open("rb") as file:
        block = next((b for b in iter(partial(file.read, _BLOCK), b"") if not b.isascii()), b"")
        while len(block) < 2 * _BLOCK and not block[-2:].isascii() and (more := file.read(2)):
            block += more  # end between characters
    # The order decides, not the library's sense of mess, which takes some valid UTF-8 for Windows-1252.
    matches = from_bytes(block, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    match = min(matches, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if match is None:
        raise InputError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. {_RESAVE}")
    return "utf-8-sig" if match.encoding == "utf_8" and match.bom else match.encoding.replace("_", "-")


def text_lines(path: Path, encoding: str, name: str) -> Iterator[str]:
    """The lines with their own endings."""
    number = 0
    misread = _NOT_WINDOWS if encoding == "cp1252" else _NOT_TEXT
    with path.open(encoding=encoding, errors="surrogateescape", newline="") as file:
        try:
            for number, line in enumerate(iter(partial(file.readline, MAX_ROW_CHARACTERS), ""), 1):
                if len(line) == MAX_ROW_CHARACTERS:
                    raise InputError(f"{name}, line {number}: over {MAX_ROW_CHARACTERS:,} characters long.")
                if number == 1 and line.count("\0") > len(line) / 3:
                    raise InputError(f"{name} is not text, or is UTF-16 with no byte-order mark. {_RESAVE}")
                if not line.isascii() and misread.search(line):
                    raise InputError(
                        f"{name}, line {number}: the file mixes {encoding} with another encoding. {_RESAVE}"
                    )
                yield line
        except UnicodeError as error:
            raise InputError(f"{name}, after line {number}: broken {encoding}. {_RESAVE}") from error


def count_lines(path: Path) -> int:
    with path.open("rb") as file:
        return sum(block.count(b"\n") for block in iter(partial(file.read, _BLOCK), b""))
