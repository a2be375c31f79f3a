"""A least-recently-used cache that threads can share."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class LruCache(Generic[K, V]):
    """Unlike `lru_cache`, it can be filled by a batch and asked without filling. Its weights sum to at most `size`."""

    def __init__(self, size: int) -> None:
        self._room, self._lock = size, Lock()
        self._entries: OrderedDict[K, tuple[V, int]] = OrderedDict()

    def get(self, key: K) -> V | None:
        with self._lock:
            entry = self._entries.get(key)
            if entry is None:
                return None
            self._entries.move_to_end(key)
            return entry[0]

    def put(self, key: K, value: V, weight: int = 1) -> None:
        with self._lock:
            if old := self._entries.pop(key, None):
                self._room += old[1]
            self._entries[key] = (value, weight)
            self._room -= weight
            while self._room < 0:
                self._room += self._entries.popitem(last=False)[1][1]
