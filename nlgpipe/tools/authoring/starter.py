"""`grammar init`: what a schema implies, written out as a grammar to edit."""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import wrap
from typing import TypeVar
from xml.sax.saxutils import escape, quoteattr

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Act, Call, Turn
from nlgpipe.errors import GrammarError, OptionError, TurnError, quoted, suggestion
from nlgpipe.generator import Generator
from nlgpipe.grammar.domain import PHRASE_KINDS, Domain
from nlgpipe.grammar.schemas import SchemaIntent, SchemaSlot, Service, slot_named
from nlgpipe.grammar.xml import VERSION, Element, read_xml
from nlgpipe.lang.default import DEFAULT_LANGUAGE
from nlgpipe.tools.authoring.drafting import Drafter, keeps_guess
from nlgpipe.tools.authoring.faults import line_of
from nlgpipe.tools.authoring.lint.linter import check
from nlgpipe.tools.authoring.lint.sample_acts import slots_of
from nlgpipe.tools.authoring.lint.vocabulary import TAG_OF, attribute_trees, unknown_words
from nlgpipe.tools.authoring.testbed import NOT_XML
from nlgpipe.tools.authoring.unsure import least_sure_first

_INTRODUCTION = (
    'Started by "nlgpipe grammar init". An entry with guessed="true" was guessed from the schema: read the sentences '
    "above it, correct what is wrong, and delete the mark. X stands for a slot's value. Slots are said in the order "
    'in which they are listed. After an edit, run "nlgpipe grammar check" on this file.'
)
Named = TypeVar("Named", SchemaSlot, SchemaIntent)
# The entries that an LLM wrote, by the names of their domains and slots
Drafts = Mapping[tuple[str, str], Element]

_WIDTH = 120
_LONGEST_DESCRIPTION = 400
_PHRASE_LINE = re.compile(rf" *<({'|'.join(PHRASE_KINDS)})\b")


def starter_grammar(schema: Path, only: str | None = None, drafter: Drafter | None = None) -> str:
    """A service that has a bundled grammar starts from that, so that the file says what the schema alone does."""
    nlg = Generator.load(schema=schema)
    services = nlg.grammar.services
    if only and key(only) not in services:
        raise OptionError(
            f"{schema} has no service {quoted(only)}{suggestion(only, (s.name for s in services.values()))}"
        )
    chosen = [services[key(only)]] if only else list(services.values())
    drafts = _passing(nlg, chosen, _drafts(nlg, chosen, drafter), schema) if drafter else {}
    with _saved(_lines(nlg, chosen, drafts) if drafts else []) as drafted:
        # The sample sentences are then those of the drafts.
        speaker = Generator.load(schema=schema, grammar=drafted) if drafts else nlg
    lines = _without_dead_phrases(_lines(nlg, chosen, drafts, speaker), schema)
    return "".join(f"{line}\n" for line in lines)


def _lines(nlg: Generator, services: list[Service], drafts: Drafts, speaker: Generator | None = None) -> list[str]:
    unsure = _unsure(nlg, [service for service in services if not service.tools])
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', *_comment(0, _INTRODUCTION), *unsure]
    lines.append(f'<grammar version="{VERSION}">')
    for service in services:
        lines += ["", *(_tools(nlg, service) if service.tools else _domain(nlg, service, drafts, speaker))]
    return [*lines, "</grammar>"]


def _drafts(nlg: Generator, services: list[Service], drafter: Drafter) -> Drafts:
    by_name = {key(service.name): service for service in services if service.slots and not service.tools}
    unsure = [
        (domain, slot, described)
        for domain, slot in least_sure_first(map(nlg.grammar.declaration, by_name))
        if (described := slot_named(slot["name"], by_name[key(domain["name"])].slots))
    ]
    if not unsure:
        logging.getLogger("nlgpipe").warning("no slot is listed as unsure, so the LLM was not asked")
    drafted = zip(unsure, drafter.drafts(unsure), strict=True)
    return {(domain["name"], slot["name"]): draft for (domain, slot, _), draft in drafted if draft}


