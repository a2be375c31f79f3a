"""Telling apart the things of a turn that labels none, by their names."""

from collections.abc import Callable, Sequence
from itertools import groupby

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Act


def labelled_by_name(
    acts: Sequence[Act], is_name: Callable[[Act], bool], is_fact: Callable[[Act], bool]
) -> list[Act] | None:
    """`offer(name=A, price=1) offer(name=B)` is two things. None if the names are of one thing, or a plain list.

    A fact belongs to the name in its brackets, or else to the last before it, or else to the first. Names that
    follow each other in one kind of act, with nothing else in their brackets, are a list that later facts hold of.
    """
    names = [number for number, act in enumerate(acts) if is_name(act)]
    slots = [key(acts[number].slot or "") for number in names]
    repeated = max(slots, key=slots.count, default="")
    names = [number for number, slot in zip(names, slots, strict=True) if slot == repeated]
    if len({acts[number].values for number in names}) < 2:
        return None
    crowded = {act.bracket for number, act in enumerate(acts) if number not in names and is_fact(act)} - {0}

    def run_of(place: int) -> object:
        act = acts[names[place]]
        return act.bracket if act.bracket in crowded else (names[place] - place, key(act.act), act.scope)

    things: dict[frozenset[str], list[int]] = {}
    for _, places in groupby(range(len(names)), run_of):
        run = [names[place] for place in places]
        things.setdefault(frozenset(value for number in run for value in acts[number].values), []).extend(run)
    if len(things) < 2:
        return None
    labels = {number: f"name {index}" for index, numbers in enumerate(things.values()) for number in numbers}
    by_bracket = {acts[number].bracket: labels[number] for number in names if acts[number].bracket}
    labelled, latest = [], labels[names[0]]
    for number, act in enumerate(acts):
        latest = labels.get(number, latest)
        label = labels.get(number) or (by_bracket.get(act.bracket, latest) if is_fact(act) else None)
        labelled.append(evolve(act, entity=label) if label else act)
    return labelled
