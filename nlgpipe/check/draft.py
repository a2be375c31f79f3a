"""A turn's ranked plans: what a realizer starts from, and what its text is checked against."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from attrs import frozen

from nlgpipe.lang.wording import Wording
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.ranking.plans import RankedPlan

if TYPE_CHECKING:
    from nlgpipe.check.brief import Brief


@frozen(eq=False)
class Draft:
    """One turn's shape, planned and ranked. `plans` are in order of preference, and hold no values.

    `syntax` gives the grammar's wording for some of the text plan's acts, by their numbers. `plain` gives the plans
    that the turn would have if no style were asked for.
    """

    text_plan: TextPlan
    plans: Sequence[RankedPlan]
    styles: frozenset[str]
    seed: int
    syntax: Callable[[Sequence[int]], Wording]
    plain: Callable[[], Sequence[RankedPlan]]
    briefer: "Callable[[Draft], Brief]"

    def brief(self) -> "Brief":
        """What the check holds a text to. For nlgpipe's own realizers."""
        return self.briefer(self)
