"""An aspect over time, drawn by pygal as SVG: it prints, needs no script, and its dots are links."""

from collections.abc import Sequence
from math import ceil
from typing import Any
from xml.etree.ElementTree import Element

import pandas as pd
import pygal
from markupsafe import Markup
from pygal.style import Style

from itvenses.report.links import link
from itvenses.report.wording import Wording

_MAX_TICKS = 5
_UNUSED = ("defs", "desc")  # pygal's own style sheet, script and tooltip data; report.css styles the chart


def timeline_chart(points: Sequence[Any], words: Wording) -> Markup:
    """`points` are the rows of `Summary.timeline` for one property and aspect."""
    step = points[0].step
    periods = pd.period_range(points[0].first.asfreq(step), points[-1].first.asfreq(step))
    ticks = [words.tick(period) for period in periods]
    top = ceil(5 * max(point.high for point in points)) * 20
    chart = pygal.Line(
        width=300,
        height=156,
        margin=6,
        margin_right=20,
        style=Style(label_font_size=11, major_label_font_size=11),
        css=[],
        js=[],
        show_legend=False,
        disable_xml_declaration=True,
        range=(0, top),
        y_labels=[{"value": value, "label": f"{value}%"} for value in (0, top // 2, top)],
        x_labels=ticks,
        x_labels_major=ticks[::-1][:: ceil(len(ticks) / _MAX_TICKS)],
        show_minor_x_labels=False,
        truncate_label=-1,
        allow_interruptions=True,
        dots_size=3.5,
    )
    for polarity in ("positive", "negative"):
        dots = {
            point.first.asfreq(step): _dot(point, words) for point in points if point.polarity == polarity
        }
        chart.add(polarity, [dots.get(period) for period in periods])
    chart.add_xml_filter(lambda root: _stripped(root, words.aspects[points[0].aspect]))
    return Markup(chart.render())


def _dot(point: Any, words: Wording) -> dict[str, Any]:
    when = words.months(point.first, point.last)
    return {
        "value": 100 * point.share,
        "ci": {"low": 100 * point.low, "high": 100 * point.high},
        "xlink": {"href": link(point, first=point.first, last=point.last)},
        "tooltip": f"{words(point.polarity)}, {when}. {words.interval(point)}",
    }


def _stripped(root: Element, name: str) -> Element:
    """Without the random id and dated comment, the same reviews always give the same page."""
    del root.attrib["id"]
    root.attrib.update({"role": "group", "aria-label": name})
    for parent in list(root.iter()):
        for child in list(parent):
            if child.tag in _UNUSED or callable(child.tag) or (child.tag == "title" and parent.tag != "a"):
                parent.remove(child)
    return root
