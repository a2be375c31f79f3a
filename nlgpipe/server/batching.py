"""The queue in front of a slow realizer. Turns that arrive while it works are decoded together next."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from attrs import frozen

from nlgpipe.acts.turn import Turn
from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator
from nlgpipe.results import Result

BATCH = 8

Outcome = Result | Exception

_log = logging.getLogger("nlgpipe")


@frozen(eq=False)
class _Job:
    generator: Generator
    turn: Turn
    seconds: float
    outcome: asyncio.Future[Outcome]


class Batcher:
    """Belongs to one event loop. A turn that missed its deadline is still decoded, for the cache, when none waits."""

    def __init__(self, size: int, on_batch: Callable[[int], None]) -> None:
        self._size, self._on_batch = size, on_batch
        self._waiting: deque[_Job] = deque()
        self._overdue: deque[_Job] = deque(maxlen=size)
        self._work = asyncio.Event()
        self._seconds_a_turn = 0.0
        self._thread = ThreadPoolExecutor(1, "nlgpipe-batches")

    async def say(self, generator: Generator, turn: Turn, seconds: float) -> Outcome:
        """The result, or what the generator raised. Raises QueueFull or TimeoutError."""
        if len(self._waiting) >= self._size:
            raise asyncio.QueueFull
        job = _Job(generator, turn, seconds, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        self._work.set()
        try:
            return await asyncio.wait_for(job.outcome, seconds)
        except TimeoutError:
            if job in self._waiting:
                self._overdue.append(job)
            raise
        finally:
            if job in self._waiting:
                self._waiting.remove(job)

    async def run(self) -> None:
        try:
            while True:
                await self._work.wait()
                # Overdue turns go singly, so that a new turn does not wait long behind them.
                if batch := _taken(self._waiting, self._batch_size()) or _taken(self._overdue, 1):
                    await self._decode(batch)
                else:
                    self._work.clear()
        finally:
            self._thread.shutdown(wait=False)

    def _batch_size(self) -> int:
        """As many turns as fit in half the first one's deadline, since none is answered before the whole batch is."""
        spare = self._waiting[0].seconds / 2 if self._waiting else 0
        return max((size for size in range(2, BATCH + 1) if size * self._seconds_a_turn <= spare), default=1)

    async def _decode(self, batch: list[_Job]) -> None:
        self._on_batch(len(batch))
        start = monotonic()
        outcomes = await asyncio.get_running_loop().run_in_executor(
            self._thread, _said, batch[0].generator, [job.turn for job in batch]
        )
        self._seconds_a_turn = (monotonic() - start) / len(batch)
        for job, outcome in zip(batch, outcomes, strict=True):
            if not job.outcome.done():
                job.outcome.set_result(outcome)


def _taken(jobs: deque[_Job], most: int) -> list[_Job]:
    """A reload brings a new generator, whose turns cannot share a batch with those of the old."""
    batch: list[_Job] = []
    while jobs and len(batch) < most and (not batch or jobs[0].generator is batch[0].generator):
        batch.append(jobs.popleft())
    return batch


def _said(generator: Generator, turns: Sequence[Turn]) -> Sequence[Outcome]:
    """A realizer's exceptions are fallbacks already. These are of a checker, or of a grammar that is read late."""
    try:
        outcomes: Sequence[Result | TurnError] = generator.say_many(turns)
    except Exception as error:
        if len(turns) > 1:
            # One turn may have caused this, and must not cost the others their wording.
            return [outcome for turn in turns for outcome in _said(generator, [turn])]
        _log.exception("a turn failed")
        return [error]
    return outcomes
