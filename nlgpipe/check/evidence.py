"""Learning from the grammar's sentences for an act by what the act can be recognised."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile

from attrs import evolve, frozen

from nlgpipe.check import words as w
from nlgpipe.check.brief import ANY_LINK, Rival, Role, Sign
from nlgpipe.check.cues import Phrase
from nlgpipe.check.scanning import AFTER_VALUE, ASKED, DONE, NONE, START, Place, Scanner
from nlgpipe.grammar.domain import Slot
from nlgpipe.lang.wording import realize

# These tie an attribute to its sentence without giving it a role: "with 2 stops", "how about a cheap hotel".
ROLE_PREPOSITIONS = w.PREPOSITIONS - {"with", "about", "of", "as"}
NAME_LINKS = frozenset((START, ",", ":"))


@frozen
class SlotWords:
    """The concepts of all a slot's phrases, those that only its questions have, and the links before its X."""

    stated: frozenset[str]
    asked: frozenset[str]
    links: frozenset[str]
    noun: Phrase


def slot_words(slot: Slot, scanner: Scanner) -> SlotWords:
    noun = w.words_of(realize(slot.noun, scanner.lexicon))[:-1]
    stated, links = set(scanner.concepts_in(noun)), {"is"}
    asked: set[str] = set()
    if slot.unit:
        stated |= scanner.concepts_in(word for node in slot.unit.walk() for word in w.words_of(node.lemma))
    for phrase in slot.phrases:
        words = w.words_of(re.sub(r"\bX\b", "{0}", phrase.text.replace('"', "")))
        places = [Place(), *scanner.places(words)]
        (asked if phrase.role == "question" else stated).update(c for place in places for c in place.concepts)
        links |= {before.link for before, place in pairwise(places) if "{" in place.word}
    return SlotWords(frozenset(stated - {"x"}), frozenset(asked), frozenset(links), noun)


def rival(own: SlotWords, other: SlotWords, mark: str, unspecific: frozenset[str]) -> Rival:
    """`mark` is the concept that the other slot's value leaves behind."""
    return Rival(other.links, (other.stated - own.stated - unspecific) | {mark}, own.stated - other.stated - unspecific)


@frozen
class Reader:
    """Reads the samples of one act. `cues` are the concepts that can be its own."""

    scanner: Scanner
    cues: frozenset[str]
    generic: frozenset[str]
    neutral: frozenset[str]

    def role(self, sample: Phrase, values: frozenset[int], *, adverbial: bool) -> Role | None:
        """The role that a sample gives the act's values. An `adverbial` one does without its preposition."""
        places = [Place(), *self.scanner.places(sample)]
        found = [index for index, place in enumerate(places) if w.value_in(place.word) in values]
        if not found:
            return None
        before, later = places[found[0] - 1], places[found[-1] + 1 :]
        sentence = takewhile(lambda place: place.word not in w.END_MARKS, reversed(places[: found[0]]))
        heard = self.cues & {concept for place in sentence for concept in place.concepts}
        phrase = takewhile(lambda p: not (p.word in w.MARKS or p.word in w.JOINERS or "{" in p.word), later)
        follows = self._specific(self.cues & {concept for place in phrase for concept in place.concepts})
        heads = self._heads(later)
        needs = self._specific(heard)
        if before.link in ("is", ":") and not (needs or heads or follows):
            needs = heard - self.neutral
        link = before.link
        if heads and link == AFTER_VALUE:
            return None
        if (heads and link not in ROLE_PREPOSITIONS) or (adverbial and link not in (*w.PREPOSITIONS, "is", ":")):
            link = ANY_LINK
        return Role(link, before.article, frozenset(c for c in needs if "+" not in c), follows - heads, heads)

    def _heads(self, later: Sequence[Place]) -> frozenset[str]:
        """The noun that a value is an attribute of, past any other attributes."""
        for place in later:
            own = place.concepts & self.cues - self.neutral
            if place.concepts & self.generic and not self.scanner.sense(place.word).verbal:
                return own or self.generic
            if own:
                return frozenset(concept for concept in own if "+" not in concept)
            if "{" not in place.word and not self.scanner.sense(place.word).clear:
                break
        return NONE

    def _specific(self, concepts: frozenset[str]) -> frozenset[str]:
        plain = frozenset(concept for concept in concepts if "+" not in concept)
        return plain - self.neutral - self.generic - self.scanner.cues.light

    def sign(self, sample: Phrase, *, done: bool = False) -> Sign | None:
        """What is left of a sample without the words that any act could have. With `done`, tense counts."""
        places = list(self.scanner.places(sample))
        heard = frozenset(c for place in places for c in place.concepts if c.partition("+")[0] in self.cues)
        plain = frozenset(concept for concept in heard if "+" not in concept)
        marked = {c for c in heard if c.endswith(ASKED) and c.removesuffix(ASKED) in self.generic}
        marked |= {concept for concept in heard if done and concept.endswith(DONE)}
        # A light word needs the thing beside it: "what is the name" could ask for anybody's.
        choices = (self._specific(plain) | marked, plain - self.neutral, plain)
        if not (needs := next(filter(None, choices), None)):
            return None
        last = max(index for index, place in enumerate(places) if place.concepts & needs)
        negations = sum(place.word in w.NEGATORS for place in _around(places, last))
        return Sign(needs, negated=negations == 1) if negations < 2 else None


def _around(places: Sequence[Place], index: int) -> Iterator[Place]:
    """The stretch that a negation would reach."""
    for side in (reversed(places[:index]), places[index:]):
        yield from takewhile(lambda place: place.word not in w.MARKS and place.word not in w.JOINERS, side)


def with_links(roles: set[Role], alike: Sequence[frozenset[str]], taken: frozenset[str]) -> set[Role]:
    """The roles, also with each link that can stand for theirs. A link that is `taken` needs a word beside it."""
    more = {
        evolve(role, link=link)
        for role in roles
        for links in (*alike, frozenset(("is", "be", ":")))
        if role.link in links
        for link in links
        if role.needs or role.follows or role.heads or link not in taken
    }
    return roles | more


def not_the_systems(samples: Iterable[Phrase], scanner: Scanner, cues: Iterable[str]) -> frozenset[str]:
    """The concepts that follow "you" in the samples, and the `cues`, less those that ever follow "I"."""
    after: dict[str, set[str]] = {"i": set(), "you": set(cues), "": set()}
    for place in (place for sample in samples for place in scanner.places(sample)):
        after[place.subject] |= place.concepts
    return frozenset(after["you"] - after["i"] - {"you"})


def never_one(samples: Iterable[Phrase], scanner: Scanner, things: Iterable[str]) -> frozenset[str]:
    """Of the `things` and the samples' plurals, those that the samples have in the singular only after "per"."""
    words = {word for sample in samples for before, word in pairwise(("", *sample)) if before != "per"}
    return frozenset((*things, *filter(None, map(scanner.lexicon.singular, words)))) - words


def of_the_user(samples: Iterable[Phrase], scanner: Scanner) -> frozenset[str]:
    """The concepts that follow "you" in the samples."""
    places = (place for sample in samples if "you" in sample for place in scanner.places(sample))
    return frozenset(concept for place in places if place.subject == "you" for concept in place.concepts)


def possessed(samples: Iterable[Phrase], scanner: Scanner) -> frozenset[str]:
    """The concepts that follow "your" in the samples."""
    pairs = (pair for sample in samples if "your" in sample for pair in pairwise(scanner.places(sample)))
    return frozenset(concept for before, place in pairs if before.article == "your" for concept in place.concepts)
