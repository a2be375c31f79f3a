"""Spacing, commas, capitals and a/an: one last pass over the tokens."""

from collections.abc import Iterator, Sequence

from nlgpipe.dsynts.tree import DSyntS
from nlgpipe.english.articles import indefinite_article
from nlgpipe.english.lexicon import Lexicon
from nlgpipe.english.syntax import Token, linearize
from nlgpipe.wording import Hole, Wording

_MARKS = ("comma", "colon", "end")


def realize(tree: DSyntS, lexicon: Lexicon, *, contract: bool = True) -> Wording:
    return wording_of(linearize(tree, lexicon, contract=contract))


def wording_of(tokens: Sequence[Token]) -> Wording:
    parts: list[str | Hole] = []
    for part, _ in spell(tokens):
        if parts and isinstance(part, str) and isinstance(parts[-1], str):
            parts[-1] += part
        elif part != "":
            parts.append(part)
    return Wording(tuple(parts))


def spell(tokens: Sequence[Token]) -> Iterator[tuple[str | Hole, DSyntS]]:
    """The pieces of the text, each with the node that it came from."""
    starts_sentence, space, article = True, "", ""
    for index, (kind, text, node) in enumerate(tokens):
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        if kind == "comma" and (starts_sentence or not following or following.kind in (*_MARKS, "clitic")):
            continue
        if kind in _MARKS or kind == "clitic":
            yield text, node
            starts_sentence = kind == "end"
            continue
        if kind == "value":
            assert node.value is not None
            yield from ((space, node), (Hole(node.value, article, node.lemma.partition("X")[0]), node), (text, node))
            article = ""
        elif kind == "article" and following and following.kind == "value":
            article = "A" if starts_sentence else "a"
            continue
        else:
            word = indefinite_article(following.text) if kind == "article" and following else text
            yield space + (word[0].upper() + word[1:] if starts_sentence else word), node
        starts_sentence, space = False, " "
