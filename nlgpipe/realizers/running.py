"""Calling a realizer of any kind, plain, batching or `async`, so that no exception of its own escapes."""

import logging
import os
from collections.abc import Coroutine, Iterable, Sequence
from functools import cache, lru_cache, partial
from inspect import iscoroutinefunction
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, TypeVar

from nlgpipe.check.draft import Draft
from nlgpipe.lang.wording import Wording
from nlgpipe.realizers.protocol import Unavailable, Unrealizable

if TYPE_CHECKING:
    import asyncio

T = TypeVar("T")
Answer = Sequence[Wording] | Unrealizable

# How many drafts of one batch an async realizer is given at a time
CONCURRENT = 4

_log = logging.getLogger("nlgpipe")
_warn_once = lru_cache(256)(partial(_log.warning, "%s"))
_loop_lock = Lock()


def is_async(realizer: Any) -> bool:
    return iscoroutinefunction(getattr(realizer, "realize", None))


def takes_batches(realizer: object) -> bool:
    return hasattr(realizer, "realize_many") or is_async(realizer)


def realize_all(realizer: Any, drafts: Sequence[Draft]) -> list[Answer]:
    """A realizer that is faster with many drafts at once has a method `realize_many`, which returns this."""
    if is_async(realizer):
        return run_blocking(gathered([realize_async(realizer, draft) for draft in drafts]))
    try:
        answers = realizer.realize_many(drafts) if takes_batches(realizer) else map(realizer.realize, drafts)
        return [_validated(answer) for answer, _ in zip(answers, drafts, strict=True)]
    except Exception as error:
        if len(drafts) == 1:
            return [_reason(error)]
    # One draft may have caused the failure, and must not cost the others their wording.
    return [answer for draft in drafts for answer in realize_all(realizer, [draft])]


async def realize_async(realizer: Any, draft: Draft) -> Answer:
    try:
        return _validated(await realizer.realize(draft))
    except Exception as error:
        return _reason(error)


async def gathered(coroutines: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
    """Their results, in order. Only a few run at a time, so that a large batch does not flood a server."""
    import asyncio

    places = asyncio.Semaphore(CONCURRENT)

    async def limited(coroutine: Coroutine[Any, Any, T]) -> T:
        async with places:
            return await coroutine

    return await asyncio.gather(*map(limited, coroutines))


def run_blocking(coroutine: Coroutine[Any, Any, T]) -> T:
    """Its result, for a caller that cannot await. All such calls share one loop, since a client is bound to its own."""
    import asyncio

    with _loop_lock:
        loop = _background_loop(os.getpid())
    future = asyncio.run_coroutine_threadsafe(coroutine, loop)
    try:
        return future.result()
    finally:
        future.cancel()


@cache
def _background_loop(process: int) -> "asyncio.AbstractEventLoop":
    """There is one for each process, since a fork does not inherit the thread."""
    import asyncio

    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="nlgpipe-realizers", daemon=True).start()
    return loop


def _validated(answer: Any) -> Answer:
    if isinstance(answer, Unrealizable):
        return answer
    if isinstance(answer, Iterable) and not isinstance(answer, str):
        wordings = list(answer)
        if all(isinstance(wording, Wording) for wording in wordings):
            return wordings
    raise TypeError("a realizer must return a list of Wording objects, such as [Wording.parse(text)]")


def _reason(error: Exception) -> Unrealizable:
    """A result names only the exception's class, since a user may see it and the message could hold anything."""
    if isinstance(error, Unrealizable):
        return error
    _warn_once(f"the realizer raised {type(error).__name__}: {error}")
    _log.debug("the realizer's traceback", exc_info=error)
    return Unavailable(f"it raised {type(error).__name__}")
