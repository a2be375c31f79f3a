"""The tools of a grammar's schemas. Each is a small domain of its own, worded when it is first used."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.grammar.domain import Domain, Intent, Slot, read_slot
from nlgpipe.grammar.merging import has_wording, over_guesses
from nlgpipe.grammar.schemas import SchemaIntent, SchemaSlot, Service
from nlgpipe.grammar.xml import Element

if TYPE_CHECKING:
    from nlgpipe.grammar.inference.tools import ToolGuesser
    from nlgpipe.grammar.layers import Grammar

# The slot types of grammars/calls.xml whose values are put into words, and those that choose a page of results
WORDED_TYPES = ("mode", "language")
PAGING_TYPES = ("page", "page-size", "limit")
_UNKNOWN_KEPT = 256


@frozen(eq=False)
class Tool:
    """What a call needs: an intent, the domain that has its slots, and what its schema says."""

    domain: Domain
    intent: Intent
    schema: SchemaIntent


class Toolbox:
    """Finds an intent by its name alone. `written` has the domains that a user's grammars declare, by their keys.

    `rules` are the grammars' `<tools>` elements, the latest first.
    """

    def __init__(self, grammar: "Grammar", written: Mapping[str, Element], rules: Sequence[Element]) -> None:
        self._grammar, self._written, self._rules = grammar, written, rules
        self.services = {name: service for name, service in grammar.services.items() if service.tools}
        for name, domain in written.items():
            if name not in self.services and any(intent.all("slot") for intent in domain.all("intent")):
                self.services[name] = _with_own_slots(grammar.services.get(name), domain)
        self._by_name: dict[str, list[tuple[Service, SchemaIntent]]] = {}
        for service in (grammar.services | self.services).values():
            for intent in service.intents:
                for name in dict.fromkeys(map(key, filter(None, (intent.name, intent.route)))):
                    self._by_name.setdefault(name, []).append((service, intent))
        self._tools: dict[tuple[str, str], Tool] = {}
        self.unknown = lru_cache(_UNKNOWN_KEPT)(self._unknown)
        self._scope = lru_cache(_UNKNOWN_KEPT)(self._scope_of)
        self.label = lru_cache(_UNKNOWN_KEPT)(self._label)
        self.answer_domain = lru_cache(_UNKNOWN_KEPT)(self._answer_domain)
        self.written = list(self._written_tools())  # so that a fault in them shows at once

    @cached_property
    def guesser(self) -> "ToolGuesser":
        from nlgpipe.grammar.inference.tools import ToolGuesser

        return ToolGuesser(self._rules, self._grammar.guesser)

    def find(self, name: str, domain: str | None = None) -> Tool | None:
        """The tool of that name, in that domain if one is given. Raises TurnError."""
        if len(found := self._named(name, domain)) == 1:
            return self.tool(*found[0])
        if found:
            places = " and ".join(f"{quoted(intent.name)} in {service.name}" for service, intent in found[:2])
            raise TurnError(f'{quoted(name)} could be {places}; give its exact name and its "domain"')
        for service in self.services.values():
            if name in service.unreadable and (not domain or key(domain) == key(service.name)):
                raise TurnError(service.unreadable[name])
        if domain and (intent := (home := self._grammar.domain(domain)).intents.get(key(name))):
            return Tool(home, self._acting(intent), SchemaIntent(intent.name))
        return None

    def scope(self, domain: str | None, intent: str | None) -> Domain | None:
        """The domain of the tool that a turn of acts speaks of: its intent, or else its domain's only tool."""
        return self._scope(domain, intent) if not domain or key(domain) in self.services else None

    def _scope_of(self, domain: str | None, intent: str | None) -> Domain | None:
        if intent:
            found = [entry for entry in self._named(intent, domain) if entry[0].tools]
        else:
            service = self.services.get(key(domain or ""))
            found = [(service, tool) for tool in service.intents] if service else []
        return self._grammar.compiled(self.declaration(*found[0], statements=True)) if len(found) == 1 else None

    def _named(self, name: str, domain: str | None) -> list[tuple[Service, SchemaIntent]]:
        found = [entry for entry in self._by_name.get(key(name), ()) if not domain or key(entry[0].name) == key(domain)]
        return [entry for entry in found if entry[1].name == name] or found

    def not_found(self, name: str) -> str:
        """The warning for a name that no schema has, or nothing if there is no schema."""
        names = (intent.name for entries in self._by_name.values() for _, intent in entries)
        return f"the tool {quoted(name)} is in no schema{suggestion(name, names)}" if self._by_name else ""

    def tool(self, service: Service, schema: SchemaIntent) -> Tool:
        if known := self._tools.get((service.name, schema.name)):
            return known
        if service.tools:
            domain = self._grammar.compiled(self.declaration(service, schema))
        else:
            domain, schema = self._grammar.domain(service.name), evolve(schema, slots=service.slots)
        tool = Tool(domain, self._acting(domain.intents[key(schema.name)]), schema)
        return self._tools.setdefault((service.name, schema.name), tool)

    def declaration(self, service: Service, schema: SchemaIntent, *, statements: bool = False) -> Element:
        """The tool as a `<domain>`. Its written `<intent>`'s slots win over the domain's, and both over guesses."""
        guessed = self.guesser.domain(service, schema, statements=statements)
        if not (written := self._written.get(key(service.name))):
            return guessed
        alike = [entry for entry in written.all("intent") if key(entry["name"]) == key(schema.name)]
        others = {intent.name for _, intent in self._by_name[key(schema.name)]} - {schema.name}
        entries = [entry for entry in alike if entry["name"] not in others][-1:]
        own = {key(slot["name"]): slot for entry in (written, *entries) for slot in entry.all("slot")}
        intents = [evolve(entry, children=tuple(entry.all("goal", "success", "failure"))) for entry in entries]
        merged = over_guesses(evolve(written, children=(*written.all("lexicon"), *intents, *own.values())), guessed)
        return _with_goal(merged, guessed.all("intent")[0])

    def _written_tools(self) -> Iterable[Tool]:
        for name, service in self.services.items():
            entries = self._written[name].all("intent") if name in self._written else ()
            names = {key(entry["name"]) for entry in entries}
            yield from (self.tool(service, intent) for intent in service.intents if key(intent.name) in names)

    def field(self, tool: Tool, path: str, slot: SchemaSlot, owner: str) -> Slot:
        """The slot for a nested argument, or for one that the schema lacks."""
        element = self.guesser.field(path, slot, owner, tool.domain.source)
        return read_slot(element, tool.domain.lexicon, self._grammar.types, len(tool.domain.slots))

    def literal(self, tool: Tool, path: str, slot: Slot) -> Slot:
        """The slot under its exact name, for where its noun would be another's too."""
        kind = "boolean" if slot.type.name == "boolean" else "setting"
        element = Element("slot", {"name": path, "type": kind, "noun": self.guesser.exact_noun(path)})
        return evolve(read_slot(element, tool.domain.lexicon, self._grammar.types, slot.order), unit=slot.unit)

    def _acting(self, intent: Intent) -> Intent:
        """The intent with a goal that a call can use, if need be the one that quotes its name."""
        if any(p.role == "goal" and (not p.acts or "call" in p.acts) for p in intent.phrases):
            return intent
        written = [evolve(p, acts=frozenset(["call"])) for p in intent.phrases if p.role == "goal"]
        goals = written[:1] or self.unknown(intent.name, ()).intent.phrases
        return evolve(intent, phrases=(*intent.phrases, *goals))

    def _label(self, name: str) -> str:
        """A field's name as words, or in quotation marks if it is no English noun."""
        return self.guesser.label(name)

    def _answer_domain(self, tool: Tool, response: SchemaSlot | None) -> Domain:
        """The slots for a result's fields: those that the tool's domain has written, and those that are described."""
        name = tool.domain.name
        guessed = self.guesser.answer(name, response.fields if response else (), tool.domain.source)
        written = self._written.get(key(name))
        if written:
            guessed = over_guesses(evolve(written, children=tuple(written.all("lexicon", "slot"))), guessed)
        return self._grammar.compiled(guessed)

    def _unknown(self, name: str, slots: tuple[SchemaSlot, ...]) -> Tool:
        """A tool that is known only from a call to it."""
        schema = SchemaIntent(name, slots=slots)
        domain = self._grammar.compiled(self.guesser.domain(Service(""), schema))
        return Tool(domain, domain.intents[key(name)], schema)


def _with_own_slots(service: Service | None, written: Element) -> Service:
    """A domain whose written intents have slots is one of tools, whatever its schema is."""
    service = service or Service(written["name"], source=written.source)
    intents = {key(entry["name"]): SchemaIntent(entry["name"]) for entry in written.all("intent")}
    intents |= {key(intent.name): evolve(intent, slots=service.slots) for intent in service.intents}
    return evolve(service, intents=tuple(intents.values()), tools=True)


def _with_goal(domain: Element, guess: Element) -> Element:
    """An intent that was given only a success or a failure keeps what was guessed of its action."""
    children = (
        evolve(entry, attributes={**guess.attributes, **entry.attributes}, children=(*guess.children, *entry.children))
        if entry.tag == "intent" and has_wording(entry) and not entry.all("goal")
        else entry
        for entry in domain.children
    )
    return evolve(domain, children=tuple(children))
