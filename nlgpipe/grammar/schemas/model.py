"""What a schema says, whatever its format."""

from collections.abc import Callable, Mapping
from functools import cached_property

from attrs import field, frozen

from nlgpipe.acts.names import key

# The argument that holds an operation's whole request body.
BODY = "body"


@frozen
class SchemaSlot:
    """A slot, an argument, or a field of one.

    `type` and `format` are JSON Schema's. If the slot is a list, it is `many`, and they describe its items.
    `secret` is what the schema declares, by `format: password` or `writeOnly`. `title` is one that says more than
    the name does, and `kind` is what the schema calls an object's type: "Pet".
    """

    name: str
    description: str = ""
    categorical: bool = False
    values: tuple[str, ...] = ()
    type: str = ""
    many: bool = False
    format: str = ""
    title: str = ""
    unit: str = ""
    secret: bool = False
    kind: str = ""
    read_fields: Callable[[], tuple["SchemaSlot", ...]] = field(default=tuple, eq=False, repr=False)

    @cached_property
    def fields(self) -> tuple["SchemaSlot", ...]:
        """An object's own slots. A recursive type has no last level, so a walk over them needs a bound."""
        return self.read_fields()

    def field(self, name: str) -> "SchemaSlot | None":
        return slot_named(name, self.fields)


@frozen
class SchemaIntent:
    """An intent, a tool or an operation. `transactional` is None where the schema does not say.

    An operation also has a `route`, such as "DELETE /releases/{id}".
    """

    name: str
    description: str = ""
    transactional: bool | None = None
    title: str = ""
    slots: tuple[SchemaSlot, ...] = ()
    response: SchemaSlot | None = None
    route: str = ""


@frozen
class Service:
    """In a service of `tools`, each intent has its own slots. `unreadable` has the fault of each that was left out."""

    name: str
    description: str = ""
    slots: tuple[SchemaSlot, ...] = ()
    intents: tuple[SchemaIntent, ...] = ()
    source: str = ""
    tools: bool = False
    unreadable: Mapping[str, str] = field(factory=dict, hash=False)


def slot_named(name: str, slots: tuple[SchemaSlot, ...]) -> SchemaSlot | None:
    """The one that is spelled so, or else one that differs only in case and separators."""
    alike = [slot for slot in slots if key(slot.name) == key(name)]
    return next((slot for slot in alike if slot.name == name), alike[0] if alike else None)
