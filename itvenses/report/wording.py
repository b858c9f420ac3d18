"""The page's words and number formats in one language, from locales/*.yaml."""

import re
from importlib.resources import files
from typing import Any

import pandas as pd
import yaml

from itvenses.rules import Rulebook

_SLUG = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)+")


class Wording:
    def __init__(self, language: str, rulebook: Rulebook) -> None:
        self.language = language
        source = files("itvenses.report").joinpath("locales", f"{language}.yaml").read_text(encoding="utf-8")
        self.phrases: dict[str, Any] = yaml.safe_load(source)
        self.aspects = {aspect: rulebook.aspect_label(aspect, language) for aspect in rulebook.aspects}
        self._separators = str.maketrans(",.", self.phrases["thousands"] + self.phrases["decimal"])

    def __call__(self, key: str, n: int | None = None, **fields: object) -> str:
        """A phrase, filled in. One that is a pair has a singular and a plural, chosen by `n`."""
        phrase = self.phrases[key]
        text: str = phrase if isinstance(phrase, str) else phrase[0 if n == 1 else 1]
        return text.format(n=self.number(n or 0), **fields)

    def number(self, value: float, decimals: int = 0) -> str:
        return f"{value:,.{decimals}f}".translate(self._separators)

    def percent(self, share: float) -> str:
        return "<1%" if 0 < share < 0.005 else f"{share:.0%}"

    def interval(self, row: Any) -> str:
        """Such as "41 reviews of 500: 8%, likely between 6% and 11%", for a row of a table of shares."""
        shares = {name: self.percent(getattr(row, name)) for name in ("share", "low", "high")}
        return self("interval", row.reviews, total=self.number(row.total), **shares)

    def months(self, first: pd.Period, last: pd.Period) -> str:
        if first.year == last.year and (first.month, last.month) == (1, 12):
            return str(first.year)
        ends = (f"{self.phrases['months'][end.month - 1]} {end.year}" for end in (first, last))
        return " – ".join(dict.fromkeys(ends))

    def tick(self, period: pd.Period) -> str:
        """A short name for a month, quarter or year."""
        month = self.phrases["months"][period.month - 1]
        fields = {"month": month, "quarter": period.quarter, "year": period.year, "yy": period.strftime("%y")}
        return self(f"tick_{period.freqstr[0]}", None, **fields)

    @staticmethod
    def place(name: str) -> str:
        """Scrapers name a property by its slug, such as "hotel-luna"."""
        return name.replace("-", " ").title() if _SLUG.fullmatch(name) else name
