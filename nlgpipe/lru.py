"""A cache that threads can share, which forgets what has not been used lately."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import Generic, TypeVar

from attrs import define

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


@define
class _Entry(Generic[V]):
    value: V
    weight: int
    used: bool = False


class LruCache(Generic[K, V]):
    """Unlike `lru_cache`, it can be filled by a batch and asked without filling. Its weights sum to at most `size`.

    It evicts by the second-chance algorithm, so a hit takes no lock and hashes its key only once.
    """

    def __init__(self, size: int) -> None:
        self._room, self._lock = size, Lock()
        self._entries: OrderedDict[K, _Entry[V]] = OrderedDict()

    def get(self, key: K) -> V | None:
        if (entry := self._entries.get(key)) is None:
            return None
        entry.used = True
        return entry.value

    def put(self, key: K, value: V, weight: int = 1) -> None:
        with self._lock:
            if old := self._entries.pop(key, None):
                self._room += old.weight
            while self._room < weight and self._entries:
                oldest, entry = next(iter(self._entries.items()))
                if entry.used:
                    entry.used = False
                    self._entries.move_to_end(oldest)
                else:
                    self._room += self._entries.pop(oldest).weight
            if weight <= self._room:
                self._entries[key] = _Entry(value, weight)
                self._room -= weight
