"""What a schema shows of one slot or intent, in the terms that the inference rules ask about."""

import re
from collections.abc import Iterator

from attrs import frozen

from nlgpipe.english.closed_classes import PREPOSITIONS
from nlgpipe.grammar.schema import SchemaSlot
from nlgpipe.inference import nouns
from nlgpipe.inference.nouns import Nominal
from nlgpipe.inference.rules import Observed
from nlgpipe.inference.tasks import Task
from nlgpipe.inference.vocabulary import Vocabulary


@frozen
class Surroundings:
    """The service that a slot is in. `prefix` is its name, with which slot names may start.

    `synonyms` are other nouns that its descriptions may call the thing by.
    """

    thing: str = ""
    tasks: tuple[Task, ...] = ()
    prefix: tuple[str, ...] = ()
    synonyms: frozenset[str] = frozenset()

    @property
    def things(self) -> set[str]:
        return {self.thing.rpartition(" ")[2], *self.synonyms} - {""}

    @property
    def task(self) -> Task:
        """The transaction that questions can speak of: the only one, or the first of several with one object."""
        deeds = [task for task in self.tasks if task.transactional]
        return deeds[0] if len({(task.verb, task.noun) for task in deeds}) == 1 else Task("")


@frozen
class Reading:
    """A slot's words, and the noun that each of its two sources gives it."""

    slot: SchemaSlot
    name: list[str]
    description: list[str]
    by_name: Nominal
    by_description: Nominal

    @property
    def best(self) -> Nominal:
        return self.by_description if self.by_description.head else self.by_name


def read(slot: SchemaSlot, around: Surroundings, words: Vocabulary) -> Reading:
    name, description = words.of_name(slot.name), words.of_description(slot.description)
    if re.match(rf"(?i){re.escape(''.join(around.prefix))}[-.:/]", slot.name) and name[len(around.prefix) :]:
        name = name[len(around.prefix) :]
    own = around.things | words["occasion"] | {task.noun for task in around.tasks if task.transactional}
    by_name, by_description = nouns.of_name(name, around.things, words), nouns.of_description(description, own, words)
    if by_description.named and by_name.named in around.things:
        # Both call it a name, and the slot's own name says that it is the thing's.
        by_description = by_name
    if by_description.head in words["vague"] - {"amount"} and by_name.head:
        by_description = by_name
    return Reading(slot, name, description, by_name, by_description)


def noun_choices(reading: Reading, words: Vocabulary) -> Iterator[str]:
    """Best first: the description's, unless the name says the same and more."""
    described, named = reading.by_description, reading.by_name
    readable = all(map(words.knows, reading.name)) and not any(map(words.is_function_word, reading.name[:1]))
    core, per, period = described.text.partition(" per ")
    fuller = core and described.head == named.head and " " in named.text and (" " not in core or " of the " in core)
    if readable and (fuller or not described.text):
        yield named.text if " per " in named.text else named.text + per + period
    yield from filter(
        None, (described.text, named.text if readable or not described.head else described.head, named.text)
    )


def observe_slot(
    reading: Reading, nominal: Nominal, around: Surroundings, siblings: set[str], words: Vocabulary
) -> Observed:
    """`nominal` is the noun that the slot's type is to be told from."""
    named_cues, described_cues = words.cues(reading.name), words.cues(reading.description)
    for one, other in (("source", "goal"), ("goal", "source"), ("beginning", "end"), ("end", "beginning")):
        if described_cues & words[one] and not described_cues & words[other]:
            named_cues -= words[other]
    cues = named_cues | described_cues
    numeric = bool(reading.slot.values) and all(re.fullmatch(r"\d+(\.\d+)?", value) for value in reading.slot.values)
    plural = nominal.text if words.lexicon.singular(nominal.text.rpartition(" ")[2]) or nominal.text == "people" else ""
    counts = plural and (numeric or words.is_person(plural) or nominal.head in words["counted"])
    units = nominal.counted or (plural.rpartition(" ")[2] if counts else "")
    unit = words.lemma(units.rpartition(" ")[2])
    task = around.task
    traits = {
        "numeric": numeric,
        "categorical": bool(reading.slot.values) and reading.slot.categorical and not numeric,
        "person": words.is_person(nominal.named or nominal.head),
        "people": words.is_person(unit),
        "of-person": words.is_person(around.thing),
        "of-thing": nominal.named in around.things if nominal.named else nominal.head in around.things,
        "of-task": bool(task.noun) and task.noun in {nominal.named, *nominal.qualifiers},
        "about-thing": task.noun in around.things,
        "persons": bool(reading.slot.values) and words.is_person(reading.slot.values[0].lower()),
        "obtained": "obtain" in words.lexicon.above(task.verb, "verb"),
        "marked": bool(cues & words["marked"] - around.things),
        "measured": bool(_measure(reading, words)) and not reading.slot.categorical,
        "relation": _is_relation(reading.name, words),
    }
    facts = {
        "head": {nominal.head, " ".join(nominal.text.replace("-", " ").split()[-2:])},
        "cue": cues,
        "name": {
            " ".join(reading.name),
            *(f"{word} …" for word in reading.name[:1]),
            *(f"… {w}" for w in reading.name[-1:]),
        },
        "named": {nominal.named},
        "unit": {unit},
        "thing": around.things,
        "task": {task.noun for task in around.tasks if task.transactional},
        "verb": {task.verb for task in around.tasks if task.transactional},
        "sibling": siblings,
        "neutral": ["yes"] if _is_neutral(reading, nominal, around, cues, words) else [],
        "is": {trait for trait, holds in traits.items() if holds},
    }
    deeds = [task for task in around.tasks if task.transactional]
    variables = {
        "head": nominal.head,
        "spot": nominal.head if nominal.head in words["city"] | words["site"] else "point",
        "relation": " ".join(reading.name[:2]),
        "units": units,
        "thing": around.thing,
        "task": task.noun,
        "verb": task.verb,
        "object": task.object,
        "per": _per(reading, words) or " ",
        "measure": _measure(reading, words),
        "currency": _measure(reading, words) or " ",
        "search-intents": " ".join(task.name for task in around.tasks if not task.transactional),
        "task-intents": " ".join(task.name for task in deeds),
        "other-intents": " ".join(task.name for task in deeds if task.noun not in around.things),
        "unit-intents": " ".join(
            task.name for task in deeds if task.noun == unit or {task.noun, unit} <= words["admission"]
        ),
        "money-verb": task.verb if task.noun in words["money"] else "",
        "money-intents": " ".join(task.name for task in deeds if task.noun in words["money"]),
        "payment-intents": " ".join(task.name for task in deeds if task.noun in words["payment"]),
        "sending-intents": " ".join(task.name for task in deeds if task.verb in words["send"]),
    }
    return Observed(facts, variables)


