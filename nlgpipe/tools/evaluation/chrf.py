"""sacreBLEU's default chrF, in counts that add up over turns, so that it can be resampled."""

from collections import Counter

import numpy as np

from nlgpipe.tools.evaluation.bootstrap import Series, Sums

_ORDERS = range(1, 7)
_RECALL_WEIGHT = 2**2
_KINDS = ("said", "wanted", "shared")


def chrf_counts(text: str, reference: str) -> dict[str, int]:
    counts: dict[str, int] = {}
    for order in _ORDERS:
        if wanted := _ngrams(reference, order):
            said = _ngrams(text, order)
            for kind, ngrams in zip(_KINDS, (said, wanted, said & wanted), strict=True):
                counts[f"characters {kind} {order}"] = ngrams.total()
    return counts


def chrf_series(sums: Sums) -> Series:
    said, wanted, shared = (np.array([sums[f"characters {kind} {order}"] for order in _ORDERS]) for kind in _KINDS)
    orders = np.maximum(((said > 0) & (wanted > 0)).sum(0), 1)
    precision, recall = ((shared / np.maximum(total, 1)).sum(0) / orders for total in (said, wanted))
    score = (1 + _RECALL_WEIGHT) * precision * recall / np.maximum(_RECALL_WEIGHT * precision + recall, 1e-16)
    return np.where(wanted[0] > 0, 100 * score, np.nan)


def _ngrams(text: str, order: int) -> Counter[str]:
    joined = "".join(text.split())
    return Counter([joined[start : start + order] for start in range(len(joined) - order + 1)])
