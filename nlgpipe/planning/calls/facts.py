"""A call's result as facts. Little is known of its fields, so they are worded more plainly than a record's."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from attrs import evolve

from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.records import Words
from nlgpipe.planning.records.descriptions import Describer, identifying_field
from nlgpipe.planning.records.facts import Fact, RecordPlanner
from nlgpipe.planning.records.selection import MAX_VALUES, Leaf, Node, Selector, Thing, too_many_values
from nlgpipe.planning.records.text import Text

# An entry with more fields than this gets sentences of its own.
_FIELDS_IN_A_PHRASE = 4
_HEADS = ("names", "kinds", "numbers", "quantities")
_LISTENER = re.compile(r"\byour?\b")


class AnswerPlanner(RecordPlanner):
    """The result `is_identified` if the call's sentence has named the thing that it describes."""

    def __init__(self, grammar: Grammar, now: datetime | None, selector: Selector, *, is_identified: bool) -> None:
        super().__init__(grammar, now)
        self.is_identified, self._template, self._has_titles = is_identified, "plain", False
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
        leaves = (thing.fields.get(field or "") for thing in things)
        self._has_titles = any(isinstance(leaf, Leaf) and leaf.value.text.startswith("“") for leaf in leaves)
        return field if things[1:] or (field and self._is_written(field)) else None

    def _naming_slot(self, field: str, noun: Words) -> Slot:
        """A title makes a poor subject, so its noun goes before it: the issue “Crash on start”."""
        if self._has_titles and noun and not self._is_written(field):
            return self.rules.slot("title", field, "", " ".join(noun))
        return super()._naming_slot(field, noun)

    def _things(self, things: list[Thing], noun: Words, act: ActType, labels: Sequence[str | None]) -> Iterator[Fact]:
        if sum(len(thing.fields) for thing in things) > MAX_VALUES:
            raise too_many_values()
        # A reading such as the weather has no name or number, and "it" would not suit a person.
        has_identity = self.is_identified or any(
            identifying_field(self.rules, words, thing, noun) for thing in things[:1] for words in ("names", "numbers")
        )
        is_person = bool(noun) and self.grammar.tools.guesser.terms.is_person(noun[-1])
        is_owner = bool(noun) and noun != ("result",) and has_identity
        self._template = "plain" if is_person or things[1:] else "owned" if is_owner else "unowned"
        return super()._things(things, noun, act, labels)

    def _slot(self, domain: Domain, noun: Words, field: str, node: Node) -> Slot:
        slot, rules = super()._slot(domain, noun, field, node), self.rules
        if not slot.guessed or not isinstance(node, Leaf) or node.slot:
            return slot
        words, thing = self.grammar.tools.label(field).split(), self.grammar.tools.label("_".join(noun) or "result")
        if node.kind == "boolean" and (state := self._state(field)):
            return rules.slot("marked", field, state, order=slot.order)
        if self._keeps_guess(slot, node):
            return evolve(slot, phrases=tuple(phrase for phrase in slot.phrases if phrase.role != "adjective"))
        classes = rules.lexicon.lemmas(field)
        is_state = "adjective" in classes or classes.get("verb", field) != field
        if node.value.text.isdecimal() and is_state and "noun" not in classes:
            return rules.slot("tally", field, field, order=slot.order)
        if words[0].startswith("“"):
            return evolve(slot, phrases=())
        counted = node.value.text.isdecimal() and len(words) == 1 and rules.lexicon.singular(words[0])
        if counted and self._template != "unowned":
            return rules.slot("size", field, counted, order=slot.order)
        thing = " ".join(noun) if thing.startswith("“") else thing
        # Of an event, the event description is "its description".
        own = " ".join(words[1:] if words[1:] and noun[-1:] == (words[0],) else words)
        if own in ("name", "title") and self._template != "unowned":
            return rules.slot("called", field, own, thing, -1)
        if node.value.text.isdecimal() and rules.lexicon.singular(words[0]) and (counted or words[-1].endswith("ed")):
            return rules.slot("number-of", field, " ".join(words), order=slot.order)
        if self._template == "unowned":
            return rules.slot("unowned", field, " ".join(words), order=slot.order)
        return rules.slot(self._template, field, own, thing, slot.order)

    def _state(self, field: str) -> str:
        """The adjective of a yes or no such as `is_active`, which is not to go before the noun: "the active user"."""
        *verb, word = self.rules.words_of(field) or ("",)
        is_adjective = "adjective" in self.rules.lexicon.lemmas(word) or word.endswith("ed")
        return word if is_adjective and verb in ([], ["is"]) and self._template != "unowned" else ""

    def _keeps_guess(self, slot: Slot, leaf: Leaf) -> bool:
        """Not if it addresses the listener, since a user whom a tool found need not be this one."""
        if slot.type.name == "boolean" or slot.unit or slot.currency:
            return True
        # Neither "it costs 40" nor "it was created on 1700" will do.
        is_coded = leaf.kind == "number" and (slot.type.format == "words" or slot.type.name in ("money", "date"))
        is_personal = any(_LISTENER.search(phrase.text) for phrase in slot.phrases)
        return self.rules.has("worded-types", (slot.type.name,)) and not (is_coded or is_personal)


class _RowDescriber(Describer):
    def _head(self, noun: Words, fields: dict[str, Node], times: int) -> tuple[Text, bool]:
        """A row goes by its bare name. With no name, kind or number, it goes by its first text or date."""
        row = Thing("", fields)
        has = {words: identifying_field(self.rules, words, row, noun) for words in _HEADS}
        field = has["names"] if any(has.values()) else next(iter(fields), None)
        leaf = fields.get(field or "")
        if has["quantities"] or times > 1 or not (field and isinstance(leaf, Leaf) and leaf.kind in ("text", "date")):
            return super()._head(noun, fields, times)
        del fields[field]
        return self.read(noun, field, leaf)[1], False
