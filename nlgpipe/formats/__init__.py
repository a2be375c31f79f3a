"""The public names of `nlgpipe.acts.formats`: readers for the files that turns come in."""

from nlgpipe.acts.formats import FORMATS, BadTurn, read_placed, read_turns

__all__ = ["FORMATS", "BadTurn", "read_placed", "read_turns"]
