"""A call's result as facts. Little is known of its fields, so they are worded more plainly than a record's."""

import re
from datetime import datetime

from attrs import evolve

from nlgpipe.grammar.domain import Domain, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.records import Words
from nlgpipe.planning.records.descriptions import Describer
from nlgpipe.planning.records.facts import RecordPlanner
from nlgpipe.planning.records.selection import Leaf, Node, Selector, Thing
from nlgpipe.planning.records.text import Text

# An entry with more fields than this gets sentences of its own.
_FIELDS_IN_A_PHRASE = 4
_LISTENER = re.compile(r"\byour?\b")


class AnswerPlanner(RecordPlanner):
    def __init__(self, grammar: Grammar, now: datetime | None, selector: Selector) -> None:
        super().__init__(grammar, now)
        self.selector, self.describer = selector, _RowDescriber(self.rules, self._read)

    def _are_phrases(self, things: list[Thing], noun: Words, *, top: bool) -> bool:
        """Short rows are listed in one sentence, unless a grammar words their fields."""
        are_short = all(
            len(thing.fields) <= _FIELDS_IN_A_PHRASE
            and all(isinstance(node, Leaf) and not self._is_written(field) for field, node in thing.fields.items())
            for thing in things
        )
        return (top and are_short) or super()._are_phrases(things, noun, top=top)

    def _naming_field(self, things: list[Thing], noun: Words) -> str | None:
        """The sentence about the call has named a single thing already."""
        field = super()._naming_field(things, noun)
        return field if things[1:] or (field and self._is_written(field)) else None

    def _slot(self, domain: Domain, noun: Words, field: str, node: Node) -> Slot:
        """A guess that addresses the listener is not kept: a user whom a tool found need not be this one."""
        slot, rules = super()._slot(domain, noun, field, node), self.rules
        if not slot.guessed or slot.unit or slot.currency or not isinstance(node, Leaf) or node.slot:
            return slot
        words = rules.noun_of(field).split()
        classes = rules.lexicon.lemmas(words[0]) if len(words) == 1 else {}
        is_state = "adjective" in classes or ("verb" in classes and classes["verb"] != words[0])
        if node.value.text.isdecimal() and is_state and "noun" not in classes:
            return rules.slot("tally", field, words[0], order=slot.order)
        is_personal = any(_LISTENER.search(phrase.text) for phrase in slot.phrases)
        is_kept = rules.has("worded-types", (slot.type.name,)) and not (
            node.kind == "number" and slot.type.format == "words"
        )
        if slot.type.name == "boolean" or (is_kept and not is_personal):
            return slot
        # Of an event, the event description is "its description".
        own = words[1:] if words[1:] and noun[-1:] == (words[0],) else words
        if not own or not (own[-1].isupper() or "noun" in rules.lexicon.lemmas(own[-1])):
            return evolve(slot, phrases=())
        return rules.slot("plain", field, " ".join(own), order=-1 if rules.has("names", tuple(own)) else slot.order)


class _RowDescriber(Describer):
    def _head(self, noun: Words, fields: dict[str, Node], times: int) -> tuple[Text, bool]:
        """A row that has no name, kind or number goes by its first text or date: "May 1 (rain 3, wind 12)"."""
        before = len(fields)
        head = super()._head(noun, fields, times)
        field, first = next(iter(fields.items()), ("", None))
        if len(fields) < before or times > 1 or not (isinstance(first, Leaf) and first.kind in ("text", "date")):
            return head
        del fields[field]
        return self.read(noun, field, first)[1], False
