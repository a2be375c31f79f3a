"""Filling the `{slot}` placeholders of a Rasa response. A value is copied in, and never read as markup."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from nlgpipe.output.markup import escaped, is_ssml

PLACEHOLDER = re.compile(r"\{([^\n{}]+)\}")

Say = Callable[[str, object], str]

_FILLED_PARTS = ("text", "image", "custom", "buttons", "attachment", "quick_replies")
_BRACE = re.compile(r"[{}]")
_GAP = re.compile(r",? +(\w?)")
_QUOTE = re.compile(r'(?<!\\)"')


def filled_message(message: Mapping[str, Any], values: Mapping[str, object]) -> dict[str, Any]:
    return {name: _filled(part, values, name) if name in _FILLED_PARTS else part for name, part in message.items()}


def _filled(part: object, values: Mapping[str, object], name: str) -> object:
    if isinstance(part, dict):
        return {key: _filled(value, values, key) for key, value in part.items()}
    if isinstance(part, list):
        return [_filled(item, values, name) for item in part]
    return filled_text(part, values, is_payload=name == "payload") if isinstance(part, str) else part


def filled_text(
    template: str, values: Mapping[str, object], *, is_payload: bool = False, say: Say | None = None
) -> str:
    """Doubled braces are literal, and so are those around anything but the name of a value, such as JSON.

    `say` gives the text to put in for a value. In a template that is SSML, values are escaped by default.
    """
    say = say or (_in_ssml if is_ssml(template) else _as_it_is)
    text, at = "", 0
    opened: list[str] = []
    while brace := _BRACE.search(template, at):
        text, at = text + template[at : brace.start()], brace.start()
        if (found := PLACEHOLDER.match(template, at)) and found[1] in values:
            value, at = values[found[1]], found.end()
            if is_payload and opened:
                text += _in_json(value, quoted=len(_QUOTE.findall(text)) % 2 == 1)
            elif value is None and not text and (gap := _GAP.match(template, at)):
                text, at = gap[1].upper(), gap.end()
            elif value is None and template[at : at + 1] in " ,.!?":
                text = text.removesuffix(" ").removesuffix(",")
            else:
                text += say(found[1], value)
            continue
        doubled = template.startswith(brace[0] * 2, at)
        if brace[0] == "{":
            opened.append("{{" if doubled else "{")
        elif opened and opened.pop() == "{":
            doubled = False
        text, at = text + brace[0], at + 1 + doubled
    return text + template[at:]


def _as_it_is(name: str, value: object) -> str:
    return value_text(value)


def _in_ssml(name: str, value: object) -> str:
    return escaped(value_text(value), quotes=True)


def _in_json(value: object, *, quoted: bool) -> str:
    """A quotation mark in a value must not end the string that it stands in."""
    return json.dumps(value_text(value), ensure_ascii=False)[1:-1] if quoted else json.dumps(value, ensure_ascii=False)


def value_text(value: object, each: Callable[[str], str] = str) -> str:
    """A list is said in words. `each` rewrites the text of a value, or of each entry."""
    if isinstance(value, list):
        items = [value_text(item, each) for item in value if item is not None]
        return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
    return (
        "" if value is None else each(json.dumps(value, ensure_ascii=False) if isinstance(value, dict) else str(value))
    )
