"""Readers for the files that turns come in."""

from collections.abc import Iterator
from importlib import import_module

from nlgpipe.acts.formats.items import BadTurn
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import OptionError, quoted, suggestion
from nlgpipe.files import StrPath

__all__ = ["FORMATS", "BadTurn", "read_placed", "read_turns"]

FORMATS = ("jsonl", "sgd", "rnnlg", "tgen", "e2e", "convlab")


def read_turns(path: StrPath | None, format: str = "jsonl") -> Iterator[Turn | BadTurn]:
    """One item for each line, row or system turn of a file, in order. None or "-" is standard input.

    A file that is wrong as a whole raises `FileError` when the first item is asked for.
    """
    return (item for _, item in read_placed(path, format))


def read_placed(path: StrPath | None, format: str = "jsonl") -> Iterator[tuple[str, Turn | BadTurn]]:
    """As `read_turns`, with the "file:line" of each item."""
    name = format.lower()
    if name not in FORMATS:
        raise OptionError(f"unknown format {quoted(format)}{suggestion(format, FORMATS)}")
    placed: Iterator[tuple[str, Turn | BadTurn]] = import_module(f"{__name__}.{name}").read(path)
    return placed
