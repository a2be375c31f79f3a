"""JSON with line numbers in its errors: a value on a line, a list, and the dialogues of SGD and ConvLab."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from nlgpipe.acts.formats.items import BadTurn
from nlgpipe.acts.formats.source import Line, Source
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import FileError, TurnError, quoted

T = TypeVar("T")
# Takes a system turn's record, the user's turns before it, and its id.
TurnReader = Callable[[Any, Sequence[Any], str], Turn]

_SPACE = re.compile(r"[\s\ufeff]*")
_TOO_DEEP_OR_LONG = "the JSON is nested too deeply or holds too long a number"
_KINDS: dict[type, str] = {list: "a list", dict: "an object", str: "text"}


def line_value(line: Line) -> Any:
    try:
        return json.loads(line.text())
    except json.JSONDecodeError as error:
        raise TurnError(f"not valid JSON at column {error.colno}: {_problem(error)}") from None
    except TurnError:
        raise
    except (RecursionError, ValueError):
        raise TurnError(_TOO_DEEP_OR_LONG) from None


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
        raise FileError(f"{name}:{line}: {_TOO_DEEP_OR_LONG}") from None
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


def system_turns(source: Source, needs: str, read_turn: TurnReader) -> Iterator[tuple[str, Turn | BadTurn, str]]:
    """The place, turn and utterance of each system turn. Turns in this format have the key `needs`."""
    text = source.text()
    dialogues = elements(text, source.name)
    if not text.strip() or (dialogues and not any(_has(dialogue, needs) for _, dialogue in dialogues)):
        raise FileError(f'{source.name}: expected a list of dialogues whose "turns" have "{needs}"')
    for number, (place, dialogue) in enumerate(dialogues, 1):
        name = dialogue.get("dialogue_id") if isinstance(dialogue, dict) else None
        name = str(number if name is None else name).encode(errors="replace").decode()
        try:
            records = field(dialogue, "turns", list)
        except TurnError as error:
            yield place, BadTurn(name, f"{place}: dialogue {quoted(name)}: {error}"), ""
            continue
        user_turns = []
        for index, record in enumerate(records):
            id = f"{name}:{index}"
            try:
                speaker = field(record, "speaker", str)
                if speaker.lower() == "user":
                    user_turns.append(record)
                    continue
                if speaker.lower() != "system":
                    raise TurnError(f'"speaker" must be user or system, not {quoted(speaker)}')
                turn = read_turn(record, user_turns, id)
            except TurnError as error:
                yield place, BadTurn(id, f"{place}: turn {quoted(id)}: {error}"), ""
            else:
                yield place, turn, str(record.get("utterance") or "")


def _has(dialogue: object, key: str) -> bool:
    turns = dialogue.get("turns") if isinstance(dialogue, dict) else None
    return isinstance(turns, list) and any(isinstance(turn, dict) and key in turn for turn in turns)
