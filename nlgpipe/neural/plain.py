"""Any causal model, run by transformers with its own cache. It is also the reference for the fast path."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import torch
from torch import Tensor

from nlgpipe.neural.kernels import pack_frozen_layers
from nlgpipe.neural.network import Network
from nlgpipe.neural.session import Heads, Job, Prefix, Session, Tokens


class Plain:
    """`half` packs the weights on a CPU. On a GPU, the model stays in float32."""

    def __init__(self, network: Network, *, half: bool) -> None:
        self.network, self.heads, self.encode = network, Heads(network, half=half), network.encode
        if half and network.device.type == "cpu":
            pack_frozen_layers(network.body)

    def session(self, jobs: Sequence[Job]) -> Session:
        heads = [self.heads.of(job) for job in jobs]
        pasts: dict[int, tuple[Any, list[Tokens]]] = {}

        def logits(prefixes: Sequence[Prefix]) -> list[Tensor]:
            rows: list[Tensor] = []
            for number, group in groupby(prefixes, lambda prefix: prefix[0]):
                outputs, past, inputs = [tokens for _, tokens in group], None, [jobs[number].prompt]
                if number in pasts:
                    (past, before), inputs = pasts[number], [tokens[-1:] for tokens in outputs]
                    past.reorder_cache(torch.tensor([before.index(tokens[:-1]) for tokens in outputs]))
                embedded = self.network.embed(torch.tensor(inputs))
                result = self.network.body(inputs_embeds=embedded, past_key_values=past, use_cache=True)
                pasts[number] = result.past_key_values, outputs
                rows += heads[number](result.last_hidden_state[:, -1].contiguous()).cpu()
            return rows

        return logits
