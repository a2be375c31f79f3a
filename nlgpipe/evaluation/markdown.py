"""Tables that line up in a terminal and paste as Markdown."""

import re
from collections.abc import Iterable, Sequence

from nlgpipe.ratings.terminal import printable


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [[_inert(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(
        "| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) + " |" for row in cells
    )


def percent(share: float | None, digits: int = 1) -> str:
    return "-" if share is None else f"{share:.{digits}%}"


def _inert(text: str) -> str:
    return re.sub(r"[\\|<*`]|(?<=\])\(", r"\\\g<0>", printable(text))
