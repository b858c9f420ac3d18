"""Lay a summary out as one self-contained page.

Every choice of the filters is rendered here, so that the script in the page only swaps finished views and
lists sentences. The first view is plain HTML, which a mail preview with no scripts can show.
"""

import gzip
import hashlib
import json
from base64 import b64encode
from collections import defaultdict
from importlib.resources import files
from operator import attrgetter
from typing import Any

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from itvenses.report.charts import timeline_chart
from itvenses.report.findings import ALL
from itvenses.report.links import link
from itvenses.report.quotes import BUDGET_CHARACTERS, choose_quotes, pack_quotes
from itvenses.report.summary import GENERAL, LABEL, SCOPE, Summary
from itvenses.report.uncertainty import MIN_MENTIONS, MIN_REVIEWS
from itvenses.report.wording import Wording

MAX_PROPERTIES = 50  # with views of their own; the rest count in the totals
TOPICS_LISTED = 20
TOPICS_LISTED_AN_ASPECT = 8
LOSSES_LISTED = 6

Rows = defaultdict[Any, list[Any]]


def render_page(
    summary: Summary, language: str = "it", heading: str | None = None, quote_budget: int = BUDGET_CHARACTERS
) -> str:
    """The report as HTML. `quote_budget` is about how many characters of quotes it may hold."""
    findings = summary.findings
    words = Wording(language, findings.rulebook)
    overall = summary.totals[(summary.totals["year"] == ALL) & (summary.totals["property"] != ALL)]
    named = overall.sort_values("total", ascending=False, kind="stable")["property"].tolist()
    properties = named[:MAX_PROPERTIES] if len(named) > 1 else []
    years = sorted(set(summary.totals["year"]) - {ALL}, reverse=True)
    years = years if len(years) > 1 else []

    templates = Environment(
        loader=PackageLoader("itvenses.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(
        ALL=ALL,
        GENERAL=GENERAL,
        MIN_MENTIONS=MIN_MENTIONS,
        MIN_REVIEWS=MIN_REVIEWS,
        t=words,
        link=link,
        zip=zip,
        timeline_chart=timeline_chart,
        properties=properties,
        years=years,
        rating_scale=findings.rating_scale,
        **_tables(summary, [ALL, *properties]),
    )
    templates.filters["place"] = words.place
    view, timeline = templates.get_template("view.html"), templates.get_template("timeline.html")

    def views_of(name: str) -> dict[str, Any]:
        by_year = {year: view.render(property=name, year=year) for year in [ALL, *years]}
        return {"years": by_year, "timeline": timeline.render(property=name)}

    first = views_of(ALL)
    quotes = choose_quotes(findings, quote_budget)
    script = _static("report.js")
    return templates.get_template("page.html").render(
        heading=heading or (words.place(named[0]) if len(named) == 1 else words("title")),
        view=Markup(first["years"][ALL]),
        timeline=Markup(first["timeline"]),
        packed_views=[_packed(first), *(_packed(views_of(name)) for name in properties)],
        packed_quotes=_packed(pack_quotes(findings, quotes)),
        quoted=len(quotes),
        opinions=len(findings.opinions),
        rows=len(findings.reviews),
        statuses=findings.statuses,
        missing=findings.missing,
        all_properties=len(named),
        style=_static("report.css"),
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _tables(summary: Summary, properties: list[str]) -> dict[str, Rows]:
    """The rows that the page shows, indexed as the templates ask for them."""

    def indexed(table: pd.DataFrame, keys: list[str]) -> Rows:
        rows: Rows = defaultdict(list)
        key = attrgetter(*keys)
        for row in table[table["property"].isin(properties)].itertuples(index=False):
            rows[key(row)].append(row)
        return rows

    def leading(table: pd.DataFrame, in_all: int, in_an_aspect: int) -> Rows:
        rank = table.groupby(SCOPE + LABEL, observed=True).cumcount()
        listed = (rank < in_an_aspect) | ((table["aspect"] == ALL) & (rank < in_all))
        return indexed(table[listed], SCOPE + LABEL)

    losses, timeline, changes = summary.rating_losses, summary.timeline, summary.changes
    return {
        "totals": indexed(summary.totals, SCOPE),
        "aspects": indexed(summary.aspects, [*SCOPE, "aspect"]),
        "topics": leading(summary.topics, TOPICS_LISTED, TOPICS_LISTED_AN_ASPECT),
        "losses": leading(losses[losses["low"] > 0], LOSSES_LISTED, LOSSES_LISTED),
        "points": indexed(timeline[timeline["total"] >= MIN_REVIEWS], ["property", "aspect"]),
        "changes": indexed(changes[changes[["total", "total_before"]].min(axis=1) >= MIN_REVIEWS], SCOPE),
    }


def _packed(value: object) -> str:
    """Base64 holds no `<`, so no text can end the element that carries it."""
    return b64encode(gzip.compress(json.dumps(value, separators=(",", ":")).encode(), 6, mtime=0)).decode()


def _static(name: str) -> Markup:
    return Markup(files("itvenses.report").joinpath("static", name).read_text(encoding="utf-8"))
