"""Raw data as text: numbers, booleans, dates, times and amounts. Babel is imported on demand."""

import math
import re
from collections.abc import Mapping
from datetime import date, datetime, time, timezone
from decimal import Decimal, InvalidOperation

from nlgpipe.acts.turn import check_value_count
from nlgpipe.errors import TurnError, quoted

_LOCALE = "en_US"
_FORMS = '{"amount": 12.5, "currency": "USD"}, {"date": "2027-03-01"} or {"time": "19:30"}'


class Moment(str):
    """A date or a time in words, which remembers it, so that it can be compared and said relative to now."""

    moment: date | time


class Money(str):
    """An amount as text, which remembers its number and its ISO 4217 code, so that a locale can write it its way."""

    amount: Decimal
    currency: str


def texts_of(value: object) -> tuple[str, ...]:
    """The values that a JSON or Python value stands for: none for null, several for a list."""
    if type(value) is list and len(value) == 1 and type(only := value[0]) is str:
        return (only,) if only.strip() else ()
    texts = []
    for item in value if isinstance(value, (list, tuple)) else (value,):
        for part in item if isinstance(item, (list, tuple)) else (item,):
            if (text := part if isinstance(part, str) else _text_of(part)).strip():
                texts.append(text)
                check_value_count(len(texts))
    return tuple(texts)


def _text_of(value: object) -> str:
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float | Decimal):
        number = _number(value)
        return f"{number.to_integral_value() if isinstance(value, float) and value.is_integer() else number:f}"
    if isinstance(value, date | time):
        return spoken_moment(value)
    if isinstance(value, Mapping):
        return _typed(value)
    raise TurnError(f"{quoted(value)} cannot be a value; use text, a number, a boolean, a list, {_FORMS}")


def _typed(value: Mapping[object, object]) -> str:
    if set(value) == {"amount", "currency"}:
        return "" if value["amount"] is None else spoken_money(value["amount"], str(value["currency"]))
    for name, kind in (("date", date), ("time", time), ("datetime", datetime)):
        if set(value) == {name}:
            # A date without a time of day does not mean midnight.
            parse = date.fromisoformat if kind is datetime and len(str(value[name])) <= 10 else kind.fromisoformat
            try:
                return "" if value[name] is None else spoken_moment(parse(str(value[name])))
            except ValueError:
                raise TurnError(f"{quoted(value[name])} is not an ISO 8601 {name}") from None
    raise TurnError(f"an object as a value must look like {_FORMS}")


def _number(value: object) -> Decimal:
    try:
        number = Decimal(value if isinstance(value, int) and not isinstance(value, bool) else str(value))
    except InvalidOperation:
        raise TurnError(f"{quoted(value)} is not a number") from None
    if not number.is_finite() or abs(number.adjusted()) > 400:
        raise TurnError("a value is a number too large or too small to say")
    return number if number else abs(number)


def spoken_money(amount: object, currency: str) -> Money:
    """`$12.50`, `€1,200`. A whole amount has no cents, and up to eight decimals are kept."""
    from babel.numbers import format_currency, is_currency

    code = currency.upper()
    if not is_currency(code):
        raise TurnError(f"{quoted(currency)} is not an ISO 4217 currency code, such as USD")
    number = _number(amount)
    # Babel works to 28 digits. A float's error, as in 0.1 + 0.2, lies past the eighth decimal.
    if number.adjusted() > 19 or (number and number.adjusted() < -8):
        raise TurnError(f"the amount {quoted(amount)} is too large or too small to say")
    pattern = "¤#,##0" if number == number.to_integral_value() else "¤#,##0.00######"
    text = format_currency(number, code, pattern, locale=_LOCALE, currency_digits=False)
    money = Money(re.sub(r"(?<=[A-Za-z])(?=\d)", " ", text))
    money.amount, money.currency = number, code
    return money


def spoken_moment(moment: date | time) -> Moment:
    """`March 1, 2027`, `7:30 pm`, or both. A time keeps its zone: `7:30 pm UTC+2`."""
    return as_moment(_in_words(moment), moment)


def as_moment(words: str, moment: date | time) -> Moment:
    text = Moment(words)
    text.moment = moment
    return text


def read_now(now: object) -> datetime:
    """Raises TurnError."""
    try:
        return now if isinstance(now, datetime) else datetime.fromisoformat(str(now).strip())
    except ValueError:
        raise TurnError(f'"now" must be an ISO 8601 date and time, as 2026-12-26T10:00 is, not {quoted(now)}') from None


def _in_words(moment: date | time) -> str:
    if isinstance(moment, datetime):
        return f"{spoken_moment(moment.date())} at {spoken_moment(moment.time().replace(tzinfo=_fixed_zone(moment)))}"
    from babel.dates import format_date, format_time

    if isinstance(moment, date):
        return format_date(moment, "long", locale=_LOCALE)
    pattern = "h:mm:ss a" if moment.second else "h:mm a" if moment.minute else "h a"
    clock = format_time(moment.replace(tzinfo=None), pattern, locale=_LOCALE).lower()
    return f"{clock} {zone_name(moment)}".rstrip()


def zone_name(moment: datetime | time) -> str:
    """`UTC+2`, or nothing for a time without a zone."""
    zone = _fixed_zone(moment)
    return re.sub(r"(?<=[-+])0|:00$", "", str(zone)) if zone else ""


def _fixed_zone(moment: datetime | time) -> timezone | None:
    offset = moment.utcoffset()
    return None if offset is None else timezone(offset)
