"""The check that every wording passes before it is said, whichever realizer made it."""

from collections.abc import Sequence

from nlgpipe.check.values import fault_in_values
from nlgpipe.grammar.layers import Grammar
from nlgpipe.realizers.protocol import Draft, Unrealizable
from nlgpipe.wording import Wording


def checked(
    wordings: Sequence[Wording], draft: Draft, grammar: Grammar, *, reviewed: bool = False
) -> list[Wording] | Unrealizable:
    """The wordings that may be said, or why none may. Of `reviewed` ones, only the places of the values are checked."""
    own = {plan.wording for plan in draft.plans}
    faults = [None if w in own else fault_in_values(w, draft.text_plan, draft.plans[0].wording) for w in wordings]
    if all(faults):
        return Unrealizable(f"the realizer's text was refused: {faults[0] if faults else 'there was none'}")
    return [wording for wording, fault in zip(wordings, faults, strict=True) if not fault]
