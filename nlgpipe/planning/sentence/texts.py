"""The words of a turn's plans. A sentence that several plans share is realized once."""

from sys import intern
from typing import NamedTuple

from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.language import Token
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.lang.wording import Hole, parts_of


class PlanText(NamedTuple):
    """The `parts` of a `Wording`, a string `key` to compare them by, and the numbers of the values in them."""

    parts: tuple[str | Hole, ...]
    key: str
    holes: tuple[int, ...]


class PlanTexts:
    """Realizes the trees of one turn. Results are kept by `id`, so the caller must keep the trees alive."""

    def __init__(self, lexicon: Lexicon, *, contract: bool) -> None:
        self._order, self._spell = lexicon.language.linearizer(lexicon, contract=contract), lexicon.language.spell
        self._known: dict[int, PlanText | None] = {}

    def of(self, tree: DSyntS) -> PlanText | None:
        """None if an act would go unsaid."""
        if id(tree) not in self._known:
            is_sequence = tree.category == "text" and len(tree.all("COORD")) == len(tree.children) > 0
            self._known[id(tree)] = self._of_sentences(tree) if is_sequence else self._of_sentence(tree)
        return self._known[id(tree)]

    def _of_sentences(self, sequence: DSyntS) -> PlanText | None:
        parts: tuple[str | Hole, ...] = ()
        key = ""
        holes: tuple[int, ...] = ()
        for _, sentence in sequence.children:
            if not (text := self.of(sentence)):
                return None
            more, more_key, more_holes = text
            if not parts:
                parts, key = more, more_key
            elif isinstance(more[0], str):
                parts, key = (*parts[:-1], intern(f"{parts[-1]} {more[0]}"), *more[1:]), f"{key} {more_key}"
            else:
                parts, key = (*parts[:-1], intern(f"{parts[-1]} "), *more), f"{key} {more_key}"
            holes += more_holes
        return PlanText(parts, key, holes)

    def _of_sentence(self, sentence: DSyntS) -> PlanText | None:
        tokens = self._order.tokens_of(sentence)
        if not _is_all_said(sentence, tokens):
            return None
        parts, key, holes = parts_of(self._spell(tokens)), "", []
        for part in parts:
            if isinstance(part, str):
                key += part
            else:
                key += f"\0{part.value}\0{part.article}\0{part.prefix}\0"
                holes.append(part.value)
        return PlanText(parts, key, tuple(holes))


def _is_all_said(tree: DSyntS, tokens: list[Token]) -> bool:
    """A rule can keep an act in the tree, yet hang it where English has no place for it: as a second subject, say."""
    said = {id(node) for _, _, node in tokens}
    silent = [node for node in tree.walk() if node.act is not None and id(node) not in said]
    return not silent or all(any(id(word) in said for word in node.walk()) for node in silent)
