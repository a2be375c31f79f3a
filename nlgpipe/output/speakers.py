"""One value, or a stretch of our own words, as plain words or as SSML."""

import re
from typing import Literal, NamedTuple

from num2words import num2words

from nlgpipe.acts.typed import Moment, Money
from nlgpipe.grammar.speech import Pronunciation, SpeechRules
from nlgpipe.lang.en.calendar import Calendar
from nlgpipe.lang.en.numerals import Numerals
from nlgpipe.lang.en.quantities import Quantities
from nlgpipe.lang.locales import cldr, inherits_from, is_english
from nlgpipe.output import codes
from nlgpipe.output.markup import escaped

Position = Literal["", "after-determiner", "before-noun"]

# Values whose type is plain from their text alone
_EVIDENT = re.compile(
    r"(?P<link>[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?:https?://|www\.)\S+)"
    r"|(?P<phone>\+\d[\d ()-]{7,20}\d|\(\d{3}\) ?\d{3}-\d{4}|(?:1-)?\d{3}-\d{3}-\d{4})"
    r"|(?P<number>-?[A-Z]{0,2}[$£€¥₹] ?\d[\d,]*(?:\.\d+)?(?:[-–][$£€¥₹]?\d[\d,.]*)?|-?\d+(?:\.\d+)?(?:%| ?°[CF]))"
    r"|(?P<date>\d{4}-\d\d-\d\d|\d\d?(?::\d\d)? ?[AaPp]\.?[Mm]\.?)"
)
_SHORT_NUMBER = re.compile(r"[1-9]\d?")
# A guessed type can be wrong, and "B7K20" is no quantity. "PT30M" is a duration.
_NO_QUANTITY = re.compile(r"(?!PT?\d)[A-Z]{1,2}\d\w*")
_YEAR = re.compile(r"([12]\d{3})(?: ?[-–/] ?([12]\d{3}))?", re.ASCII)
_CODE_PAUSE, _LIST_PAUSE = '<break time="200ms"/>', '<break time="300ms"/>'
# The forms that can be spoken without knowing the language's grammar
_IN_ANY_LANGUAGE = ("code", "characters", "phone")
# Polly documents say-as "telephone" for numbers of these lengths only.
_TELEPHONE_LENGTHS = (7, 10)


class _English(NamedTuple):
    numerals: Numerals
    quantities: Quantities
    calendar: Calendar


class WordSpeaker:
    """In a language other than English, it spells codes and phone numbers, and leaves the rest to the engine."""

    def __init__(self, tag: str, rules: SpeechRules) -> None:
        self._rules, locale = rules, cldr(tag or "en-US")
        self._region, self._english = locale.territory or "US", None
        if is_english(tag):
            indian = locale.decimal_formats[None].grouping == (3, 2)
            numerals = Numerals(british=inherits_from(tag, "en-001"), indian=indian)
            quantities = Quantities(numerals, locale, rules.units, rules.currencies)
            self._english = _English(numerals, quantities, Calendar(numerals, locale, rules.symbols))
        self._speller = codes.Speller(_digit_names(locale.language), rules.symbols if self._english else {})

    def unit_at_start(self, text: str) -> str:
        """The unit with which a text starts, if it is to be said with the number before it."""
        found = self._english and self._english.quantities.unit.match(text)
        return found[0] if found else ""

    def text(self, text: str) -> str:
        """Text as it is written, but for the names that a grammar says how to pronounce."""
        if not self._rules.name_pattern:
            return self._plain(text)
        pieces = self._rules.name_pattern.split(text)
        said = [self._rules.names.get(piece.lower()) if index % 2 else None for index, piece in enumerate(pieces)]
        return "".join([self._name(p, name) if name else self._plain(p) for p, name in zip(pieces, said, strict=True)])

    def value(self, value: str, written: str, form: str, position: Position = "") -> str:
        """`written` is the value as the locale writes it, and `form` says how its slot is spoken, if that is known."""
        if form == "text" or (self._rules.names and value.lower() in self._rules.names):
            return self.text(written)
        if isinstance(value, Moment):
            form = "date"
        elif isinstance(value, Money):
            form, value = "number", _with_symbol_of(written, value)
        elif form != "characters" and (found := _EVIDENT.fullmatch(value)):
            form = str(found.lastgroup) if form in ("", "link") or found["link"] else form
        if form and (self._english or form in _IN_ANY_LANGUAGE):
            return self._typed(value, written, form, position) or self.text(written)
        return self.text(written)

    def between_entries(self, gap: str, *, spelled: bool) -> str:
        """The words that part two entries of a list. A code has commas of its own, so semicolons part codes."""
        return ";" + self.text(gap.removeprefix(",")) if spelled and gap[:1] in ", " else self.text(gap)

    def _plain(self, text: str) -> str:
        return text

    def _name(self, written: str, name: Pronunciation) -> str:
        return name.say or written

    def _typed(self, value: str, written: str, form: str, position: Position) -> str | None:
        """None if the value is best left as it is."""
        speller, english = self._speller, self._english
        if form == "characters":
            return speller.characters(value)
        if form == "phone":
            return self._phone(value)
        if form == "code" and not (english and _SHORT_NUMBER.fullmatch(value)):
            return speller.code(value) if _is_code(value) else None
        if not english:
            return None
        if form == "link":
            return speller.link(value) if " " not in value else None
        if form == "label":
            return speller.label(value, english.numerals.label, "point") if _is_code(value) else None
        if form == "year" and (years := _YEAR.fullmatch(value)):
            words = " to ".join(english.numerals.year(int(year)) for year in years.groups() if year)
        elif form == "ordinal" and value.isdecimal() and len(value) < 10:
            words = english.numerals.ordinal(int(value))
        elif form == "date":
            words = english.calendar.read(value, has_determiner=bool(position))
        elif _NO_QUANTITY.fullmatch(value):
            return None
        else:
            words = english.quantities.read(value, before_noun=position == "before-noun")
        return words if words != value else None

    def _phone(self, value: str) -> str | None:
        if not (found := codes.phone_groups(value, self._region)):
            return self._speller.code(value) if _is_code(value) else None
        groups, extension = found
        if extension and not self._english:
            return None
        return self._speller.phone([*groups, f"extension {extension}"] if extension else groups)


