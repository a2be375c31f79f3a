"""Percentile bootstrap intervals for figures that are made of sums over turns or shapes."""

from collections.abc import Mapping, Sequence

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

RESAMPLES = 1000

# A figure on the data themselves, then on each resample.
Series = NDArray[np.float64]


@frozen
class Estimate:
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float


class Sums:
    """Each named count of the units (turns or shapes), summed over the data and over each resample.

    The same seed and number of units give the same resamples, so the difference of two series is a paired one.
    """

    def __init__(self, units: Sequence[Mapping[str, float]], seed: int) -> None:
        self._names = list(dict.fromkeys(name for unit in units for name in unit))
        rows = np.array([[unit.get(name, 0) for name in self._names] for unit in units], dtype=float)
        rows = rows.reshape(len(units), len(self._names))
        random, size = np.random.default_rng(abs(seed)), len(units)
        draws = (np.bincount(random.integers(size, size=size), minlength=size) for _ in range(RESAMPLES))
        self._sums = np.array([rows.sum(0), *(weights @ rows for weights in draws)])

    def __getitem__(self, name: str) -> Series:
        return self._sums[:, self._names.index(name)] if name in self._names else np.zeros(len(self._sums))

    def ratio(self, above: str, below: str) -> Series:
        """NaN where the denominator is 0."""
        return self[above] / np.where(self[below] > 0, self[below], np.nan)


def estimate(series: Series) -> Estimate | None:
    if np.isnan(series[0]):
        return None
    low, high = np.nanpercentile(series[1:], (2.5, 97.5))
    return Estimate(float(series[0]), float(low), float(high))


def median(values: Sequence[float], seed: int) -> Estimate | None:
    if not values:
        return None
    resamples = np.random.default_rng(abs(seed)).choice(values, (RESAMPLES, len(values)))
    return estimate(np.median(np.vstack([values, resamples]), axis=1))
