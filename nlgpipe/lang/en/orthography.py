"""Spacing, commas, capitals and a/an: one last pass over the tokens."""

from collections.abc import Sequence
from functools import lru_cache
from sys import intern

from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.en.articles import indefinite_article
from nlgpipe.lang.en.lexicon import Lexicon
from nlgpipe.lang.en.syntax import Token, linearize
from nlgpipe.lang.wording import Hole, Wording

_ATTACHED = frozenset(("comma", "colon", "end", "clitic"))
_article = lru_cache(maxsize=1024)(indefinite_article)


def realize(tree: DSyntS, lexicon: Lexicon, *, contract: bool = True) -> Wording:
    return wording_of(linearize(tree, lexicon, contract=contract))


def wording_of(tokens: Sequence[Token]) -> Wording:
    return Wording(parts_of(tokens))


def parts_of(tokens: Sequence[Token]) -> tuple[str | Hole, ...]:
    """The plans of a shape are kept for long and share most of their text, so each stretch of it is stored once."""
    parts: list[str | Hole] = []
    text = ""
    for piece, _ in spell(tokens):
        if isinstance(piece, str):
            text += piece
        else:
            parts += (intern(text), piece) if text else (piece,)
            text = ""
    return (*parts, intern(text)) if text else tuple(parts)


def spell(tokens: Sequence[Token]) -> list[tuple[str | Hole, DSyntS]]:
    """The pieces of the text, each with the node that it came from."""
    pieces: list[tuple[str | Hole, DSyntS]] = []
    starts_sentence, space, article = True, "", ""
    for index, (kind, text, node) in enumerate(tokens, 1):
        if kind == "value":
            pieces += ((space, node), (_hole(node.value, article, node.lemma), node), (text, node))
            article = ""
        elif kind in _ATTACHED:
            if kind != "comma" or not (starts_sentence or index == len(tokens) or tokens[index][0] in _ATTACHED):
                pieces.append((text, node))
                starts_sentence = kind == "end"
            continue
        else:
            if kind == "article" and index < len(tokens):
                if tokens[index][0] == "value":
                    article = "A" if starts_sentence else "a"
                    continue
                text = _article(tokens[index][1])
            pieces.append((space + (text[0].upper() + text[1:] if starts_sentence else text), node))
        starts_sentence, space = False, " "
    return pieces


@lru_cache(maxsize=1024)
def _hole(value: int, article: str, lemma: str) -> Hole:
    return Hole(value, article, lemma.partition("X")[0])
