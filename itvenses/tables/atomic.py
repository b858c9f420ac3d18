"""Output that appears whole or not at all."""

import os
import secrets
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from itvenses.records.errors import InputError
from itvenses.tables.sources import STANDARD_STREAM


@contextmanager
def atomic_output(path: Path, inputs: Iterable[Path] = ()) -> Iterator[Path]:
    """Give a draft file to write, which takes the place of `path` only if the block ends well.

    Enter it before the long work: it raises InputError at once if `path` is one of `inputs`, under any name,
    or cannot be written. An older file keeps its permissions, and a link is written through. `Path("-")`,
    for standard output, is given back as it is.
    """
    if any(_is_same(path, each) for each in inputs):
        raise InputError(f"The output {path} is also the input. Choose another name for it.")
    if path.is_dir():
        raise InputError(f"Cannot write {path}: it is a folder.")
    if path == STANDARD_STREAM or (path.exists() and not path.is_file()):
        yield path  # a pipe or a device must not be replaced, and holds nothing to lose
        return
    if path.exists() and not os.access(path, os.W_OK):
        raise InputError(f"Cannot write {path}: it is read-only.")
    target = path.resolve()
    draft = target.with_name(f".{target.name[:50]}.{secrets.token_hex(4)}.part")
    try:
        with _naming(path):
            draft.touch(exist_ok=False)
            if target.exists():
                shutil.copymode(target, draft)
        yield draft
        with _naming(path):
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    finally:
        with suppress(OSError):  # it is in place, or was never made
            draft.unlink()


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """The user knows the output's name, not the draft's."""
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def _is_same(output: Path, source: Path) -> bool:
    try:
        written, read = _status(output, sys.stdout), _status(source, sys.stdin)
    except OSError:
        return False
    return stat.S_ISREG(written.st_mode) and os.path.samestat(written, read)


def _status(path: Path, standard: TextIO) -> os.stat_result:
    return os.fstat(standard.fileno()) if path == STANDARD_STREAM else path.stat()
