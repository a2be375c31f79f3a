"""`attrs.frozen` for the few internal classes of which planning makes thousands."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from attrs import frozen as immutable
else:
    from attrs import define, setters

    def immutable(*, eq=True):
        """Only the type checker forbids assignment: guarding it at run time makes construction three times slower."""
        return define(eq=eq, unsafe_hash=eq, on_setattr=setters.NO_OP, weakref_slot=False)


__all__ = ["immutable"]
