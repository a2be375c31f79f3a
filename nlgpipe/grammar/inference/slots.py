"""The entries of a service's slots: by a rule, by a concept, or else plain."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import evolve, frozen

from nlgpipe.errors import GrammarError
from nlgpipe.grammar.domain import read_phrase, reads_back
from nlgpipe.grammar.inference import clauses, polar
from nlgpipe.grammar.inference.choosing import Choice, choose, is_attested, rank_nouns
from nlgpipe.grammar.inference.completing import as_object, with_changes, with_plain_phrases
from nlgpipe.grammar.inference.concepts import STATEMENTS, SURE, Concept, Library
from nlgpipe.grammar.inference.model import shipped_model
from nlgpipe.grammar.inference.naming import SURE_OF_NOUN, distinct_nouns
from nlgpipe.grammar.inference.nouns import Noun
from nlgpipe.grammar.inference.observing import counted, observe_slot
from nlgpipe.grammar.inference.reading import Reading
from nlgpipe.grammar.inference.rules import Observed, first_match, holds
from nlgpipe.grammar.inference.wording import Fitter
from nlgpipe.grammar.types import SlotType
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.lexicon import Lexicon

_SURE_OF_TYPE = 0.5
# A concept that replaces the noun needs this much if the slot has none of its names.
_SURE_WITHOUT_A_NAME = 0.7
_QUESTION = re.compile(
    r"((?:(?:Wh|How|(?:On|At|In|For) wh)\w*(?: [\w-]+){0,3} "
    r"(?:is|are|was|were|do|does|did|would|should|will|can|have|has)"
    r"|(?:Do|Are|Would|Have) you) [\w ,'-]{2,120})\?"
)
_INDIRECT_QUESTION = re.compile(r"(Wh(?:at|en|ere|o|y|ich)|How)( [\w '-]{3,70})\.?")


@frozen
class Siblings:
    """The service's other slots: the heads of their nouns, and their likeliest concepts."""

    heads: set[str]
    concepts: list[Concept]

    def rival(self, concept: Concept) -> bool:
        return any(other is concept or (other.is_name and concept.is_name) for other in self.concepts)


