"""How far judges agree on the alternatives that both rated."""

from itertools import combinations

import numpy as np
from attrs import frozen
from scipy import stats

from nlgpipe.ranking.ratings.collection import Collection


@frozen
class Agreement:
    """`same` and `within_one` are shares. A correlation is None if a judge gave only one rating value."""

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
