"""A turn's shape: its acts with each value replaced by its class. All later stages see only this.

These are named tuples because every turn makes one and looks it up in the cache, which tuples do fastest.
"""

from typing import Literal, NamedTuple

from nlgpipe.acts.relations import Scope
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain, Intent, Slot
from nlgpipe.grammar.types import ValueClass


class ValueShape(NamedTuple):
    """A value's class and its number among the turn's values. Yes, no and no preference have no text, so no number.

    A date has a `tense` if the turn has `now`. Where entities share a slot, `equals` is the number of the first value
    with this text, and `rank` the place of this one from the least, if that is needed and they have an order.
    """

    kind: ValueClass
    number: int | None = None
    tense: Literal["past", "future"] | None = None
    equals: int | None = None
    rank: int | None = None


class ActShape(NamedTuple):
    """An act without its values. Entities are numbered within the turn, across its domains.

    It is `labelled` if the turn gave its entity a label. `scope` has the sides of relations that it is on.
    """

    type: ActType
    slot: Slot | None
    values: tuple[ValueShape, ...]
    domain: Domain
    intent: Intent | None
    entity: int
    labelled: bool = False
    scope: Scope = ()

    def __str__(self) -> str:
        values = "|".join(value.kind.name for value in self.values)
        return f"{self.type.name}({self.slot.name if self.slot else ''}{'=' * bool(values)}{values})"


class Shape(NamedTuple):
    """All that a turn's wording depends on. `given` is the entity that the turn before it named."""

    acts: tuple[ActShape, ...]
    given: int | None = None
