"""The ways a ranked plan becomes words, and what it takes to add one."""

from nlgpipe.realizers.protocol import Draft, Realizer, RealizerOptions, Unrealizable
from nlgpipe.wording import Wording

__all__ = ["Draft", "Realizer", "RealizerOptions", "Unrealizable", "Wording"]
