"""A comparison as one HTML file with its tables, plots and examples. It needs no other file, and no network."""

import io
import json
import warnings
from base64 import b64encode
from collections.abc import Callable, Iterator
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template
from textwrap import shorten
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from nlgpipe.ranking.ratings.terminal import printable
from nlgpipe.tools.evaluation.bootstrap import Estimate
from nlgpipe.tools.evaluation.comparison import Comparison, Figures, Row
from nlgpipe.tools.evaluation.comparison_report import introduction, sections
from nlgpipe.tools.evaluation.markdown import Section

Measure = Callable[[Figures], Estimate | None]

_MEASURES: tuple[tuple[str, float, Measure], ...] = (
    ("BLEU", 1, lambda part: part.turns.bleu),
    ("chrF", 1, lambda part: part.turns.chrf),
    ("Style accuracy over shapes, %", 100, lambda part: part.shapes.accuracy),
    ("Slot error rate, %", 100, lambda part: part.turns.slot_error_rate),
    ("Fallback, % of turns", 100, lambda part: part.turns.fallback),
    ("Median time for a new shape, ms", 1, lambda part: part.latency.new_ms),
)
# Okabe and Ito's colours, which the colour-blind can tell apart.
_MARKS = {"all": ("#222222", "o"), "seen": ("#0072b2", "s"), "unseen": ("#d55e00", "^")}
# A viewer's own fonts can show any name, and a fixed salt gives the same file for the same figures.
_SETTINGS: Any = {"svg.fonttype": "none", "svg.hashsalt": "nlgpipe", "text.parse_math": False, "font.size": 9}


def page(comparison: Comparison) -> str:
    script = _resource("page.js")
    summary, *others = sections(comparison)
    rows = [{"system": row.system, "style": row.style} for row in comparison.rows]
    return Template(_resource("page.html")).substitute(
        title=escape(comparison.sample.name),
        style=_resource("page.css"),
        script=script,
        digest=b64encode(sha256(script.encode()).digest()).decode(),
        introduction="".join(f"<p>{escape(paragraph)}</p>" for paragraph in introduction(comparison)),
        summary=_section(summary),
        plots="\n".join(
            f'<img alt="{escape(title)}" src="data:image/svg+xml;base64,{b64encode(image).decode()}">'
            for title, image in _plots(comparison.rows)
        ),
        tables="\n".join(map(_section, others)),
        # With a "<" in it, a value could end the script element.
        examples=json.dumps({"rows": rows, "examples": comparison.examples}).replace("<", "\\u003c"),
    )


def _resource(name: str) -> str:
    return (files("nlgpipe.tools.evaluation") / "page" / name).read_text(encoding="utf-8")


def _section(section: Section) -> str:
    head = "".join(f'<th scope="col">{escape(name)}</th>' for name in section.header)
    body = "\n".join(
        f'<tr><th scope="row">{escape(str(name))}</th>{"".join(_cell(str(cell)) for cell in cells)}</tr>'
        for name, *cells in section.rows
    )
    return (
        f'<section><h2>{escape(section.title)}</h2><p class="note">{escape(section.note)}</p>\n'
        f'<div class="scroll"><table><thead><tr>{head}</tr></thead>\n<tbody>{body}</tbody></table></div></section>'
    )


def _cell(text: str) -> str:
    value, bracket, interval = text.partition(" (")
    return f"<td>{escape(value)}<small>{escape(bracket + interval)}</small></td>"


def _plots(rows: list[Row]) -> Iterator[tuple[str, bytes]]:
    """The title and SVG of each measure that is more than zero somewhere."""
    for title, scale, measure in _MEASURES:
        measured = [(row, found) for row in rows if (found := measure(row.parts["all"]))]
        if any(found.value for _, found in measured):
            with rc_context(_SETTINGS), warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Glyph .* missing")
                image = _plot(title, [row for row, _ in measured], scale, measure)
            yield title, image


def _plot(title: str, rows: list[Row], scale: float, measure: Measure) -> bytes:
    figure = Figure(figsize=(5.6, 1.1 + 0.36 * len(rows)), layout="constrained")
    axes = figure.subplots()
    names = list(rows[0].parts)
    for place, name in enumerate(names):
        colour, marker = _MARKS[name]
        offset = 0.24 * (place - (len(names) - 1) / 2)
        points = [(y + offset, found) for y, row in enumerate(rows) if (found := measure(row.parts[name]))]
        heights = [y for y, _ in points]
        axes.hlines(heights, [scale * e.low for _, e in points], [scale * e.high for _, e in points], colour)
        axes.plot([scale * e.value for _, e in points], heights, marker, color=colour, markersize=4, label=name)
    if title.endswith("ms"):
        axes.set_xscale("log")
        low, high = axes.get_xlim()
        axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if high < 1000 * low else (1,)))
        axes.xaxis.set_major_formatter("{x:g}")
        axes.minorticks_off()
    axes.set_yticks(range(len(rows)), [shorten(printable(row.label), 44, placeholder="…") for row in rows])
    axes.set_ylim(len(rows) - 0.5, -0.5)
    axes.set_title(title, loc="left", fontweight="bold")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="x", alpha=0.3)
    if len(names) > 1:
        figure.legend(loc="outside lower right", ncols=len(names), frameon=False)
    image = io.BytesIO()
    figure.savefig(image, format="svg", metadata={"Date": None, "Creator": None})
    return image.getvalue()
