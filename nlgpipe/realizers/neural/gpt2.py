"""GPT-2's forward pass, written for fast decoding."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, linear, scaled_dot_product_attention

from nlgpipe.realizers.neural.kernels import Linear
from nlgpipe.realizers.neural.logits import NextLogits, OutputLayer, Prompt
from nlgpipe.realizers.neural.network import Network
from nlgpipe.realizers.neural.tree import Attention, TreeDecoder

# Makes a linear layer from its weights, as (out, in), and its bias.
Packer = Callable[[Tensor, Tensor], Linear]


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
    """`half` is float16 weights. On a CPU it is for the output layer alone, and `packer` makes the other layers."""

    def __init__(self, network: Network, *, half: bool, packer: Packer | None = None) -> None:
        self.network, self.output_layer = network, OutputLayer(network, half=half)
        body: Any = network.body
        self.dtype = torch.float16 if half and network.device.type != "cpu" else torch.float32
        dense = partial(_dense, dtype=self.dtype, packer=packer)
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

    def start(self, prompts: Sequence[Prompt]) -> NextLogits:
        return TreeDecoder(prompts, self.output_layer.of(prompts), self.forward, self.new_cache)

    def encode(self, tokens: Tensor, cache: Tensor | None = None) -> Tensor:
        """The last hidden states of rows of tokens. Their keys and values go to the first slots of `cache`."""
        count, length = tokens.shape

        def attend(layer: int, parts: Tensor) -> Tensor:
            parts = torch.unflatten(parts, 0, (count, length)).permute(2, 0, 3, 1, 4)
            if cache is not None:
                cache[layer, :, :, :, :length] = parts[1:]
            return scaled_dot_product_attention(parts[0], parts[1], parts[2], is_causal=True).transpose(1, 2)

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

    def new_cache(self, turns: int, slots: int) -> Tensor:
        """Layers by (keys, values) by turns by heads by slots by the width of a head."""
        shape = (len(self._blocks), 2, turns, self._head_count, slots, self._positions.shape[1] // self._head_count)
        return torch.zeros(shape, dtype=self.dtype, device=self.network.device)


def _norm(layer: nn.LayerNorm, dtype: torch.dtype) -> Linear:
    shape, weight, bias, epsilon = layer.normalized_shape, layer.weight.data, layer.bias.data, layer.eps
    norm = partial(torch.layer_norm, normalized_shape=shape, weight=weight, bias=bias, eps=epsilon)
    return norm if dtype == weight.dtype else lambda states: norm(states).to(dtype)


def _dense(layer: Any, dtype: torch.dtype, packer: Packer | None) -> Linear:
    weight, bias = layer.weight.data.T, layer.bias.data
    return packer(weight, bias) if packer else partial(linear, weight=weight.to(dtype), bias=bias.to(dtype))
