"""Keep spaCy's parses between runs, so that a rule edit costs no parsing."""

import hashlib
import json
import logging
import os
import sqlite3
import zlib
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cached_property, partial
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

from itvenses import parsing
from itvenses.engine.pipeline import Parser
from itvenses.parsing.model import ModelInfo, locate_model
from itvenses.records.syntax import Parse

MAX_SENTENCES = 200_000
FOLDER_VARIABLE = "ITVENSES_PARSE_CACHE"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

logger = logging.getLogger(__name__)
Result = TypeVar("Result")


def cache_file() -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or user_cache_path("itvenses") / "parses", "parses.sqlite")


class CachedParser:
    """Imports spaCy only for a sentence that it has not seen. It holds nothing open, so it may be forked."""

    def __init__(self, model: str | None = None) -> None:
        self._model = locate_model(model)
        self._identity = _identity(self._model)
        self._file = cache_file()

    @cached_property
    def _spacy(self) -> Parser:
        from itvenses.parsing.spacy_parser import SpacyParser

        return SpacyParser(self._model)

    def parse(self, sentences: Sequence[tuple[str, ...]]) -> list[Parse]:
        keys = [hashlib.sha256(self._identity + json.dumps(forms).encode()).digest() for forms in sentences]
        parses = self._use(partial(_read, keys)) or {}
        if missing := {key: forms for key, forms in zip(keys, sentences, strict=True) if key not in parses}:
            fresh = dict(zip(missing, self._spacy.parse(list(missing.values())), strict=True))
            self._use(partial(_write, fresh))
            parses |= fresh
        return [parses[key] for key in keys]

    def _use(self, job: Callable[[sqlite3.Connection], Result]) -> Result | None:
        """None if the store cannot serve, which costs only time. A damaged one is removed."""
        try:
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._file.touch(mode=0o600)
            try:
                with closing(sqlite3.connect(self._file)) as store, store:
                    store.execute("PRAGMA synchronous = OFF")
                    store.execute("CREATE TABLE IF NOT EXISTS parses (key BLOB UNIQUE, packed BLOB)")
                    return job(store)
            except sqlite3.Error as error:
                if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
                    self._file.unlink(missing_ok=True)
                raise
        except (sqlite3.Error, OSError, UnicodeError):
            logger.debug("The parse cache %s was passed over", self._file, exc_info=True)
            return None


def _identity(model: ModelInfo) -> bytes:
    """All that shapes a parse, but for the sentence. A file's change time moves with any write to it."""
    files = [(str(path), path.stat()) for path in sorted(model.folder.rglob("*")) if path.is_file()]
    stamps = [(name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for name, stat in files]
    code = Path(parsing.__file__).with_name("spacy_parser.py").read_bytes()
    return hashlib.sha256(json.dumps([stamps, version("spacy"), version("thinc")]).encode() + code).digest()


def _read(keys: list[bytes], store: sqlite3.Connection) -> dict[bytes, Parse]:
    parses = {}
    store.execute("BEGIN")  # one lock for all the look-ups
    for key in keys:
        for (packed,) in store.execute("SELECT packed FROM parses WHERE key = ?", (key,)):
            # SQLite does not notice a changed byte. zlib's checksum does, and the key inside shows a mix-up.
            try:
                data = zlib.decompress(packed)
            except (zlib.error, TypeError):
                continue
            if data.startswith(key):
                parses[key] = tuple(map(tuple, json.loads(data[len(key) :])))
    return parses


def _write(parses: dict[bytes, Parse], store: sqlite3.Connection) -> None:
    rows = [(key, zlib.compress(key + json.dumps(parse).encode())) for key, parse in parses.items()]
    store.executemany("INSERT OR REPLACE INTO parses VALUES (?, ?)", rows)
    store.execute("DELETE FROM parses WHERE rowid <= (SELECT max(rowid) FROM parses) - ?", (MAX_SENTENCES,))
