"""Slips in how clauses hang together, which a model makes when it trades the thing for a slot as the subject."""

from typing import NamedTuple

from nlgpipe.check import words as w
from nlgpipe.check.brief import Brief, Point
from nlgpipe.check.scanning import Place

_JOINS = ("and", "but", ",")
_OWN_SUBJECTS = frozenset((*w.ARTICLES, *w.WH, "there", "you", "i"))
_ASKING = frozenset(("ask", "inquire", "know", "me", "wondering"))
_DO = ("do", "does", "did")
_NO_POINTS: frozenset[Point] = frozenset()


class Clause(NamedTuple):
    """`about` has the points of the slot that is the subject, as the address is in "The address is …".

    `opener` is the last word that is no content word, and `joined` whether a new subject may be under way.
    `auxiliary` is the clause's first, and `indirect` whether it is a question within a sentence ("May I ask where …").
    A clause that follows another after a mere comma `owes_and` for a later one.
    """

    about: frozenset[Point] = _NO_POINTS
    opener: str = ""
    joined: bool = False
    auxiliary: str = ""
    indirect: bool = False
    existential: bool = False
    follows_comma: bool = False
    owes_and: bool = False

    def after_value(self, number: int, before: Place, brief: Brief) -> "Clause | None":
        points = [point for point in brief.points if number in point.values]
        if self.about and self.about.isdisjoint(points):
            return None
        # "There is a show called {0}", but not "There is {0}".
        if self.existential and before.word in w.BE and not any(role.heads for p in points for role in p.roles):
            return None
        return self._replace(opener="{}", joined=False)

    def after(self, before: Place, place: Place, brief: Brief, *, asks: bool) -> "Clause | None":
        word, sense = place.word, brief.scanner.sense(place.word)
        is_content = bool(sense.concept) and word not in _OWN_SUBJECTS and word not in ("it", "they", "that")
        clause = self._replace(opener=self.opener if is_content else word)
        if word in _JOINS:
            return clause._replace(
                joined=True, indirect=False, follows_comma=False, owes_and=self.owes_and and word == ","
            )
        # "May I ask where you are", but not "where are you".
        if self.indirect and before.word in w.AUXILIARIES and word in ("you", "i"):
            return None
        if word in w.WH and before.word in _ASKING:
            clause = clause._replace(indirect=True)
        if asks:
            return clause._replace(about=_NO_POINTS, joined=False)
        # Nobody has doubted it, so "does have" is wrong.
        if before.word in _DO and (word == "have" or (is_content and "verb" in brief.scanner.lexicon.lemmas(word))):
            return None
        if self.joined and before.word in _JOINS and word in _OWN_SUBJECTS:
            return clause._replace(about=_NO_POINTS, follows_comma=before.word == ",", joined=False)
        if word in w.AUXILIARIES and before.word not in (*w.AUXILIARIES, "not"):
            return self._at_verb(word, before, brief)
        if self.about and self.joined:
            return clause if is_content else None
        if word == "of" and self.opener == "the" and not self.auxiliary:
            return clause._replace(about=_owners(before, brief))
        others = _owners(place, brief)
        # A passive has no object: "It is allowed smoking".
        if (
            others
            and self.opener in (*w.BE, "not")
            and self.auxiliary in w.BE
            and brief.scanner.sense(before.word).past
        ):
            return None
        return None if self.about and others and self.about.isdisjoint(others) else clause

    def _at_verb(self, word: str, before: Place, brief: Brief) -> "Clause | None":
        about, follows_comma = _owners(before, brief) or self.about, self.follows_comma
        if before.word in _JOINS:
            # The verb shares the last subject.
            if self.about:
                return None
        elif self.joined and self.opener in _JOINS:
            if _needs_article(before.word, brief):
                return None
            about, follows_comma = _owners(before, brief), self.opener == ","
        owes_and = self.owes_and or (follows_comma and bool(self.auxiliary))
        return Clause(about, word, auxiliary=word, existential=before.word == "there", owes_and=owes_and)


def _owners(place: Place, brief: Brief) -> frozenset[Point]:
    points = (point for concept in place.concepts for point in brief.owners.get(concept, ()))
    return frozenset(point for point in points if point.kind in ("value", "fact"))


def _needs_article(word: str, brief: Brief) -> bool:
    lexicon = brief.scanner.lexicon
    is_singular = lexicon.lemmas(word).get("noun") == word and not brief.scanner.sense(word).plural
    return is_singular and not (word.endswith("ing") or lexicon.is_mass(word))
