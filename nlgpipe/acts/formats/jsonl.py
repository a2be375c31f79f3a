"""JSON Lines: a turn such as {"acts": "request(time)"} on each line."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from nlgpipe.acts.formats.documents import line_value
from nlgpipe.acts.formats.items import BadTurn, Placed, checked
from nlgpipe.acts.formats.source import Line, open_source
from nlgpipe.acts.reader import TurnLike, read_id, read_turn
from nlgpipe.errors import TurnError
from nlgpipe.files import StrPath

_LEADING_ID = re.compile(r'\s*\{\s*"id"\s*:\s*("(?:[^"\\]|\\.)*+"|-?\d+(?=\s*[,}]))')


def read(path: StrPath | None) -> Iterator[Placed]:
    with open_source(path) as source:
        yield from checked(source, "jsonl", map(_placed, source.lines()))


def read_lazily(path: StrPath | None) -> Iterator[Placed | Line]:
    """Only the first line is parsed, which shows whether the file is in this format. `record_of` parses the others."""
    with open_source(path) as source:
        lines = source.lines()
        yield from checked(source, "jsonl", map(_placed, islice(lines, 1)))
        yield from lines


def record_of(line: Line) -> TurnLike:
    record = line_value(line)
    if not isinstance(record, dict | list | str):
        raise TurnError('a turn must be an object such as {"acts": "request(time)"}')
    return record


def bad_turn(line: Line, record: object, error: TurnError) -> BadTurn:
    return BadTurn(_id(record, line), f"{line.place}: {error}")


def _placed(line: Line) -> Placed:
    record = None
    try:
        record = record_of(line)
        return line.place, read_turn(record)
    except TurnError as error:
        return line.place, bad_turn(line, record, error)


def _id(record: object, line: Line) -> object:
    """The id of a bad turn. A line that is not JSON may still start with one."""
    with suppress(ValueError):
        if isinstance(record, dict):
            return read_id(record.get("id"))
        if found := _LEADING_ID.match(line.content):
            return read_id(json.loads(found[1]))
    return None
