"""The `<cues>` of the grammars: neutral words, synonyms, and more ways to say each act."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import product

from attrs import frozen

from nlgpipe.check.words import expanded, words_of
from nlgpipe.errors import quoted, suggestion
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.xml import BUNDLED, Element, read_xml
from nlgpipe.planning.text.shape import ActShape

Phrase = tuple[str, ...]

_CONDITIONS = ("acts", "intent", "value", "type", "names")


@frozen(eq=False)
class Entry:
    """A list of words or phrases, with the conditions on it. An empty condition always holds."""

    phrases: tuple[Phrase, ...]
    element: Element

    def suits(self, acts: Iterable[ActShape], styles: frozenset[str] = frozenset()) -> bool:
        if self._styles and styles.isdisjoint(self._styles):
            return False
        return any(map(self._fits, acts)) if self._conditions else any(True for _ in acts)

    @cached_property
    def _styles(self) -> frozenset[str]:
        return frozenset(self.element.words("style"))

    @cached_property
    def _conditions(self) -> list[tuple[str, frozenset[str]]]:
        return [(name, frozenset(self.element.words(name))) for name in _CONDITIONS if self.element.words(name)]

    def _fits(self, act: ActShape) -> bool:
        facts = {
            "acts": (act.type.name, act.type.family),
            "intent": (act.intent.purpose if act.intent else "none",),
            "value": [value.kind.name for value in act.values] or ["open" if _is_polar(act) else "missing"],
            "type": (act.slot.type.name,) if act.slot else (),
            "names": ("true", "1") if act.slot and act.slot.identifies else ("false", "0"),
        }
        return not any(wanted.isdisjoint(facts[name]) for name, wanted in self._conditions)


class Cues:
    """The bundled cues and a user's. Later ones add to the earlier."""

    def __init__(self, grammar: Grammar) -> None:
        roots = [*read_xml(BUNDLED / "cues" / "english.xml", validate=False).all("cues"), *grammar.own_cues]
        self._entries: dict[str, list[Entry]] = {}
        names = [*grammar.acts, *(act.family for act in grammar.acts.values())]
        for element in (element for root in roots for element in root.children):
            for name in (*element.words("acts"), *element.words("name")):
                if name not in names:
                    raise element.error(f"{quoted(name)} is no act or class of acts{suggestion(name, names)}")
            if element.tag == "act":
                conditions = {**element.attributes, "acts": element["name"]}
                for part in (element, *element.children):
                    self._add(Element(part.tag, conditions, part.text, source=part.source))
            else:
                self._add(element)
        self.synonyms = _merged([" ".join(phrase) for phrase in entry.phrases] for entry in self.all("same"))
        self.light = frozenset(phrase[0] for entry in self.all("light") for phrase in entry.phrases)

    def all(self, tag: str) -> list[Entry]:
        return self._entries.get(tag, [])

    def phrases(self, tag: str, acts: Sequence[ActShape], styles: frozenset[str] = frozenset()) -> list[Phrase]:
        return [phrase for entry in self.all(tag) if entry.suits(acts, styles) for phrase in entry.phrases]

    def everywhere(self, tag: str) -> list[Phrase]:
        """The phrases that have no condition."""
        return [phrase for entry in self.all(tag) if not entry.element.attributes for phrase in entry.phrases]

    def mood(self, act: ActShape) -> str:
        """`question`, `statement` or `any`, or nothing if the act's forms are to decide."""
        moods = [entry.element["mood"] for entry in self.all("act") if entry.suits([act])]
        return next(filter(None, reversed(moods)), "")

    def _add(self, element: Element) -> None:
        phrases = (expanded(words_of(text)) for item in element.text.split(",") for text in _choices(item, element))
        self._entries.setdefault(element.tag, []).append(Entry(tuple(filter(None, phrases)), element))


def _is_polar(act: ActShape) -> bool:
    return bool(act.slot and act.slot.type.name == "boolean")


def _choices(item: str, element: Element) -> list[str]:
    pieces = re.split(r"\(([^()]*)\)", item)
    if any(mark in piece for piece in pieces[::2] for mark in "()|{}"):
        raise element.error(f"{quoted(item.strip())} is no phrase; write choices as (one|other), without commas")
    return list(map("".join, product(*(p.split("|") if n % 2 else [p] for n, p in enumerate(pieces)))))


def _merged(sets: Iterable[list[str]]) -> dict[str, tuple[str, ...]]:
    """Each word's synonyms, the first of which names them all. Sets that share a word become one."""
    synonyms: dict[str, tuple[str, ...]] = {}
    for words in sets:
        joined = tuple(dict.fromkeys([*(known for word in words for known in synonyms.get(word, ())), *words]))
        synonyms |= dict.fromkeys(joined, joined)
    return synonyms
