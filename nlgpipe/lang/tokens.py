"""Delexicalised texts as tokens, in which a value is one token and so is each punctuation mark."""

import re
from collections.abc import Iterable
from functools import lru_cache

from nlgpipe.lang.wording import Wording

VALUE = "Ⅴ"
_TOKEN = re.compile(r"\w+(?:'\w+)?|[^\w\s]")


def tokenize(delexicalised: str) -> list[str]:
    """Each punctuation mark is a token, and so is each `VALUE`."""
    return _TOKEN.findall(delexicalised.replace(VALUE, f" {VALUE} ").lower())


def delexicalised(utterance: str, values: Iterable[str]) -> list[str]:
    """The tokens of a person's text, with `VALUE` wherever one of the values stands as whole words."""
    text = utterance.lower()
    for value in sorted({value.lower() for value in values if value}, key=lambda value: (-len(value), value)):
        start = text.find(value)
        while start >= 0:
            end = start + len(value)
            if not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()):
                text = text[:start] + VALUE + text[end:]
            start = text.find(value, start + 1)
    return tokenize(text)


@lru_cache(maxsize=4096)
def tokens_of(wording: Wording) -> list[str]:
    pieces = (part if isinstance(part, str) else f"{part.article} {part.prefix}{VALUE}" for part in wording.parts)
    return tokenize("".join(pieces))
