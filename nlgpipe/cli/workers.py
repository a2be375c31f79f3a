"""Saying chunks of turns in several processes, each with a generator of its own."""

import logging
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache, partial
from logging.handlers import BufferingHandler
from threading import Thread

from nlgpipe.cli.streaming import ChunkResult, Item, Submit, say_chunk
from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator

Load = Callable[[], Generator]

_WARNINGS_KEPT = 1024
_log = logging.getLogger("nlgpipe")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(load: Load, jobs: int) -> Iterator[Submit]:
    """`load` is pickled. What it raises is raised here, before any turn is read."""
    warn_once = lru_cache(_WARNINGS_KEPT)(partial(_log.warning, "%s"))
    # A forked process could not use a GPU, nor the threads of a model.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _set_up, (load, max(1, cores() // jobs)))

    def submit(chunk: Sequence[Item]) -> Callable[[], ChunkResult]:
        future = pool.submit(_work, chunk)

        def wait() -> ChunkResult:
            result, warnings = future.result()
            for warning in warnings:
                warn_once(warning)
            return result

        return wait

    try:
        for wait in [submit([]) for _ in range(jobs)]:
            wait()
        yield submit
    except BrokenExecutor:
        raise TurnError("a worker process was ended, perhaps for lack of memory; try fewer --jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)


class _Worker:
    """The state of a worker process."""

    generator: Load
    warnings = BufferingHandler(2**31)


def _set_up(load: Load, threads: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_follow_parent, daemon=True).start()
    os.environ.setdefault("OMP_NUM_THREADS", str(threads))
    _log.addHandler(_Worker.warnings)
    _log.propagate = False
    _Worker.generator = lru_cache(1)(load)


def _follow_parent() -> None:
    """A parent that is killed cannot end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(chunk: Sequence[Item]) -> tuple[ChunkResult, list[str]]:
    result = say_chunk(_Worker.generator(), chunk)
    warnings = [record.getMessage() for record in _Worker.warnings.buffer]
    _Worker.warnings.flush()
    return result, warnings
