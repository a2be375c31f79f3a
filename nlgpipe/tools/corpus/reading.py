"""A corpus or a log in any format, with what a person said for each turn where the file has that."""

import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import repeat
from pathlib import Path

from attrs import frozen

from nlgpipe.acts.formats import BadTurn, read_placed, sgd
from nlgpipe.acts.formats.documents import elements, line_value
from nlgpipe.acts.formats.source import open_source
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import FileError, TurnError
from nlgpipe.ranking.ratings.tables import read_table

_WARNINGS_SHOWN = 10
_log = logging.getLogger("nlgpipe")


@frozen
class Entry:
    """`reference` is a person's text for the turn, or empty. `number` counts from 0, and counts bad turns too."""

    place: str
    turn: Turn
    reference: str = ""
    number: int = 0


class Skipped:
    """The turns that could not be used. They do not stop the work, but the command fails at its end."""

    def __init__(self) -> None:
        self.count = 0

    def add(self, problem: str) -> None:
        self.count += 1
        if self.count <= _WARNINGS_SHOWN:
            _log.warning("%s", problem)

    def check(self) -> None:
        if self.count:
            shown = "" if self.count <= _WARNINGS_SHOWN else f" name the first {_WARNINGS_SHOWN}, and"
            raise TurnError(f"{self.count:,} of the turns failed; the warnings above{shown} say why")


def format_of(path: Path, given: str | None) -> str:
    return given.lower() if given else "sgd" if path.is_dir() or path.match("dialogues_*.json") else "jsonl"


def schemas_for(paths: Sequence[Path], file_format: str | None, given: Sequence[Path] | None) -> list[Path]:
    """The schema beside each SGD corpus, then those given."""
    folders = (path if path.is_dir() else path.parent for path in paths if format_of(path, file_format) == "sgd")
    return [*(schema for folder in folders if (schema := folder / "schema.json").is_file()), *(given or ())]


def read_entries(path: Path, file_format: str | None, skipped: Skipped, *, references: bool = False) -> Iterator[Entry]:
    name = format_of(path, file_format)
    read: Iterator[tuple[str, Turn | BadTurn, str]]
    if name == "sgd":
        read = sgd.read_placed_with_utterances(path)
    elif references:
        read = _with_references(path, name)
    else:
        read = ((place, turn, "") for place, turn in read_placed(path, name))
    for number, (place, turn, reference) in enumerate(read):
        if isinstance(turn, BadTurn):
            skipped.add(turn.error)
        else:
            yield Entry(place, turn, reference.strip(), number)


def _with_references(path: Path, name: str) -> Iterator[tuple[str, Turn | BadTurn, str]]:
    if str(path) == "-" or (path.exists() and not path.is_file()):
        raise FileError(f"{path}: the corpus is read twice, so it must be a file, or a folder of SGD")
    placed = list(read_placed(path, name))
    texts = list(_texts(path, name))
    if texts and len(texts) != len(placed):
        raise FileError(f"{path}: found {len(placed):,} turns but {len(texts):,} texts; is a row broken?")
    for (place, turn), text in zip(placed, texts or repeat(""), strict=False):
        yield place, turn, text if isinstance(text, str) else ""


def _texts(path: Path, name: str) -> Iterator[object]:
    """One for each item of the format's reader, or none at all."""
    if name == "e2e":
        yield from (row.cells["ref"] for row in read_table(path, ("mr", "ref")) or ())
        return
    with open_source(path) as source:
        if name == "jsonl":
            for line in source.lines():
                record = None
                with suppress(TurnError):
                    record = line_value(line)
                yield record.get("text") if isinstance(record, dict) else None
        elif name in ("rnnlg", "convlab"):
            text, rows = re.sub(r"(?m)^[ \t]*#.*", "", source.text()), []
            # Both formats also come as lines of acts, which have no texts.
            with suppress(FileError):
                rows = [row for _, row in elements(text, source.name)]
            for row in rows:
                if name == "rnnlg":
                    yield row[1] if isinstance(row, list) and len(row) > 1 else None
                elif isinstance(row, dict) and isinstance(row.get("turns"), list):
                    turns = (turn if isinstance(turn, dict) else {} for turn in row["turns"])
                    yield from (turn.get("utterance") for turn in turns if str(turn.get("speaker")).lower() != "user")
