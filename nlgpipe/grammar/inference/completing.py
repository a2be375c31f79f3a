"""Phrases that are added once every slot of a service has its entry."""

from collections.abc import Sequence

from attrs import evolve

from nlgpipe.grammar.inference.concepts import STATEMENTS, Library
from nlgpipe.grammar.inference.nouns import Noun
from nlgpipe.grammar.inference.observing import observe_slot
from nlgpipe.grammar.inference.reading import Reading
from nlgpipe.grammar.inference.rules import Observed, filled
from nlgpipe.grammar.xml import Element

_BEFORE = {"current", "old", "previous"}
_AFTER = {"new", "target", "desired"}


def with_plain_phrases(entry: Element, reading: Reading, library: Library) -> Element:
    """What can be said with the noun alone, so that the slot needs no sentence of its own."""
    words, noun = library.words, Noun(entry["noun"])
    has_trait = bool(entry.all("modifier", "adjective", "object", "action"))
    has_trait = has_trait or any(noun.text not in phrase.text for phrase in entry.all(*STATEMENTS))
    if has_trait or entry.flag("identifies") or entry["type"] == "boolean" or noun.text.endswith(('"', " value")):
        return entry
    is_untyped = entry["type"] == "text" and not entry.all(*STATEMENTS)
    is_plural = words.is_plural(noun.head) and words.lemma(noun.head) not in words["handle"]
    concept = library.concepts["plain-plural" if is_plural else "plain"]
    observed = observe_slot(reading, noun, (), words)
    facts = {**observed.facts, "type": ["unknown" if is_untyped else entry["type"]]}
    variables = {**observed.variables, "measure": entry["unit"] or " "}
    phrases = filled(concept.element, Observed(facts, variables), words).children
    attributes = {**entry.attributes, "type": concept.type} if is_untyped else entry.attributes
    if phrases:
        # Last among the modifiers, since another after "with X as the payee" would be heard as the payee's.
        attributes = {**attributes, "order": "101" if " as the " in phrases[-1].text else "100"}
    return evolve(entry, attributes=attributes, children=(*entry.children, *phrases))


def as_object(entry: Element, reading: Reading, library: Library) -> Element:
    """Under "instruct a repairer", the slot `repairer` is the object itself, and not "with X as the repairer"."""
    tasks = (task for task in reading.around.tasks if task.transactional and task.verb not in library.words["change"])
    noun = entry["noun"].removesuffix(" name")
    intents = " ".join(task.name for task in tasks if task.noun == noun)
    if not intents or entry["type"] != "name" or noun in reading.around.things or entry.all("object"):
        return entry
    phrases = filled(library.concepts["task-object"].element, Observed({}, {"intent": intents}), library.words).children
    return evolve(entry, children=(*phrases, *entry.children))


def with_changes(entries: Sequence[Element], readings: Sequence[Reading], library: Library) -> list[Element]:
    """Under an intent such as "change the plan", the slots `plan` and `new_plan` are said as "from X" and "to X"."""
    words, entries = library.words, list(entries)
    tasks = readings[0].around.tasks if readings else ()
    for task in (task for task in tasks if task.transactional and task.verb in words["change"]):
        changed = library.key(word for word in task.object.split() if word != "your")
        nouns = {at: set(entry["noun"].split()) for at, entry in enumerate(entries) if entry["type"] != "boolean"}
        same = [at for at, noun in nouns.items() if library.key(noun - _BEFORE - _AFTER) == changed]
        same = [at for at in same if not entries[at].flag("identifies")]
        new = [at for at in same if nouns[at] & _AFTER] or [at for at in same if not nouns[at] & _BEFORE]
        for at in same if len(new) == 1 and len(same) <= 2 else ():
            variables = {"intent": task.name, "measure": entries[at]["unit"] or " "}
            concept = library.concepts["changed-to" if at in new else "changed-from"]
            phrases = filled(concept.element, Observed({}, variables), words).children
            if at in new or task.verb != "set":
                entries[at] = evolve(entries[at], children=(*phrases, *entries[at].children))
    return entries
