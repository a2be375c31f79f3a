"""What a service is about: each intent's verb and object, and the thing that it offers."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from attrs import frozen

from nlgpipe.grammar.inference.vocabulary import ARTICLES, Vocabulary
from nlgpipe.grammar.schemas import SchemaIntent, Service
from nlgpipe.lang.en import closed_classes as closed


@frozen
class Task:
    """An intent as a verb phrase. `object` has its article, and `noun` is its head. Any may be empty."""

    name: str
    verb: str = ""
    object: str = ""
    noun: str = ""
    transactional: bool = False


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


def read_task(intent: SchemaIntent, words: Vocabulary) -> Task:
    """The description wins if it is a command with an object."""
    named = _verb_first(words.of_name(intent.name), words)
    readings = [_command(words.of_description(intent.description), words), _command(named, words, is_name=True)]
    with_object = [r for r in readings if r and r[1]]
    telling = [
        r for r in with_object if words.lemma(r[1][-1]) not in words["vague"] and r[0] not in words["incomplete"]
    ]
    verb, run, article = next(filter(None, (*telling, *with_object, *readings)), ("", [], ""))
    head = words.lemma(run[-1]) if run else ""
    # One reserves a car, not a car rental; but one makes or cancels a car rental.
    if run[1:] and head in words.rewrites("nominalisations") and verb not in words["light-verb"] | words["undo"]:
        run = run[:-1]
    looks = verb.partition(" ")[0] in words["search"] | words["look-up"] and head not in words["ride"]
    transactional = bool(verb and not looks) if intent.transactional is None else intent.transactional
    if not run:
        stands_alone = verb in words["intransitive"] or verb.partition(" ")[2] in closed.PARTICLES
        return Task(intent.name, verb if stands_alone else "", transactional=transactional)
    phrase = f"{article} {' '.join(run)}" if article else words.indefinite(run)
    return Task(intent.name, verb, phrase, words.lemma(run[-1]), transactional)


def _verb_first(name: list[str], words: Vocabulary) -> list[str]:
    """`HotelSearch` and `table_reservation` as "search hotel" and "reserve table"."""
    known = words["search"] | words["look-up"] | words["command"]
    if not name or name[0] in known:
        return name
    last = words.rewrites("nominalisations").get(name[-1], name[-1])
    return [last, *name[:-1]] if last in known and len(name) > 1 else name


def _command(text: list[str], words: Vocabulary, *, is_name: bool = False) -> tuple[str, list[str], str] | None:
    """The verb, the words of its object, and "the" or "your" if the object is a particular one."""
    if "to" in text[:7] and set(text[: text.index("to")]) & words["enabling"]:
        text = text[text.index("to") + 1 :]
    while text and text[0] in words["enabling"] | {"to", "the"}:
        text = text[1:]
    if len(text) > 2 and text[1] in ("and", "or") and words.verb(text[2]):
        text = [text[0], *text[3:]]
    if text[1:] and words.verb(text[0]) in ("start", "begin") and text[1].endswith("ing") and words.verb(text[1]):
        text = text[1:]
    if text[1:2] == ["of"] and text[0] in words.rewrites("nominalisations"):
        text = [words.rewrites("nominalisations")[text[0]], *text[2:]]
    elif text[1:2] == ["of"] and words.lemma(text[0]) in words["information"]:
        text = ["check", "the", text[0]]
    verb = words.verb(text[0]) if text and not words.is_function_word(text[0]) else None
    if not verb or words.is_participle(text[0]):
        return None
    verb, rest = words.rewrites("user-verbs").get(verb, verb), text[1:]
    familiar = verb in words["search"] | words["look-up"] | words["command"]
    familiar = familiar or (is_name and bool(rest) and verb == text[0] and verb not in words["not-a-thing"])
    if not familiar and "noun" in words.lexicon.lemmas(text[0]) and not {*ARTICLES, "your"} & set(rest[:2]):
        return None
    if rest and (rest[0] in closed.PARTICLES or rest[0] in ("to", "for") or f"{verb} {rest[0]}" in words["phrasal"]):
        verb, rest = f"{verb} {rest[0]}", rest[1:]
    if verb in words["search"] and rest[:1] == ["the"] and "for" in rest[2:4]:
        rest = rest[rest.index("for") + 1 :]
    if " " in verb and rest[:1] == ["for"] and not verb.endswith(" for"):
        verb, rest = f"{verb} for", rest[1:]
    while "of" in rest[:3] and words.lemma(rest[rest.index("of") - 1]) in words["collection"]:
        rest = rest[rest.index("of") + 1 :]
    lead = set(rest[:3])
    rest = [word for word in rest if word not in words["filler"] | {"new"} and words.lemma(word) != "user"]
    run = words.run(rest)[-3:]
    own = bool(lead & {"your", "user's"})
    particular = bool(lead & words["particular"]) or rest[:1] == ["the"] or verb in words["undo"]
    return verb, run, "your" if own else "the" if particular else ""


def find_thing(service: Service, tasks: Sequence[Task], words: Vocabulary) -> str:
    """The noun that the service's searches, its slots and its name most agree on."""
    votes: defaultdict[str, float] = defaultdict(float)
    for intent, task in zip(service.intents, tasks, strict=True):
        for noun in {task.noun, read_task(SchemaIntent(intent.name), words).noun}:
            votes[noun] += 1.5 if task.transactional else 6 if task.verb.partition(" ")[0] in words["search"] else 4
    if name := [word for word in words.of_name(service.name) if not word.isdecimal()]:
        head = next((word for word in reversed(name) if words.lemma(word) not in words["not-a-thing"]), "")
        is_noun = "noun" in words.lexicon.lemmas(head) or words.is_listed(head)
        # A "money mover" or "trip planner" is the service itself, not what it offers.
        is_agent = head.endswith(("er", "or")) and not words.is_person(head)
        votes[words.lemma(head)] += 0 if not is_noun else 2 if is_agent else 3
        for noun in sorted(set(map(words.lemma, name)) & (words["vehicle"] | words["ride"] | words["premises"])):
            votes[noun] += 2
    mentions: Counter[str] = Counter()
    for slot in service.slots:
        name, description = words.of_name(slot.name), words.of_description(slot.description)
        if len(name) > 1 and name[-1] in words["name"] | {"type"}:
            votes[words.lemma(name[-2])] += 0 if name[-2] in words["name-part"] else 2.5 if name[-1] != "type" else 2
        for index, word in enumerate(description):
            if word in ("the", "this") and index and (run := words.run(description[index:])):
                mentions[words.lemma(run[-1])] += 1
    for noun, times in mentions.items():
        votes[noun] += min(times, 5) * 0.9
    excluded = words["not-a-thing"] | words["date"] | words["time"] | words["price"] | words["city"] | words["location"]
    fitting = [
        (count, noun)
        for noun, count in votes.items()
        if noun.isalpha() and noun not in excluded and words.is_noun(noun) and not words.lexicon.is_mass(noun)
    ]
    count, noun = max(fitting, key=lambda entry: entry[0], default=(0, ""))
    return noun if count >= 2.5 else ""


def synonyms(thing: str, words: Vocabulary) -> frozenset[str]:
    """What else a schema may call its thing: a "restaurant" for an eatery, and a "place" for either."""
    alike = (words[name] for name in words["alike"] if thing in words[name])
    is_establishment = thing in words["premises"] or bool(thing and words.is_person(thing))
    return frozenset().union(*alike, words["establishment"] if is_establishment else ())
