"""Listening on a port, in one process or several."""

import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory
from threading import Thread

from fastapi import FastAPI
from uvicorn import Config, Server
from uvicorn.supervisors import Multiprocess

from nlgpipe.errors import OptionError
from nlgpipe.server.access import is_loopback
from nlgpipe.server.app import create_app
from nlgpipe.server.settings import Settings

_GRACE_SECONDS = 10
# A worker that takes longer than this to import its packages is killed and started again, without end.
_START_SECONDS = 120
_SWITCH_SECONDS = 0.00005
_log = logging.getLogger("nlgpipe")

# An access log, or that of a refused WebSocket, would hold the token in Rasa's query string.
_config = partial(
    Config,
    access_log=False,
    ws="none",
    log_config=None,
    proxy_headers=False,
    server_header=False,
    timeout_graceful_shutdown=_GRACE_SECONDS,
    timeout_worker_healthcheck=_START_SECONDS,
)


def run(settings: Settings, port: int, workers: int) -> None:
    """Until interrupted. The files are loaded before the port opens, so a fault in them stops the start."""
    app = create_app(settings)
    with _listener(settings.host, port) as listener, suppress(KeyboardInterrupt):
        _announce(settings, *listener.getsockname()[:2])
        if workers == 1:
            _favour_short_requests()
            Server(_config(app)).run([listener])
            return
        del app
        with TemporaryDirectory(prefix="nlgpipe-metrics-") as shared:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared
            Multiprocess(_config(partial(_worker_app, settings), factory=True, workers=workers), [listener]).run()


def _worker_app(settings: Settings) -> FastAPI:
    logging.basicConfig(format="warning: %(message)s")
    Thread(target=_follow_parent, daemon=True).start()
    app = create_app(settings)
    _favour_short_requests()
    return app


def _follow_parent() -> None:
    """A parent that is killed cannot stop its workers, which would keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


def _favour_short_requests() -> None:
    """While a thread works on a long request, a short one has to win the GIL back from it several times.

    By default, each time takes 5 ms. A full garbage collection holds the GIL too, so it is made smaller and rarer.
    """
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], 100)


def _listener(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=socket.SOMAXCONN)
    except (OSError, TypeError) as error:
        problem = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise OptionError(f"cannot listen on {host}, port {port}: {problem}; try another --host or --port") from None
    # asyncio sets this only on the sockets that it makes itself. Without it, each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(settings: Settings, address: str, port: int) -> None:
    if not (settings.token or is_loopback(address)):
        _log.warning("other machines can call this server; set NLGPIPE_TOKEN to require a token")
    if settings.retrained_ranker and settings.retrained_ranker.exists():
        print(f"ranking with {settings.retrained_ranker}", file=sys.stderr)
    print(f"serving on http://{f'[{address}]' if ':' in address else address}:{port}", file=sys.stderr, flush=True)
