"""An utterance with holes for its values, and the last step of all: filling them."""

import re
from collections.abc import Callable, Iterable, Sequence

from attrs import frozen

from nlgpipe.lang.en.articles import indefinite_article

_END_MARKS = frozenset(".?!")
_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")
# A capital A is an article only at the start of a sentence.
_ARTICLE_BEFORE = re.compile(r"(?:(?<![\w'-])(an?)|(?:^|(?<=[.?!] ))(An?)) ([$£€\"“]?)$")


@frozen(cache_hash=True)
class Hole:
    """The place of the turn's `value`th value. `article` is "a" or "A" where its sound decides a/an."""

    value: int
    article: str = ""
    prefix: str = ""


@frozen(cache_hash=True)
class Wording:
    """What a realizer returns.

    `fallback` says why some of it came another way than asked. `styles` are those that it was written for,
    and `worded` the values that it puts into words of its own, as "nonstop" does with 0 stops.
    """

    parts: tuple[str | Hole, ...]
    fallback: str | None = None
    styles: frozenset[str] = frozenset()
    worded: frozenset[int] = frozenset()

    @classmethod
    def parse(cls, text: str, number_of: Callable[[str], int] = int) -> "Wording":
        """From text such as `"How about a {0}?"`. Doubled braces are literal. Raises ValueError."""
        parts: list[str | Hole] = []
        literal, end = "", 0
        for found in _PLACEHOLDER.finditer(text):
            literal, end = literal + text[end : found.start()], found.end()
            if found[0] in ("{{", "}}"):
                literal += found[0][0]
                continue
            if found[1] is None:
                raise ValueError(f'a lone "{found[0]}"; write it twice to have it said')
            article = _ARTICLE_BEFORE.search(literal)
            if article and not (article[2] and article.start() == 0 and parts):
                hole = Hole(number_of(found[1]), article[0][0], article[3])
                parts += [literal[: article.start()], hole]
            else:
                parts += [literal, Hole(number_of(found[1]))]
            literal = ""
        return cls(tuple(part for part in (*parts, literal + text[end:]) if part != ""))

    @classmethod
    def joined(cls, wordings: Iterable["Wording"], fallback: str | None = None) -> "Wording":
        each = list(wordings)
        return cls(
            tuple(part for wording in each for part in (" ", *wording.parts))[1:],
            fallback,
            frozenset(style for wording in each for style in wording.styles),
            frozenset(value for wording in each for value in wording.worded),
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

    def fill(self, values: Sequence[str]) -> tuple[str, list[tuple[int, int, int]]]:
        """The text, and each value's number, start and end in it. Values are copied, never read as markup."""
        text, spans, ending = "", [], ""
        for part in self.parts:
            if isinstance(part, str):
                text += part[1:] if ending in _END_MARKS and _is_spare_mark(ending, part) else part
                ending = ""
                continue
            value = values[part.value]
            if part.article:
                text += part.article + indefinite_article(part.prefix + value)[1:] + " "
            text += part.prefix
            start = len(text)
            text += value
            spans.append((part.value, start, len(text)))
            ending = value[-1:]
        return text, spans


def _is_spare_mark(ending: str, following: str) -> bool:
    """Whether the value has already ended the sentence, as "5 p.m." and "Mamma Mia!" do."""
    return following[0] in (".", ending) and following[1:2] in ("", " ")
