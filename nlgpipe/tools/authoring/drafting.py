"""Asking an LLM for the entries of the slots that the guesser was unsure of. It is sent only what the schema says."""

import logging
import re
from collections.abc import Sequence

from attrs import evolve
from lxml import etree

from nlgpipe.errors import imports_of, quoted
from nlgpipe.grammar.schemas import SchemaSlot
from nlgpipe.grammar.xml import Element
from nlgpipe.realizers.llm import read_voice
from nlgpipe.realizers.llm.prompt import labelled_lines, read_prompt
from nlgpipe.realizers.protocol import LlmOptions, Unrealizable
from nlgpipe.realizers.running import gathered, run_blocking

# A domain's element, a slot's guessed entry in it, and what the schema says of that slot
Unsure = tuple[Element, Element, SchemaSlot]

_ENTRY = re.compile(r"<slot\b[^<>]*/>|<slot\b.*?</slot>", re.DOTALL)
_ROLES = ("predicate", "modifier", "adjective", "action", "clause", "question")
# The attributes of a guess that do not depend on its wording
_KEPT = (
    "aliases",
    "values",
    "identifies",
    "mention",
    "follows",
    "currency",
    "clock",
    "secret",
    "confidence",
    "guessed",
)
_TOKENS = 300
_MOST_PHRASES = 8
_MOST_VALUES = 12
_LONGEST_DESCRIPTION = 1000


class Drafter:
    """Raises OptionError."""

    def __init__(self, options: LlmOptions) -> None:
        with imports_of("llm"):
            from nlgpipe.realizers.llm.endpoint import Endpoint
        self._endpoint, self._voice = Endpoint(options), read_voice(options.voice)
        self._prompt = read_prompt("drafting")

    def drafts(self, slots: Sequence[Unsure]) -> list[Element | None]:
        """An unchecked entry for each slot, or None after a warning."""
        return run_blocking(gathered(self._draft(*slot) for slot in slots))

    async def _draft(self, domain: Element, guess: Element, schema: SchemaSlot) -> Element | None:
        values = ("yes", "no") if guess["type"] == "boolean" else schema.values[:_MOST_VALUES]
        request = labelled_lines(
            Voice=self._voice,
            Thing=domain["thing"] or domain["name"],
            Slot=schema.name,
            Description=schema.description[:_LONGEST_DESCRIPTION],
            Values=", ".join(values)[:_LONGEST_DESCRIPTION],
        )
        try:
            return _entry_in(await self._endpoint.complete(self._prompt.messages(request), _TOKENS), guess)
        except Unrealizable as reason:
            keeps_guess(domain["name"], guess["name"], reason.args[0])
            return None


def keeps_guess(domain: str, slot: str, reason: str) -> None:
    logging.getLogger("nlgpipe").warning("slot %s in %s keeps its guess: %s", quoted(slot), domain, reason)


def _entry_in(reply: str, guess: Element) -> Element:
    """Only a type, a noun and phrases are taken from the reply. Raises Unrealizable."""
    found = _ENTRY.search(reply)
    try:
        node = etree.fromstring(found[0] if found else "", etree.XMLParser(resolve_entities=False, no_network=True))
    except (etree.XMLSyntaxError, ValueError):
        raise Unrealizable("the LLM's reply had no well-formed <slot>") from None
    written = {name: " ".join(node.get(name, "").split()) for name in ("type", "noun")}
    phrases = tuple(
        Element(child.tag, {"when": child.get("when", "")}, " ".join((child.text or "").split()))
        for child in node
        if child.tag in _ROLES and not len(child)
    )
    if not written["noun"] or not 0 < len(phrases) <= _MOST_PHRASES:
        raise Unrealizable(f"the LLM's entry did not have a noun and from 1 to {_MOST_PHRASES} phrases")
    if (written["type"] == "boolean") != (guess["type"] == "boolean"):
        raise Unrealizable("the LLM's entry disagreed with the schema on whether it is a yes/no slot")
    attributes = {"name": guess["name"], **written, **{name: guess[name] for name in _KEPT}}
    return evolve(guess, attributes=attributes, children=phrases)
