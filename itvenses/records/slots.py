"""The 24 slots of the ABSITA annotation, which the task fixes."""

from collections.abc import Iterable

ABSITA_ASPECTS = ("cleanliness", "comfort", "amenities", "staff", "value", "wifi", "location", "other")
SLOT_KINDS = ("presence", "positive", "negative")


def slot_names(aspects: Iterable[str] = ABSITA_ASPECTS) -> tuple[str, ...]:
    """Three column names for each aspect, in the official order."""
    return tuple(f"{aspect}_{kind}" for aspect in aspects for kind in SLOT_KINDS)
