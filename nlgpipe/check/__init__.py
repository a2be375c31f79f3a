"""The check that every wording passes before it is said, whichever realizer made it."""

from collections.abc import Sequence

from nlgpipe.check.values import fault_in_values
from nlgpipe.realizers.protocol import Draft, Unrealizable
from nlgpipe.wording import Wording


def checked(wordings: Sequence[Wording], draft: Draft, *, reviewed: bool = False) -> list[Wording] | Unrealizable:
    """The wordings that may be said, or why none may. Of `reviewed` ones, only the places of the values are checked."""
    own = [plan.wording for plan in draft.plans]
    if wordings and own == list(wordings):
        return own
    faults = [None if wording in own else fault_in(wording, draft, reviewed=reviewed) for wording in wordings]
    if all(faults):
        return Unrealizable(f"the realizer's text was refused: {faults[0] if faults else 'there was none'}")
    return [wording for wording, fault in zip(wordings, faults, strict=True) if not fault]


def fault_in(wording: Wording, draft: Draft, *, reviewed: bool = False) -> str | None:
    fault = fault_in_values(wording, draft.text_plan, draft.plans[0].wording)
    if fault or reviewed:
        return fault
    # The syntax realizer never gets here, and starts sooner without these.
    from nlgpipe.check.reading import fault_in_words
    from nlgpipe.check.words import words_of

    return fault_in_words(words_of(wording), draft.brief())
