"""Signatures: the keys under which the `<turn>`s of template files are looked up for a text plan."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nlgpipe.acts.names import key
from nlgpipe.grammar.types import TEXT
from nlgpipe.planning.text.planner import TextPlan

# The class of a value that changes no word around it. Categories are in lower case, so none has this name.
ANY_TEXT = "X"


class NamedAct(NamedTuple):
    """An act by names alone. A value is its class and a number, which is None if it has no text to put in."""

    entity: int
    domain: str
    labelled: bool
    act: str
    intent: str
    slot: str
    values: tuple[tuple[str, int | None], ...]


class Signature(NamedTuple):
    """A shape, whatever the order of its acts and the spelling of its names."""

    acts: tuple[NamedAct, ...]
    given: bool


def named_acts(plan: TextPlan) -> Iterator[NamedAct]:
    """The acts as the turn wrote them: the detail in notify-success(day=X) is named notify-success again."""
    for group in plan.groups:
        for act in (plan.acts[number] for number in group.acts):
            yield NamedAct(
                act.entity,
                act.domain.name,
                act.labelled,
                group.type.name,
                act.intent.name if act.intent else "",
                act.slot.name if act.slot else "",
                tuple((ANY_TEXT if value.kind is TEXT else value.kind.name, value.number) for value in act.values),
            )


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


def signature_of(plan: TextPlan) -> tuple[Signature, list[int]]:
    return signature(named_acts(plan), given=plan.given is not None)
