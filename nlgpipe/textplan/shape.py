"""Validating a turn against its domain, and splitting it into a shape and its values."""

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Act, Turn
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain, Intent, Slot
from nlgpipe.grammar.layers import Grammar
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
    name = turn.domain or default_domain
    splitter = _Splitter(grammar, grammar.domain(name) if name else grammar.guessed_domain(""), turn.intent)
    acts = tuple(shape for act in turn.acts for shape in splitter.shapes(act))
    given = splitter.given(turn.context[-1].acts, acts) if turn.context else None
    return Split(Shape(acts, given), tuple(splitter.values), tuple(dict.fromkeys(splitter.unknown)))


class _Splitter:
    def __init__(self, grammar: Grammar, domain: Domain, intent: str | None) -> None:
        self.grammar, self.domain, self.intent_name = grammar, domain, intent
        self.values: list[Value] = []
        self.unknown: list[str] = []
        self.numbers: dict[tuple[int, Slot, str], int] = {}
        self.entities: dict[tuple[Domain, str | None], int] = {}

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

        slot = self.slot(domain, act.slot, bool(act.values) and all(map(is_polar, act.values)))
        if slot.type.name == "intent":
            if not act_type.details:
                raise TurnError(f"{act_type.name} cannot take the slot {quoted(act.slot)}")
            intents = [self.intent(domain, name, check=True) for name in act.values] or [intent]
            return [ActShape(act_type, None, (), domain, named, entity) for named in intents]
        values = []
        for value in act.values:
            if classified := classify(slot, value, asked=act_type.asks):
                kind, text = classified
                literal = kind not in UNSPOKEN
                values.append(ValueShape(kind, self.number(entity, slot, act.slot, text) if literal else None))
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
        self.unknown.append(f"unknown domain {quoted(act.domain)}{suggestion(act.domain, self.grammar.domain_names())}")
        return self.grammar.guessed_domain(act.domain)

    def slot(self, domain: Domain, name: str, polar: bool, *, quiet: bool = False) -> Slot:
        slot = domain.slots.get(key(name)) or self.grammar.general.slots.get(key(name))
        if slot and not (polar and slot.guessed and slot.type.name not in ("boolean", "name") and not slot.values):
            return slot
        if not slot and domain.slots and not quiet:
            names = (known.name for known in domain.slots.values())
            self.unknown.append(f"slot {quoted(name)} is not in the domain {domain.name}{suggestion(name, names)}")
        return self.grammar.guessed_slot(domain, name, polar)

    def intent(self, domain: Domain, name: str | None, *, check: bool) -> Intent | None:
        if not name or key(name) == "none":
            return None
        if (intent := domain.intents.get(key(name))) or not check:
            return intent
        if domain.intents:
            names = (known.name for known in domain.intents.values())
            self.unknown.append(f"intent {quoted(name)} is not in the domain {domain.name}{suggestion(name, names)}")
        return self.grammar.guessed_intent(domain, name[:200])

    def given(self, earlier: tuple[Act, ...], acts: tuple[ActShape, ...]) -> int | None:
        """The turn's only entity, if the turn before named just one thing, that one, and this turn names no other."""
        if len(self.entities) > 1 or any(act.slot and act.slot.identifies for act in acts):
            return None
        named = {
            (domain, act.entity, value)
            for act in earlier
            if act.slot and (not act.domain or self.grammar.has_domain(act.domain))
            for domain in [self.grammar.domain(act.domain) if act.domain else self.domain]
            if self.slot(domain, act.slot, False, quiet=True).identifies
            for value in act.values
        }
        if len(named) != 1:
            return None
        (domain, label, _), (own_domain, own_label) = named.pop(), next(iter(self.entities))
        return 0 if domain is own_domain and own_label in (label, None) else None
