"""Finding the gaps between the entries of lists, where a locale puts its own separators and speech a pause."""

import re
from collections.abc import Hashable, Sequence
from itertools import groupby, pairwise

from nlgpipe.lang.wording import Hole, Wording
from nlgpipe.planning.records.text import InnerSpan
from nlgpipe.planning.text.shape import Shape

# A comma or a conjunction, and perhaps an article
_SEPARATOR = re.compile(r"(?=.)[,、،]? ?(?:[^\W\d_]+ ?){0,2}")


def in_wording(wording: Wording, shape: Shape) -> list[list[int]]:
    """For each list of one act's values, the indexes of the parts that stand between them."""
    act_of = {value.number: number for number, act in enumerate(shape.acts) for value in act.values}
    parts, gaps = wording.parts, []
    for index, (before, gap, after) in enumerate(zip(parts, parts[1:], parts[2:], strict=False), 1):
        if isinstance(before, Hole) and isinstance(gap, str) and isinstance(after, Hole):
            is_entry = act_of.get(before.value) == act_of.get(after.value) and before.value != after.value
            gaps.append((act_of.get(before.value) if is_entry and _SEPARATOR.fullmatch(gap) else None, index))
    return [[index for _, index in run] for act, run in groupby(gaps, lambda gap: gap[0]) if act is not None]


def in_value(spans: Sequence[InnerSpan]) -> list[list[int]]:
    """For each list inside a record's or a call's value, the indexes of the spans that start a further entry."""
    lists: dict[Hashable, list[int]] = {}
    for index, (before, after) in enumerate(pairwise(span[0].split(".") for span in spans), 1):
        depth = next((n for n, (one, other) in enumerate(zip(before, after, strict=False)) if one != other), len(after))
        # The count of the entries that are left out has the path of the list itself.
        if (
            before[depth : depth + 1]
            and before[depth].isdecimal()
            and "".join(after[depth : depth + 1] or "0").isdecimal()
        ):
            lists.setdefault(tuple(before[:depth]), []).append(index)
    return list(lists.values())
