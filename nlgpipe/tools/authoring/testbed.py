"""Testbeds: what must and must not come out for given acts."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches

from attrs import evolve, frozen

from nlgpipe.acts.reader import parse_turn, read_style
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import TurnError, quoted
from nlgpipe.generator import Generator
from nlgpipe.grammar.xml import Element
from nlgpipe.tools.authoring.faults import Fault

# A `can` that the first number of plans lacks is looked for among the second before it fails.
_PLANS = (200, 3000)


@frozen
class Case:
    """`expectations` are its `says`, `can` and `never` elements."""

    acts: str
    domain: str = ""
    intent: str = ""
    style: tuple[str, ...] = ()
    expectations: tuple[Element, ...] = ()
    source: str = ""

    def turn(self) -> Turn:
        turn = parse_turn(self.acts, "acts")
        return evolve(
            turn,
            domain=turn.domain or self.domain or None,
            intent=turn.intent or self.intent or None,
            style=turn.style or read_style(self.style),
        )


def cases_in(testbed: Element) -> list[Case]:
    return [
        Case(e["acts"], e["domain"] or testbed["domain"], e["intent"], e.words("style"), e.children, e.source)
        for e in testbed.all("case")
    ]


def winner(nlg: Generator, case: Case) -> str:
    return comparable(nlg.say(case.turn()).text)


def case_faults(nlg: Generator, case: Case) -> list[Fault]:
    try:
        return list(_unmet(nlg, case))
    except TurnError as error:
        return [Fault(case.source, str(error))]


def _unmet(nlg: Generator, case: Case) -> Iterator[Fault]:
    said = winner(nlg, case)
    texts = _alternatives(nlg, case, _PLANS[0]) if any(e.tag != "says" for e in case.expectations) else []
    if any(e.tag == "can" and comparable(e.text) not in texts for e in case.expectations):
        texts += _alternatives(nlg, case, _PLANS[1])
    for expected in case.expectations:
        text, source = comparable(expected.text), expected.source
        if expected.tag == "says" and text != said:
            yield Fault(source, f"another sentence wins\n  wanted: {text}\n  got:    {said}")
        elif expected.tag == "can" and text not in texts:
            nearest = get_close_matches(text, texts[: _PLANS[0]], n=1, cutoff=0)[0]
            yield Fault(source, f"this is not among the alternatives\n  wanted:  {text}\n  nearest: {nearest}")
        elif expected.tag == "never" and (guilty := next(filter(_phrase(text).search, texts), None)):
            yield Fault(source, f"an alternative has {quoted(text)}\n  got: {guilty}")


def _alternatives(nlg: Generator, case: Case, n: int) -> list[str]:
    planned = nlg.stages(case.turn(), n)
    return [comparable(plan.wording.fill(planned.values)[0]) for plan in planned.plans]


def _phrase(text: str) -> re.Pattern[str]:
    """Whole words in any letter case, so that "a hour" is not found in "an extra hour"."""
    before, after = (r"\b" if re.match(r"\w", edge) else "" for edge in (text[0], text[-1]))
    return re.compile(before + re.escape(text) + after, re.IGNORECASE)


def comparable(text: str) -> str:
    """XML folds white space, and an editor may save an accent apart from its letter."""
    return unicodedata.normalize("NFC", " ".join(text.split()))
