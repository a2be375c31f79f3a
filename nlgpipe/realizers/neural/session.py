"""What the search asks of a model."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Protocol

import torch
from attrs import frozen
from torch import Tensor

from nlgpipe.realizers.neural.kernels import Linear, frozen_linear
from nlgpipe.realizers.neural.network import Network

Tokens = tuple[int, ...]
# A job's number, and the tokens that have followed its prompt.
Prefix = tuple[int, Tokens]


@frozen(eq=False)
class Job:
    """`vocabulary` has the only tokens that get a logit, in ascending order. `guesses` are likely outputs."""

    prompt: Sequence[int]
    vocabulary: Tensor | None = None
    guesses: Sequence[Sequence[int]] = ()
    styles: Sequence[str] = ()


# The logits of the token after each prefix, on the device. Each prefix is one token longer than one of the last call.
Session = Callable[[Sequence[Prefix]], list[Tensor]]


class Engine(Protocol):
    def session(self, jobs: Sequence[Job]) -> Session: ...

    def encode(self, tokens: Tensor) -> Tensor:
        """The last hidden states of rows of tokens."""


class Heads:
    """The output layer. A turn's licensed words need about a hundredth of it."""

    def __init__(self, network: Network, *, half: bool) -> None:
        self.network = network
        self._whole: Callable[[], Linear] = lambda: network.logits
        if half and network.device.type == "cpu":
            self._whole = cache(self._packed)

    def of(self, job: Job) -> Linear:
        if job.vocabulary is None:
            return self._whole()
        rows = self.network.rows(job.vocabulary)
        return lambda states: states @ rows.T

    def _packed(self) -> Linear:
        return frozen_linear(torch.cat([self.network.head, self.network.special_out]), None)
