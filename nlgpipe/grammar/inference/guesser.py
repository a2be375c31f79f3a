"""A service's guessed grammar, as the `<domain>` that a person could have written."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.errors import GrammarError
from nlgpipe.grammar.domain import Domain, read_phrase, reads_back
from nlgpipe.grammar.inference import observing, polar
from nlgpipe.grammar.inference.reading import Reading, noun_choices, read
from nlgpipe.grammar.inference.rules import check_conditions, first_match
from nlgpipe.grammar.inference.tasks import Surroundings, Task, find_thing, read_task, synonyms
from nlgpipe.grammar.inference.vocabulary import Vocabulary
from nlgpipe.grammar.schemas import SchemaIntent, SchemaSlot, Service
from nlgpipe.grammar.types import SlotType
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.lexicon import Lexicon

_QUESTION = re.compile(r"((?:Wh|How|On|At|In|For|(?:Do|Are|Would|Have) you)[\w ,'-]{3,120})\?")


class Guesser:
    """`sections` are the grammar's `<inference>` elements, the one whose rules go first at the front."""

    def __init__(self, sections: Sequence[Element], lexicon: Lexicon, types: dict[str, SlotType]) -> None:
        self.sections, self.lexicon, self.types = sections, lexicon, types
        self.words = Vocabulary(sections, lexicon)
        for rule in (rule for section in sections for rule in section.all("slot", "intent")):
            check_conditions(rule, self.words)

    @cached_property
    def slot_rules(self) -> list[Element]:
        return [rule for section in self.sections for rule in section.all("slot")]

    def domain(self, service: Service, written: Element | None = None) -> Element:
        """With `written`, the guesses take its thing, and keep clear of its slots' phrases."""
        tasks = tuple(read_task(intent, self.words) for intent in service.intents)
        thing = (written and written["thing"]) or find_thing(service, tasks, self.words)
        around = Surroundings(thing, tasks, tuple(self.words.of_name(service.name)), synonyms(thing, self.words))
        readings = [read(slot, around, self.words) for slot in service.slots]
        units = {self.words.lemma(reading.best.counted.rpartition(" ")[2]) for reading in readings}
        intents = [self._intent(task, around, units, service.source) for task in tasks]
        around = evolve(around, tasks=tuple(self._as_worded(*pair) for pair in zip(tasks, intents, strict=True)))
        taken = [
            (phrase.tag, phrase.text) for slot in (written.all("slot") if written else ()) for phrase in slot.children
        ]
        slots = self._slots(readings, around, taken, service.source)
        attributes = {"name": service.name} | ({"thing": thing} if thing else {})
        ordered = (_without(slot, "order") for slot in sorted(slots, key=lambda slot: slot.number("order", 0)))
        return Element("domain", attributes, children=(*intents, *ordered), source=service.source)

    def slot_in(self, domain: Domain, slot: SchemaSlot) -> Element:
        around = Surroundings(domain.thing.lemma if domain.named else "", prefix=tuple(self.words.of_name(domain.name)))
        others = (known for known in domain.slots.values() if key(known.name) != key(slot.name))
        taken = [(phrase.role, phrase.text) for known in others for phrase in known.phrases]
        return self._slots([read(slot, around, self.words)], around, taken, domain.source)[0]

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

    def _slots(
        self, readings: list[Reading], around: Surroundings, taken: list[tuple[str, str]], source: str
    ) -> list[Element]:
        heads = {reading.best.head for reading in readings}
        guesses = [self._slot(reading, around, heads - {reading.best.head}, source) for reading in readings]
        nouns = _distinct([choices for _, choices in guesses])
        slots = [self._with_noun(slot, noun) for (slot, _), noun in zip(guesses, nouns, strict=True)]
        return list(_unambiguous(slots, set(taken)))

    def _slot(
        self, reading: Reading, around: Surroundings, siblings: set[str], source: str
    ) -> tuple[Element, list[str]]:
        """The entry, with `{noun}` still open in it, and the nouns that it could go by."""
        slot, words = reading.slot, self.words
        if polar.is_polar(reading, words):
            rule = self._fact(reading, around)
        else:
            nominals = (reading.best, reading.by_name)
            observed = (observing.observe_slot(reading, nominal, around, siblings, words) for nominal in nominals)
            rule = next(filter(None, (first_match(self.slot_rules, o, words) for o in observed)), Element("slot"))
        understood = any(phrase.tag != "question" for phrase in rule.children)
        choices = [rule["noun"], *noun_choices(reading, words, understood=understood)]
        phrases = rule.children
        if question := self._own_question(slot.description):
            phrases = (*(phrase for phrase in phrases if phrase.tag != "question"), question)
        kind = self.types.get(rule["type"], self.types["text"])
        attributes = {"name": slot.name, "type": kind.name, "order": str(kind.order), **rule.attributes}
        if slot.categorical and kind.name != "boolean" and (listed := [v for v in slot.values if v.isprintable()]):
            attributes["values"] = "|".join(listed)
        entry = Element("slot", attributes | {"guessed": "true"}, "", phrases, rule.source or source)
        return entry, list(filter(None, choices))

    def _fact(self, reading: Reading, around: Surroundings) -> Element:
        label = "-".join(word for word in reading.name if word not in ("is", "has"))[:80] or "this"
        facts = (list(filter(self._is_readable, fact)) for fact in polar.facts(reading, around.things, self.words))
        plain = [Element("clause", text=f'the "{label}" option applies')]
        phrases = next((fact for fact in facts if any(p.tag not in ("adjective", "question") for p in fact)), plain)
        return Element("slot", {"type": "boolean", "noun": label}, "", tuple(phrases))

    def _own_question(self, description: str) -> Element | None:
        """A description that is a question to the user is the best way to ask."""
        asks = _QUESTION.fullmatch(description.strip())
        if not asks or any(self.words.lemma(word) in self.words["user"] for word in asks[1].split()):
            return None
        return Element("question", text=f'"{asks[1]}"?')

    def _with_noun(self, slot: Element, noun: str) -> Element:
        if not self._is_readable(Element("object", text=noun)):
            noun = "-".join(re.findall(r"[^\W_]+", noun)[:8]).lower() + " value"
            noun = f'"{noun.strip()}"'
        # A whole description can be the subject of a statement, but is too long for any other phrase.
        usable = (phrase for phrase in slot.children if not (noun.startswith('"') and "{noun}" in phrase.text))
        phrases = (evolve(p, text=p.text.replace("{noun}", noun), source=p.source or slot.source) for p in usable)
        attributes = {name: value.replace("{noun}", noun) for name, value in slot.attributes.items()} | {"noun": noun}
        if noun.rpartition(" ")[2] == attributes.get("unit"):
            del attributes["unit"]
        for name in ("wh", "unit"):
            if name in attributes and not self._is_readable(Element("object", text=attributes[name])):
                del attributes[name]
        return evolve(slot, attributes=attributes, children=tuple(filter(self._is_readable, phrases)))

    def _is_readable(self, phrase: Element) -> bool:
        try:
            return reads_back(read_phrase(phrase, self.lexicon), self.lexicon)
        except GrammarError:
            return False


