"""Filling the `{slot}` placeholders of a Rasa response. A value is copied in, and never read as markup."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from nlgpipe.output.markup import escaped, is_ssml

PLACEHOLDER = re.compile(r"\{([^\n{}]+)\}")

Say = Callable[[str, object], str]

_FILLED_PARTS = ("text", "image", "custom", "buttons", "attachment", "quick_replies", "translation")
_NAME = re.compile(r" *[^\W\d].*")
_BRACE = re.compile(r"[{}]")
_GAP = re.compile(r",? +(\w?)")
_QUOTE = re.compile(r'(?<!\\)"')


class Values(dict[str, Any]):
    """Slots and arguments. `owner[town]`, `owner.town` and `toys[0]` reach into one, as does Rasa's `owner][town`.

    What is missing inside a value is not set.
    """

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or super().__contains__(path_of(str(name))[0])

    def __missing__(self, name: str) -> object:
        if name not in self:
            raise KeyError(name)
        value: object = self
        for step in path_of(name):
            if isinstance(value, list) and re.fullmatch(r"-?\d{1,9}", step) and -len(value) <= int(step) < len(value):
                value = value[int(step)]
            else:
                value = value.get(step) if isinstance(value, dict) else None
        return value


def path_of(name: str) -> list[str]:
    """The name of a value, and then the keys and positions inside it."""
    if ":" in name and "[" not in name:
        return [name]
    root, *steps = re.split(r"\]\[|\[", name.removesuffix("]")) if "[" in name else name.split(".")
    return [root, *(step.strip("'\"") for step in steps)]


def placeholders(template: str) -> list[str]:
    """The names in single braces, leaving out what is plainly JSON."""
    return [name for name in PLACEHOLDER.findall(template.replace("{{", "")) if _NAME.fullmatch(name)]


def with_templates(message: Mapping[str, Any], fill: Callable[[str, str], str]) -> dict[str, Any]:
    """The message with `fill(text, key)` in place of each text that Rasa fills."""

    def filled(part: object, name: str) -> object:
        if isinstance(part, dict):
            return {key: filled(value, key) for key, value in part.items()}
        if isinstance(part, list):
            return [filled(item, name) for item in part]
        return fill(part, name) if isinstance(part, str) else part

    return {name: filled(part, name) if name in _FILLED_PARTS else part for name, part in message.items()}


def templates(message: Mapping[str, Any]) -> list[str]:
    found: list[str] = []

    def note(template: str, _: str) -> str:
        found.append(template)
        return template

    with_templates(message, note)
    return found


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
