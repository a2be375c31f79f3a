"""Text from outside, in quotation marks that it cannot close, and with nothing in it that hides or reorders text."""

import re
import unicodedata

_OPEN, _CLOSE = "“", "”"
# Marks that a reader could take for ours.
_MARKS = re.compile("[“”„‟″‶ʺˮ˝〝〞〟＂❝❞]")
_PAIR = re.compile("“([^“”]*)”")
_LINE_BREAK = re.compile(r"\r\n|[\n\u2028\u2029]")
# These join letters or emoji in some scripts, and move nothing.
_JOINERS = "\u200c\u200d"
# Printable by Python's account, but blank.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U000e0100-\U000e01ef]")


def in_quotes(text: str) -> str:
    return f"{_OPEN}{visible(text)}{_CLOSE}"


def visible(text: str) -> str:
    """A line break becomes ↵, and an unseen character or a stray quotation mark its code, such as \\u202e."""
    if text.isascii() and text.isprintable():
        return text
    text = _MARKS.sub(_code, _PAIR.sub(r"‘\1’", _LINE_BREAK.sub("↵", text)))
    text = _BLANKS.sub(_code, text)
    return text if text.isprintable() else "".join(_shown(text, index) for index in range(len(text)))


def _shown(text: str, index: int) -> str:
    character = text[index]
    joins = character in _JOINERS and 0 < index < len(text) - 1 and min(text[index - 1], text[index + 1]) > "\u05ff"
    is_plain = character.isprintable() or joins or unicodedata.category(character) == "Zs"
    return character if is_plain else ascii(character)[1:-1]


def _code(found: re.Match[str]) -> str:
    return ascii(found[0])[1:-1]
