"""The grammar's `<records>`: word lists, compounds, slots and patterns by which records are read and said."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.errors import GrammarError, quoted, suggestion
from nlgpipe.grammar.domain import Slot, read_slot
from nlgpipe.grammar.types import SlotType, read_pattern
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.lang.wording import Wording

Words = tuple[str, ...]

_PART = re.compile(r"([^{}]*)\{([^{}?]+)(\?)?\}")
_NAMES_KEPT = 4096


@frozen
class Pattern:
    """Text with named holes, such as `{count} {things}`. `names` has the name of each hole, by its number."""

    wording: Wording
    names: tuple[str, ...]


@frozen
class CompoundPart:
    """A field that is called one of `names`, said after `separator` unless it is the first."""

    separator: str
    names: tuple[Words, ...]
    optional: bool


@frozen(eq=False)
class Compound:
    """Fields that are said as one value of `slot`, if their parent is `within` and their values are of that kind."""

    slot: str
    parts: tuple[CompoundPart, ...]
    within: Words
    values: str


class RecordRules:
    """`words_of("firstName")` gives ("first", "name"), in lower case."""

    def __init__(
        self,
        bundled: Sequence[Element],
        own: Sequence[Element],
        lexicon: Lexicon,
        types: Mapping[str, SlotType],
        split_name: Callable[[str], Sequence[str]],
    ) -> None:
        self.lexicon, self._types, self._split_name = lexicon, types, split_name
        self.words_of = lru_cache(_NAMES_KEPT)(lambda name: tuple(word.lower() for word in split_name(name[:200])))
        self.slot = lru_cache(_NAMES_KEPT)(self._slot)
        self._lists: dict[str, dict[str, int]] = {}
        self._slots: dict[str, Element] = {}
        self.patterns: dict[str, Pattern] = {}
        self.secrets: list[re.Pattern[str]] = []
        sections = [*bundled, *own]
        for number, section in enumerate(sections):
            for words in section.all("words"):
                entries = self._lists.setdefault(words["name"], {})
                for word in words.text.split():
                    entries.setdefault(key(word), len(entries))
            self._slots |= {slot["name"]: slot for slot in section.all("slot")}
            self.secrets += [read_pattern(secret, secret.text) for secret in section.all("secret")]
            for pattern in section.all("pattern"):
                self.patterns[pattern["name"]] = self._pattern(pattern, bundled=number < len(bundled))
        self.compounds = [self._compound(e) for section in sections[::-1] for e in section.all("compound")]

    def place_in(self, name: str, words: Words) -> int | None:
        """Where a phrase stands in the word list `name`, if it does."""
        return self._lists.get(name, {}).get("".join(words))

    def has(self, name: str, words: Words) -> bool:
        return "".join(words) in self._lists.get(name, ())

    def has_ending(self, name: str, words: Words) -> bool:
        """Whether the words end in a phrase of the list: ("unit", "price") does in "amounts"."""
        return any(self.has(name, words[start:]) for start in range(len(words)))

    def has_within(self, name: str, words: Words) -> bool:
        return any(self.has_ending(name, words[:end]) for end in range(1, len(words) + 1))

    def singular(self, words: Words) -> Words:
        return (*words[:-1], self.lexicon.singular(words[-1]) or words[-1]) if words else ()

    def noun_of(self, name: str) -> str:
        """A field's name as it is said: "postalCode" is "postal code", and "SKU" keeps its capitals."""
        return " ".join(self._split_name(name[:200]))

    def _slot(self, template: str, name: str, noun: str, thing: str = "", order: float = 0) -> Slot:
        """The `<slot>` called `template`, for the field `name`. A noun that cannot be read is taken as one word."""
        try:
            return self._filled_slot(template, name, noun, thing, order, "")
        except GrammarError:
            return self._filled_slot(template, name, noun, thing, order, '"')

    def _filled_slot(self, template: str, name: str, noun: str, thing: str, order: float, quote: str) -> Slot:
        words = {"noun": noun, "nouns": self.lexicon.plural(noun), "thing": thing}

        def filled(text: str) -> str:
            return re.sub(r"\{(nouns?|thing)\}", lambda found: f"{quote}{words[found[1]] or 'value'}{quote}", text)

        element = self._slots[template]
        attributes = {attribute: filled(value) for attribute, value in element.attributes.items()} | {"name": name}
        phrases = tuple(evolve(phrase, text=filled(phrase.text)) for phrase in element.children)
        return read_slot(evolve(element, attributes=attributes, children=phrases), self.lexicon, self._types, order)

    def _pattern(self, element: Element, *, bundled: bool) -> Pattern:
        """A user's pattern replaces a bundled one, and has its holes, so that it loses no value."""
        names: list[str] = []

        def number_of(name: str) -> int:
            names.append(name)
            return len(names) - 1

        try:
            pattern = Pattern(Wording.parse(element.text, number_of), tuple(names))
        except ValueError as error:
            raise element.error(str(error)) from None
        if not bundled:
            if not (old := self.patterns.get(name := element["name"])):
                raise element.error(f"there is no pattern {quoted(name)}{suggestion(name, self.patterns)}")
            if sorted(old.names) != sorted(names):
                holes = " and ".join(f"{{{hole}}}" for hole in old.names) or "no holes"
                raise element.error(f"the pattern {quoted(name)} must have {holes}")
        return pattern

    def _compound(self, element: Element) -> Compound:
        parts = [
            CompoundPart(separator, tuple(tuple(name.split("_")) for name in names.split("|")), bool(optional))
            for separator, names, optional in _PART.findall(element.text)
        ]
        if sum(not part.optional for part in parts) < 2 or _PART.sub("", element.text):
            raise element.error("a compound has two or more parts without a ?, and ends in one: {min} to {max}")
        if (slot := element["slot"]) not in self._slots:
            raise element.error(f"<records> has no slot {quoted(slot)}{suggestion(slot, self._slots)}")
        return Compound(slot, tuple(parts), element.words("within"), element["values"])
