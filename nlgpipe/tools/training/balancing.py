"""Drawing training examples so that a control code cannot be guessed from the input.

In a corpus, nearly all short texts belong to turns with little to say. A model that is trained on a plain sample
therefore learns length from the turn and ignores the code. Here a style is drawn most often for the inputs where it
is unusual, such as a short text for three acts, or "I" in an answer that gives a phone number.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import log, sqrt
from random import Random

from attrs import evolve

from nlgpipe.realizers.styles.measures import LEXICAL
from nlgpipe.tools.training.labelling import Labeller
from nlgpipe.tools.training.pairs import Pair

# Each code's share of the examples. The rest, 15% if all ten are trained, have no code.
_SHARES = {
    "short": 0.18,
    "long": 0.11,
    "rare-word": 0.14,
    "first-person": 0.11,
    "second-person": 0.08,
    "descriptive": 0.03,
    "formal": 0.06,
    "positive": 0.06,
    "negative": 0.04,
    "empathy": 0.04,
}
# The share of coded examples that get a second code, so that two styles can be asked for at once.
_TWO_CODES = 0.1
# An input's share of a style is smoothed with this many texts of other inputs of its size.
_SMOOTHING = 4


def balanced(pairs: Sequence[Pair], count: int, codes: Sequence[str], label: Labeller, random: Random) -> list[Pair]:
    """`count` examples from distinct pairs, each with only the styles that are to be its control codes.

    Labelling costs a third as much as training, so `label` gets only as many texts as are to have a semantic code.
    """
    semantic = [code for code in codes if code not in LEXICAL]
    labelled = list(dict.fromkeys(_drawn(pairs, None, round(count * sum(map(_SHARES.__getitem__, semantic))), random)))
    if labelled:
        found = label([pair.target for pair in labelled])
        labelled = [evolve(pair, styles=pair.styles + styles) for pair, styles in zip(labelled, found, strict=True)]
    examples = []
    for code in codes:
        for pair in _drawn(labelled if code in semantic else pairs, code, int(count * _SHARES[code]), random):
            second = [random.choice(pair.styles)] if random.random() < _TWO_CODES else []
            examples.append(evolve(pair, styles=tuple(sorted({code, *second}))))
    return examples + [evolve(pair, styles=()) for pair in _drawn(pairs, None, count - len(examples), random)]


def _drawn(pairs: Sequence[Pair], style: str | None, count: int, random: Random) -> list[Pair]:
    """Pairs that have the style, or any pairs for None.

    An input is drawn by the square root of its number of such texts, since half of a corpus is a few short turns.
    """
    by_source: dict[str, list[Pair]] = defaultdict(list)
    for pair in pairs:
        if style is None or style in pair.styles:
            by_source[pair.source].append(pair)
    if not by_source:
        return []
    worth = _surprise(pairs, style) if style else {source: sqrt(own[0].acts) for source, own in by_source.items()}
    weights = [sqrt(len(own)) * worth[source] for source, own in by_source.items()]
    texts = [_in_rounds(own, random) for own in by_source.values()]
    return [next(own) for own in random.choices(texts, weights, k=count)]


def _surprise(pairs: Sequence[Pair], style: str) -> Mapping[str, float]:
    """For each input, -log p(style | input): what the code tells the model that the input does not."""
    sizes = {pair.source: (pair.acts, pair.source.count("{")) for pair in pairs}
    texts: Counter[object] = Counter()
    styled: Counter[object] = Counter()
    for pair in pairs:
        for group in (pair.source, sizes[pair.source]):
            texts[group] += 1
            styled[group] += style in pair.styles
    return {
        source: -log((styled[source] + _SMOOTHING * styled[size] / (texts[size] + 1)) / (texts[source] + _SMOOTHING))
        for source, size in sizes.items()
        if styled[source]
    }


def _in_rounds(pairs: Sequence[Pair], random: Random) -> Iterator[Pair]:
    """A text comes again only when every other has been used."""
    while True:
        yield from random.sample(pairs, len(pairs))
