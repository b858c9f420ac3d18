"""Sentences with words labelled figurative or literal, in the layouts of the public data sets."""

import ast
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from itvenses.records.errors import InputError
from itvenses.tables.cells import Cells, cell_text, filled
from itvenses.tables.sources import fitted, open_grid

UNLABELLED = -1


class Sentence(NamedTuple):
    words: tuple[str, ...]
    labels: tuple[int, ...]  # 1 figurative, 0 literal, or UNLABELLED
    units: tuple[tuple[int, ...], ...]  # what is scored: each unit is the positions of a word or an idiom
    group: str  # sentences of one group stay in one fold
    genre: str = ""


def _every_word(row: Mapping[str, str]) -> Sentence:
    words = tuple(row["sentence"].split())
    if "labeled_sentence" in row:  # VUA itself, whose three files each mangle quotes and dashes in their way
        words = tuple(word.encode("ascii", "ignore").decode() or "'" for word in words)
    units = tuple((position,) for position in range(len(words)))
    labels = tuple(ast.literal_eval(row["label_seq"]))
    return Sentence(words, labels, units, " ".join(words), row.get("genre", ""))


def _one_verb(row: Mapping[str, str]) -> Sentence:
    words, verb = tuple(row["sentence"].split()), int(row["verb_idx"])
    labels = [UNLABELLED] * len(words)
    labels[verb] = int(row["label"])
    return Sentence(words, tuple(labels), ((verb,),), " ".join(words))


def _one_idiom(row: Mapping[str, str]) -> Sentence:
    words, idiom = tuple(ast.literal_eval(row["words"])), tuple(ast.literal_eval(row["idiom_indices"]))
    # The other words count as literal: the tagger must learn where an idiom is, and not only judge it.
    labels = [0] * len(words)
    for position in idiom:
        labels[position] = {"nonidiom": 0, "idiom": 1}.get(row["category"].lower(), UNLABELLED)
    return Sentence(words, tuple(labels), (idiom,), row["idiom"].lower())


Layout = Callable[[Mapping[str, str]], Sentence]
LAYOUTS: dict[tuple[str, ...], Layout] = {
    ("sentence", "label_seq"): _every_word,
    ("sentence", "verb_idx", "label"): _one_verb,
    ("idiom", "category", "idiom_indices", "words"): _one_idiom,
}


def read_labelled(path: Path) -> list[Sentence]:
    sentences = []
    with open_grid(path, lambda cells: len(filled(cells)) if _layout_of(cells) else 0) as grid:
        read = _layout_of(grid.header)
        if read is None:
            layouts = "; or ".join(", ".join(columns) for columns in LAYOUTS)
            raise InputError(f"{path} must have a header that names: {layouts}.")
        for line, cells in fitted(grid, str(path), needed=1):
            row = dict(zip(_names(grid.header), (cell_text(cell).strip() for cell in cells), strict=True))
            try:
                sentences.append(_checked(read(row)))
            except (ValueError, SyntaxError, IndexError, TypeError, RecursionError) as error:
                raise InputError(
                    f"{path}, line {line}: the labels do not fit the words ({error})."
                ) from error
    if not sentences:
        raise InputError(f"{path} holds no sentences.")
    return sentences


def _names(header: Cells) -> list[str]:
    return [cell_text(cell).strip().lower() for cell in header]


def _layout_of(header: Cells) -> Layout | None:
    return next((read for columns, read in LAYOUTS.items() if set(columns) <= set(_names(header))), None)


def _checked(sentence: Sentence) -> Sentence:
    words, labels, units = sentence[:3]
    if len(words) != len(labels) or not all(isinstance(word, str) for word in words):
        raise ValueError(f"{len(words)} words, {len(labels)} labels")
    if not units or not all(unit and all(at >= 0 and labels[at] in (0, 1) for at in unit) for unit in units):
        raise ValueError("a label must be 0 or 1, and a position counts from 0")
    return sentence


def read_parts(path: Path) -> list[list[Sentence]]:
    """A file is one part. A folder has a split of its own: train, validation and test."""
    if not path.is_dir():
        return [read_labelled(path)]
    found = [list(path.glob(f"*{part}.csv")) for part in ("train", "val", "test")]
    if any(len(files) != 1 for files in found):
        raise InputError(f"{path} must hold one file each that ends in train.csv, val.csv and test.csv.")
    return [read_labelled(file) for (file,) in found]
