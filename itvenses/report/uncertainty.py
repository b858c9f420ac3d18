"""How sure a share is, and when two shares differ."""

import pandas as pd

Z_95 = 1.96
MIN_MENTIONS = 5  # fewer reviews than this are shown, but never called a pattern
MIN_REVIEWS = 10  # a share of fewer reviews than this is not plotted or compared


def shares(reviews: pd.Series, total: pd.Series) -> pd.DataFrame:
    """`share` with its 95% Wilson interval, `low` to `high`, which stays honest near zero."""
    share = reviews / total
    pull = Z_95**2 / total
    centre = (share + pull / 2) / (1 + pull)
    margin = Z_95 * (share * (1 - share) / total + pull / (4 * total)) ** 0.5 / (1 + pull)
    low, high = (centre - margin).clip(lower=0), (centre + margin).clip(upper=1)
    return pd.DataFrame({"share": share, "low": low, "high": high})


def direction(
    reviews: pd.Series, total: pd.Series, other_reviews: pd.Series, other_total: pd.Series
) -> pd.Series:
    """1 where the first share is clearly the higher, -1 where it is clearly the lower, else 0.

    The two intervals must not overlap. That is stricter than a 5% test, on purpose: a page makes
    dozens of comparisons, and one in twenty would pass such a test by chance.
    """
    one, other = shares(reviews, total), shares(other_reviews, other_total)
    enough = (total >= MIN_REVIEWS) & (other_total >= MIN_REVIEWS)
    higher = enough & (one["low"] > other["high"]) & (reviews >= MIN_MENTIONS)
    lower = enough & (one["high"] < other["low"]) & (other_reviews >= MIN_MENTIONS)
    return higher.astype(int) - lower.astype(int)
