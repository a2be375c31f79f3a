"""Which noun, concept and type a slot's words point to, and how surely."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from attrs import frozen

from nlgpipe.grammar.inference import nouns
from nlgpipe.grammar.inference.concepts import Concept, Library
from nlgpipe.grammar.inference.model import Features, Model
from nlgpipe.grammar.inference.nouns import Noun
from nlgpipe.grammar.inference.reading import Reading
from nlgpipe.grammar.inference.vocabulary import Vocabulary

# Marks the classifier's classes that are types. The others are concepts.
TYPE = "type "
_RIVALS = 6
_DESCRIPTION_WORDS = 16


@frozen
class Choice:
    """Each list is best first, with the probability that a linguist would have chosen the same."""

    nouns: list[tuple[float, str]]
    concepts: list[tuple[float, Concept]]
    types: list[tuple[float, str]]


def choose(reading: Reading, library: Library, model: Model) -> Choice:
    ranked = rank_nouns(reading, library.words, model)
    noun = Noun(ranked[0][1] if ranked else "")
    margins = model.margins(word_features(reading, noun, library.words))
    concepts = [
        (model.probability("concept", features) if concept.name in margins else 1.0, concept)
        for concept, features in concept_candidates(reading, noun, margins, library)
    ]
    types = [(model.probability("type", f), name) for name, f in type_candidates(reading, margins, library)]
    return Choice(ranked, sorted(concepts, key=lambda pair: -pair[0]), sorted(types, reverse=True))


def rank_nouns(reading: Reading, words: Vocabulary, model: Model) -> list[tuple[float, str]]:
    found = nouns.candidates(reading, words).items()
    return sorted(((model.probability("noun", features), noun) for noun, features in found), reverse=True)


def word_features(reading: Reading, noun: Noun, words: Vocabulary) -> Features:
    """What the classifier sees. Each source has the same length as a vector, however many words it has."""

    def stems(text: list[str]) -> list[str]:
        return ["<thing>" if words.stem(word) in reading.own else words.stem(word) for word in text]

    def bag(text: list[str]) -> Iterator[str]:
        for word, stem in zip(text, stems(text), strict=True):
            yield from (stem, *(f"@{kind}" for kind in words.kinds(word) if stem != "<thing>"))
            yield from [f"{stem[:4]}…"] * (not words.is_function_word(word))
        yield from map(" ".join, pairwise(stems(text)))

    slot, name, description = reading.slot, reading.name, reading.description[:_DESCRIPTION_WORDS]
    ends = [f"{end} {f}" for end, word in (("first", name[:1]), ("last", name[-1:])) for f in bag(word)]
    ends += [f"name is {' '.join(stems(name))}", f"tags {' '.join(map(words.tag, name[-2:]))}"]
    ends += [f"first tag {words.tag(word)}" for word in name[:1]] + [f"ends in {word[-3:]}" for word in name[-1:]]
    heads = [f"head {f}" for f in bag(noun.core[-1:])] + [f"noun is {' '.join(stems(noun.text.split()))}"]
    heads += [f"noun has {stem}" for stem in stems(noun.text.split())] + [f"head tag {words.tag(noun.head)}"]
    heads += ["head is a person"] * words.is_person(noun.head)
    heads += ["counts people"] * any(words.is_plural(w) and words.is_person(w) for w in noun.text.split())
    values = [word for value in slot.values[:6] for word in words.of_description(value.replace("_", " "))[:2]]
    facts = [f"polar {reading.polar}", f"json {slot.type}", f"format {slot.format}", f"unit {reading.unit}"]
    facts += [f"numeric {reading.numeric} of {bool(slot.values)}", f"per {bool(reading.per)}", f"list {slot.many}"]
    thing = reading.around.thing.rpartition(" ")[2]
    kinds = [*words.kinds(thing), *["person"] * words.is_person(thing)]
    sources = (
        (1.0, list(bag(name))),
        (0.8, ends),
        (0.9, heads),
        (1.0, [*bag(description), *(f"opens {' '.join(stems(description[:size]))}" for size in (1, 2) if description)]),
        (0.6, [f"value {feature}" for word in values for feature in (words.stem(word), words.tag(word))]),
        (1.0, facts),
        (0.4, [f"{head} of {kind}" for kind in kinds for head in ("slot", *stems(noun.core[-1:]))]),
    )
    features = {"": 1.0}
    for length, found in sources:
        for feature in (distinct := dict.fromkeys(found)):
            features[feature] = features.get(feature, 0) + length / len(distinct) ** 0.5
    return features


def concept_candidates(
    reading: Reading, noun: Noun, margins: Mapping[str, float], library: Library
) -> Iterator[tuple[Concept, Features]]:
    """The classifier's favourites, and the concepts that list the slot's name or noun, with the evidence for each."""
    words = library.words
    name, described, called = (
        library.key(t, reading.own) for t in (reading.name, reading.description, noun.text.split())
    )
    possible = _possible(reading, library)
    known = sorted((c for c in possible if c.name in margins), key=lambda concept: -margins[concept.name])
    is_polar = bool(known) and known[0].type == "boolean"
    listing = [c for c in possible if name in c.names or called in c.names or (is_polar and c.type == "boolean")]
    best_type = max(margin for label, margin in margins.items() if label.startswith(TYPE))
    for concept in dict.fromkeys([*known[:_RIVALS], *listing]):
        margin, of_type = margins.get(concept.name, 0), margins.get(TYPE + concept.type, 0)
        lead = margin - max((margins[rival.name] for rival in known[:2] if rival is not concept), default=-1)
        unexplained = len(set(called) - concept.stems), len(set(name) - concept.stems)
        features = {"margin": margin, "lead": max(lead, 0), "lag": min(lead, 0)}
        features |= {"type margin": of_type, "type lag": of_type - best_type}
        holding = [
            f"concept {concept.name}",
            f"type {concept.type} {reading.polar}",
            f"listed {name in concept.names} {called in concept.names} {described in concept.names}",
            f"listed {name in concept.names or called in concept.names} best {lead > 0} among {min(len(listing), 3)}",
            f"unexplained {min(2, unexplained[0])} {min(2, unexplained[1])} {concept.keeps_noun}",
            f"head listed {words.stem(noun.head) in concept.stems} {concept.keeps_noun}",
            f"in name {_longest(concept, name)}",
            f"in description {_longest(concept, described) if described else None}",
        ]
        yield concept, features | dict.fromkeys(holding, 1.0)


def type_candidates(reading: Reading, margins: Mapping[str, float], library: Library) -> Iterator[tuple[str, Features]]:
    best: dict[str, float] = {}
    for concept in _possible(reading, library):
        if TYPE + concept.type in margins:
            best[concept.type] = max(best.get(concept.type, -2), margins.get(concept.name, -2))
    types = sorted(best, key=lambda name: -margins[TYPE + name])[:3]
    for name in types:
        lead = margins[TYPE + name] - max((margins[TYPE + rival] for rival in types if rival != name), default=-1)
        yield name, {"margin": margins[TYPE + name], "lead": lead, "concept": best[name], f"{name} {reading.polar}": 1}


def is_attested(concept: Concept, reading: Reading, noun: Noun, library: Library) -> bool:
    """Whether the slot's own words contain one of the concept's names."""
    return bool(_longest(concept, library.key([*reading.name, *reading.description, *noun.text.split()], reading.own)))


def _possible(reading: Reading, library: Library) -> list[Concept]:
    types = {concept.type for concept in library.concepts.values()}
    allowed = {kind for kind in types if _allows(reading, kind, library.words)}
    return [concept for concept in library.concepts.values() if concept.type in allowed]


def _allows(reading: Reading, kind: str, words: Vocabulary) -> bool:
    """What the schema declares, by a format, a unit or a "number of", is not guessed."""
    if reading.slot.format in ("date", "date-time", "time"):
        return kind in reading.slot.format.split("-")
    if reading.polar or (reading.slot.categorical and not reading.numeric):
        return reading.polar in (None, kind == "boolean")
    if reading.unit in words.rewrites("currencies") and reading.unit != "pounds":
        return kind == "money"
    if words.is_span(reading.unit) and reading.unit != "hours":
        return kind in ("duration", "count", "measure")
    if reading.unit and reading.unit != "hours":
        return kind in ("money", "measure", "duration", "count", "rating")
    opening, following = reading.description[:2], reading.description[2:5]
    if opening in (["number", "of"], ["how", "many"]) and any(map(words.is_plural, following)):
        return kind in ("count", "duration", "rating")
    return reading.polar in (None, kind == "boolean")


def _longest(concept: Concept, stems: tuple[str, ...]) -> int:
    """The number of words in the longest of the concept's names that the stems contain."""
    return max((min(len(name), 3) for name in concept.names if set(name) <= set(stems)), default=0)
