"""A value's class, and the few reformattings that a slot's type allows."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time

from nlgpipe.acts.names import key
from nlgpipe.acts.typed import spoken_moment, spoken_money
from nlgpipe.grammar.domain import Slot
from nlgpipe.grammar.types import BLANK, DONTCARE, NO, NONE, PLURAL, TEXT, YES, ValueClass
from nlgpipe.lang.lexicon import Lexicon

_POLAR = {"yes": YES, "true": YES, "no": NO, "false": NO}
_POLAR_IF_DECLARED = _POLAR | {"1": YES, "y": YES, "0": NO, "n": NO}
_NO_PREFERENCE = frozenset(
    ("dontcare", "dont_care", "dont care", "do nt care", "do n't care", "don't care", "DONTCARE")
)
NOTHING = frozenset(("None", "none", "null", "NULL"))
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_CONSTANT = re.compile(r"[A-Z]{2,30}(_[A-Z]{2,30}){0,8}|[a-z]{2,30}(_[a-z]{2,30}){1,8}")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_ISO_TIME = re.compile(r"(?:T\d\d:\d\d(?::\d\d)?|\d\d:\d\d:\d\d)(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?")
_ISO_DATETIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d)?(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?")
# From 10:00 to 12:59, nothing shows that a time is on the 24-hour clock.
_CLEARLY_24_HOUR = re.compile(r"(?:0\d|1[3-9]|2[0-3]):[0-5]\d")
_EITHER_CLOCK = re.compile(r"1[0-2]:[0-5]\d")


def polarity(value: str) -> ValueClass | None:
    return _POLAR.get(value.strip().lower()) if len(value) < 8 else None


def is_polar(value: str) -> bool:
    return polarity(value) is not None


def classify(slot: Slot, value: str, asked: bool) -> tuple[ValueClass, str] | None:
    """The class of a value and the text to put in, or None if it stands for no value."""
    word = value.strip()
    if word in _NO_PREFERENCE:
        return None if asked else (DONTCARE, value)
    if word == "?" or (asked and word == "whatever"):
        return None
    if slot.type.name == "boolean" and (polar := _POLAR_IF_DECLARED.get(word.lower())):
        return polar, value
    if slot.categories and len(word) < 200 and (category := slot.categories.get(key(word))):
        return category, (slot.type.format == "words" and _reformatted(slot, word)) or value
    if word in NOTHING:
        return None if asked else (NONE if word in slot.values else BLANK, word.lower())
    if (slot.type.format or slot.currency) and (reformatted := _reformatted(slot, word)):
        is_free = slot.currency and not word.strip("0.") and any("zero" in phrase.when for phrase in slot.phrases)
        return class_of(slot, "0" if is_free else reformatted), reformatted
    if slot.mention and slot.mention.features.article and _is_plural_head(slot, word):
        return PLURAL, value
    return class_of(slot, word) if slot.type.classes else TEXT, value


def on_the_same_clock(value: str, others: Iterable[str]) -> str:
    """11:30 beside 13:30 is on the 24-hour clock too, which seconds after it make plain."""
    is_open = _EITHER_CLOCK.fullmatch(value) and any(map(_CLEARLY_24_HOUR.fullmatch, others))
    return f"{value}:00" if is_open else value


def class_of(slot: Slot, word: str) -> ValueClass:
    for value_class in slot.type.classes:
        matches = value_class.pattern and value_class.pattern.fullmatch(word)
        if matches and (not (value_class.has_unit and slot.type.counts) or _is_counted(slot, word)):
            return value_class
    return TEXT


def as_words(value: str, lexicon: Lexicon) -> str:
    """OUT_FOR_DELIVERY and gift_card as words. What has a digit or an unknown word is a code, and stays as it is."""
    if not _CONSTANT.fullmatch(value):
        return value
    words = value.lower().split("_")
    is_known = (lexicon.lemmas(word) or lexicon.language.category_of(word) or word == "not" for word in words)
    return " ".join(words) if all(is_known) else value


def _is_plural_head(slot: Slot, name: str) -> bool:
    """Whether the verb is plural after "the Kitchen Lights". In "your X prescription", the value is not the head."""
    head = slot.lexicon.head_of(name.lower())
    return bool(slot.mention and slot.mention.category == "value" and slot.lexicon.singular(head))


def _is_counted(slot: Slot, value: str) -> bool:
    """An hour can stand for minutes, but "2 adults" cannot stand for "2 rooms"."""
    counted = (node for phrase in slot.phrases for node in phrase.tree.walk() if node.child("DET"))
    return any(node.lemma in value.lower() for node in counted)


def _reformatted(slot: Slot, value: str) -> str | None:
    form = slot.type.format
    if len(value) > 40 or not value.isascii():
        return None
    if slot.currency and re.fullmatch(r"\d{1,15}(\.\d+)?", value):
        return spoken_money(value, slot.currency)
    if form == "words":
        # A short word in capitals is more likely an acronym, unless it is a status.
        is_constant = "_" in value or (value.isupper() and (len(value) > 4 or slot.type.name == "status"))
        return as_words(value, slot.lexicon) if is_constant else None
    if form == "month" and value.isdecimal() and 1 <= int(value) <= 12:
        return _MONTHS[int(value) - 1]
    if form == "ordinal" and value.isdecimal():
        return ordinal(int(value))
    if form not in ("date", "time") or not (":" in value or "-" in value):
        return None
    try:
        if _ISO_DATETIME.fullmatch(value):
            return spoken_moment(datetime.fromisoformat(value))
        if _ISO_DATE.fullmatch(value):
            return spoken_moment(date.fromisoformat(value))
        if _ISO_TIME.fullmatch(value) or (slot.twelve_hour and _CLEARLY_24_HOUR.fullmatch(value)):
            return spoken_moment(time.fromisoformat(value))
    except ValueError:
        pass
    return None


def ordinal(number: int) -> str:
    suffix = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
