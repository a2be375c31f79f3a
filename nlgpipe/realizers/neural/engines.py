"""Choosing the way to run a network."""

from nlgpipe.errors import OptionError, imports_of
from nlgpipe.realizers.neural.gpt2 import Gpt2, is_plain_gpt2
from nlgpipe.realizers.neural.kernels import half_linear, has_packed_kernels
from nlgpipe.realizers.neural.logits import Engine, TransformersEngine
from nlgpipe.realizers.neural.network import Network

PRECISIONS = ("float32", "float16", "int8")


def is_half(network: Network, precision: str | None) -> bool:
    """Whether to use float16 weights, which is the default wherever there are kernels for them."""
    if precision == "int8":
        raise OptionError("int8 needs GPT-2, a CPU and a method other than pplm; use float16 or float32")
    possible = network.device.type == "cuda" or (network.device.type == "cpu" and has_packed_kernels())
    if precision == "float16" and not possible:
        raise OptionError(f"this build of torch has no float16 kernels for {network.device.type}; use float32")
    return possible and precision != "float32"


def load_engine(network: Network, precision: str | None) -> Engine:
    if not is_plain_gpt2(network.base.config):
        return TransformersEngine(network, half=is_half(network, precision))
    on_cpu = network.device.type == "cpu"
    if precision == "int8" and on_cpu:
        with imports_of("neural"):
            from nlgpipe.realizers.neural.int8 import has_int8_kernels, int8_linear
        if not has_int8_kernels():
            raise OptionError("ONNX Runtime has no working int8 kernels for this processor; leave out the precision")
        return Gpt2(network, half=is_half(network, None), packer=int8_linear)
    half = is_half(network, precision)
    return Gpt2(network, half=half, packer=half_linear if half and on_cpu else None)
