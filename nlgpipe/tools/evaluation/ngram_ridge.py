"""The baseline for the ranker's trees: ridge regression from a text's word n-grams to its rating."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import Ridge

from nlgpipe.ranking.features import features
from nlgpipe.ranking.outline import Example
from nlgpipe.ranking.training import RatedGroup


def ngram_ridge(groups: list[RatedGroup]) -> Callable[[Sequence[Example]], list[float]]:
    """Like RankBoost it learns only from differences within a group, so each group's means are taken off first."""
    vectorizer, sizes = DictVectorizer(), [len(group.examples) for group in groups]
    counts = vectorizer.fit_transform(_ngrams([example for group in groups for example in group.examples]))
    centring = sparse.block_diag([np.eye(size) - 1 / size for size in sizes], format="csr")
    ratings = np.concatenate([group.ratings for group in groups])
    weights = np.repeat([group.weight for group in groups], sizes)
    model = Ridge(fit_intercept=False, solver="lsqr").fit(centring @ counts, centring @ ratings, weights)
    # Rounded, so that texts which differ in nothing that was learned are a tie.
    return lambda examples: list((vectorizer.transform(_ngrams(examples)) @ model.coef_).round(9))


def _ngrams(examples: Sequence[Example]) -> list[dict[str, float]]:
    found = (features(example, ["surface"]) for example in examples)
    return [{name: count for name, count in each.items() if name.startswith("SURFACE-NGRAM-")} for each in found]
