"""The part of a record that is to be said: its chosen fields, each list up to the limit, and no secret."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from itertools import islice
from typing import Any

from attrs import define

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Act, Record, check_name
from nlgpipe.acts.typed import spoken_moment, spoken_money, texts_of
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.grammar.records import RecordRules
from nlgpipe.planning.records.secrets import has_secret_name, is_secret_value
from nlgpipe.planning.records.text import Text

MAX_DEPTH = 32
MAX_VALUES = 300
MAX_ENTRIES = 100_000
MAX_FIELDS = 300
OMITTED = object()

_ISO_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
# JSON drops the last zero of 12.50.
_CENTS = re.compile(r"-?\d{1,15}\.\d")
_TYPED_VALUES = ({"date"}, {"time"}, {"datetime"})
# What is left of each chosen path below a node. None stands for all that is there.
_Paths = list[str] | None


@define
class Leaf:
    """`kind` is "null", "boolean", "number", "money", "date" or "text". A compound names its `slot` of `<records>`."""

    path: str
    kind: str
    value: Text
    slot: str = ""


@define
class Thing:
    path: str
    fields: dict[str, "Node"]


@define
class Entries:
    """The first entries of a list, which has `rest` more."""

    path: str
    items: list["Node"]
    rest: int = 0


Node = Leaf | Thing | Entries


class Selector:
    """`unsaid` gathers the paths of secrets and of entries past the limit.

    `is_secret` is asked of each field with its parent's name, for what a schema or a grammar declares.
    """

    def __init__(self, rules: RecordRules, is_secret: Callable[[str, str], bool]) -> None:
        self.rules, self.is_secret = rules, is_secret
        self.unsaid: list[str] = []
        self._limit: int | None = None
        self._values = 0

    def select(self, record: Record) -> Node | None:
        """None if all that was asked for is secret. Raises TurnError."""
        if len(record.fields) > MAX_FIELDS:
            raise TurnError(f'"fields" has {len(record.fields):,} paths; the limit is {MAX_FIELDS}')
        for path in record.fields:
            check_name(path)
            if not _exists(record.data, path, 0):
                hint = suggestion(path, dict.fromkeys(islice(_paths_of(record.data, "", 0), 1000)))
                raise TurnError(f"the record has no field {quoted(path)}{hint}")
        self._limit = record.limit
        return self._node(record.data, "", record.thing or "", list(record.fields) or None, 0)

    def screened(self, path: str, name: str, data: Any) -> Any:
        """What to say in place of a field or an entry. A subclass may rewrite it, or give `OMITTED`."""
        return data

    def _node(self, data: Any, path: str, name: str, paths: _Paths, depth: int) -> Node | None:
        if depth > MAX_DEPTH:
            raise TurnError(f"the record is more than {MAX_DEPTH} levels deep, which is the limit, or holds itself")
        if (values := self._values + 1) > 2 * MAX_VALUES:
            raise too_many_values()
        self._values = values
        if (data := self.screened(path, name, data)) is OMITTED:
            return None
        if (entries := _entries(data)) is not None:
            return self._list(entries, len(data), path, name, paths, depth)
        if isinstance(data, Mapping) and not (depth and set(data) in _TYPED_VALUES):
            return self._thing(data, path, name, paths, depth)
        leaf = _leaf(data, path)
        if is_secret_value(self.rules, name, leaf.value.text):
            self.unsaid.append(path)
            return None
        return leaf

    def _list(
        self, entries: Iterator[tuple[str, Any]], size: int, path: str, name: str, paths: _Paths, depth: int
    ) -> Node | None:
        if size > MAX_ENTRIES:
            raise TurnError(f"the list {quoted(path or name)} has {size:,} entries; the limit is {MAX_ENTRIES:,}")
        items, before, prefix = [], len(self.unsaid), f"{path}." if path else ""
        if paths and any(head != "*" and any(map(str.isdecimal, head)) for head in _heads(paths)):
            entries = (entry for entry in entries if _below_entry(paths, *entry) != [])
        for label, entry in islice(entries, self._limit):
            if item := self._node(entry, prefix + label, name, _below_entry(paths, label, entry), depth + 1):
                items.append(item)
        hidden = len(self.unsaid) > before
        self.unsaid += (rest := [prefix + label for label, _ in entries])
        return None if hidden and not items else Entries(path, items, len(rest))

    def _thing(self, data: Mapping[Any, Any], path: str, name: str, paths: _Paths, depth: int) -> Node | None:
        if len(data) > MAX_ENTRIES:
            raise too_many_values()
        thing, before = Thing(path, {}), len(self.unsaid)
        for field, value, below in _chosen(data, paths):
            check_name(field)
            inner = f"{path}.{field}" if path else field
            is_named_secret = self.is_secret(field, name) or has_secret_name(self.rules, field, name)
            if is_named_secret and not isinstance(value, bool):
                self.unsaid += [f"{inner}.{rest}" for rest in below] if below else [inner]
            elif (node := self._node(value, inner, field, below, depth + 1)) and not _lacks_chosen(node, value):
                thing.fields[field] = node
        self._add_currency(thing, data)
        return None if len(self.unsaid) > before and not thing.fields else thing

    def _add_currency(self, thing: Thing, data: Mapping[Any, Any]) -> None:
        """An object's currency goes into its amounts, whether or not it was chosen: {"total": 5, "currency": "EUR"}."""
        rules = self.rules
        amounts = [
            leaf
            for field, leaf in thing.fields.items()
            if isinstance(leaf, Leaf) and leaf.kind == "number" and rules.has_ending("amounts", rules.words_of(field))
        ]
        for leaf in amounts:
            if _CENTS.fullmatch(leaf.value.text):
                leaf.value = Text.of(leaf.path, f"{Decimal(leaf.value.text):.2f}")
        fields = [f for f in data if rules.has("currencies", rules.words_of(str(f)))] if amounts else []
        if fields and isinstance(currency := data[fields[0]], str):
            try:
                texts = [spoken_money(leaf.value.text, currency) for leaf in amounts]
            except TurnError:
                return
            for leaf, text in zip(amounts, texts, strict=True):
                leaf.kind, leaf.value = "money", Text.of(leaf.path, text)
            thing.fields.pop(fields[0], None)


