"""Knowing a turn's shape again from its skeleton and its values' classes, without reading or splitting it."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from attrs import frozen

from nlgpipe.acts.skeletons import Skeleton
from nlgpipe.acts.turn import MAX_VALUE_LENGTH, Turn, is_unicode
from nlgpipe.memory import Memory
from nlgpipe.planning.text.shape import Reading, Shape, Split
from nlgpipe.planning.text.values import DECISIVE, classify

_LONGEST_KEY = 8000


class Known(NamedTuple):
    """What all turns share that differ only in their values' text. `slots` has the slot of each value of the shape."""

    shape: Shape
    slots: Sequence[str]
    unknown: tuple[str, ...]


@frozen(eq=False)
class _Entry:
    """How to read each value of a skeleton. Where a slot `repeats`, it also matters which values are the same."""

    readings: tuple[Reading, ...]
    repeats: bool


class Recall:
    """It gives only what `split` gave for an earlier turn, so a turn that has a fault is never recalled."""

    def __init__(self, size: int) -> None:
        """`size` is about how many acts the turns that it knows may have in all."""
        self._entries: Memory[Hashable, _Entry] = Memory(size)
        self._known: Memory[Hashable, tuple[Known, list[int]]] = Memory(size)
        # One object for equal shapes, so that they are not compared act by act when they serve as keys.
        self._shapes: Memory[Shape, Shape] = Memory(size)

    def get(self, skeleton: Skeleton) -> tuple[Known, list[str]] | None:
        """The shape and the values to put in. Raises TurnError or TypeError for some turns that have a fault."""
        values = skeleton[1]
        whole = "".join(values)
        if len(whole) > MAX_VALUE_LENGTH or not (whole.isascii() or is_unicode(whole)):
            return None
        if not (entry := self._entries.get(_key(skeleton))):
            return None
        classes, texts = _classified(entry, values)
        if not (found := self._known.get(classes)):
            return None
        return found[0], [texts[place] for place in found[1]]

    def learn(self, skeleton: Skeleton | None, turn: Turn, parts: Split) -> Known:
        shape = self._shapes.get(parts.shape) or parts.shape
        self._shapes.put(shape, shape, 1 + len(shape.acts))
        known = Known(shape, [value.slot for value in parts.values], parts.unknown)
        given = [value for act in turn.acts for value in act.values]
        if not skeleton or skeleton[1] != given or len(repr(skeleton)) > _LONGEST_KEY:
            return known
        key, weight = _key(skeleton), 1 + max(len(turn.acts), len(given))
        slots = [reading.slot and reading.slot.name for reading in parts.readings]
        entry = self._entries.get(key) or _Entry(parts.readings, len(set(slots)) < len(slots))
        numbers = [reading.number for reading in parts.readings]
        self._entries.put(key, entry, weight)
        places = [numbers.index(n) for n in range(len(parts.values))]
        self._known.put(_classified(entry, given)[0], (known, places), weight)
        return known


def _key(skeleton: Skeleton) -> Hashable:
    bones, values = skeleton
    return (*bones, *[value if value.strip().lower() in DECISIVE else None for value in values])


def _classified(entry: _Entry, values: list[str]) -> tuple[Hashable, list[str]]:
    """All that the shape depends on, and each value's text."""
    classes: list[Hashable] = [entry]
    texts = []
    for (slot, asked, _), value in zip(entry.readings, values, strict=True):
        kind, text = (classify(slot, value, asked=asked) or (None, value)) if slot else (value, value)
        classes.append(kind)
        texts.append(text)
    if entry.repeats:
        classes += (*map(values.index, values), *map(texts.index, texts))
    return tuple(classes), texts
