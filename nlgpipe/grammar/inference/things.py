"""The nouns that could name what a service offers, and the features that they are ranked by."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import log1p

from nlgpipe.grammar.inference.model import Features, shipped_model
from nlgpipe.grammar.inference.tasks import Task, read_task
from nlgpipe.grammar.inference.vocabulary import Vocabulary
from nlgpipe.grammar.schemas import SchemaIntent, Service

_LEAST_PROBABILITY = 0.2
_SLOTS_READ = 40


def guess_thing(service: Service, tasks: Sequence[Task], words: Vocabulary) -> str:
    """Empty if no noun is likely. The grammar then says "it"."""
    found = thing_candidates(service, tasks, words).items()
    probability, noun = max(((shipped_model().probability("thing", f), noun) for noun, f in found), default=(0, ""))
    if probability < _LEAST_PROBABILITY:
        return next(iter(sought(tasks, words)), "")
    # If several intents speak of it and each says "pull request", that is its name.
    before = [task.object.split()[-2:-1] for task in tasks if task.noun == noun]
    modifier = before[0][0] if before[1:] and before[0] and all(other == before[0] for other in before) else ""
    return f"{modifier} {noun}" if modifier and words.tag(modifier).startswith("noun") else noun


def sought(tasks: Sequence[Task], words: Vocabulary) -> list[str]:
    """The nouns of which a service's searches find several."""
    found = (
        task.noun
        for task in tasks
        if not task.transactional
        and (task.verb.partition(" ")[0] in words["search"] or words.is_plural(task.object.rpartition(" ")[2]))
    )
    no_thing = words["never-a-thing"] | words["information"] | words["money"] | words["vague"] - {"provider"}
    return [noun for noun in found if noun and noun not in no_thing and not words.lexicon.is_mass(noun)]


def other_names(thing: str, tasks: Sequence[Task], words: Vocabulary) -> frozenset[str]:
    """What a search calls the thing, if its name and description differ: `listFixtures`, "Lists the matches"."""
    searches = (task for task in tasks if not task.transactional and words.is_plural(task.object.rpartition(" ")[2]))
    pairs = ({task.noun, read_task(SchemaIntent(task.name), words).noun} - {""} for task in searches)
    return frozenset(noun for pair in pairs if thing in pair for noun in pair if not words.has_type(noun))


def thing_candidates(service: Service, tasks: Sequence[Task], words: Vocabulary) -> dict[str, Features]:
    places: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word, place in _mentions(service, tasks, words):
        if word.isalpha() and words.is_noun(word) and words.is_word(word):
            places[words.lemma(word)][place] += 1
    found: dict[str, Features] = {}
    most = max((counts.total() for counts in places.values()), default=0)
    for noun, counts in places.items():
        if not words.lexicon.is_mass(noun) and noun not in words["never-a-thing"]:
            traits = [words.tag(noun), f"person {words.is_person(noun)}", f"has a type {words.has_type(noun)}"]
            traits += [*(f"@{kind}" for kind in words.kinds(noun)), f"intents {bool(tasks)}"]
            is_named = any(place.startswith(("before", "named", "whole")) for place in counts)
            traits += [f"named {is_named}, {place}" for place in counts if place.startswith("object of")]
            features = {place: log1p(count) for place, count in counts.items()} | dict.fromkeys(traits, 1.0)
            found[noun] = features | {"places": log1p(len(counts)), "share": counts.total() / most}
    return found


def _mentions(service: Service, tasks: Sequence[Task], words: Vocabulary) -> Iterator[tuple[str, str]]:
    """Each word that speaks for itself as the thing, with where it stands."""
    name = [word for word in words.of_name(service.name) if not word.isdecimal()]
    yield from ((word, "service name" + " plural" * words.is_plural(word)) for word in name)
    yield from ((word, "service name end") for word in [w for w in name if w not in words["not-a-thing"]][-1:])
    description = words.of_description(service.description)
    heads = [run[-1] for start in range(len(description)) if (run := words.run(description[start:]))]
    yield from ((word, "service description" + " plural" * words.is_plural(word)) for word in dict.fromkeys(heads))
    for index, (intent, task) in enumerate(zip(service.intents, tasks, strict=True)):
        kind = (
            "task" if task.transactional else "search" if task.verb.partition(" ")[0] in words["search"] else "report"
        )
        for noun in {task.noun, read_task(SchemaIntent(intent.name), words).noun}:
            yield from ((noun, f"object of {kind}"), (noun, f"object of intent {min(index, 1)}"))
        yield from ((word, "intent name") for word in words.of_name(intent.name)[1:])
    for index, slot in enumerate(service.slots[:_SLOTS_READ]):
        description = words.of_description(slot.description)
        name = words.of_name(slot.name, description)
        if len(name) > 1 and name[-1].lower() in words["handle"] and words["telling"].isdisjoint(name):
            yield from ((name[-2], f"before {name[-1].lower()}"), (name[-2], f"named by slot {min(index, 1)}"))
        if name[2:] and name[0] in words["name"] and name[1] == "of":
            yield from ((name[-1], "before name"), (name[-1], f"named by slot {min(index, 1)}"))
        yield from ((word, "whole slot name") for word in name if len(name) == 1 and not words.has_type(word))
        for at, word in enumerate(description):
            if word in ("the", "this") and at and (run := words.run(description[at:])):
                yield run[-1], "after whether" if description[at - 1] in ("whether", "if") else "described"
                yield from [(run[-1], "named in description")] * (not words["handle"].isdisjoint(description[:at]))