class SlotGuesser:
    def __init__(self, library: Library, rules: Sequence[Element], types: Mapping[str, SlotType]) -> None:
        self.library, self.words, self.types = library, library.words, types
        self.rules = [rule for rule in rules if not rule.flag("fallback")]
        self.certain = [concept for concept in library.concepts.values() if concept.element["if"]]
        self.fallbacks = [without(rule, "fallback") for rule in rules if rule.flag("fallback")]

    def units(self, readings: Iterable[Reading]) -> set[str]:
        """What the slots count: "room" if one is the number of rooms."""
        best = ((r, noun) for r in readings for _, noun in rank_nouns(r, self.words, shipped_model())[:1])
        return {self.words.lemma(counted(r, Noun(noun), self.words).rpartition(" ")[2]) for r, noun in best}

    def entries(self, readings: Sequence[Reading], taken: Iterable[tuple[str, str]], source: str) -> list[Element]:
        """No two have the same noun or phrase, and none has a role and text that is `taken`."""
        readings = [self._believed(reading) for reading in readings]
        choices = [choose(reading, self.library, shipped_model()) for reading in readings]
        called = distinct_nouns(readings, choices, self.library)
        heads = [self.words.lemma(Noun(noun).head) for noun in called]
        likeliest = [choice.concepts[0][1] for choice in choices]
        entries = []
        for at, (reading, choice) in enumerate(zip(readings, choices, strict=True)):
            siblings = Siblings(set(heads) - {heads[at]}, [*likeliest[:at], *likeliest[at + 1 :]])
            entries.append(self._entry(reading, choice, called[at], siblings, source))
        pairs = zip(_unambiguous(entries, set(taken)), readings, strict=True)
        entries = [
            as_object(with_plain_phrases(e, reading, self.library), reading, self.library) for e, reading in pairs
        ]
        return list(map(self._readable, with_changes(entries, readings, self.library)))

    def _readable(self, entry: Element) -> Element:
        phrases = (evolve(p, source=p.source or entry.source) for p in entry.children)
        return evolve(entry, children=tuple(p for p in phrases if is_readable(p, self.words.lexicon)))

    def by_concept(self, written: Element, reading: Reading) -> Element:
        """A written slot that names a `concept`, with that concept's attributes and phrases."""
        concept = self.library.named(written["concept"], written)
        noun = Noun(written["noun"] or concept.element["noun"] or " ".join(reading.name), written["head"])
        reading = evolve(reading, unit=written["unit"], per=written["per"])
        observed = observe_slot(reading, noun, (), self.words)
        variables = {**observed.variables, "complement": noun.text}
        variables["units"] = written["unit"] or variables["units"]
        entry = Fitter(reading, noun, evolve(observed, variables=variables), self.library, owner=written["of"]).entry(
            concept
        )
        attributes = {**without(entry, "order").attributes, "noun": noun.text, **written.attributes}
        phrases = tuple(phrase for phrase in entry.children if is_readable(phrase, self.words.lexicon))
        return evolve(written, attributes=attributes, children=phrases)

    def _believed(self, reading: Reading) -> Reading:
        """The description wins if it and the name are those of concepts of different types."""
        keys = (self.library.key(text, reading.own) for text in (reading.name, reading.description))
        named, described = ({c.type for c in self.library.concepts.values() if key in c.names} for key in keys)
        is_other = (
            named and described and named.isdisjoint(described) and not set(reading.name) & set(reading.description)
        )
        return evolve(reading, name=self.words.run(reading.description) or reading.name) if is_other else reading

    def _entry(self, reading: Reading, choice: Choice, noun: str, siblings: Siblings, source: str) -> Element:
        slot, lexicon = reading.slot, self.words.lexicon
        if not is_readable(Element("object", text=noun), lexicon):
            noun = '"' + " ".join(["-".join(re.findall(r"[^\W_]+", noun)[:8]).lower(), "value"]).strip() + '"'
        chance, likeliest = choice.types[0]
        is_fact = likeliest == "boolean" and (reading.polar or chance >= _SURE_OF_TYPE)
        # A lone word, such as `odd`, may as well have the value 0 for a number.
        is_lone = not (reading.polar or reading.description or reading.name[1:] or reading.around.tasks)
        entry = self._fact(reading, choice) if is_fact and (chance >= _SURE_WITHOUT_A_NAME or not is_lone) else None
        if not entry:
            entry = self._valued(reading, choice, Noun(noun), siblings)
        phrases = entry.children
        if question := self._own_question(
            slot.description, entry["type"] != "boolean" and noun.endswith(('"', " value"))
        ):
            phrases = (*(phrase for phrase in phrases if phrase.tag != "question"), question)
        kind = self.types.get(entry["type"], self.types["text"])
        attributes = {"name": slot.name, "type": "", "noun": noun, "order": str(kind.order), **entry.attributes}
        if slot.categorical and kind.name != "boolean" and (listed := [v for v in slot.values if v.isprintable()]):
            attributes["values"] = "|".join(listed)
        for name in ("wh", "unit", "mention"):
            if name in attributes and not is_readable(Element("object", text=attributes[name]), lexicon):
                del attributes[name]
        source = entry.source or source
        phrases = tuple(evolve(p, source=p.source or source) for p in phrases if is_readable(p, lexicon))
        return Element("slot", attributes | {"type": kind.name, "guessed": "true"}, "", phrases, source)

    def _valued(self, reading: Reading, choice: Choice, noun: Noun, siblings: Siblings) -> Element:
        observed = observe_slot(reading, noun, siblings.heads, self.words)
        observed = evolve(observed, facts={**observed.facts, "type": [choice.types[0][1]]})
        whole = Noun(" ".join(reading.name))
        named = observe_slot(reading, whole, siblings.heads, self.words) if self.rules else observed
        for seen in (observed, evolve(named, variables=observed.variables)):
            if rule := first_match(self.rules, seen, self.words):
                return rule
        probability, concept = self._concept(choice, observed)
        if (
            concept
            and probability < _SURE_WITHOUT_A_NAME
            and not (concept.keeps_noun or is_attested(concept, reading, noun, self.library))
        ):
            probability, concept = min(probability, SURE - 0.01), None
        is_only = bool(concept and not siblings.rival(concept))
        fitter = Fitter(reading, noun, observed, self.library, probability, concept if is_only else None)
        is_quoted = noun.text.startswith('"')
        entry = fitter.entry(concept) if concept and probability >= SURE and not is_quoted else Element("slot")
        if concept and probability < SURE and not is_quoted:
            entry = self._agreed(concept, choice, fitter)
        if not entry.children and (rule := first_match(self.fallbacks, observed, self.words)):
            entry = rule
        chance, kind = choice.types[0]
        if self.words.is_span(reading.unit) and not entry["unit"] and entry["type"] not in ("count", "duration"):
            entry, chance, kind = Element("slot"), 1, "duration"
        if not entry.attributes and chance >= _SURE_OF_TYPE and kind != "boolean":
            general = self.library.general.get(kind)
            entry = fitter.entry(general) if general else Element("slot", {"type": kind})
            # "Has a {noun} of X" needs a noun that is sure too, and that lacks nothing of the name.
            is_safe = bool(choice.nouns) and choice.nouns[0][0] >= SURE_OF_NOUN and not is_quoted
            statements = entry.all(*STATEMENTS, "modifier") if is_safe or (kind == "count" and not is_quoted) else []
            entry = evolve(entry, attributes={**entry.attributes, "order": "88"}, children=tuple(statements))
        label = fitter.label() if noun.head == "name" and not entry.flag("identifies") else ""
        if label and (noun.complement or self.words.is_person(label)):
            phrases = (
                evolve(p, text=p.text.replace(f"Who is the {noun.text}", f"Who is the {label}")) for p in entry.children
            )
            entry = evolve(entry, attributes={**entry.attributes, "noun": label}, children=tuple(phrases))
        is_broad = bool(concept and concept.element.flag("broad"))
        is_told = entry["type"] == "count" and "stated" in observed.facts["is"] and not is_broad
        if not entry.flag("identifies") and (probability < SURE or is_told or not entry.all(*STATEMENTS)):
            unit = entry["unit"] if entry["type"] != "count" else ""
            stated = clauses.with_value(reading, entry["type"], unit, self.words)
            if stated and is_readable(stated, self.words.lexicon):
                entry = evolve(entry, children=(stated, *entry.all("question", "modifier")))
        return evolve(entry, attributes={**entry.attributes, "confidence": f"{probability:.2f}"})

    def _agreed(self, concept: Concept, choice: Choice, fitter: Fitter) -> Element:
        """Where no one concept is sure, the phrases of the likeliest that enough of its rivals have too."""

        def support(phrase: Element) -> float:
            return sum(p for p, rival in choice.concepts if phrase.text in (other.text for other in rival.phrases))

        agreed = tuple(phrase for phrase in concept.phrases if support(phrase) >= SURE)
        element = evolve(without(concept.element, "identifies", "mention", "otherwise"), children=agreed)
        entry = fitter.entry(evolve(concept, element=element)) if agreed else Element("slot")
        return entry if entry.children else Element("slot")

    def _concept(self, choice: Choice, observed: Observed) -> tuple[float, Concept | None]:
        """A concept whose `if` holds is certain."""
        if certain := next((concept for concept in self.certain if holds(concept.element, observed, self.words)), None):
            return 1, certain
        return next(((p, concept) for p, concept in choice.concepts if concept.type != "boolean"), (0, None))

    def _fact(self, reading: Reading, choice: Choice) -> Element | None:
        """None if the slot may be no yes/no one after all. A turn that gives it "yes" then has it guessed again."""
        label = "-".join(word for word in reading.name if word not in ("is", "has"))[:80] or "this"
        confidence, phrases = 0.0, [Element("clause", text=f'the "{label}" option applies')]
        for probability, fact in polar.facts(reading, choice.concepts, self.library):
            readable = [phrase for phrase in fact if is_readable(phrase, self.words.lexicon)]
            if any(phrase.tag in (*STATEMENTS, "action") for phrase in readable):
                confidence, phrases = probability * (reading.polar or choice.types[0][0]), readable
                break
        if not (reading.polar or confidence):
            return None
        return Element(
            "slot", {"type": "boolean", "noun": label, "confidence": f"{confidence:.2f}"}, "", tuple(phrases)
        )

    def _own_question(self, description: str, is_plain: bool) -> Element | None:
        """A description that is a question to the user is the best way to ask."""
        text = description.strip()
        if any(self.words.lemma(word) in self.words["user"] | {"they", "their", "one"} for word in text.split()):
            return None
        if asks := _QUESTION.fullmatch(text):
            return Element("question", text=f'"{asks[1]}"?')
        asks = _INDIRECT_QUESTION.fullmatch(text) if is_plain else None
        return asks and Element("question", text=f'"Could you tell me {asks[1].lower()}{asks[2]}"?')


