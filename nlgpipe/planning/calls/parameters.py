"""What is known of an argument before its value is: its slot, and whether it is a secret."""

from functools import lru_cache
from typing import Any

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import check_name, is_unicode
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.grammar.domain import Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schemas import BODY, SchemaSlot, slot_named
from nlgpipe.grammar.toolbox import Tool
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.planning.records.secrets import is_declared_secret

JSON_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", dict: "object"}
_PARAMETERS_KEPT = 8192


@frozen(eq=False)
class Parameter:
    """`single` is the slot for a list of one, and `warning` is for an argument that its tool's schema lacks."""

    path: str
    name: str
    slot: Slot
    single: Slot
    schema: SchemaSlot
    secret: bool
    warning: str


def schema_slot(name: str, kind: type) -> SchemaSlot:
    """All that a value's type shows of its slot."""
    return SchemaSlot(
        name, type=JSON_TYPES.get(kind, ""), many=kind in (list, tuple), values=("True", "False") * (kind is bool)
    )


def _for_one(slot: Slot) -> Slot:
    """With "the tag X" in place of "the tags X"."""

    def singular(node: DSyntS) -> DSyntS:
        if node.category != "value":
            return node
        nouns = (
            (role, evolve(noun, lemma=slot.lexicon.singular(noun.lemma) or noun.lemma)) for role, noun in node.children
        )
        return node.changed(children=tuple(nouns))

    phrases = tuple(evolve(phrase, tree=phrase.tree.map(singular)) for phrase in slot.phrases)
    return evolve(slot, noun=slot.noun.changed(slot.noun.features._replace(number="singular")), phrases=phrases)


@lru_cache(_PARAMETERS_KEPT)
def parameter(grammar: Grammar, tool: Tool, parent: Parameter | None, label: object, kind: Any) -> Parameter:
    """For the argument `label`, whose value is of that type. Raises TurnError."""
    check_name(name := str(label))
    if not is_unicode(name):
        raise TurnError(f"the name {quoted(name)} is not valid Unicode; send the text as UTF-8")
    path, owner = f"{parent.path}.{name}" if parent else name, parent.name if parent else ""
    declared = parent.schema.field(name) if parent else slot_named(name, tool.schema.slots)
    schema = declared or schema_slot(name, kind)
    # An operation's body is known both as one argument and as several.
    is_body = bool(parent and parent.path == BODY and tool.schema.route and declared)
    slot = tool.domain.slots.get(key(path)) or (tool.domain.slots.get(key(name)) if is_body else None)
    warning = ""
    if not (slot or parent):
        hint = suggestion(name, (known.name for known in tool.schema.slots))
        warning = f"the tool {quoted(tool.intent.name)} has no argument {quoted(name)}{hint}"
    if slot and slot.guessed and (slot.type.name == "boolean") != (kind is bool) and kind in (bool, int, float):
        slot, schema = None, evolve(schema, type=JSON_TYPES[kind], many=False)
    slot = slot or grammar.tools.field(tool, path, evolve(schema, name=name), owner)
    single = _for_one(slot) if kind in (list, tuple) else slot
    is_secret = slot.secret or is_declared_secret(grammar.records, schema, owner or tool.domain.thing.lemma)
    return Parameter(path, name, slot, single, schema, is_secret and kind is not bool, warning)
