"""Several things without names go by a fact that tells them apart: "the loan from Leeds", not "the first loan"."""

from collections.abc import Sequence
from functools import lru_cache

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.grammar.domain import Domain, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.rewrite import build
from nlgpipe.lang.dsynts import DSyntS, Features, Relation
from nlgpipe.planning.text.shape import ActShape

# Where a phrase stands under the thing's noun, the best first
_PLACES: dict[str, Relation] = {"adjective": "ATTR", "modifier": "ATTR", "predicate": "REL"}
_NEVER_KEYS = ("status", "reason", "entries", "boolean")
_X = DSyntS("X", "value")


def with_keys(acts: Sequence[ActShape], grammar: Grammar) -> list[ActShape]:
    """The acts, with an identifying slot in place of the first in which all such things of a kind differ."""
    kinds: dict[Domain, dict[int, list[ActShape]]] = {}
    for act in acts:
        if act.labelled and act.slot and act.type.head != "things" and not act.type.compares:
            kinds.setdefault(act.domain, {}).setdefault(act.entity, []).append(act)
    compared = {key(act.slot.name) for act in acts if act.type.compares and act.slot}
    keys: dict[tuple[Domain, Slot | None], Slot] = {}
    for domain, things in kinds.items():
        facts = [act for own in things.values() for act in own]
        is_stated = all((act.type.groups or act.type.several) and not act.scope for act in facts)
        if len(things) < 2 or not is_stated or any(act.slot and act.slot.identifies for act in facts):
            continue
        slots = list(dict.fromkeys(act.slot for act in facts if act.slot))
        names = sum(slot.type.name == "name" for slot in slots)
        for slot in slots if all(own[1:] for own in things.values()) else ():
            is_usable = key(slot.name) not in compared and _tells_apart(slot, list(things.values()))
            if is_usable and (named := _as_name(domain, slot, grammar, is_only_name=names == 1)):
                keys[domain, slot] = named
                break
    return [a._replace(slot=keys.get((a.domain, a.slot), a.slot)) if keys and a.labelled else a for a in acts]


def _tells_apart(slot: Slot, things: list[list[ActShape]]) -> bool:
    if slot.type.numeric or slot.type.name in _NEVER_KEYS:
        return False
    each = [[value for act in own if act.slot is slot for value in act.values] for own in things]
    return all(
        len(v) == 1 and v[0].number is not None and v[0].equals == v[0].number and not v[0].kind.plain for v in each
    )


@lru_cache(maxsize=1024)
def _as_name(domain: Domain, slot: Slot, grammar: Grammar, *, is_only_name: bool) -> Slot | None:
    """The slot with a mention, if it has a phrase for one. "For X" could hide which of two names X is."""
    thing, head_of = domain.thing.changed(Features(article="definite")), domain.lexicon.head_of
    mentions = [
        thing.adding((place, phrase.tree))
        for role, place in _PLACES.items()
        for phrase in slot.phrases
        if phrase.role == role and phrase.has_value and phrase.about != "task"
        if not (phrase.when or phrase.acts or phrase.intents or phrase.variant.styles)
    ]
    if head_of(slot.noun.lemma) == head_of(thing.lemma):
        mentions.insert(0, _X if slot.type.name in ("name", "place") else thing.adding(("ATTR", _X)))
    elif slot.type.name == "name" and is_only_name:
        mentions.append(thing.adding(("ATTR", build(grammar.macros["concerning"][0].template, {"thing": _X}))))
    return evolve(slot, identifies=True, mention=mentions[0], categories={}) if mentions else None
