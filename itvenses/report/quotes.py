"""The sentences that go into the page, sampled if they would make it too heavy to mail."""

from typing import Any

import numpy as np
import pandas as pd

from itvenses.report.findings import MARKS, Findings

# Compressed, this much text comes to about 4 MB of page.
BUDGET_CHARACTERS = 7_000_000
CHARACTERS_AN_OPINION = 30


def choose_quotes(findings: Findings, budget: int) -> pd.DataFrame:
    """Every opinion if they fit the budget. Else a few for each topic and year, then a random sample."""
    opinions = findings.opinions.merge(findings.reviews[["review", "property", "month"]])
    opinions = opinions.sample(frac=1, random_state=0)

    def among_first(count: int, *keys: pd.Series) -> pd.Series:
        label = [opinions["aspect"], opinions["polarity"]]
        return opinions.groupby([*label, *keys], observed=True, dropna=False).cumcount() < count

    needed = among_first(10, opinions["topic"]) | among_first(
        3, opinions["property"], opinions["month"].dt.year
    )
    opinions = pd.concat([opinions[needed], opinions[~needed]])
    lengths = np.array([len(text) for text in findings.sentences["text"]], dtype=int)
    cost = lengths[opinions["sentence"]] * ~opinions["sentence"].duplicated() + CHARACTERS_AN_OPINION
    fitting: pd.Series = cost.cumsum() <= budget
    return opinions[fitting].sort_index()


def pack_quotes(findings: Findings, quotes: pd.DataFrame) -> dict[str, Any]:
    """What report.js reads. Nothing else of the user's file reaches the page."""
    review_of, review_ids = pd.factorize(quotes["review"])
    sentence_of, sentence_ids = pd.factorize(quotes["sentence"])
    rules_of, trails = pd.factorize(quotes["rules"])
    reviews = findings.reviews.loc[review_ids]
    sentences = findings.sentences.loc[sentence_ids]
    rules = [trail.splitlines() for trail in trails]
    return {
        "reviews": {
            "property": _plain(reviews["property"]),
            "month": _plain(reviews["month"].dt.strftime("%Y-%m")),
            "rating": _plain(reviews["rating"]),
        },
        "sentences": {column: sentences[column].tolist() for column in ("text", "role")},
        "opinions": {
            "review": review_of.tolist(),
            "sentence": sentence_of.tolist(),
            "rules": rules_of.tolist(),
            **{column: quotes[column].tolist() for column in ("aspect", "polarity", "topic", *MARKS)},
        },
        "rules": rules,
        "why": {rule: why for trail in rules for rule in trail if (why := findings.rulebook.why(rule))},
    }


def _plain(values: pd.Series) -> list[Any]:
    return [None if pd.isna(value) else value for value in values]
