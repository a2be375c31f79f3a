"""Pydantic models and dataclasses, as JSON Schema. A dataclass needs no Pydantic."""

import dataclasses
import inspect
from collections.abc import Collection, Mapping
from datetime import date, datetime, time
from decimal import Decimal
from enum import Enum
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from nlgpipe.errors import GrammarError

# A bool is an int and a datetime is a date, so each stands before the other.
_SCALARS: dict[type, dict[str, str]] = {
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number"},
    Decimal: {"type": "number"},
    str: {"type": "string"},
    datetime: {"type": "string", "format": "date-time"},
    date: {"type": "string", "format": "date"},
    time: {"type": "string", "format": "time"},
    Mapping: {"type": "object"},
}


def json_schema_of(model: type) -> dict[str, Any]:
    """A dataclass field's `metadata` gives its keywords, such as `description`. Raises GrammarError."""
    if not (dataclasses.is_dataclass(model) or hasattr(model, "model_json_schema")):
        raise GrammarError(f"schema: the class {model.__name__} is neither a Pydantic model nor a dataclass")
    definitions: dict[str, Any] = {}
    try:
        return {"title": model.__name__, **_schema(model, definitions), "$defs": definitions}
    except (NameError, TypeError, RuntimeError) as error:
        raise GrammarError(f"schema: the class {model.__name__}: {str(error).splitlines()[0]}") from None


def _schema(hint: Any, definitions: dict[str, Any]) -> dict[str, Any]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        notes = [note for note in arguments[1:] if isinstance(note, str)]
        return _schema(arguments[0], definitions) | ({"description": notes[0]} if notes else {})
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin in (Union, UnionType):
        return {"anyOf": [_schema(argument, definitions) for argument in arguments]}
    if not isinstance(kind := origin or hint, type):
        return {}
    if issubclass(kind, Enum):
        return {"enum": [member.value for member in kind]}
    if dataclasses.is_dataclass(kind) or hasattr(kind, "model_json_schema"):
        if kind.__name__ not in definitions:
            definitions[kind.__name__] = {}  # so that a class which holds itself is read once
            definitions[kind.__name__] = _class_schema(kind, definitions)
        return {"$ref": f"#/$defs/{kind.__name__}"}
    for scalar, schema in _SCALARS.items():
        if issubclass(kind, scalar):
            return dict(schema)
    if issubclass(kind, Collection):
        return {"type": "array", "items": _schema(arguments[0], definitions) if arguments else {}}
    return {}


def _class_schema(model: Any, definitions: dict[str, Any]) -> dict[str, Any]:
    if hasattr(model, "model_json_schema"):
        schema: dict[str, Any] = model.model_json_schema()
        definitions |= schema.pop("$defs", {})
        return definitions[model.__name__] or schema
    hints = get_type_hints(model, localns={model.__name__: model}, include_extras=True)
    fields = {f.name: _schema(hints[f.name], definitions) | dict(f.metadata) for f in dataclasses.fields(model)}
    # A dataclass without a docstring is given its signature as one.
    text = inspect.getdoc(model) or ""
    description = "" if text.startswith(f"{model.__name__}(") else text
    return {"type": "object", "description": description, "properties": fields}
