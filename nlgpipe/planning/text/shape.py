"""Validating a turn against its domain, and splitting it into a shape and its values."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Act, Turn, check_name
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain, Intent, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schema import SchemaSlot
from nlgpipe.grammar.types import UNSPOKEN, ValueClass
from nlgpipe.planning.text.values import NOTHING, classify, is_polar

_WORDS_A_NAME = 4


@frozen(cache_hash=True)
class ValueShape:
    """A value's class and its number among the turn's values. Yes, no and no preference have no text to put in."""

    kind: ValueClass
    number: int | None = None


@frozen(cache_hash=True)
class ActShape:
    """An act without its values. Entities are numbered within the turn, across its domains.

    It is `labelled` if the turn gave its entity a label.
    """

    type: ActType
    slot: Slot | None
    values: tuple[ValueShape, ...]
    domain: Domain
    intent: Intent | None
    entity: int
    labelled: bool = False

    def __str__(self) -> str:
        values = "|".join(value.kind.name for value in self.values)
        return f"{self.type.name}({self.slot.name if self.slot else ''}{'=' * bool(values)}{values})"


@frozen(cache_hash=True)
class Shape:
    """All that a turn's wording depends on. `given` is the entity that the turn before it named."""

    acts: tuple[ActShape, ...]
    given: int | None = None


@frozen
class Value:
    slot: str
    text: str


class Reading(NamedTuple):
    """How a value was classified, and the number that it got. Without a `slot`, its very text shaped the turn."""

    slot: Slot | None = None
    asked: bool = False
    number: int | None = None


@frozen
class Split:
    """`unknown` has a message for each name that the domain lacks, and whose wording is therefore guessed.

    `readings` has one for each value, as the turn gave them.
    """

    shape: Shape
    values: tuple[Value, ...]
    unknown: tuple[str, ...]
    readings: tuple[Reading, ...] = ()


def split(turn: Turn, grammar: Grammar, default_domain: str | None = None) -> Split:
    splitter = _Splitter(turn, grammar, turn.domain or default_domain)
    known = known_acts(turn.acts, grammar)
    acts = tuple([shape for act in _in_label_order(known) for shape in splitter.shapes(act)])
    given = splitter.given(turn.context[-1].acts, acts) if turn.context else None
    readings = [splitter.readings.get((id(act), value), Reading()) for act in known for value in act.values]
    return Split(Shape(acts, given), tuple(splitter.values), tuple(dict.fromkeys(splitter.unknown)), tuple(readings))


def known_acts(acts: Sequence[Act], grammar: Grammar) -> Sequence[Act]:
    """The acts, each under a name that the grammar has. Raises TurnError.

    A space may part two acts or two words of one name, which only the grammar can tell: `req more request(time)`.
    """
    if all(key(act.act) in grammar.act_keys for act in acts):
        return acts
    words = [
        (word, act if index == len(parts) else Act(word, domain=act.domain, entity=act.entity))
        for act in acts
        for parts in [act.act.split() or [act.act]]
        for index, word in enumerate(parts, 1)
    ]
    known: list[Act] = []
    while words:
        bare = next((index for index, (_, act) in enumerate(words) if act.slot or act.values), len(words) - 1)
        names = ("-".join(word for word, _ in words[:size]) for size in range(min(bare + 1, _WORDS_A_NAME), 0, -1))
        if not (name := next((name for name in names if key(name) in grammar.act_keys), None)):
            raise TurnError(f"unknown act {quoted(words[0][0])}{suggestion(words[0][0], grammar.acts)}")
        size = next(n for n in range(1, len(words) + 1) if "-".join(word for word, _ in words[:n]) == name)
        known.append(evolve(words[size - 1][1], act=name))
        del words[:size]
    return known


def _in_label_order(acts: Sequence[Act]) -> Sequence[Act]:
    """Entity "1" must be the one that is called the first."""
    labels = [act.entity for act in acts if act.entity is not None]
    if not labels or not all(label.isdecimal() and len(label) < 9 for label in labels):
        return acts
    return sorted(acts, key=lambda act: int(act.entity or -1))


