"""What the pipeline asks of a language. A new one is a folder that implements `Language`, and its grammars."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any, Literal, Protocol

from attrs import field, frozen

from nlgpipe.lang.dsynts import Category, DSyntS
from nlgpipe.lang.lexicon import Lexicon, Word

PhraseKind = Literal["noun_phrase", "adjective", "modifier", "predicate", "action", "goal", "clause", "question"]
# A word or punctuation mark: its kind, its text and the node that it realizes.
Token = tuple[Literal["word", "value", "article", "clitic", "comma", "colon", "end"], str, DSyntS]


@frozen(cache_hash=True)
class Hole:
    """The place of the turn's `value`th value, after a `prefix` such as "$".

    An `article` stands before it in the form that `language` chooses once the value is known: "a" or "an".
    With `capital`, a value whose first word is all in lower case gets one.
    """

    value: int
    article: str = ""
    prefix: str = ""
    language: "Language | None" = field(default=None, eq=False, repr=False)
    capital: bool = field(default=False, eq=False, repr=False)


class Linearizer(Protocol):
    def tokens_of(self, tree: DSyntS) -> list[Token]:
        """A sentence's inflected words and its marks, in order."""


class Language(Hashable, Protocol):
    def lexicon(self, words: Iterable[Word] = ()) -> Lexicon: ...

    def category_of(self, lemma: str) -> Category | None:
        """The class of a function word, which a grammar's trees need not name."""

    def read(self, text: str, kind: PhraseKind, lexicon: Lexicon, source: str = "") -> DSyntS:
        """The tree of a grammar's phrase, such as "leave from X". Raises GrammarError, which names `source`."""

    def misreading(self, text: str, kind: PhraseKind, tree: DSyntS, lexicon: Lexicon) -> str | None:
        """What the tree that was read from `text` would be said as, if that is other words."""

    def with_features(self, tree: DSyntS, wanted: Mapping[str, Any], lexicon: Lexicon) -> DSyntS | None:
        """A phrase with the features that a form asks for, or None if it would lose its own tense or meaning."""

    def denial(self, tree: DSyntS, lexicon: Lexicon) -> DSyntS | None:
        """The phrase that holds just when this one does not, if there is one."""

    def in_tense(self, tree: DSyntS, tense: Literal["past", "future"], lexicon: Lexicon) -> DSyntS:
        """A predicate or clause about a time before or after now. One with its own tense or modal is unchanged."""

    def unknown_words(self, lemma: str, category: Category, lexicon: Lexicon) -> Iterable[tuple[str, Category]]:
        """The words of a lemma that may be misspelt, each with the class that its lexicon entry would have."""

    def linearizer(self, lexicon: Lexicon, *, contract: bool) -> Linearizer:
        """With `contract`, it uses contractions."""

    def spell(self, tokens: Sequence[Token]) -> list[tuple[str | Hole, DSyntS]]:
        """The pieces of the text, spaced and capitalised, each with the node that it came from."""

    def final_article(self, text: str, *, starts_sentence: bool) -> tuple[int, str, str] | None:
        """If a text ends in an article whose form depends on the next word: its index, `Hole.article` and prefix."""

    def article_before(self, article: str, text: str) -> str:
        """A `Hole.article` in the form that it takes before a text, with its space: "an " before "hour"."""

    def agreeing_with_one(
        self, before: str, after: str, lexicon: Lexicon, names: Collection[str], *, is_quantity: bool
    ) -> tuple[str, str]:
        """The text on each side of a value that is 1, with " days" as " day". `names` are its slot's own words."""

    def ordinal(self, number: int) -> str:
        """As an adjective: "second", "21st"."""

    def is_wh(self, phrase: DSyntS) -> bool:
        """Whether a phrase is interrogative: "where", "what time"."""

    def find_wh(self, clause: DSyntS) -> DSyntS | None:
        """The phrase that a question asks about."""

    def precedes_noun(self, modifier: DSyntS) -> bool: ...
