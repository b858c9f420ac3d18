"""A review as HTML with its opinions marked, for notebooks."""

from collections.abc import Sequence
from html import escape
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from itvenses.records.opinions import Analysis, Opinion

_COLOURS = {"positive": "#bfe8c6", "negative": "#f8c9c4", "mixed": "#f6e3a1"}


def highlighted(analysis: "Analysis") -> str:
    """Each passage with targets in bold and cues in colour, then the labels."""
    parts = []
    for index, passage in enumerate(analysis.review):
        if passage.text.strip():
            role = "" if passage.role == "text" else f"<small>{passage.role}:</small> "
            marked = _marked(passage.text, [each for each in analysis.opinions if each.passage == index])
            parts.append(f'<p style="white-space:pre-wrap">{role}{marked}</p>')
    verdict = escape(", ".join(analysis.labels) or analysis.status.replace("ok", "no opinions"))
    # The classes keep a notebook from typesetting what stands between two dollar signs.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}<code>{verdict}</code></div>'


def _marked(text: str, opinions: Sequence["Opinion"]) -> str:
    """Spans may overlap, so the text is cut at every edge and each piece is marked once."""
    starting: dict[int, list[tuple[int, Opinion, bool]]] = {0: [], len(text): []}
    for opinion in opinions:
        for span, is_target in ((opinion.target, True), (opinion.cue, False)):
            if span:
                starting.setdefault(span.start, []).append((span.end, opinion, is_target))
                starting.setdefault(span.end, [])
    pieces = []
    covering: list[tuple[int, Opinion, bool]] = []
    for start, end in pairwise(sorted(starting)):
        covering = [each for each in (*covering, *starting[start]) if each[0] > start]
        piece = escape(text[start:end])
        if covering:
            polarities: set[str] = {opinion.polarity for _, opinion, _ in covering}
            colour = _COLOURS["mixed" if len(polarities) > 1 else polarities.pop()]
            weight = "bold" if any(is_target for *_, is_target in covering) else "normal"
            title = escape(", ".join(sorted({f"{o.aspect} {o.polarity}" for _, o, _ in covering})))
            style = f"background:{colour};color:#000;font-weight:{weight}"
            piece = f'<mark style="{style}" title="{title}">{piece}</mark>'
        pieces.append(piece)
    return "".join(pieces)
