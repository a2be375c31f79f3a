"""How a call's values are written. Only a number, a date, a code or a short name goes without quotation marks."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time
from decimal import Decimal
from enum import Enum
from os import PathLike
from uuid import UUID

from nlgpipe.acts.quoting import in_quotes
from nlgpipe.acts.turn import MAX_VALUE_LENGTH, is_unicode
from nlgpipe.acts.typed import spoken_moment, texts_of
from nlgpipe.errors import TurnError, quoted
from nlgpipe.grammar.records import RecordRules
from nlgpipe.planning.records.secrets import hidden_mark, without_secrets
from nlgpipe.planning.records.text import Text

Scalar = str | int | float | bool | None

NUMBER = re.compile(r"-?\d{1,30}(?:\.\d{1,30})?", re.ASCII)
# "RL50", "AAPL", "v1.2", "ann@example.com"
_CODE = re.compile(r"(?=.*[\d@]|[A-Z]{2,6}\Z)[#+]?[A-Za-z0-9](?:[A-Za-z0-9_.@+:-]{0,62}[A-Za-z0-9])?", re.ASCII)
# "Luigi's", "Paris, France"
_NAME = re.compile(r"[^\W\d_]+(?:(?:['’-]|,? )[^\W\d_]+){0,5}")
_LONGEST_NAME = 3
_ISO_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.0+)?)?(?:Z|[+-]\d\d:?\d\d)?)?", re.ASCII)
# From 1973 to 2286. A smaller number is more likely a span of time than a moment.
_EPOCH_SECONDS = range(10**8, 10**10)


def scalar(value: object, path: str) -> Scalar:
    """A value as JSON would have it. Raises TurnError, which never repeats the value."""
    if isinstance(value, Enum):
        value = value.value
    if isinstance(value, str):
        if len(value) > MAX_VALUE_LENGTH:
            raise TurnError(f"{quoted(path)} has {len(value):,} characters; the limit is {MAX_VALUE_LENGTH:,}")
        if not (value.isascii() or is_unicode(value)):
            raise TurnError(f"{quoted(path)} is not valid Unicode; send the text as UTF-8")
        return value
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Decimal | UUID | PathLike):
        return str(value)
    raise TurnError(f"{quoted(path)} is a {type(value).__name__}, which JSON cannot hold")


def number_text(number: float, path: str) -> str:
    if isinstance(number, int) and abs(number) >= 10**400:
        raise TurnError(f"{quoted(path)} is a number too large to say")
    return str(number) if isinstance(number, int) or not math.isfinite(number) else texts_of(number)[0]


def moment_text(text: str) -> str | None:
    """An ISO 8601 date, with any time, in words."""
    if _ISO_MOMENT.fullmatch(text):
        with suppress(ValueError):
            return spoken_moment(datetime.fromisoformat(text) if len(text) > 10 else date.fromisoformat(text))
    return None


def epoch_moment(count: float, per_second: int) -> datetime | None:
    is_moment = isinstance(count, int) and not count % per_second and count // per_second in _EPOCH_SECONDS
    return datetime.fromtimestamp(count // per_second, UTC) if is_moment else None


def epoch_text(count: float, per_second: int) -> str | None:
    return spoken_moment(moment) if (moment := epoch_moment(count, per_second)) else None


def is_code(text: str) -> bool:
    return bool(_CODE.fullmatch(text))


def is_name(text: str, rules: RecordRules, *, capitals: bool = True) -> bool:
    """Whether the text is a few words, none of them a function word, so that it cannot read as part of the sentence."""
    if len(text) > 40 or not _NAME.fullmatch(text):
        return False
    words, category_of = text.replace(",", "").split(), rules.lexicon.language.category_of
    is_short = len(words) <= _LONGEST_NAME and (capitals or "," not in text)
    return is_short and not any(
        (capitals and not word[0].isupper())
        or (not word.isupper() and (category_of(word.lower()) or rules.has("never-bare", (word.lower(),))))
        for word in words
    )


def quotation(path: str, text: str) -> Text:
    """The span leaves the quotation marks out."""
    said = in_quotes(text)
    return Text(said, ((path, 1, len(said) - 1, said[1:-1]),))


def redacted(rules: RecordRules, secrets: Sequence[str], name: str, text: str) -> str:
    """A field's text with a mark in place of these secrets, and of any that is evident in it."""
    for secret in sorted(secrets, key=len, reverse=True):
        if secret in text:
            # A short secret, such as a PIN, is looked for only as a whole word.
            pattern = re.escape(secret) if len(secret) > 5 else rf"(?<!\w){re.escape(secret)}(?!\w)"
            text = re.sub(pattern, lambda _: hidden_mark(rules), text)
    return without_secrets(rules, name, text)


def is_hidden(text: str, rules: RecordRules) -> bool:
    return text == hidden_mark(rules)


def texts_in(value: object, depth: int = 0) -> list[str]:
    """The texts and numbers in a secret argument."""
    if isinstance(value, Mapping | list | tuple):
        inner = value.values() if isinstance(value, Mapping) else value
        return [text for item in list(inner)[:30] for text in texts_in(item, depth + 1)] if depth < 3 else []
    is_text = isinstance(value, str) or (type(value) is int and abs(value) < 10**40)
    return [str(value)] if is_text and len(str(value)) > 2 else []
