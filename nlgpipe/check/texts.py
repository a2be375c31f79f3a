"""Checking a finished text, which has its values in it and may come from any system."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from attrs import evolve

from nlgpipe.acts.turn import is_unicode
from nlgpipe.check.draft import Draft
from nlgpipe.check.finding import wordings_of
from nlgpipe.check.values import names_in
from nlgpipe.errors import TurnError, quoted
from nlgpipe.lang.wording import Wording

MAX_TEXT_LENGTH = 20_000


def read_text(text: object) -> str:
    """Raises TurnError."""
    if not isinstance(text, str):
        raise TurnError('a turn to check needs "text": what was said for it, as a string')
    if len(text) > MAX_TEXT_LENGTH:
        raise TurnError(f"the text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}")
    if not is_unicode(text):
        raise TurnError(f"{quoted(text)} is not valid Unicode; send the text as UTF-8")
    return text


def faults_in_text(text: str, values: Sequence[str], draft: Draft, now: datetime | None = None) -> list[str]:
    """Nothing if some reading of the text passes the draft's checker, and else the faults of the likeliest."""
    if any(plan.wording.fill(values)[0].split() == text.split() for plan in draft.plans):
        return []
    first: list[str] = []
    for wording in readings_of(text, values, draft, now):
        if not (faults := draft.faults(wording)):
            return []
        first = first or faults
    return first


def readings_of(text: str, values: Sequence[str], draft: Draft, now: datetime | None = None) -> list[Wording]:
    """The text with holes for its values. A value that can be said without a hole is `worded` if it has none."""
    return [
        evolve(wording, worded=frozenset(_sayable_in_words(wording, values, draft)).difference(wording.holes))
        for wording in wordings_of(text, values, names_in(draft.text_plan), now)
    ]


def _sayable_in_words(wording: Wording, values: Sequence[str], draft: Draft) -> Iterator[int]:
    """The values that a checker knows by the shape alone: "no stops", "a ticket", "both cost {1}", a whole list."""
    acts = draft.text_plan.acts
    listed = len({act.entity for act in acts if act.labelled})
    said = {value.equals for act in acts for value in act.values if value.number in wording.holes} - {None}
    for act in acts:
        for value in act.values:
            if act.slot and value.number is not None:
                is_known = value.kind.name in ("zero", "one") or value.kind in act.slot.categories.values()
                is_length = act.type.head == "things" and listed > 1 and values[value.number] == str(listed)
                if is_known or is_length or value.equals in said:
                    yield value.number
