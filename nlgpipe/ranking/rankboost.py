"""RankBoost (Freund, Iyer, Schapire and Singer 2003) with threshold rules, as a scikit-learn estimator."""

import math
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted, check_non_negative, validate_data

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

# A base score this far wrong already outweighs everything else, and a larger one would overflow.
_MAX_MARGIN = 30.0
# Below this share of the pairs' weight, a rule's advantage is rounding error.
_CONVERGED = 1e-9


class RankBoost(BaseEstimator):  # type: ignore[misc]
    """Learns a score that orders the examples of each group as their ratings do.

    Two examples of a group with different ratings form a pair, weighted by the gap between the ratings. A rule
    is `feature >= threshold`. Each round takes the rule with the largest |W+ - W-|, where W+ and W- weigh the
    pairs it orders rightly and wrongly, and gives it alpha = ln(W+ / W-) / 2, which minimises the exponential
    loss. Features must not be negative, so that an absent one fires no rule.

    Parameters
    ----------
    n_rounds : the most rounds of boosting. It stops sooner if no rule can help.
    learning_rate : the share of each alpha that is kept.
    smoothing : the weight of two imaginary pairs for each rule, one that it orders rightly and one wrongly.
        They are reweighted like real pairs, so a rule's total alpha stays in proportion to its evidence.
    max_thresholds : the most thresholds tried for one feature.

    Attributes
    ----------
    features_, thresholds_, alphas_ : the rules, each feature and threshold once, with its summed alpha.
    n_rounds_ : the rounds that were run.
    """

    def __init__(
        self, n_rounds: int = 1000, *, learning_rate: float = 1.0, smoothing: float = 1.0, max_thresholds: int = 32
    ) -> None:
        self.n_rounds = n_rounds
        self.learning_rate = learning_rate
        self.smoothing = smoothing
        self.max_thresholds = max_thresholds

    def fit(
        self,
        X: Any,
        y: ArrayLike,
        groups: ArrayLike | None = None,
        sample_weight: ArrayLike | None = None,
        base_score: ArrayLike | None = None,
    ) -> Self:
        """Learn from ratings `y`. The rules learn what to add to `base_score`.

        An example counts `sample_weight` times, so a pair counts the product of its two. Without `groups`
        all examples are one group. Time and memory grow with the square of a group's size.
        """
        if self.n_rounds < 0 or self.max_thresholds < 1 or self.smoothing <= 0 or not 0 < self.learning_rate <= 1:
            raise ValueError("need n_rounds >= 0, max_thresholds >= 1, smoothing > 0 and 0 < learning_rate <= 1")
        X, y = validate_data(self, X, y, accept_sparse="csc", dtype=np.float64, y_numeric=True)
        check_non_negative(X, "RankBoost")
        count = X.shape[0]
        ratings = _vector(y, "y", count, 0)
        weights = _vector(sample_weight, "sample_weight", count, 1)
        base = _vector(base_score, "base_score", count, 0)
        if (weights < 0).any() or not weights.any():
            raise ValueError("sample_weight must not be negative, nor all zero")
        group_of = np.unique(np.zeros(count) if groups is None else np.asarray(groups), return_inverse=True)[1]
        if group_of.shape != (count,):
            raise ValueError(f"groups must have one label for each of the {count} examples")

        better, worse = ordered_pairs(ratings, group_of)
        margins = np.clip(base[better] - base[worse], -_MAX_MARGIN, _MAX_MARGIN)
        pair_weights = (ratings[better] - ratings[worse]) * weights[better] * weights[worse] * np.exp(-margins)
        is_paired = np.zeros(count, dtype=bool)
        is_paired[better[pair_weights > 0]] = is_paired[worse[pair_weights > 0]] = True
        features, thresholds, fires = _candidate_rules(sparse.csc_array(X), is_paired, self.max_thresholds)
        alphas = self._boost(_centred(fires, group_of), _differences(better, worse, count), pair_weights)
        used = np.flatnonzero(alphas)
        self.features_, self.thresholds_, self.alphas_ = features[used], thresholds[used], alphas[used]
        return self

    def _boost(self, fires: Any, differences: Any, pair_weights: Floats) -> Floats:
        """Each rule's total alpha. `fires` is rules by examples, and `differences` is pairs by examples."""
        alphas = np.zeros(fires.shape[0])
        imaginary = np.zeros_like(alphas)
        self.n_rounds_ = 0
        while self.n_rounds_ < self.n_rounds and len(alphas):
            # Freund et al.'s potential: summing the pairs by example first gives W+ - W- without visiting them again.
            advantages = np.abs(fires @ (differences.T @ pair_weights) + imaginary)
            rule = int(advantages.argmax())
            if advantages[rule] <= _CONVERGED * (pair_weights.sum() + self.smoothing):
                break
            verdicts = differences @ fires[[rule]].toarray()[0]
            right, wrong = np.flatnonzero(verdicts > 0), np.flatnonzero(verdicts < 0)
            w_plus = pair_weights[right].sum() + self.smoothing * math.exp(-alphas[rule])
            w_minus = pair_weights[wrong].sum() + self.smoothing * math.exp(alphas[rule])
            alpha = self.learning_rate * math.log(w_plus / w_minus) / 2
            pair_weights[right] *= math.exp(-alpha)
            pair_weights[wrong] *= math.exp(alpha)
            alphas[rule] += alpha
            imaginary[rule] = -2 * self.smoothing * math.sinh(alphas[rule])
            self.n_rounds_ += 1
        return alphas

    def decision_function(self, X: Any) -> Floats:
        """The summed alphas of the rules that each example fires, without any base score."""
        check_is_fitted(self)
        X = validate_data(self, X, accept_sparse="csc", dtype=np.float64, reset=False)
        values = sparse.csc_array(X)[:, self.features_]
        values.sum_duplicates()
        values.data = (values.data >= np.repeat(self.thresholds_, np.diff(values.indptr))).astype(np.float64)
        return np.asarray(values @ self.alphas_, dtype=np.float64)

    def predict(self, X: Any) -> Floats:
        """Scores: within a group, the higher the better."""
        return self.decision_function(X)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = tags.input_tags.positive_only = tags.target_tags.required = True
        return tags


