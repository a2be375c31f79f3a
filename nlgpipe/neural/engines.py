"""Choosing the way to run a network."""

from nlgpipe.errors import OptionError
from nlgpipe.neural.gpt2 import Gpt2, is_plain_gpt2
from nlgpipe.neural.kernels import has_packed_kernels
from nlgpipe.neural.network import Network
from nlgpipe.neural.plain import Plain
from nlgpipe.neural.session import Engine

PRECISIONS = ("float32", "float16")


def is_half(network: Network, precision: str | None) -> bool:
    """The default is float16 wherever there are kernels for it."""
    possible = network.device.type == "cuda" or (network.device.type == "cpu" and has_packed_kernels())
    if precision == "float16" and not possible:
        raise OptionError(f"this build of torch has no float16 kernels for {network.device.type}; use float32")
    return possible and precision != "float32"


def load_engine(network: Network, precision: str | None) -> Engine:
    half = is_half(network, precision)
    if is_plain_gpt2(network.base.config):
        return Gpt2(network, half=half, static=network.device.type == "cuda")
    return Plain(network, half=half)
