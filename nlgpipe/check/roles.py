"""What a reading remembers, and the rules by which a value may stand where it does."""

from enum import Enum, auto

from nlgpipe.check import words as w
from nlgpipe.check.brief import ANY_LINK, Brief, Point, Role
from nlgpipe.check.cues import Phrase
from nlgpipe.check.evidence import ROLE_PREPOSITIONS
from nlgpipe.check.scanning import AFTER_VALUE, NONE, START, Place

NO_POINTS: frozenset[Point] = frozenset()
_ATTRIBUTE_ARTICLES = ("a", "the")


class Fault(Exception):
    """Why a word may not follow."""


class Negation(Enum):
    NONE = auto()
    OPEN = auto()  # nothing has been denied yet
    HELD = auto()  # an outcome has been denied, and what follows is part of it
    SPENT = auto()  # a fact has been denied, and it is unclear whether the next one is too


class Roles:
    """Every field is immutable, so copies share them."""

    # The whole text
    said = NO_POINTS
    values: frozenset[int] = frozenset()
    asides: tuple[Phrase, ...] = ()
    spare_sentences = 0
    contested: frozenset[tuple[Point, int]] = frozenset()
    # The sentence
    here = NO_POINTS
    heard = NONE
    must_ask = must_state = ""
    has_aside = is_asked = False
    # The clause, and the stretch within it that a negation reaches
    clause = stretch = NONE
    asked_for = ""
    has_verb = hedged = False
    negation = Negation.NONE
    # The last few words
    place = Place()
    governors = NO_POINTS
    open: Point | None = None
    roles: tuple[Role, ...] = ()
    number = ""
    idiom: Phrase = ()
    idiom_concept = ""

    def __init__(self, brief: Brief) -> None:
        self.brief = brief

    def _say(self, point: Point) -> None:
        self.said, self.here = self.said | {point}, self.here | {point}
        if point.mood == "question":
            self.must_ask = point.name
        elif point.mood == "statement":
            self.must_state = point.name

    def _value(self, number: int) -> None:
        point = next((point for point in self.brief.points if number in point.values), None)
        if not point:
            raise Fault("it has a value that the grammar puts into words")
        if number in self.values or point in self.said:
            raise Fault(f"it repeats the value of {point.name}")
        self.values |= {number}
        if point is not self.open:
            self._start_value(point)
        elif self.place.link not in (",", point.conjunction) or (point.values <= self.values) == (
            self.place.link == ","
        ):
            raise Fault(f'the values of {point.name} are no list with "{point.conjunction}"')
        self.number = self.number or point.number
        self.governors = NO_POINTS
        if point.values <= self.values:
            self._contest(point.cues)
            self._say(point)

    def _start_value(self, point: Point) -> None:
        if self.negation in (Negation.OPEN, Negation.HELD) and not point.bundled:
            raise Fault(f"it denies the value of {point.name}")
        if point.family == "request" and self.asked_for not in ("", point.name):
            raise Fault(f"it takes the value of {point.name} for granted")
        roles = tuple(role for role in point.roles if self._fits(role, point))
        links = {role.link for governor in self.governors for role in governor.roles}
        if not roles or (point not in self.governors and self.place.link in links):
            raise Fault(f"the value of {point.name} is not in its role")
        # Attributes can share their noun: "3 Mexican restaurants".
        shared = tuple(role for role in roles if any(role.heads & earlier.heads for earlier in self.roles))
        if not (shared and self.open and self.open.values <= self.values):
            self._close_value()
            self.number = ""
        self.open, self.roles = point, shared or roles
        if self.negation is Negation.SPENT:
            self.negation = Negation.NONE

    def _fits(self, role: Role, point: Point) -> bool:
        link, article = self.place.link, self.place.article
        if not role.needs <= self.heard:
            return False
        is_free = link not in ROLE_PREPOSITIONS or (role.heads and article == "a" and link in ("on", "for"))
        if role.link != link and not (role.link == ANY_LINK and is_free):
            return False
        if role.heads:
            if link == {"one": "are", "counted": "is"}.get(point.number) and not role.article:
                return False
            is_alike = role.article in _ATTRIBUTE_ARTICLES and (article in _ATTRIBUTE_ARTICLES or link == AFTER_VALUE)
            return article == role.article or is_alike
        if role.link == ANY_LINK and (link in w.PREPOSITIONS or link == START):
            return False
        claimed = (point.rivals[index].links for owner, index in self.contested if owner is point)
        is_contested = not role.follows and any(link in links or role.link == ANY_LINK for links in claimed)
        return article == role.article and not is_contested

    def _is_in_list(self, word: str) -> bool:
        """Between the values of one act stand only commas, its conjunction, and the article that they all take."""
        if not self.open or self.open.values <= self.values or not self.open.values & self.values:
            return False
        if word in (",", self.open.conjunction) or any(word == role.article for role in self.roles):
            return True
        raise Fault(f"it leaves out the value of {self.open.name}")

    def _follow_value(self, word: str, place: Place) -> bool:
        """Whether the word is one that the last value still needed."""
        point, sense = self.open, self.brief.scanner.sense(word)
        if not point or word == "'s":
            return False
        concepts = place.concepts
        is_noun = bool(concepts & (self.brief.generic | point.cues)) and not (sense.verbal or sense.clear)
        if self.place.link == AFTER_VALUE:
            if sense.clear and not any(concepts & role.heads for role in self.roles):
                return False
            if self._is_anothers_unit(concepts, point):
                raise Fault(f'"{word}" does not belong to the value of {point.name}')
            attributes = [role for role in self.roles if role.heads & concepts]
            if attributes and self.number and sense.plural != (self.number != "one") and self._counts(word):
                raise Fault(f'"{word}" does not agree with the value of {point.name}')
            others = () if is_noun and not sense.past else (role for role in self.roles if not role.heads)
            self.roles, self.number = tuple(attributes or others), ""
        if word in w.MARKS or word in w.JOINERS or not self.roles:
            self._close_value()
            return False
        needed = any(concepts & (role.follows | role.heads) for role in self.roles)
        self.roles = tuple(Role(role.link, role.article, follows=role.follows - concepts) for role in self.roles)
        return needed

    def _is_anothers_unit(self, concepts: frozenset[str], point: Point) -> bool:
        others = (other for concept in concepts - point.cues for other in self.brief.owners.get(concept, ()))
        return any(role.heads & concepts for other in others for role in other.roles)

    def _counts(self, word: str) -> bool:
        """Whether a word is a noun with a singular and a plural."""
        lexicon = self.brief.scanner.lexicon
        return self.brief.scanner.sense(word).plural or ("noun" in lexicon.lemmas(word) and not lexicon.is_mass(word))

    def _close_value(self) -> None:
        if self.open and not self.open.values <= self.values:
            raise Fault(f"it leaves out the value of {self.open.name}")
        if self.open and all(role.heads or role.follows for role in self.roles):
            raise Fault(f"the words after the value of {self.open.name} do not show its role")
        self.open, self.roles = None, ()

    def _contest(self, concepts: frozenset[str]) -> None:
        for point in self.brief.points:
            for index, rival in enumerate(point.rivals if point not in self.said else ()):
                if concepts & rival.words:
                    self.contested |= {(point, index)}
                elif concepts & rival.ours:
                    self.contested -= {(point, index)}
