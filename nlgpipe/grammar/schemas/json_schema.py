"""JSON Schema, which every format but SGD's has inside it, read as slots."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from nlgpipe.acts.names import key
from nlgpipe.errors import FileError, quoted
from nlgpipe.grammar.schemas.documents import read_document
from nlgpipe.grammar.schemas.model import SchemaSlot

if TYPE_CHECKING:
    from referencing._core import Resolver

# Tool lists that were written from Python signatures have Python's names for the types.
_TYPES = {"dict": "object", "float": "number", "int": "integer", "bool": "boolean", "str": "string", "list": "array"}
_TYPES |= {"tuple": "array", "any": ""}
_MOST_REFERENCES = 50


class Unreadable(Exception):
    """A fault in one tool or operation, which leaves the others as they are."""


class Node(NamedTuple):
    """A part of a document, with the resolver for the `$ref`s in it. `name` ends the `$ref` that led to it."""

    content: Any
    resolver: "Resolver[Any]"
    name: str = ""

    @classmethod
    def root(cls, content: Any, path: Path | None) -> "Node":
        """References reach other files only from a file, and never reach the network."""
        uri = path.resolve().as_uri() if path else ""
        registry: Registry[Any] = Registry(retrieve=cache(_local_file)) if path else Registry()  # type: ignore[call-arg]
        return cls(content, registry.with_resource(uri, DRAFT202012.create_resource(content)).resolver(uri))

    def get(self, name: str) -> Any:
        return self.content.get(name) if isinstance(self.content, Mapping) else None

    def text(self, name: str) -> str:
        return found.strip() if isinstance(found := self.get(name), str) else ""

    def at(self, name: str) -> "Node":
        return Node(self.get(name), self.resolver)

    def entries(self, name: str) -> list[tuple[str, "Node"]]:
        """The members of the object under `name`."""
        if not isinstance(found := self.get(name) or {}, Mapping):
            raise Unreadable(f'"{name}" must be an object')
        return [(str(label), Node(value, self.resolver)) for label, value in found.items()]

    def items(self, name: str) -> list["Node"]:
        if not isinstance(found := self.get(name) or [], list):
            raise Unreadable(f'"{name}" must be a list')
        return [Node(value, self.resolver) for value in found]

    def target(self) -> "Node":
        """What this node's own `$ref` points to."""
        reference = self.text("$ref")
        try:
            found = self.resolver.lookup(reference)
        except (Unresolvable, ValueError, TypeError, AttributeError, RecursionError):
            remote = urlsplit(reference.replace("[", "")).scheme in ("http", "https")
            problem = "is never fetched; save that file and refer to its path" if remote else "leads nowhere"
            raise Unreadable(f"the $ref {quoted(reference, 100)} {problem}") from None
        return Node(found.contents, found.resolver, reference.rpartition("/")[2].partition(".")[0].lstrip("#"))

    def resolved(self) -> "Node":
        """The end of a chain of `$ref`s."""
        node = self
        for _ in range(_MOST_REFERENCES):
            if not node.text("$ref"):
                return node
            node = node.target()
        raise Unreadable(f"the $ref {quoted(self.text('$ref'), 100)} leads back to itself")


def slot_of(name: str, *schemas: Node, description: str = "") -> SchemaSlot:
    """The slot that the schemas together describe. The first of them that has a keyword gives it. Raises Unreadable."""
    parts = _parts(schemas)
    many = _type_of(parts) == "array"
    item = _parts([part.at("items") for part in parts]) if many else parts
    values = _values(item)
    kind, form = _type_of(item), _first(item, "format")
    # Pydantic gives every field its name as a title, and every class's name to the fields of that class.
    title = _first(parts[:1], "title") if kind != "object" else ""
    return SchemaSlot(
        name,
        description or _first([*parts, *item], "description"),
        categorical=bool(values) or kind == "boolean",
        values=("True", "False") if kind == "boolean" else values,
        type=kind,
        many=many,
        format=form,
        title="" if key(title) == key(name) else title,
        secret=form == "password" or any(part.get("writeOnly") is True for part in (*parts, *item)),
        kind=next(filter(None, (part.name or part.text("title") for part in item)), "") if kind == "object" else "",
        read_fields=partial(_readable_fields, item),
    )


def fields_of(schema: Node) -> tuple[SchemaSlot, ...]:
    """The slots of an object. Raises Unreadable."""
    if not isinstance(schema.content, Mapping | bool | None):
        raise Unreadable("its parameters must be a JSON Schema object")
    return tuple(slot_of(name, *schemas) for name, schemas in _properties(_parts([schema])).items())


def _readable_fields(parts: list[Node]) -> tuple[SchemaSlot, ...]:
    """These are read when first said, and by then a broken one can still be said by its name."""
    fields = {}
    with suppress(Unreadable):
        for name, schemas in _properties(parts).items():
            fields[name] = SchemaSlot(name)
            with suppress(Unreadable):
                fields[name] = slot_of(name, *schemas)
    return tuple(fields.values())


def _properties(parts: list[Node]) -> dict[str, list[Node]]:
    found: dict[str, list[Node]] = {}
    for part in parts:
        for name, schema in part.entries("properties"):
            found.setdefault(name, []).append(schema)
    return found


def _parts(schemas: "list[Node] | tuple[Node, ...]") -> list[Node]:
    """Each schema and all that it includes, by `$ref`, `allOf`, `oneOf` or `anyOf`. A value may fit any of them."""
    found: dict[int, Node] = {}
    waiting = list(schemas)[::-1]
    while waiting:
        node = waiting.pop()
        if isinstance(node.content, Mapping) and id(node.content) not in found:
            found[id(node.content)] = node
            waiting += reversed(list(_included(node)))
    return list(found.values())


def _included(node: Node) -> Iterator[Node]:
    if node.text("$ref"):
        yield node.target()
    for keyword in ("allOf", "oneOf", "anyOf"):
        if keyword in node.content:
            yield from node.items(keyword)


def _type_of(parts: list[Node]) -> str:
    for part in parts:
        declared = part.get("type")
        for name in declared if isinstance(declared, list) else [declared]:
            if isinstance(name, str) and name != "null":
                return _TYPES.get(name.lower(), name.lower())
        if "properties" in part.content or "items" in part.content:
            return "object" if "properties" in part.content else "array"
    return ""


def _values(parts: list[Node]) -> tuple[str, ...]:
    listed = (value for part in parts for value in (*(item.content for item in part.items("enum")), part.get("const")))
    return tuple(dict.fromkeys(str(value) for value in listed if isinstance(value, str | int | float)))


def _first(parts: list[Node], keyword: str) -> str:
    return next(filter(None, (part.text(keyword) for part in parts)), "")


def _local_file(uri: str) -> Resource[Any]:
    parts = urlsplit(uri)
    path = Path(url2pathname(parts.path))
    if parts.scheme != "file" or parts.netloc or not path.is_file():
        raise FileError(f"{uri}: not a local file")
    return DRAFT202012.create_resource(read_document(path))
