"""The library of concepts: the kinds of slot that services have in common, each with its phrases."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from attrs import frozen

from nlgpipe.errors import quoted, suggestion
from nlgpipe.grammar.inference.rules import check_conditions
from nlgpipe.grammar.inference.vocabulary import ARTICLES, Vocabulary
from nlgpipe.grammar.merging import overlaid
from nlgpipe.grammar.xml import BUNDLED, Element, read_xml, xml_files

# Below this confidence, a concept is not used, and `grammar init` and `grammar check` point the entry out.
SURE = 0.4
STATEMENTS = ("predicate", "clause")
_NOUN = re.compile(r"\{(noun|label|complement|activity|party|rest)\}")


@frozen(eq=False)
class Concept:
    """`names` are what schemas call it, as `Library.key` gives them. Its phrases stand for the words in `stems`."""

    name: str
    type: str
    element: Element
    names: frozenset[tuple[str, ...]]
    stems: frozenset[str]

    @property
    def phrases(self) -> list[Element]:
        return [child for child in self.element.children if child.tag != "names"]

    @property
    def is_name(self) -> bool:
        return self.type == "name" and self.element.flag("identifies")

    @property
    def keeps_noun(self) -> bool:
        return all(has_noun(phrase) for phrase in self.phrases if phrase.tag != "question")


def has_noun(phrase: Element) -> bool:
    """Whether the phrase has the slot's own noun in it, as "have a {noun} of X" does and "cost X" does not."""
    return bool(_NOUN.search(phrase.text))


def says_alike(concept: Concept, wanted: Concept | None) -> bool:
    """Whether it is the wanted concept, or one of its type whose first statement the wanted one has too."""
    if not wanted or concept is wanted or concept.type != wanted.type:
        return concept is wanted
    own, others = ([phrase.text for phrase in each.element.all(*STATEMENTS)] for each in (concept, wanted))
    return bool(own) and own[0] in others


def listed_names(element: Element) -> list[str]:
    return [name.strip() for names in element.all("names") for name in names.text.split(",") if name.strip()]


@cache
def _bundled() -> list[Element]:
    roots = (read_xml(path, validate=False) for path in xml_files(BUNDLED / "concepts"))
    return [concept for root in roots for section in root.all("inference") for concept in section.all("concept")]


class Library:
    """The bundled concepts, with a user's `own` laid over them."""

    def __init__(self, own: Sequence[Element], words: Vocabulary) -> None:
        self.words = words
        elements: dict[str, Element] = {}
        for element in (*_bundled(), *own):
            elements[element["name"]] = overlaid(elements.get(element["name"]), element)
        self.concepts = {name: self._concept(element) for name, element in elements.items()}
        self.general = {c.type: c for c in self.concepts.values() if c.element.flag("general")}
        for element in own:
            for phrase in element.children:
                check_conditions(phrase, words)
            if element["otherwise"]:
                self.named(element["otherwise"], element)

    def named(self, name: str, where: Element) -> Concept:
        if name not in self.concepts:
            raise where.error(f"there is no concept {quoted(name)}{suggestion(name, self.concepts)}")
        return self.concepts[name]

    def key(self, text: Iterable[str], own: Collection[str] = ()) -> tuple[str, ...]:
        """The same for "date of the issue", "issue_date" and, where permits are the thing, "permitIssueDate"."""
        parts = (part for word in text for part in word.split("-") if part not in (*ARTICLES, "of"))
        return tuple(sorted(stem for stem in map(self.words.stem, parts) if stem not in own))

    def _concept(self, element: Element) -> Concept:
        names = frozenset(self.key(name.split()) for name in listed_names(element))
        stems = frozenset(self.key(element["noun"].split())).union(*names)
        return Concept(element["name"], element["type"] or "text", element, names, stems)
