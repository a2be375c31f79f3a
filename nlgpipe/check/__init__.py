"""The check that every wording passes before it is said, whichever realizer made it."""

from nlgpipe.check.draft import Draft
from nlgpipe.check.values import fault_in_values
from nlgpipe.lang.wording import Wording


def fault_in(wording: Wording, draft: Draft, *, reviewed: bool = False) -> str | None:
    fault = fault_in_values(wording, draft.text_plan, draft.plans[0].wording)
    if fault or reviewed:
        return fault
    # The syntax realizer never gets here, and starts sooner without these.
    from nlgpipe.check.reading import fault_in_words
    from nlgpipe.check.words import words_of

    return fault_in_words(words_of(wording), draft.brief())
