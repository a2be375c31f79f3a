"""Schemas: SGD's, OpenAPI, JSON Schema and tool lists, from files or from Python, each read as services."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from nlgpipe.errors import FileError, GrammarError, quoted
from nlgpipe.files import StrPath
from nlgpipe.grammar.schemas import sgd
from nlgpipe.grammar.schemas.documents import read_document
from nlgpipe.grammar.schemas.model import BODY, SchemaIntent, SchemaSlot, Service, slot_named

__all__ = [
    "BODY",
    "SchemaIntent",
    "SchemaSlot",
    "SchemaSource",
    "Service",
    "is_schema",
    "read_schema",
    "schema_sources",
    "slot_named",
]

# A file, a document as JSON would give it, a Pydantic model or a dataclass.
SchemaSource = StrPath | Mapping[str, Any] | list[Any] | type

_FORMATS = (
    'a schema is a list of services, each with "service_name" and "slots", or else OpenAPI 3, '
    'a JSON Schema with "properties", or a list of tools'
)


def schema_sources(given: object) -> list[SchemaSource]:
    """The schemas that one `schema=` stands for. The tools in a list make one, and each other item is its own."""
    if given is None:
        return []
    items = list(map(_as_source, given if isinstance(given, Iterable) and not _is_one(given) else [given]))
    tools = [item for item in items if isinstance(item, Mapping) and _format_of(item) in ("tool", "")]
    others = [item for item in items if not any(item is tool for tool in tools)]
    return [*others, tools] if tools else others


def read_schema(source: SchemaSource) -> list[Service]:
    """Raises GrammarError. A tool or operation that cannot be read is named in its service's `unreadable`."""
    if isinstance(source, type):
        from nlgpipe.grammar.schemas.classes import json_schema_of

        return _services(json_schema_of(source), source.__name__, source.__name__, None)
    if not isinstance(source, str | os.PathLike):
        return _services(source, "", "schema", None)
    try:
        return _services(read_document(source), Path(source).stem, str(source), Path(source))
    except FileError as error:
        raise GrammarError(str(error)) from None


def is_schema(path: StrPath) -> bool:
    """Whether a file is meant as one, which tells it from a Rasa domain: that has "slots" too. Raises FileError."""
    content = read_document(path)
    return _format_of(content) not in ("", "sgd") or isinstance(content, list)


def _services(content: Any, name: str, source: str, path: Path | None) -> list[Service]:
    form = _format_of(content)
    if form == "sgd":
        return sgd.read_services(content, source)
    if form == "swagger":
        raise GrammarError(f"{source}: this is Swagger 2; convert it to OpenAPI 3.0 or 3.1")
    if not form:
        raise GrammarError(f"{source}: {_FORMATS}")
    # These need the `referencing` package, which a start with no such schema should not wait for.
    from nlgpipe.grammar.schemas import openapi, tools

    read = {"openapi": openapi.read_api, "object": tools.read_object}.get(form, tools.read_tools)
    service = read(content, name, source, path)
    if not service.intents:
        problem = next(iter(service.unreadable.values()), f"{source}: the schema has no tools or operations")
        raise GrammarError(problem)
    return [service]


def _format_of(content: object) -> str:
    if isinstance(content, list):
        forms = set(map(_format_of, (item for item in content if not isinstance(item, list))))
        return "sgd" if "sgd" in forms else "tools" if forms & {"tool", "tools"} else ""
    if not isinstance(content, Mapping):
        return ""
    signs = {
        "openapi": "openapi" in content,
        "swagger": "swagger" in content,
        "sgd": "service_name" in content or "slots" in content,
        "tools": any(name in content for name in ("tools", "functions", "jsonrpc")),
        "object": any(name in content for name in ("properties", "$ref", "allOf", "oneOf", "anyOf")),
        "tool": "name" in content or "function" in content,
    }
    return next((form for form, holds in signs.items() if holds), "")


def _is_one(source: object) -> bool:
    return isinstance(source, str | os.PathLike | Mapping | type) or hasattr(source, "model_dump")


def _as_source(item: Any) -> Any:
    """An SDK's own objects, such as the tools that an MCP client lists, stand for their JSON."""
    if hasattr(item, "model_dump") and not isinstance(item, type):
        return item.model_dump(mode="json", by_alias=True, exclude_none=True)
    if not (_is_one(item) or isinstance(item, list)):
        raise GrammarError(f"schema: {quoted(type(item).__name__)} is no file, dict, list, Pydantic model or dataclass")
    return item
