"""E2E: a table whose `mr` column holds `name[The Mill], customer rating[5 out of 5]`."""

import csv
import re
from collections.abc import Iterator, Sequence

from attrs import frozen

from nlgpipe.acts.formats.cambridge import DONT_CARE, is_dont_care
from nlgpipe.acts.formats.items import Placed, attempt, checked
from nlgpipe.acts.formats.source import Source, open_source
from nlgpipe.acts.turn import MAX_ACTS, Act, Turn, check_act_count
from nlgpipe.errors import FileError, TurnError, quoted
from nlgpipe.files import StrPath

# The comma is last because it also stands inside a meaning representation.
_SEPARATORS = "\t;|,"
_LINES_ABOVE_HEADER = 30
_PAIR = re.compile(r"\s*+(\w[\w \xa0-]*+)\[((?:[^\[\]]|\[[^\[\]]*+\])*+)\]\s*+[,;]?")
_PAIRS = re.compile(rf"(?:{_PAIR.pattern})++\s*")


@frozen
class _Layout:
    """Where the rows start, and where in a row of `width` cells its meaning representation is."""

    first_line: int
    separator: str
    column: int
    width: int


def read(path: StrPath | None) -> Iterator[Placed]:
    with open_source(path) as source:
        yield from checked(source, "e2e", _read(source))


def _read(source: Source) -> Iterator[Placed]:
    lines = source.text(legacy=True).replace("\ufeff", "").split("\n")
    if not any(line.strip() for line in lines):
        return
    if not (layout := _layout_from_header(lines) or _layout_from_rows(lines)):
        raise FileError(f"{source.name}: found no column headed mr, and no row of slot[value] pairs")
    for number, (line, cells) in enumerate(_rows(lines, layout), 1):
        yield attempt(f"{source.name}:{line}", number, _turn, cells, layout, number)


def _layout_from_header(lines: Sequence[str]) -> _Layout | None:
    for index, line in enumerate(lines[:_LINES_ABOVE_HEADER]):
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True):
            names = [cell.strip().lower() for cell in _cells(line, separator)]
            if "mr" in names:
                width = max(column for column, name in enumerate(names, 1) if name)
                return _Layout(index + 1, separator, names.index("mr"), width)
        if len(_PAIR.findall(line[:1000])) > 1:
            break
    return None


def _layout_from_rows(lines: Sequence[str]) -> _Layout | None:
    """The layout of the first good row. Lines above it are a title, unless they look like broken rows."""
    top = lines[:_LINES_ABOVE_HEADER]
    for line in top:
        for separator in _SEPARATORS if not _PAIRS.fullmatch(line) else ",":
            cells = _cells(line, separator)
            if (span := _pairs_in(cells, separator)) and (len(cells) > 1 or separator == ","):
                first_line = next(index for index, text in enumerate(top) if "[" in text or "]" in text)
                return _Layout(first_line, separator, span.start, len(cells) - len(span) + 1)
    return None


def _pairs_in(cells: Sequence[str], separator: str) -> range:
    """The longest run of cells, from the first with a bracket, that joins into slot[value] pairs."""
    marked = [column for column, cell in enumerate(cells) if "[" in cell or "]" in cell]
    for last in reversed(marked[: 2 * MAX_ACTS]):
        if _PAIRS.fullmatch(separator.join(cells[marked[0] : last + 1])):
            return range(marked[0], last + 1)
    return range(0)


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator))
    except csv.Error:
        # Too long a cell for the csv module. The limit on a turn's acts refuses it later, with a clearer message.
        return [line]


def _rows(lines: Sequence[str], layout: _Layout) -> Iterator[tuple[int, list[str]]]:
    """The line number and cells of each row. A quote that is never closed costs one row, not those after it."""
    at = layout.first_line
    while at < len(lines):
        reader = csv.reader((lines[i] + "\n" for i in range(at, len(lines))), delimiter=layout.separator, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:
            cells, length = [], 0
        swallowed = (line for cell in cells[layout.column + 1 :] for line in cell.split("\n")[1:])
        if not length or any(_PAIR.match(line) for line in swallowed):
            cells, length = _cells(lines[at], layout.separator), 1
        is_header = "".join(cells[layout.column : layout.column + 1]).strip().lower() == "mr"
        if any(cell.strip() for cell in cells) and not is_header:
            yield at + 1, cells
        at += length


def _meaning(cells: Sequence[str], layout: _Layout) -> str:
    """The row's meaning representation, joined again where it had no quotes and its commas split it."""
    text, *rest = cells[layout.column :] or [""]
    surplus = len(cells) - layout.width
    last_column = layout.column == layout.width - 1
    for index, cell in enumerate(rest):
        is_open = text.count("[") > text.count("]")
        goes_on = is_open or "[" in cell or "]" in cell or (last_column and bool(cell.strip()))
        if not ((index < surplus and goes_on) or (cell.startswith(" ") and _PAIRS.fullmatch(cell))):
            break
        check_act_count(index)
        text += layout.separator + cell
    return text.strip()


def _turn(cells: Sequence[str], layout: _Layout, number: int) -> Turn:
    if not (text := _meaning(cells, layout)):
        raise TurnError("the row's mr is empty")
    acts = []
    at = 0
    while at < len(text):
        if not (pair := _PAIR.match(text, at)):
            raise TurnError(f"expected slot[value] at {quoted(text[at:].strip())}")
        slot, value = pair[1].strip(), pair[2].strip()
        if not value:
            raise TurnError(f"{quoted(slot)} has no value")
        acts.append(Act("inform", slot, (DONT_CARE if is_dont_care(value) else value,)))
        check_act_count(len(acts))
        at = pair.end()
    return Turn(tuple(acts), number)
