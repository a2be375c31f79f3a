"""An utterance with holes for its values: made from a tree or a template, and filled as the last step."""

import re
from collections.abc import Callable, Container, Iterable, Sequence
from sys import intern

from attrs import evolve, frozen

from nlgpipe.lang.default import DEFAULT_LANGUAGE
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.language import Hole as Hole
from nlgpipe.lang.language import Language
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.lang.locales import is_english

_END_MARKS = frozenset(".?!")
_LOWER_CASE_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*(?: |$)")
_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


@frozen(cache_hash=True)
class Wording:
    """What a realizer returns.

    `fallback` says why some of it came another way than asked. `styles` are those that it was written for,
    and `worded` the values that it puts into words of its own, as "nonstop" does with 0 stops. A wording that was
    written for a `locale` keeps its spelling and its lists. Any other is taken to be in English.
    """

    parts: tuple[str | Hole, ...]
    fallback: str | None = None
    styles: frozenset[str] = frozenset()
    worded: frozenset[int] = frozenset()
    locale: str = ""

    @classmethod
    def parse(
        cls, text: str, number_of: Callable[[str], int] = int, language: Language | None = DEFAULT_LANGUAGE
    ) -> "Wording":
        """From text such as `"How about a {0}?"`. Doubled braces are literal. Raises ValueError.

        Without a `language`, no word is taken for an article.
        """
        parts: list[str | Hole] = []
        literal, end = "", 0
        for found in _PLACEHOLDER.finditer(text):
            literal, end = literal + text[end : found.start()], found.end()
            if found[0] in ("{{", "}}"):
                literal += found[0][0]
                continue
            if found[1] is None:
                raise ValueError(f'a lone "{found[0]}"; write it twice to have it said')
            if language and (before := language.final_article(literal, starts_sentence=not parts)):
                start, article, prefix = before
                parts += [literal[:start], Hole(number_of(found[1]), article, prefix, language)]
            else:
                parts += [literal, Hole(number_of(found[1]))]
            literal = ""
        return cls(tuple(part for part in (*parts, literal + text[end:]) if part != ""))

    @classmethod
    def written_for(cls, locale: str, text: str, number_of: Callable[[str], int]) -> "Wording":
        """As `parse`, for a text in this locale: the "a" of Spanish never becomes "an"."""
        return evolve(cls.parse(text, number_of, DEFAULT_LANGUAGE if is_english(locale) else None), locale=locale)

    @classmethod
    def joined(cls, wordings: Iterable["Wording"], fallback: str | None = None) -> "Wording":
        each = list(wordings)
        return cls(
            tuple(part for wording in each for part in (" ", *wording.parts))[1:],
            fallback,
            frozenset(style for wording in each for style in wording.styles),
            frozenset(value for wording in each for value in wording.worded),
            each[0].locale if each and all(wording.locale for wording in each) else "",
        )

    @property
    def holes(self) -> list[int]:
        return [part.value for part in self.parts if isinstance(part, Hole)]

    def __str__(self) -> str:
        """The text that `parse` reads."""
        return "".join(
            part.replace("{", "{{").replace("}", "}}")
            if isinstance(part, str)
            else f"{part.article}{' ' * bool(part.article)}{part.prefix}{{{part.value}}}"
            for part in self.parts
        )

    def capitalising(self, numbers: Container[int | None]) -> "Wording":
        """The same, but that these values take a capital where they start a sentence."""
        parts = list(self.parts)
        for index, part in enumerate(parts):
            if isinstance(part, Hole) and part.value in numbers and not (part.article or part.prefix):
                before = "".join(str(other) for other in parts[max(0, index - 2) : index])
                if not before or before.endswith((". ", "? ", "! ")):
                    parts[index] = evolve(part, capital=True)
        return evolve(self, parts=tuple(parts))

    def fill(self, values: Sequence[str]) -> tuple[str, list[tuple[int, int, int]]]:
        """The text, and each value's number, start and end in it. Values are copied, never read as markup."""
        text, spans, ending = "", [], ""
        for part in self.parts:
            if isinstance(part, str):
                text += part[1:] if ending in _END_MARKS and _repeats_end_mark(ending, part) else part
                ending = ""
                continue
            value = values[part.value]
            if part.article:
                text += (part.language or DEFAULT_LANGUAGE).article_before(part.article, part.prefix + value)
            elif part.capital and _LOWER_CASE_WORD.match(value):
                value = value[0].upper() + value[1:]
            text += part.prefix
            start = len(text)
            text += value
            spans.append((part.value, start, len(text)))
            ending = value[-1:]
        return text, spans


def realize(tree: DSyntS, lexicon: Lexicon, *, contract: bool = True) -> Wording:
    """The surface realizer: a tree's words, in the lexicon's language."""
    language = lexicon.language
    return Wording(parts_of(language.spell(language.linearizer(lexicon, contract=contract).tokens_of(tree))))


def realize_phrase(tree: DSyntS, lexicon: Lexicon) -> Wording:
    """A phrase that is to stand inside a sentence, so without a capital or a full stop."""
    language, filler = lexicon.language, DSyntS("-", "canned")
    tokens = language.linearizer(lexicon, contract=True).tokens_of(tree)
    first, *parts = parts_of(language.spell([("word", "-", filler), *tokens[:-1]]))
    return Wording(tuple(part for part in (str(first).removeprefix("- "), *parts) if part != ""))


def parts_of(pieces: Iterable[tuple[str | Hole, DSyntS]]) -> tuple[str | Hole, ...]:
    """Joins the text between holes. It is interned because the cached plans of a shape share most of theirs."""
    parts: list[str | Hole] = []
    text = ""
    for piece, _ in pieces:
        if isinstance(piece, str):
            text += piece
        else:
            parts += (intern(text), piece) if text else (piece,)
            text = ""
    return (*parts, intern(text)) if text else tuple(parts)


def _repeats_end_mark(ending: str, following: str) -> bool:
    """Whether the value has already ended the sentence, as "5 p.m." and "Mamma Mia!" do."""
    return following[0] in (".", ending) and following[1:2] in ("", " ")
