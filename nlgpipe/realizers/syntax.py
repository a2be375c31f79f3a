"""Realization by grammar."""

from collections.abc import Sequence

from nlgpipe.realizers.protocol import Draft, RealizerOptions
from nlgpipe.wording import Wording


class SyntaxRealizer:
    """Every plan's DSyntS has been through the surface realizer already, to tell the plans apart."""

    def __init__(self, options: RealizerOptions | None = None) -> None:
        pass

    def realize(self, draft: Draft) -> Sequence[Wording]:
        return [plan.wording for plan in draft.plans]
