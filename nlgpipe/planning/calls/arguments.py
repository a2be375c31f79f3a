"""A call's arguments as values: one for each, with nested objects flattened and lists whole."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Call
from nlgpipe.acts.typed import spoken_money
from nlgpipe.errors import TurnError
from nlgpipe.grammar.domain import Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schemas import BODY
from nlgpipe.grammar.toolbox import PAGING_TYPES, WORDED_TYPES, Tool
from nlgpipe.grammar.types import NO, NONE, PAGING, SECRET, TEXT, YES, ValueClass
from nlgpipe.planning.calls import writing
from nlgpipe.planning.calls.parameters import Parameter, parameter
from nlgpipe.planning.records.descriptions import identifying_field
from nlgpipe.planning.records.secrets import secret_of_pair
from nlgpipe.planning.records.selection import Leaf, Thing
from nlgpipe.planning.records.text import Text, filled, listed

MAX_ARGUMENTS = 100
MAX_ARGUMENT_VALUES = 1000
MAX_ARGUMENT_DEPTH = 16
MAX_CALL_LENGTH = 100_000

# A value that its slot's phrases were not written for, such as a word for a number. It is said with the noun.
UNFIT = ValueClass("other", plain=True)
ONE, MANY, AMOUNT = ValueClass("one", singular=True), ValueClass("many"), ValueClass("unit", has_unit=True)
_PATH_STEP = re.compile(r"[\w.-]{1,100}", re.ASCII)
_OBJECT, _LIST = (dict, Mapping), (list, tuple, set, frozenset)

# An argument's path, its slot, its value's class, and the text if the class has one
Argument = tuple[str, Slot, ValueClass, Text | None]


def _is_named(known: Parameter, data: Mapping[Any, Any]) -> bool:
    """Whether an object is said as one thing, as in "the category “Dogs” (ID 1)", and not field by field."""
    return known.slot.guessed and known.path != BODY and data.keys() == {"id", "name"} and type(data["name"]) is str


class ArgumentReader:
    """`read` gives the arguments to say. `unsaid` then has the paths of secrets, and of entries past the limit."""

    def __init__(self, grammar: Grammar, tool: Tool, call: Call) -> None:
        self.grammar, self.rules, self.tool, self.call = grammar, grammar.records, tool, call
        self.unsaid: list[str] = []
        self.warnings: list[str] = []
        self.secrets: list[str] = []
        self._values = self._characters = 0

    def read(self) -> list[Argument]:
        """Raises TurnError."""
        fields: list[tuple[Parameter, Any]] = []
        self._flatten(self.call.arguments, None, 0, fields)
        arguments = self._arguments(fields)
        if self.secrets:
            # One argument may repeat another's secret, as a command does a password.
            self.unsaid, self._values, self._characters = [], 0, 0
            arguments = self._arguments(fields)
        return arguments

    def _flatten(
        self, data: Mapping[Any, Any], parent: Parameter | None, depth: int, fields: list[tuple[Parameter, Any]]
    ) -> None:
        self._count(len(data), depth)
        for known, value in self._fields(parent, data):
            if known.warning:
                self.warnings.append(known.warning)
            if (
                type(value) is not str
                and value
                and not known.secret
                and isinstance(value, _OBJECT)
                and not _is_named(known, value)
            ):
                self._flatten(value, known, depth + 1, fields)
            else:
                fields.append((known, value))
        if len(fields) > MAX_ARGUMENTS:
            raise TurnError(f"the call has more than {MAX_ARGUMENTS} arguments, which is the limit")

    def _fields(self, parent: Parameter | None, data: Mapping[Any, Any]) -> list[tuple[Parameter, Any]]:
        fields = [(parameter(self.grammar, self.tool, parent, name, v.__class__), v) for name, v in data.items()]
        if secret := secret_of_pair(self.rules, data):
            return [(evolve(known, secret=True) if known.name == secret else known, v) for known, v in fields]
        return fields

    def _arguments(self, fields: list[tuple[Parameter, Any]]) -> list[Argument]:
        followers = {known.slot.follows: (known, value) for known, value in fields[::-1] if known.slot.follows}
        arguments, joined, paging = [], [], []
        for known, value in fields:
            if type(value) is int and value >= 0 and known.slot.type.name in PAGING_TYPES and not known.secret:
                paging.append((known, value))
                continue
            follower = followers.get(key(known.path)) if followers else None
            if follower and not (known.secret or follower[0].secret) and (pair := self._pair(known, value, *follower)):
                arguments.append(pair)
                joined.append(follower[0].path)
            else:
                arguments.append(self._argument(known, value))
        if paging:
            arguments.append(self._paging(sorted(paging, key=lambda field: field[0].slot.type.order)))
        return [argument for argument in arguments if argument[0] not in joined] if joined else arguments

    def _paging(self, fields: list[tuple[Parameter, int]]) -> Argument:
        """The arguments that choose a page, as one: "(page 2, up to 10 results)"."""
        patterns, texts = self.rules.patterns, []
        for known, value in fields:
            name = "limit-of-one" if (known.slot.type.name, value) == ("limit", 1) else known.slot.type.name
            texts.append(filled(patterns[name], count=Text.of(known.path, writing.number_text(value, known.path))))
        first = fields[0][0]
        return first.path, first.slot, PAGING, filled(patterns["group"], entries=listed(self.rules, texts, None))

    def _argument(self, known: Parameter, value: Any) -> Argument:
        path, slot = known.path, known.slot
        if value is None or (type(value) is not str and isinstance(value, (*_OBJECT, *_LIST)) and not value):
            return path, slot, NONE, None
        if known.secret:
            self._withhold(path, value)
            return path, slot, SECRET, None
        if value is True or value is False:
            return path, slot, YES if value else NO, None
        if isinstance(value, _LIST):
            text = self._list(known, list(value), path, 1)
            return path, known.single if len(value) == 1 else slot, TEXT if known.schema.many else UNFIT, text
        if isinstance(value, _OBJECT):
            return path, slot, UNFIT, self._object(known, value, path, 1)
        kind, text = self._value(known, writing.scalar(value, path), path)
        return path, slot, kind, None if kind is SECRET else text

    def _value(self, known: Parameter, value: writing.Scalar, path: str) -> tuple[ValueClass, Text]:
        slot, rules = known.slot, self.rules
        if value is None or isinstance(value, bool):
            return UNFIT, filled(rules.patterns["null" if value is None else "yes" if value else "no"])
        text = value if isinstance(value, str) else writing.number_text(value, path)
        self._characters += len(text)
        if self._characters > MAX_CALL_LENGTH:
            raise TurnError(f"the call has more than {MAX_CALL_LENGTH:,} characters of values, which is the limit")
        if (self.secrets or len(text) > 9) and (safe := self._redacted(known.name, text, path)) != text:
            if writing.is_hidden(safe, rules):
                return SECRET, Text(safe)
            return UNFIT if slot.type.numeric else TEXT, writing.quotation(path, safe)
        if not isinstance(value, str) or (slot.type.numeric and writing.NUMBER.fullmatch(text)):
            return self._number(slot, value, text, path)
        if slot.type.name in WORDED_TYPES:
            return self._in_words(slot.type.name, text, path)
        if slot.type.name != "label" and text[4:5] == "-" and (moment := writing.moment_text(text)):
            return UNFIT if slot.type.numeric else TEXT, Text.of(path, moment)
        kind = UNFIT if slot.type.numeric or (slot.type.format and slot.guessed) else TEXT
        if slot.categories and (category := slot.categories.get(key(text[:200]))):
            kind = category
        is_bare = writing.is_code(text) or (
            slot.type.name in ("name", "place", "person") and writing.is_name(text, rules)
        )
        return kind, Text.of(path, text) if is_bare else writing.quotation(path, text)

    def _in_words(self, kind: str, text: str, path: str) -> tuple[ValueClass, Text]:
        """`asc` is "ascending order", and `fr` "French (fr)". The slot's phrases suit only a value that is listed."""
        words = self.grammar.tools.guesser.terms.rewrites(kind)
        if kind == "language" and text.title() in words.values():
            return TEXT, Text.of(path, text)
        if not (said := words.get(text.lower())):
            return UNFIT, Text.of(path, text) if writing.is_code(text) else writing.quotation(path, text)
        if kind == "mode":
            return TEXT, Text.of(path, said)
        return TEXT, filled(self.rules.patterns["detailed"], thing=said, details=Text.of(path, text))

    def _number(self, slot: Slot, value: Any, text: str, path: str) -> tuple[ValueClass, Text]:
        if slot.type.format == "date":
            unit = slot.unit and self.rules.has("thousandths", (slot.unit.lemma,))
            moment = writing.epoch_text(value, 1000 if unit else 1) if slot.unit else None
            return TEXT if moment else UNFIT, Text.of(path, moment or text)
        if slot.currency and len(text.partition(".")[2]) < 8:
            with suppress(TurnError):
                return AMOUNT, Text.of(path, spoken_money(text, slot.currency))
        return (ONE if text == "1" else MANY) if slot.type.numeric else TEXT, Text.of(path, text)

    def _pair(self, known: Parameter, value: Any, follower: Parameter, other: Any) -> Argument | None:
        """Two arguments as one value: "500 EUR", "Paris, France", "5 burgers and 6 chicken wings"."""
        path, patterns = known.path, self.rules.patterns
        if (
            type(value) in (int, float)
            and isinstance(other, str)
            and len(other) == 3
            and other.isascii()
            and other.isalpha()
        ):
            kind, amount = self._value(known, value, path)
            text = filled(patterns["counted"], count=amount, things=Text.of(follower.path, other.upper()))
            return (path, known.slot, AMOUNT, text) if kind in (ONE, MANY) else None
        if type(value) in (int, float) and type(other) in (int, float):
            operands = [self._value(one, number, one.path)[1] for one, number in ((known, value), (follower, other))]
            return path, known.slot, TEXT, listed(self.rules, operands)
        if (
            type(value) in (int, float)
            and isinstance(other, str)
            and other in self.grammar.tools.guesser.terms["units"]
        ):
            kind, amount = self._value(known, value, path)
            unit = Text.of(follower.path, (kind is ONE and self.rules.lexicon.singular(other)) or other)
            return path, known.slot, AMOUNT, filled(patterns["counted"], count=amount, things=unit)
        if key(follower.name) == "owner":
            return self._owned(known, value, follower, other)
        if (
            isinstance(value, str)
            and isinstance(other, str)
            and follower.slot.type.name == known.slot.type.name == "name"
        ):
            place, region = (
                self._value(one, writing.scalar(text, one.path), one.path)[1]
                for one, text in ((known, value), (follower, other))
            )
            return path, known.slot, TEXT, listed(self.rules, [place, region], None)
        are_lists = isinstance(value, list) and isinstance(other, list) and len(value) == len(other) > 0
        if not are_lists or self.call.limit is not None or {*map(type, value)} != {str} or {*map(type, other)} != {int}:
            return None
        self._count(len(value), 1)
        counts = [self._value(follower, count, f"{follower.path}.{index}")[1] for index, count in enumerate(other)]
        texts = [
            self._counted(known, count, name, f"{path}.{index}")
            for index, (count, name) in enumerate(zip(counts, value, strict=True))
        ]
        return path, known.slot, TEXT, listed(self.rules, texts)

    def _owned(self, known: Parameter, name: Any, follower: Parameter, owner: Any) -> Argument | None:
        """A name after its owner's: “acme/shop”."""
        parts = ((known, name), (follower, owner))
        if not all(isinstance(text, str) and _PATH_STEP.fullmatch(text) for _, text in parts):
            return None
        if any(writing.redacted(self.rules, self.secrets, one.name, text) != text for one, text in parts):
            return None
        text = filled(
            self.rules.patterns["owned"], owner=Text.of(follower.path, owner), thing=Text.of(known.path, name)
        )
        return known.path, known.slot, TEXT, text

    def _counted(self, known: Parameter, count: Text, name: str, path: str) -> Text:
        said = self._value(known, writing.scalar(name, path), path)[1]
        if name.isascii() and name in said.text and writing.is_name(name, self.rules, capitals=False):
            things = Text.of(path, name if count.text == "1" else self.rules.lexicon.plural_of_item(name))
            return filled(self.rules.patterns["counted"], count=count, things=things)
        return filled(self.rules.patterns["times"], count=count, things=said)

    def _list(self, known: Parameter, items: Sequence[Any], path: str, depth: int) -> Text:
        said = items[: self.call.limit]
        self._count(len(said), depth)
        texts = [self._entry(known, item, f"{path}.{index}", depth) for index, item in enumerate(said)]
        if any(text.text[0] == "“" for text in texts):
            # If one is in quotation marks, all the texts are.
            texts = [
                writing.quotation(t.spans[0][0], v) if t.text == v and t.spans else t
                for t, v in zip(texts, said, strict=True)
            ]
        if rest := len(items) - len(said):
            self.unsaid += (f"{path}.{index}" for index in range(len(said), len(items)))
            texts.append(filled(self.rules.patterns["rest" if said else "entries"], count=Text.of(path, str(rest))))
        return listed(self.rules, texts)

    def _entry(self, known: Parameter, item: Any, path: str, depth: int) -> Text:
        patterns = self.rules.patterns
        if not isinstance(item, (*_OBJECT, *_LIST)):
            return self._value(known, writing.scalar(item, path), path)[1]
        if not item:
            return filled(patterns["empty"])
        if isinstance(item, _LIST):
            return filled(patterns["group"], entries=self._list(known, list(item), path, depth + 1))
        return self._object(known, item, path, depth + 1)

    def _object(self, owner: Parameter, data: Mapping[Any, Any], path: str, depth: int) -> Text:
        """An entry of a list, by its name and quantity if it has them: "2 pizzas (size “large”)"."""
        self._count(len(data), depth)
        rules = self.rules
        fields = {known.name: (known, value) for known, value in self._fields(owner, data)}
        noun = rules.singular(rules.words_of(owner.name))

        def take(words: str, kind: type) -> tuple[Parameter, Any, str] | None:
            fitting = {
                name: Leaf("", "text", Text(""))
                for name, (known, value) in fields.items()
                if type(value) is kind and not known.secret
            }
            name = identifying_field(rules, words, Thing("", {**fitting}), noun)
            return (*fields.pop(name), f"{path}.{name}") if name else None

        head = None
        if name := take("names", str) or take("goods", str):
            count = take("quantities", int)
            head = self._counted(name[0], self._value(*count)[1], *name[1:]) if count else self._entry(*name, depth)
        details = [self._detail(known, value, f"{path}.{known.name}", depth) for known, value in fields.values()]
        if not details:
            assert head
            return head
        inner = listed(rules, details, None)
        return (
            filled(rules.patterns["detailed"], thing=head, details=inner)
            if head
            else filled(rules.patterns["group"], entries=inner)
        )

    def _detail(self, known: Parameter, value: Any, path: str, depth: int) -> Text:
        if known.secret and value is not None:
            self._withhold(path, value)
            text = filled(self.rules.patterns["hidden"])
        elif isinstance(value, _LIST) and len(value) == 1:
            text = self._list(known, list(value), path, depth + 1)
        else:
            text = self._entry(known, value, path, depth)
        return filled(self.rules.patterns["figure"], noun=self.grammar.tools.label(known.name), value=text)

    def _redacted(self, name: str, text: str, path: str) -> str:
        safe = writing.redacted(self.rules, self.secrets, name, text)
        if safe != text:
            self.unsaid.append(path)
            self.secrets += [text] if writing.is_hidden(safe, self.rules) and text not in self.secrets else []
        return safe

    def _withhold(self, path: str, value: object) -> None:
        self.unsaid.append(path)
        texts = [text for text in writing.texts_in(value) if text not in self.secrets]
        self.secrets += texts
        self._count(len(texts[1:]), 0)

    def _count(self, values: int, depth: int) -> None:
        self._values += values
        if self._values > MAX_ARGUMENT_VALUES:
            raise TurnError(
                f'the call has more than {MAX_ARGUMENT_VALUES:,} values, which is the limit; give a "limit"'
            )
        if depth > MAX_ARGUMENT_DEPTH:
            raise TurnError(
                f"the call is more than {MAX_ARGUMENT_DEPTH} levels deep, which is the limit, or holds itself"
            )
