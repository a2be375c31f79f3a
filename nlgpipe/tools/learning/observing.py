"""What the examples show of a domain's slots and intents, added to its schema before anything is guessed."""

import re
from collections.abc import Collection, Mapping, Sequence

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schemas import SchemaIntent, SchemaSlot, Service
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.en.value_types import evident_type
from nlgpipe.planning.text.values import is_polar
from nlgpipe.tools.learning.examples import PLACEHOLDER, Example

_VALUES_KEPT = 8


def observed_service(
    name: str, grammar: Grammar, examples: Sequence[Example], worded: Collection[tuple[str, str]]
) -> tuple[Service, dict[str, str]]:
    """The schema's service or a new one, with the names that only the examples have, and some values of each slot.

    `worded` has the tag and key of each entry that a grammar words. With the service come the types that
    slots' values show, by the slots' keys.
    """
    service = grammar.services.get(key(name)) or Service(name, source=examples[0].place)
    slots = {key(slot.name): slot for slot in service.slots}
    intents = {key(intent.name): intent for intent in service.intents}
    values: dict[str, dict[str, None]] = {}
    for example in examples:
        named = [example.turn.intent or ""]
        for act in example.turn.acts:
            if not act.slot or key(act.act) not in grammar.act_keys or key(act.domain or name) != key(name):
                continue
            if general := grammar.general.slots.get(key(act.slot)):
                named += act.values if general.type.name == "intent" else ()
            elif act.slot.isprintable() and (key(act.slot) in slots or ("slot", key(act.slot)) not in worded):
                slots.setdefault(key(act.slot), SchemaSlot(act.slot))
                shown = (_shown(value, example, grammar) for value in act.values)
                values.setdefault(key(act.slot), {}).update(dict.fromkeys(filter(None, shown)))
        for intent in named:
            if key(intent) not in ("", "none") and ("intent", key(intent)) not in worded and intent.isprintable():
                intents.setdefault(key(intent), SchemaIntent(intent))
    types = {}
    for slot, found in values.items():
        # Values would make an open slot look like a list of categories, and so change what its description gives.
        if found and not slots[slot].values and (not slots[slot].description or all(map(is_polar, found))):
            some = ("True", "False") if all(map(is_polar, found)) else tuple(found)[:_VALUES_KEPT]
            slots[slot] = evolve(slots[slot], values=some)
        if kind := evident_type(list(found)):
            types[slot] = kind
            slots[slot] = evolve(slots[slot], format=slots[slot].format or kind * (kind in ("date", "time")))
    return evolve(service, slots=tuple(slots.values()), intents=tuple(intents.values())), types


def with_types(declaration: Element, types: Mapping[str, str], grammar: Grammar) -> Element:
    """Where a guess is of another type than the values are, only its noun stays."""

    def corrected(entry: Element) -> Element:
        evident = types.get(key(entry["name"])) if entry.tag == "slot" and entry.flag("guessed") else None
        guessed = grammar.types[entry["type"] or "text"]
        is_any_number = guessed.numeric or guessed.name in ("code", "name", "category", "day", "month", "time", "date")
        if evident in (None, guessed.name) or (evident == "measure" and is_any_number):
            return entry
        kept = {
            name: value for name, value in entry.attributes.items() if name in ("name", "noun", "values", "guessed")
        }
        return evolve(entry, attributes={**kept, "type": evident or ""}, children=())

    return evolve(declaration, children=tuple(map(corrected, declaration.children)))


def _shown(value: str, example: Example, grammar: Grammar) -> str:
    """A template shows no value, but a placeholder before a plural noun stands for a number."""
    if not (example.template and (found := PLACEHOLDER.match(value))):
        return value
    if value.endswith("}=1"):
        return "1"
    after = re.search(re.escape(found[0]) + r" ([a-z]+)\b", example.text)
    # In "{name} arrives", the next word is a verb, as it may be wherever the placeholder starts a sentence.
    is_subject = re.search(r"(^|[.?!] )" + re.escape(found[0]), example.text)
    return "2" if after and grammar.lexicon.singular(after[1]) and not is_subject else ""
