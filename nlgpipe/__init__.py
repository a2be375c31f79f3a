"""Dialogue acts in, an utterance out.

These names, and those of `nlgpipe.realizers` and `nlgpipe.check`, are the public interface. Other modules can change.
"""

from nlgpipe.acts.turn import Act, EarlierTurn, Record, Turn
from nlgpipe.errors import FileError, GrammarError, NlgError, OptionError, TurnError
from nlgpipe.generator import Generator
from nlgpipe.results import Alternative, Result, Span, Verdict

__all__ = [
    "Act",
    "Alternative",
    "EarlierTurn",
    "FileError",
    "Generator",
    "GrammarError",
    "NlgError",
    "OptionError",
    "Record",
    "Result",
    "Span",
    "Turn",
    "TurnError",
    "Verdict",
]
