"""What a service is about: each intent's verb and object, and the thing that it offers."""

from attrs import frozen

from nlgpipe.grammar.inference.vocabulary import ARTICLES, Vocabulary
from nlgpipe.grammar.schemas import SchemaIntent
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

    `synonyms` are other nouns that its descriptions may call the thing by, and `sought` those that its searches list.
    `topics` has the stems of what its name and its intents speak of.
    """

    thing: str = ""
    tasks: tuple[Task, ...] = ()
    prefix: tuple[str, ...] = ()
    synonyms: frozenset[str] = frozenset()
    sought: frozenset[str] = frozenset()
    topics: frozenset[str] = frozenset()

    @property
    def things(self) -> set[str]:
        return {self.thing.rpartition(" ")[2], *self.synonyms} - {""}

    @property
    def task(self) -> Task:
        """The transaction that questions can speak of: the only one, or the first of several with one object."""
        deeds = [task for task in self.tasks if task.transactional]
        return deeds[0] if len({(task.verb, task.noun) for task in deeds}) == 1 else Task("")


def read_task(intent: SchemaIntent, words: Vocabulary) -> Task:
    """The description wins if it is a command with an object, unless the name's verb is the more familiar one."""
    named = _command(_verb_first(words.of_name(intent.name), intent.transactional, words), words, is_name=True)
    text = words.of_description(intent.description)
    # An API "returns" what its caller gets.
    text = ["get", *text[1:]] if text[:1] == ["returns"] and not (named and named[0] == "return") else text
    described = _command(text if intent.transactional else _as_look_up(text, words), words)
    familiar = words["search"] | words["look-up"] | words["command"]
    is_odd = bool(described and named and described[0].partition(" ")[0] not in familiar and named[0] in familiar)
    if described and named and described[1] and named[1]:
        is_odd = (is_odd or (text[0] == "put" and named[0] in familiar)) and words.knows(named[1][-1])
        is_odd = is_odd or (described[0] in words["look-up"] and named[0] in words["search"])
        # `match_clinician` finds clinicians, though it "matches the client" with them.
        is_odd = is_odd or (named[0] in words["search"] and described[1][-1] in words["user"] - {named[1][-1]})
        # `resizeInstance` acts on the instance, though it "changes the machine type".
        is_odd = is_odd or (named[0] in words["existing"] and described[1][-1] in words["handle"] | words["kind"])
    readings = [named, described] if is_odd else [described, named]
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
    if verb in words.rewrites("prepositional"):
        verb = f"{verb} {words.rewrites('prepositional')[verb]}"
    if run[-1] in words.rewrites("countable") and not article and not transactional:
        run = [words.rewrites("countable")[run[-1]]]
    if head in words["booked-unit"] | words["admission"] | words["lodging"] | words["dwelling"]:
        verb = words.rewrites("booking-verbs").get(verb, verb)
    phrase = f"{article} {' '.join(run)}" if article else words.indefinite(run)
    return Task(intent.name, verb, phrase, words.lemma(run[-1]), transactional)


def _as_look_up(text: list[str], words: Vocabulary) -> list[str]:
    """ "Claim status enquiry" claims nothing."""
    is_title = text[1:] and text[-1] in ("enquiry", "inquiry", "lookup") and words.run(text) == text
    is_title = is_title and text[0] not in words["search"] | words["look-up"] | words["create"] | words["send"]
    return ["check", "the", *text[:-1]] if is_title else text


def _verb_first(name: list[str], transactional: bool | None, words: Vocabulary) -> list[str]:
    """`HotelSearch` and `table_reservation` as "search hotel" and "reserve table"; `claim_status` as "check claim"."""
    known = words["search"] | words["look-up"] | words["command"]
    is_about = name[1:] and words.lemma(name[-1]) in words["information"] and not transactional
    if (
        is_about
        and name[0] not in words["search"] | words["look-up"]
        and (transactional is False or name[0] not in known)
    ):
        return ["check", "the", *name[:-1]]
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
    if len(rest) == 2 and " ".join(rest) in words["joined"]:
        rest = ["-".join(rest)]
    run = words.run(rest)[-3:]
    run = run[1:] if run[1:] and words.is_participle(run[0]) and verb not in words["search"] else run
    # "A city's events" has lost its article, and the events are the object.
    run = run[1:] if run[1:] and run[0].endswith("'s") and verb in words["search"] else run
    if not all(map(words.is_word, run)):
        return None
    run = [] if run and run[-1] in words["no-object"] else run
    own = bool(lead & {"your", "user's"})
    particular = bool(lead & words["particular"]) or rest[:1] == ["the"] or verb in words["undo"] | words["existing"]
    return verb, run, "your" if own else "the" if particular else ""


def synonyms(thing: str, words: Vocabulary) -> frozenset[str]:
    """What else a schema may call its thing: a "restaurant" for an eatery, and a "place" for either."""
    alike = (words[name] for name in words["alike"] if thing in words[name])
    is_establishment = thing in words["premises"] or bool(thing and words.is_person(thing))
    return frozenset().union(*alike, words["establishment"] if is_establishment else ())
