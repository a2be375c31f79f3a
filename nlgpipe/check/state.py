"""One reading of the words so far, and the rules by which the next word may follow."""

from copy import copy

from nlgpipe.check import words as w
from nlgpipe.check.brief import Idiom, Point, Sign
from nlgpipe.check.roles import NO_POINTS, Fault, Negation, Roles
from nlgpipe.check.scanning import ASKED, NONE, Place

_PRONOUNS = ("it", "they", "that", "this")
# The classes of acts that come before or after the others.
_PLACES = {"outcome": 0, "result": 0, "follow-up": 2}


class State(Roles):
    """`after` returns a changed copy."""

    def __copy__(self) -> "State":
        twin = State.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        return twin

    def choices(self, word: str) -> tuple[Idiom | None, ...]:
        """The word on its own, or as the start of an idiom."""
        return (None,) if self.idiom else (None, *self.brief.idioms.get(word, ()))

    def after(self, word: str, idiom: Idiom | None) -> "State":
        if not (idiom or (self.idiom[0] == word if self.idiom else word in self.brief.words)):
            raise Fault(_unlicensed(word))
        if word == self.place.word or (word in w.MARKS and self.place.word in ("", *w.MARKS)):
            raise Fault(f'"{word}" is out of place')
        state = copy(self)
        if idiom:
            state._begin(idiom)
        if state.idiom:
            state._continue(word)
        else:
            for part in w.expanded([word]):
                state._read(part)
        return state

    def fault_at_end(self) -> str | None:
        if unsaid := next((p for p in self.brief.points if not (p in self.said or p.optional)), None):
            if unsaid.kind == "frame":
                return f"nothing in it shows the act {unsaid.name}"
            return f"it leaves out the value of {unsaid.name}" if unsaid.roles else f"it does not say {unsaid.name}"
        return None if self.place.word in w.END_MARKS else "it is unfinished"

    def _begin(self, idiom: Idiom) -> None:
        self._close_value()
        self.idiom, self.idiom_concept, self.number = idiom.words, idiom.concept, ""
        self.is_asked |= idiom.asks
        if idiom.aside:
            if idiom.words in self.asides:
                raise Fault(f'it says "{" ".join(idiom.words)}" twice')
            self.asides, self.has_aside = (*self.asides, idiom.words), True
            self.must_ask = self.must_ask or f'"{" ".join(idiom.words)}"' * idiom.question

    def _continue(self, word: str) -> None:
        """An idiom's words mean nothing singly, but the last can be a link."""
        self.idiom = self.idiom[1:]
        for part in w.expanded([word]):
            self.place = self.brief.scanner.after(self.place, part)
        if not self.idiom and self.idiom_concept:
            self._hear(frozenset([self.idiom_concept]))

    def _read(self, word: str) -> None:
        before, place = self.place, self.brief.scanner.after(self.place, word)
        if before.word in w.END_MARKS and word not in _PRONOUNS:
            self.contested = frozenset()
        if (number := w.value_in(word)) is not None:
            self._value(number)
        elif not self._is_in_list(word):
            self._other(word, place)
        self.place = place

    def _other(self, word: str, place: Place) -> None:
        if place.subject == "i" and place.concepts & self.brief.not_mine:
            raise Fault(f'it says "{word}" of the system itself')
        if place.subject == "you" and place.concepts & self.brief.not_you:
            raise Fault(f'it says "{word}" of the user')
        if self.place.article == "your" and place.concepts & self.brief.not_yours:
            raise Fault(f'it makes "{word}" the user\'s')
        completes = self._follow_value(word, place)
        if word in w.MARKS or word in w.JOINERS:
            self._end_stretch(word)
        self._track_clause(word)
        if word in w.NEGATORS:
            if self.negation in (Negation.OPEN, Negation.HELD):
                raise Fault("it has one negation inside another")
            self.negation = Negation.OPEN
        elif self.negation is Negation.SPENT and word == "or":
            self.negation, self.stretch = Negation.OPEN, NONE
        elif (
            self.negation is Negation.SPENT
            and self.place.word in ("and", ",")
            and word in (*w.AUXILIARIES, "with", "it")
        ):
            self.negation = Negation.NONE
        self.hedged |= word in w.HEDGES
        if place.concepts:
            self._hear(place.concepts)
        if completes:
            self.governors = NO_POINTS
        if word in w.END_MARKS:
            self._end_sentence(asked=word == "?" or self.is_asked)

    def _track_clause(self, word: str) -> None:
        """ "What day and what time do you leave" is one clause, and "where do you go and when do you leave" two."""
        if self.has_verb and self.place.word in ("and", ",") and (word in w.WH or word in w.AUXILIARIES):
            self.clause, self.has_verb, self.asked_for = NONE, False, ""
        self.has_verb |= word in w.AUXILIARIES

    # Acts without values

    def _hear(self, concepts: frozenset[str]) -> None:
        self.heard, self.clause, self.stretch = self.heard | concepts, self.clause | concepts, self.stretch | concepts
        self._contest(concepts)
        for concept in concepts:
            owners = self.brief.owners.get(concept)
            if owners and all(p in self.said and p not in self.here and not p.repeatable for p in owners):
                raise Fault(f"it speaks of {min(point.name for point in owners)} twice")
            if not owners and concept.endswith(ASKED) and concept.removesuffix(ASKED) in self.brief.generic:
                if self.place.link == "many" or not self.here:
                    raise Fault(f'it asks about "{concept.removesuffix(ASKED)}", which no act does')
            elif owners and "+" not in concept:
                self.governors = owners
        negation = self.negation
        for point in self.brief.points:
            bag = self.clause if point.kind == "request" or point.mood == "question" else self.stretch
            signs = [sign for sign in point.signs if sign.needs & concepts and sign.needs <= bag]
            if signs and (point.repeatable or point not in self.said):
                self._recognise(point, signs, negation)

    def _recognise(self, point: Point, signs: list[Sign], negation: Negation) -> None:
        negated = negation in (Negation.OPEN, Negation.HELD)
        sign = next((sign for sign in signs if sign.negated == negated), None)
        unsure = not negated and point.mood == "statement" and self.hedged
        if point.kind == "fact" and (not sign or unsure or negation is Negation.SPENT):
            raise Fault(f"it does not keep to the yes or no of {point.name}")
        if point.kind == "fact" and self.stretch & point.foreign:
            raise Fault(f"it says {point.name} of something else")
        if not sign or unsure:
            return
        if negated:
            self.negation = Negation.SPENT if point.kind == "fact" else Negation.HELD
        if sign.question:
            self.must_ask = self.must_ask or point.name
        if point.kind == "request":
            self.asked_for = point.name
        self.governors = NO_POINTS
        self._say(point)

    # Ends

    def _end_stretch(self, word: str) -> None:
        if self.negation is Negation.OPEN:
            raise Fault("it has a negation that no act has")
        if self.negation is Negation.HELD or word not in ("and", ","):
            self.negation = Negation.NONE
        self.stretch, self.hedged = NONE, False
        if word not in (":", "that", "which"):
            self.governors = NO_POINTS

    def _end_sentence(self, *, asked: bool) -> None:
        brief = self.brief
        if self.must_ask and not asked:
            raise Fault(f"it turns {self.must_ask} into a statement")
        if self.must_state and asked:
            raise Fault(f"it turns {self.must_state} into a question")
        for frame in (point for point in brief.points if asked and any(not sign.needs for sign in point.signs)):
            if all(point in self.here for point in brief.points if point.group == frame.group and point is not frame):
                self._say(frame)
        for point in (point for point in self.here if point.bundled):
            if apart := next((p for p in brief.points if p.group == point.group and p not in self.here), None):
                raise Fault(f"it parts {apart.name} from {point.name}")
        for concept in sorted(self.heard):
            if (owners := brief.owners.get(concept)) and not owners & self.here:
                raise Fault(f"it speaks of {min(point.name for point in owners)} without saying it")
        if late := self._overtaken():
            raise Fault(f"it does not say {late.name} before what follows it")
        if all(point.kind == "frame" for point in self.here):
            self._check_spare(asked)
        self.here, self.heard, self.clause = NO_POINTS, NONE, NONE
        self.must_ask = self.must_state = self.asked_for = ""
        self.has_aside = self.is_asked = self.has_verb = False

    def _overtaken(self) -> Point | None:
        """An act that belongs before one of this sentence, as a failure does before an offer, and is still unsaid."""
        latest = max((_PLACES.get(point.family, 1) for point in self.here if point.family != "social"), default=0)
        unsaid = (p for p in self.brief.points if not (p in self.said or p.optional or p.family == "social"))
        return next((point for point in unsaid if _PLACES.get(point.family, 1) < latest), None)

    def _check_spare(self, asked: bool) -> None:
        """A sentence without an act may be a courtesy, but may not speak of the thing or the task."""
        if self.here:
            return
        topics = {concept for concept in self.heard if "+" not in concept} - self.brief.neutral
        self.spare_sentences += not asked
        if not self.has_aside or topics or asked != bool(self.must_ask) or self.spare_sentences > self.brief.asides:
            raise Fault(f"it has a {'question' if asked else 'sentence'} that says no act")


def _unlicensed(word: str) -> str:
    if w.value_in(word) is not None:
        return "it writes a value in a way that the grammar does not"
    return f'it adds "{word}", which neither the grammar nor the neutral words license'
