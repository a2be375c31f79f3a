"""The automaton that holds a text to its brief, a word at a time. The check and the decoder both step through it."""

from typing import NamedTuple, Self

from nlgpipe.check import words as w
from nlgpipe.check.brief import Brief
from nlgpipe.check.cues import Phrase
from nlgpipe.check.roles import Fault
from nlgpipe.check.state import State

_LONGEST_INTERJECTION = 4
_ANSWERS = frozenset(("yes", "yeah", "yep", "yup", "aye", "nope", "nah", "nay", "none"))


class Reading(NamedTuple):
    """Every way to understand the words so far: what is left of each plan that they begin, and the free readings."""

    plans: tuple[Phrase, ...]
    states: tuple[State, ...]
    fault: str = ""

    @classmethod
    def start(cls, brief: Brief) -> Self:
        if brief.closed:
            return cls(brief.plans, (), f"only the grammar's own sentences are trusted when {brief.closed}")
        return cls(brief.plans, (State(brief),))

    @property
    def alive(self) -> bool:
        return bool(self.plans or self.states)

    def after(self, word: str) -> "Reading":
        plans = tuple(plan[1:] for plan in self.plans if plan and plan[0] == word)
        states: list[State] = []
        faults = []
        # The reading that has got furthest has the most telling fault.
        for state in sorted(self.states, key=lambda state: -len(state.said)):
            for choice in state.choices(word):
                try:
                    states.append(state.after(word, choice))
                except Fault as fault:
                    faults.append((bool(state.idiom), str(fault)))
        # A phrase that was begun and not finished explains less than what went wrong without it.
        plain = [fault for in_idiom, fault in faults if not in_idiom]
        is_new = plain and not any(not state.idiom for state in states)
        return Reading(plans, tuple(states), plain[0] if is_new else self.fault or (faults[0][1] if faults else ""))

    def fault_at_end(self) -> str | None:
        if () in self.plans:
            return None
        faults = [state.fault_at_end() for state in self.states if not state.idiom]
        return None if None in faults else next(iter(faults), self.fault or "it is unfinished")


def fault_in_words(words: Phrase, brief: Brief) -> str | None:
    reading, word = Reading.start(brief), ""
    for word in words[2:] if words[1:2] == ("!",) and _is_interjection(words[0], brief) else words:
        reading = reading.after(word)
        if not reading.alive:
            return reading.fault
    if word not in w.END_MARKS:
        reading = reading.after(".")
    return reading.fault_at_end()


def _is_interjection(word: str, brief: Brief) -> bool:
    """A short word that no dictionary has states nothing, as "Oh!" and "Ahoy!" do not."""
    lexicon = brief.scanner.lexicon
    is_known = word in w.FUNCTION_WORDS | _ANSWERS or lexicon.lemmas(word)
    return word.isalpha() and len(word) <= _LONGEST_INTERJECTION and not is_known
