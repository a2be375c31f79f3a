"""RNNLG: `inform(name='two words';area=north)`, a line each or in the corpus's JSON."""

import re
from collections.abc import Iterator

from nlgpipe.acts.formats.cambridge import Argument, cambridge_acts
from nlgpipe.acts.formats.documents import elements
from nlgpipe.acts.formats.items import Placed, attempt, checked
from nlgpipe.acts.formats.source import Line, Source, open_source
from nlgpipe.acts.turn import Turn, check_act_count
from nlgpipe.errors import FileError, TurnError, quoted
from nlgpipe.files import StrPath

_JSON = re.compile(r'\A(?:\s*+#.*+)*+\s*\[\s*(?:[\["\]]|\Z)|^\[\s*\[\s*"', re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_ACT = re.compile(r"(\??[\w-]+) *\((.*)\)", re.DOTALL)
# A quote closes a value only before ";" or the end, so an apostrophe can stand inside one.
_ARGUMENT = re.compile(r"""\s*+([\w -]*+)\s*+(?:=\s*+(?:(['"])(.*?)\2\s*+|(?!['"])([^;]*+)))?(?:;|\Z)""", re.DOTALL)
_RUN_ON = re.compile(r"\)[ &,]*+\??[\w-]+\(|[,\s][\w-]+=")


def read(path: StrPath | None) -> Iterator[Placed]:
    with open_source(path) as source:
        yield from checked(source, "rnnlg", _rows(source) if _JSON.search(source.head) else _lines(source))


def _rows(source: Source) -> Iterator[Placed]:
    rows = elements(_COMMENT.sub("", source.text()), source.name)
    if rows and not any(isinstance(row, list | str) for _, row in rows):
        raise FileError(f"{source.name}: expected a list of rows that start with an act string")
    for number, (place, row) in enumerate(rows, 1):
        yield attempt(place, number, _row, row, number)


def _row(row: object, number: int) -> Turn:
    text = row[0] if isinstance(row, list) and row else row
    if not isinstance(text, str):
        raise TurnError("a row must be a list that starts with an act string")
    return _turn(text, number)


def _lines(source: Source) -> Iterator[Placed]:
    lines = (line for line in source.lines() if not line.content.startswith("#"))
    for number, line in enumerate(lines, 1):
        yield attempt(line.place, number, _line, line, number)


def _line(line: Line, number: int) -> Turn:
    return _turn(line.text(), number)


def _turn(text: str, number: int) -> Turn:
    if not (act := _ACT.fullmatch(text.strip())):
        raise TurnError(f"expected act(slot=value;slot), not {quoted(text)}")
    return Turn(tuple(cambridge_acts(act[1], _arguments(act[2]))), number)


def _arguments(text: str) -> list[Argument]:
    arguments: list[Argument] = []
    at = 0
    while at < len(text):
        if not (found := _ARGUMENT.match(text, at)):
            raise TurnError(f"expected slot=value or slot='value' at {quoted(text[at:])}")
        slot, quote, value = found[1].strip(), found[2], (found[3] or found[4] or "").strip()
        if re.search(rf"{quote}(?:\)[ &,]*+\??[\w-]+\(|[,;\s]++[\w-]+=)|;[\w -]+={quote}" if quote else _RUN_ON, value):
            raise TurnError(f'expected one act, with closed quotes and ";" between its slots, at {quoted(text[at:])}')
        if slot or value:
            arguments.append((slot or None, value or None))
            check_act_count(len(arguments))
        at = found.end()
    return arguments
