"""Linear layers with packed low-precision weights, on the CPU kernels that torch brings."""

import warnings
from collections.abc import Callable
from functools import cache
from typing import Any

import torch
from torch import Tensor, nn

Linear = Callable[[Tensor], Tensor]

# Inputs get 7 bits, since AVX2 adds pairs of products in 16.
_LARGEST_INPUT = 63


@cache
def has_packed_kernels() -> bool:
    """FBGEMM is in torch's x86 builds only."""
    try:
        half_linear(torch.ones(2, 2), None)(torch.ones(1, 2))
    except (AttributeError, RuntimeError):
        return False
    return True


def half_linear(weight: Tensor, bias: Tensor | None) -> Linear:
    """Weights of shape (out, in) are kept in float16, and the sums are made in float32."""
    with warnings.catch_warnings(action="ignore"):
        packed = torch.ops.quantized.linear_prepack_fp16(weight.detach().contiguous(), bias)
    # Without `op`, each call would go through a dispatcher in Python.
    product = torch.ops.quantized.linear_dynamic_fp16.default.op
    return lambda x: product(x, packed)


def int8_linear(weight: Tensor, bias: Tensor) -> Linear:
    """Each output's weights and each row of input have a scale of their own, so no row is rounded to suit another."""
    scales = weight.abs().amax(1).clamp(min=1e-12) / 127
    with warnings.catch_warnings(action="ignore"):
        rounded = torch.quantize_per_channel(
            weight.contiguous(), scales, torch.zeros_like(scales).long(), 0, torch.qint8
        )
        packed = torch.ops.quantized.linear_prepack(rounded, None)
    product = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default.op

    def linear(x: Tensor) -> Tensor:
        largest = x.abs().amax(-1, keepdim=True).clamp_(min=1e-12)
        return torch.addcmul(bias, product(x / largest, 1 / _LARGEST_INPUT, _LARGEST_INPUT, packed), largest)

    return linear


def matrix_of(layer: nn.Module) -> Tensor | None:
    """A linear layer's weights as (out, in), sharing their memory. GPT-2's layers hold them the other way round."""
    if isinstance(layer, nn.Linear):
        return layer.weight.data
    return layer.get_parameter("weight").data.T if type(layer).__name__ == "Conv1D" else None


class _Frozen(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor, forward: Linear, backward: Callable[[], Linear]) -> Tensor:
        context.transposed = backward
        return forward(x)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        return context.transposed()(gradients[0].contiguous()), None, None


def frozen_linear(weight: Tensor, bias: Tensor | None) -> Linear:
    """As `half_linear`, but gradients pass through it to its input."""
    forward, backward = half_linear(weight, bias), cache(lambda: half_linear(weight.T, None))
    return lambda x: _Frozen.apply(x, forward, backward)  # type: ignore[no-untyped-call]


def pack_frozen_layers(model: nn.Module) -> None:
    """Speed up the linear layers that are not trained. The model must stay on the CPU afterwards."""
    for layer in model.modules() if has_packed_kernels() else ():
        if (weight := matrix_of(layer)) is not None and not layer.get_parameter("weight").requires_grad:
            bias: Any = layer.bias
            layer.forward = frozen_linear(weight, None if bias is None else bias.data)
