"""Dates, times, amounts, numbers and units as a locale writes them."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time
from decimal import Decimal

from babel.dates import format_date, format_skeleton, format_time, get_datetime_format
from babel.numbers import format_currency, format_decimal, parse_pattern
from babel.units import format_unit

from nlgpipe.acts.typed import Moment, Money, as_moment, zone_name
from nlgpipe.lang.locales import ENGLISH, cldr, is_english
from nlgpipe.lang.measures import Unit

# These two find the parts of a `Moment`'s text. "Tomorrow" and "Friday" are neither, and stay.
_DAY = re.compile(r"[A-Z][a-z]+ \d\d?\b(?![:\d]| [ap]m)(, \d{1,4})?")
_CLOCK = re.compile(r"\d\d?(?::\d\d)?(:\d\d)? [ap]m")
_ORDINAL = re.compile(r"(\d\d?)(?:st|nd|rd|th)")
_FIGURE = r"(?:0|[1-9]\d{0,2}(?:,\d{3}){1,5}|[1-9]\d{0,17})(?:\.\d{1,9})?"
_QUANTITY = re.compile(
    rf"([^\d.,]{{0,16}}?)({_FIGURE})(?:( ?[-–] ?\D?| to \D?)({_FIGURE}))?((?![.,])\D{{0,24}})", re.ASCII
)


class LocalFormats:
    """`tag` may be empty, and then only a slot's own date pattern changes anything."""

    def __init__(self, tag: str, units: Mapping[str, Unit]) -> None:
        self._tag, self._locale, self._units = tag, cldr(tag or "en-US"), units

    def written(self, value: str, form: str, date_pattern: str = "") -> str:
        """A typed value, or the value of a slot whose `form` is "number". Any other is returned as it is."""
        if isinstance(value, Moment):
            return as_moment(self._moment(value, date_pattern), value.moment)
        if self._tag and isinstance(value, Money):
            return self._money(value)
        if self._tag and form == "number" and (found := _QUANTITY.fullmatch(value)):
            return self._quantity(found)
        if form == "date" and not is_english(self._tag):
            return self._month_or_day(value)
        return value

    def _moment(self, text: Moment, pattern: str) -> str:
        moment, locale = text.moment, self._locale
        if not is_english(self._tag):
            return self._whole_moment(moment, pattern)

        def day(found: re.Match[str]) -> str:
            assert isinstance(moment, date)
            if pattern or found[1]:
                return format_date(moment, pattern or "long", locale)
            return format_skeleton("MMMMd", datetime(moment.year, moment.month, moment.day), locale=locale)

        words = _DAY.sub(day, text, 1) if isinstance(moment, date) else str(text)
        if self._tag and (clock := _CLOCK.search(words)) and isinstance(moment, datetime | time):
            return words[: clock.start()] + self._time(moment, with_seconds=bool(clock[1])) + words[clock.end() :]
        return words

    def _month_or_day(self, value: str) -> str:
        """Undoes the "September" and "1st" that slots of the types month and day make of numbers."""
        if day := _ORDINAL.fullmatch(value):
            return day[1]
        numbers = (number for number, name in cldr(ENGLISH).months["format"]["wide"].items() if name == value)
        return next((self._locale.months["format"]["wide"][number] for number in numbers), value)

    def _whole_moment(self, moment: date | time, pattern: str) -> str:
        """Another language has the date itself, and never the English "tomorrow"."""
        day = format_date(moment, pattern or "long", self._locale) if isinstance(moment, date) else ""
        if not isinstance(moment, datetime | time):
            return day
        clock = f"{self._time(moment, with_seconds=bool(moment.second))} {zone_name(moment)}".rstrip()
        return str(get_datetime_format("long", self._locale)).replace("'", "").format(clock, day) if day else clock

    def _time(self, moment: datetime | time, *, with_seconds: bool) -> str:
        clock = time(moment.hour, moment.minute, moment.second)
        return format_time(clock, "medium" if with_seconds else "short", locale=self._locale).replace("\u202f", " ")

    def _money(self, money: Money) -> str:
        """With as many decimals as it has without a locale."""
        pattern = parse_pattern(self._locale.currency_formats["standard"].pattern)
        pattern.frac_prec = (0, 0) if money.amount == money.amount.to_integral_value() else (2, 8)
        text = format_currency(money.amount, money.currency, pattern, self._locale, currency_digits=False)
        return re.sub(r"(?<=[A-Z]{3})(?=\d)", " ", text)

    def _quantity(self, found: re.Match[str]) -> str:
        before, low, dash, high, after = found.groups()
        if "," in found[0] and not is_english(self._tag):
            # 1,234 may be in the locale's own notation already.
            return found[0]
        if high:
            return f"{before}{self._number(low)}{dash}{self._number(high)}{after}"
        if (unit := self._units.get(after.strip())) and unit.name and not is_english(self._tag):
            return before + format_unit(Decimal(low), unit.name, "short", self._pattern(low), self._locale)
        return f"{before}{self._number(low)}{after}"

    def _number(self, figure: str) -> str:
        if len(figure) < 4 and figure.isdecimal():
            return figure
        return format_decimal(Decimal(figure.replace(",", "")), self._pattern(figure), self._locale)

    def _pattern(self, figure: str) -> str:
        """The locale's grouping, with as many decimals as the figure has."""
        grouping, decimals = self._locale.decimal_formats[None].pattern.partition(".")[0], figure.partition(".")[2]
        return f"{grouping}.{'0' * len(decimals)}" if decimals else str(grouping)
