"""The guesser's learned weights. Scoring is a sum over a few dozen features, so it needs no numpy."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import exp

from attrs import frozen

from nlgpipe.errors import FileError
from nlgpipe.files import read_json

FORMAT, VERSION = "nlgpipe-guesser", 1
# The classifier's weights are stored as whole hundredths.
SCALE = 100
Features = Mapping[str, float]


@frozen
class Model:
    """`words` is a linear classifier: for each feature, a string of pairs of an index into `classes` and a weight.

    `rankers` are logistic regressions, by what they judge: a `thing`, a `noun`, a `concept` or a `type`.
    """

    classes: Sequence[str]
    words: Mapping[str, str]
    rankers: Mapping[str, Features]

    def margins(self, features: Features) -> dict[str, float]:
        totals = [0.0] * len(self.classes)
        for feature, value in features.items():
            numbers = map(int, self.words.get(feature, "").split())
            for index, weight in zip(numbers, numbers, strict=True):
                totals[index] += weight * value / SCALE
        return dict(zip(self.classes, totals, strict=True))

    def probability(self, ranker: str, features: Features | Iterable[str]) -> float:
        """Features without values count 1 each."""
        weights = self.rankers[ranker]
        valued = features if isinstance(features, Mapping) else dict.fromkeys(features, 1.0)
        score = weights[""] + sum(weights.get(feature, 0) * value for feature, value in valued.items())
        return 1 / (1 + exp(-max(score, -50)))


@cache
def shipped_model() -> Model:
    path = str(files("nlgpipe") / "models" / "guesser.json")
    record = read_json(path)
    if (record.get("format"), record.get("version")) != (FORMAT, VERSION):
        raise FileError(f"{path} is not a guesser in format version {VERSION}; reinstall nlgpipe")
    return Model(record["classes"], record["words"], record["rankers"])