def _without(element: Element, attribute: str) -> Element:
    return evolve(element, attributes={name: value for name, value in element.attributes.items() if name != attribute})


def _distinct(choices: list[list[str]]) -> list[str]:
    """Each slot's best noun. Those that would share one move on to their next, while they have one."""
    choices = [list(dict.fromkeys(nouns)) or ["value"] for nouns in choices]
    while True:
        uses = Counter(nouns[0] for nouns in choices)
        clashing = [nouns for nouns in choices if uses[nouns[0]] > 1 and nouns[1:]]
        if not clashing:
            return [nouns[0] for nouns in choices]
        for nouns in clashing:
            del nouns[0]


def _unambiguous(slots: Sequence[Element], taken: Iterable[tuple[str, str]]) -> Iterator[Element]:
    """Two slots that would both be "on X" are left with their nouns, which tell them apart."""

    def sense(slot: Element, phrase: Element) -> tuple[str, ...]:
        return slot["type"], phrase.tag, phrase.text, phrase["intents"]

    uses = Counter(sense(slot, phrase) for slot in slots for phrase in slot.children)
    names = sum(slot.flag("identifies") for slot in slots)
    for slot in slots:
        phrases = tuple(
            phrase
            for phrase in slot.children
            if phrase.tag == "adjective" or (uses[sense(slot, phrase)] == 1 and (phrase.tag, phrase.text) not in taken)
        )
        if slot["type"] == "boolean":
            phrases = phrases or slot.children
        yield evolve(_without(slot, "identifies") if names > 1 else slot, children=phrases)