def is_readable(phrase: Element, lexicon: Lexicon) -> bool:
    """Whether the grammar would say the phrase word for word."""
    try:
        return reads_back(read_phrase(phrase, lexicon), lexicon)
    except GrammarError:
        return False


def without(element: Element, *attributes: str) -> Element:
    return evolve(element, attributes={name: v for name, v in element.attributes.items() if name not in attributes})


def _unambiguous(slots: Sequence[Element], taken: Iterable[tuple[str, str]]) -> Iterator[Element]:
    """Two slots that would both be "on X" are left with their nouns, which tell them apart."""

    def sense(slot: Element, phrase: Element) -> tuple[str, ...]:
        return slot["type"], phrase.tag, phrase.text, phrase["intents"]

    uses = Counter(sense(slot, phrase) for slot in slots for phrase in slot.children)
    names = sorted((slot for slot in slots if slot.flag("identifies")), key=lambda slot: slot["type"] != "name")
    rivals = [slot for slot in names if slot["type"] == names[0]["type"]]
    for slot in slots:
        phrases = tuple(
            phrase
            for phrase in slot.children
            if phrase.tag == "adjective" or (uses[sense(slot, phrase)] == 1 and (phrase.tag, phrase.text) not in taken)
        )
        if slot["type"] == "boolean":
            phrases = phrases or (Element("clause", text=f'the "{slot["noun"]}" option applies', source=slot.source),)
        is_name = rivals == [slot] or not slot.flag("identifies")
        yield evolve(slot if is_name else without(slot, "identifies", "mention", "wh"), children=phrases)
