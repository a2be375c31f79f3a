"""A record as flat facts about entities, which are then planned like the acts of any turn."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Record
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.records import RecordRules, Words
from nlgpipe.grammar.schemas import SchemaSlot
from nlgpipe.grammar.types import EMPTY, TEXT, UNSPOKEN, ValueClass
from nlgpipe.planning.records.compounds import Simplifier
from nlgpipe.planning.records.descriptions import Describer, identifying_field, is_kind
from nlgpipe.planning.records.selection import MAX_VALUES, Entries, Leaf, Node, Selector, Thing, too_many_values
from nlgpipe.planning.records.text import Text
from nlgpipe.planning.text.dates import Tense, relative_to
from nlgpipe.planning.text.shape import ActShape, ValueShape
from nlgpipe.planning.text.values import as_words, classify, is_polar

# Lists are said after a thing's other facts.
_LAST = 1000


class Value(NamedTuple):
    kind: ValueClass
    text: Text
    tense: Tense | None = None


class Fact(NamedTuple):
    """An act of a record. `label` is the path of the thing that it is about, or None for the record as a whole."""

    act: ActType
    domain: Domain
    label: str | None
    slot: Slot | None = None
    values: Sequence[Value] = ()


class RecordPlanner:
    """Says the records of one turn. `base` is the domain whose slots, if it has them, word their fields."""

    def __init__(self, grammar: Grammar, now: datetime | None) -> None:
        self.grammar, self.rules, self.now, self.base = grammar, grammar.records, now, grammar.general
        self.selector = Selector(self.rules, self._is_secret)
        self.describer = Describer(self.rules, self._read)
        self._simplifier = Simplifier(self.rules, self._is_written, lambda leaf: self._read((), "", leaf)[1])
        self._values = 0

    def facts(self, record: Record, act: ActType, base: Domain) -> list[Fact]:
        """Raises TurnError."""
        self.base = base
        node = self.selector.select(record)
        node = node and self._simplifier.simplified(node, record.thing or "")
        noun = self._noun(record, node)
        if isinstance(node, Entries) and (len(node.items) != 1 or node.rest):
            facts = list(self._list(node, noun, act))
        else:
            node = node.items[0] if isinstance(node, Entries) else node
            thing = node if isinstance(node, Thing) else Thing("", {" ".join(noun) or "value": node} if node else {})
            facts = list(self._things([thing], noun, act, [None]))
        self._values += sum(len(value.text.spans) or 1 for fact in facts for value in fact.values)
        if self._values > MAX_VALUES:
            raise too_many_values()
        bare = act if act.details else self.grammar.acts["inform-no-info" if node else "inform-withheld"]
        return facts or [Fact(bare, base, None)]

    def _noun(self, record: Record, node: Node | None) -> Words:
        """What the record is: its `thing`, or else its domain's, or else "order" if it starts with "order_id"."""
        rules = self.rules
        if record.thing or self.base.named:
            words = rules.words_of(record.thing or self.base.thing.lemma)
            return rules.singular(words) if isinstance(node, Entries) else words
        first = node.items[0] if isinstance(node, Entries) and node.items else node
        words = rules.words_of(next(iter(first.fields), "")) if isinstance(first, Thing) else ()
        return words[:-1] if words[-1:] in (("id",), ("name",)) and is_kind(rules, " ".join(words[:-1])) else ()

    def _list(self, entries: Entries, noun: Words, act: ActType) -> Iterator[Fact]:
        """A record that is a list: its size, its first entries, and how many more there are."""
        acts, general = self.grammar.acts, self.grammar.general.slots["count"]
        noun = noun or ("result",)
        things = [item for item in entries.items if isinstance(item, Thing) and item.fields]
        domain, size = self._domain(noun, things), len(entries.items) + entries.rest
        total = Fact(acts["inform-total"], domain, None, general, [self._count(general, entries.path, size)])
        is_statement = act.describes_one and not act.details and not act.asks
        if not entries.items:
            yield from [Fact(act, self.base, None), total] if act.details else [total]
        elif not is_statement or len(things) < len(entries.items) or self._are_phrases(things, noun, top=True):
            column = len(things) == len(entries.items) and _only_field(self.rules, things, noun)
            leaves = Entries(entries.path, [thing.fields[column] for thing in things], entries.rest) if column else None
            texts = self.describer.each(leaves or entries, noun, column or " ".join(noun))
            if act.groups and not any(identifying_field(self.rules, "quantities", thing, noun) for thing in things):
                yield total
            slot = self.rules.slot("entries" if act.head == "thing" else "proper-name", "", " ".join(noun))
            yield Fact(act, domain, None, slot, [Value(TEXT, text) for text in texts])
        else:
            yield total._replace(act=acts["inform-count"]) if act.head == "offer" else total
            yield from self._entities(entries, things, noun, act)

    def _entities(self, entries: Entries, things: list[Thing], noun: Words, act: ActType) -> Iterator[Fact]:
        yield from self._things(things, noun, act, [thing.path for thing in things])
        if entries.rest:
            slot = self.grammar.general.slots["count"]
            rest = [self._count(slot, entries.path, entries.rest)]
            yield Fact(self.grammar.acts["inform-rest"], self._domain(noun, things), f"{entries.path}.", slot, rest)

    def _things(self, things: list[Thing], noun: Words, act: ActType, labels: Sequence[str | None]) -> Iterator[Fact]:
        """Facts about things of one kind. A nested list gets sentences of its own only under a single thing."""
        domain = self._domain(noun, things)
        naming = self._naming_field(things, noun)
        for thing, label in zip(things, labels, strict=True):
            later: list[Fact] = []
            for field, given in thing.fields.items():
                if isinstance(node := self._with_own_slot(noun, field, given), Leaf):
                    slot = self._naming_slot(field, noun) if field == naming else self._slot(domain, noun, field, node)
                    if act.caused and self.rules.has("causes", self.rules.words_of(field)):
                        slot = self.rules.slot("cause", field, "")
                    values = self._leaf_values(slot, field, node, act)
                    yield Fact(act, domain, label, slot, values)
                elif isinstance(node, Entries):
                    own_sentences = label is None and act.head == "thing" and not later[1:]
                    first, *more = self._nested(Fact(act, domain, label), noun, field, node, own_sentences)
                    later += [first, *more] if more else []
                    yield from [] if more else [first]
            yield from later

    def _with_own_slot(self, noun: Words, field: str, node: Node) -> Node:
        """As in "the payment method is a gift card" and "the card ends in 4242"."""
        rules, words = self.rules, self.rules.words_of(field)
        if not isinstance(node, Leaf) or node.slot or node.kind == "null" or self._written(noun, field):
            return node
        if rules.has_ending("last-digits", words) and noun:
            return evolve(node, slot="ending")
        if rules.has("kinds", words) and rules.has_ending("kinds", noun) and node.kind == "text":
            return evolve(node, slot="kind", value=self.describer.description(Thing("", {field: node}), noun, ""))
        return node

    def _nested(self, owner: Fact, noun: Words, field: str, entries: Entries, own_sentences: bool) -> Iterator[Fact]:
        rules, words = self.rules, self.rules.words_of(field)
        is_collection = len(words) > 1 and rules.has("collections", words[-1:])
        entry = rules.singular(words[:-1] if is_collection else words) or ("item",)
        written, said = self._written(noun, field), " ".join(entry)
        things = [item for item in entries.items if isinstance(item, Thing) and item.fields]
        if not entries.items and not entries.rest:
            slot = written or rules.slot("entries", field, rules.noun_of(field), order=_LAST)
            yield owner._replace(slot=slot, values=[Value(EMPTY, Text(""))])
        elif not entries.items or (
            own_sentences and len(things) == len(entries.items) and not self._are_phrases(things, entry, top=False)
        ):
            slot = rules.slot("size", field, said, order=_LAST)
            yield owner._replace(slot=slot, values=[self._count(slot, entries.path, len(things) + entries.rest)])
            yield from self._entities(entries, things, entry, owner.act) if things else ()
        elif all(isinstance(item, Leaf) for item in entries.items):
            is_relation = words == rules.singular(words) and not is_collection
            guessed = self._slot(owner.domain, noun, field, entries) if is_relation else None
            slot = written or guessed or rules.slot("entries", field, _singular_noun(rules, field), order=_LAST)
            yield owner._replace(slot=slot, values=self._described(entries, entry, field))
        elif len(things) == len(entries.items) and (column := _only_field(rules, things, entry)):
            inner = [thing.fields[column] for thing in things]
            leaves = [leaf for node in inner for leaf in (node.items if isinstance(node, Entries) else [node])]
            rest = entries.rest + sum(node.rest for node in inner if isinstance(node, Entries))
            name = column if rules.words_of(column)[: len(entry)] == entry else f"{said} {column}"
            slot = rules.slot("entries", name, _singular_noun(rules, name), order=_LAST)
            yield owner._replace(slot=slot, values=self._described(Entries(entries.path, leaves, rest), entry, column))
        else:
            headed = all(self._is_headed(thing, entry) for thing in things)
            is_contents = rules.has_ending("goods", entry) or not headed
            template = "collection" if is_collection and headed and noun else "contents" if is_contents else "entries"
            template = "contained" if template == "contents" and rules.has_ending("contained", entry) else template
            slot = rules.slot(
                template, field, rules.noun_of(field) if template == "collection" else said, " ".join(noun), _LAST
            )
            yield owner._replace(slot=written or slot, values=self._described(entries, entry, field))

    def _described(self, entries: Entries, noun: Words, field: str) -> list[Value]:
        return [Value(TEXT, text) for text in self.describer.each(entries, noun, field)]

    def _are_phrases(self, things: list[Thing], noun: Words, *, top: bool) -> bool:
        """Whether the entries read better as noun phrases in one sentence than with sentences of their own."""
        rules = self.rules
        if top:
            heads = ("names", "numbers", "quantities")
            named = [{identifying_field(rules, words, thing, noun) for words in heads} - {None} for thing in things]
            counted = all(identifying_field(rules, "quantities", thing, noun) for thing in things)
            are_names = all(len(t.fields) == len(fields) == 1 for t, fields in zip(things, named, strict=True))
            leaves = (leaf for thing in things for leaf in thing.fields.values() if isinstance(leaf, Leaf))
            has_details = any(leaf.slot == "attribute" for leaf in leaves) or rules.has_ending("kinds", noun)
            return counted or are_names or (has_details and all(self._is_headed(thing, noun) for thing in things))
        if len(things) == 1 or _only_field(rules, things, noun):
            return True
        has_state = any(
            isinstance(leaf, Leaf) and rules.has("states", rules.words_of(field))
            for thing in things
            for field, leaf in thing.fields.items()
        )
        return not has_state and all(self._is_headed(thing, noun) for thing in things)

    def _is_headed(self, thing: Thing, noun: Words) -> bool:
        """Whether it has a name or a kind to go by."""
        kinds = [f for f in thing.fields if self.rules.has_ending("kinds", self.rules.words_of(f))]
        return bool(kinds or identifying_field(self.rules, "names", thing, noun))

    def _naming_field(self, things: list[Thing], noun: Words) -> str | None:
        """The field that all the things have and that tells them apart: a grammar's choice, a name, or a number."""
        if not things:
            return None
        slots = {field: self._written(noun, field) for field in things[0].fields}
        choices = [
            next((field for field, slot in slots.items() if slot and slot.identifies and not slot.guessed), None),
            identifying_field(self.rules, "names", things[0], noun),
            identifying_field(self.rules, "numbers", things[0], noun) if noun else None,
        ]
        for field in filter(None, choices):
            leaves = [thing.fields.get(field) for thing in things]
            texts = {leaf.value.text for leaf in leaves if isinstance(leaf, Leaf) and leaf.kind != "null"}
            if len(texts) == len(things):
                return field
        return None

    def _naming_slot(self, field: str, noun: Words) -> Slot:
        rules, thing = self.rules, " ".join(noun)
        if (written := self._written(noun, field)) and written.identifies and not written.guessed:
            return written
        if rules.has_ending("numbers", rules.words_of(field)):
            return rules.slot("number", field, rules.noun_of(field), thing)
        return rules.slot("common-name" if rules.has_ending("goods", noun) else "proper-name", field, "", thing)

    def _domain(self, noun: Words, things: Sequence[Thing]) -> Domain:
        """The base domain, about this noun, with guesses for the fields that it lacks."""
        unknown: dict[str, SchemaSlot] = {}
        for thing in things:
            for field, node in thing.fields.items():
                is_known = key(field) in unknown and (not isinstance(node, Leaf) or node.kind == "null")
                if not (is_known or self._written(noun, field) or (isinstance(node, Leaf) and node.slot)):
                    unknown[key(field)] = _evidence(field, node)
        return self.grammar.record_domain(self.base, " ".join(noun), tuple(unknown.values()))

    def _slot(self, domain: Domain, noun: Words, field: str, node: Node) -> Slot:
        if isinstance(node, Leaf) and node.slot and not self._written(noun, field):
            order = 0 if node.slot == "kind" else _LAST - 1
            return self.rules.slot(node.slot, field, self.rules.noun_of(field), " ".join(noun), order)
        slot = self._written(noun, field) or domain.slots[key(field)]
        if slot.guessed and slot.type.name != "boolean" and isinstance(node, Leaf) and node.kind == "boolean":
            return self.grammar.guessed_slot(domain, _evidence(field, node))
        return slot

    def _written(self, noun: Words, field: str) -> Slot | None:
        """The base domain's slot for a field of an item: "items.name", "item_name" or "name"."""
        slots, said = self.base.slots, " ".join(noun)
        if not slots or self.base is self.grammar.general:
            return None
        names = (f"{self.rules.lexicon.plural(said)}.{field}", f"{said}.{field}", f"{said} {field}") if noun else ()
        return next(filter(None, map(slots.get, map(key, (*names, field)))), None)

    def _is_written(self, field: str) -> bool:
        return bool((slot := self._written((), field)) and not slot.guessed)

    def _is_secret(self, field: str, parent: str) -> bool:
        return bool((slot := self._written(self.rules.singular(self.rules.words_of(parent)), field)) and slot.secret)

    def _leaf_values(self, slot: Slot, field: str, leaf: Leaf, act: ActType) -> list[Value]:
        if leaf.slot:
            return [Value(TEXT, self._read((), field, leaf)[1])]
        text = self._in_words(field, leaf)
        if not text or not (classified := classify(slot, text, act.asks)):
            return []
        kind, text = classified
        kind, text, tense = relative_to(self.now, slot, kind, text, self.rules)
        return [Value(kind, Text("") if kind in UNSPOKEN else Text.of(leaf.path, text), tense)]

    def _read(self, noun: Words, field: str, leaf: Leaf) -> tuple[ActShape | None, Text]:
        """A field inside a noun phrase."""
        if leaf.slot:
            return None, Text.of(leaf.path, self._in_words(field, leaf)) if leaf.slot == "attribute" else leaf.value
        slot, kind, text = self._written(noun, field) if field else None, TEXT, self._in_words(field, leaf)
        kind, text = (slot and classify(slot, text, False)) or (kind, text)
        kind, text, _ = relative_to(self.now, slot, kind, text, self.rules)
        act = ActShape(self.grammar.acts["inform"], slot, (ValueShape(kind, 0),), self.base, None, 0)
        return act if slot and not slot.guessed else None, Text.of(leaf.path, text)

    def _in_words(self, field: str, leaf: Leaf) -> str:
        """OUT_FOR_DELIVERY is a category, unless its field's name says that it is a code."""
        text = leaf.value.text
        if leaf.kind != "text" or "_" not in text or not field:
            return text
        words = self.rules.singular(self.rules.words_of(field))
        return text if self.rules.has_ending("codes", words) else as_words(text, self.rules.lexicon)

    def _count(self, slot: Slot, path: str, count: int) -> Value:
        kind, text = classify(slot, str(count), False) or (TEXT, str(count))
        return Value(kind, Text.of(path or "count", text))


