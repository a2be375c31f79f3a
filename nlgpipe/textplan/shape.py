"""Validating a turn against its domain, and splitting it into a shape and its values."""

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Act, Turn, check_name
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain, Intent, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schema import SchemaSlot
from nlgpipe.grammar.types import UNSPOKEN, ValueClass
from nlgpipe.textplan.values import NOTHING, classify, is_polar


@frozen(cache_hash=True)
class ValueShape:
    """A value's class and its number among the turn's values. Yes, no and no preference have no text to put in."""

    kind: ValueClass
    number: int | None = None


@frozen(cache_hash=True)
class ActShape:
    """An act without its values. Entities are numbered within the turn, across its domains."""

    type: ActType
    slot: Slot | None
    values: tuple[ValueShape, ...]
    domain: Domain
    intent: Intent | None
    entity: int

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


@frozen
class Split:
    """`unknown` has a message for each name that the domain lacks, and whose wording is therefore guessed."""

    shape: Shape
    values: tuple[Value, ...]
    unknown: tuple[str, ...]


def split(turn: Turn, grammar: Grammar, default_domain: str | None = None) -> Split:
    splitter = _Splitter(turn, grammar, turn.domain or default_domain)
    acts = tuple(shape for act in turn.acts for shape in splitter.shapes(act))
    given = splitter.given(turn.context[-1].acts, acts) if turn.context else None
    return Split(Shape(acts, given), tuple(splitter.values), tuple(dict.fromkeys(splitter.unknown)))


class _Splitter:
    def __init__(self, turn: Turn, grammar: Grammar, domain: str | None) -> None:
        self.turn, self.grammar = turn, grammar
        self.intent_name = turn.intent if turn.intent and key(turn.intent) not in ("", "none") else None
        self.values: list[Value] = []
        self.unknown: list[str] = []
        self.numbers: dict[tuple[int, Slot, str], int] = {}
        self.entities: dict[tuple[Domain, str | None], int] = {}
        self.guessed: dict[str, Domain] = {}
        self.domain = grammar.domain(domain) if domain else self.guess("")

    def shapes(self, act: Act) -> list[ActShape]:
        if not (act_type := self.grammar.act_keys.get(key(act.act))):
            first, _, rest = act.act.partition(" ")
            if key(first) in self.grammar.act_keys and key(rest) in self.grammar.act_keys:
                # In an act string, "goodbye request(time)" looks like one name with a space in it.
                return self.shapes(Act(first, domain=act.domain)) + self.shapes(evolve(act, act=rest))
            raise TurnError(f"unknown act {quoted(act.act)}{suggestion(act.act, self.grammar.acts)}")
        domain = self.domain_of(act)
        entity = self.entities.setdefault((domain, act.entity), len(self.entities))
        intent = self.intent(domain, self.intent_name, check=domain is self.domain)
        if not (act.slot and key(act.slot)):
            if stray := [value for value in act.values if value not in NOTHING]:
                raise TurnError(f"{act_type.name} has the value {quoted(stray[0])} but no slot for it")
            return [ActShape(act_type, None, (), domain, intent, entity)]

        slot = self.slot(domain, act)
        if slot.type.name == "intent":
            if not act_type.details:
                raise TurnError(f"{act_type.name} cannot take the slot {quoted(act.slot)}")
            intents = [self.intent(domain, name, check=True) for name in act.values] or [intent]
            return [ActShape(act_type, None, (), domain, named, entity) for named in intents]
        values = []
        for value in act.values:
            if classified := classify(slot, value, asked=act_type.asks):
                kind, text = classified
                values.append(ValueShape(kind, None if kind in UNSPOKEN else self.number(entity, slot, act.slot, text)))
        if not values and act_type.without_value:
            act_type = self.grammar.acts[act_type.without_value]
        return [ActShape(act_type, slot, tuple(values), domain, intent, entity)]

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
