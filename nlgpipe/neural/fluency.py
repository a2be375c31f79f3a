"""Slips that crowd workers make and a model learns. They change no meaning, so the check lets them pass."""

from typing import NamedTuple

from nlgpipe.check import words as w
from nlgpipe.check.brief import Brief
from nlgpipe.check.scanning import AFTER_VALUE, START, Place

_CLAUSE_STARTS = frozenset((START, ",", ":", "and", "or", "but", "so"))
# These can end a question that is not inverted: "..., correct?"
_TAGS = frozenset(("correct", "right", "okay", "ok", "alright", "else"))
_BEFORE_NOUNS = w.ARTICLES | w.PREPOSITIONS | w.WH | {START, ":"}
_ORDERS = frozenset(("have", "do", "be"))


class Sentence(NamedTuple):
    """What has been seen of the sentence so far. `bare` is whether a noun would come without an article."""

    place: Place = Place()
    has_content: bool = False
    has_verb: bool = False
    has_auxiliary: bool = False
    has_question: bool = False
    opens_with_question: bool = False
    bare: bool = True

    def after(self, word: str, brief: Brief) -> "Sentence | None":
        """None for a missing verb or article, or an end mark that does not suit the word order."""
        sentence: Sentence | None = self
        for part in w.expanded([word]):
            sentence = sentence and sentence._after(part, brief)
        return sentence

    def _after(self, word: str, brief: Brief) -> "Sentence | None":
        if word in w.END_MARKS:
            return Sentence() if self._may_end(asked=word == "?") else None
        before, place = self.place, brief.scanner.after(self.place, word)
        if (number := w.value_in(word)) is not None:
            counts = any(point.number for point in brief.points if number in point.values)
            return self._replace(
                place=place, has_content=True, bare=before.link in ("is", ",") and self.bare and not counts
            )
        sense, lexicon = brief.scanner.sense(word), brief.scanner.lexicon
        lemmas, is_owned = lexicon.lemmas(word), any(concept in brief.owners for concept in place.concepts)
        is_noun = lemmas.get("noun") == word and not (sense.plural or word.endswith("ing") or lexicon.is_mass(word))
        opens = before.link in (START, ":")
        if self.bare and is_noun and before.link != "," and (place.concepts & brief.generic or (is_owned and opens)):
            return None
        asks = before.link in _CLAUSE_STARTS and (word in w.WH or word in w.AUXILIARIES)
        asks &= before.link in (START, ",", ":") or word in w.WH
        asks |= word in w.WH and before.link in w.PREPOSITIONS
        is_verb = "verb" in lemmas and (sense.verbal or sense.past or before.link not in _BEFORE_NOUNS)
        return Sentence(
            place,
            self.has_content or is_owned,
            self.has_verb or is_verb,
            self.has_auxiliary or word in w.AUXILIARIES or word == "about",
            self.has_question or asks,
            self.opens_with_question or (asks and not before.word and word not in _ORDERS),
            word in (":", ",", "is") or (self.bare and before.link == AFTER_VALUE and is_owned),
        )

    def _may_end(self, *, asked: bool) -> bool:
        if asked:
            return (self.has_question and self.has_auxiliary) or self.place.word in _TAGS
        return not self.opens_with_question and (self.has_verb or self.has_auxiliary or not self.has_content)
