"""The one-line notation for trees and patterns: `leave.v[progressive](I: you, ATTR: from(II: $value))`."""

import re
from collections.abc import Iterator
from typing import Any, Literal, cast, get_args

from attrs import evolve, frozen

from nlgpipe.errors import GrammarError, quoted, suggestion
from nlgpipe.lang.default import DEFAULT_LANGUAGE
from nlgpipe.lang.dsynts import PLAIN, Category, DSyntS, Features, Modal, Relation
from nlgpipe.lang.language import Language

# A feature and its value: ("tense", "past").
Setting = tuple[str, Any]

FLAGS: dict[str, Setting] = {
    **{name: ("tense", name) for name in ("present", "past", "future")},
    **{name: ("modal", name) for name in get_args(Modal)},
    **{name: ("mood", name) for name in ("declarative", "question", "indirect", "imperative", "exclamation")},
    **{name: ("form", name) for name in ("finite", "infinitive", "base", "participle")},
    **{name: ("number", name) for name in ("singular", "plural")},
    **{name: ("article", name) for name in ("definite", "indefinite")},
    **{n: (n, True) for n in ("perfect", "progressive", "passive", "negated", "pronominal", "fronted")},
    "no-modal": ("modal", None),
    "no-article": ("article", None),
    "nominal": ("pronominal", False),
    "non-perfect": ("perfect", False),
    "simple": ("progressive", False),
    "active": ("passive", False),
    "affirmative": ("negated", False),
}
TAGS: dict[str, Category] = {
    "v": "verb",
    "n": "noun",
    "a": "adjective",
    "adv": "adverb",
    "p": "preposition",
    "pro": "pronoun",
    "det": "determiner",
    "conj": "conjunction",
    "value": "value",
    "canned": "canned",
    "text": "text",
}
RELATIONS: tuple[Relation, ...] = get_args(Relation)

_TOKEN = re.compile(r"""\s*("[^"]*"|\.\.\.|[?$]?\w[\w'-]*|\S)""")
_MAX_DEPTH = 40


@frozen(eq=False)
class Term:
    """A node of a pattern or template: a word, a `?variable`, a `$part` or a `?rest...`.

    `alias` is the x of `?x=be.v`, and `inside` the p of `?s{p}`. `children` is None where no brackets were written.
    """

    kind: Literal["word", "variable", "part", "rest"]
    name: str
    category: Category | None = None
    alias: str | None = None
    settings: tuple[Setting, ...] = ()
    children: tuple[tuple[Relation | None, "Term"], ...] | None = None
    inside: "Term | None" = None
    source: str = ""

    def walk(self) -> Iterator["Term"]:
        yield self
        for term in (*(child for _, child in self.children or ()), *([self.inside] if self.inside else ())):
            yield from term.walk()

    def names(self, *kinds: str) -> set[str]:
        return {term.name for term in self.walk() if term.kind in kinds}

    def variables(self) -> set[str]:
        return self.names("variable", "rest") | {term.alias for term in self.walk() if term.alias}


def flags_of(features: Features) -> tuple[str, ...]:
    """The flags that tell these features from the plain ones."""
    settings = features._asdict().items()
    return tuple(name if value is True else value for name, value in settings if value != getattr(PLAIN, name))


def parse_term(text: str, source: str = "tree", language: Language = DEFAULT_LANGUAGE) -> Term:
    parser = _Parser(text, source, language)
    term = parser.term(0)
    if parser.tokens:
        raise parser.error("expected the end of the tree")
    return term


def format_tree(tree: DSyntS, language: Language = DEFAULT_LANGUAGE) -> str:
    lemma = tree.lemma if re.fullmatch(r"\w[\w'-]*", tree.lemma) else f'"{tree.lemma}"'
    if tree.category == "value":
        lemma = tree.lemma.replace("X", f"$value{tree.value}", 1)
    elif language.category_of(tree.lemma) != tree.category:
        lemma += "." + next(tag for tag, category in TAGS.items() if category == tree.category)
    flags = ", ".join(flags_of(tree.features))
    children = ", ".join(f"{relation}: {format_tree(child, language)}" for relation, child in tree.children)
    return lemma + (f"[{flags}]" if flags else "") + (f"({children})" if children else "")


class _Parser:
    def __init__(self, text: str, source: str, language: Language) -> None:
        self.tokens: list[str] = _TOKEN.findall(text)[::-1]
        self.source, self.language = source, language

    def term(self, depth: int) -> Term:
        if depth > _MAX_DEPTH:
            raise self.error(f"the tree is more than {_MAX_DEPTH} levels deep")
        term = self.head()
        if term.kind == "variable" and self.skip("..."):
            return evolve(term, kind="rest")
        if term.kind == "variable" and self.skip("="):
            term = evolve(self.head(), alias=term.name)
        if self.skip("["):
            term = evolve(term, settings=tuple(self.flag() for _ in self.items("]")))
        if self.skip("("):
            term = evolve(term, children=tuple(self.child(depth) for _ in self.items(")")))
        elif term.kind == "variable" and self.skip("{"):
            term = evolve(term, inside=self.term(depth + 1))
            self.expect("}")
        return term

    def head(self) -> Term:
        if not self.tokens or not re.fullmatch(r'"[^"]*"|[?$]?\w.*', self.tokens[-1]):
            raise self.error("expected a word, a ?variable or a $part")
        token = self.tokens.pop()
        category = TAGS[self.choice("word class", TAGS)] if self.skip(".") else None
        if token[0] in "?$":
            return Term("variable" if token[0] == "?" else "part", token[1:], category, source=self.source)
        lemma = token.strip('"')
        if not (category := category or self.language.category_of(lemma)):
            raise GrammarError(f"{self.source}: say which class {quoted(lemma)} is in: add .v, .n, .a, .adv or .canned")
        return Term("word", lemma, category, source=self.source)

    def flag(self) -> Setting:
        return FLAGS[self.choice("feature", FLAGS)]

    def child(self, depth: int) -> tuple[Relation | None, Term]:
        if self.tokens[-2:-1] == ["..."]:
            return None, self.term(depth + 1)
        relation = cast(Relation, self.choice("relation", RELATIONS))
        self.expect(":")
        return relation, self.term(depth + 1)

    def items(self, closer: str) -> Iterator[None]:
        if self.skip(closer):
            return
        yield None
        while self.skip(","):
            yield None
        self.expect(closer)

    def choice(self, what: str, valid: dict[str, Any] | tuple[str, ...]) -> str:
        token = self.tokens.pop() if self.tokens else ""
        if token not in valid:
            raise GrammarError(f"{self.source}: {quoted(token)} is not a {what}{suggestion(token, valid)}")
        return token

    def skip(self, token: str) -> bool:
        there = self.tokens[-1:] == [token]
        if there:
            self.tokens.pop()
        return there

    def expect(self, token: str) -> None:
        if not self.skip(token):
            raise self.error(f'expected "{token}"')

    def error(self, problem: str) -> GrammarError:
        place = f"before {quoted(' '.join(self.tokens[:-7:-1]))}" if self.tokens else "at the end of the tree"
        return GrammarError(f"{self.source}: {problem} {place}")
