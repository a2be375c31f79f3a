"""Dates as seen from a turn's `now`: past or future, and "tomorrow" or "Friday" when near."""

from datetime import date, datetime
from typing import Literal

from nlgpipe.acts.typed import Moment, as_moment, spoken_moment
from nlgpipe.grammar.domain import Slot
from nlgpipe.grammar.records import RecordRules
from nlgpipe.grammar.types import ValueClass
from nlgpipe.planning.text.values import class_of

Tense = Literal["past", "future"]

_NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}


def relative_to(
    now: datetime | None, slot: Slot | None, kind: ValueClass, text: str, rules: RecordRules
) -> tuple[ValueClass, str, Tense | None]:
    """A value's class, text and tense. Anything but a date is unchanged, and today has no tense."""
    if not (now and isinstance(text, Moment) and isinstance(moment := text.moment, date)):
        return kind, text, None
    if isinstance(moment, datetime):
        # Days are counted where the value is, since its time of day is said as it is there.
        now = now.astimezone(moment.tzinfo) if now.tzinfo and moment.tzinfo else now
        day, is_past = moment.date(), moment.replace(tzinfo=None) < now.replace(tzinfo=None)
        pattern = rules.patterns["day-and-time"]
        parts = {"day": _day(day, now.date(), rules), "time": spoken_moment(moment.timetz().replace(second=0))}
        words = pattern.wording.fill([parts[name] for name in pattern.names])[0]
        tense: Tense | None = "past" if is_past else "future"
    else:
        words = _day(moment, now.date(), rules)
        tense = None if moment == now.date() else "past" if moment < now.date() else "future"
    return class_of(slot, words) if slot else kind, as_moment(words, moment), tense


def _day(day: date, today: date, rules: RecordRules) -> str:
    """A weekday is only ever the coming one, and the year is left out only if it is this one."""
    from babel.dates import format_date

    if name := _NEAR_DAYS.get(distance := (day - today).days):
        return str(rules.patterns[name].wording)
    pattern = "EEEE" if 1 < distance < 7 else "MMMM d" if day.year == today.year else "long"
    return format_date(day, pattern, locale="en_US")