class SsmlSpeaker(WordSpeaker):
    """Its text is always the value as written. Where the engines disagree on `say-as`, `sub` gives them the words."""

    def between_entries(self, gap: str, *, spelled: bool) -> str:
        before, comma, after = gap.partition(",") if "," in gap else ("", "", gap)
        return self.text(before + comma) + _LIST_PAUSE + self.text(after)

    def _plain(self, text: str) -> str:
        return escaped(text)

    def _name(self, written: str, name: Pronunciation) -> str:
        if name.ipa:
            return f'<phoneme alphabet="ipa" ph="{escaped(name.ipa, quotes=True)}">{escaped(written)}</phoneme>'
        return _sub(name.say, written)

    def _typed(self, value: str, written: str, form: str, position: Position) -> str | None:
        if form == "characters":
            return _spelled(written)
        if form == "code" and not _SHORT_NUMBER.fullmatch(value):
            parts = codes.code_parts(written) if _is_code(written) else []
            return "".join([_spelled(part) if is_spelled else escaped(part) for part, is_spelled in parts])
        if form == "phone" and _is_telephone(written):
            return f'<say-as interpret-as="telephone">{written}</say-as>'
        if form in ("number", "code") and written.isdecimal() and written.isascii() and len(written) < 4:
            return f'<say-as interpret-as="cardinal">{written}</say-as>'
        words = super()._typed(value, written, form, position)
        return words and _sub(words, written)


def _sub(words: str, written: str) -> str:
    return f'<sub alias="{escaped(words, quotes=True)}">{escaped(written)}</sub>'


def _spelled(run: str) -> str:
    groups = codes.code_groups(run)
    return _CODE_PAUSE.join([f'<say-as interpret-as="characters">{escaped(group)}</say-as>' for group in groups])


def _is_telephone(text: str) -> bool:
    digits = text.translate({ord(mark): None for mark in "()- "})
    return digits.isascii() and digits.isdecimal() and len(digits) in _TELEPHONE_LENGTHS


def _is_code(value: str) -> bool:
    """A slot for codes can hold words too, such as "pending"."""
    return value.isupper() or any(map(str.isdigit, value)) or "_" in value


def _with_symbol_of(written: str, money: Money) -> str:
    """The amount in English figures. It has the locale's symbol, since dollars are "US dollars" only abroad."""
    if written is money:
        return money
    symbol = re.search(r"[^-−\d\s.,'’]+", written)
    return f"{'-' * (money.amount < 0)}{symbol[0] if symbol else money.currency} {abs(round(money.amount, 8)):f}"


def _digit_names(language: str) -> list[str]:
    try:
        return [num2words(digit, lang=language) for digit in range(10)]
    except NotImplementedError:
        return list(map(str, range(10)))
