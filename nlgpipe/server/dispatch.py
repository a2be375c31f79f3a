"""Saying a turn without holding up other requests: from the cache at once, or in a thread, or through a queue."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from attrs import evolve

from nlgpipe.acts.turn import TURNS_REMEMBERED, Turn
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.generator import Generator
from nlgpipe.lru import LruCache
from nlgpipe.realizers.protocol import has_failed
from nlgpipe.realizers.running import is_async
from nlgpipe.realizers.styles.measures import STYLES
from nlgpipe.results import Result
from nlgpipe.server.batching import Batcher
from nlgpipe.server.concurrency import ConcurrentCalls
from nlgpipe.server.loading import LoadedFiles, Reloader
from nlgpipe.server.metrics import Metrics
from nlgpipe.server.settings import Settings

T = TypeVar("T")

MAX_VALUES = 1000
MAX_CHARACTERS = 1_000_000

# Planning holds the GIL, so more threads add no speed. A few let a short turn pass a long one.
_PLANNERS = 4
# Up to this many acts and values, and characters in them, looking a turn up costs less than handing it to a thread.
_SMALL_TURN, _SMALL_TEXT = 32, 4000
_NAMES_KEPT = 1024


class Dispatcher:
    """Gives a turn to the realizer that it asks for. If a queued one fails or is late, the grammar's text is sent."""

    def __init__(self, settings: Settings, reloader: Reloader, metrics: Metrics) -> None:
        self._settings, self._reloader, self._metrics = settings, reloader, metrics
        self._planners = ThreadPoolExecutor(_PLANNERS, "nlgpipe-planning")
        self._seen: LruCache[Hashable, bool] = LruCache(_NAMES_KEPT)
        self.queues = {
            name: ConcurrentCalls(settings.queue)
            if is_async(reloader.current.generators[name].realizer)
            else Batcher(settings.queue, metrics.batch_size.observe)
            for name in settings.queued
        }
        self.batchers = [queue for queue in self.queues.values() if isinstance(queue, Batcher)]

    def realizer(self, name: object) -> str:
        """The realizer that a request names, or the default. Raises TurnError."""
        if name is None:
            return self._settings.realizers[0]
        if not isinstance(name, str) or name not in self._settings.served:
            hint = suggestion(str(name), self._settings.served)
            raise TurnError(f'this server has no realizer {quoted(name)}, which "--realizer" would add{hint}')
        return name

    async def in_background(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._planners, work)

    async def say(self, turn: Turn, realizer: str, deadline: float | None = None) -> Result:
        """Raises TurnError."""
        return await self.cached(turn, realizer) or await self.realized(turn, realizer, deadline)

    async def cached(self, turn: Turn, realizer: str) -> Result | None:
        result = await self._cached(self._reloader.current.generators[realizer], turn)
        self._metrics.count_lookup(realizer, hit=result is not None)
        return result and self._counted(result)

    async def realized(self, turn: Turn, realizer: str, deadline: float | None = None) -> Result:
        loaded = self._reloader.current
        if realizer in self.queues:
            return await self._queued(loaded, turn, realizer, deadline or self._settings.deadline)
        return self._counted(await self.in_background(partial(loaded.generators[realizer].say, turn)))

    async def _cached(self, nlg: Generator, turn: Turn) -> Result | None:
        """The first turn to use some names has their domain compiled or their wording guessed, which is slow."""
        names = _names_if_small(turn)
        if names and self._seen.get((id(nlg), names)):
            return nlg.say_cached(turn)
        result = await asyncio.to_thread(lambda: nlg.say_cached(within_limits(turn)))
        if names:
            self._seen.put((id(nlg), names), True)
        return result

    async def _queued(self, loaded: LoadedFiles, turn: Turn, realizer: str, seconds: float) -> Result:
        try:
            outcome = await self.queues[realizer].say(loaded.generators[realizer], turn, seconds)
        except asyncio.QueueFull:
            cause, why = "queue", f"has a full queue, which holds {self._settings.queue}"
        except TimeoutError:
            cause, why = "deadline", f"missed the deadline of {seconds:g} s"
        else:
            if isinstance(outcome, Result):
                return self._counted(outcome)
            if isinstance(outcome, TurnError):
                raise outcome
            cause, why = "failure", f"failed with {type(outcome).__name__}; the server's log has the details"
        self._metrics.fallbacks.labels(cause).inc()
        # The grammar knows nothing of a style that only the realizer has.
        styles = loaded.generators[realizer].options.styles_of(turn)
        plain = evolve(turn, style=tuple(style for style in styles if style in STYLES))
        result = await self._cached(loaded.generators["syntax"], plain)
        result = result or await self.in_background(partial(loaded.syntax.say, plain))
        return evolve(
            result,
            styles={style: result.styles.get(style, False) for style in styles},
            fallback="; ".join(filter(None, (result.fallback, f"the {realizer} realizer {why}"))),
        )

    def _counted(self, result: Result) -> Result:
        if result.fallback:
            self._metrics.fallbacks.labels("failure" if has_failed(result.fallback) else "wording").inc()
        return result


def within_limits(turn: Turn) -> Turn:
    """A server's limits are lower than the library's, since one client's turn takes time from the others."""
    values = [value for act in turn.acts for value in act.values]
    if len(values) > MAX_VALUES:
        raise TurnError(f"the turn has {len(values):,} values; the limit is {MAX_VALUES:,}")
    if (length := sum(map(len, values))) > MAX_CHARACTERS:
        raise TurnError(f"the turn's values have {length:,} characters; the limit is {MAX_CHARACTERS:,}")
    return turn


def _names_if_small(turn: Turn) -> Hashable:
    """The names of a turn's domains, intent, output and slots, or None if it may take long to look up."""
    acts = (*turn.acts, *turn.context[-1].acts) if turn.context else turn.acts
    parts = len(turn.style) + sum([1 + len(act.values) for act in acts])
    if turn.call or parts > _SMALL_TURN or any(act.record for act in acts):
        return None
    texts = [value for act in acts for value in act.values] + [past.text for past in turn.context[-TURNS_REMEMBERED:]]
    texts += [*turn.style, *filter(None, (turn.speech, turn.locale))]
    if not all(isinstance(text, str) for text in texts) or sum(map(len, texts)) > _SMALL_TEXT:
        return None
    return turn.domain, turn.intent, turn.speech or None, turn.locale or None, *[(act.slot, act.domain) for act in acts]
