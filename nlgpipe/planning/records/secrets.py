"""Which fields of a record are never spoken. The grammar's `<records>` has the word lists and patterns."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import takewhile
from typing import Any

from nlgpipe.grammar.records import RecordRules
from nlgpipe.grammar.schemas import SchemaSlot

_CARD = re.compile(r"(?<![\w.-])[2-6](?:[ -]?\d){12,18}(?![\w-]|\.\d)")
# Long, unbroken, and of both letters and digits: unlike a file's key or a ticket's
_RANDOM = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w+=-]{16,}")
# What leads up to a secret, and may be said: "token=", "Bearer ", "password: ", "://"
_LABEL = re.compile(r'\w+(?:[= ]|"?: ?"?)|://')
_PAIR_NAMES = ("name", "key", "Name", "Key")
_KEY_BLOCK = re.compile(r"-----BEGIN [A-Z ]*PRIVATE KEY.*?(?:-----END [A-Z ]*-----|\Z)", re.DOTALL)
_SHORTEST_SECRET = 10


@lru_cache(maxsize=4096)
def has_secret_name(rules: RecordRules, name: str, parent: str = "") -> bool:
    """True for "newPassword", and for "number" under "card"; false for "password_changed_at" and "max_tokens"."""
    words = rules.singular(rules.words_of(name))
    if rules.has_within("not-secrets", words) or (words[1:] and rules.has("about-secrets", words[-1:])):
        return False
    owner = rules.singular(rules.words_of(parent))[-1:]
    return rules.has_within("secrets", words) or rules.has("secrets", owner + words)


def is_secret_value(rules: RecordRules, name: str, text: str) -> bool:
    """Whether the text is, or holds, an evident key, token or card number."""
    if len(text) < _SHORTEST_SECRET:
        return False
    words = rules.words_of(name)
    if any(pattern.search(text) for pattern in rules.secrets) or (words[-1:] == ("key",) and _RANDOM.fullmatch(text)):
        return True
    return any(map(_has_check_digit, _CARD.findall(text))) and not rules.has_within("not-cards", words)


def is_declared_secret(rules: RecordRules, slot: SchemaSlot, parent: str) -> bool:
    """By its format, its name, or the noun that its description starts with. A choice or a count is no secret."""
    if slot.secret:
        return True
    if rules.has("paging", rules.words_of(slot.name)):
        return False
    if slot.values or (slot.type in ("integer", "number") and slot.name.endswith("s")):
        return False
    category_of = rules.lexicon.language.category_of
    words = re.findall(r"[^\W_]+|[,.(]", slot.description[:100].replace("'s ", " "))
    start = takewhile(
        lambda word: word.isalnum() and category_of(word.lower()) in (None, "determiner", "pronoun"), words
    )
    names = (slot.name, slot.title, " ".join(list(start)[:5]))
    return any(has_secret_name(rules, name, parent) for name in names if name)


def secret_of_pair(rules: RecordRules, data: Mapping[Any, Any]) -> str | None:
    """The field that holds the secret in a pair such as {"name": "DB_PASSWORD", "value": "…"}."""
    field = "value" if "value" in data else "Value" if "Value" in data else None
    names = (data.get(label) for label in _PAIR_NAMES) if field and type(data[field]) in (str, int) else ()
    return field if any(isinstance(name, str) and has_secret_name(rules, name[:200]) for name in names) else None


def hidden_mark(rules: RecordRules) -> str:
    return str(rules.patterns["hidden"].wording)


def without_secrets(rules: RecordRules, name: str, text: str) -> str:
    """The text with a mark in place of each evident secret in it: "https://[withheld]@example.com"."""
    if not is_secret_value(rules, name, text):
        return text
    mark, safe = hidden_mark(rules), text

    def hidden(found: re.Match[str]) -> str:
        label = _LABEL.match(found[0])
        return (label[0] if label else "") + mark + "@" * found[0].endswith("@")

    safe = _KEY_BLOCK.sub(lambda _: mark, safe)
    for pattern in rules.secrets:
        # A pattern may stop as soon as it is sure, so the rest of the word goes too.
        safe = re.sub(rf"(?:{pattern.pattern})(?:(?<!@)[\w.~+/=-]*)?", hidden, safe, flags=pattern.flags)
    safe = _CARD.sub(lambda found: mark if _has_check_digit(found[0]) else found[0], safe)
    return mark if safe == text else safe


def _has_check_digit(number: str) -> bool:
    """Luhn's test."""
    digits = [int(digit) for digit in reversed(number) if digit.isdecimal()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0
