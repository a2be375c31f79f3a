"""What units and currencies are called."""

from typing import NamedTuple


class Noun(NamedTuple):
    singular: str
    plural: str


class Unit(NamedTuple):
    """A unit has a `name` in CLDR, such as "length-mile", or else a `noun` from a grammar."""

    name: str
    noun: Noun | None


class Currency(NamedTuple):
    """The currencies, by their ISO 4217 `codes`, that a symbol can stand for. `minor` is a hundredth of `major`."""

    symbol: str
    codes: tuple[str, ...]
    major: Noun
    minor: Noun | None
