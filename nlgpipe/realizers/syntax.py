"""Realization by grammar."""

from collections.abc import Sequence

from nlgpipe.check.draft import Draft
from nlgpipe.lang.wording import Wording
from nlgpipe.realizers.protocol import RealizerOptions


class SyntaxRealizer:
    """Every plan's DSyntS has been through the surface realizer already, to tell the plans apart."""

    def __init__(self, options: RealizerOptions | None = None) -> None:
        pass

    def realize(self, draft: Draft) -> Sequence[Wording]:
        return [plan.wording for plan in draft.plans]