def too_many_values() -> TurnError:
    return TurnError(
        f'the turn\'s records have more than {MAX_VALUES} values to say, which is the limit; give "fields"'
    )


def _lacks_chosen(node: Node, data: object) -> bool:
    """An object with none of the chosen fields is left out, since "no options" would be false."""
    return isinstance(node, Thing) and not node.fields and bool(data)


def _leaf(data: object, path: str) -> Leaf:
    """Raises TurnError, which names the path."""
    try:
        text = next(iter(texts_of(data)), "")
        Act("", values=(text,))  # holds it to the limits of any value
    except TurnError as error:
        raise TurnError(f"the field {quoted(path)}: {error}".replace(' of ""', "")) from None
    kind = "boolean" if isinstance(data, bool) else "number" if _NUMBER.fullmatch(text) else "text" if text else "null"
    if _ISO_MOMENT.fullmatch(text):
        with suppress(ValueError):
            text = spoken_moment(datetime.fromisoformat(text) if len(text) > 10 else date.fromisoformat(text))
    return Leaf(path, "date" if hasattr(text, "moment") else kind, Text.of(path, text))


def _entries(data: Any) -> Iterator[tuple[str, Any]] | None:
    """Those of a list, or of an object that is keyed by its entries' ids: {"961": {…}, "812": {…}}."""
    if isinstance(data, (list, tuple)):
        return ((str(index), entry) for index, entry in enumerate(data))
    if not isinstance(data, Mapping) or not data:
        return None
    for label, entry in islice(data.items(), 20):
        if not (isinstance(entry, Mapping) and (re.search(r"\d\d|^\d", str(label)) or label in entry.values())):
            return None
    return ((str(label), entry) for label, entry in data.items())


def _heads(paths: Sequence[str]) -> list[str]:
    return [path.partition(".")[0] for path in paths]


def _below(path: str, field: str) -> str | None:
    """What is left of a path that starts with the field, whose own name may hold dots."""
    head = path.split(".", field.count(".") + 1)
    rest = head.pop() if len(head) > field.count(".") + 1 else ""
    return rest if key(".".join(head)) == key(field) else None


def _below_entry(paths: _Paths, label: str, entry: Any) -> _Paths:
    """A path passes through a list, unless it names one entry: "items.name", "items.*.name" or "items.0.name"."""
    left = []
    for path in paths or ():
        head, _, rest = path.partition(".")
        if head in (label, "*"):
            left.append(rest)
        elif not any(map(str.isdecimal, head)) or (isinstance(entry, Mapping) and _chosen(entry, [path])):
            left.append(path)
    return None if paths is None or "" in left else left


def _chosen(data: Mapping[Any, Any], paths: _Paths) -> list[tuple[str, Any, _Paths]]:
    """The fields that the paths lead to, in the paths' order, each with its value and the paths below it."""
    if paths is None:
        return [(str(field), value, None) for field, value in data.items()]
    below: dict[Any, list[str]] = {}
    for path in paths:
        head, _, rest = path.partition(".")
        if head in data:
            below.setdefault(head, []).append(rest)
            continue
        for field in data:
            if (left := rest if head == "*" else _below(path, str(field))) is not None:
                below.setdefault(field, []).append(left)
    return [(str(field), data[field], None if "" in rests else rests) for field, rests in below.items()]


def _exists(data: Any, path: str, depth: int) -> bool:
    """Null and an empty list cannot show that a path below them is wrong, so it counts as there."""
    if depth > MAX_DEPTH or data is None or data in ([], ()):
        return True
    if (entries := _entries(data)) is not None:
        children = ((entry, _below_entry([path], label, entry)) for label, entry in islice(entries, MAX_ENTRIES))
    elif isinstance(data, Mapping):
        children = ((value, below) for _, value, below in _chosen(data, [path]))
    else:
        return False
    return any(below is None or (below and _exists(child, below[0], depth + 1)) for child, below in children)


def _paths_of(data: Any, path: str, depth: int) -> Iterator[str]:
    if depth > 6:
        return
    if (entries := _entries(data)) is not None:
        for _, entry in islice(entries, 3):
            yield from _paths_of(entry, path, depth + 1)
    elif isinstance(data, Mapping):
        for field, value in data.items():
            yield (inner := f"{path}.{field}" if path else str(field))
            yield from _paths_of(value, inner, depth + 1)
