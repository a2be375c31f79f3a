"""SGD-format schema files."""

from typing import Any

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import MAX_NAME_LENGTH
from nlgpipe.errors import GrammarError, quoted, suggestion
from nlgpipe.grammar.schemas.model import SchemaIntent, SchemaSlot, Service


def read_services(content: object, path: str) -> list[Service]:
    records = [content] if isinstance(content, dict) else content
    assert isinstance(records, list)
    return [_service(record, name, path) for name, record in _named(records, "service_name", f"{path}: service")]


def _service(record: dict[str, Any], name: str, path: str) -> Service:
    place = f"{path}: service {quoted(name)}"
    if "slots" not in record:
        raise GrammarError(f'{place} has no "slots"{suggestion("slots", record).replace("did you mean", "is it")}')
    slots = _named(_field(record, "slots", list, place), "name", f"{place}, slot")
    intents = _named(_field(record, "intents", list, place), "name", f"{place}, intent")
    return Service(
        name,
        _field(record, "description", str, place),
        tuple(_slot(slot, slot_name, f"{place}, slot {quoted(slot_name)}") for slot_name, slot in slots),
        tuple(
            _intent(intent, intent_name, f"{place}, intent {quoted(intent_name)}") for intent_name, intent in intents
        ),
        path,
    )


def _slot(record: dict[str, Any], name: str, place: str) -> SchemaSlot:
    values = tuple(str(value) for value in _field(record, "possible_values", list, place) if value is not None)
    categorical = _field(record, "is_categorical", bool, place)
    # SGD itself has neither key, so a file may use them for something else.
    kind, form = (record.get("type"), record.get("format"))
    typed: dict[str, Any] = {"type": kind} if kind in ("string", "integer", "number", "boolean") else {}
    typed |= {"many": kind == "array", "format": form if isinstance(form, str) else ""}
    return SchemaSlot(name, _field(record, "description", str, place), categorical, values, **typed)


def _intent(record: dict[str, Any], name: str, place: str) -> SchemaIntent:
    known = record.get("is_transactional") is not None
    transactional = _field(record, "is_transactional", bool, place) if known else None
    return SchemaIntent(name, _field(record, "description", str, place), transactional)


def _named(records: list[Any], field: str, kind: str) -> list[tuple[str, dict[str, Any]]]:
    found: dict[str, tuple[str, dict[str, Any]]] = {}
    for number, record in enumerate(records, 1):
        name = record.get(field) if isinstance(record, dict) else None
        if not isinstance(name, str) or not key(name) or len(name) > MAX_NAME_LENGTH:
            raise GrammarError(
                f'{kind} {number} must be an object with a "{field}" of 1 to {MAX_NAME_LENGTH} characters'
            )
        if key(name) in found:
            raise GrammarError(f"{kind} {number}: {quoted(name)} is the name of an earlier one")
        found[key(name)] = name.strip(), record
    return list(found.values())


def _field(record: dict[str, Any], name: str, kind: type, place: str) -> Any:
    value = record.get(name)
    if value is not None and not isinstance(value, kind):
        expected = {list: "a list", str: "text", bool: "true or false"}[kind]
        raise GrammarError(f'{place}: "{name}" must be {expected}')
    return kind() if value is None else value
