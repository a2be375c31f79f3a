"""What a schema shows of one slot or intent, in the terms that the inference rules ask about."""

import re
from itertools import pairwise

from nlgpipe.grammar.inference.nouns import Nominal
from nlgpipe.grammar.inference.reading import Reading
from nlgpipe.grammar.inference.rules import Observed
from nlgpipe.grammar.inference.tasks import Surroundings, Task, read_task
from nlgpipe.grammar.inference.vocabulary import Vocabulary
from nlgpipe.grammar.schemas import SchemaIntent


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
    plural = nominal.text if words.is_plural(nominal.text.rpartition(" ")[2]) else ""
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
        "stated": bool(_count_clause(reading.description, units)),
        "purposive": any(a == "to" and words.verb(b) == b for a, b in pairwise(reading.description)),
        "stationary": bool(around.thing) and not around.things & (words["vehicle"] | words["ride"] | {"ticket"}),
        "in-thing": bool(nominal.qualifiers & around.things),
        "owned": any(word == "your" or word.endswith("'s") for word in reading.description),
        "measured": bool(_measure(reading, words)) and not reading.slot.categorical,
        "relation": _is_relation(reading.name, words),
    }
    facts = {
        "head": {
            "span" if words.is_span(plural.rpartition(" ")[2]) else nominal.head,
            " ".join(nominal.text.replace("-", " ").split()[-2:]),
        },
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
        "noun": "{noun}",
        "head": nominal.head,
        "spot": nominal.head if nominal.head in words["city"] | words["site"] else "point",
        "relation": " ".join(reading.name[:2]),
        "units": units,
        "count-clause": _count_clause(reading.description, units),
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
    is_anothers = any(words.is_person(word) and not is_expected(word) for word in nominal.qualifiers - words["user"])
    return all(map(is_expected, nominal.qualifiers)) or (plain_name and plain_noun and not is_anothers)


def _is_relation(name: list[str], words: Vocabulary) -> bool:
    """Whether the name starts as "directed by" and "good for" do."""
    if not 2 <= len(name) <= 3 or name[1] not in ("by", "for", "with", "in"):
        return False
    return words.is_participle(name[0]) or name[0] in words["quality"] or name[0].endswith("able")


def _count_clause(description: list[str], units: str) -> str:
    """ "How many lifts are running" as "X lifts are running"."""
    subject = ["how", "many", *units.split()]
    rest = description[len(subject) :] if description[: len(subject)] == subject else []
    is_statement = len(rest) > 1 and rest[0] in ("are", "will", "need") and not {"you", "there", "we"} & set(rest)
    return " ".join(["X", units, *rest]) if is_statement else ""


def _per(reading: Reading, words: Vocabulary) -> str:
    """What a price is for: "per night", "in total"."""
    for text in (reading.description, reading.name):
        for index, word in enumerate(text):
            if (word == "per" or (word == "each" and index)) and (run := words.run(text[index + 1 :])):
                return f"per {words.lemma(run[0])}"
        if period := next(filter(None, map(words.rewrites("periods").get, text)), ""):
            return period
    return ""


def _measure(reading: Reading, words: Vocabulary) -> str:
    text = f" {' '.join(reading.description).lower()} | {' '.join(reading.name).lower()} "
    found = [(-len(old), new) for old, new in words.rewrites("measures").items() if f" {old} " in text]
    return min(found)[1] if found else words.rewrites("suffixes").get(reading.name[-1] if reading.name[1:] else "", "")


def observe_task(task: Task, around: Surroundings, units: set[str], words: Vocabulary) -> Observed:
    verb = task.verb.partition(" ")[0]
    plural = bool(task.object and words.lexicon.singular(task.object.rpartition(" ")[2]))
    traits = {
        "transactional": task.transactional,
        "obtained": "obtain" in words.lexicon.above(task.verb, "verb"),
        "of-thing": task.noun in around.things,
        "named": task.noun == read_task(SchemaIntent(task.name), words).noun,
        "mass": words.lexicon.is_mass(task.noun),
        "plural": plural,
        "compound": task.object.count(" ") > 1,
        "particular": task.object.startswith("the "),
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
        "plural": bare and words.lexicon.plural(bare),
        "modifier": bare.rpartition(" ")[0],
        "head": task.noun,
        "has": "have" if plural else "has",
        "is": "are" if plural else "is",
        "done": words.lexicon.verb_form(task.verb, "past-participle") if task.verb else "",
    }
    return Observed(facts, variables)
