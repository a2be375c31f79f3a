"""A turn's ranked plans: what a realizer starts from, and what its text is checked against."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from attrs import frozen

from nlgpipe.check.protocol import Checker
from nlgpipe.check.values import faults_in_values
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.ranking.plans import RankedPlan


class Sample(NamedTuple):
    """The grammar's words for one act: a `whole` sentence, or a phrase. It `opens` if it can be its group's first."""

    wording: Wording
    whole: bool
    opens: bool


class Variant(NamedTuple):
    """What a template's choice depends on besides the shape: the locale, and a class such as "few" for each value."""

    locale: str
    classes: tuple[str, ...]


@frozen(eq=False)
class Draft:
    """One turn's shape, planned and ranked. `plans` are in order of preference, and hold no values.

    `syntax` gives the grammar's wording for some of the text plan's acts, by their numbers. `plain` gives the plans
    that the turn would have if no style were asked for, and `samples` the elementary sentences of one act.
    """

    text_plan: TextPlan
    plans: Sequence[RankedPlan]
    styles: frozenset[str]
    seed: int
    syntax: Callable[[Sequence[int]], Wording]
    plain: Callable[[], Sequence[RankedPlan]]
    samples: Callable[[int], Sequence[Sample]]
    checker: Callable[[], Checker]
    variant: Variant | None = None

    def faults(self, wording: Wording, *, reviewed: bool = False) -> list[str]:
        """Why the generator's checker refuses a wording, or nothing. If it is `reviewed`, only its holes count."""
        if any(wording.parts == plan.wording.parts for plan in self.plans):
            return []
        if faults := faults_in_values(wording, self.text_plan, [plan.wording for plan in self.plans]):
            return faults
        return [] if reviewed else list(self.checker().faults(wording, self))
