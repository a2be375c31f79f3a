"""Error recovery. The loader stops at a grammar's first fault, so each is noted and removed, and the load retried."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from attrs import evolve

from nlgpipe.errors import GrammarError
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.xml import Element, read_xml, xsd_faults
from nlgpipe.tools.authoring.faults import Fault, file_of, line_of
from nlgpipe.tools.authoring.paths import is_testbed, layers_among

_MOST_LOADS = 200
_PLACED = re.compile(r"(.*?:\d+): (.*)", re.DOTALL)
_CONTAINERS = ("domain", "slot", "intent", "act", "type")


class RecoveredFiles:
    """What can be loaded of some grammar files once their `faults` are removed.

    A faulty element or attribute is removed from a copy in `scratch`, which keeps the line numbers. `roots` are the
    files after that, `written` are the originals, and `altered` holds each `file:line` where something was removed.
    """

    def __init__(self, files: Sequence[Path], scratch: Path) -> None:
        self.scratch = scratch
        self.faults: list[Fault] = []
        self.written: list[Element] = []
        self.altered: set[str] = set()
        self.roots: dict[Path, Element] = {}
        self._paths = {file: file for file in files}
        self._names: dict[str, str] = {}
        self._unreadable = False
        for file in files:
            self._validate(file)

    def grammar(self, schemas: Sequence[Path]) -> Grammar | None:
        """None if a fault cannot be removed, or if a grammar file could not be read at all."""
        for _ in range(0 if self._unreadable else _MOST_LOADS):
            own = layers_among(file for file, root in self.roots.items() if root.tag == "grammar")
            try:
                grammar = Grammar([self._paths[file] for file in own], schemas)
                for domain in (domain for root in self.roots.values() for domain in root.all("domain")):
                    grammar.domain(domain["name"])
            except GrammarError as error:
                fault = self._noted(error)
                loaded = next((file for file in own if file_of(self.roots[file].source) == file_of(fault.source)), None)
                if not (loaded and self._remove(loaded, fault)):
                    return None
            else:
                return grammar
        return None

    def with_real_names(self, text: str) -> str:
        """Text with the names of the files in place of those of their copies."""
        for copy, name in self._names.items():
            text = text.replace(copy, name)
        return text

    def _validate(self, file: Path) -> None:
        """The validator skips whatever follows an element that it did not expect, so it too runs again."""
        try:
            self.roots[file] = read_xml(file, validate=False)
        except GrammarError as error:
            self._noted(error)
            self._unreadable |= not is_testbed(file)
            return
        self.written.append(self.roots[file])
        while messages := xsd_faults(self._paths[file]):
            faults = [self._noted(GrammarError(message)) for message in messages]
            if not self._remove(file, *faults):
                del self.roots[file]
                self._unreadable = True
                return

    def _noted(self, error: GrammarError) -> Fault:
        if not (placed := _PLACED.match(str(error))):
            raise error
        fault = Fault(placed[1], placed[2])
        # A second fault on an altered line is a result of the first.
        if self.with_real_names(fault.source) not in self.altered:
            self.faults.append(fault)
        return fault

    def _remove(self, file: Path, *faults: Fault) -> bool:
        before = root = self.roots[file]
        for fault in faults:
            root = _without_fault(root, fault) or root
        copy = self.scratch / f"{list(self._paths).index(file)}.xml"
        if root == before and self._paths[file] == copy:
            return False
        cut = {element.source for element in elements_in(before)} - {element.source for element in elements_in(root)}
        self.altered |= {self.with_real_names(source) for source in (*cut, *(fault.source for fault in faults))}
        self._names.setdefault(str(copy), file_of(before.source))
        self._paths[file] = copy
        copy.write_text(_serialized(root), encoding="utf-8")
        self.roots[file] = read_xml(copy, validate=False)
        return True


def elements_in(element: Element) -> Iterator[Element]:
    yield element
    for child in element.children:
        yield from elements_in(child)


def _without_fault(element: Element, fault: Fault) -> Element | None:
    """Removes the attribute that the fault names, or else the element on its line. None if that is this element."""
    here = line_of(element.source) == line_of(fault.source)
    if here and (attribute := _faulty_attribute(element, fault.problem)):
        return evolve(element, attributes={k: v for k, v in element.attributes.items() if k != attribute})
    for index, child in enumerate(element.children):
        if (kept := _without_fault(child, fault)) is not child:
            children = (*element.children[:index], *([kept] if kept else []), *element.children[index + 1 :])
            # A rule that lacks a part would mean something else, and an operation needs a rule.
            lost_last_rule = element.all("rule") and not any(other.tag == "rule" for other in children)
            return None if element.tag == "rule" or lost_last_rule else evolve(element, children=children)
    named = re.match(r"Element '(.*?)'", fault.problem)
    return None if here and (not named or named[1] == element.tag) else element


def _faulty_attribute(element: Element, problem: str) -> str | None:
    if named := re.match(r"Element '(.*?)', attribute '(.*?)'", problem):
        return named[2] if named[1] == element.tag and named[2] in element.attributes else None
    quotes = set(re.findall(r'"([^"]*)"', problem.partition("; ")[0]))
    attributes = element.attributes if element.tag in _CONTAINERS else {}
    return next((k for k, v in attributes.items() if k != "name" and quotes & {v, *v.split()}), None)


def _serialized(root: Element) -> str:
    """XML in which each element starts on the line that it came from. Stray text between elements is left out."""
    pieces: list[str] = []
    line = 1

    def write(element: Element) -> None:
        nonlocal line
        ahead = max(0, line_of(element.source) - line)
        line += ahead
        tag = element.tag.rpartition("}")[2]
        attributes = "".join(f" {k}={quoteattr(v)}" for k, v in element.attributes.items() if "{" not in k)
        pieces.append("\n" * ahead + f"<{tag}{attributes}>" + ("" if element.children else escape(element.text)))
        for child in element.children:
            write(child)
        pieces.append(f"</{tag}>")

    write(root)
    return "".join(pieces)