class _Splitter:
    def __init__(self, turn: Turn, grammar: Grammar, domain: str | None) -> None:
        self.turn, self.grammar = turn, grammar
        self.intent_name = turn.intent if turn.intent and key(turn.intent) not in ("", "none") else None
        self.values: list[Value] = []
        self.unknown: list[str] = []
        self.readings: dict[tuple[int, str], Reading] = {}
        self.numbers: dict[tuple[int, Slot, str], int] = {}
        self.entities: dict[tuple[Domain, str | None], int] = {}
        self.guessed: dict[str, Domain] = {}
        self.domain = grammar.domain(domain) if domain else self.guess("")

    def shapes(self, act: Act) -> list[ActShape]:
        act_type = self.grammar.act_keys[key(act.act)]
        domain = self.domain_of(act)
        entity = self.entities.setdefault((domain, act.entity), len(self.entities))
        intent = self.intent(domain, self.intent_name, check=domain is self.domain)
        if not (act.slot and key(act.slot)):
            if stray := [value for value in act.values if value not in NOTHING]:
                raise TurnError(f"{act_type.name} has the value {quoted(stray[0])} but no slot for it")
            return [ActShape(act_type, None, (), domain, intent, entity, act.entity is not None)]

        if act.slot.isdecimal() and not act.values:
            raise TurnError(f"{act_type.name} has the value {quoted(act.slot)} but no slot for it")
        slot = self.slot(domain, act)
        if slot.type.name == "intent":
            if not act_type.details:
                raise TurnError(f"{act_type.name} cannot take the slot {quoted(act.slot)}")
            intents = [self.intent(domain, name, check=True) for name in act.values] or [intent]
            return [ActShape(act_type, None, (), domain, named, entity, act.entity is not None) for named in intents]
        values = []
        for value in act.values:
            number = None
            if classified := classify(slot, value, asked=act_type.asks):
                kind, text = classified
                number = None if kind in UNSPOKEN else self.number(entity, slot, act.slot, text)
                values.append(ValueShape(kind, number))
            self.readings[id(act), value] = Reading(slot, act_type.asks, number)
        if not values and act_type.without_value:
            act_type = self.grammar.acts[act_type.without_value]
        return [ActShape(act_type, slot, tuple(values), domain, intent, entity, act.entity is not None)]

    def number(self, entity: int, slot: Slot, name: str, text: str) -> int:
        number = self.numbers.setdefault((entity, slot, text), len(self.values))
        if number == len(self.values):
            self.values.append(Value(name, text))
        return number

    def domain_of(self, act: Act) -> Domain:
        if not act.domain:
            return self.domain
        if self.grammar.has_domain(act.domain):
            return self.grammar.domain(act.domain)
        if key(act.domain) not in self.guessed:
            hint = suggestion(act.domain, self.grammar.domain_names())
            self.unknown.append(f"unknown domain {quoted(act.domain)}{hint}")
            self.guessed[key(act.domain)] = self.guess(act.domain)
        return self.guessed[key(act.domain)]

    def guess(self, name: str) -> Domain:
        """A domain from the names that this turn gives it. They are guessed together, so that no two sound alike."""
        acts = [act for act in self.turn.acts if act.slot and key(act.domain or "") == key(name)]
        slots = {key(slot.name): slot for slot in map(_schema_slot, acts)}
        own = tuple(slot for slot_key, slot in slots.items() if slot_key and slot_key not in self.grammar.general.slots)
        return self.grammar.guessed_domain(name, own, self.intent_name)

    def slot(self, domain: Domain, act: Act) -> Slot:
        name = key(act.slot or "")
        slot = domain.slots.get(name) or self.grammar.general.slots.get(name)
        # A schema may give no sign that a slot is a yes/no one, until its value does.
        unsure = slot and slot.guessed and slot.type.name not in ("boolean", "name") and not slot.values
        if slot and not (unsure and _schema_slot(act).values):
            return slot
        if not slot:
            hint = suggestion(act.slot or "", (known.name for known in domain.slots.values()))
            self.unknown.append(f"slot {quoted(act.slot)} is not in the domain {domain.name}{hint}")
        return self.grammar.guessed_slot(domain, _schema_slot(act))

    def intent(self, domain: Domain, name: str | None, *, check: bool) -> Intent | None:
        if not name or name in NOTHING:
            return None
        if (intent := domain.intents.get(key(name))) or not check:
            return intent
        check_name(name)
        if domain.intents and self.grammar.has_domain(domain.name):
            names = (known.name for known in domain.intents.values())
            self.unknown.append(f"intent {quoted(name)} is not in the domain {domain.name}{suggestion(name, names)}")
        return self.grammar.guessed_intent(domain, name)

    def given(self, earlier: tuple[Act, ...], acts: tuple[ActShape, ...]) -> int | None:
        """The turn's only entity, if the turn before named just one thing, that one, and this turn names no other."""
        if len(self.entities) > 1 or any(act.slot and act.slot.identifies for act in acts):
            return None
        domain, label = next(iter(self.entities))
        named = set()
        for act in earlier:
            home = (
                self.grammar.domain(act.domain) if act.domain and self.grammar.has_domain(act.domain) else self.domain
            )
            if (slot := home.slots.get(key(act.slot or ""))) and slot.identifies:
                named |= {(home, act.entity if label else None, value) for value in act.values}
        return 0 if [entry[:2] for entry in named] == [(domain, label)] else None


def _schema_slot(act: Act) -> SchemaSlot:
    """All that one act shows of its slot: its name, and whether it is a yes/no one."""
    polar = bool(act.values) and all(map(is_polar, act.values))
    return SchemaSlot(act.slot or "", values=("True", "False") if polar else ())
