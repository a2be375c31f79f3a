"""Which of several entities' values are equal, and how they are ordered. The shape holds only this."""

import re
from collections.abc import Hashable, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from nlgpipe.acts.typed import Moment
from nlgpipe.grammar.domain import Slot
from nlgpipe.planning.text.shape import ActShape

# A currency, a number and a unit of one word. "From $90" and "2-3 days" have no one magnitude.
_QUANTITY = re.compile(
    r"(-?)((?:[A-Z]{1,3})?[$£€¥₹]|[A-Z]{3} )?(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?) ?([%°€]?[^\W\d]*)"
)
_CLOCK = re.compile(r"(?:(1[0-2]|0?[1-9])(?::([0-5]\d))? ?([ap])\.?m\.?|([01]\d|2[0-3]):([0-5]\d))", re.IGNORECASE)


def with_order(acts: Sequence[ActShape], values: Sequence[str], *, ranked: bool) -> list[ActShape]:
    """The acts, with `equals` set in the values that labelled entities have in one slot, and `rank` if `ranked`."""
    columns: dict[Slot, list[int]] = {}
    for act in acts:
        if act.labelled and act.slot:
            columns.setdefault(act.slot, []).extend(v.number for v in act.values if v.number is not None)
    equals: dict[int | None, int] = {}
    ranks: dict[int | None, int] = {}
    for slot, numbers in columns.items():
        first: dict[str, int] = {}
        equals |= {number: first.setdefault(values[number], number) for number in numbers}
        if ranked and (slot.type.less or slot.type.more or slot.less or slot.more):
            ranks |= zip(numbers, _ranks([values[number] for number in numbers]), strict=False)
    return [
        act._replace(
            values=tuple(v._replace(equals=equals.get(v.number), rank=ranks.get(v.number)) for v in act.values)
        )
        for act in acts
    ]


def _ranks(texts: Sequence[str]) -> list[int]:
    """From 0 for the least. Empty unless all are magnitudes of one unit."""
    magnitudes = [magnitude for text in texts if (magnitude := _magnitude(text))]
    if len(magnitudes) < len(texts) or len({unit for unit, _ in magnitudes}) != 1:
        return []
    order = sorted({size for _, size in magnitudes})
    return [order.index(size) for _, size in magnitudes]


def _magnitude(text: str) -> tuple[Hashable, Any] | None:
    """A unit, and what orders the values that have it."""
    if isinstance(text, Moment):
        moment: date | time = text.moment
        is_aware = isinstance(moment, datetime | time) and moment.tzinfo is not None
        return (type(moment).__name__, is_aware), moment
    if found := _CLOCK.fullmatch(text := text.strip()):
        hour = int(found[4]) if found[4] else int(found[1]) % 12 + 12 * (found[3].lower() == "p")
        return ("time", False), time(hour, int(found[2] or found[5] or 0))
    if len(text) < 60 and (found := _QUANTITY.fullmatch(text)):
        size = Decimal(found[3].replace(",", ""))
        # "1 day" and "5 days" have one unit, and "5 m" and "5 ms" have two.
        unit = found[4].removesuffix("s") if len(found[4]) > 3 else found[4]
        return (found[2], unit), -size if found[1] else size
    return None