def ordered_pairs(ratings: Floats, group_of: Indices) -> tuple[Indices, Indices]:
    """The better and the worse example of every pair that shares a group and differs in rating."""
    order = np.argsort(group_of, kind="stable")
    better, worse = [], []
    for members in np.split(order, np.flatnonzero(np.diff(group_of[order])) + 1):
        above, below = np.nonzero(ratings[members, None] > ratings[members])
        better.append(members[above])
        worse.append(members[below])
    return np.concatenate(better), np.concatenate(worse)


def _vector(values: ArrayLike | None, name: str, count: int, default: float) -> Floats:
    vector = np.full(count, float(default)) if values is None else np.asarray(values, dtype=np.float64)
    if vector.shape != (count,) or not np.isfinite(vector).all():
        raise ValueError(f"{name} must have one finite number for each of the {count} examples")
    return vector


def _differences(better: Indices, worse: Indices, count: int) -> Any:
    """The matrix that turns a value for each example into better minus worse for each pair."""
    examples = np.column_stack([better, worse]).ravel().astype(np.int32)
    starts = np.arange(0, len(examples) + 1, 2, dtype=np.int32)
    return sparse.csr_array((np.tile([1.0, -1.0], len(better)), examples, starts), shape=(len(better), count))


def _candidate_rules(X: Any, is_paired: NDArray[np.bool_], max_thresholds: int) -> tuple[Indices, Floats, Any]:
    """Each rule's feature and threshold, and a matrix of rules by the examples that fire them.

    An example in no pair of any weight is no evidence, so it gives no threshold.
    """
    if not X.has_canonical_format:
        X = X.copy()
        X.sum_duplicates()
    features, thresholds, firing = [], [], [np.empty(0, np.int32)]
    for feature in range(X.shape[1]):
        span = slice(X.indptr[feature], X.indptr[feature + 1])
        counts = is_paired[X.indices[span]] & (X.data[span] > 0)
        examples, values = X.indices[span][counts], X.data[span][counts]
        levels = np.unique(values)
        if len(levels) > max_thresholds:
            shares = np.arange(max_thresholds) / max_thresholds
            levels = np.unique(np.quantile(values, shares, method="lower"))
        for level in levels:
            features.append(feature)
            thresholds.append(level)
            firing.append(examples[values >= level])
    starts = np.cumsum([len(examples) for examples in firing], dtype=np.int32)
    entries = (np.ones(starts[-1], np.int8), np.concatenate(firing, dtype=np.int32), starts)
    fires = sparse.csr_array(entries, shape=(len(features), X.shape[0]))
    return np.array(features, dtype=np.intp), np.array(thresholds, dtype=np.float64), fires


def _centred(fires: Any, group_of: Indices) -> Any:
    """Subtract 1 from a rule throughout each group where most examples fire it.

    No pair's difference changes, and what a text plan's alternatives share then costs nothing in a round.
    """
    count = len(group_of)
    starts = np.arange(count + 1, dtype=np.int32)
    membership = sparse.csr_array((np.ones(count, np.int32), group_of.astype(np.int32), starts))
    usual = fires @ membership
    usual.data = (2 * usual.data > np.bincount(group_of)[usual.indices]).astype(np.int8)
    usual.eliminate_zeros()
    centred = (fires - usual @ membership.T.astype(np.int8)).astype(np.float64)
    centred.sort_indices()
    return centred
