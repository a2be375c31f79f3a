"""From the word that the judge blames most to a reason that names an act."""

import re

from nlgpipe.check.concepts import Concepts
from nlgpipe.check.model.pairs import Pair, Side, Word
from nlgpipe.check.model.reference import ActWords, Reference
from nlgpipe.errors import quoted

_CONTEXT = 2


def reason_for(pair: Pair, side: int, word: Word, reference: Reference, concepts: Concepts) -> str:
    """It quotes the words around the blamed one, from the text or else from the grammar's."""
    place = pair[side].words.index(word)
    around = _in_sentence(pair[side], place)
    near = sorted(at for at in around if abs(at - place) <= _CONTEXT)
    excerpt = quoted(_written(pair[side], [pair[side].words[at] for at in near]))
    acts = (_act_of(pair[side], pair[side].words[at], reference, concepts) for at in around)
    act = next(filter(None, acts), reference.acts[0] if len(reference.acts) == 1 else None)
    if not side:
        return f"it does not seem to say {f'{act.name}, as in ' if act else ''}{excerpt}"
    return f"{excerpt} seems to {f'change or add to {act.name}' if act else 'say something that no act does'}"


def _in_sentence(side: Side, place: int) -> list[int]:
    """The places of the words in the same sentence, the nearest first."""
    ends = [at for at, word in enumerate(side.words) if side.text[word.start] in ".?!"]
    first = max((at + 1 for at in ends if at < place), default=0)
    last = min((at for at in ends if at >= place), default=len(side.words) - 1)
    return sorted(range(first, last + 1), key=lambda at: abs(at - place))


def _act_of(side: Side, word: Word, reference: Reference, concepts: Concepts) -> ActWords | None:
    """The one act that has this value or this content word."""
    text = side.text[word.start : word.end].lower()
    acts = [act for act in reference.acts if word.hole in act.holes or concepts.of(text) in act.own]
    return acts[0] if len(acts) == 1 else None


def _written(side: Side, words: list[Word]) -> str:
    """Without the made-up values."""
    text = " ".join("…" if word.hole is not None else side.text[word.start : word.end] for word in words)
    return re.sub(r" (?=[.,;:?!])|(?<=…) …", "", text)
