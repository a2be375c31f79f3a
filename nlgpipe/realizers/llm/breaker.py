"""A circuit breaker: while an endpoint keeps failing, turns do not wait for it."""

from threading import Lock
from time import monotonic

from nlgpipe.realizers.protocol import Unavailable

MAX_PAUSE = 60.0
_FAILURES_TOLERATED = 1
# A pause is at least this many times as long as the failure took, which bounds the share of time lost to waiting.
_PAUSE_RATIO = 4


class CircuitBreaker:
    """After two failures in a row it pauses, for a second and then twice as long each time, and then tries one call."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._failures, self._fault = 0, ""
        self._pause = self._resumes = 0.0
        self._is_trial = False

    def admit(self, timeout: float) -> None:
        """Raises Unavailable during a pause."""
        with self._lock:
            if monotonic() < self._resumes:
                raise Unavailable(f"{self._fault}, so it is left alone for a while")
            if self._pause:
                # The others stay out while this call finds out whether the endpoint is back.
                self._resumes, self._is_trial = monotonic() + timeout, True

    def succeeded(self) -> None:
        with self._lock:
            self._failures, self._pause, self._resumes, self._is_trial = 0, 0.0, 0.0, False

    def failed(self, fault: str, seconds: float, asked: float) -> None:
        """`seconds` is how long the call took, and `asked` the pause that the server asked for, or 0."""
        with self._lock:
            self._failures, self._fault = self._failures + 1, fault
            if self._failures > _FAILURES_TOLERATED or asked:
                # Calls that were under way together fail together, and that is no reason for a longer pause.
                longer = self._pause * (2 if self._is_trial else 1)
                self._pause = min(max(1.0, longer, _PAUSE_RATIO * seconds, asked), MAX_PAUSE)
                self._resumes, self._is_trial = monotonic() + self._pause, False
