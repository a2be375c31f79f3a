"""Linear layers with packed float16 weights, on the CPU kernels that torch brings."""

from collections.abc import Callable
from functools import cache
from typing import Any

import torch
from torch import Tensor, nn

Linear = Callable[[Tensor], Tensor]


@cache
def has_packed_kernels() -> bool:
    """The kernels are FBGEMM's, in x86 builds only, and have no public name. Without them, the weights stay float32."""
    try:
        half_linear(torch.ones(2, 2), None)(torch.ones(1, 2))
    except (AttributeError, RuntimeError):
        return False
    return True


def half_linear(weight: Tensor, bias: Tensor | None) -> Linear:
    """Weights of shape (out, in) are kept in float16, and the sums are made in float32."""
    packed = torch.ops.quantized.linear_prepack_fp16(weight.detach().contiguous(), bias)
    # Without `op`, each call would go through a dispatcher in Python.
    product = torch.ops.quantized.linear_dynamic_fp16.default.op
    return lambda x: product(x, packed)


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
