"""SPoT's experiment (section 4 of the paper): how well rated is the alternative that each ranker picks?"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import combinations
from statistics import fmean
from typing import Literal

import numpy as np
from attrs import evolve, frozen
from scipy import stats

from nlgpipe.errors import OptionError
from nlgpipe.ranking.features import TREE_FEATURES, FeatureSet
from nlgpipe.ranking.outline import Example
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.ranking.ratings.collection import Collection
from nlgpipe.ranking.ratings.sources import Feedback, Judgment, Source, training_overlap
from nlgpipe.ranking.training import ROUNDS, RatedGroup, train
from nlgpipe.tools.evaluation.ngram_ridge import ngram_ridge

FOLDS = 5

_TREE_SYSTEMS: dict[str, tuple[FeatureSet, ...]] = {"BOTH": TREE_FEATURES, "SP-TREE": ("sp",), "DSYNTS": ("dsynts",)}
_SURFACE_SYSTEMS: dict[str, tuple[FeatureSet, ...]] = {"SURFACE": ("surface",)}

# A score for each example of each judgment.
Scores = Sequence[Sequence[float]]
# The groups to train on, and the positions of the judgments to test on.
Fold = tuple[list[RatedGroup], list[int]]
# From rated groups to a function that scores a group's examples.
Learner = Callable[[list[RatedGroup]], Callable[[Sequence[Example]], list[float]]]


@frozen
class Agreement:
    """How far two judges agree on the alternatives that both rated.

    `same` and `within_one` are shares. A correlation is None if a judge gave only one rating value.
    """

    judges: tuple[str, str]
    model_labelled: bool
    alternatives: int
    same: float
    within_one: float
    pearson: float | None
    spearman: float | None


def agreements(collection: Collection) -> tuple[Agreement, ...]:
    ratings, models = collection.by_judge(), collection.model_judges()
    found = []
    for judges in combinations(sorted(ratings), 2):
        if shared := sorted(ratings[judges[0]].keys() & ratings[judges[1]].keys()):
            first, second = (np.array([ratings[judge][name] for name in shared]) for judge in judges)
            gaps = np.abs(first - second)
            varied = np.ptp(first) > 0 and np.ptp(second) > 0
            found.append(
                Agreement(
                    judges,
                    model_labelled=not models.isdisjoint(judges),
                    alternatives=len(shared),
                    same=float(np.mean(gaps == 0)),
                    within_one=float(np.mean(gaps <= 1)),
                    pearson=float(stats.pearsonr(first, second).statistic) if varied else None,
                    spearman=float(stats.spearmanr(first, second).statistic) if varied else None,
                )
            )
    return tuple(found)


@frozen
class System:
    """One way to pick. Among equal scores it picks at random, and its figures are the expectation of that.

    `gap_closed` is the share of the way from RANDOM's mean to BEST's. `at_least` is a curve of Figure 7: for
    each rating, the number of text plans whose pick is rated that or higher.
    """

    mean: float
    median: float
    below_best: float
    gap_closed: float
    pairwise_accuracy: float
    at_least: tuple[tuple[float, float], ...]


@frozen
class TTest:
    """A paired, two-sided test over text plans, with the 95% `interval` of the mean difference.

    `t`, `p` and the interval are None where the difference never varies.
    """

    systems: tuple[str, str]
    difference: float
    t: float | None
    p: float | None
    interval: tuple[float, float] | None


@frozen
class Evaluation:
    """`pairwise_accuracy` is that of the system trained on all the features: BOTH, or SURFACE for bare texts."""

    sources: tuple[Source, ...]
    trained_on: tuple[Source, ...]
    model_labelled: bool
    split: Literal["text plan", "domain", "source"]
    folds: int
    rounds: int
    text_plans: int
    alternatives: int
    pairs: int
    pairwise_accuracy: float
    systems: Mapping[str, System]
    t_tests: tuple[TTest, ...]
    agreement: tuple[Agreement, ...]
    warning: str | None


def evaluate(
    feedback: Feedback,
    *,
    train_on: Feedback | None = None,
    by_domain: bool = False,
    ranker: Ranker | None = None,
    rounds: int = ROUNDS,
) -> Evaluation:
    """Cross-validate by text plan or by domain, or train on other feedback and test on all of this.

    The rankers trained here see no priors. A `ranker` that is given is scored as it would generate, with them.
    The baselines are NGRAMS, which sees only the words, and PRIORS, which learns nothing.
    """
    judgments = [judgment for judgment in feedback.judgments if len(judgment.group.examples) > 1]
    pairs = [_pairs(judgment.group) for judgment in judgments]
    if not any(pairs):
        raise OptionError("there is nothing to evaluate: no text plan has two alternatives with different ratings")
    folds = [_transfer(judgments, train_on)] if train_on else _folds(judgments, by_domain)
    has_trees = all(source.feature_sets == TREE_FEATURES for source in (feedback, train_on or feedback))
    trained = _TREE_SYSTEMS if has_trees else _SURFACE_SYSTEMS

    scores: dict[str, Scores] = {"BEST": [judgment.group.ratings for judgment in judgments]}
    if ranker:
        scores["RANKER"] = [[ranker.score(example) for example in j.group.examples] for j in judgments]
    learners: dict[str, Learner] = {name: partial(_boosted, sets=sets, rounds=rounds) for name, sets in trained.items()}
    for name, learner in (learners | {"NGRAMS": ngram_ridge}).items():
        scores[name] = _held_out_scores(judgments, folds, learner)
    priors = [[example.prior for example in judgment.group.examples] for judgment in judgments]
    if any(map(any, priors)):
        scores["PRIORS"] = priors
    scores["RANDOM"] = [[0.0] * len(judgment.group.examples) for judgment in judgments]

    picks = {name: _picks(judgments, found) for name, found in scores.items()}
    means = {name: [sum(r * chance for r, chance in pick.items()) for pick in found] for name, found in picks.items()}
    best, random = fmean(means["BEST"]), fmean(means["RANDOM"])
    systems = {name: _system(picks[name], _accuracy(pairs, scores[name]), best, random) for name in scores}
    return Evaluation(
        sources=feedback.sources,
        trained_on=train_on.sources if train_on else (),
        model_labelled=feedback.model_labelled
        or bool(train_on and train_on.model_labelled)
        or bool(ranker and ranker.card.get("model_labelled")),
        split="source" if train_on else "domain" if by_domain else "text plan",
        folds=len(folds),
        rounds=rounds,
        text_plans=len(picks["BEST"]),
        alternatives=sum(len(judgment.group.examples) for judgment in judgments),
        pairs=sum(map(len, pairs)),
        pairwise_accuracy=systems[next(iter(trained))].pairwise_accuracy,
        systems=systems,
        t_tests=tuple(_t_test(names, means) for names in combinations(means, 2)),
        agreement=agreements(feedback.collection),
        warning=training_overlap(ranker, feedback) if ranker else None,
    )


def _folds(judgments: Sequence[Judgment], by_domain: bool) -> list[Fold]:
    if by_domain:
        fold_of: list[object] = [judgment.domain for judgment in judgments]
    else:
        # Ordering by a hash mixes the text plans, and gives the same folds whatever the order of the file.
        plans = sorted({j.text_plan for j in judgments}, key=lambda plan: hashlib.sha256(ascii(plan).encode()).digest())
        numbers = {plan: number % FOLDS for number, plan in enumerate(plans)}
        fold_of = [numbers[judgment.text_plan] for judgment in judgments]
    if len(set(fold_of)) < 2:
        raise OptionError(f"cross-validation needs ratings from two or more {'domains' if by_domain else 'text plans'}")
    return [
        (
            [judgment.group for judgment, fold in zip(judgments, fold_of, strict=True) if fold != held_out],
            [position for position, fold in enumerate(fold_of) if fold == held_out],
        )
        for held_out in dict.fromkeys(fold_of)
    ]


def _transfer(judgments: Sequence[Judgment], train_on: Feedback) -> Fold:
    tested = {judgment.text_plan for judgment in judgments}
    groups = [j.group for j in train_on.judgments if j.text_plan not in tested and j.group.has_preference]
    if not groups:
        raise OptionError("there is nothing to train on, once the text plans to be tested are left out")
    return groups, list(range(len(judgments)))


def _boosted(
    groups: list[RatedGroup], sets: Sequence[FeatureSet], rounds: int
) -> Callable[[Sequence[Example]], list[float]]:
    ranker = train(groups, feature_sets=sets, rounds=rounds, priors=False)
    return lambda examples: [ranker.score(evolve(example, prior=0.0)) for example in examples]


def _held_out_scores(judgments: Sequence[Judgment], folds: list[Fold], learner: Learner) -> Scores:
    scores: dict[int, list[float]] = {}
    for groups, tested in folds:
        useful = [group for group in groups if group.has_preference]
        score = learner(useful) if useful else lambda examples: [0.0] * len(examples)
        scores |= {position: score(judgments[position].group.examples) for position in tested}
    return [scores[position] for position in range(len(judgments))]


def _picks(judgments: Sequence[Judgment], scores: Scores) -> list[dict[float, float]]:
    """For each text plan, the chance that its pick has each rating. A plan's judgments share its weight."""
    shares = Counter(judgment.text_plan for judgment in judgments)
    chances: dict[str, defaultdict[float, float]] = {plan: defaultdict(float) for plan in shares}
    for judgment, found in zip(judgments, scores, strict=True):
        top = max(found)
        tied = [rating for rating, score in zip(judgment.group.ratings, found, strict=True) if score == top]
        for rating in tied:
            chances[judgment.text_plan][rating] += 1 / len(tied) / shares[judgment.text_plan]
    return list(chances.values())


