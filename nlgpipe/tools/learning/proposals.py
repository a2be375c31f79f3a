"""What examples suggest for a domain's entries, each with the examples that show it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from attrs import evolve, field, frozen

from nlgpipe.acts.names import key
from nlgpipe.grammar.domain import PHRASE_KINDS, Domain, Intent, Slot
from nlgpipe.grammar.types import NO, YES
from nlgpipe.lang.en.excerpts import Excerpt, excerpts
from nlgpipe.lang.en.tagging import Sentence
from nlgpipe.planning.text.shape import ActShape
from nlgpipe.realizers.styles.measures import SEMANTIC
from nlgpipe.tools.learning.alignment import Aligned
from nlgpipe.tools.learning.vocabulary import Vocabulary

_OUTCOMES = {"notify-success": "success", "notify-failure": "failure", "notify-booking-failure": "failure"}
_DENYING = ("notify-failure", "notify-booking-failure", "inform-no-match", "inform-no-info")
_NAMING_A_GOAL = ("offer-intent", "confirm", "notify-failure", "notify-booking-failure")


class EntryKey(NamedTuple):
    """A `<slot>` or an `<intent>` by the key of its name, or the `<domain>` itself."""

    tag: str
    name: str = ""


DOMAIN = EntryKey("domain")


class Proposal(NamedTuple):
    """`role` is a phrase's element, or an attribute that `text` is the value of. The rest are a phrase's conditions."""

    entry: EntryKey
    role: str
    text: str
    style: str = ""
    acts: str = ""
    intents: str = ""
    when: str = ""


@frozen(eq=False)
class Sighting:
    """One place where a proposal was seen. It is `outright` if the text says so in as many words."""

    aligned: Aligned
    act: ActShape
    words: Sentence = field(repr=False, default=())
    outright: bool = False
    # The words of the example that may be verbs
    verbs: tuple[str, ...] = field(repr=False, default=())


Seen = tuple[Proposal, Sighting]


def intent_of(act: ActShape) -> Intent | None:
    return act.intent or (act.domain.sole_transaction if act.type.assumes_intent else None)


def entries_of(aligned: Aligned) -> set[EntryKey]:
    """The entries whose wording can show in the turn."""
    slots = {EntryKey("slot", key(act.slot.name)) for act in aligned.acts if act.slot}
    intents = (intent_of(act) for act in aligned.acts if act.slot or act.type.assumes_intent or act.type.details)
    found = slots | {EntryKey("intent", key(intent.name)) for intent in intents if intent}
    return found | {DOMAIN} if found else found


def grouped(seen: Iterable[Seen]) -> dict[Proposal, list[Sighting]]:
    """An example counts once for a proposal. A phrase has a style or a tense only if every example of it has."""
    each = list(seen)
    plain = {proposal for proposal, _ in each if not (proposal.style or proposal.when)}
    found: dict[Proposal, dict[Aligned, Sighting]] = {}
    for proposal, sighting in each:
        general = proposal._replace(style="", when="")
        found.setdefault(general if general in plain else proposal, {}).setdefault(sighting.aligned, sighting)
    return {proposal: list(sightings.values()) for proposal, sightings in found.items()}


class Proposer:
    """Reads one example. It has a method for each stage of learning."""

    def __init__(self, aligned: Aligned, domain: Domain, vocabulary: Vocabulary) -> None:
        self.aligned, self.domain, self.vocabulary = aligned, domain, vocabulary
        self.acts = [act for act in aligned.acts if key(act.domain.name) == key(domain.name)]
        self.slotted = [act for act in self.acts if act.slot and key(act.slot.name) in domain.slots]
        intents = (domain.intents.get(key(intent.name)) for intent in map(intent_of, self.acts) if intent)
        tasks = dict.fromkeys(intent for intent in intents if intent and intent.purpose == "task")
        goals = [phrase.tree for task in tasks for phrase in task.phrases if phrase.role == "goal"]
        stems = frozenset[str]().union(*(vocabulary.described.get(_entry(act), ()) for act in self.slotted))
        self.tagged = aligned.tagged(domain, vocabulary.known, goals, lambda w: bool(vocabulary.stems(w) & stems))
        self.style = " ".join(sorted(set(aligned.example.turn.style).intersection(SEMANTIC)))

    def things(self) -> Iterator[Seen]:
        """What the domain offers."""
        # In "1 flight with 1 layover", nothing shows which noun the results are counted by.
        counts = (
            v.number for act in self.acts if act.slot and act.slot.type.name == "result-count" for v in act.values
        )
        is_clear = self.aligned.unsure.isdisjoint(n for n in counts if f"{{{n}}}" in self.aligned.marked)
        for found in self.find("thing", None) if self.acts and is_clear and not self.style else ():
            owner = found.words[0].text if found.role == "subject" else ""
            words = found.words[bool(owner) :]
            noun, sighting = " ".join(word.text for word in words), Sighting(self.aligned, self.acts[0], words)
            # Any noun may be a subject, so that alone does not overrule a guess.
            is_thing = noun == self.domain.thing.lemma if self.domain.named else self.vocabulary.is_of_domain(noun)
            if not owner or is_thing or not self.vocabulary.has_schema:
                yield Proposal(DOMAIN, "thing", noun), sighting
                yield from [(Proposal(DOMAIN, "mention", f"your {noun}"), sighting)] * (owner == "your")

    def attributes(self) -> Iterator[Seen]:
        """Which slot names the thing, and what numbers measure."""
        is_named = any(slot.identifies for slot in self.domain.slots.values())
        for act, number in self.values():
            slot = self.domain.slots[_entry(act).name]
            if slot.type.name in ("name", "text", "category", "place") and not (is_named or slot.values):
                outright = any(self.find("naming", number))
                if outright or (act.type.family == "offer" and any(self.find("name", number))):
                    yield Proposal(_entry(act), "identifies", "true"), Sighting(self.aligned, act, outright=outright)
                if any(self.find("attributive", number)):
                    yield Proposal(_entry(act), "identifies", "false"), Sighting(self.aligned, act)
            if slot.type.name in ("measure", "duration") and not slot.unit:
                for found in self.find("unit", number):
                    yield Proposal(_entry(act), "unit", found.text), Sighting(self.aligned, act)

    def intents(self) -> Iterator[Seen]:
        for act in {act.type.name: act for act in self.acts}.values():
            if not (intent := intent_of(act)):
                continue
            entry = EntryKey("intent", key(intent.name))
            if act.type.name == "notify-success" and intent.purpose == "search":
                yield Proposal(entry, "transactional", "true"), Sighting(self.aligned, act)
            kinds = filter(None, ("goal" * (act.type.name in _NAMING_A_GOAL), _OUTCOMES.get(act.type.name)))
            if act.type.name == "confirm" and self.domain.named:
                thing = self.domain.thing.lemma
                for found in self.find("goal by name", None):
                    yield self.seen(entry, act, found._replace(text=f"{found.text} the {thing}"))
            # A later sentence of the same form is about something else: "A receipt has been sent".
            for found in filter(None, (next(self.find(kind, None), None) for kind in kinds)):
                yield self.seen(entry, act, found)

    def slots(self) -> Iterator[Seen]:
        """In a comparison, the words around a value belong to the comparison."""
        for act, number in () if any(act.type.compares for act in self.acts) else self.values():
            kind, slot = next(v.kind for v in act.values if v.number == number), self.domain.slots[_entry(act).name]
            for found in () if kind.plain else self.find("value", number, usual_link(slot) or "".join(kind.drops[:1])):
                if _suits(found, slot, act):
                    yield self.seen(_entry(act), act, found)
        yield from self.facts()
        yield from self.questions()

    def facts(self) -> Iterator[Seen]:
        """A yes/no phrase is the slot's whose words it has. A reply's only denial is that of the turn's only no."""
        kinds = {act: [value.kind for value in act.values] for act in self.slotted if not act.type.asks}
        polar = {act: own == [NO] for act, own in kinds.items() if own in ([YES], [NO])}
        every = list(self.find("polar", None)) if polar else []
        is_sole = len(self.aligned.acts) == len(every) == 1
        denying = sum(polar.values()) + sum(act.type.name in _DENYING for act in self.acts)
        for act, is_no in polar.items():
            outright = is_no and denying == len([*self.find("denial", None)]) == 1
            for found in every:
                match = self.best_match(found, self.slotted)
                if found.negated == is_no and (is_sole or match is act or (outright and not match)):
                    proposal, sighting = self.seen(_entry(act), act, found)
                    yield proposal, evolve(sighting, outright=outright)

    def questions(self) -> Iterator[Seen]:
        """A question is the slot's whose words or question word it has, or else the only one left."""
        if not (asked := [act for act in self.slotted if act.type.name == "request"]):
            return
        found = [(kind, e) for kind in ("question", "polar question") for e in self.find(kind, None)]
        if not found and len(asked) == 1 and self.aligned.example.template and not asked[0].values:
            # A template's question has been in use, so it is taken as it is, even as a fragment.
            yield from (self.seen(_entry(asked[0]), asked[0], e) for e in [*self.find("any question", None)][-1:])
        matches = [self.best_match(excerpt, asked) or _asked_by(excerpt, asked) for _, excerpt in found]
        left = [act for act in asked if act not in matches]
        for (kind, excerpt), match in zip(found, matches, strict=True):
            act = match if matches.count(match) == 1 else None
            act = left[0] if match is None and len(left) == 1 and len(found) == len(asked) else act
            if act and act.slot and (act.slot.type.name == "boolean") == (kind == "polar question"):
                yield self.seen(_entry(act), act, excerpt)
        if len(asked) == 1 and len(found) == 1:
            yield from (self.seen(_entry(asked[0]), asked[0], e) for e in self.find("asked noun", None))

    def best_match(self, excerpt: Excerpt, acts: list[ActShape]) -> ActShape | None:
        shared = [self.vocabulary.overlap(excerpt.words, act.slot.name) if act.slot else 0 for act in acts]
        return acts[shared.index(most)] if (most := max(shared)) and shared.count(most) == 1 else None

    def values(self) -> Iterator[tuple[ActShape, int]]:
        for act in self.slotted:
            numbers = (value.number for value in act.values)
            yield from ((act, number) for number in numbers if number is not None and number not in self.aligned.unsure)

    def find(self, kind: str, value: int | None, dropped: str = "") -> Iterator[Excerpt]:
        for sentence in self.tagged.around(value):
            yield from excerpts(kind, sentence, self.domain.lexicon, dropped)

    def seen(self, entry: EntryKey, act: ActShape, found: Excerpt) -> Seen:
        proposal = Proposal(entry, found.role, found.text, self.style * (found.role in PHRASE_KINDS))
        if found.role == "object" and found.text == "X" and (intent := intent_of(act)):
            # "Transfer X" is said with this task's verb only.
            proposal = proposal._replace(acts=act.type.name, intents=key(intent.name))
        if act.values and act.values[0].tense == "past" and found.role in ("predicate", "clause"):
            proposal = proposal._replace(when="past")
        verbs = (w.text for sentence in self.tagged.sentences for w in sentence if w.tags & {"VB", "VBZ", "VBG"})
        return proposal, Sighting(self.aligned, act, found.words, verbs=tuple(verbs))


def usual_link(slot: Slot) -> str:
    """The preposition that any date comes after, or any time."""
    links = (link for kind in slot.type.classes for link in kind.drops)
    return next(links, "") if slot.type.name in ("date", "time") else ""


def _asked_by(question: Excerpt, acts: list[ActShape]) -> ActShape | None:
    """The only act whose slot's type is asked for as this question starts: "how long", "where"."""
    text = question.text.lower()
    suited = [act for act in acts if act.slot and any(text.startswith(f"{wh.text} ") for wh in act.slot.type.wh)]
    return suited[0] if len(suited) == 1 else None


def _suits(found: Excerpt, slot: Slot, act: ActShape) -> bool:
    """Values of some types are no adjectives ("a tomorrow trip"), and a status has no noun in "the order is X"."""
    if (role := found.role) == "object" and found.text == "X":
        return act.type.name == "confirm" and not slot.identifies
    if role == "adjective":
        return not slot.identifies and slot.type.name not in ("date", "time", "place", "money", "code", "status")
    return role != "noun" or slot.type.name != "status"


def _entry(act: ActShape) -> EntryKey:
    assert act.slot
    return EntryKey("slot", key(act.slot.name))
