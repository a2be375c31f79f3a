"""The queue in front of an async realizer, such as an LLM, which works on many shapes at a time."""

import asyncio
import logging

from nlgpipe.acts.turn import Turn
from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator
from nlgpipe.pipeline import ShapeKey
from nlgpipe.server.batching import Outcome


class ConcurrentCalls:
    """Belongs to one event loop. Up to `size` shapes are under way, with any number of turns waiting for each.

    A call that misses its turn's deadline goes on, for the cache.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._calls: dict[ShapeKey, asyncio.Task[Outcome]] = {}

    async def say(self, generator: Generator, turn: Turn, seconds: float) -> Outcome:
        """The result, or what the generator raised. Raises QueueFull, TimeoutError or TurnError."""
        async with asyncio.timeout(seconds):
            key = (await asyncio.to_thread(generator.stages, turn)).key
            if key in self._calls:
                return await _said(generator, turn)
            if len(self._calls) >= self._size:
                raise asyncio.QueueFull
            call = self._calls[key] = asyncio.create_task(_said(generator, turn))
            call.add_done_callback(lambda _: self._calls.pop(key))
            return await asyncio.shield(call)


async def _said(generator: Generator, turn: Turn) -> Outcome:
    try:
        return await generator.say_async(turn)
    except Exception as error:
        if not isinstance(error, TurnError):
            logging.getLogger("nlgpipe").exception("a turn failed")
        return error
