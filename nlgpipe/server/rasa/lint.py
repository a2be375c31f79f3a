"""What can be seen to be wrong with a bot's responses before any is asked for."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from pypred import ast

from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.server.rasa import conditions, jinja
from nlgpipe.server.rasa.domain import ENGINES, Bot, Condition, Variation
from nlgpipe.server.rasa.placeholders import path_of, placeholders, templates

# Rasa adds these to every domain.
_BUILT_IN_SLOTS = ("requested_slot", "session_started_metadata", "flow_hashes", "language")
# Rasa Pro passes these to responses itself.
_BUILT_IN_ARGUMENTS = ("context", "value")
_TYPES: dict[str, tuple[type | tuple[type, ...], str]] = {
    "text": (str, "text"),
    "bool": ((int, float), "true or false"),
    "float": ((int, float), "a number"),
    "list": (list, "a list"),
}


def warnings(bot: Bot) -> Iterator[str]:
    yield from bot.duplicates
    # A retrieval intent's action stands for the responses that start with its name.
    known = {part for name in bot.responses for part in (name, name.partition("/")[0])}
    for name, place in bot.used.items():
        if name not in known:
            yield f"{place}: there is no response {quoted(name)}, so nothing is said for it{suggestion(name, known)}"
    for variation in (variation for group in bot.responses.values() for variation in group if not variation.built_in):
        for problem in dict.fromkeys((*_in_conditions(bot, variation), *_in_templates(bot, variation))):
            yield f"{variation.source}: {problem}"


def _in_templates(bot: Bot, variation: Variation) -> Iterator[str]:
    if variation.engine not in ENGINES:
        yield f"unknown template engine {quoted(variation.engine)}{suggestion(variation.engine, ENGINES)}"
    acts = variation.mapping.turn.acts if variation.mapping else ()
    names = [name for act in acts for value in act.values for name in placeholders(value)]
    for template in templates(variation.message):
        try:
            names += jinja.variables(template) if variation.engine == "jinja" else placeholders(template)
        except TurnError as error:
            yield str(error)
    known = {*bot.slots, *_BUILT_IN_SLOTS, *_BUILT_IN_ARGUMENTS}
    for name in (path_of(name)[0] for name in names if name not in known):
        if name in known:
            continue
        # A custom action can pass any argument, so then only a near miss is suspect.
        if get_close_matches(name.lower(), map(str.lower, bot.slots), cutoff=0.75) or not bot.has_custom_actions:
            yield f"the placeholder {quoted(name)} is not a slot{suggestion(name, bot.slots)}"


def _in_conditions(bot: Bot, variation: Variation) -> Iterator[str]:
    wanted: dict[str, object] = {}
    for condition in variation.conditions:
        try:
            yield from (f"a condition is wrong: {problem}" for problem in _in_condition(bot, condition))
        except TurnError as error:
            yield f"the condition {quoted(condition)} never holds: {error}"
        if isinstance(condition, tuple) and not conditions.is_same(wanted.setdefault(*condition), condition[1]):
            yield f"the conditions never hold: they ask for two values of {quoted(condition[0])}"


def _in_condition(bot: Bot, condition: Condition) -> Iterator[str]:
    if not isinstance(condition, str):
        yield from _in_comparison(bot, *condition, exact=False)
    elif jinja.is_template(condition):
        jinja.variables(condition)
    else:
        nodes: list[Any] = []
        conditions.parsed(condition).pre(nodes.append)
        nodes += [member for node in nodes if isinstance(node, ast.LiteralSet) for member in node.value]
        for node in nodes:
            yield from _in_predicate(bot, node)


def _in_predicate(bot: Bot, node: Any) -> Iterator[str]:
    if _is_name(node):
        if node.value.startswith("slots."):
            yield from _in_comparison(bot, node.value.split(".")[1], None, exact=True)
        elif node.value != "slots":
            yield f'{quoted(node.value)} is undefined; write "slots." before a slot, and put text in quotes'
    elif isinstance(node, ast.CompareOperator):
        for slot, other in ((node.left, node.right), (node.right, node.left)):
            is_slot = _is_name(slot) and slot.value.startswith("slots.") and slot.value.count(".") == 1
            if is_slot and isinstance(other, ast.Literal | ast.Number | ast.Constant) and not _is_name(other):
                value = other.value[1:-1] if isinstance(other, ast.Literal) else other.value
                yield from _in_comparison(bot, slot.value.removeprefix("slots."), value, exact=True)


def _is_name(node: Any) -> bool:
    return isinstance(node, ast.Literal) and node.value[0] not in "'\""


def _in_comparison(bot: Bot, name: str, value: object, *, exact: bool) -> Iterator[str]:
    """A predicate is `exact`: it does not ignore case."""
    if name not in bot.slots:
        if name not in _BUILT_IN_SLOTS:
            yield f"there is no slot {quoted(name)}{suggestion(name, bot.slots)}"
        return
    if value is None:
        return
    kind, listed = str(bot.slots[name].get("type")), bot.slots[name].get("values")
    if kind in _TYPES and not isinstance(value, _TYPES[kind][0]):
        shown = f"the text {quoted(value)}" if isinstance(value, str) else f"{value} without quotes"
        yield f"the slot {quoted(name)} is {_TYPES[kind][1]}, so it is never {shown}"
    if not (kind.endswith("categorical") and isinstance(listed, list)):
        return
    if not (value in listed if exact else any(conditions.is_same(item, value) for item in listed)):
        yield f"the slot {quoted(name)} has no value {quoted(value)}{suggestion(str(value), map(str, listed))}"
