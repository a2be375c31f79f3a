"""What a reader yields: turns, errors for bad ones, or one error if the whole file is in another format."""

import re
from collections.abc import Callable, Iterator
from typing import ParamSpec, TypeVar

from attrs import frozen

from nlgpipe.acts.formats.source import Source
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import FileError, TurnError

P = ParamSpec("P")
Item = TypeVar("Item", bound=tuple[object, ...])

# How a file in each format starts. The first that matches is suggested.
_FORMAT_STARTS = {
    "sgd": r'"frames"\s*:',
    "jsonl": r'^[ \t]*\{.*"(?:acts|call)"\s*:',
    "convlab": r'"(?:dialogue_acts|categorical|non-categorical|binary)"\s*:|^\[\s*\[\s*"\w+",'
    r'|^\[\s*\{(?!.*"acts")(?=.*"intent").*"domain"',
    "e2e": r'^"?(?i:mr)"?(?:[,;\t|]|$)|^"?\w[\w ]{0,60}\[[^\]\n]*\]',
    "rnnlg": r'\[\s*"\??\w+\(.*\)",|^\?\w+\(|^\w+\([^)\n]*;.*\)$',
    "tgen": r"^\??[\w-]+\(.*\) *& *\??[\w-]+\(",
}
_ONE_ACT = r"^\??[\w-]+\([^;()\n]*\)$"
_SCHEMA = r'\A\s*\[\s*\{[^{]*"service_name"\s*:'
_INDENTED_JSON = r"\A\s*[\[{][ \t]*\n\s*?(?:[ \t]+\S|.*,$)"
_LIST_OF_TURNS = r'\A\s*\[\s*\{.*"acts"\s*:'


@frozen
class BadTurn:
    """A line, row or system turn that could not be read. `error` starts with its file and line."""

    id: object
    error: str


# A "file:line" and what was read there.
Placed = tuple[str, Turn | BadTurn]


def attempt(place: str, id: object, read: Callable[P, Turn], *args: P.args, **kwargs: P.kwargs) -> Placed:
    """The turn that `read` returns, or a `BadTurn` in its place."""
    try:
        return place, read(*args, **kwargs)
    except TurnError as error:
        return place, BadTurn(id, f"{place}: {error}")


def checked(source: Source, format: str, items: Iterator[Item]) -> Iterator[Item]:
    """Yields `items`. If the first is bad and the file looks like another format, raises FileError naming it."""
    try:
        first = next(items, None)
    except FileError as error:
        raise FileError(f"{error}{_advice(source.head, format)}") from None
    if first is None:
        return
    # One line on a pipe may be all that a client sends before it waits for the answer.
    waiting = source.name == "<stdin>" and source.head.strip().count("\n") == 0 and len(source.head) < 4096
    if isinstance(first[1], BadTurn) and not waiting and (advice := _advice(source.head, format, by_line=True)):
        raise FileError(f"{source.name}: cannot be read as {format}{advice}")
    yield first
    yield from items


def _advice(head: str, format: str, *, by_line: bool = False) -> str:
    shown = [name for name, sign in _FORMAT_STARTS.items() if re.search(sign, head, re.MULTILINE)]
    if re.search(_ONE_ACT, head, re.MULTILINE):
        shown += ["tgen", "rnnlg"]
    if re.match(_SCHEMA, head):
        return "; this looks like a schema, which goes with --schema"
    if shown and format not in shown:
        return f"; this looks like {shown[0]}, so try --format {shown[0]}"
    indented = re.match(_INDENTED_JSON, head, re.MULTILINE) and not re.search(r'"turns"\s*:', head)
    if by_line and format in ("jsonl", "convlab") and (indented or re.match(_LIST_OF_TURNS, head)):
        return "; this is one JSON document, so put each turn on a line of its own (jq -c can)"
    return ""
