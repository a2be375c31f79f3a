"""The words that grammars declare. Each language adds its inflection in a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from attrs import evolve, field, frozen

from nlgpipe.lang.dsynts import Category

if TYPE_CHECKING:
    from nlgpipe.lang.language import Language

# The class of nouns, and the slot type, that stand for people.
PERSON = "person"
VerbForm = Literal["past", "past-participle", "present-participle", "third-person"]
Degree = Literal["comparative", "superlative"]


@frozen
class Word:
    """A lexicon entry. `classes` are the more general words or groups that it belongs to."""

    lemma: str
    category: Category
    classes: tuple[str, ...] = ()
    forms: Mapping[str, str] = field(factory=dict, hash=False)
    mass: bool | None = None
    pronoun: str | None = None
    # "plural" if it has no singular, "invariant" if both are alike.
    number: str | None = None
    # What a mass or plural-only noun is counted in: "piece", "pair".
    counter: str | None = None
    source: str = ""


class Lexicon(ABC):
    """A grammar's words. It carries their language, so whatever has a lexicon can read and say phrases."""

    def __init__(self, language: "Language", words: Iterable[Word] = ()) -> None:
        """A later entry for a word adds to the earlier one."""
        self.language = language
        self.words: dict[tuple[str, Category], Word] = {}
        self._irregular: dict[str, list[Word]] = {}
        for word in words:
            if old := self.words.get((word.lemma, word.category)):
                word = evolve(
                    word,
                    classes=tuple(dict.fromkeys(old.classes + word.classes)),
                    forms={**old.forms, **word.forms},
                    mass=old.mass if word.mass is None and not (word.number or "plural" in word.forms) else word.mass,
                    pronoun=word.pronoun or old.pronoun,
                    number=word.number or (None if "plural" in word.forms or word.mass is not None else old.number),
                    counter=word.counter or old.counter,
                )
            self.words[word.lemma, word.category] = word
            for form in word.forms.values():
                self._irregular.setdefault(form, []).append(word)

    def extended(self, words: Sequence[Word]) -> "Lexicon":
        return self.language.lexicon([*self.words.values(), *words]) if words else self

    def entry(self, lemma: str, category: Category) -> Word | None:
        """A word's entry. A compound noun without one takes that of its head."""
        found = self.words.get((lemma, category))
        return found or (self.words.get((self.head_of(lemma), category)) if category == "noun" else None)

    def above(self, lemma: str, category: Category) -> list[str]:
        """The word itself, then every class above it, nearest first."""
        chain = [lemma]
        for name in chain:
            word = self.entry(name, category)
            chain += [parent for parent in (word.classes if word else ()) if parent not in chain]
        return chain

    def is_mass(self, noun: str) -> bool:
        word = self.entry(noun, "noun")
        return bool(word and word.mass)

    @abstractmethod
    def pronoun_for(self, noun: str) -> str:
        """The subject pronoun for one such thing: "it" for "hotel", "they" for "doctor"."""

    @abstractmethod
    def head_of(self, noun: str) -> str:
        """The word that a compound is a kind of: "card" in "credit card", "letter" in "letter of credit"."""

    @abstractmethod
    def plural(self, noun: str) -> str: ...

    @abstractmethod
    def countable(self, noun: str) -> str:
        """A noun that a number can stand before: "hotel", "pair of trousers", "accommodation option"."""

    @abstractmethod
    def plural_of_item(self, text: str) -> str:
        """A value's text after a number: "Boxes of Tissues". What is plural, mass, a code or unknown stays as it is."""

    @abstractmethod
    def takes_article(self, text: str) -> bool:
        """Whether one such item is "a" something: true for "Kettle", false for "Batteries", "Rice" and "SKU-12"."""

    @abstractmethod
    def degree(self, adjective: str, degree: Degree) -> str:
        """The comparative or superlative: "cheaper", "most expensive"."""

    @abstractmethod
    def singular(self, word: str) -> str | None:
        """The noun of which this word is the plural, if it is one. A plural-only noun is its own."""

    @abstractmethod
    def verb_form(self, verb: str, form: VerbForm) -> str: ...

    @abstractmethod
    def lemmas(self, word: str) -> dict[Category, str]:
        """What a word can be a form of, in each class: "leaves" of the noun "leaf" and the verb "leave"."""
