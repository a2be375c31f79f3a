"""ConvLab: an action on each line, in any of its three shapes, or a unified-format file of dialogues."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from nlgpipe.acts.formats.convlab_acts import canonical_acts
from nlgpipe.acts.formats.documents import line_value, system_turns
from nlgpipe.acts.formats.items import BadTurn, Placed, checked
from nlgpipe.acts.formats.source import Line, open_source
from nlgpipe.acts.reader import read_id
from nlgpipe.acts.turn import Act, Turn, check_act_count
from nlgpipe.acts.typed import texts_of
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.files import StrPath

_DIALOGUES = re.compile(r'"turns"\s*:\s*\[')
_GROUPS = ("categorical", "non-categorical", "binary")
_FIELDS = ("intent", "domain", "slot", "value")
_ITEM_KEYS = (*_FIELDS, "start", "end")


def read(path: StrPath | None) -> Iterator[Placed]:
    with open_source(path) as source:
        if _DIALOGUES.search(source.head):
            placed = ((place, turn) for place, turn, _ in system_turns(source, "dialogue_acts", _system_turn))
        else:
            placed = (_placed(line, number) for number, line in enumerate(source.lines(), 1))
        yield from checked(source, "convlab", placed)


def read_action(action: object) -> tuple[Act, ...]:
    """The acts of a ConvLab action."""
    items = _items(action)
    check_act_count(len(items))
    acts = []
    for number, item in enumerate(items, 1):
        try:
            acts.append(_as_written(item))
        except TurnError as error:
            raise TurnError(f"act {number}: {error}") from None
    return canonical_acts(acts)


def starts_episode(action: object) -> bool:
    """`Environment.reset` tells no module that an episode has ended, but it does have the empty action said."""
    return isinstance(action, list) and not action


def _system_turn(record: Any, _user_turns: Sequence[Any], id: str) -> Turn:
    if "dialogue_acts" not in record:
        raise TurnError('"dialogue_acts" is missing')
    return Turn(read_action(record["dialogue_acts"]), id)


def _placed(line: Line, number: int) -> Placed:
    id: object = number
    try:
        action = line_value(line)
        if isinstance(action, dict) and "dialogue_acts" in action:
            id, action = read_id(action.get("id", number)), action["dialogue_acts"]
        return line.place, Turn(read_action(action), id)
    except TurnError as error:
        return line.place, BadTurn(id, f"{line.place}: {error}")


def _items(action: object) -> Sequence[object]:
    if isinstance(action, list | tuple):
        return action
    if not isinstance(action, dict):
        raise TurnError(f"an action must be a list of acts, or an object with {', '.join(_GROUPS)} lists")
    for group, items in action.items():
        if group not in _GROUPS:
            raise TurnError(f"unknown key {quoted(group)}{suggestion(str(group), _GROUPS)}")
        if not isinstance(items, list | tuple | None):
            raise TurnError(f'"{group}" must be a list')
    return [item for group in _GROUPS for item in action.get(group) or ()]


def _as_written(item: object) -> Act:
    if isinstance(item, dict):
        for name in item:
            if name not in _ITEM_KEYS:
                raise TurnError(f"unknown key {quoted(name)}{suggestion(str(name), _FIELDS)}")
        item = [item.get(name) for name in _FIELDS]
    if not isinstance(item, list | tuple) or len(item) not in (3, 4):
        raise TurnError("expected [intent, domain, slot, value], or an object with those keys")
    for name, text in zip(_FIELDS[:3], item, strict=False):
        if not isinstance(text, str | None):
            raise TurnError(f'"{name}" must be text')
    intent, domain, slot = ((text or "").strip() for text in item[:3])
    if not intent:
        raise TurnError('"intent" is missing')
    return Act(intent, slot or None, texts_of(item[3] if len(item) == 4 else None), domain or None)
