"""The ways a ranked plan becomes words, and what it takes to add one."""

from nlgpipe.check.draft import Draft
from nlgpipe.lang.wording import Wording
from nlgpipe.realizers.protocol import Realizer, RealizerOptions, Unavailable, Unrealizable

__all__ = ["Draft", "Realizer", "RealizerOptions", "Unavailable", "Unrealizable", "Wording"]
