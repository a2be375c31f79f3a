"""TGen: `inform(name="X-name")&inform(food=Chinese)`, a turn on each line."""

import re
from collections.abc import Iterator
from itertools import groupby

from nlgpipe.acts.formats.cambridge import Argument, cambridge_acts
from nlgpipe.acts.formats.items import Placed, attempt, checked
from nlgpipe.acts.formats.source import Line, open_source
from nlgpipe.acts.turn import Turn, check_act_count
from nlgpipe.errors import TurnError, quoted
from nlgpipe.files import StrPath

_OPENING = re.compile(r"\s*(\??[\w-]+) *\(")
# There are no escapes: a quote closes a value only where the item ends or its next slot starts.
_ARGUMENT = re.compile(
    r"""\s*+(?P<slot>[\w -]*+)
    (?:=\s*+(?:(?P<quote>['"])(?P<quoted>.*?)(?P=quote)|(?!['"])
        (?P<bare>(?:[^()=,]++|,(?!\s*+[\w-]++=)|\([^()=]*+\))*+)))?
    (?:\s*+(?P<end>\))\s*+(?:&|\Z)|,(?=\s*+[\w-]++=))""",
    re.VERBOSE,
)
_RUN_ON = re.compile(r"\)\s*+&?\s*+\??[\w-]+\(|['\"];[\w-]+=")


def read(path: StrPath | None) -> Iterator[Placed]:
    with open_source(path) as source:
        lines = enumerate((line for line in source.lines() if not line.content.startswith("#")), 1)
        yield from checked(source, "tgen", (attempt(line.place, number, _turn, line, number) for number, line in lines))


def _turn(line: Line, number: int) -> Turn:
    acts = [
        act
        for name, items in groupby(_items(line.text()), key=lambda item: item[0])
        for act in cambridge_acts(name, [argument for _, argument in items if any(argument)])
    ]
    return Turn(tuple(acts), number)


def _items(text: str) -> list[tuple[str, Argument]]:
    items: list[tuple[str, Argument]] = []
    at, name = 0, ""
    while name or at < len(text):
        start = at
        if not name and (opening := _OPENING.match(text, at)):
            name, at = opening[1], opening.end()
        found = _ARGUMENT.match(text, at) if name else None
        if not found or _RUN_ON.search(found["quoted"] or ""):
            raise TurnError(f'expected act(slot=value), with closed quotes and "&" between, at {quoted(text[start:])}')
        value = (found["quoted"] or found["bare"] or "").strip()
        items.append((name, (found["slot"].strip() or None, value or None)))
        check_act_count(len(items))
        at, name = found.end(), "" if found["end"] else name
    return items
