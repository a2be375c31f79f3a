"""Capturing CUDA graphs safely.

Graphs that were captured on one stream share its cuBLAS workspace, and destroying any of them frees that under the
others (pytorch/pytorch#193402). So the graphs of one decoder have a stream and a memory pool to themselves, and are
only ever destroyed together.
"""

import gc
import logging
from collections.abc import Callable
from threading import Lock
from weakref import WeakKeyDictionary

import torch

# torch hands out this many streams of each priority in turn. Its own capture stream has the default priority.
_STREAMS, _HIGH_PRIORITY = 32, -1

_log = logging.getLogger("nlgpipe")
# A process may run only one capture at a time.
_lock = Lock()
_streams: "WeakKeyDictionary[Graphs, torch.cuda.Stream]" = WeakKeyDictionary()


class Graphs:
    """`kept` has the graphs so far. They share memory, so only one may run at a time."""

    def __init__(self, device: torch.device) -> None:
        self._device, self._can_capture = device, device.type == "cuda"
        self.kept: list[torch.cuda.CUDAGraph] = []

    def captured(self, function: Callable[[], None]) -> Callable[[], None]:
        """A faster `function`, or the same one where it cannot be captured. It may be run once here, as a warm-up.

        It must keep all its results in tensors that exist already, and the replay is valid only while `self` lives.
        """
        if not self._can_capture:
            return function
        with _lock, torch.cuda.device(self._device):
            # The warm-up makes cuBLAS's handle, which a capture cannot. It stays off the capture stream, so that this
            # stream's workspace is made during the capture, in the pool, which lasts as long as any of the graphs.
            function()
            try:
                self.kept.append(self._capture(function))
            except RuntimeError as error:
                _log.warning("decoding without CUDA graphs, which is slower: %s", error)
                self._can_capture = False
                return function
        return self.kept[-1].replay

    def _capture(self, function: Callable[[], None]) -> torch.cuda.CUDAGraph:
        # Destroying another graph during the capture would make it fail.
        gc.collect()
        graph, stream, pool = torch.cuda.CUDAGraph(), self._stream(), self.kept[0].pool() if self.kept else None
        # When a capture fails, `torch.cuda.graph` does not switch back to the caller's stream. The outer block does.
        with torch.cuda.stream(stream), torch.cuda.graph(graph, pool, stream, capture_error_mode="thread_local"):
            function()
        return graph

    def _stream(self) -> torch.cuda.Stream:
        if self not in _streams:
            offered = (torch.cuda.Stream(priority=_HIGH_PRIORITY) for _ in range(_STREAMS))  # type: ignore[no-untyped-call]
            if (stream := next((one for one in offered if one not in _streams.values()), None)) is None:
                raise RuntimeError(f"{_STREAMS} other generators hold all the streams")
            _streams[self] = stream
        return _streams[self]
