"""The words that moved, for people: a list, a table, a plot, and agreement with graded words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from scipy.stats import spearmanr

from itvenses.figurative.change import Drift, Move, distances_to_last
from itvenses.records.errors import InputError
from itvenses.rules import Rulebook

NEIGHBOURS = 6
PLOTTED_WORDS = 8
_GRADED_LINE = re.compile(r"\s*(\S+?)(?:_[a-z]{2})?\s+(-?\d+(?:\.\d+)?)\s*")


def listed(drift: Drift) -> list[Move]:
    return drift.moves if drift.bar is None else drift.reliable


def listing(drift: Drift, rulebook: Rulebook, top: int) -> Iterator[str]:
    if drift.bar is None:
        yield "Not judged: without the texts nothing can be shuffled, so these moves may be noise."
    elif drift.reliable:
        yield f"{len(drift.reliable)} of {len(drift.moves)} words moved clearly more than in shuffled slices."
    else:
        yield f"No reliable change: of {len(drift.moves)} words, none moved clearly more than when shuffled."
    for move in listed(drift)[:top]:
        mark = " [in the lexicons]" if rulebook.knows(move.word) else ""
        shuffled = "" if drift.bar is None else f", against {move.expected:.2f} when shuffled"
        yield f"\n{move.word}{mark}: moved {move.distance:.2f} since {move.since}{shuffled}"
        for name, vectors in drift.slices.items():
            near = vectors.most_similar(move.word, topn=NEIGHBOURS) if move.word in vectors else []
            yield f"  {name}: {', '.join(word for word, _ in near) or '(too rare)'}"


def write_moves(drift: Drift, rulebook: Rulebook, path: Path) -> None:
    """Every measured word, the reliable first. A word is only letters, so it is never a formula."""
    moves = list(dict.fromkeys([*drift.reliable, *drift.moves]))
    table = pd.DataFrame(moves, columns=list(Move._fields))
    table["reliable"] = table.index < len(drift.reliable)
    table["in_lexicons"] = [rulebook.knows(move.word) for move in moves]
    table.to_csv(path, index=False, float_format="%.3f", encoding="utf-8-sig")


def draw(drift: Drift, path: Path) -> None:
    figure = Figure(figsize=(11, 4.5), layout="constrained")
    cloud, paths = figure.subplots(1, 2)
    cloud.scatter([m.uses for m in drift.moves], [m.surprise for m in drift.moves], s=6, color="silver")
    if drift.bar is not None and np.isfinite(drift.bar):
        cloud.axhline(drift.bar, color="black", linestyle="--", label="the most in any shuffle")
        cloud.legend()
    cloud.set(xlabel="uses in the slice with fewer", ylabel="move beyond chance (mean deviations)")
    cloud.set(title="Every measured word", xscale="log" if drift.moves else "linear")
    shown: Sequence[Move] = drift.reliable[:PLOTTED_WORDS]
    names = list(drift.slices)
    distances = distances_to_last(list(drift.slices.values()), [move.word for move in shown])
    for move, column in zip(shown, distances.T, strict=True):
        (line,) = paths.plot([*column, 0], marker="o", label=move.word)
        cloud.scatter(move.uses, move.surprise, color=line.get_color())
    if shown:
        paths.legend()
    paths.set_xticks(range(len(names)), names, rotation=45, ha="right")
    paths.set(title="The words that moved most" if shown else "No reliable change")
    paths.set(ylabel=f"cosine distance from {names[-1]}")
    figure.savefig(path, format="png", dpi=120)


def read_graded(path: Path) -> dict[str, float]:
    """SemEval's layout: `plane_nn`, a tab and a grade on each line. The word class is optional."""
    grades = {}
    for number, line in enumerate(path.read_text("utf-8-sig", errors="replace").splitlines(), 1):
        if match := _GRADED_LINE.fullmatch(line):
            grades[match[1].lower()] = float(match[2])
        elif line.strip():
            raise InputError(f"{path}, line {number}: expected a word, a tab and a number such as 0.25.")
    return grades


def agreement(drift: Drift, grades: Mapping[str, float]) -> Iterator[str]:
    """Spearman's rho for the move from the first slice to the last."""
    words, slices = list(grades), list(drift.slices.values())
    distances = distances_to_last([slices[0], slices[-1]], words)[0].tolist()
    measures = {"distance": {w: each for w, each in zip(words, distances, strict=True) if not np.isnan(each)}}
    if drift.bar is not None and len(slices) == 2:
        measures["surprise"] = {move.word: move.surprise for move in drift.moves if move.word in grades}
    for name, values in measures.items():
        covered = f"{len(values)} of {len(grades)} graded words"
        if len(values) < 3 or len({grades[word] for word in values}) < 2:
            yield f"Spearman's rho by {name}: too few to say ({covered})"
        else:
            rho, chance = spearmanr(list(values.values()), [grades[word] for word in values])
            yield f"Spearman's rho by {name}: {rho:.2f} (p = {chance:.2f}) on {covered}"