def _is_neutral(reading: Reading, nominal: Nominal, around: Surroundings, cues: set[str], words: Vocabulary) -> bool:
    """Whether this is simply *the* date or city of the thing or task, and not, say, a date of birth."""
    expected = words["neutral"] | words["occasion"] | words["filler"] | around.things | {nominal.head}
    expected |= words["city"] if nominal.head in words["city"] else set()
    expected |= {word for task in around.tasks for word in (task.verb, task.noun)}

    def is_expected(word: str) -> bool:
        return word in expected or words.verb(word) in expected

    if cues & words["marked"] - around.things:
        return False
    name = reading.by_name
    plain_name = name.head == nominal.head and all(map(is_expected, name.qualifiers))
    in_noun = nominal.qualifiers & words.cues(nominal.text.split())
    plain_noun = all(is_expected(word) or "adjective" in words.lexicon.lemmas(word) for word in in_noun)
    return all(map(is_expected, nominal.qualifiers)) or (plain_name and plain_noun)


def _is_relation(name: list[str], words: Vocabulary) -> bool:
    """Whether the name starts as "directed by" and "good for" do."""
    if not 2 <= len(name) <= 3 or name[1] not in PREPOSITIONS - {"of", "per"}:
        return False
    return words.is_participle(name[0]) or name[0] in words["quality"] or name[0].endswith("able")


def _per(reading: Reading, words: Vocabulary) -> str:
    """What a price is for: "per night", "in total"."""
    for text in (reading.description, reading.name):
        for index, word in enumerate(text):
            if word in ("per", "each") and (run := words.run(text[index + 1 :])):
                return f"per {words.lemma(run[0])}"
        if period := next(filter(None, map(words.rewrites("periods").get, text)), ""):
            return period
    return ""


def _measure(reading: Reading, words: Vocabulary) -> str:
    text = f" {' '.join(reading.description).lower()} | {' '.join(reading.name).lower()} "
    found = [(-len(old), new) for old, new in words.rewrites("measures").items() if f" {old} " in text]
    return min(found)[1] if found else ""


def observe_task(task: Task, around: Surroundings, units: set[str], words: Vocabulary) -> Observed:
    verb = task.verb.partition(" ")[0]
    plural = bool(task.object and words.lexicon.singular(task.object.rpartition(" ")[2]))
    traits = {
        "transactional": task.transactional,
        "obtained": "obtain" in words.lexicon.above(task.verb, "verb"),
        "of-thing": task.noun in around.things,
        "mass": words.lexicon.is_mass(task.noun),
        "plural": plural,
        "compound": task.object.count(" ") > 1,
        "particled": " " in task.verb,
        "prepositional": " " in task.verb and task.verb.endswith((" for", " to", " on", " with")),
    }
    bare = re.sub(r"^(an?|the|your) ", "", task.object)
    facts = {
        "verb": {verb},
        "object": {task.noun},
        "thing": around.things,
        "unit": units,
        "is": {trait for trait, holds in traits.items() if holds},
    }
    variables = {
        "verb": task.verb,
        "object": task.object or " ",
        "noun": bare,
        "modifier": bare.rpartition(" ")[0],
        "head": task.noun,
        "has": "have" if plural else "has",
        "is": "are" if plural else "is",
        "done": words.lexicon.verb_form(task.verb, "past-participle") if task.verb else "",
    }
    return Observed(facts, variables)
