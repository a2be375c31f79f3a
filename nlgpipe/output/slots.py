"""How each of a turn's values is to be written and spoken, as far as its slot or its field's name tells."""

import re
from functools import lru_cache
from typing import NamedTuple

from nlgpipe.acts.names import key
from nlgpipe.grammar.domain import Domain, Slot
from nlgpipe.grammar.layers import Grammar

_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?", re.ASCII)
_NAMES_KEPT = 4096


class Treatment(NamedTuple):
    """`form` is one of the values of a slot's `speak`, or empty if the type is unknown."""

    form: str = ""
    date_pattern: str = ""


class Treatments:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._of_name = lru_cache(_NAMES_KEPT)(self._name)
        self.of_slot = lru_cache(_NAMES_KEPT)(self._slot)

    def of_field(self, domain: Domain, path: str, value: str) -> Treatment:
        """For a field inside a composed value, or a Rasa slot. A number whose name marks it as nothing else is one."""
        known = self._of_name(domain, path)
        return known if known.form or not _NUMBER.fullmatch(value) else Treatment("number")

    def _slot(self, slot: Slot) -> Treatment:
        """The slot's own `speak`, or else its type's. Its name refines "code", the type of years and gates too."""
        form = slot.speak or slot.type.speak
        if not slot.speak and form in ("", "code"):
            form = self._by_name(slot.name) or self._by_name(slot.noun.lemma) or form
        return Treatment(form, slot.date_pattern)

    def _name(self, domain: Domain, path: str) -> Treatment:
        names = [name for name in path.split(".") if not name.isdecimal()] or [""]
        candidates = (".".join(names), ".".join(names[-2:]), names[-1])
        slot = next(filter(None, (domain.slots.get(key(name)) for name in candidates)), None)
        if slot and not slot.guessed and any(known := self.of_slot(slot)):
            return known
        # The path of a list is also that of a count of its entries, as in "3 more", so only entries go by a plural.
        words = self._grammar.records.words_of(names[-1])
        is_entry = path.rpartition(".")[2].isdecimal()
        return Treatment(self._grammar.speech.form_of(self._grammar.records.singular(words) if is_entry else words))

    def _by_name(self, name: str) -> str:
        return self._grammar.speech.form_of(self._grammar.records.words_of(name))
