"""Time RankBoost at the size of SPoT's experiment, and at ten and fifty times its examples.

Run: python benchmarks/rankboost.py
"""

import time
from typing import Any

import numpy as np
from scipy import sparse

from nlgpipe.ranking.rankboost import RankBoost

FEATURES = 3000
ROUNDS = 1000
ALTERNATIVES = 19
DRAWS = 260


def rated_examples(count: int) -> tuple[Any, Any, Any]:
    """Counts with Zipf's distribution, about 200 to an example, rated by a hidden linear taste and noise.

    Every example is drawn afresh. That is the costly case: real alternatives share most of their features.
    """
    random = np.random.default_rng(0)
    frequency = 1 / np.arange(10, FEATURES + 10)
    columns = random.choice(FEATURES, count * DRAWS, p=frequency / frequency.sum()).astype(np.int32)
    starts = np.arange(0, len(columns) + 1, DRAWS, dtype=np.int32)
    counts = sparse.csr_array((np.ones(len(columns)), columns, starts), shape=(count, FEATURES))
    counts.sum_duplicates()
    taste = counts @ (random.normal(size=FEATURES) * (random.random(FEATURES) < 0.05))
    ratings = 3 + (taste - taste.mean()) / taste.std() + random.normal(0, 0.5, count)
    return counts, np.clip(np.round(ratings * 2) / 2, 1, 5), np.arange(count) // ALTERNATIVES


def main() -> None:
    print("examples  features each  rounds  CPU seconds  cost")
    first = None
    for count in (1900, 19_000, 95_000):
        counts, ratings, groups = rated_examples(count)
        start = time.process_time()
        model = RankBoost(ROUNDS).fit(counts, ratings, groups)
        seconds = time.process_time() - start
        first = first or seconds
        print(f"{count:8,}  {counts.nnz / count:13.0f}  {model.n_rounds_:6}  {seconds:11.2f}  {seconds / first:.1f}x")


if __name__ == "__main__":
    main()
