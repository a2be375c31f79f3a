"""OpenAPI 3.0 and 3.1: each operation is a tool, whose arguments are its parameters and its body's fields."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from nlgpipe.errors import GrammarError, quoted
from nlgpipe.grammar.schemas.json_schema import Node, Unreadable, fields_of, slot_of
from nlgpipe.grammar.schemas.model import BODY, SchemaIntent, SchemaSlot, Service
from nlgpipe.grammar.schemas.tools import service_of

_SAFE_METHODS = ("get", "head", "options", "trace")
_METHODS = (*_SAFE_METHODS, "post", "put", "patch", "delete")


def read_api(content: Any, name: str, source: str, path: Path | None) -> Service:
    """An operation without an `operationId` is named by its route: "GET /pets/{id}"."""
    root = Node.root(content, path)
    if not str(root.get("openapi")).startswith("3"):
        raise GrammarError(f"{source}: this is OpenAPI {quoted(root.get('openapi'))}; nlgpipe reads 3.0 and 3.1")
    try:
        readers = [reader for route, item in root.entries("paths") for reader in _operations(route, item)]
    except Unreadable as error:
        raise GrammarError(f"{source}: {error}") from None
    title = root.at("info").text("title")
    return service_of(name or title or "api", title, source, readers, "operation")


def _operations(path: str, item: Node) -> Iterator[tuple[str, Callable[[], SchemaIntent]]]:
    try:
        item = item.resolved()
    except Unreadable:
        yield path, partial(_operation, path, path, item, item)
        return
    for method in _METHODS:
        if item.get(method) is not None:
            route = f"{method.upper()} {path}"
            name = item.at(method).text("operationId") or route
            yield name, partial(_operation, name, route, item, item.at(method))


def _operation(name: str, route: str, item: Node, operation: Node) -> SchemaIntent:
    if not isinstance(operation.resolved().content, dict):
        raise Unreadable("it must be an object")
    # An operation's parameter overrides its path's of the same name.
    parameters = (parameter.resolved() for owner in (item, operation) for parameter in owner.items("parameters"))
    slots = {slot.name: slot for slot in map(_parameter, parameters)}
    for slot in _body(operation.at("requestBody").resolved()):
        slots.setdefault(slot.name, slot)
    successes = sorted((code, node) for code, node in operation.entries("responses") if code.startswith("2"))
    answers = (_schema(response.resolved()) for _, response in successes)
    answer = next((schema for schema in answers if schema.content), None)
    method = route.partition(" ")[0].lower()
    return SchemaIntent(
        name,
        operation.text("description"),
        # A search is often sent by POST, so there the operation's words decide.
        None if method == "post" else method not in _SAFE_METHODS,
        operation.text("summary"),
        tuple(slots.values()),
        slot_of("", answer) if answer else None,
        route,
    )


def _parameter(parameter: Node) -> SchemaSlot:
    if not parameter.text("name"):
        raise Unreadable('a parameter has no "name"')
    schema = parameter.at("schema") if parameter.get("schema") else _schema(parameter)
    return slot_of(parameter.text("name"), schema, description=parameter.text("description"))


def _body(body: Node) -> tuple[SchemaSlot, ...]:
    """Agents pass an object's fields either beside the parameters or under "body", so both are known."""
    if not (schema := _schema(body)).content:
        return ()
    whole = slot_of(BODY, schema, description=body.text("description"))
    return (whole,) if whole.many else (*fields_of(schema), whole)


def _schema(owner: Node) -> Node:
    """Of its media types, JSON's if there is one."""
    media = sorted(owner.entries("content"), key=lambda entry: "json" not in entry[0])
    return media[0][1].at("schema") if media else Node(None, owner.resolver)
