"""Judges' copies of a blind sheet, added up: each system's means, a test of each pair, and the judges' agreement."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean, variance

from attrs import evolve, frozen
from scipy.stats import binomtest

from nlgpipe.tools.evaluation.blind_sheet import RATINGS, Key
from nlgpipe.tools.evaluation.bootstrap import Estimate, Sums, estimate
from nlgpipe.tools.evaluation.markdown import Section, document, figure
from nlgpipe.tools.evaluation.tally import Judgment

# For each turn, each judge's rating
_Ratings = dict[int, dict[int, float]]


@frozen
class Mean:
    system: str
    turns: int
    mean: Estimate | None


@frozen
class Pair:
    """On how many turns the first system was rated higher, the same and lower. `p` is corrected for all the pairs."""

    first: str
    second: str
    difference: Estimate | None
    wins: int
    ties: int
    losses: int
    p: float


@frozen
class Tally:
    """Of one rating. `alpha` is None unless some texts have two judges, and their ratings vary."""

    rating: str
    means: list[Mean]
    pairs: list[Pair]
    alpha: float | None
    texts_with_two_judges: int


def tally(key: Key, judges: Sequence[Mapping[str, Judgment]]) -> Iterator[Tally]:
    systems = sorted({system for item in key.items.values() for system in item.systems})
    for rating in RATINGS:
        by_system: dict[str, _Ratings] = {system: {} for system in systems}
        shared = []
        for name, item in key.items.items():
            if given := {number: judge[name][rating] for number, judge in enumerate(judges) if name in judge}:
                shared += [list(given.values())] * (len(given) > 1)
                for system in item.systems:
                    by_system[system][item.turn] = given
        means = [
            Mean(system, len(turns), _mean([fmean(given.values()) for given in turns.values()]))
            for system, turns in by_system.items()
        ]
        pairs = [_pair(first, second, by_system) for first, second in combinations(systems, 2)]
        pairs = [evolve(pair, p=p) for pair, p in zip(pairs, holm([pair.p for pair in pairs]), strict=True)]
        yield Tally(rating, means, pairs, krippendorff_alpha(shared), len(shared))


def _mean(values: Sequence[float]) -> Estimate | None:
    return estimate(Sums([{"sum": value, "n": 1} for value in values], 0).ratio("sum", "n")) if values else None


def _pair(first: str, second: str, by_system: Mapping[str, _Ratings]) -> Pair:
    """A turn counts once, however many judges it has. Only a judge who rated both its texts compares them."""
    differences = []
    for turn, ours in by_system[first].items():
        theirs = by_system[second].get(turn, {})
        if both := ours.keys() & theirs.keys():
            differences.append(round(fmean(ours[judge] - theirs[judge] for judge in both), 9))
    wins, losses = sum(each > 0 for each in differences), sum(each < 0 for each in differences)
    p = float(binomtest(wins, wins + losses).pvalue) if wins + losses else 1.0
    return Pair(first, second, _mean(differences), wins, len(differences) - wins - losses, losses, p)


def holm(p_values: Sequence[float]) -> list[float]:
    ordered = sorted(p_values)
    scaled = [min(1.0, p * (len(ordered) - rank)) for rank, p in enumerate(ordered)]
    return [max(scaled[: ordered.index(p) + 1]) for p in p_values]


def krippendorff_alpha(units: Sequence[Sequence[float]]) -> float | None:
    """For interval data. Each unit has the ratings of two or more judges."""
    ratings = [rating for unit in units for rating in unit]
    if len(set(ratings)) < 2:
        return None
    return 1 - sum(len(unit) * variance(unit) for unit in units) / len(ratings) / variance(ratings)


def report(key: Key, tallies: Sequence[Tally], judges: int, *, model_labelled: bool) -> str:
    labelled = ", model-labelled" * model_labelled
    means = Section(
        f"Mean ratings{labelled}",
        f"From 1 to 5. Judges: {judges}. Brackets hold 95% intervals over the turns, for these judges.",
        ("System", "Turns", *(each.rating.capitalize() for each in tallies)),
        [
            (means[0].system, means[0].turns, *(figure(mean.mean, ".2f") for mean in means))
            for means in zip(*(each.means for each in tallies), strict=True)
        ],
    )
    pairs = Section(
        f"Differences{labelled}",
        "The first system against the second, by turn. p is from a two-sided sign test, with Holm's correction for "
        "each rating's pairs.",
        ("Rating", "First", "Second", "Difference", "Wins", "Ties", "Losses", "p"),
        [
            (each.rating, p.first, p.second, figure(p.difference, "+.2f"), p.wins, p.ties, p.losses, f"{p.p:.2g}")
            for each in tallies
            for p in each.pairs
        ],
    )
    agreement = Section(
        f"Agreement{labelled}",
        "Krippendorff's alpha for interval data: 1 is full agreement, and 0 is chance.",
        ("Rating", "Texts with two or more judges", "Alpha"),
        [(t.rating, t.texts_with_two_judges, "-" if t.alpha is None else f"{t.alpha:.2f}") for t in tallies],
    )
    return document([key.about], [means, pairs, agreement])
