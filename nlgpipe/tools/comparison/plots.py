"""A comparison's figures as dots with their intervals."""

import io
import warnings
from collections.abc import Callable, Iterator
from textwrap import shorten
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from nlgpipe.ranking.ratings.terminal import printable
from nlgpipe.tools.comparison.report import Part, Row
from nlgpipe.tools.evaluation.bootstrap import Estimate

Measure = Callable[[Part], Estimate | None]

_MEASURES: tuple[tuple[str, float, Measure], ...] = (
    ("BLEU", 1, lambda part: part.turns.bleu),
    ("Style accuracy over shapes, %", 100, lambda part: part.shapes.accuracy),
    ("Slot error rate, %", 100, lambda part: part.turns.slot_error_rate),
    ("Fallback, % of turns", 100, lambda part: part.turns.fallback),
    ("Median time for a new shape, ms", 1, lambda part: part.latency.new_ms),
)
# Okabe and Ito's colours, which the colour-blind can tell apart.
_MARKS = {"all": ("#222222", "o"), "seen": ("#0072b2", "s"), "unseen": ("#d55e00", "^")}
# A viewer's own fonts can show any name, and a fixed salt gives the same file for the same figures.
_SETTINGS: Any = {"svg.fonttype": "none", "svg.hashsalt": "nlgpipe", "text.parse_math": False, "font.size": 9}


def plots(rows: list[Row]) -> Iterator[tuple[str, bytes]]:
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
