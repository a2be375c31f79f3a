"""Validating a turn against its domain, and splitting it into a shape and its values."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Act, Turn, check_name
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain, Intent, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schemas import SchemaSlot
from nlgpipe.grammar.types import UNSPOKEN
from nlgpipe.planning.text.shape import ActShape, Shape, ValueShape
from nlgpipe.planning.text.values import NOTHING, classify, is_polar

_WORDS_A_NAME = 4
# Makes a named tuple from all its fields in a third of the usual time.
_new = tuple.__new__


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
    acts: Sequence[Act] = turn.acts
    for act in acts:
        if act.entity is not None or key(act.act) not in grammar.act_keys:
            acts = _in_label_order(known_acts(acts, grammar))
            break
    return _Splitter(turn, grammar, turn.domain or default_domain).split(acts)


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
        self.acts: list[ActShape] = []
        self.numbers: dict[tuple[int, Slot, str], int] = {}
        self.values: list[str] = []
        self.slots: list[str] = []
        self.unknown: list[str] = []
        self.entities: dict[tuple[Domain, str | None], int] = {}
        self.guessed: dict[str, Domain] = {}
        self.domain = grammar.domain(domain) if domain else self.guessed_domain("")

    def split(self, acts: Sequence[Act]) -> Split:
        """Every turn passes through this loop, so the usual act is handled in it without a call."""
        act_types, shapes, texts, numbers = self.grammar.act_keys, self.acts, self.values, self.numbers
        domain, label, entity, intent = self.domain, None, None, None
        for act in acts:
            if entity is None or act.domain or act.entity != label or domain is not self.domain:
                domain, label = self.named_domain(act.domain) if act.domain else self.domain, act.entity
                entity = self.entities.setdefault((domain, label), len(self.entities))
                intent = self.intent(domain, self.intent_name, check=domain is self.domain)
            act_type, name = act_types[key(act.act)], act.slot or ""
            slot = domain.slots.get(key(name))
            if not slot or slot.guessed:
                slot = self.slot(domain, act, act_type, slot)
            if slot and slot.type.name == "intent":
                named = self.intents_named(domain, act, act_type) or [intent]
                shapes += [ActShape(act_type, None, (), domain, one, entity, label is not None) for one in named]
                continue
            values: tuple[ValueShape, ...] = ()
            for value in act.values:
                if slot and (classified := classify(slot, value, act_type.asks)):
                    kind, text = classified
                    number = None if kind in UNSPOKEN else numbers.setdefault((entity, slot, text), len(texts))
                    if number == len(texts):
                        texts.append(text)
                        self.slots.append(name)
                    values += (_new(ValueShape, (kind, number)),)
            if slot and not values and act_type.without_value:
                act_type = self.grammar.acts[act_type.without_value]
            shapes.append(_new(ActShape, (act_type, slot, values, domain, intent, entity, label is not None)))
        given = self.given(self.turn.context[-1].acts) if self.turn.context else None
        unknown = self.unknown and list(dict.fromkeys(self.unknown))
        return _new(Split, (_new(Shape, (tuple(shapes), given)), texts, self.slots, unknown))

    def intents_named(self, domain: Domain, act: Act, act_type: ActType) -> list[Intent | None]:
        if not act_type.details:
            raise TurnError(f"{act_type.name} cannot take the slot {quoted(act.slot)}")
        return [self.intent(domain, name, check=True) for name in act.values]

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

    def slot(self, domain: Domain, act: Act, act_type: ActType, slot: Slot | None) -> Slot | None:
        """For an act whose `slot` in its domain is missing or guessed. Only a value may show that it is yes/no."""
        if not key(name := act.slot or ""):
            if act.values and (stray := [value for value in act.values if value not in NOTHING]):
                raise TurnError(f"{act_type.name} has the value {quoted(stray[0])} but no slot for it")
            return None
        if not act.values and name.isdecimal():
            raise TurnError(f"{act_type.name} has the value {quoted(name)} but no slot for it")
        if not (slot := slot or self.grammar.general.slots.get(key(name))):
            hint = suggestion(act.slot or "", (known.name for known in domain.slots.values()))
            self.unknown.append(f"slot {quoted(act.slot)} is not in the domain {domain.name}{hint}")
        elif not slot.guessed or slot.values or slot.type.name in ("boolean", "name") or not _is_yes_or_no(act):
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
            home = self.domain
            if act.domain and self.grammar.has_domain(act.domain):
                home = self.grammar.domain(act.domain)
            if (slot := home.slots.get(key(act.slot or ""))) and slot.identifies:
                named |= {(home, act.entity if label else None, value) for value in act.values}
        return 0 if named and [entry[:2] for entry in named] == [(domain, label)] else None


def _is_yes_or_no(act: Act) -> bool:
    return bool(act.values) and all(map(is_polar, act.values))


def _schema_slot(act: Act) -> SchemaSlot:
    """All that one act shows of its slot: its name, and whether it is a yes/no one."""
    return SchemaSlot(act.slot or "", values=("True", "False") if _is_yes_or_no(act) else ())
