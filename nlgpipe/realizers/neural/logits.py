"""How a search asks a model for next-token logits, and the reference implementation, which uses transformers."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any, Protocol

import torch
from attrs import frozen
from torch import Tensor

from nlgpipe.realizers.neural.kernels import Linear, frozen_linear, pack_frozen_layers
from nlgpipe.realizers.neural.network import Network

Tokens = tuple[int, ...]
# The index of a prompt, and the tokens written after it so far.
Prefix = tuple[int, Tokens]
# Returns the next token's logits for each prefix. Each prefix extends one from the previous call by one token.
NextLogits = Callable[[Sequence[Prefix]], list[Tensor]]
# From hidden states, and the index of each one's prompt in ascending order, to their logits.
TurnLogits = Callable[[Tensor, Sequence[int]], list[Tensor]]


@frozen(eq=False)
class Prompt:
    """One turn's input to the model.

    `vocabulary` lists the only tokens that need a logit, in ascending order; in a batch, all prompts have one or none.
    `guesses` are likely outputs, for speculative decoding. `styles` are those that PPLM steers to.
    """

    tokens: Sequence[int]
    vocabulary: Tensor | None = None
    guesses: Sequence[Sequence[int]] = ()
    styles: Sequence[str] = ()


class Engine(Protocol):
    """A way to run a network."""

    def start(self, prompts: Sequence[Prompt]) -> NextLogits: ...

    def encode(self, tokens: Tensor) -> Tensor:
        """The last hidden states of rows of tokens."""


class OutputLayer:
    """Turns hidden states into logits. With `half`, a CPU reads the whole vocabulary's weights in float16."""

    def __init__(self, network: Network, *, half: bool) -> None:
        self.network, self._is_packed = network, half and network.device.type == "cpu"

    def of(self, prompts: Sequence[Prompt]) -> TurnLogits:
        vocabularies = [prompt.vocabulary for prompt in prompts if prompt.vocabulary is not None]
        if not vocabularies:
            return lambda states, _: list(self.whole(states))
        weights = [self.network.rows(vocabulary) for vocabulary in vocabularies]

        def logits(states: Tensor, turns: Sequence[int]) -> list[Tensor]:
            counts = Counter(turns)
            parts = zip(counts, states.split(list(counts.values())), strict=True)  # type: ignore[no-untyped-call]
            return [row for turn, part in parts for row in part @ weights[turn].T]

        return logits

    @cached_property
    def whole(self) -> Linear:
        network = self.network
        return (
            frozen_linear(torch.cat([network.head, network.special_out]), None) if self._is_packed else network.logits
        )


class TransformersEngine:
    """Runs any causal model. `half` packs the weights on a CPU; on a GPU the model stays in float32."""

    def __init__(self, network: Network, *, half: bool) -> None:
        self.network, self.output_layer, self.encode = network, OutputLayer(network, half=half), network.encode
        if half and network.device.type == "cpu":
            pack_frozen_layers(network.body)

    def start(self, prompts: Sequence[Prompt]) -> NextLogits:
        layer = self.output_layer.of(prompts)
        caches = [self.network.new_cache() for _ in prompts]
        previous: dict[int, list[Tokens]] = {}

        def logits(prefixes: Sequence[Prefix]) -> list[Tensor]:
            rows: list[Tensor] = []
            for number, group in groupby(prefixes, lambda prefix: prefix[0]):
                outputs, inputs = [tokens for _, tokens in group], [prompts[number].tokens]
                if number in previous:
                    parents: Any = torch.tensor([previous[number].index(tokens[:-1]) for tokens in outputs])
                    caches[number].reorder_cache(parents)
                    inputs = [tokens[-1:] for tokens in outputs]
                previous[number] = outputs
                rows += layer(self.network.step(inputs, caches[number]), [number] * len(inputs))
            return rows

        return logits
