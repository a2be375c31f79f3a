"""Validating a turn against its domain, and splitting it into a shape and its values."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.acts.relations import RELATIONS, Side
from nlgpipe.acts.turn import Act, Record, Turn, check_name
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain, Intent, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schemas import SchemaSlot
from nlgpipe.grammar.types import UNSPOKEN
from nlgpipe.planning.records.facts import RecordPlanner
from nlgpipe.planning.records.text import InnerSpan
from nlgpipe.planning.text.dates import relative_to
from nlgpipe.planning.text.entities import labelled_by_name
from nlgpipe.planning.text.keys import with_keys
from nlgpipe.planning.text.ordering import with_order
from nlgpipe.planning.text.shape import ActShape, Shape, ValueShape
from nlgpipe.planning.text.values import NOTHING, classify, is_polar, on_the_same_clock

_WORDS_A_NAME = 4
# Makes a named tuple from all its fields in a third of the usual time.
_new = tuple.__new__


class Split(NamedTuple):
    """`values` has the text for each hole, and `slots` the slot of each, as the turn spelled it.

    `unknown` has a message for each name that the domain lacks, and whose wording is therefore guessed. A value from
    a record has `inner` spans, one for each field in it, and `unsaid` has the paths that are not spoken.
    """

    shape: Shape
    values: list[str]
    slots: list[str]
    unknown: list[str]
    inner: dict[int, tuple[InnerSpan, ...]]
    unsaid: tuple[str, ...]


def split(turn: Turn, grammar: Grammar, default_domain: str | None = None, now: datetime | None = None) -> Split:
    """Raises TurnError."""
    acts: Sequence[Act] = turn.acts
    for act in acts:
        if act.entity is not None or act.scope or key(act.act) not in grammar.act_keys:
            acts = _in_label_order(known_acts(_with_own_relations(acts, grammar), grammar))
            break
    domain = turn.domain or default_domain
    splitter = _Splitter(turn, grammar, domain, now)
    splitter.add(acts)
    if splitter.names > 1 and (labelled := labelled_by_name(acts, splitter.is_name, splitter.is_fact)):
        splitter = _Splitter(turn, grammar, domain, now)
        splitter.add(labelled)
    return splitter.result()


def split_record(record: Record, base: Domain, planner: RecordPlanner) -> Split:
    """The statements of a record, as `planner` gives them. Raises TurnError."""
    act = Act("inform", record=record)
    splitter = _Splitter(Turn((act,)), planner.grammar, None, planner.now)
    splitter.domain, splitter.records = base, planner
    splitter.add([act])
    return splitter.result()


def _with_own_relations(acts: Sequence[Act], grammar: Grammar) -> Sequence[Act]:
    """Where a grammar has an act that is called as a relation is, the word stands for that act."""
    if not (own := [name for name in RELATIONS if name in grammar.act_keys]):
        return acts
    plain: list[Act] = []
    said: set[Side] = set()
    for act in acts:
        words = [side for side in act.scope if side.relation in own and side.support and side not in said]
        said.update(words)
        scope = tuple(side for side in act.scope if side.relation not in own)
        plain += [*(Act(side.relation, scope=scope) for side in words), evolve(act, scope=scope)]
    return plain


def known_acts(acts: Sequence[Act], grammar: Grammar) -> Sequence[Act]:
    """The acts, each under a name that the grammar has. Raises TurnError.

    A space may part two acts or two words of one name, which only the grammar can tell: `req more request(time)`.
    """
    if all(key(act.act) in grammar.act_keys for act in acts):
        return acts
    words = [
        (word, act if index == len(parts) else Act(word, domain=act.domain, entity=act.entity, scope=act.scope))
        for act in acts
        for parts in [act.act.split() or [act.act]]
        for index, word in enumerate(parts, 1)
    ]
    known: list[Act] = []
    while words:
        if known and (act := words[0][1]).bracket == known[-1].bracket > 0 and " " not in act.act:
            # The words before a bracket are part of the name of each act in it.
            known.append(evolve(words.pop(0)[1], act=known[-1].act, scope=known[-1].scope))
            continue
        bare = next(
            (index for index, (_, act) in enumerate(words) if act.slot or act.values or act.record), len(words) - 1
        )
        names = ("-".join(word for word, _ in words[:size]) for size in range(min(bare + 1, _WORDS_A_NAME), 0, -1))
        if not (name := next((name for name in names if key(name) in grammar.act_keys), None)):
            if words[0][0] in RELATIONS:
                raise TurnError(
                    f'"{words[0][0]}" stands between two acts, as in notify-failure {words[0][0]} inform(…)'
                )
            raise TurnError(f"unknown act {quoted(words[0][0])}{suggestion(words[0][0], grammar.acts)}")
        size = next(n for n in range(1, len(words) + 1) if "-".join(word for word, _ in words[:n]) == name)
        known.append(evolve(words[size - 1][1], act=name, scope=words[0][1].scope or words[size - 1][1].scope))
        del words[:size]
    return known


def _in_label_order(acts: Sequence[Act]) -> Sequence[Act]:
    """Entity "1" must be the one that is called the first."""
    labels = [act.entity for act in acts if act.entity is not None]
    if (
        not labels
        or any(act.scope for act in acts)
        or not all(label.isdecimal() and len(label) < 9 for label in labels)
    ):
        return acts
    return sorted(acts, key=lambda act: int(act.entity or -1))


class _Splitter:
    def __init__(self, turn: Turn, grammar: Grammar, domain: str | None, now: datetime | None) -> None:
        self.turn, self.grammar, self.now = turn, grammar, now
        self.intent_name = turn.intent if turn.intent and key(turn.intent) not in ("", "none") else None
        self.acts: list[ActShape] = []
        self.values: list[str] = []
        self.slots: list[str] = []
        self.unknown: list[str] = []
        self.inner: dict[int, tuple[InnerSpan, ...]] = {}
        self.entities: dict[tuple[Domain, str | None], int] = {}
        self.guessed: dict[str, Domain] = {}
        self.records: RecordPlanner | None = None
        self.names = 0
        scope = grammar.tools.scope(domain, self.intent_name) if grammar.tools.services else None
        self.domain = scope or (grammar.domain(domain) if domain else self.guessed_domain(""))

    def add(self, acts: Sequence[Act]) -> None:
        """Every turn passes through this loop, so the usual act is handled in it without a call."""
        act_types, shapes, texts, now = self.grammar.act_keys, self.acts, self.values, self.now
        numbers: dict[tuple[int, Slot, str], int] = {}
        domain, label, entity, intent = self.domain, None, None, None
        for act in acts:
            act_type, name = act_types[key(act.act)], act.slot or ""
            if act.record:
                self.add_record(act, act.record, act_type)
                continue
            if entity is None or act.domain or act.entity != label or domain is not self.domain:
                domain, label = self.named_domain(act.domain) if act.domain else self.domain, act.entity
                entity = self.entities.setdefault((domain, label), len(self.entities))
                intent = self.intent(domain, self.intent_name, check=domain is self.domain)
            slot = domain.slots.get(key(name))
            if not slot or slot.guessed or act_type.caused or act.scope:
                slot = self.slot(domain, act, act_type, slot)
            values: tuple[ValueShape, ...] = ()
            if slot:
                if slot.type.name == "intent":
                    named = self.intents_named(domain, act, act_type) or [intent]
                    shapes += [ActShape(act_type, None, (), domain, i, entity, bool(label), act.scope) for i in named]
                    continue
                self.names += slot.identifies
                for value in act.values:
                    if slot.twelve_hour and len(value) == 5:
                        value = on_the_same_clock(value, (text for other in acts for text in other.values))
                    if classified := classify(slot, value, act_type.asks):
                        (kind, text), tense = classified, None
                        if now:
                            kind, text, tense = relative_to(now, slot, kind, text, self.grammar.records)
                        number = None if kind in UNSPOKEN else numbers.setdefault((entity, slot, text), len(texts))
                        if number == len(texts):
                            texts.append(text)
                            self.slots.append(name)
                        values += (_new(ValueShape, (kind, number, tense, None, None)),)
                if not values and act_type.without_value:
                    act_type = self.grammar.acts[act_type.without_value]
            elif act_type.compares:
                raise TurnError(f"{act_type.name} needs a slot, as in {act_type.name}(price)")
            shape = (act_type, slot, values, domain, intent, entity, label is not None, act.scope)
            shapes.append(_new(ActShape, shape))

    def add_record(self, act: Act, record: Record, act_type: ActType) -> None:
        """A record is the turn's own thing, as its flat acts are, unless the turn has others or gives it a label."""
        base = self.named_domain(act.domain) if act.domain else self.domain
        intent = self.intent(base, self.intent_name, check=base is self.domain)
        self.records = self.records or RecordPlanner(self.grammar, self.now)
        is_one_of_several = (
            sum(other.record is not None and other.record.thing == record.thing for other in self.turn.acts) > 1
        )
        own = act.entity or (f"record {len(self.acts)}" if is_one_of_several else None)
        for fact in self.records.facts(record, act_type, base):
            label = own if fact.label is None else f"{own} {record.thing} {fact.label}"
            home = base if fact.domain.thing is base.thing else fact.domain
            entity = self.entities.setdefault((home, label), len(self.entities))
            values = []
            for kind, text, tense in fact.values:
                values.append(ValueShape(kind, None if kind in UNSPOKEN else len(self.values), tense))
                if kind not in UNSPOKEN:
                    self.inner[len(self.values)] = text.spans
                    self.values.append(text.text)
                    self.slots.append(
                        text.spans[0][0] if len(text.spans) == 1 else (fact.slot and fact.slot.name) or ""
                    )
            kind_of_act = fact.act
            if fact.slot and not values and fact.act.without_value:
                kind_of_act = self.grammar.acts[fact.act.without_value]
            shape = ActShape(kind_of_act, fact.slot, tuple(values), fact.domain, intent, entity, bool(label), act.scope)
            self.acts.append(shape)

    def result(self) -> Split:
        acts = self.acts
        if len(self.entities) > 1:
            ranked = self.grammar.orders_values or any(act.type.compares for act in acts)
            acts = with_keys(with_order(acts, self.values, ranked=ranked), self.grammar)
        given = self.given(self.turn.context[-1].acts) if self.turn.context and not self.records else None
        unknown = self.unknown and list(dict.fromkeys(self.unknown))
        unsaid = tuple(self.records.selector.unsaid) if self.records else ()
        return _new(Split, (_new(Shape, (tuple(acts), given)), self.values, self.slots, unknown, self.inner, unsaid))

    def is_fact(self, act: Act) -> bool:
        """Whether the act states or offers something of one thing of the turn's domain, and labels none."""
        is_own = act.entity is None and (not act.domain or self.named_domain(act.domain) is self.domain)
        act_type = self.grammar.act_keys[key(act.act)]
        is_stated = act_type.describes_one and (act_type.groups or act_type.lead)
        return is_own and bool(act.values) and is_stated and key(act.slot or "") not in self.grammar.general.slots

    def is_name(self, act: Act) -> bool:
        slot = self.domain.slots.get(key(act.slot or ""))
        return bool(slot and slot.identifies and self.is_fact(act))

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
        """The slot to use, given the domain's `slot` if it has one. Only a value may show that a guess is yes/no."""
        if not key(name := act.slot or ""):
            if act.values and (stray := [value for value in act.values if value not in NOTHING]):
                raise TurnError(f"{act_type.name} has the value {quoted(stray[0])} but no slot for it")
            return None
        if not act.values and name.isdecimal():
            raise TurnError(f"{act_type.name} has the value {quoted(name)} but no slot for it")
        is_support = bool(act.scope) and act.scope[-1][1:] == ("because", True)
        if (act_type.caused or is_support) and self.is_cause(act, slot):
            return self.grammar.records.slot("cause", name, "")
        if act_type.compares:
            # It only names the slot of other acts.
            return slot or self.grammar.records.slot("entries", name, "")
        if not (slot := slot or self.grammar.general.slots.get(key(name))):
            hint = suggestion(act.slot or "", (known.name for known in domain.slots.values()))
            self.unknown.append(f"slot {quoted(act.slot)} is not in the domain {domain.name}{hint}")
        elif not slot.guessed or slot.values or slot.type.name in ("boolean", "name") or not _is_yes_or_no(act):
            return slot
        return self.grammar.guessed_slot(domain, _schema_slot(act))

    def is_cause(self, act: Act, slot: Slot | None) -> bool:
        """A slot that is called as a cause is, unless a grammar has written how to say this value of it."""
        if not self.grammar.records.has("causes", (key(act.slot or ""),)):
            return False
        if not slot or slot.guessed:
            return True
        is_worded = any(not phrase.when and phrase.has_value for phrase in slot.phrases)
        return not (is_worded or slot.type.name == "reason" or any(key(v) in slot.categories for v in act.values))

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
