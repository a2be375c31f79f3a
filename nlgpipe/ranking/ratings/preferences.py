"""Ratings from people's text: a candidate is as good as it is close to what they wrote for the same shape."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import log1p
from pathlib import Path
from statistics import fmean

from attrs import evolve

from nlgpipe.acts.formats.sgd import read_with_utterances
from nlgpipe.errors import TurnError
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.tokens import delexicalised, tokens_of
from nlgpipe.planning.sentence.planner import SentencePlanner
from nlgpipe.planning.text.planner import plan_text
from nlgpipe.planning.text.shape import Shape, ValueShape
from nlgpipe.planning.text.splitting import split
from nlgpipe.ranking.outline import example_of
from nlgpipe.ranking.training import RatedGroup

_ORDERS = (1, 2, 3, 4)
_LEAST_TEXTS = 5
_MOST_TEXTS = 200
# Closeness rarely differs by more than a fifth between two candidates; this makes that the width of a rating scale.
_SCALE = 20
# Closeness is a weak judge, so a whole corpus counts for no more than this many text plans that someone rated.
_TOTAL_WEIGHT = 150

Grams = list[Counter[tuple[str, ...]]]


def preferences(folder: Path) -> list[RatedGroup]:
    """Rated plans for each shape that an SGD folder has enough texts for, by the written grammars and by the schema.

    The second teaches the ranker the wording that it will meet in domains which nobody wrote a grammar for.
    """
    groups = list(_groups(folder))
    share = min(1.0, _TOTAL_WEIGHT / sum(group.weight for group in groups)) if groups else 1.0
    return [evolve(group, weight=group.weight * share) for group in groups]


def _groups(folder: Path) -> Iterator[RatedGroup]:
    said = list(read_with_utterances(folder))
    for written in (True, False):
        grammar = Grammar(schemas=[folder / "schema.json"], written_domains=written)
        texts: defaultdict[Shape, list[list[str]]] = defaultdict(list)
        for turn, utterance in said:
            try:
                parts = split(turn, grammar)
            except TurnError:
                continue
            shape = _regardless_of_order(parts.shape)
            if len(texts[shape]) < _MOST_TEXTS:
                texts[shape].append(delexicalised(utterance, parts.values))
        planner = SentencePlanner(grammar)
        for shape, references in texts.items():
            if len(references) >= _LEAST_TEXTS:
                plans = planner.plans(plan_text(shape, grammar))
                grams = [_grams(reference) for reference in references]
                ratings = [_SCALE * closeness(_grams(tokens_of(plan.wording)), grams) for plan in plans]
                # Shared n-grams are all but blind to order and sense, so they get no say against the priors.
                examples = [evolve(example_of(plan.tree, str(plan.wording)), prior=0.0) for plan in plans]
                yield RatedGroup(examples, ratings, weight=log1p(len(references)) / log1p(_MOST_TEXTS))


def _regardless_of_order(shape: Shape) -> Shape:
    """The text planner orders acts anyway, so turns that list the same ones differently share their texts."""
    acts = sorted(shape.acts, key=str)
    numbers = {v.number: None for act in acts for v in act.values if v.number is not None}
    renumbered: dict[int | None, int] = {old: new for new, old in enumerate(numbers)}
    return Shape(
        tuple(
            act._replace(values=tuple(ValueShape(v.kind, renumbered.get(v.number)) for v in act.values)) for act in acts
        )
    )


def _grams(tokens: list[str]) -> Grams:
    return [Counter(zip(*(tokens[i:] for i in range(n)), strict=False)) for n in _ORDERS]


def closeness(candidate: Grams, references: Sequence[Grams]) -> float:
    """The F-score of shared word n-grams, averaged over their lengths and over the references."""
    return fmean(
        2 * (ours & theirs).total() / (ours.total() + theirs.total() or 1)
        for reference in references
        for ours, theirs in zip(candidate, reference, strict=True)
    )