def _singular_noun(rules: RecordRules, field: str) -> str:
    *before, head = (rules.noun_of(field) or "value").split()
    return " ".join((*before, rules.lexicon.singular(head) or head))


def _only_field(rules: RecordRules, things: list[Thing], noun: Words) -> str | None:
    """The one field that is said of every entry, unless it is a name or a kind: "price" in "variants.price"."""
    fields = {field for thing in things for field in thing.fields}
    if len(fields) != 1 or identifying_field(rules, "names", things[0], noun):
        return None
    (field,) = fields
    nodes = [thing.fields[field] for thing in things]
    leaves = [leaf for node in nodes for leaf in (node.items if isinstance(node, Entries) else [node])]
    is_plain = leaves and all(isinstance(leaf, Leaf) and leaf.kind not in ("boolean", "null") for leaf in leaves)
    return field if is_plain and not rules.has_ending("kinds", rules.words_of(field)) else None


def _evidence(field: str, node: Node) -> SchemaSlot:
    """All that a record shows of a field's slot."""
    leaf = node.items[0] if isinstance(node, Entries) and node.items else node
    kind, text = (leaf.kind, leaf.value.text) if isinstance(leaf, Leaf) else ("null", "")
    if is_polar(text):
        return SchemaSlot(field, values=("True", "False"), type="boolean")
    json_type = {"number": "number", "money": "number", "null": ""}.get(kind, "string")
    has_time = isinstance(getattr(text, "moment", None), datetime)
    moment = "date-time" if has_time else "date" if kind == "date" else ""
    return SchemaSlot(field, type=json_type, format=moment, many=isinstance(node, Entries))
