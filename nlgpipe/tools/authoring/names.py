"""Names that are given twice, where the later would silently replace the earlier."""

from collections.abc import Iterable, Iterator

from nlgpipe.acts.names import key
from nlgpipe.errors import quoted
from nlgpipe.grammar.xml import Element
from nlgpipe.tools.authoring.faults import Fault, line_of
from nlgpipe.tools.authoring.salvage import elements_in

_NAMED = ("type", "macro", "act", "operation", "domain", "intent", "slot", "form", "class")


def duplicates(root: Element) -> Iterator[Fault]:
    """Within one file. In a later file, the same name is how one overrides."""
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
