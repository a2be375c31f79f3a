"""Slips that crowd workers make and a model learns. They change no meaning, so the check lets them pass."""

from itertools import pairwise
from typing import NamedTuple

from nlgpipe.check import words as w
from nlgpipe.check.brief import Brief
from nlgpipe.check.cues import Phrase
from nlgpipe.check.reading import fault_in_words
from nlgpipe.check.scanning import AFTER_VALUE, DONE, START, Place
from nlgpipe.lang.en.articles import indefinite_article
from nlgpipe.lang.lexicon import PERSON
from nlgpipe.realizers.neural.words.clauses import Clause

_OPENINGS = (START, ",", ":")
# These can end a question that is not inverted: "..., correct?"
_TAGS = frozenset(("correct", "right", "okay", "ok", "alright", "else"))
_BEFORE_NOUNS = w.ARTICLES | w.PREPOSITIONS | w.WH | {START, ":"}
_SUBJECTS = frozenset(("the", "their", "your", "there", "it", "they", "you", "i"))
_WHEN = frozenset(("date", "time"))
_ORDERS = frozenset(("have", "do", "be"))


class Sentence(NamedTuple):
    """What has been seen of the sentence so far. `bare` is whether a noun would come without an article, and
    `counts` whether the last word is a number. A terse sentence may do without verbs and articles."""

    place: Place = Place()
    is_terse: bool = False
    has_antecedent: bool = False
    clause: Clause = Clause()
    counts: bool = False
    has_content: bool = False
    has_verb: bool = False
    has_auxiliary: bool = False
    has_question: bool = False
    opens_with_question: bool = False
    is_joined: bool = False
    bare: bool = True

    def after(self, word: str, brief: Brief, *, has_outcome: bool = False) -> "Sentence | None":
        """None for a missing word, a run-on, a pronoun that is nothing yet, or an end mark that the order belies."""
        if word == "and" and (self.is_joined or has_outcome):
            return None
        if word in w.END_MARKS:
            return Sentence(Place(), self.is_terse, self.has_antecedent) if self._may_end(asked=word == "?") else None
        if (number := w.value_in(word)) is not None:
            counts = any(point.number for point in brief.points if number in point.values)
            bare = self.bare and self.place.link in ("is", ",")
            names = any(p.family != "statement" for p in brief.points if number in p.values)
            names = self.has_antecedent or (names and all(_is_it(concept, brief) for concept in brief.generic))
            if not (clause := self.clause.after_value(number, self.place, brief)):
                return None
            place = Place(word, AFTER_VALUE)
            return self._replace(
                place=place, clause=clause, has_content=True, has_antecedent=names, bare=bare, counts=counts
            )
        sentence: Sentence | None = self
        for part in w.expanded([word]):
            sentence = sentence and sentence._after(brief.scanner.after(sentence.place, part), brief)
        return sentence

    def _after(self, place: Place, brief: Brief) -> "Sentence | None":
        word, before = place.word, self.place
        sense, lemmas = brief.scanner.sense(word), brief.scanner.lexicon.lemmas(word)
        is_thing = bool(place.concepts & brief.generic) and not sense.verbal
        is_owned = any(concept in brief.owners for concept in place.concepts)
        needs_article = (is_thing and before.link != ",") or (is_owned and before.link in (START, ":"))
        is_singular = lemmas.get("noun") == word and not (sense.plural or word.endswith("ing"))
        is_bare = self.bare and needs_article and is_singular and not brief.scanner.lexicon.is_mass(word)
        if (is_bare and not (self.counts or self.is_terse)) or self._is_slip(place, brief):
            return None
        asks = word in w.WH or (word in w.AUXILIARIES and before.link in _OPENINGS and before.word != "there")
        asks &= word != "which" or before.link != AFTER_VALUE
        is_verb = "verb" in lemmas and (sense.verbal or sense.past or before.link not in _BEFORE_NOUNS)
        if not (clause := self.clause.after(before, place, brief, asks=self.has_question or asks)):
            return None
        return Sentence(
            place=place,
            is_terse=self.is_terse,
            clause=clause,
            has_antecedent=self.has_antecedent
            or (is_thing and bool(before.article) and _is_referent(sense.concept, brief)),
            has_content=self.has_content or is_owned,
            has_verb=self.has_verb or is_verb,
            has_auxiliary=self.has_auxiliary or word in w.AUXILIARIES or word == "about",
            has_question=self.has_question or asks,
            opens_with_question=self.opens_with_question or (asks and not before.word and word not in _ORDERS),
            is_joined=self.is_joined or word == "and",
            bare=word in (":", ",", "is")
            or (self.bare and before.link == AFTER_VALUE and is_owned and not sense.plural),
        )

    def _is_slip(self, place: Place, brief: Brief) -> bool:
        word, before = place.word, self.place
        if before.word in ("a", "an") and before.word != indefinite_article(word):
            return True
        if before.article == "a" and (word in w.PREPOSITIONS or word in w.MARKS):
            return True
        if before.link == "is" and place.concepts and brief.scanner.sense(word).plural and not before.article:
            return True
        # "What city are you in" asks something else than "what city are you interested in".
        if self.has_question and before.word == "you" and word in ("in", "at", "from"):
            return True
        # "I'll let you know what city" asks for nothing.
        if word in w.WH and before.subject == "you" and before.word in ("you", "know") and not self.has_question:
            return True
        # The system makes a reservation, but not the user's request.
        if before.link == "make" and before.article and place.concepts and not place.concepts & brief.generic:
            return word not in brief.plans[0] or "made" not in brief.plans[0]
        if word == ":" and self.is_joined and self.has_auxiliary:
            return word not in brief.plans[0]
        if before.word == "the" and (".", word) in pairwise((".", *brief.plans[0])) and place.concepts:
            return True
        if self._breaks_compound(word, brief):
            return True
        # "It is at {0} in the {1} price range" puts the street in a price range.
        if word == "in" and before.link == AFTER_VALUE and (before.word, word) not in pairwise(brief.plans[0]):
            return any(p.family == "statement" and w.value_in(before.word) in p.values for p in brief.points)
        # Nothing says that there is only one, as "your ticket" and "no option" do.
        if word in brief.never_one and self.clause.opener in ("your", "no"):
            return True
        if word in ("they", "their"):
            return not {"they", "their"} & set(w.expanded(brief.plans[0]))
        if word in ("it", "its") and not (self.has_antecedent or self.is_terse):
            return bool(before.concepts) or word not in w.expanded(brief.plans[0])
        # "What date and time" can share a verb, but not "what restaurant and city".
        if self.has_question and not (self.has_auxiliary or self.is_terse) and "and" in (word, before.word):
            return not (word in w.WH or (place.concepts | before.concepts) & _WHEN)
        return False

    def _breaks_compound(self, word: str, brief: Brief) -> bool:
        """A fare is a price, but a fare class is no price class."""
        sense, before = brief.scanner.sense, self.place.word
        if not (self.place.concepts and sense(word).concept in brief.owners):
            return False
        firsts = {first for first, second in pairwise(brief.plans[0]) if second == word}
        return before not in firsts and any(sense(first).concept in self.place.concepts for first in firsts)

    def _may_end(self, *, asked: bool) -> bool:
        # It is not a city or a date that is searched.
        if (self.clause.opener, self.place.word) == ("to", "search") or (self.clause.owes_and and not asked):
            return False
        if self.is_terse:
            return asked or not self.opens_with_question
        # "It is 5 star" has lost its noun.
        if self.bare and self.place.concepts:
            return False
        if asked:
            return (self.has_question and self.has_auxiliary) or self.place.word in _TAGS
        return not self.opens_with_question and (self.has_verb or self.has_auxiliary or not self.has_content)


def _is_it(concept: str, brief: Brief) -> bool:
    return PERSON not in brief.scanner.lexicon.above(concept, "noun")


def _is_referent(concept: str, brief: Brief) -> bool:
    """Whether "it" can stand for this. What is said of a hotel is not true of its reservation."""
    return _is_it(concept, brief) and concept + DONE not in brief.owners


def contracted(words: Phrase, brief: Brief) -> Phrase:
    """With "doesn't" for "does not", as people speak."""
    spoken: list[str] = []
    for word in words:
        short = f"{spoken[-1]}n't" if spoken and word == "not" else ""
        spoken[-1:] = [short] if short in brief.words else [*spoken[-1:], word]
    return tuple(spoken) if not fault_in_words(tuple(spoken), brief) else words


def clause_count(words: Phrase, brief: Brief) -> int:
    """How many times a text starts afresh with a subject or a question of its own."""
    words = (".", *w.expanded(words))
    count = sum(before in w.END_MARKS for before in words[:-1])
    for (before, word), following in zip(pairwise(words), (*words[2:], ""), strict=True):
        is_subject = (
            word in _SUBJECTS or word in w.WH or (following in w.BE and bool(brief.scanner.sense(word).concept))
        )
        count += before in ("and", "but") and is_subject
    return count
