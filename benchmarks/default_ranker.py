"""What the ratings add to the default ranker: five folds of SGD and `corpora/travel`, with and without the ratings.

python benchmarks/default_ranker.py SGD/train
"""

import sys
from pathlib import Path
from random import Random
from statistics import fmean

from nlgpipe.ranking.ranker import Ranker
from nlgpipe.ranking.ratings.sources import read_feedback
from nlgpipe.ranking.training import RatedGroup, train

CORPORA = Path(__file__).parent.parent / "corpora"
FOLDS, ROUNDS = 5, 3000


def shuffled(path: Path) -> list[RatedGroup]:
    groups = [judgment.group for judgment in read_feedback([path]).judgments]
    Random(0).shuffle(groups)
    return groups


def without(groups: list[RatedGroup], fold: int) -> list[RatedGroup]:
    return [group for index, group in enumerate(groups) if index % FOLDS != fold]


def rating_of_pick(ranker: Ranker, group: RatedGroup) -> float:
    scores = [ranker.score(example) for example in group.examples]
    return group.ratings[scores.index(max(scores))]


def main(sgd_train: str) -> None:
    sgd, travel, venues = shuffled(Path(sgd_train)), shuffled(CORPORA / "travel"), shuffled(CORPORA / "venues")
    for name, with_ratings in ("SGD alone", False), ("SGD and the ratings", True):
        picks = []
        for fold in range(FOLDS):
            rated = without(travel, fold) + venues if with_ratings else []
            ranker = train(without(sgd, fold) + rated, rounds=ROUNDS)
            picks += [rating_of_pick(ranker, group) for group in travel[fold::FOLDS]]
        print(f"{name}: {fmean(picks):.2f} on {len(picks)} held-out travel plans (model-labelled)", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
