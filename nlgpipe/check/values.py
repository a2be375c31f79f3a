"""Whether a wording has the right places for a turn's values."""

from collections import Counter

from nlgpipe.lang.wording import Wording
from nlgpipe.planning.text.planner import TextPlan


def fault_in_values(wording: Wording, text_plan: TextPlan, draft: Wording) -> str | None:
    """Why a wording may not be said: each value has one place for each act that has it, and nothing else has any.

    A value may be absent where the grammar's `draft`, or the wording itself, has words for it, as "nonstop" is for 0.
    """
    if not any(not isinstance(part, str) or part.strip() for part in wording.parts):
        return "it is empty"
    given = [(value.number, act) for act in text_plan.acts for value in act.values if value.number is not None]
    expected, found = Counter(number for number, _ in given), Counter(wording.holes)
    if found.keys() - expected.keys():
        return "it has a place for a value that the turn does not have"
    for number, act in given:
        if found[number] > expected[number]:
            return f"it repeats the value of {act}"
        if found[number] < expected[number] and number in draft.holes and number not in wording.worded:
            return f"it leaves out the value of {act}"
    return None