def _passing(nlg: Generator, services: list[Service], drafts: Drafts, schema: Path) -> Drafts:
    """Those in which `grammar check` finds no fault. One fault can hide another, so it runs until none is left."""
    while drafts:
        with _saved(_lines(nlg, services, drafts)) as path:
            domains = read_xml(path, validate=False).all("domain")
            faults = {line_of(fault.source): fault.problem for fault in check([path], [schema])}
        failing = {
            name: faults[line]
            for domain in domains
            for slot in domain.all("slot")
            for line in (line_of(element.source) for element in (slot, *slot.children))
            if line in faults and (name := (domain["name"], slot["name"])) in drafts
        }
        if not failing:
            break
        for name, problem in failing.items():
            keeps_guess(*name, f"the LLM's entry failed the check: {problem}")
        drafts = {name: draft for name, draft in drafts.items() if name not in failing}
    return drafts


@contextmanager
def _saved(lines: list[str]) -> Iterator[Path]:
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "draft.xml")
        path.write_text("\n".join(lines), encoding="utf-8")
        yield path


def _unsure(nlg: Generator, services: list[Service]) -> list[str]:
    """The entries themselves cannot come first, since slots are said in the order in which they stand."""
    found = least_sure_first(nlg.grammar.declaration(service.name) for service in services if service.slots)
    listed = (f"{domain['name']}: {slot['name']} ({slot['confidence']})" for domain, slot in found)
    return _comment(0, "Read these slots first. The guesser was least sure of them:", *listed) if found else []


def _without_dead_phrases(lines: list[str], schema: Path) -> list[str]:
    """A phrase that is shared among domains, or guessed by a general rule, may be of no use in this one."""
    with _saved(lines) as draft:
        dead = {line_of(fault.source) for fault in check([draft], [schema])}
    return [line for number, line in enumerate(lines, 1) if not (number in dead and _PHRASE_LINE.match(line))]


def _domain(nlg: Generator, service: Service, drafts: Drafts, speaker: Generator | None) -> Iterator[str]:
    """Without a `speaker`, the entries have no sample sentences."""
    grammar = nlg.grammar
    element, domain = grammar.declaration(service.name), grammar.domain(service.name)
    for name in (service.name, *(slot.name for slot in service.slots), *(intent.name for intent in service.intents)):
        if NOT_XML.search(name):
            raise GrammarError(f"{service.source}: the name {quoted(name)} has a control character, which XML cannot")
    if key(service.name) in grammar.declarations:
        note = "This starts from the bundled grammar, and is laid over it."
    else:
        note = "The thing that it offers is a guess." if element["thing"] else 'Name what it offers with thing="…".'
    yield from _comment(1, service.description, note)
    own = {name: value for name, value in element.attributes.items() if name not in ("extends", "abstract")}
    yield f"  <domain{_attributes(own)}>"
    if unknown := _unknown_words(element, domain):
        yield from _comment(2, "The dictionary lacks these words. Check their spelling and their class.")
        yield from _entry(Element("lexicon", children=unknown))
    for tag, described in (("intent", service.intents), ("slot", service.slots)):
        by_key = {key(entry.name): entry for entry in described}
        for entry in element.all(tag):
            if match := next(
                filter(None, (by_key.get(key(n)) for n in (entry["name"], *entry.words("aliases")))), None
            ):
                draft = drafts.get((element["name"], entry["name"])) if tag == "slot" else None
                samples = _samples(speaker, speaker.grammar.domain(service.name), match) if speaker else ()
                yield ""
                yield from _comment(2, match.description, "Drafted by an LLM." if draft else "", *samples)
                yield from _entry(draft or entry)
    yield "  </domain>"


def _tools(nlg: Generator, service: Service) -> Iterator[str]:
    """Each tool is an intent with its slots inside it. Of names that differ only in case, the first is written."""
    toolbox = nlg.grammar.tools
    lines: list[str] = []
    unknown: dict[tuple[str, str], Element] = {}
    for schema in _first_of_each(service.intents):
        element = toolbox.declaration(service, schema, statements=True)
        unknown |= {(word.tag, word["lemma"]): word for word in _unknown_words(element, nlg.grammar.compiled(element))}
        slots = [slot for slot in _first_of_each(schema.slots) if slot.type != "object" or slot.many]
        *start, end = _entry(element.all("intent")[0])
        lines += ["", *_comment(2, schema.description or schema.title, *_sample_call(nlg, schema, slots)), *start]
        entries = {entry["name"]: entry for entry in element.all("slot")}
        for slot in slots:
            lines += [*_comment(3, slot.description), *(f"  {line}" for line in _entry(entries[slot.name]))]
        lines.append(end)
    yield from _comment(1, service.description, "Each tool is an intent. A slot outside them serves every tool.")
    yield f"  <domain{_attributes({'name': service.name})}>"
    if unknown:
        yield from _comment(2, "The dictionary lacks these words. Check their spelling and their class.")
        yield from _entry(Element("lexicon", children=tuple(unknown[word] for word in sorted(unknown))))
    yield from (*lines, "  </domain>")


