"""The link from a number to its sentences. report.js reads it back."""

from urllib.parse import urlencode

from itvenses.report.findings import ALL

_FILTERS = ("property", "year", "aspect", "polarity", "topic")


def link(row: object, n: int | None = None, **more: object) -> str:
    """The filters that select the reviews behind a row of a summary table. `n` is how many they are."""
    filters = {name: getattr(row, name, ALL) for name in _FILTERS} | more
    filters["n"] = getattr(row, "reviews", ALL) if n is None else n
    return "#" + urlencode({name: str(value) for name, value in filters.items() if str(value) != ALL})
