"""A trained judge, loaded once for all the generators of a process."""

import os
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import torch

from nlgpipe.check.model.network import MAX_TOKENS, Network
from nlgpipe.check.model.pairs import Pair, Word
from nlgpipe.check.model.store import read_judge

_VERDICTS_KEPT = 1024


class Judgment(NamedTuple):
    """The log-odds of a fault, and the word that is most to blame, with its side of the pair."""

    score: float
    side: int
    word: Word


class Judge:
    """The environment variable NLGPIPE_JUDGE_BASE can name a folder to read the base model from."""

    def __init__(self, folder: Path) -> None:
        self.settings, weights = read_judge(folder)
        self._network = Network(os.environ.get("NLGPIPE_JUDGE_BASE") or self.settings.base)
        self._network.adapt(weights)
        self._lock = Lock()
        self.judged = lru_cache(_VERDICTS_KEPT)(self._judged)

    def _judged(self, pair: Pair) -> Judgment | None:
        """None if the pair is too long."""
        with self._lock, torch.inference_mode():
            encoded = self._network.encode(pair)
            if len(encoded.tokens) > MAX_TOKENS:
                return None
            scores = self._network([encoded])[0]
        ranked = (encoded.words[place] for place in scores.argsort(descending=True).tolist())
        return Judgment(scores.logsumexp(0).item(), *next(filter(None, ranked)))


load_judge = lru_cache(maxsize=1)(Judge)
