"""Validating a turn against its domain, and splitting it into a shape and its values."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Act, Turn, check_name
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.grammar.domain import Domain, Intent, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schema import SchemaSlot
from nlgpipe.grammar.types import UNSPOKEN
from nlgpipe.planning.text.shape import ActShape, Shape, ValueShape
from nlgpipe.planning.text.values import NOTHING, classify, is_polar

_WORDS_A_NAME = 4


class Split(NamedTuple):
    """`values` has the text for each hole, and `slots` the slot of each, as the turn spelled it.

    `unknown` has a message for each name that the domain lacks, and whose wording is therefore guessed.
    """

    shape: Shape
    values: list[str]
    slots: list[str]
    unknown: list[str]


def split(turn: Turn, grammar: Grammar, default_domain: str | None = None) -> Split:
    """Raises TurnError."""
    return _Splitter(turn, grammar, turn.domain or default_domain).split()


def known_acts(acts: Sequence[Act], grammar: Grammar) -> Sequence[Act]:
    """The acts, each under a name that the grammar has. Raises TurnError.

    A space may part two acts or two words of one name, which only the grammar can tell: `req more request(time)`.
    """
    for act in acts:
        if key(act.act) not in grammar.act_keys:
            break
    else:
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
        self.acts: list[ActShape] = []
        self.numbers: dict[tuple[int, Slot, str], int] = {}
        self.values: list[str] = []
        self.slots: list[str] = []
        self.unknown: list[str] = []
        self.entities: dict[tuple[Domain, str | None], int] = {}
        self.guessed: dict[str, Domain] = {}
        self.domain = grammar.domain(domain) if domain else self.guessed_domain("")

    def split(self) -> Split:
        owner = None
        for act in _in_label_order(known_acts(self.turn.acts, self.grammar)):
            if owner != (owner := (act.domain, act.entity)):
                domain = self.named_domain(act.domain) if act.domain else self.domain
                entity = self.entities.setdefault((domain, act.entity), len(self.entities))
                intent = self.intent(domain, self.intent_name, check=domain is self.domain)
            self.add(act, domain, intent, entity)
        given = self.given(self.turn.context[-1].acts) if self.turn.context else None
        unknown = self.unknown and list(dict.fromkeys(self.unknown))
        return Split(Shape(tuple(self.acts), given), self.values, self.slots, unknown)

    def add(self, act: Act, domain: Domain, intent: Intent | None, entity: int) -> None:
        act_type, name, labelled = self.grammar.act_keys[key(act.act)], act.slot, act.entity is not None
        if not (name and (slot_key := key(name))):
            if stray := [value for value in act.values if value not in NOTHING]:
                raise TurnError(f"{act_type.name} has the value {quoted(stray[0])} but no slot for it")
            self.acts.append(ActShape(act_type, None, (), domain, intent, entity, labelled))
            return
        if not act.values and name.isdecimal():
            raise TurnError(f"{act_type.name} has the value {quoted(name)} but no slot for it")
        slot = domain.slots.get(slot_key) or self.grammar.general.slots.get(slot_key)
        if not slot or slot.guessed:
            slot = self.guessed_slot(domain, act, slot)
        if slot.type.name == "intent":
            if not act_type.details:
                raise TurnError(f"{act_type.name} cannot take the slot {quoted(name)}")
            intents = [self.intent(domain, value, check=True) for value in act.values] or [intent]
            self.acts += [ActShape(act_type, None, (), domain, named, entity, labelled) for named in intents]
            return
        values: tuple[ValueShape, ...] = ()
        for value in act.values:
            if classified := classify(slot, value, asked=act_type.asks):
                kind, text = classified
                values += (ValueShape(kind, None if kind in UNSPOKEN else self.number(entity, slot, name, text)),)
        if not values and act_type.without_value:
            act_type = self.grammar.acts[act_type.without_value]
        self.acts.append(ActShape(act_type, slot, values, domain, intent, entity, labelled))

    def number(self, entity: int, slot: Slot, name: str, text: str) -> int:
        """A value that one entity has twice in one slot is one value."""
        number = self.numbers.setdefault((entity, slot, text), count := len(self.values))
        if number == count:
            self.values.append(text)
            self.slots.append(name)
        return number

    def named_domain(self, name: str) -> Domain:
        if self.grammar.has_domain(name):
            return self.grammar.domain(name)
        if key(name) not in self.guessed:
            self.unknown.append(f"unknown domain {quoted(name)}{suggestion(name, self.grammar.domain_names())}")
            self.guessed[key(name)] = self.guessed_domain(name)
        return self.guessed[key(name)]

    def guessed_domain(self, name: str) -> Domain:
        """A domain from the names that this turn gives it. They are guessed together, so that no two sound alike."""
        acts = [act for act in self.turn.acts if act.slot and key(act.domain or "") == key(name)]
        slots = {key(slot.name): slot for slot in map(_schema_slot, acts)}
        own = tuple(slot for slot_key, slot in slots.items() if slot_key and slot_key not in self.grammar.general.slots)
        return self.grammar.guessed_domain(name, own, self.intent_name)

    def guessed_slot(self, domain: Domain, act: Act, slot: Slot | None) -> Slot:
        """A schema may give no sign that a slot is a yes/no one, until its value does."""
        if not slot:
            hint = suggestion(act.slot or "", (known.name for known in domain.slots.values()))
            self.unknown.append(f"slot {quoted(act.slot)} is not in the domain {domain.name}{hint}")
        elif slot.values or slot.type.name in ("boolean", "name") or not _is_yes_or_no(act):
            return slot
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

    def given(self, earlier: tuple[Act, ...]) -> int | None:
        """The turn's only entity, if the turn before named just one thing, that one, and this turn names no other."""
        if len(self.entities) > 1 or any([act.slot and act.slot.identifies for act in self.acts]):  # noqa: C419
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


def _is_yes_or_no(act: Act) -> bool:
    return bool(act.values) and all(map(is_polar, act.values))


def _schema_slot(act: Act) -> SchemaSlot:
    """All that one act shows of its slot: its name, and whether it is a yes/no one."""
    return SchemaSlot(act.slot or "", values=("True", "False") if _is_yes_or_no(act) else ())
