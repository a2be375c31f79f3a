"""Faults in what is declared: a name given twice, a slot without wording, and differences from the schema."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from nlgpipe.acts.names import key
from nlgpipe.errors import quoted, suggestion
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.merging import has_wording, merged_domain
from nlgpipe.grammar.schemas import Service
from nlgpipe.grammar.xml import Element
from nlgpipe.tools.authoring.faults import Fault, line_of
from nlgpipe.tools.authoring.lint.recovery import elements_in

_NAMED = ("type", "macro", "act", "operation", "domain", "intent", "slot", "form", "class")


def duplicate_names(root: Element) -> Iterator[Fault]:
    """Names given twice in one file, where the later silently wins. A later file may repeat one to override it."""
    for parent in elements_in(root):
        for tag in _NAMED:
            yield from _repeated(element for element in parent.all(tag) if element["name"])


def _repeated(elements: Iterable[Element]) -> Iterator[Fault]:
    seen: dict[str, Element] = {}
    for element in elements:
        for name in (element["name"], *element.words("aliases")):
            if (earlier := seen.setdefault(key(name), element)) is not element:
                where = f"the {element.tag} on line {line_of(earlier.source)}"
                yield Fault(element.source, f"{quoted(name)} is already a name of {where}")


def coverage_faults(domain: Element, grammar: Grammar, *, bundled: bool) -> Iterator[Fault]:
    """`domain` is one declaration. A schema has no bearing on a bundled domain that it does not name."""
    merged = merged_domain(grammar.lineage(key(domain["name"])))
    worded = {key(slot["name"]) for slot in merged.all("slot") if has_wording(slot) or slot.flag("guessed")}
    renamed = {key(slot["renames"]) for d in grammar.declarations.values() for e in d for slot in e.all("slot")}
    for slot in domain.all("slot"):
        if key(slot["name"]) not in worded and not (domain.flag("abstract") and key(slot["name"]) in renamed):
            problem = f'slot {quoted(slot["name"])} has no wording; give it a noun="…" or a phrase'
            yield Fault(slot.source, problem)
    if service := grammar.services.get(key(domain["name"])):
        yield from (
            _against_tools(domain, service) if service.tools else _against_schema(domain, merged, service, grammar)
        )
    elif not (bundled or domain.flag("abstract")):
        unwritten = {k: service.name for k, service in grammar.services.items() if k not in grammar.declarations}
        if near := get_close_matches(key(domain["name"]), unwritten, n=1, cutoff=0.8):
            problem = f'domain {quoted(domain["name"])} is not in the schema; did you mean "{unwritten[near[0]]}"?'
            yield Fault(domain.source, problem)


def _against_schema(domain: Element, merged: Element, service: Service, grammar: Grammar) -> Iterator[Fault]:
    for tag, entries in (("slot", service.slots), ("intent", service.intents)):
        in_schema = {key(entry.name): entry.name for entry in entries}
        written = {key(entry["name"]): _keys(entry) for entry in merged.all(tag)}
        everywhere = set(grammar.general.slots) if tag == "slot" else set()
        covered = everywhere.union(*written.values())
        missing = [name for k, name in in_schema.items() if k not in covered]
        for entry in domain.all(tag):
            names = written.get(key(entry["name"]), set())
            if names and in_schema and not names & (in_schema.keys() | everywhere):
                hint = _hint(entry["name"], missing, list(in_schema.values()))
                missing = [name for name in missing if f'"{name}"' not in hint]
                yield Fault(entry.source, f"{tag} {quoted(entry['name'])} is not in the schema{hint}")
        if domain.source == merged.source:
            for name in missing:
                yield Fault(domain.source, f"the schema's {tag} {quoted(name)} is missing, so its wording is guessed")


def _against_tools(domain: Element, service: Service) -> Iterator[Fault]:
    """A grammar need word only some tools. A slot outside an intent may be a field of any result."""
    for intent in domain.all("intent"):
        if not (tools := [tool for tool in service.intents if key(tool.name) == key(intent["name"])]):
            hint = suggestion(intent["name"], (tool.name for tool in service.intents))
            yield Fault(intent.source, f"intent {quoted(intent['name'])} is not in the schema{hint}")
            continue
        names = {key(slot.name): slot.name for tool in tools for slot in tool.slots}
        for slot in intent.all("slot"):
            if not names.keys() & {*_keys(slot), key(slot["name"].partition(".")[0])}:
                hint = suggestion(slot["name"], names.values())
                yield Fault(slot.source, f"{quoted(intent['name'])} has no argument {quoted(slot['name'])}{hint}")


def _keys(entry: Element) -> set[str]:
    return {key(name) for name in (entry["name"], *entry.words("aliases"))}


def _hint(name: str, missing: Sequence[str], valid: Sequence[str]) -> str:
    """Suggests first among the schema's names that the grammar lacks."""
    hint = suggestion(name, missing)
    return hint if "did you mean" in hint else suggestion(name, valid)
