"""A bounded store of answers that threads can share."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Memory(Generic[K, V]):
    """Forgets what was used longest ago. Unlike `lru_cache`, it can be filled by a batch, and asked without filling.

    The weights of its entries add up to at most `size`.
    """

    def __init__(self, size: int) -> None:
        self._room, self._lock = size, Lock()
        self._entries: OrderedDict[K, tuple[V, int]] = OrderedDict()
        self.hits = self.misses = 0

    def get(self, key: K) -> V | None:
        with self._lock:
            entry = self._entries.get(key)
            if entry is None:
                self.misses += 1
                return None
            self.hits += 1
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
