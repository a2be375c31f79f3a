from math import log, sqrt

import numpy as np
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.exceptions import NotFittedError

from nlgpipe.ranking.rankboost import RankBoost

NONE = 1e-12


def rules(model):
    return {(int(f), float(t)): a for f, t, a in zip(model.features_, model.thresholds_, model.alphas_, strict=True)}


def pairs(*rows):
    """Groups of two from (better example's features, worse example's features)."""
    X = np.array([example for row in rows for example in row])
    return {"X": X, "y": [2, 1] * len(rows), "groups": np.repeat(range(len(rows)), 2)}


def test_weights_match_a_case_worked_by_hand():
    """Six pairs of weight 1. Feature 0 orders pairs 1-4 rightly and 5 wrongly; feature 1, 5-6 rightly and 1 wrongly.

    Round 1: feature 0 has W+ = 4 and W- = 1, against 2 and 1, so its alpha is ln(4/1)/2 = ln 2.
    The pairs now weigh 1/2, 1/2, 1/2, 1/2, 2 and 1.
    Round 2: feature 0 has 2 and 2; feature 1 has W+ = 3 and W- = 1/2, so its alpha is ln(6)/2.
    Pair 1 now weighs sqrt(6)/2, and pair 5 weighs 2/sqrt(6).
    Round 3: feature 0 has W+ = sqrt(6)/2 + 3/2 and W- = 2/sqrt(6), and its rule gains ln(W+/W-)/2.
    """
    data = pairs(
        ([1, 0], [0, 1]), ([1, 0], [0, 0]), ([1, 0], [0, 0]), ([1, 1], [0, 1]), ([0, 1], [1, 0]), ([0, 1], [0, 0])
    )
    third = log((sqrt(6) / 2 + 3 / 2) / (2 / sqrt(6))) / 2
    for rounds, expected in [
        (0, {}),
        (1, {(0, 1): log(2)}),
        (2, {(0, 1): log(2), (1, 1): log(6) / 2}),
        (3, {(0, 1): log(2) + third, (1, 1): log(6) / 2}),
    ]:
        assert rules(RankBoost(rounds, smoothing=NONE).fit(**data)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("change", "alpha"),
    [
        ({}, log(2 / 1) / 2),
        ({"y": [5, 1]}, log(5 / 1) / 2),
        ({"y": [1, 2]}, -log(2 / 1) / 2),
        ({"sample_weight": [2, 4]}, log(9 / 1) / 2),
        ({"base_score": [0, log(3)]}, log(4 / 1) / 2),
    ],
)
def test_one_pair_stands_against_the_imaginary_ones_however_many_rounds_run(change, alpha):
    model = RankBoost(1000, smoothing=1).fit(**pairs(([1], [0])) | change)
    assert rules(model) == pytest.approx({(0, 1): alpha})
    assert model.n_rounds_ == 1


def test_pairs_form_only_within_a_group():
    X, y = [[1], [2], [3], [4]], [2, 1, 5, 4]
    within = RankBoost().fit(X, y, groups=["a", "a", "b", "b"]).predict(X)
    across = RankBoost().fit(X, y).predict(X)
    assert list(np.argsort(-within, kind="stable")) == [0, 1, 2, 3]
    assert min(across[2:]) > max(across[:2])


def test_sparse_dense_and_shuffled_input_learn_the_same():
    random = np.random.default_rng(0)
    X = random.poisson(0.8, (200, 12)).astype(float)
    y, groups, order = X[:, 0] - X[:, 1] + random.normal(size=200), np.arange(200) // 10, random.permutation(200)
    expected = RankBoost(40).fit(X, y, groups).predict(X)
    assert np.corrcoef(expected, X[:, 0] - X[:, 1])[0, 1] > 0.85
    assert RankBoost(40).fit(sparse.csr_matrix(X), y, groups).predict(sparse.coo_array(X)) == pytest.approx(expected)
    assert RankBoost(40).fit(X[order], y[order], groups[order]).predict(X) == pytest.approx(expected)


def test_a_feature_with_many_values_gets_few_thresholds():
    X = np.arange(1, 101).reshape(-1, 1)
    assert list(RankBoost(max_thresholds=4).fit(X, X[:, 0]).thresholds_) == [25, 50, 75]


@pytest.mark.parametrize(("X", "y"), [([[1], [0]], [3, 3]), ([[0], [0]], [1, 2]), ([[1], [1]], [1, 2]), ([[1]], [1])])
def test_with_nothing_to_learn_every_score_is_zero(X, y):
    assert not RankBoost().fit(X, y).predict(X).any()


def test_estimator_conventions():
    model = RankBoost(7, smoothing=2)
    assert model.fit([[1], [0]], [2, 1]) is model
    assert model.n_features_in_ == 1
    assert clone(model).get_params() == {"n_rounds": 7, "learning_rate": 1, "smoothing": 2, "max_thresholds": 32}
    with pytest.raises(NotFittedError):
        clone(model).predict([[1]])
    with pytest.raises(ValueError, match="expecting 1 features"):
        model.predict([[1, 2]])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"X": [[-1], [0]]}, "Negative values"),
        ({"y": [1, np.nan]}, "NaN"),
        ({"groups": [1]}, "one label for each"),
        ({"sample_weight": [1, -1]}, "must not be negative"),
        ({"base_score": [0, np.inf]}, "one finite number"),
    ],
)
def test_bad_data_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        RankBoost().fit(**pairs(([1], [0])) | change)


@pytest.mark.parametrize(
    ("groups", "y", "weights"),
    [([0, 0, 0], [5, 1, 3], [1, 1, 0]), ([0, 0, 1], [5, 1, 3], None)],
    ids=["of weight zero", "alone in its group"],
)
def test_an_example_in_no_pair_gives_no_threshold(groups, y, weights):
    model = RankBoost(5).fit([[9], [1], [2]], y, groups=groups, sample_weight=weights)
    assert rules(model) == rules(RankBoost(5).fit([[9], [1]], [5, 1]))
    assert model.thresholds_.tolist() == [9]
