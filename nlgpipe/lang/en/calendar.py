"""Dates and times of day, read aloud."""

import re
from collections.abc import Mapping

from babel import Locale

from nlgpipe.lang.en.numerals import Numerals
from nlgpipe.lang.en.quantities import spaced

_ORDINAL = "(?:st|nd|rd|th)"
_HALF = r"[AaPp](?:\.[Mm]\.?|[Mm]\b)"


class Calendar:
    """Reads the dates, times and numbers in a text. The locale says whether 9/1 is in September or in January."""

    def __init__(self, numerals: Numerals, locale: Locale, symbols: Mapping[str, str]) -> None:
        self._numerals, self._symbols = numerals, symbols
        short, long = (locale.date_formats[length].pattern for length in ("short", "long"))
        self._day_first_in_figures, self._day_first = (p.index("d") < p.index("M") for p in (short, long))
        english = Locale("en")
        self._months = dict(english.months["format"]["wide"])
        self._numbers = {name[:3].lower(): number for number, name in self._months.items()}
        self._weekdays = {name[:3]: name for name in english.days["format"]["wide"].values()}
        month = "|".join(f"{name[:3]}(?:{name[3:]}|t|\\.(?= ))?" for name in self._months.values())
        # The bare end of a range of days: "March 3-5" and "3-5 March"
        self._days = re.compile(
            rf"((?:{month}) \d\d?{_ORDINAL}? ?[-–] ?\d\d?)(?![\w:/]| (?:{month}|{_HALF}))"
            rf"|(?<![\w:/-])(\d\d?)(?= ?[-–] ?\d\d?{_ORDINAL}? (?:{month}))"
        )
        self._pattern = re.compile(
            rf"(?P<dash>(?:(?<=[\dMm.])|(?<=\d[snrt][tdh])) ?[-–] ?(?=\d|(?:{month}) ))"
            rf"|\b(?:(?P<m>(?i:{month})) (?:the )?(?P<d>\d\d?){_ORDINAL}?\b(?![:.]\d| ?{_HALF})(?:,? (?P<y>\d{{4}})\b)?"
            rf"|(?P<d2>\d\d?)(?P<suffix>{_ORDINAL})?(?: of |[ -])(?P<m2>(?i:{month}))(?!\w)(?:,?[ -](?P<y2>\d{{4}})\b)?"
            r"|(?P<iso>\d{4}-\d\d-\d\d)(?:\b|T(?=\d))"
            r"|(?P<figures>\d\d?/\d\d?(?:/\d\d(?:\d\d)?)?|\d\d?[-.]\d\d?[-.]\d{4})\b"
            r"|(?P<expiry>\d\d?)/(?P<y3>\d{4})\b"
            rf"|(?P<hour>\d\d?)(?=:\d\d|(?:\.\d\d)? ?{_HALF})(?:[:.](?P<minute>\d\d))?(?::(?P<second>\d\d))?"
            rf"(?:\s?(?P<half>{_HALF}))?"
            r"|(?P<zone>UTC|GMT)(?:(?P<ahead>[-+])(?P<hours>\d\d?)(?::(?P<minutes>\d\d))?|\b)"
            rf"|(?P<weekday>{'|'.join(self._weekdays)})\b"
            rf"|(?P<ordinal>\d\d?){_ORDINAL}\b|(?P<year>[12]\d{{3}})\b)|(?P<number>\d+(?:\.\d+)?)",
            re.ASCII,
        )

    def read(self, text: str, *, has_determiner: bool = False) -> str:
        """After a determiner, as in "your 1 March flight", a date gets no "the" of its own."""
        days = self._days.sub(r"\g<0>th", text) if "-" in text or "–" in text else text
        words = self._pattern.sub(self._said, days)
        return words.removeprefix("the ") if has_determiner and not text.startswith("the ") else words

    def _said(self, found: re.Match[str]) -> str:
        numerals, last = self._numerals, found.lastgroup
        if last in ("d", "y"):
            return self._date(found, self._numbers[found["m"][:3].lower()], int(found["d"]), found["y"])
        if last in ("hour", "minute", "second", "half"):
            return self._time(found)
        if last in ("m2", "y2"):
            month = self._numbers[found["m2"][:3].lower()]
            return self._date(found, month, int(found["d2"]), found["y2"], day_first=True)
        if last == "iso":
            year, month_figures, day = found["iso"].split("-")
            return self._date(found, int(month_figures), int(day), year) + " at " * found[0].endswith("T")
        if last == "figures":
            return self._date_in_figures(found)
        if last == "y3":
            name = self._months.get(int(found["expiry"]))
            return f"{name} {numerals.year(int(found['y3']))}" if name else found[0]
        if found["zone"]:
            offset = (numerals.cardinal(int(part)) for part in found.group("hours", "minutes") if part and int(part))
            ahead = {"+": ["plus"], "-": ["minus"]}.get(found["ahead"], [])
            return " ".join((*found["zone"], *ahead, *offset))
        if last == "weekday":
            return str(self._weekdays[found[0]])
        if last == "ordinal":
            return numerals.ordinal(int(found["ordinal"]))
        if last == "year":
            return numerals.year(int(found[0]))
        return " to " if last == "dash" else spaced(found, numerals.decimal(found[0]))

    def _date_in_figures(self, found: re.Match[str]) -> str:
        """In the locale's order, unless only the other one gives a date."""
        first, second, *year = re.split(r"\D", found[0])
        day, month = (int(first), int(second)) if self._day_first_in_figures else (int(second), int(first))
        return self._date(found, *((day, month) if month > 12 else (month, day)), "".join(year))

    def _date(self, found: re.Match[str], month: int, day: int, year: str | None, *, day_first: bool = False) -> str:
        if not (1 <= month <= 12 and 1 <= day <= 31):
            return found[0]
        name, ordinal = self._months[month], self._numerals.ordinal(day)
        if day_first or self._day_first:
            has_article = found["suffix"] or found.string.endswith("the ", 0, found.start())
            words = f"{'' if has_article else 'the '}{ordinal} of {name}"
        else:
            words = f"{name} {ordinal}"
        if not year:
            return words
        return f"{words}, {self._numerals.year(int(year)) if len(year) == 4 else self._numerals.minutes(int(year))}"

    def _time(self, found: re.Match[str]) -> str:
        """19:30 is "seven thirty p m", since "nineteen thirty" is a year as well."""
        numerals, written = self._numerals, found["hour"]
        hour, minute, second = int(written), int(found["minute"] or 0), int(found["second"] or 0)
        if hour > 24 or minute > 59:
            return found[0]
        half = (found["half"] or "")[:1].lower()
        if not half and (hour > 12 or written[0] == "0"):
            half = "p" if 12 <= hour < 24 else "a"
        words = [numerals.cardinal(hour % 12 or 12)]
        if minute or not half:
            words.append(numerals.minutes(minute) if minute else "o'clock")
        if half:
            words.append(self._symbols[f"{half}m"])
        if second:
            words.append(f"and {numerals.cardinal(second)} second{'s' * (second > 1)}")
        return " ".join(words)