def _pairs(group: RatedGroup) -> list[tuple[int, int]]:
    """Better and worse, for different texts rated differently."""
    rated = list(enumerate(zip(group.examples, group.ratings, strict=True)))
    return [(i, j) for i, (a, high) in rated for j, (b, low) in rated if high > low and a.text != b.text]


def _accuracy(pairs: Sequence[list[tuple[int, int]]], scores: Scores) -> float:
    """The share of pairs ordered as they were rated. A tie counts as half."""
    margins = np.array([s[better] - s[worse] for own, s in zip(pairs, scores, strict=True) for better, worse in own])
    return float(np.mean(np.sign(margins) + 1) / 2)


def _system(picks: list[dict[float, float]], accuracy: float, best: float, random: float) -> System:
    plans_at: defaultdict[float, float] = defaultdict(float)
    for pick in picks:
        for rating, chance in pick.items():
            plans_at[rating] += chance
    ratings = sorted(plans_at)
    at_least = np.cumsum([plans_at[rating] for rating in reversed(ratings)])[::-1].round(6).tolist()
    curve = tuple(zip(ratings, at_least, strict=True))
    upper = max(rating for rating, count in curve if count >= len(picks) / 2)
    lower = max(rating for rating, count in curve if count > len(picks) / 2)
    mean = fmean(sum(rating * chance for rating, chance in pick.items()) for pick in picks)
    return System(mean, (lower + upper) / 2, 1 - mean / best, (mean - random) / (best - random), accuracy, curve)


def _t_test(names: tuple[str, str], means: Mapping[str, list[float]]) -> TTest:
    differences = np.subtract(means[names[0]], means[names[1]])
    if np.ptp(differences) < 1e-9:
        return TTest(names, float(differences.mean()), None, None, None)
    result = stats.ttest_rel(means[names[0]], means[names[1]])
    low, high = map(float, result.confidence_interval())
    return TTest(names, float(differences.mean()), float(result.statistic), float(result.pvalue), (low, high))
