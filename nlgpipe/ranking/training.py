"""From rated alternatives to a `Ranker`."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any

import numpy as np
from attrs import evolve, field, frozen
from scipy import sparse

from nlgpipe.errors import OptionError
from nlgpipe.ranking.features import TREE_FEATURES, FeatureSet, features
from nlgpipe.ranking.outline import Example
from nlgpipe.ranking.rankboost import RankBoost
from nlgpipe.ranking.ranker import Ranker, Rule

ROUNDS = 1000
MIN_COUNT = 10
_LEARNING_RATE = 0.2
_SMOOTHING = 0.25


def _examples(examples: Iterable[Example]) -> tuple[Example, ...]:
    return tuple(examples)


def _ratings(ratings: Iterable[float]) -> tuple[float, ...]:
    return tuple(map(float, ratings))


@frozen
class RatedGroup:
    """The alternatives of one text plan, with a rating each. Only the gaps between the ratings matter.

    A gap of 1 is one step of a judge's scale of 1 to 5. `weight` counts the group that many times, so it also
    brings ratings on another scale into line.
    """

    examples: tuple[Example, ...] = field(converter=_examples)
    ratings: tuple[float, ...] = field(converter=_ratings)
    weight: float = 1.0

    def __attrs_post_init__(self) -> None:
        if len(self.examples) != len(self.ratings):
            raise ValueError(f"{len(self.examples)} examples have {len(self.ratings)} ratings")

    @property
    def has_preference(self) -> bool:
        return self.weight > 0 and len(set(self.ratings)) > 1


def train(
    groups: Iterable[RatedGroup],
    *,
    feature_sets: Sequence[FeatureSet] = TREE_FEATURES,
    rounds: int = ROUNDS,
    base: Ranker | None = None,
    priors: bool = True,
    card: Mapping[str, Any] | None = None,
) -> Ranker:
    """Learn rules that correct the examples' priors or, given a `base`, its scores. The base's rules are kept.

    With `priors` off, the rules are learned as if every prior were 0. A ranker always adds an example's prior
    to its score, so such a ranker is for examples whose priors are 0 too.
    """
    useful = [group for group in groups if group.has_preference]
    if not useful:
        raise OptionError("there is nothing to learn: no text plan has two alternatives with different ratings")
    examples = [example if priors else evolve(example, prior=0.0) for group in useful for example in group.examples]
    sizes = [len(group.examples) for group in useful]
    # Small rating sets have no feature that occurs ten times and still tells alternatives apart.
    min_count = min(MIN_COUNT, 1 + len(examples) // 40)
    names, matrix = _feature_matrix(examples, feature_sets, min_count)

    rules = list(base.rules) if base else []
    if names:
        booster = RankBoost(rounds, learning_rate=_LEARNING_RATE, smoothing=_SMOOTHING).fit(
            matrix,
            [rating for group in useful for rating in group.ratings],
            groups=np.repeat(np.arange(len(useful)), sizes),
            # Pairs grow with the square of a group's size. Dividing by it lets every rating count alike.
            sample_weight=np.repeat(np.sqrt([group.weight / len(group.examples) for group in useful]), sizes),
            base_score=[base.score(example) if base else example.prior for example in examples],
        )
        learned = zip(booster.features_.tolist(), booster.thresholds_.tolist(), booster.alphas_.tolist(), strict=True)
        rules += [Rule(names[feature], threshold, alpha) for feature, threshold, alpha in learned]

    settings = {"groups": len(useful), "examples": len(examples), "features": len(names), "min_count": min_count}
    settings |= {"rounds": rounds, "priors": priors}
    sets = tuple(dict.fromkeys([*(base.feature_sets if base else ()), *feature_sets]))
    return Ranker(_merged(rules), sets, {**(card or {}), "training": settings})


def _feature_matrix(examples: Sequence[Example], sets: Sequence[FeatureSet], min_count: int) -> tuple[list[str], Any]:
    """The names and columns of the features that at least `min_count` examples have."""
    # DictVectorizer does this one value at a time, which at twenty million values takes longer than the boosting.
    column_of: defaultdict[str, int] = defaultdict(count().__next__)
    columns, values, starts = array("i"), array("d"), array("i", [0])
    for example in examples:
        found = features(example, sets)
        columns.extend(map(column_of.__getitem__, found))
        values.extend(found.values())
        starts.append(len(columns))
    matrix = sparse.csr_array((values, columns, starts), shape=(len(examples), len(column_of)))
    counts = np.bincount(matrix.indices, minlength=len(column_of)).tolist()
    # Of rules that do equally well, RankBoost takes the first: let that be the commonest and simplest feature.
    kept = sorted(
        (name for name, column in column_of.items() if counts[column] >= min_count),
        key=lambda name: (-counts[column_of[name]], len(name), name),
    )
    return kept, matrix[:, [column_of[name] for name in kept]].tocsc()


def _merged(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """One rule for each feature and threshold, the strongest first."""
    alphas: defaultdict[tuple[str, float], float] = defaultdict(float)
    for rule in rules:
        alphas[rule.feature, rule.threshold] += rule.alpha
    merged = [Rule(feature, threshold, round(alpha, 6)) for (feature, threshold), alpha in alphas.items()]
    return tuple(sorted((r for r in merged if r.alpha), key=lambda r: (-abs(r.alpha), r.feature, r.threshold)))
