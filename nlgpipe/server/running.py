"""Listening on a port, in one process or several."""

import logging
import os
import socket
import sys
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory

from fastapi import FastAPI
from uvicorn import Config, Server
from uvicorn.supervisors import Multiprocess

from nlgpipe.errors import OptionError
from nlgpipe.server.access import is_loopback
from nlgpipe.server.app import create_app
from nlgpipe.server.settings import Settings

_GRACE_SECONDS = 10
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
)


def run(settings: Settings, port: int, workers: int) -> None:
    """Until interrupted. The files are loaded before the port opens, so a fault in them stops the start."""
    app = create_app(settings)
    with _listener(settings.host, port) as listener, suppress(KeyboardInterrupt):
        _announce(settings, *listener.getsockname()[:2])
        if workers == 1:
            Server(_config(app)).run([listener])
            return
        del app
        with TemporaryDirectory(prefix="nlgpipe-metrics-") as shared:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared
            Multiprocess(_config(partial(_worker_app, settings), factory=True, workers=workers), [listener]).run()


def _worker_app(settings: Settings) -> FastAPI:
    logging.basicConfig(format="warning: %(message)s")
    return create_app(settings)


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
