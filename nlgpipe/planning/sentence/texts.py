"""The words of a turn's plans. A sentence that several plans share is realized once."""

from sys import intern

from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.language import Token
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.lang.wording import Hole, Wording

_NONE: frozenset[int] = frozenset()


class PlanTexts:
    """Realizes the trees of one turn. Results are kept by `id`, so the caller must keep the trees alive.

    A text is one string, which is quick to join and compare. A hole in it is a name between two NUL characters.
    """

    def __init__(self, lexicon: Lexicon, *, contract: bool) -> None:
        self._order, self._spell = lexicon.language.linearizer(lexicon, contract=contract), lexicon.language.spell
        self._texts: dict[int, str] = {}
        self._holes: dict[str, Hole] = {}

    def of(self, tree: DSyntS) -> str:
        """Empty if an act would go unsaid."""
        if (text := self._texts.get(id(tree))) is None:
            text = self._texts[id(tree)] = self._of_sequence(tree) if tree.category == "text" else self._realized(tree)
        return text

    def wording(self, text: str, styles: frozenset[str], values: frozenset[int]) -> Wording:
        """`values` are the numbers of all that the text says, whether by a hole or in words of its own."""
        parts: list[str | Hole] = []
        filled = []
        for piece in text.split("\0"):
            if hole := self._holes.get(piece):
                parts.append(hole)
                filled.append(hole.value)
            elif piece:
                # The wordings of a shape stay in the cache, and share most of their text.
                parts.append(intern(piece))
        return Wording(tuple(parts), None, styles, values.difference(filled) or _NONE)

    def _of_sequence(self, tree: DSyntS) -> str:
        texts = []
        for relation, sentence in tree.children:
            if relation != "COORD":
                return self._realized(tree)
            texts.append(self.of(sentence))
        return (" ".join(texts) if all(texts) else "") if texts else self._realized(tree)

    def _realized(self, sentence: DSyntS) -> str:
        tokens = self._order.tokens_of(sentence)
        if not _is_all_said(sentence, tokens):
            return ""
        text = ""
        for piece, _ in self._spell(tokens):
            if isinstance(piece, str):
                text += piece
            else:
                self._holes[name := f"\1{piece.value} {piece.article} {piece.prefix}"] = piece
                text += f"\0{name}\0"
        return text


def _is_all_said(tree: DSyntS, tokens: list[Token]) -> bool:
    """A rule can keep an act in the tree, yet hang it where the language has no place for it: as a second subject."""
    said = {id(node) for _, _, node in tokens}
    for node in tree.walk():
        if node.act is not None and id(node) not in said and said.isdisjoint(map(id, node.walk())):
            return False
    return True
