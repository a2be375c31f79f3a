"""Relations between acts: `a because {b c}`. A turn's acts stay a flat list, and each knows the sides that it is on."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby
from typing import Generic, NamedTuple, Protocol, TypeVar

from attrs import frozen

RELATIONS = ("because", "but", "although", "if", "then")
MAX_NESTING = 8


class Side(NamedTuple):
    """One side of the turn's `number`th relation. The `support` is the right side: the cause, the condition."""

    number: int
    relation: str
    support: bool


# The sides that an act is on, from the outermost relation inwards
Scope = tuple[Side, ...]


class Scoped(Protocol):
    @property
    def scope(self) -> Scope: ...


T = TypeVar("T")
S = TypeVar("S", bound=Scoped)


@frozen
class Relation(Generic[T]):
    """`nucleus` is the left side, and `support` the right."""

    name: str
    nucleus: "Sequence[T | Relation[T]]"
    support: "Sequence[T | Relation[T]]"


def scopes(items: Iterable[T | Relation[T]]) -> Iterator[tuple[T, Scope]]:
    """Each item of a tree of relations, from left to right, with its scope."""
    numbers = count()

    def below(items: Iterable[T | Relation[T]], scope: Scope) -> Iterator[tuple[T, Scope]]:
        for item in items:
            if isinstance(item, Relation):
                number = next(numbers)
                yield from below(item.nucleus, (*scope, Side(number, item.name, False)))
                yield from below(item.support, (*scope, Side(number, item.name, True)))
            else:
                yield item, scope

    return below(items, ())


def nested(items: Iterable[S], depth: int = 0) -> list[S | Relation[S]]:
    """The tree that `scopes` flattened."""
    tree: list[S | Relation[S]] = []
    for relation, run in groupby(items, lambda item: item.scope[depth][:2] if len(item.scope) > depth else None):
        members = list(run)
        if relation is None:
            tree += members
        else:
            sides = (
                nested([m for m in members if m.scope[depth].support is side], depth + 1) for side in (False, True)
            )
            tree.append(Relation(relation[1], *sides))
    return tree
