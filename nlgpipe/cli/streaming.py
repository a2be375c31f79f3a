"""Saying a stream of turns in chunks, without keeping anyone waiting for a chunk to fill."""

import json
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from nlgpipe.acts.formats.items import BadTurn, Placed
from nlgpipe.acts.formats.jsonl import bad_turn, record_of
from nlgpipe.acts.formats.source import Line, while_waiting
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import FileError, NlgError, TurnError
from nlgpipe.generator import Generator
from nlgpipe.results import Result

CHUNK = 256
_CHUNK_CHARACTERS = 2**20

# A line of JSON is parsed by the worker that says it, so that the one process that reads does not hold up the others.
Item = Placed | Line


class ChunkResult(NamedTuple):
    """A line of JSON for each turn of a chunk, or for those before the `fault` that ends the run."""

    lines: str
    total: int
    failed: int
    fault: NlgError | None = None


# Hands a chunk to a generator, and returns a function that waits for its results.
Submit = Callable[[Sequence[Item]], Callable[[], ChunkResult]]


class Stream:
    """Writes the results in order. At most `ahead` chunks are under way while the next is read."""

    def __init__(self, submit: Submit, ahead: int = 0) -> None:
        self._submit, self._ahead = submit, ahead
        self.failed = self.total = 0
        self._chunk: list[Item] = []
        self._size = 0
        self._pending: deque[Callable[[], ChunkResult]] = deque()

    def run(self, items: Iterable[Item]) -> None:
        try:
            with while_waiting(self._advance):
                for item in items:
                    self._chunk.append(item)
                    self._size += len(item.content) if isinstance(item, Line) else _size_of(item[1])
                    if len(self._chunk) == CHUNK or self._size > _CHUNK_CHARACTERS:
                        self._send()
        except FileError:
            self._finish()
            raise
        self._finish()

    def _finish(self) -> None:
        while self._advance():
            pass

    def _advance(self) -> bool:
        """Submit what has been read, and write the oldest chunk. Returns whether others are left."""
        self._send()
        if self._pending:
            self._write()
        return bool(self._pending)

    def _send(self) -> None:
        if self._chunk:
            chunk, self._chunk, self._size = self._chunk, [], 0
            self._pending.append(self._submit(chunk))
        if len(self._pending) > self._ahead:
            self._write()

    def _write(self) -> None:
        result = self._pending.popleft()()
        self.failed, self.total = self.failed + result.failed, self.total + result.total
        sys.stdout.write(result.lines)
        sys.stdout.flush()
        if result.fault:
            self._pending.clear()
            raise result.fault


def say_chunk(nlg: Generator, chunk: Sequence[Item]) -> ChunkResult:
    records: list[dict[str, Any]] = []
    fault = None
    try:
        records.extend(_records(nlg, chunk))
    except NlgError as error:
        fault = error
    lines = "".join([json.dumps(record) + "\n" for record in records])
    return ChunkResult(lines, len(records), sum(["error" in record for record in records]), fault)


def _records(nlg: Generator, chunk: Sequence[Item]) -> Iterator[dict[str, Any]]:
    turns = [_parsed(item) if isinstance(item, Line) else item[1] for item in chunk]
    good = [turn for turn in turns if not isinstance(turn, BadTurn)]
    outcomes: Iterator[Result | TurnError]
    try:
        outcomes = iter(nlg.say_many(good))
    except FileError:
        # A fault in a grammar may show only with some turn. Those before it still get their results.
        outcomes = (nlg.say_many([turn])[0] for turn in good)
    for item, turn in zip(chunk, turns, strict=True):
        outcome = turn if isinstance(turn, BadTurn) else next(outcomes)
        if isinstance(outcome, TurnError):
            outcome = (
                bad_turn(item, turn, outcome) if isinstance(item, Line) else BadTurn(turn.id, f"{item[0]}: {outcome}")
            )
        yield {"id": outcome.id, "error": outcome.error} if isinstance(outcome, BadTurn) else outcome.to_json()


def _parsed(line: Line) -> Any:
    try:
        return record_of(line)
    except TurnError as error:
        return bad_turn(line, None, error)


def _size_of(turn: Turn | BadTurn) -> int:
    return sum([len(value) for act in turn.acts for value in act.values]) if isinstance(turn, Turn) else 0
