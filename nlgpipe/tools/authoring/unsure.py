"""The guessed entries that most need a person's eye."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from nlgpipe.errors import GrammarError, quoted
from nlgpipe.grammar.inference.concepts import SURE
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.xml import Element
from nlgpipe.tools.authoring.paths import layers_among, selected


def is_unsure(entry: Element) -> bool:
    """An entry is sure once a person has deleted its `guessed` mark."""
    return entry.flag("guessed") and entry.number("confidence", 1) < SURE


def least_sure_first(domains: Iterable[Element]) -> list[tuple[Element, Element]]:
    """Each unsure slot with its domain."""
    found = [(domain, slot) for domain in domains for slot in domain.all("slot") if is_unsure(slot)]
    return sorted(found, key=lambda pair: pair[1].number("confidence", 1))


def unsure_notes(paths: Sequence[Path], schemas: Sequence[Path]) -> Iterator[str]:
    """What `grammar check` lists before its faults. A grammar that does not load has only faults."""
    try:
        own = layers_among(selected(paths)) if paths else []
        grammar = Grammar(own, schemas)
        written = [name for name, found in grammar.declarations.items() if not found[-1].source.startswith("grammars/")]
        guessed = [name for name, service in grammar.services.items() if service.slots and not paths]
        domains = [grammar.declaration(name) for name in dict.fromkeys([*written, *guessed])]
    except GrammarError:
        return
    for domain, slot in least_sure_first(domains):
        place = domain.source if slot.source.startswith("grammars/") else slot.source
        yield f"{place}: unsure of slot {quoted(slot['name'])} in {domain['name']} (confidence {slot['confidence']})"
