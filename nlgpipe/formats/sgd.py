"""The public name of `nlgpipe.acts.formats.sgd`."""

from nlgpipe.acts.formats.sgd import read_with_utterances

__all__ = ["read_with_utterances"]
