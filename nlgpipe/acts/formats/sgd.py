"""The Schema-Guided Dialogue corpus: a `dialogues_*.json` file, or a folder of them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from nlgpipe.acts.formats.documents import field, system_turns
from nlgpipe.acts.formats.items import BadTurn, Placed, checked
from nlgpipe.acts.formats.source import open_source
from nlgpipe.acts.turn import Act, Turn
from nlgpipe.acts.typed import texts_of
from nlgpipe.errors import FileError, TurnError
from nlgpipe.files import StrPath


def read(path: StrPath | None) -> Iterator[Placed]:
    return ((place, turn) for place, turn, _ in read_placed_with_utterances(path))


def read_with_utterances(path: StrPath | None) -> Iterator[tuple[Turn, str]]:
    """Each system turn with what the crowd worker wrote. A bad turn raises `FileError`."""
    for _, turn, utterance in read_placed_with_utterances(path):
        if isinstance(turn, BadTurn):
            raise FileError(turn.error)
        yield turn, utterance


def read_placed_with_utterances(path: StrPath | None) -> Iterator[tuple[str, Turn | BadTurn, str]]:
    for file in _files(path):
        with open_source(file) as source:
            yield from checked(source, "sgd", system_turns(source, "frames", _turn))


def _files(path: StrPath | None) -> Sequence[StrPath | None]:
    if path is None or str(path) == "-" or not Path(path).is_dir():
        return [path]
    if files := sorted(Path(path).glob("dialogues_*.json")):
        return files
    inner = min(Path(path).glob("*/dialogues_*.json"), default=None)
    raise FileError(f"{path}: no dialogues_*.json in this folder" + (f"; try {inner.parent}" if inner else ""))


def _turn(record: Any, user_turns: Sequence[Any], id: str) -> Turn:
    frames = [frame for frame in field(record, "frames", list) if field(frame, "actions", list)]
    if not frames:
        raise TurnError("the turn has no acts")
    services = [field(frame, "service", str) for frame in frames]
    acts = tuple(
        _act(action, None if service == services[0] else service)
        for frame, service in zip(frames, services, strict=True)
        for action in frame["actions"]
    )
    intent = _text(frames[0].get("service_call"), "method") or _active_intent(user_turns, services[0])
    return Turn(acts, id, services[0], intent)


def _act(action: Any, domain: str | None) -> Act:
    name = field(action, "act", str).lower()
    slot = None if action.get("slot") is None else field(action, "slot", str)
    if not name:
        raise TurnError('"act" is missing')
    return Act(name, slot or None, texts_of(action.get("values")), domain)


def _active_intent(user_turns: Sequence[Any], service: str) -> str | None:
    """The last intent that the user had for this service."""
    for record in reversed(user_turns):
        frames = record.get("frames")
        for frame in reversed(frames) if isinstance(frames, list) else ():
            if _text(frame, "service") == service:
                intent = _text(frame.get("state"), "active_intent")
                if intent and intent != "NONE":
                    return intent
    return None


def _text(record: object, name: str) -> str | None:
    value = record.get(name) if isinstance(record, dict) else None
    return value if isinstance(value, str) else None
