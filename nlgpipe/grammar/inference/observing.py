"""What a schema shows of one slot or intent, in the terms that inference rules and concepts ask about."""

import re
from collections.abc import Collection
from itertools import pairwise

from nlgpipe.grammar.inference.nouns import Noun
from nlgpipe.grammar.inference.reading import Reading
from nlgpipe.grammar.inference.rules import Observed
from nlgpipe.grammar.inference.tasks import Surroundings, Task, read_task
from nlgpipe.grammar.inference.vocabulary import Vocabulary
from nlgpipe.grammar.schemas import SchemaIntent
from nlgpipe.lang.en.closed_classes import PREPOSITIONS


def observe_slot(reading: Reading, noun: Noun, siblings: Collection[str], words: Vocabulary) -> Observed:
    around, name, description, values = reading.around, reading.name, reading.description, reading.slot.values
    task, deeds = around.task, [task for task in around.tasks if task.transactional]
    cues, head = words.cues(name) | words.cues(description), words.lemma(noun.head)
    named = words.lemma((noun.complement or ["", *noun.core[:-1]])[-1]) if noun.head in words["handle"] else ""
    units = counted(reading, noun, words)
    unit = words.lemma(units.rpartition(" ")[2])
    qualifiers = {words.lemma(word) for word in noun.text.split() if not words.is_function_word(word)} - {head}
    expected = words["neutral"] | words["occasion"] | words["filler"] | around.things | {task.noun}
    stated = description[2:] if description[:2] == ["how", "many"] else []
    stated = stated if stated[1:2] in (["are"], ["will"]) and not {"you", "there", "we"} & set(stated) else []
    own_name = [word for word in name if words.stem(word) not in reading.own]
    activity, party = _activity(noun, around, words), _party(noun, words)
    kind = named if named in around.sought else around.thing
    lowered = [value.lower() for value in values if reading.slot.categorical]
    traits = {
        "of-activity": bool(activity),
        "of-party": bool(party),
        "of-search": named in around.sought,
        "simple": noun.core == noun.text.split()
        and not words.is_plural(noun.head)
        and noun.text not in words["generic"],
        "adjectives": bool(lowered) and all("adjective" in words.lexicon.lemmas(value) for value in lowered),
        "numeric": reading.numeric,
        "categorical": bool(values) and reading.slot.categorical and not reading.numeric,
        "person": words.is_person(named or head),
        "people": words.is_person(unit),
        "of-person": words.is_person(around.thing),
        "of-thing": (named or head) in around.things,
        "of-task": task.noun in qualifiers | cues,
        "about-thing": task.noun in around.things,
        "persons": bool(values) and words.is_person(values[0].lower()),
        "obtained": task.verb in words["obtain"],
        "of-event": _is_event(noun, words),
        "marked": bool(cues & words["marked"] - around.things),
        "stated": bool(stated[2:]),
        "purposive": any(a == "to" and words.verb(b) == b for a, b in pairwise(description)),
        "stationary": bool(around.thing) and not around.things & (words["vehicle"] | words["ride"] | {"ticket"}),
        "in-thing": bool(cues & around.things),
        "owned": any(word == "your" or word.endswith("'s") for word in description),
        "measured": bool(reading.unit) and not reading.slot.categorical,
        "relation": _is_relation(name, words),
        "transitive": len(name) == 2 and words.is_finite_verb(name[0]) and name[1] in PREPOSITIONS,
        "dated": len(own_name) == 2 and words.is_participle(own_name[0]) and own_name[1] in ("at", "on", "date"),
        "countdown": len(name) > 2 and words.is_span(name[0]) and name[1] in ("until", "till", "before"),
    }
    facts = {
        "head": {head, named, " ".join(noun.text.replace("-", " ").split()[-2:])},
        "cue": cues,
        "name": {" ".join(name), *(f"{word} …" for word in name[:1]), *(f"… {word}" for word in name[-1:])},
        "named": {named},
        "unit": {unit},
        "thing": around.things,
        "task": {task.noun for task in deeds},
        "verb": {task.verb for task in deeds},
        "sibling": siblings,
        "neutral": ["yes"] if qualifiers <= expected and not traits["marked"] else [],
        "is": {trait for trait, holds in traits.items() if holds},
    }

    def intents(nouns: Collection[str]) -> str:
        return " ".join(task.name for task in deeds if task.noun in nouns)

    variables = {
        "noun": noun.text,
        "head": head,
        "activity": activity,
        "party": party,
        "mention": "the X" if around.things & words["goods"] else f"the X {kind}" if kind in words["titled"] else "",
        "rest": " ".join(after_counted(reading, words)) or " ",
        "area": next((word for word in (head, *description) if word in words["city"]), "area"),
        "spot": head if head in words["city"] | words["site"] else "point",
        "relation": " ".join(
            [words.verb(name[0]) or "" if traits["transitive"] else name[0], *name[1:2]] if name else []
        ),
        "name": " ".join(name),
        "first": own_name[0] if own_name else "",
        "units": units,
        "count-clause": " ".join(["X", *stated]) if stated else "",
        "thing": around.thing,
        "task": task.noun,
        "verb": task.verb,
        "object": task.object,
        "per": reading.per or " ",
        "measure": reading.unit,
        "currency": reading.unit or " ",
        "search-intents": " ".join(task.name for task in around.tasks if not task.transactional),
        "task-intents": " ".join(task.name for task in deeds),
        "other-intents": intents({task.noun for task in deeds} - around.things - {named}),
        "unit-intents": intents(words["admission"] if unit in words["admission"] else {unit} - {""}),
        "change-intents": " ".join(task.name for task in deeds if task.verb in words["change"] - {"set"}),
        "money-verb": task.verb if task.noun in words["money"] else "",
        "money-intents": intents(words["money"]),
        "payment-intents": intents(words["payment"]),
        "sending-intents": " ".join(task.name for task in deeds if task.verb in words["send"]),
    }
    return Observed(facts, variables)


