"""The cache of each shape's wordings. Turns of one shape that arrive together wait for one call to the realizer."""

from collections.abc import Sequence
from concurrent.futures import Future
from threading import Lock, get_ident
from time import monotonic
from typing import NamedTuple

from nlgpipe.errors import TurnError
from nlgpipe.lru import LruCache
from nlgpipe.pipeline import Pipeline, Realization, ShapeKey
from nlgpipe.realizers.protocol import Realizer

_CACHE_BYTES = 16 * 2**20
# Seconds until a realizer that is not deterministic is asked again, after each refusal in a row
_RETRY_SECONDS = (10, 60, 600, 3600)

Outcome = Realization | TurnError


class _Refusal(NamedTuple):
    realization: Realization
    earlier: int
    expires: float


class _Call(NamedTuple):
    """A shape that `thread` is having realized. The outcome is None if the call was interrupted."""

    outcome: Future[Outcome | None]
    thread: int


class Realizations:
    """Safe to share between threads and event loops. A realizer's failure is never kept."""

    def __init__(self, pipeline: Pipeline, realizer: Realizer, *, fallback: bool, cache: bool) -> None:
        self._pipeline, self._realizer, self._fallback = pipeline, realizer, fallback
        self._kept: LruCache[ShapeKey, Realization] = LruCache(_CACHE_BYTES * cache)
        self._refusals: LruCache[ShapeKey, _Refusal] = LruCache(_CACHE_BYTES // 4 * cache)
        self._calls: dict[ShapeKey, _Call] = {}
        self._lock = Lock()
        # An event loop holds its tasks only weakly.
        self._tasks: set[object] = set()

    def cached(self, key: ShapeKey) -> Realization | None:
        if found := self._kept.get(key):
            return found
        refusal = self._refusals.get(key)
        return refusal.realization if refusal and monotonic() < refusal.expires else None

    def get(self, key: ShapeKey) -> Realization:
        """Raises TurnError."""
        return self.cached(key) or _raised(self.get_many([key])[0])

    def get_many(self, keys: Sequence[ShapeKey]) -> list[Outcome]:
        outcomes: dict[ShapeKey, Outcome | None] = dict.fromkeys(keys)
        while missing := [key for key, outcome in outcomes.items() if outcome is None]:
            calls, own = self._join(missing)
            # A call that this thread's event loop has under way cannot end while the thread waits.
            wanted = [key for key in missing if calls[key].thread == get_ident()]
            try:
                outcomes |= {key: self.cached(key) for key in wanted}
                if wanted := [key for key in wanted if outcomes[key] is None]:
                    realized = self._pipeline.realize(self._realizer, wanted, fallback=self._fallback)
                    outcomes |= zip(wanted, map(self._keep, wanted, realized), strict=True)
            finally:
                for key in own:
                    self._finish(key, outcomes[key])
            outcomes |= {key: calls[key].outcome.result() for key in missing if outcomes[key] is None}
        return [outcome for key in keys if (outcome := outcomes[key])]

    async def get_async(self, key: ShapeKey) -> Realization:
        """If the caller is cancelled, the call goes on, for the cache and for other turns. Raises TurnError."""
        import asyncio

        outcome: Outcome | None = self.cached(key)
        while outcome is None:
            calls, own = self._join([key])
            if not own:
                outcome = await asyncio.wrap_future(calls[key].outcome)
                continue

            def finish(task: asyncio.Task[Outcome]) -> None:
                self._tasks.discard(task)
                self._finish(key, None if task.cancelled() or task.exception() else task.result())

            task = asyncio.create_task(self._realize_async(key))
            self._tasks.add(task)
            task.add_done_callback(finish)
            outcome = await asyncio.shield(task)
        return _raised(outcome)

    async def _realize_async(self, key: ShapeKey) -> Outcome:
        return self.cached(key) or self._keep(
            key, await self._pipeline.realize_async(self._realizer, key, fallback=self._fallback)
        )

    def _join(self, keys: Sequence[ShapeKey]) -> tuple[dict[ShapeKey, _Call], list[ShapeKey]]:
        """The call for each key, and the keys whose calls are new, which the caller must make and finish."""
        with self._lock:
            own = [key for key in keys if key not in self._calls]
            for key in own:
                call = self._calls[key] = _Call(Future(), get_ident())
                # From now on, a waiter that gives up cannot cancel it.
                call.outcome.set_running_or_notify_cancel()
            return {key: self._calls[key] for key in keys}, own

    def _finish(self, key: ShapeKey, outcome: Outcome | None) -> None:
        with self._lock:
            call = self._calls.pop(key)
        call.outcome.set_result(outcome)

    def _keep(self, key: ShapeKey, outcome: Outcome) -> Outcome:
        if isinstance(outcome, TurnError) or outcome.failed:
            return outcome
        if outcome.by_realizer or getattr(self._realizer, "deterministic", True):
            self._kept.put(key, outcome, _bytes_of(key, outcome))
        else:
            last = self._refusals.get(key)
            earlier = min(last.earlier + 1, len(_RETRY_SECONDS) - 1) if last else 0
            refusal = _Refusal(outcome, earlier, monotonic() + _RETRY_SECONDS[earlier])
            self._refusals.put(key, refusal, _bytes_of(key, outcome))
        return outcome


def _raised(outcome: Outcome) -> Realization:
    if isinstance(outcome, TurnError):
        raise outcome
    return outcome


def _bytes_of(key: ShapeKey, realization: Realization) -> int:
    """Roughly what it takes to keep a shape's wordings."""
    parts = sum([len(candidate.wording.parts) for candidate in realization.candidates])
    return 500 + 250 * len(key.shape.acts) + 200 * len(realization.candidates) + 12 * parts
