"""What the server tells Prometheus. No label is ever made from a request's own text."""

import os
from time import perf_counter

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nlgpipe.server.batching import BATCH

CAUSES = ("deadline", "queue", "failure", "wording", "rasa")

_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        self.seconds = Histogram(
            "nlgpipe_request_duration_seconds",
            "The time taken to answer a request.",
            ("route", "status"),
            buckets=_SECONDS,
            registry=registry,
        )
        self._hits = Counter("nlgpipe_cache_hits", "Turns whose wording was cached.", ("realizer",), registry=registry)
        self._misses = Counter("nlgpipe_cache_misses", "Turns whose wording was not.", ("realizer",), registry=registry)
        self.fallbacks = Counter(
            "nlgpipe_fallbacks", "Answers that came another way than asked.", ("cause",), registry=registry
        )
        self.batch_size = Histogram(
            "nlgpipe_batch_size", "Turns decoded together.", buckets=range(1, BATCH + 1), registry=registry
        )
        ProcessCollector(registry=registry)
        for cause in CAUSES:
            self.fallbacks.labels(cause)

    def count_lookup(self, realizer: str, *, hit: bool) -> None:
        (self._hits if hit else self._misses).labels(realizer).inc()

    def exposition(self) -> bytes:
        """The metrics in Prometheus's text format, summed over the worker processes if there are several."""
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)


class Timing:
    """Middleware that times each request, under its route's pattern."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start, status = perf_counter(), 500

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self._app(scope, receive, send_noting_status)
        finally:
            route = getattr(scope.get("route"), "path", scope["path"] if "endpoint" in scope else "other")
            self._metrics.seconds.labels(route, status).observe(perf_counter() - start)
