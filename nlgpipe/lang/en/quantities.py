"""Numbers, amounts, measures and their ranges, read aloud."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from babel import Locale
from babel.numbers import get_currency_name, list_currencies
from babel.units import format_unit

from nlgpipe.lang.en.numerals import Numerals
from nlgpipe.lang.measures import Currency, Noun, Unit

_NUMBER = r"(?:\d{1,3}(?:,\d\d\d?)*,\d{3}(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+"
_SIGN = r"(?:[A-Z]{1,2}(?=[$£¥]))?[$£¥\u20a0-\u20bf]|[A-Z]{3}"
_MAGNITUDES = {"k": "thousand", "K": "thousand", "M": "million", "m": "million", "bn": "billion", "B": "billion"}
_LARGE = "thousand|million|billion|trillion|lakh|crore"
_FRACTIONS = {2: Noun("half", "halves"), 3: Noun("third", "thirds"), 4: Noun("quarter", "quarters")}
_SIGNS = {"-": "minus ", "−": "minus ", "+": "plus "}
_ISO_DURATION = re.compile(r"P(?=T?\d)(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?", re.ASCII)
# "12,50" is no list and has no thousands.
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])(\d+),(?=\d\d?(?![\d,.]))", re.ASCII)
# "$99/night" and "5 GB/month", but not the unit "km/h"
_PER = re.compile(r"(?<=[\dA-Z€]) ?/ ?(?=[a-z]{3})")
_PLAIN_AMOUNT = re.compile(r"(\D{1,4}?) ?(\d{1,3}(?:,\d{3}){0,3}|[1-9]\d{3,11})(?:\.(\d\d))?", re.ASCII)


class Quantities:
    """`unit` matches what may follow a number and be read with it: "km", " EUR", " dollars"."""

    def __init__(
        self, numerals: Numerals, locale: Locale, units: Mapping[str, Unit], currencies: Sequence[Currency]
    ) -> None:
        self._numerals, self._locale, self._units = numerals, locale, units
        self._unit_noun = cache(self._noun_of_unit)
        self._currencies = {name: c for c in currencies for name in (c.symbol, *c.major, *c.codes) if name}
        self._by_symbol = {s: code for where in (Locale("en"), locale) for code, s in where.currency_symbols.items()}
        self._codes = list_currencies()
        self._money_nouns = cache(self._nouns_of_money)
        after = sorted([*units, *self._currencies], key=len, reverse=True)
        unit = rf"(?:{'|'.join(map(re.escape, after))}|[A-Z]{{3}})(?![^\W\d])"
        self.unit = re.compile(rf" ?{unit}")
        self._quantity = re.compile(
            rf"(?=[-−+.\dA-Z$£¥\u20a0-\u20bf])(?:(?P<ordinal>\d{{1,9}})(?:st|nd|rd|th)\b"
            r"|(?:(?P<whole>\d{1,3}) )?(?P<above>\d{1,3}(?:\.\d)?)/(?P<below>\d{1,3})\b(?!/)"
            r"|(?P<hours>\d\d?):(?P<minutes>[0-5]\d)\b(?!:)"
            rf"|(?:(?<![\w%])(?P<sign>[-−+]))?(?:(?<!\w)(?P<money>{_SIGN}) ?)?(?P<low>{_NUMBER})"
            rf"(?:(?: ?[-–] ?| to )(?P=money)?(?P<high>{_NUMBER}))?"
            rf"(?: (?P<large>{_LARGE})\b|(?P<short>[kKM]|bn|(?(money)[mB]|k))\b)?"
            rf"(?P<more>\+)?(?: ?(?P<unit>{unit}))?)"
        )

    def read(self, text: str, *, before_noun: bool = False) -> str:
        """The text with its figures in words. A unit `before_noun` is singular, as in "a five dollar fee"."""
        if text.isdecimal() and text.isascii():
            return self._numerals.decimal(text)
        if (plain := _PLAIN_AMOUNT.fullmatch(text)) and (nouns := self._money_nouns(plain[1])):
            return self._amount(plain[2], plain[3] or "", *nouns, before_noun)
        if duration := _ISO_DURATION.fullmatch(text):
            counts = zip(duration.groups(), ("day", "hour", "minute", "second"), strict=True)
            text = " ".join(f"{count} {unit}{'s' * (count != '1')}" for count, unit in counts if count)
        text = _PER.sub(" per ", _DECIMAL_COMMA.sub(r"\1.", text))
        return self._quantity.sub(lambda found: spaced(found, self._said(found, before_noun)), text)

    def _said(self, found: re.Match[str], before_noun: bool) -> str:
        numerals = self._numerals
        if found["ordinal"]:
            return numerals.ordinal(int(found["ordinal"]))
        if found["below"]:
            return self._fraction(found["whole"], found["above"], int(found["below"]))
        if found["hours"]:
            return f"{numerals.cardinal(int(found['hours']))} {self._minutes(int(found['minutes']))}"
        sign, before, low, high, after = found.group("sign", "money", "low", "high", "unit")
        magnitude = found["large"] or _MAGNITUDES.get(found["short"])
        money = self._money_nouns(before) if before else None
        if money or (after and after not in self._units and (money := self._money_nouns(after))):
            before, after = (None, after) if before and self._money_nouns(before) else (before, None)
        if money and not (magnitude or found["more"]):
            whole, _, fraction = (high or low).partition(".")
            words = self._amount(whole, fraction, *money, before_noun)
            if high:
                whole, _, fraction = low.partition(".")
                start = self._amount(whole, fraction, *money, False) if "." in low + high else numerals.decimal(low)
                words = f"{start} to {words}"
        else:
            figures = " to ".join(numerals.decimal(number) for number in (low, high) if number)
            noun = money[0] if money else self._unit_noun(after) if after in self._units else None
            after = after if money or not noun else None
            is_one = before_noun or (low == "1" and not (high or magnitude or found["more"]))
            words = " ".join(filter(None, (figures, magnitude, found["more"] and "plus", noun and noun[not is_one])))
        return " ".join(filter(None, (before, _SIGNS.get(sign, "") + words, after)))

    def _minutes(self, minutes: int) -> str:
        return self._numerals.minutes(minutes) if minutes else "o'clock"

    def _amount(self, whole: str, fraction: str, major: Noun, minor: Noun | None, before_noun: bool) -> str:
        """As in "twelve dollars and five cents", "fifty pence" and "three point five Swiss francs"."""
        numerals, fraction = self._numerals, fraction.rstrip("0")
        if fraction and (not minor or len(fraction) > 2):
            return f"{numerals.decimal(f'{whole}.{fraction}')} {major[not before_noun]}"
        units = f"{numerals.decimal(whole)} {major[whole != '1' and not before_noun]}"
        if not (fraction and minor):
            return units
        hundredths = int(fraction.ljust(2, "0"))
        cents = f"{numerals.cardinal(hundredths)} {minor[hundredths != 1 and not before_noun]}"
        return f"{units} and {cents}" if whole.strip("0") else cents

    def _fraction(self, whole: str | None, above: str, below: int) -> str:
        """1/2 is a fraction, and 4/5 or 4.5/5 a score."""
        numerals = self._numerals
        start, top = f"{numerals.decimal(whole)} " if whole else "", numerals.decimal(above)
        if below in _FRACTIONS and float(above) < below:
            return f"{start and f'{start}and '}{top} {_FRACTIONS[below][above != '1']}"
        return f"{start}{top} {'out of' if float(above) <= below else 'over'} {numerals.cardinal(below)}"

    def _nouns_of_money(self, sign: str) -> tuple[Noun, Noun | None] | None:
        """A bare "$" is "dollars". "US$" and "USD" are "US dollars"."""
        code = sign if sign in self._codes else self._by_symbol.get(sign)
        known = self._currencies.get(sign) or self._currencies.get(code or "")
        if known and (sign in (known.symbol, *known.major) or len(known.codes) == 1):
            return known.major, known.minor
        if not code:
            return None
        return Noun(*(get_currency_name(code, count, self._locale) for count in (1, 2))), known and known.minor

    def _noun_of_unit(self, symbol: str) -> Noun:
        name, noun = self._units[symbol]
        return noun or Noun(*(format_unit(count, name, "long", locale=self._locale)[1:].strip() for count in (1, 2)))


def spaced(found: re.Match[str], words: str) -> str:
    """The words for a match, set apart from any letter or digit that touches it: "2h30" is "two hours thirty"."""
    text, start, end = found.string, *found.span()
    return " " * text[start - 1 : start].isalnum() + words + " " * text[end : end + 1].isalpha()
