"""English text as terms that are alike however they are written: "$12" and "twelve dollars", "7 pm" and "19:00"."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from nlgpipe.lang.en import closed_classes as closed


class Term(NamedTuple):
    """The `value` of a date is its year, month and day, with 0 for what is not said. That of a time is the minutes
    of the day that it can mean, the likeliest first."""

    kind: Literal["word", "number", "ordinal", "currency", "date", "time"]
    value: Any
    start: int
    end: int


def _table(text: str) -> dict[str, str]:
    """From each word of a group to the group's first. Commas part the groups."""
    return {word: group.split()[0] for group in text.split(",") for word in group.split()}


def _numbered(text: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + step * place for place, word in enumerate(text.split())}


def _any(words: Any) -> str:
    return "|".join(sorted(map(re.escape, words), key=len, reverse=True))


MONTHS = _numbered("january february march april may june july august september october november december", 1)
WEEKDAYS = _numbered("monday tuesday wednesday thursday friday saturday sunday", 0)
# These may come or go between the terms of one value: "a mug and the kettle", "Friday at 7 pm", "2 x mug".
LINKS = frozenset((*closed.ARTICLES, "and", "at", "on", "of", "x"))

_MONTHS = MONTHS | {name[:3]: number for name, number in MONTHS.items()} | {"sept": 9}
_SMALL = (
    _numbered(" ".join(closed.NUMBER_WORDS), 0)
    | _numbered("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13)
    | _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
)
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "k": 10**3, "million": 10**6, "billion": 10**9}
_ORDINALS = (
    _numbered(" ".join(closed.ORDINALS), 1)
    | _numbered("eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", 11)
    | _numbered("twentieth thirtieth", 20, 10)
)
_CURRENCIES = _table("$ usd dollar dollars bucks, £ gbp pounds pound quid, € eur euro euros, ¥ jpy yen, ₹ inr rupees")
_SPELLINGS = _table(
    "percent % pct, and &, minute min mins, hour hr hrs h, second sec secs, kilometre kilometer kilometers km, "
    "metre meter meters m, kilogram kilo kilos kg, gram g, milligram mg, litre liter liters l, mile mi, degree °, "
    "gigabyte gb, megabyte mb, terabyte tb, foot feet ft, street st, road rd, avenue ave, doctor dr, "
    "cancelled canceled, centre center, grey gray"
)

_TENS = _any(word for word, number in _SMALL.items() if number >= 20)
_BELOW_100 = rf"(?:(?:{_TENS})[- ](?:{_any(closed.NUMBER_WORDS[1:10])})|{_any(_SMALL)})\b"
_SCALE = rf" (?:{_any(_SCALES.keys() - {'k'})})\b"
_SPELLED = rf"(?:{_BELOW_100}|a(?={_SCALE}))(?:(?:{_SCALE})+(?:(?: and)? {_BELOW_100})?){{0,4}}"
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,8}|\d{1,24})(?:\.\d{1,12})?(?!\d)"
_NUMBER = rf"(?:(?<![\w)])[-−](?=\d)|minus )?(?:{_DIGITS}(?:k\b|{_SCALE})?|{_SPELLED})(?: and a half)?"
_ORDINAL = rf"(?:\d{{1,9}}(?:st|nd|rd|th)|(?:(?:{_TENS})[- ])?(?:{_any(_ORDINALS)}))\b"
_DAY = rf"(?:{_ORDINAL}|\d\d?(?![.:]?\d|\w))"
# Without its capital, "may" is a verb.
_MONTH = rf"(?!(?-i:may)\b)(?:{_any(MONTHS)}|(?:{_any(_MONTHS)})(?:\.(?= \d))?)(?!\w)"
_YEAR = r"(?:,? (?P<year>[12]\d{3})\b)?"
_HOUR = rf"(?P<hour>[012]?\d|{_any(closed.NUMBER_WORDS[1:])})"
_PERIOD = (
    r"(?: ?(?P<period>[ap](?:m\b|\.m\b(?:\.(?= (?-i:[a-z])|,))?)| in the (?:morning|afternoon|evening)| at night))"
)
_PATTERNS = [
    (kind, re.compile(pattern, re.IGNORECASE))
    for kind, pattern in (
        ("date", r"(?P<year>\d{4})-(?P<month>\d\d)(?:-(?P<day>\d\d))?(?!\d)"),
        ("date", r"(?P<day>1[3-9]|[23]\d)/(?P<month>\d\d?)/(?P<year>\d{4})\b"),
        ("date", r"(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{4})\b"),
        ("date", rf"(?:the )?(?P<day>{_DAY})(?: of)? (?P<month>{_MONTH}){_YEAR}"),
        ("date", rf"(?P<month>{_MONTH})(?: (?:the )?(?P<day>{_DAY}))?{_YEAR}"),
        ("time", rf"(?P<part>half past|(?:a )?quarter (?:past|to)) {_HOUR}\b{_PERIOD}?"),
        ("time", rf"{_HOUR}:(?P<minute>[0-5]\d)(?::00)?(?![:\d]\d){_PERIOD}?"),
        ("time", rf"{_HOUR}(?:[. ](?P<minute>[0-5]\d|{_BELOW_100}))?{_PERIOD}"),
        ("time", rf"{_HOUR} o['’]clock{_PERIOD}?"),
        ("time", r"(?:12 )?(?P<period>noon|midday|midnight)\b"),
        ("ordinal", _ORDINAL),
        ("money", rf"(?P<currency>[$£€¥₹]|(?:usd|gbp|eur|jpy|inr) ?)(?P<amount>{_NUMBER})"),
        (
            "money",
            rf"(?P<amount>{_NUMBER}) ?(?P<currency>{_any(_CURRENCIES)})(?!\w)"
            rf"(?:(?: and)? (?P<cents>\d\d?|{_BELOW_100}) (?:cents?|pence)\b)?",
        ),
        ("number", _NUMBER),
        ("word", r"per cent\b|[^\W\d_]+|\d+|[^\s_.,:;!?'’\"“”()/–—-]"),
    )
]


