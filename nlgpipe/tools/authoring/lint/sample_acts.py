"""Made-up acts that together cover all that a domain can be asked to say, for finding unused forms and rules."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import Literal

from nlgpipe.acts.names import key
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain, Intent, Slot, read_domain
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.types import (
    BLANK,
    COMPARATIVE,
    DONTCARE,
    EMPTY,
    NO,
    NONE,
    PAGING,
    SAME,
    SECRET,
    SUPERLATIVE,
    TEXT,
    YES,
)
from nlgpipe.grammar.xml import Element
from nlgpipe.planning.sentence.parts import ActContext
from nlgpipe.planning.text.shape import ActShape, ValueShape

SampleAct = tuple[ActShape, ActContext]
TENSES: tuple[Literal["past", "future"], ...] = ("past", "future")

# One phrase in each role, with a value and without.
_PHRASES = {
    "modifier": ("with X", "with music"),
    "adjective": ("X", "new"),
    "object": ("X books", "a book"),
    "predicate": ("have X", "have music"),
    "action": ("take X", "take a book"),
    "clause": ("the color is X", "music is allowed"),
    "question": ("Which color do you like?", "Do you like music?"),
}
# Phrases that operations can merge into one clause.
_WITH_ONE_VERB = {
    "predicate": ("sell X", "sell X to you", "sell at X", "sell"),
    "clause": ("take X drops", "take it with X"),
}


def sample_acts(
    grammar: Grammar,
    domain: Domain,
    slots: Sequence[Slot | None],
    groups: Sequence[ActType],
    styles: frozenset[str],
    *,
    classes: Collection[str] = (),
    several_things: bool = False,
) -> Iterator[SampleAct]:
    """Each slot in each of these acts, under each intent, with each kind of value and in each position.

    With `several_things`, the act is about a named thing, and the turn has another to compare it with.
    """
    context = partial(
        ActContext,
        styles=styles,
        contrasted=several_things,
        referred=several_things,
        other=("1", 0) if several_things else None,
    )
    intents: list[Intent | None] = [*domain.intents.values(), None]
    choices = [(n, slot, values) for n, slot in enumerate(slots) for values in _value_choices(slot, n, classes)]
    for intent, group, (number, slot, values) in product(intents, groups, choices):
        act = grammar.acts[group.details] if slot and group.details else group
        if (act is group or values) and not (act.asks and any(value.kind in (DONTCARE, NONE) for value in values)):
            for position in ("alone", "later", "first") if slot else ("alone", "first"):
                yield ActShape(act, slot, values, domain, intent, 0), context(number, group, position)


def _value_choices(slot: Slot | None, number: int, classes: Collection[str] = ()) -> list[tuple[ValueShape, ...]]:
    """An ordinary value first. A type's other classes are tried only if asked for by name, as they are many."""
    if not slot:
        return [()]
    choices: list[tuple[ValueShape, ...]] = [(ValueShape(YES),), (ValueShape(NO),)]
    if slot.type.name != "boolean":
        usual = next((kind for kind in slot.type.classes if kind.name == "many"), TEXT)
        choices = [(ValueShape(usual, number),), (ValueShape(usual, number), ValueShape(usual, number + 1000))]
    named = [
        kind for kind in (*slot.type.classes, BLANK) if kind.name in classes or key(kind.name) in classes or kind.plain
    ]
    choices += [(), *((ValueShape(kind, number),) for kind in (*slot.categories.values(), *named))]
    choices += [(ValueShape(PAGING, number),)] if PAGING.name in classes else []
    choices += [(ValueShape(TEXT, number, tense),) for tense in TENSES if tense in classes]
    choices += [(ValueShape(kind),) for kind in (SECRET, EMPTY, COMPARATIVE, SUPERLATIVE, SAME) if kind.name in classes]
    return [*choices, (ValueShape(DONTCARE),), *([(ValueShape(NONE),)] if "none" in slot.values else [])]


def slots_of(domain: Domain) -> list[Slot]:
    return list(dict.fromkeys(domain.slots.values()))


def sample_domain(grammar: Grammar, attributes: Mapping[str, str] = {"thing": "room"}) -> Domain:
    """A domain with each kind of intent and slot, so that a form is not called unused for want of such a slot."""

    def slot(name: str, kind: str, roles: Iterable[str], *more: Element, **attributes: str) -> Element:
        phrases = (*(Element(role, text=_PHRASES[role][kind == "boolean"]) for role in roles), *more)
        return Element("slot", {"name": name, "type": kind, "noun": "color", **attributes}, children=phrases)

    def adverbials(kind: str) -> list[Element]:
        return [Element("action", text=f"leave {wh.drops[0]} X") for wh in grammar.types[kind].wh[:1] if wh.drops]

    def intent(name: str, roles: Iterable[str], **more: str) -> Element:
        phrases = tuple(Element(role, text="book a room" if role == "goal" else "it is over") for role in roles)
        return Element("intent", {"name": name, **more}, children=phrases)

    kinds = [kind for kind in grammar.types if kind != "intent"]
    children = (
        intent("a", ["goal", "success", "failure"], transactional="true"),
        intent("b", ["goal"], transactional="true"),
        intent("c", ["goal"]),
        intent("d", ["goal"], reports="true"),
        *(slot(f"{role} {kind}", kind, [role]) for kind in ("category", "boolean") for role in _PHRASES),
        *(slot(f"bare {kind}", kind, (), values="none") for kind in ("category", "boolean", "reason")),
        slot(
            "list",
            "category",
            (),
            *(Element(role, {"when": "empty"}, text=_PHRASES[role][1]) for role in ("predicate", "clause")),
        ),
        *(
            slot(text, "text" if "X" in text else "boolean", (), Element(role, text=text))
            for role, texts in _WITH_ONE_VERB.items()
            for text in texts
        ),
        slot("size", "count", (), more="big"),
        slot("kind", "category", (), Element("object", text="a X")),
        slot("name", "name", _PHRASES, identifies="true"),
        slot("bare name", "name", (), identifies="true"),
        *(slot(f"all {kind}", kind, _PHRASES, *adverbials(kind)) for kind in kinds),
    )
    return read_domain(Element("domain", dict(attributes), children=children), grammar.lexicon, grammar.types, "room")
