"""Word vectors on disk: word2vec files, GloVe text files, HistWords folders and our own folders of slices."""

import json
import pickle
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NoReturn

import numpy as np
from gensim.models import KeyedVectors
from numpy.typing import NDArray

from itvenses.records.errors import InputError
from itvenses.tables.atomic import atomic_output

MANIFEST = "slices.json"
FORMAT_VERSION = 1
_HISTWORDS_MATRIX = "-w.npy"
_WORD2VEC_HEADER = re.compile(rb"\d+ \d+\s*")


def vectors_of(words: Sequence[str], matrix: NDArray[np.floating]) -> KeyedVectors:
    """Rows of zeros are left out: they stand for words that were never trained, and have no direction."""
    used = np.flatnonzero(matrix.any(axis=1))
    vectors = KeyedVectors(matrix.shape[1])
    if len(used):
        vectors.add_vectors([words[row] for row in used.tolist()], matrix[used])
    return vectors


def read_vectors(path: Path) -> KeyedVectors:
    """A word2vec file (binary if named .bin), a GloVe text file, or a HistWords matrix such as 1990-w.npy."""
    try:
        if path.name.endswith(_HISTWORDS_MATRIX):
            words = _word_list(path.with_name(path.name.removesuffix(_HISTWORDS_MATRIX) + "-vocab.pkl"))
            matrix = np.load(path, allow_pickle=False)
        else:
            with path.open("rb") as file:
                has_header = _WORD2VEC_HEADER.fullmatch(file.readline(100))
            loaded = KeyedVectors.load_word2vec_format(
                str(path.resolve()), binary=path.suffix == ".bin", no_header=not has_header
            )
            words, matrix = loaded.index_to_key, loaded.vectors
        if matrix.shape[:-1] != (len(words),) or not matrix.shape[-1] or not np.isfinite(matrix).all():
            raise ValueError("it does not hold one row of numbers for each word")
    except (ValueError, EOFError, TypeError, MemoryError, pickle.UnpicklingError) as error:
        raise InputError(f"Cannot read {path} as word2vec, GloVe or HistWords vectors: {error}") from error
    return vectors_of(words, matrix)


def read_slices(folder: Path) -> dict[str, KeyedVectors]:
    """Oldest first, from a folder that `write_slices` made or one of HistWords."""
    files = {
        path.name.removesuffix(_HISTWORDS_MATRIX): path
        for path in sorted(folder.glob(f"*{_HISTWORDS_MATRIX}"))
    }
    if (folder / MANIFEST).exists():
        try:
            manifest = json.loads((folder / MANIFEST).read_bytes())
            if manifest["version"] != FORMAT_VERSION:
                raise InputError(f"{folder} has format version {manifest['version']}. Upgrade ItVENSES.")
            files = {name: folder / f"{name}.txt" for name in manifest["slices"]}
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{folder / MANIFEST} is damaged: {error}") from error
    slices = {name: read_vectors(path) for name, path in files.items()}
    if len(slices) < 2 or len({vectors.vector_size for vectors in slices.values()}) > 1:
        raise InputError(
            f"{folder} does not hold two slices or more of one width, "
            "as `itvenses drift -o` or HistWords saves them."
        )
    return slices


def write_slices(
    folder: Path, static: KeyedVectors, slices: Mapping[str, KeyedVectors], settings: Mapping[str, object]
) -> None:
    """A word2vec text file each, and a manifest."""
    for name, vectors in {"static": static, **slices}.items():
        with atomic_output(folder / f"{name}.txt") as draft:
            vectors.save_word2vec_format(str(draft))
    with atomic_output(folder / MANIFEST) as draft:
        draft.write_text(json.dumps({"version": FORMAT_VERSION, "slices": list(slices), **settings}) + "\n")


class _PlainUnpickler(pickle.Unpickler):
    """A pickle can only run code through a class or a function, and this one is given none."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"its vocabulary asks for {module}.{name}, and may only list words")


def _word_list(path: Path) -> list[str]:
    with path.open("rb") as file:
        words = _PlainUnpickler(file, encoding="utf-8").load()  # HistWords was written by Python 2
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise ValueError("its vocabulary is not a list of words")
    return words
