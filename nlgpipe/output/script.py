"""A wording made ready for speech: our words are spoken once, and only the values are left for each turn."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nlgpipe.lang.default import DEFAULT_LANGUAGE
from nlgpipe.lang.wording import Hole, Wording
from nlgpipe.output import lists
from nlgpipe.output.slots import Treatment
from nlgpipe.output.speakers import Position, WordSpeaker
from nlgpipe.planning.text.shape import Shape

SPELLED = ("code", "characters", "phone", "label")

_NEXT_WORD = re.compile(r" ([a-z]+)")
_CURRENCY_AT_END = re.compile(r"[$£¥\u20a0-\u20bf]$")


class Place(NamedTuple):
    """The hole for one value. A "$" before it and a "km" after it, its `prefix` and `suffix`, are said with it."""

    value: int
    form: str
    article: str
    prefix: str
    suffix: str
    position: Position


class Script(NamedTuple):
    """The holes of `wording` are numbered as `places` are."""

    wording: Wording
    places: Sequence[Place]


def script_of(wording: Wording, shape: Shape, treatments: Mapping[int, Treatment], speaker: WordSpeaker) -> Script:
    parts: list[str | Hole] = list(wording.parts)
    places = []
    for index, hole in enumerate(wording.parts):
        if isinstance(hole, Hole):
            places.append(_place(hole, treatments.get(hole.value, Treatment()).form, parts, index, speaker))
            parts[index] = Hole(len(places) - 1)
    gaps = {index for entries in lists.in_wording(wording, shape) for index in entries}
    for index, part in enumerate(parts):
        if isinstance(part, str) and index in gaps and isinstance(entry := parts[index - 1], Hole):
            parts[index] = speaker.between_entries(part, spelled=places[entry.value].form in SPELLED)
        elif isinstance(part, str):
            parts[index] = speaker.text(part)
    return Script(Wording(tuple(part for part in parts if part != "")), places)


def _place(hole: Hole, form: str, parts: list[str | Hole], index: int, speaker: WordSpeaker) -> Place:
    """Takes the prefix and the suffix out of the neighbouring `parts`."""
    before, after = (part if isinstance(part, str) else "" for part in ["", *parts, ""][index : index + 3 : 2])
    prefix, suffix = hole.prefix, ""
    if sign := _CURRENCY_AT_END.search(before):
        prefix, before = sign[0] + prefix, before[:-1]
        parts[index - 1] = before
    if form in ("number", "") and (suffix := speaker.unit_at_start(after)):
        parts[index + 1] = after = after.removeprefix(suffix)
    is_measured = suffix or _CURRENCY_AT_END.search(prefix)
    form = form or ("number" if is_measured else "")
    return Place(hole.value, form, hole.article, prefix, suffix, _position(hole, before, after))


def _position(hole: Hole, before: str, after: str) -> Position:
    category_of = DEFAULT_LANGUAGE.category_of
    if not (hole.article or category_of("".join(before.lower().split()[-1:])) == "determiner"):
        return ""
    following = _NEXT_WORD.match(after)
    return "before-noun" if following and not category_of(following[1]) else "after-determiner"
