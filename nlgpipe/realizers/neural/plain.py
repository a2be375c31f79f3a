"""Any causal model, run by transformers with its own cache. It is also the reference for the fast path."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import torch
from torch import Tensor

from nlgpipe.realizers.neural.kernels import pack_frozen_layers
from nlgpipe.realizers.neural.network import Network
from nlgpipe.realizers.neural.session import Heads, Job, Prefix, Session, Tokens


class Plain:
    """`half` packs the weights on a CPU. On a GPU, the model stays in float32."""

    def __init__(self, network: Network, *, half: bool) -> None:
        self.network, self.heads, self.encode = network, Heads(network, half=half), network.encode
        if half and network.device.type == "cpu":
            pack_frozen_layers(network.body)

    def session(self, jobs: Sequence[Job]) -> Session:
        heads = [self.heads.of(job) for job in jobs]
        caches = [self.network.new_cache() for _ in jobs]
        before: dict[int, list[Tokens]] = {}

        def logits(prefixes: Sequence[Prefix]) -> list[Tensor]:
            rows: list[Tensor] = []
            for number, group in groupby(prefixes, lambda prefix: prefix[0]):
                outputs, inputs = [tokens for _, tokens in group], [jobs[number].prompt]
                if number in before:
                    parents: Any = torch.tensor([before[number].index(tokens[:-1]) for tokens in outputs])
                    caches[number].reorder_cache(parents)
                    inputs = [tokens[-1:] for tokens in outputs]
                before[number] = outputs
                rows += heads[number](self.network.step(inputs, caches[number]))
            return rows

        return logits