def _first_of_each(entries: Sequence[Named]) -> list[Named]:
    """Those whose names XML can hold. The others stay guessed."""
    found: dict[str, Named] = {}
    named = (entry for entry in entries if key(entry.name) and not NOT_XML.search(entry.name))
    return [entry for entry in named if found.setdefault(key(entry.name), entry) is entry]


def _sample_call(nlg: Generator, tool: SchemaIntent, slots: Sequence[SchemaSlot]) -> Iterator[str]:
    samples = {"boolean": True, "integer": 2, "number": 2}
    values = {slot.name: samples.get(slot.type) or next(iter(slot.values), "X1") for slot in slots if not slot.many}
    with suppress(TurnError):
        yield nlg.say(Turn((), call=Call(tool.name, values))).text


def _unknown_words(element: Element, domain: Domain) -> tuple[Element, ...]:
    entries = (element, *element.all("slot", "intent"))
    trees = [tree for entry in entries for tree in attribute_trees(entry, domain.lexicon)]
    trees += [phrase.tree for slot in slots_of(domain) for phrase in slot.phrases]
    trees += [phrase.tree for intent in domain.intents.values() for phrase in intent.phrases]
    words = sorted({found for tree in trees for found in unknown_words(tree, domain.lexicon)})
    return tuple(Element(TAG_OF[category], {"lemma": word}) for word, category in words)


def _samples(nlg: Generator, domain: Domain, entry: SchemaSlot | SchemaIntent) -> Iterator[str]:
    if isinstance(entry, SchemaIntent):
        is_task = domain.intents[key(entry.name)].purpose == "task"
        turns = [Turn((Act(act),), intent=entry.name) for act in ("offer-intent", "notify-success")[: 1 + is_task]]
    else:
        kind = domain.slots[key(entry.name)].type
        value = "yes" if kind.name == "boolean" else "2" if kind.numeric else next(iter(entry.values), "X")
        value = value if value.isprintable() and len(value) < 60 else "X"
        turns = [Turn((act,)) for act in (Act("request", entry.name), Act("inform", entry.name, (value,)))]
    for turn in turns:
        try:
            yield f'"{nlg.say(evolve(turn, domain=domain.name)).text}"'
        except TurnError:
            continue


def _entry(entry: Element) -> Iterator[str]:
    start = f"    <{entry.tag}{_attributes(entry.attributes)}"
    yield start + (">" if entry.children else "/>")
    for child in entry.children:
        end = f">{escape(_with_articles(child.text))}</{child.tag}>" if child.text else "/>"
        yield f"      <{child.tag}{_attributes(child.attributes)}{end}"
    if entry.children:
        yield f"    </{entry.tag}>"


def _with_articles(text: str) -> str:
    """The reader takes "a" and "an" alike, but a person would stumble over "a alarm"."""
    return re.sub(r"(?<![\w'-])a (?=([a-z]\S*))", lambda found: DEFAULT_LANGUAGE.article_before("a", found[1]), text)


def _attributes(attributes: Mapping[str, str]) -> str:
    return "".join(f" {name}={quoteattr(value)}" for name, value in attributes.items() if value.strip())


def _comment(depth: int, *paragraphs: str) -> list[str]:
    """An XML comment can hold neither two hyphens in a row nor a control character."""
    indent, lines = "  " * depth, []
    for paragraph in paragraphs:
        text = " ".join("".join(c if c.isprintable() else " " for c in paragraph).split())
        text = text if len(text) <= _LONGEST_DESCRIPTION else text[:_LONGEST_DESCRIPTION] + "…"
        lines += wrap(re.sub("--+", "–", text), _WIDTH - len(f"{indent}<!--  -->"))
    return (f"{indent}<!-- " + f"\n{indent}     ".join(lines) + " -->").split("\n") if lines else []