def _activity(noun: Noun, around: Surroundings, words: Vocabulary) -> str:
    """What costs the money or takes the time: "shipping" for "shipping cost", "the refund" for "refund time"."""
    word, *more = noun.complement or noun.core[:-1] or [""]
    is_activity = word in words["activities"] or words.tag(word) == "-ing"
    if more or not is_activity or word in around.things | words["not-activities"]:
        return ""
    return word if words.indefinite([word]) == word else f"the {word}"


def _is_event(noun: Noun, words: Vocabulary) -> bool:
    """Whether it is the date or time of something that happens: a "hearing date", but not a "weather date"."""
    word = words.lemma((noun.complement or noun.core[:-1] or [""])[-1])
    is_listed = any(word in words[kind] for kind in ("happening", "occasion", "activities", "payment", "ing-noun"))
    is_derived = words.verb(word) == word or word.endswith(("tion", "ment", "al", "up", "-in", "-out", "-off"))
    return is_listed or (is_derived and word not in words["information"])


def _party(noun: Noun, words: Vocabulary) -> str:
    """Whose phone number or address it is, if not the user's: "pharmacy" for "pharmacy phone"."""
    others = [
        w for w in noun.text.split() if w not in words["phone"] | words["contact"] and not words.is_function_word(w)
    ]
    is_party = len(others) == 1 and (words.is_person(others[0]) or others[0] in words["premises"])
    return others[0] if is_party and others[0] not in words["user"] else ""


def counted(reading: Reading, noun: Noun, words: Vocabulary) -> str:
    """What the slot would count: "rooms" for "number of rooms" and for "rooms left"."""
    text = noun.complement if noun.head in words["count"] and noun.complement else noun.text.split()
    text = [] if text[:1] == ["times"] and reading.description[:2] == ["number", "of"] else text
    if end := next((index for index, word in enumerate(text, 1) if words.is_plural(word) or word == "people"), 0):
        return " ".join(words.run(text[:end])) if words.run(text[:end]) == text[:end] else text[end - 1]
    described = reading.description[:5]
    counts = "many" in described or ("of" in described and not words["count"].isdisjoint(described))
    return next(filter(words.is_plural, described), "") if counts or noun.head in ("count", "quantity") else ""


def after_counted(reading: Reading, words: Vocabulary) -> list[str]:
    """What a count's name says of the things counted: "ahead" in `tickets_ahead`, "in transit"."""
    name = reading.name[: reading.name.index("per")] if "per" in reading.name else reading.name
    end = next((index for index, word in enumerate(name, 1) if words.is_plural(word) or word == "people"), len(name))
    rest = [word for word in name[end:] if word not in (*words["count"], "is", "are")]
    is_phrase = (
        rest
        and all(map(words.is_word, rest))
        and (rest[0] in PREPOSITIONS or words.run(rest) != rest or rest[0] in (*words["nouns"], "today", "yesterday"))
    )
    if not is_phrase or rest[0] in ("the", "of") or rest[-1] in PREPOSITIONS - {"in", "out", "off"}:
        return []
    is_bare = len(rest) == 2 and rest[0] in PREPOSITIONS and words.lemma(rest[1]) in reading.entities | reading.own
    return [rest[0], "the", rest[1]] if is_bare else rest


def _is_relation(name: list[str], words: Vocabulary) -> bool:
    """Whether the name starts as "directed by" and "good for" do."""
    if not 2 <= len(name) <= 3 or name[1] not in ("by", "for", "with", "in", "to"):
        return False
    return words.is_participle(name[0]) or name[0] in words["quality"] or name[0].endswith(("able", "ible"))


def observe_task(task: Task, around: Surroundings, units: set[str], words: Vocabulary) -> Observed:
    verb = task.verb.partition(" ")[0]
    plural = bool(task.object and words.lexicon.singular(task.object.rpartition(" ")[2]))
    traits = {
        "transactional": task.transactional,
        "obtained": task.verb in words["obtain"],
        "of-thing": task.noun in around.things,
        "named": task.noun == read_task(SchemaIntent(task.name), words).noun,
        "mass": words.lexicon.is_mass(task.noun),
        "plural": plural,
        "compound": task.object.count(" ") > 1,
        "particular": task.object.startswith("the "),
        "particled": " " in task.verb,
        "prepositional": " " in task.verb and task.verb.endswith((" for", " to", " on", " with", " from", " in")),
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
