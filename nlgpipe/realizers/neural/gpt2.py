"""GPT-2's forward pass, written for fast decoding."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, linear, scaled_dot_product_attention

from nlgpipe.realizers.neural.kernels import Linear, half_linear, int8_linear
from nlgpipe.realizers.neural.logits import NextLogits, OutputLayer, Prompt
from nlgpipe.realizers.neural.network import Network
from nlgpipe.realizers.neural.static_cache import Attention, StaticCache
from nlgpipe.realizers.neural.tree import TreeDecoder

_CACHES_KEPT = 4
_PACKERS: dict[str, Callable[[Tensor, Tensor], Linear]] = {"float16": half_linear, "int8": int8_linear}


class _Block(NamedTuple):
    before_attention: Linear
    into_attention: Linear
    out_of_attention: Linear
    before_mlp: Linear
    into_mlp: Linear
    out_of_mlp: Linear


def is_plain_gpt2(config: Any) -> bool:
    return bool(
        config.model_type == "gpt2"
        and config.activation_function == "gelu_pytorch_tanh"
        and config.scale_attn_weights
        and not config.scale_attn_by_inverse_layer_idx
    )


class Gpt2:
    """With `static`, every step has one of a few fixed shapes, which on CUDA are replayed as graphs."""

    def __init__(self, network: Network, precision: str, *, static: bool) -> None:
        half, on_cpu = precision != "float32", network.device.type == "cpu"
        self.network, self.static, self.output_layer = network, static, OutputLayer(network, half=half)
        body: Any = network.body
        self.dtype = torch.float16 if half and not on_cpu else torch.float32
        dense = partial(_dense, dtype=self.dtype, packer=_PACKERS.get(precision) if on_cpu else None)
        self._positions, self._last_norm = body.wpe.weight.data, _norm(body.ln_f, torch.float32)
        self._blocks = [
            _Block(
                _norm(block.ln_1, self.dtype),
                dense(block.attn.c_attn),
                dense(block.attn.c_proj),
                _norm(block.ln_2, self.dtype),
                dense(block.mlp.c_fc),
                dense(block.mlp.c_proj),
            )
            for block in body.h
        ]
        self._head_count = int(network.base.config.n_head)
        # A CUDA graph holds the addresses of its cache, so static caches are reused.
        self._cache: Callable[[int, int], StaticCache] = lru_cache(_CACHES_KEPT * static)(self._new_cache)

    def start(self, prompts: Sequence[Prompt]) -> NextLogits:
        return TreeDecoder(
            prompts, [self.output_layer.of(prompt) for prompt in prompts], self._cache, static=self.static
        )

    def encode(self, tokens: Tensor) -> Tensor:
        count, length = tokens.shape

        def attend(layer: int, parts: Tensor) -> Tensor:
            query, key, value = parts.view(count, length, *parts.shape[1:]).permute(2, 0, 3, 1, 4)
            return scaled_dot_product_attention(query, key, value, is_causal=True).transpose(1, 2).flatten(0, 1)

        positions = torch.arange(length, device=self.network.device).repeat(count)
        return self.forward(tokens.flatten(), positions, attend).view(count, length, -1)

    def forward(self, tokens: Tensor, positions: Tensor, attend: Attention) -> Tensor:
        """A row of hidden state for each token. The sums of the residual stream stay in float32."""
        states = self.network.embed(tokens) + self._positions[positions]
        count = len(tokens)
        for layer, block in enumerate(self._blocks):
            parts = block.into_attention(block.before_attention(states)).view(count, 3, self._head_count, -1)
            states += block.out_of_attention(attend(layer, parts).reshape(count, -1))
            states += block.out_of_mlp(gelu(block.into_mlp(block.before_mlp(states)), approximate="tanh"))
        return self._last_norm(states)

    def _new_cache(self, turns: int, slots: int) -> StaticCache:
        width = self._positions.shape[1] // self._head_count
        shape = (len(self._blocks), turns, slots, 2, self._head_count, width)
        return StaticCache(self.forward, torch.zeros(shape, dtype=self.dtype, device=self.network.device))


def _norm(layer: nn.LayerNorm, dtype: torch.dtype) -> Linear:
    shape, weight, bias, epsilon = layer.normalized_shape, layer.weight.data, layer.bias.data, layer.eps
    norm = partial(torch.layer_norm, normalized_shape=shape, weight=weight, bias=bias, eps=epsilon)
    return norm if dtype == weight.dtype else lambda states: norm(states).to(dtype)


def _dense(layer: Any, dtype: torch.dtype, packer: Callable[[Tensor, Tensor], Linear] | None) -> Linear:
    weight, bias = layer.weight.data.T, layer.bias.data
    return packer(weight, bias) if packer else partial(linear, weight=weight.to(dtype), bias=bias.to(dtype))