def terms_of(text: str) -> list[Term]:
    """Punctuation is passed over. An amount is two terms, its currency and then its number, in whichever order."""
    terms: list[Term] = []
    position = 0
    while position < len(text):
        matches = ((kind, found) for kind, pattern in _PATTERNS if (found := pattern.match(text, position)))
        if not text[position].isspace() and (match := next(matches, None)):
            terms += _terms(*match)
            position = match[1].end()
        else:
            position += 1
    return terms


def agree(given: Term, said: Term) -> bool:
    """Whether a term of a text can stand for a value's. It may leave out a date's year, and a time's am or pm."""
    if given.kind == "date" == said.kind:
        return bool(given.value[1:] == said.value[1:] and said.value[0] in (0, given.value[0]))
    if given.kind == "time" == said.kind:
        return given.value[0] in said.value
    return given[:2] == said[:2]


def _terms(kind: str, found: re.Match[str]) -> Iterator[Term]:
    parts = {name: (text or "").strip().lower() for name, text in found.groupdict().items()}
    text, span = found[0].lower(), found.span()
    if kind == "date":
        month = _MONTHS.get(parts["month"].rstrip(".")) or int(parts["month"])
        yield Term("date", (int(parts["year"] or 0), month, int(_amount(parts["day"]))), *span)
    elif kind == "time":
        yield Term("time", _minutes(**parts), *span)
    elif kind == "money":
        yield Term("currency", _CURRENCIES[parts["currency"]], *found.span("currency"))
        amount = _amount(parts["amount"]) + _amount(parts.get("cents", "")) / 100
        yield Term("number", amount, *(span if parts.get("cents") else found.span("amount")))
    elif kind == "word":
        word = text.replace(" ", "")
        yield Term("word", _SPELLINGS.get(word, word), *span)
    else:
        yield Term("ordinal" if kind == "ordinal" else "number", _amount(text), *span)


def _amount(text: str) -> Decimal:
    """Of a cardinal or an ordinal, in digits or in words. The empty text is 0."""
    total = group = Decimal(0)
    for word in re.findall(r"\d[\d,.]*|[a-z]+", text):
        if word[0].isdigit():
            group += Decimal(word.replace(",", ""))
        elif (scale := _SCALES.get(word, 0)) >= 1000:
            total, group = total + (group or 1) * scale, Decimal(0)
        elif scale:
            group = (group or Decimal(1)) * scale
        else:
            group += Decimal("0.5") if word == "half" else _SMALL.get(word) or _ORDINALS.get(word, 0)
    return -(total + group) if text.startswith(("-", "−", "minus")) else total + group


def _minutes(period: str, hour: str = "12", minute: str = "", part: str = "") -> tuple[int, ...]:
    hours = int(_amount(hour))
    minutes = -15 if part.endswith("to") else 30 if "half" in part else 15 if part else int(_amount(minute))
    if period:
        is_early = period.startswith(("am", "a.m")) or period.endswith(("morning", "midnight"))
        readings = [hours % 12 + 12 * (not is_early)]
    else:
        readings = [hours] if hours > 12 or hour.startswith("0") else [hours, hours + 12]
    return tuple((60 * reading + minutes) % (24 * 60) for reading in readings)
