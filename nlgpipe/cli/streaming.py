"""Saying a stream of turns in chunks, without keeping anyone waiting for a chunk to fill."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from nlgpipe.acts.turn import Turn
from nlgpipe.errors import FileError, TurnError
from nlgpipe.formats.items import BadTurn, Placed
from nlgpipe.formats.source import while_waiting
from nlgpipe.generator import Generator

CHUNK = 256


class Stream:
    """Writes a line of JSON for each turn, in order."""

    def __init__(self, nlg: Generator) -> None:
        self.nlg = nlg
        self.failed = self.total = 0
        self._chunk: list[Placed] = []

    def run(self, items: Iterable[Placed]) -> None:
        try:
            with while_waiting(self._flush):
                for item in items:
                    self._chunk.append(item)
                    if len(self._chunk) == CHUNK:
                        self._flush()
        except FileError:
            self._flush()
            raise
        self._flush()

    def _flush(self) -> bool:
        chunk, self._chunk = self._chunk, []
        records = _records(self.nlg, chunk)
        self.failed, self.total = self.failed + sum("error" in record for record in records), self.total + len(chunk)
        sys.stdout.write("".join([json.dumps(record) + "\n" for record in records]))
        sys.stdout.flush()
        return False


def _records(nlg: Generator, chunk: Sequence[Placed]) -> list[dict[str, Any]]:
    outcomes = iter(nlg.say_many([turn for _, turn in chunk if isinstance(turn, Turn)]))
    records = []
    for place, turn in chunk:
        if isinstance(turn, BadTurn):
            records.append({"id": turn.id, "error": turn.error})
        elif isinstance(outcome := next(outcomes), TurnError):
            records.append({"id": turn.id, "error": f"{place}: {outcome}"})
        else:
            records.append(outcome.to_json())
    return records
