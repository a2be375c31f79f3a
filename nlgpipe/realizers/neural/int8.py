"""Linear layers with int8 weights, as graphs of standard ONNX operators in ONNX Runtime.

torch's quantized tensors are due for removal (pytorch/pytorch#184982), and its kernels for plain int8 tensors are
slower than float16 on a CPU with only AVX2.
"""

import os
from functools import cache

import torch
from torch import Tensor

from nlgpipe.realizers.neural.kernels import Linear

# Unless this is set before it is imported, ONNX Runtime sends usage data to its maker.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnx
import onnxruntime

# Each layer has its own threads, and one of GPT-2's is too small to keep more busy.
_MOST_THREADS = 4
# The input gets 7 bits, from 1 to 127 around 64, since AVX2 adds pairs of products in 16.
_GRAPH = """
<ir_version: 9, opset_import: ["": 17]>
linear (float[rows, inputs] x) => (float[rows, outputs] y)
<float step = {0.015873016}, uint8 zero = {64}, float tiny = {1e-12}>
{
    sizes = Abs(x)
    largest = ReduceMax<axes = [1]>(sizes)
    row_scale = Max(largest, tiny)
    scaled = Div(x, row_scale)
    rounded = QuantizeLinear(scaled, step, zero)
    integer_sums = MatMulInteger(rounded, weight, zero)
    sums = Cast<to = 1>(integer_sums)
    output_scale = Mul(weight_scale, step)
    unit_result = Mul(sums, output_scale)
    result = Mul(unit_result, row_scale)
    y = Add(result, bias)
}
"""


def int8_linear(weight: Tensor, bias: Tensor) -> Linear:
    """`weight` is (out, in). Each output and each input row has its own scale, so rows do not affect each other."""
    scale = weight.abs().amax(1).clamp(min=1e-12) / 127
    constants = {"weight": (weight.T / scale).round().to(torch.int8), "weight_scale": scale, "bias": bias}
    model = onnx.parser.parse_model(_GRAPH)
    model.graph.initializer.extend(onnx.numpy_helper.from_array(one.numpy(), name) for name, one in constants.items())
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(torch.get_num_threads(), _MOST_THREADS)
    # Threads that spin while they wait would take the cores from the next layer's.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])
    return lambda x: torch.from_numpy(session.run(["y"], {"x": x.numpy()})[0])


@cache
def has_int8_kernels() -> bool:
    """Whether a layer runs here and is right for the largest numbers, where a kernel's sums could overflow."""
    try:
        result = int8_linear(torch.ones(16, 64), torch.zeros(16))(torch.ones(2, 64))
    # ONNX Runtime's errors have no common class.
    except Exception:
        return False
    return bool((result - 64).abs().max() < 0.01)
