"""Which fields of a record are never spoken. The grammar's `<records>` has the word lists and patterns."""

import re
from functools import lru_cache

from nlgpipe.grammar.records import RecordRules

_CARD = re.compile(r"(?<![\w.-])[2-6](?:[ -]?\d){12,18}(?![\w-]|\.\d)")
# Long, unbroken, and of both letters and digits: unlike a file's key or a ticket's
_RANDOM = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w+=-]{16,}")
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


def _has_check_digit(number: str) -> bool:
    """Luhn's test."""
    digits = [int(digit) for digit in reversed(number) if digit.isdecimal()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0
