"""Choosing the way to run a network."""

from nlgpipe.errors import OptionError
from nlgpipe.realizers.neural.gpt2 import Gpt2, is_plain_gpt2
from nlgpipe.realizers.neural.kernels import has_packed_kernels
from nlgpipe.realizers.neural.logits import Engine, TransformersEngine
from nlgpipe.realizers.neural.network import Network

PRECISIONS = ("float32", "float16", "int8")


def is_half(network: Network, precision: str | None) -> bool:
    """Whether to use float16 weights, which is the default wherever there are kernels for them."""
    if precision == "int8":
        raise OptionError("int8 needs GPT-2, an x86 CPU and a method other than pplm; use float16 or float32")
    possible = network.device.type == "cuda" or _packs(network)
    if precision == "float16" and not possible:
        raise OptionError(f"this build of torch has no float16 kernels for {network.device.type}; use float32")
    return possible and precision != "float32"


def load_engine(network: Network, precision: str | None) -> Engine:
    if not is_plain_gpt2(network.base.config):
        return TransformersEngine(network, half=is_half(network, precision))
    if precision != "int8" or not _packs(network):
        precision = "float16" if is_half(network, precision) else "float32"
    return Gpt2(network, precision, static=network.device.type == "cuda")


def _packs(network: Network) -> bool:
    return network.device.type == "cpu" and has_packed_kernels()
