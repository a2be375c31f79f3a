"""The whole grammar: the bundled files, then what a schema implies, then what a person wrote."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import cached_property, lru_cache

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.errors import GrammarError, TurnError, quoted, suggestion
from nlgpipe.files import StrPath
from nlgpipe.grammar.acts import PARTS, Form, read_act, read_forms
from nlgpipe.grammar.domain import Domain, Intent, Slot, read_domain, read_intent, read_noun, read_slot, read_words
from nlgpipe.grammar.inference.guesser import Guesser
from nlgpipe.grammar.merging import has_wording, merged_domain, over_guesses, overlaid, with_forms
from nlgpipe.grammar.operations import Operation, read_operation
from nlgpipe.grammar.records import RecordRules
from nlgpipe.grammar.schemas import SchemaIntent, SchemaSlot, SchemaSource, Service, read_schema
from nlgpipe.grammar.speech import SpeechRules
from nlgpipe.grammar.toolbox import Toolbox
from nlgpipe.grammar.types import SlotType, read_type
from nlgpipe.grammar.xml import BUNDLED, Element, read_xml, xml_files
from nlgpipe.lang.default import DEFAULT_LANGUAGE
from nlgpipe.lang.lexicon import PERSON

# Holds the slots that every domain has, and the noun for a thing that has none.
_GENERAL = "general"
_GUESSES_KEPT = 2048


def bundled_files() -> list[StrPath]:
    paths = (*sorted(BUNDLED.glob("*.xml")), *sorted(BUNDLED.glob("domains/*.xml")))
    return [path for path in paths if "testbed" not in path.name]


class Grammar:
    """Domains are compiled when first used; those of a user's files at once, so that their faults show at once."""

    def __init__(
        self, paths: Iterable[StrPath] = (), schemas: Iterable[SchemaSource] = (), *, written_domains: bool = True
    ) -> None:
        """Without `written_domains`, a schema's services are guessed even where a grammar words them."""
        own = list(_own_grammars(paths))
        self.roots = roots = [*(read_xml(path, validate=False) for path in bundled_files()), *own]
        language = DEFAULT_LANGUAGE
        self.lexicon = language.lexicon(word for root in roots for word in read_words(root))
        self.types: dict[str, SlotType] = {}
        for element in (element for root in roots for element in root.all("type")):
            self.types[element["name"]] = read_type(element, self.types)
        self.macros = {e["name"]: read_forms(e, language) for e in _by_name(roots, "macro", with_forms)}
        self.acts = {e["name"]: read_act(e, language) for e in _by_name(roots, "act", with_forms)}
        self.operations = {e["name"]: read_operation(e, language) for e in _by_name(roots, "operation", overlaid)}
        self.act_keys = {key(name): act for act in self.acts.values() for name in (*act.aliases, act.name)}
        self._check_references()
        # The bundled cues are read when a text is first checked, which the syntax realizer never needs.
        self.own_cues = [element for root in own for element in root.all("cues")]

        self.declarations: dict[str, list[Element]] = {}
        for element in (element for root in roots for element in root.all("domain")):
            self.declarations.setdefault(key(element["name"]), []).append(element)
        self.services = _by_key(service for source in schemas for service in read_schema(source))
        self._ancestors = dict(self.declarations)
        own_domains = [element for root in own for element in root.all("domain")]
        # A file of tools is named by its stem, and weather.json owes nothing to a bundled domain of that name.
        for name in (name for name, service in self.services.items() if service.tools and name != _GENERAL):
            if not (written := [element for element in own_domains if key(element["name"]) == name]):
                self.declarations.pop(name, None)
            else:
                self.declarations[name] = written
        if not written_domains:
            self.declarations = {name: found for name, found in self.declarations.items() if name not in self.services}
        self.guesser = Guesser([e for root in roots[::-1] for e in root.all("inference")], self.lexicon, self.types)
        self._default_thing = merged_domain(self.declarations[_GENERAL])["thing"]
        self._domains: dict[str, Domain] = {}
        self.general = self.domain(_GENERAL)
        self.guessed_domain = lru_cache(_GUESSES_KEPT)(self._guessed_domain)
        self.guessed_slot = lru_cache(_GUESSES_KEPT)(self._guessed_slot)
        self.guessed_intent = lru_cache(_GUESSES_KEPT)(self._guessed_intent)
        self.record_domain = lru_cache(_GUESSES_KEPT)(self._record_domain)
        bundled = roots[: len(roots) - len(own)]
        self._record_sections = [[e for root in layer for e in root.all("records")] for layer in (bundled, own)]
        rules = (rule for operation in self.operations.values() for rule in operation.rules)
        self.orders_values = any(guard.name == "less" for rule in rules for guard in rule.guards)
        for element in own_domains:
            self.domain(element["name"])
        names = [name for element in own_domains if (name := key(element["name"])) in self.declarations]
        tool_rules = [element for root in roots[::-1] for element in root.all("tools")]
        self.tools = Toolbox(self, {name: merged_domain(self.lineage(name)) for name in names}, tool_rules)
        if any(root.all("tools") for root in own):
            _ = self.tools.guesser  # so that a fault in a user's rules shows at once
        if self._record_sections[1]:
            _ = self.records  # so that a fault in a user's own shows at once
        self._own_speech = [root for root in own if root.all("speech", "spelling")]
        if self._own_speech:
            _ = self.speech
        owners = (owner for domain in own_domains for owner in (domain, *domain.all("intent")))
        self.has_date_patterns = any(slot["date-pattern"] for owner in owners for slot in owner.all("slot"))

    @cached_property
    def speech(self) -> SpeechRules:
        return SpeechRules(self._own_speech)

    @cached_property
    def records(self) -> RecordRules:
        bundled, own = self._record_sections
        return RecordRules(bundled, own, self.lexicon, self.types, self.guesser.words.of_name)

    def domain_names(self) -> list[str]:
        written = (d[-1]["name"] for d in self.declarations.values() if not d[0].flag("abstract"))
        return list(dict.fromkeys([*written, *(service.name for service in self.services.values())]))

    def has_domain(self, name: str) -> bool:
        return key(name) in self.declarations or key(name) in self.services

    def domain(self, name: str) -> Domain:
        if found := self._domains.get(key(name)):
            return found
        if not self.has_domain(name):
            hint = suggestion(name, self.domain_names()) or "; a schema or a grammar can add it"
            raise TurnError(f"unknown domain {quoted(name)}{hint}")
        return self._domains.setdefault(key(name), self.compiled(self.declaration(name)))

    def compiled(self, declaration: Element) -> Domain:
        return read_domain(declaration, self.lexicon, self.types, self._default_thing)

    def with_domain(self, domain: Domain) -> "Grammar":
        """A copy in which `domain` stands in for the one of its name, to try out an edit."""
        edited = copy(self)
        edited._domains = {**self._domains, key(domain.name): domain}
        return edited

    def declaration(self, name: str) -> Element:
        """A domain with all its layers merged, and guesses where nobody wrote anything."""
        service = self.services.get(key(name))
        if service and service.tools:
            # Its tools are worded one at a time, by the toolbox.
            service = Service(service.name, source=service.source)
        if service and key(name) not in self.declarations:
            return self.guesser.domain(service)
        written = self.guesser.with_concepts(merged_domain(self.lineage(key(name))))
        service = _left_to_guess(service or Service(written["name"], source=written.source), written)
        return over_guesses(written, self.guesser.domain(service, written))

    def lineage(self, name: str, descendants: tuple[str, ...] = ()) -> list[Element]:
        """The declarations of a domain's ancestors, then its own."""
        own, inherited = (self._ancestors if descendants else self.declarations)[name], []
        for element in own:
            for parent in element.words("extends"):
                if key(parent) in (*descendants, name):
                    raise element.error(
                        f"domain {quoted(element['name'])} inherits from itself, through {quoted(parent)}"
                    )
                if key(parent) not in self._ancestors:
                    names = (declared[0]["name"] for declared in self.declarations.values())
                    raise element.error(f"there is no domain {quoted(parent)} to extend{suggestion(parent, names)}")
                inherited += self.lineage(key(parent), (*descendants, name))
        return list({id(element): element for element in (*inherited, *own)}.values())

    def _guessed_domain(self, name: str, slots: tuple[SchemaSlot, ...] = (), intent: str | None = None) -> Domain:
        """A domain known only from one turn. The empty name stands for no domain at all."""
        service = Service(name, slots=slots, intents=(SchemaIntent(intent),) if intent else ())
        return self.compiled(self.guesser.domain(service))

    def _record_domain(self, base: Domain, thing: str, fields: tuple[SchemaSlot, ...]) -> Domain:
        """The domain of a record's `thing`: the base, about that noun, with a guessed slot for each of `fields`."""
        if not fields and (not thing or (base.named and base.thing.lemma == thing)):
            return base
        about = Element("domain", {"thing": thing} if thing else {})
        guesses = self.guesser.domain(Service(thing, slots=fields), about)
        slots, places = {}, {key(field.name): place for place, field in enumerate(fields, len(base.slots))}
        is_person = PERSON in base.lexicon.above(thing, "noun")
        for element in guesses.all("slot"):
            # The record itself chooses the field that names its thing.
            plain = {name: value for name, value in element.attributes.items() if name not in ("identifies", "mention")}
            name = key(element["name"])
            slot = read_slot(evolve(element, attributes=plain), base.lexicon, self.types, places.get(name, 0))
            slots[name] = _impersonal(slot) if is_person else slot
        domain = evolve(base, slots={**base.slots, **slots})
        if not thing or (base.named and base.thing.lemma == thing):
            return domain
        noun, mention = (read_noun(f'{article}"{thing}"', base.lexicon, about) for article in ("", "the "))
        return evolve(domain, name=thing, thing=noun, mention=mention, named=True, of_record=True)

    def _guessed_slot(self, domain: Domain, slot: SchemaSlot) -> Slot:
        service = self.services.get(key(domain.name))
        described = next((s for s in (service.slots if service else ()) if key(s.name) == key(slot.name)), slot)
        element = self.guesser.slot_in(domain, evolve(slot, description=described.description))
        return read_slot(element, domain.lexicon, self.types, len(domain.slots) + element.number("order", 0))

    def _guessed_intent(self, domain: Domain, name: str) -> Intent:
        return read_intent(self.guesser.intent_in(domain, SchemaIntent(name)), domain.lexicon)

    def _check_references(self) -> None:
        for forms in (*self.macros.values(), *(act.forms for act in self.acts.values())):
            self._check_parts(forms, ())
        for act in self.acts.values():
            self._check_acts((*act.after, *act.implied_by), act.source)
            for name in (act.details, act.without_value):
                if name and name not in self.acts:
                    raise GrammarError(f"{act.source}: there is no act {quoted(name)}{suggestion(name, self.acts)}")
        for operation in self.operations.values():
            self._check_arguments(operation)

    def _check_arguments(self, operation: Operation) -> None:
        for rule in operation.rules:
            for argument in rule.arguments:
                self._check_acts(sorted(argument.acts), argument.source)

    def _check_acts(self, names: Iterable[str], source: str) -> None:
        valid = [*self.acts, *(act.family for act in self.acts.values())]
        for name in names:
            if name not in valid:
                raise GrammarError(f"{source}: {quoted(name)} is no act or class of acts{suggestion(name, valid)}")

    def _check_parts(self, forms: Iterable[Form], within: tuple[str, ...]) -> None:
        for form in forms:
            for name in form.parts:
                if name in within:
                    raise GrammarError(f"{form.source}: the macro ${name} is built from itself")
                if name in self.macros:
                    self._check_parts(self.macros[name], (*within, name))
                elif name not in PARTS:
                    raise GrammarError(
                        f"{form.source}: ${name} is not a part{suggestion(name, (*PARTS, *self.macros))}"
                    )


