"""Spacing, commas, capitals and a/an: one last pass over the tokens."""

from collections.abc import Sequence

from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.en.articles import indefinite_article
from nlgpipe.lang.language import Hole, Language, Token

_ATTACHED = frozenset(("comma", "colon", "end", "clitic"))


def spell(tokens: Sequence[Token], language: Language) -> list[tuple[str | Hole, DSyntS]]:
    pieces: list[tuple[str | Hole, DSyntS]] = []
    starts_sentence, space, article = True, "", ""
    for index, (kind, text, node) in enumerate(tokens, 1):
        if kind == "value":
            assert node.value is not None
            hole = Hole(node.value, article, node.lemma.partition("X")[0], language)
            pieces += ((space, node), (hole, node), (text, node))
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
                text = indefinite_article(tokens[index][1])
            pieces.append((space + (text[0].upper() + text[1:] if starts_sentence else text), node))
        starts_sentence, space = False, " "
    return pieces
