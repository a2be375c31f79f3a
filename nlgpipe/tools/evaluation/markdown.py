"""Tables that line up in a terminal and paste as Markdown."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from nlgpipe.ranking.ratings.terminal import printable

if TYPE_CHECKING:
    from nlgpipe.tools.evaluation.bootstrap import Estimate


class Section(NamedTuple):
    """A table, with a note on how to read it."""

    title: str
    note: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]


def document(introduction: Iterable[str], sections: Iterable[Section]) -> str:
    blocks = [_escaped(paragraph) for paragraph in introduction]
    for section in sections:
        blocks += [f"### {_escaped(section.title)}", _escaped(section.note), table(section.header, section.rows)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [[_escaped(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(
        "| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) + " |" for row in cells
    )


def percent(share: float | None, digits: int = 1) -> str:
    return "-" if share is None else f"{share:.{digits}%}"


def figure(estimate: "Estimate | None", form: str = ".1%", *, interval: bool = True, scale: float = 1) -> str:
    """`12.3% (11.0 to 13.9)`. An interval without width says nothing, and is left out."""
    if estimate is None:
        return "-"
    value, low, high = (format(scale * number, form) for number in (estimate.value, estimate.low, estimate.high))
    return f"{value} ({low.rstrip('%')} to {high.rstrip('%')})" if interval and low != high else value


def _escaped(text: str) -> str:
    """So that a user's text cannot end a cell, or become a link or HTML."""
    return re.sub(r"[\\|<*`]|(?<=\])\(", r"\\\g<0>", printable(text))