def _own_grammars(paths: Iterable[StrPath]) -> Iterator[Element]:
    """A folder may hold testbeds and templates beside its grammars. A file that is named must be a grammar."""
    for path in paths:
        files = xml_files(path)
        for root in map(read_xml, files):
            if root.tag == "grammar":
                yield root
            elif str(files[0]) == str(path):
                raise root.error(f"this file holds <{root.tag}>, not a <grammar>")


def _by_key(services: Iterable[Service]) -> dict[str, Service]:
    """A later service replaces one of its name, except that two sets of tools become one."""
    found: dict[str, Service] = {}
    for service in services:
        if (earlier := found.get(key(service.name))) and earlier.tools and service.tools:
            intents = {intent.name: intent for intent in (*earlier.intents, *service.intents)}
            service = evolve(
                service, intents=tuple(intents.values()), unreadable={**earlier.unreadable, **service.unreadable}
            )
        found[key(service.name)] = service
    return found


def _by_name(roots: list[Element], tag: str, merge: Callable[[Element | None, Element], Element]) -> list[Element]:
    merged: dict[str, Element] = {}
    for element in (element for root in roots for element in root.all(tag)):
        merged[element["name"]] = merge(merged.get(element["name"]), element)
    return list(merged.values())


def _left_to_guess(service: Service, written: Element) -> Service:
    """The slots and intents that the schema has or the grammar names, without those that the grammar words."""
    slots = {key(e["name"]): SchemaSlot(e["name"]) for e in written.all("slot") if not has_wording(e)}
    intents = {key(e["name"]): SchemaIntent(e["name"]) for e in written.all("intent") if not has_wording(e)}
    worded = {key(name) for e in written.all("slot") if has_wording(e) for name in (e["name"], *e.words("aliases"))}
    slots |= {key(slot.name): slot for slot in service.slots if key(slot.name) not in worded}
    intents |= {key(intent.name): intent for intent in service.intents}
    return Service(service.name, service.description, tuple(slots.values()), tuple(intents.values()), service.source)


def _impersonal(slot: Slot) -> Slot:
    """Without the words that speak of the user, who may not be the person that a record is about."""
    phrases = (p for p in slot.phrases if p.role != "action" and not any(n.lemma == "you" for n in p.tree.walk()))
    noun = slot.noun.changed(children=tuple(edge for edge in slot.noun.children if edge[0] != "POSS"))
    return evolve(slot, noun=noun, phrases=tuple(phrases))
