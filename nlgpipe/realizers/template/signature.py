"""Signatures: the keys under which the `<turn>`s of template files are looked up for a text plan."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nlgpipe.acts.names import key
from nlgpipe.acts.relations import Scope
from nlgpipe.grammar.types import TEXT
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.planning.text.shape import ValueShape

# The class of a value that changes no word around it. Categories are in lower case, so none has this name.
ANY_TEXT = "X"


class NamedAct(NamedTuple):
    """An act by names alone. A value is its class and a number, which is None if it has no text to put in."""

    entity: int
    domain: str
    labelled: bool
    scope: Scope
    act: str
    intent: str
    slot: str
    values: tuple[tuple[str, int | None], ...]


class Signature(NamedTuple):
    """A shape, whatever the order of its acts and the spelling of its names."""

    acts: tuple[NamedAct, ...]
    given: bool


def named_acts(plan: TextPlan, *, equal: bool = True) -> Iterator[NamedAct]:
    """The acts as the turn wrote them: the detail in notify-success(day=X) is named notify-success again."""
    values = [value for _, act in plan.written for value in act.values]
    shared = dict.fromkeys(v.equals for v in values if equal and v.equals not in (None, v.number))
    sets: dict[int | None, int] = {first: place for place, first in enumerate(shared, 1)}
    for parent, act in plan.written:
        yield NamedAct(
            act.entity,
            act.domain.name,
            act.labelled,
            act.scope,
            parent.name,
            act.intent.name if act.intent else "",
            act.slot.name or act.slot.type.name if act.slot else "",
            tuple((_class_name(value, sets.get(value.equals)), value.number) for value in act.values),
        )


def _class_name(value: ValueShape, same: int | None) -> str:
    """With all else that the shape has of it: `X.past`, `unit.rank1` for the least, `X.same1` for equal values."""
    rank = None if value.rank is None else f"rank{value.rank + 1}"
    name = ANY_TEXT if value.kind is TEXT else value.kind.name
    return ".".join(filter(None, (name, value.tense, rank, f"same{same}" if same else None)))


def without_implied(acts: Iterable[NamedAct]) -> list[NamedAct]:
    """`notify-success(day=X)` says `notify-success()` too."""
    each = list(acts)
    implied = {act._replace(slot="", values=()) for act in each if act.slot}
    return [act for act in each if act not in implied]


def signature(acts: Iterable[NamedAct], *, given: bool) -> tuple[Signature, list[int]]:
    """The signature, and for each of its values the number that `acts` gave it."""
    keyed = without_implied(
        act._replace(domain=key(act.domain), intent=key(act.intent), slot=key(act.slot)) for act in acts
    )
    keyed.sort(key=lambda act: (act[:-1], [name for name, _ in act.values]))
    entities = sorted({act.entity for act in keyed})
    numbers = list(dict.fromkeys(number for act in keyed for _, number in act.values if number is not None))
    renumbered = (
        act._replace(
            entity=entities.index(act.entity),
            values=tuple((name, None if number is None else numbers.index(number)) for name, number in act.values),
        )
        for act in keyed
    )
    return Signature(tuple(renumbered), given), numbers


def signature_of(plan: TextPlan, *, equal: bool = True) -> tuple[Signature, list[int]]:
    """Without `equal`, it is that of a turn like this one in which no two things have the same value."""
    return signature(named_acts(plan, equal=equal), given=plan.given is not None)
