"""A service's guessed grammar, as the `<domain>` that a person could have written."""

from collections.abc import Sequence
from functools import cached_property

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.errors import GrammarError, quoted
from nlgpipe.grammar.domain import Domain
from nlgpipe.grammar.inference import observing
from nlgpipe.grammar.inference.concepts import Library
from nlgpipe.grammar.inference.reading import read
from nlgpipe.grammar.inference.rules import check_conditions, first_match
from nlgpipe.grammar.inference.slots import SlotGuesser, is_readable, without
from nlgpipe.grammar.inference.tasks import Surroundings, Task, read_task, synonyms
from nlgpipe.grammar.inference.things import guess_thing, other_names, sought
from nlgpipe.grammar.inference.vocabulary import Vocabulary
from nlgpipe.grammar.schemas import SchemaIntent, SchemaSlot, Service
from nlgpipe.grammar.types import SlotType
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.lexicon import Lexicon

MAX_GUESSES = 1000


def check_guess_count(count: int, name: str, source: str) -> None:
    if count > MAX_GUESSES:
        problem = f"{quoted(name)} has {count:,} slots and intents without wording; the limit is {MAX_GUESSES:,}"
        raise GrammarError(f"{source}: {problem}, so split it")


class Guesser:
    """`sections` are the grammar's `<inference>` elements, the one whose rules go first at the front."""

    def __init__(self, sections: Sequence[Element], lexicon: Lexicon, types: dict[str, SlotType]) -> None:
        self.sections, self.lexicon, self.types = sections, lexicon, types
        self.words = Vocabulary(sections, lexicon)
        for rule in (rule for section in sections for rule in section.all("slot", "intent")):
            check_conditions(rule, self.words)

    @cached_property
    def slots(self) -> SlotGuesser:
        """Made on first use, so that a written domain never reads the concepts."""
        own = [concept for section in reversed(self.sections) for concept in section.all("concept")]
        rules = [rule for section in self.sections for rule in section.all("slot")]
        return SlotGuesser(Library(own, self.words), rules, self.types)

    def surroundings(self, service: Service, thing: str = "") -> Surroundings:
        tasks = tuple(read_task(intent, self.words) for intent in service.intents)
        thing = thing or (guess_thing(service, tasks, self.words) if service.slots or tasks else "")
        alike = synonyms(thing, self.words) | other_names(thing, tasks, self.words)
        words, prefix = self.words, self.words.of_name(service.name)
        named = (word for task in tasks for word in (*words.of_name(task.name)[1:], *task.object.split()))
        topics = frozenset(words.content([*prefix, *named]))
        return Surroundings(thing, tasks, tuple(prefix), alike, frozenset(sought(tasks, words)), topics)

    def domain(self, service: Service, written: Element | None = None) -> Element:
        """With `written`, the guesses take its thing, and keep clear of its slots' phrases."""
        check_guess_count(len(service.slots) + len(service.intents), service.name, service.source)
        around = self.surroundings(service, written["thing"] if written else "")
        thing, tasks = around.thing, around.tasks
        readings = [read(slot, around, self.words) for slot in service.slots]
        units = self.slots.units(readings) if readings and tasks else set()
        intents = [self._intent(task, around, units, service.source) for task in tasks]
        around = evolve(around, tasks=tuple(self._as_worded(*pair) for pair in zip(tasks, intents, strict=True)))
        taken = [
            (phrase.tag, phrase.text) for slot in (written.all("slot") if written else ()) for phrase in slot.children
        ]
        readings = [evolve(reading, around=around) for reading in readings]
        slots = self.slots.entries(readings, taken, service.source) if readings else []
        attributes = {"name": service.name} | ({"thing": thing} if thing else {})
        if not written and thing.rpartition(" ")[2] in self.words["yours"] and not self._is_offered(thing, tasks):
            attributes["mention"] = f"your {thing}"
        ordered = (without(slot, "order") for slot in sorted(slots, key=lambda slot: slot.number("order", 0)))
        return Element("domain", attributes, children=(*intents, *ordered), source=service.source)

    def _is_offered(self, thing: str, tasks: Sequence[Task]) -> bool:
        """An appointment or a loan that one can search for and then take is not the user's yet."""
        own = [task for task in tasks if task.noun == thing.rpartition(" ")[2]]
        takes = any(task.transactional and task.verb not in self.words["undo"] | self.words["existing"] for task in own)
        return takes and any(task.verb.partition(" ")[0] in self.words["search"] for task in own)

    def with_concepts(self, written: Element) -> Element:
        """A written domain in which each slot that names a concept, and has no phrases, has the concept's."""
        around = Surroundings(written["thing"])
        children = (
            self.slots.by_concept(entry, read(SchemaSlot(entry["name"]), around, self.words))
            if entry["concept"] and not entry.children
            else entry
            for entry in written.children
        )
        return evolve(written, children=tuple(children))

    def slot_in(self, domain: Domain, slot: SchemaSlot) -> Element:
        around = Surroundings(domain.thing.lemma if domain.named else "", prefix=tuple(self.words.of_name(domain.name)))
        others = (known for known in domain.slots.values() if key(known.name) != key(slot.name))
        taken = [(phrase.role, phrase.text) for known in others for phrase in known.phrases]
        return self.slots.entries([read(slot, around, self.words)], taken, domain.source)[0]

    def intent_in(self, domain: Domain, intent: SchemaIntent) -> Element:
        around = Surroundings(domain.thing.lemma if domain.named else "")
        return self._intent(read_task(intent, self.words), around, set(), domain.source)

    def _intent(self, task: Task, around: Surroundings, units: set[str], source: str) -> Element:
        rules = (rule for section in self.sections for rule in section.all("intent"))
        rule = first_match(rules, observing.observe_task(task, around, units, self.words), self.words) or Element(
            "intent"
        )
        attributes = {"name": task.name} | ({"transactional": "true"} if task.transactional else {})
        phrases = tuple(filter(self._is_readable, rule.children))
        return Element(
            "intent", {**attributes, **rule.attributes, "guessed": "true"}, "", phrases, rule.source or source
        )

    def _as_worded(self, task: Task, intent: Element) -> Task:
        """A rule may have given the task another object: at a hotel, one books a room."""
        goal = next(iter(intent.all("goal")), None)
        if not (goal and task.transactional) or goal.text == f"{task.verb} {task.object}":
            return task
        return read_task(SchemaIntent(task.name, goal.text, transactional=True), self.words)

    def _is_readable(self, phrase: Element) -> bool:
        return is_readable(phrase, self.lexicon)
