"""Whether a wording has the right holes for a turn's values."""

from collections import Counter
from collections.abc import Sequence

from nlgpipe.lang.wording import Wording
from nlgpipe.planning.text.planner import TextPlan


def faults_in_values(wording: Wording, text_plan: TextPlan, plans: Sequence[Wording]) -> list[str]:
    """Each value has one hole for each act that has it, and nothing else has any. A thing's name may have more.

    A value may have fewer where the best of the grammar's `plans` has, or where the wording has words for it, as
    "nonstop" is for 0.
    """
    if not any(not isinstance(part, str) or part.strip() for part in wording.parts):
        return ["it is empty"]
    given = [(value.number, act) for act in text_plan.acts for value in act.values if value.number is not None]
    expected, found, drafted = Counter(number for number, _ in given), Counter(wording.holes), Counter(plans[0].holes)
    if found.keys() - expected.keys():
        return ["it has a place for a value that the turn does not have"]
    faults, names = [], names_in(text_plan)
    for number, act in given:
        if found[number] > expected[number] and number not in names:
            if all(plan.holes.count(number) < found[number] for plan in plans):
                faults.append(f"it repeats the value of {act}")
        elif found[number] < min(expected[number], drafted[number]) and number not in wording.worded:
            faults.append(f"it leaves out the value of {act}")
    return list(dict.fromkeys(faults))


def names_in(text_plan: TextPlan) -> set[int]:
    """The numbers of the values that name a thing."""
    naming = (act for act in text_plan.acts if act.slot and act.slot.identifies)
    return {value.number for act in naming for value in act.values if value.number is not None}
