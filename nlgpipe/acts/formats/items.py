"""What a reader yields."""

from collections.abc import Callable
from typing import ParamSpec

from attrs import frozen

from nlgpipe.acts.turn import Turn
from nlgpipe.errors import TurnError

P = ParamSpec("P")


@frozen
class BadTurn:
    """A line, row or system turn that could not be read. `error` starts with its file and line."""

    id: object
    error: str


Placed = tuple[str, Turn | BadTurn]


def attempt(place: str, id: object, read: Callable[P, Turn], *args: P.args, **kwargs: P.kwargs) -> Placed:
    """The turn that `read` returns, or a `BadTurn` in its place."""
    try:
        return place, read(*args, **kwargs)
    except TurnError as error:
        return place, BadTurn(id, f"{place}: {error}")
