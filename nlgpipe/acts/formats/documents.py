"""JSON inside the formats: a value on a line, a list with its line numbers, and checked fields."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from nlgpipe.acts.formats.source import Line
from nlgpipe.errors import FileError, TurnError

T = TypeVar("T")

_SPACE = re.compile(r"[\s\ufeff]*")
_TOO_MUCH = "the JSON is nested too deeply or holds too long a number"
_KINDS: dict[type, str] = {list: "a list", dict: "an object", str: "text"}


def line_value(line: Line) -> Any:
    try:
        return json.loads(line.text())
    except json.JSONDecodeError as error:
        raise TurnError(f"not valid JSON at column {error.colno}: {_problem(error)}") from None
    except TurnError:
        raise
    except (RecursionError, ValueError):
        raise TurnError(_TOO_MUCH) from None


def elements(text: str, name: str) -> list[tuple[str, Any]]:
    """The "file:line" and value of each element of a JSON list. Lists may follow each other, as may bare objects."""
    found = []
    line, counted = 1, 0
    try:
        for start, value in _walk(text):
            line += text.count("\n", counted, start)
            counted = start
            found.append((f"{name}:{line}", value))
    except json.JSONDecodeError as error:
        raise FileError(f"{name}:{error.lineno}: not valid JSON at column {error.colno}: {_problem(error)}") from None
    except (RecursionError, ValueError):
        raise FileError(f"{name}:{line}: {_TOO_MUCH}") from None
    return found


def _walk(text: str) -> Iterator[tuple[int, Any]]:
    decode = json.JSONDecoder().raw_decode

    def skip(at: int) -> int:
        space = _SPACE.match(text, at)
        return space.end() if space else at

    at = skip(0)
    while at < len(text):
        if text[at] != "[":
            value, end = decode(text, at)
            yield at, value
            at = skip(end)
            continue
        at = skip(at + 1)
        while not text.startswith("]", at):
            value, end = decode(text, at)
            yield at, value
            at = skip(end)
            if text.startswith(",", at):
                at = skip(at + 1)
            elif not text.startswith("]", at):
                raise json.JSONDecodeError("Expecting ',' or ']'", text, at)
        at = skip(at + 1)


def field(record: object, name: str, kind: type[T]) -> T:
    if not isinstance(record, dict):
        raise TurnError(f'expected an object with "{name}"')
    if name not in record:
        raise TurnError(f'"{name}" is missing')
    if not isinstance(value := record[name], kind):
        raise TurnError(f'"{name}" must be {_KINDS[kind]}')
    return value


def _problem(error: json.JSONDecodeError) -> str:
    return error.msg.removesuffix(" at").removesuffix(" starting")
