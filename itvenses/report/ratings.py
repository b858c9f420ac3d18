"""A rating column as exports spell it: "8,0", 10 to 50, "4 su 5", "★★★★☆"."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from itvenses.records.errors import InputError

_NUMBER = r"(\d{1,3}(?:[.,]\d+)?)"
# Any words may stand around the numbers, so "4 su 5" and "4.0 of 5 bubbles" need no lexicon.
_RATING = re.compile(rf"[^\d-]*{_NUMBER}(?:(?:\s*/\s*|\s[^\d-]*\s){_NUMBER})?\D*")
_STARS = re.compile("([★⭐]+)☆*")
_FITS: dict[int, Callable[[float], bool]] = {
    5: lambda value: value <= 5,
    10: lambda value: value <= 10,
    50: lambda value: 10 <= value <= 50 and value % 5 == 0,
    100: lambda value: 10 <= value <= 100,
}
_STRAYS = 0.05  # the share of numbers that may lie off the scale, as typing slips


class Rating(NamedTuple):
    value: float
    out_of: float | None


def read_ratings(cells: Sequence[str], scale: int | None = None) -> tuple[list[float | None], float]:
    """Each cell's rating, None where there is none, and the one scale that all are then on.

    `scale` is the top mark of cells that state none; by default the column shows it. Raises InputError
    if the numbers fit no single scale.
    """
    parsed = {cell: _parse(cell) for cell in set(cells)}
    ratings = [parsed[cell] for cell in cells]
    bare = [rating.value for rating in ratings if rating and rating.out_of is None]
    stated = Counter(rating.out_of for rating in ratings if rating and rating.out_of)
    usual = max(stated, key=stated.__getitem__, default=None)
    top = scale or (usual if usual and max(bare, default=0) <= usual else _scale_of(bare))
    shown = 5 if top == 50 else top  # Tripadvisor's 10 to 50 are one to five bubbles

    def on_scale(rating: Rating | None) -> float | None:
        if rating is None or rating.value > (out_of := rating.out_of or top):
            return None
        return rating.value * shown / out_of

    return [on_scale(rating) for rating in ratings], shown


def _parse(cell: str) -> Rating | None:
    if stars := _STARS.fullmatch(cell.replace("\ufe0f", "")):
        return Rating(len(stars[1]), 5)
    if len(cell) > 80 or not (match := _RATING.fullmatch(cell)):
        return None
    value, out_of = (float(number.replace(",", ".")) if number else None for number in match.groups())
    # No site has a mark of zero: exports write it for "not rated".
    return Rating(value, out_of or None) if value else None


def _scale_of(values: list[float]) -> int:
    scale = max(_FITS, key=lambda top: sum(map(_FITS[top], values)))
    strays = [value for value in values if not _FITS[scale](value)]
    if len(strays) > max(1, _STRAYS * len(values)):
        example = next((value for value in values if _FITS[scale](value)), max(values))
        raise InputError(
            f"The ratings {strays[0]:g} and {example:g} fit no one scale. Write each with its scale (8/10), "
            "give the top mark with --rating-scale, or leave ratings out with --rating ''."
        )
    return scale
