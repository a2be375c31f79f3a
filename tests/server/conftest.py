import socket
import threading
from contextlib import ExitStack, contextmanager

import httpx
import pytest
import uvicorn

from nlgpipe.server.app import create_app
from nlgpipe.server.settings import Settings


@contextmanager
def serving(**settings):
    """A client of a real server on loopback, which runs in a thread."""
    server = uvicorn.Server(uvicorn.Config(create_app(Settings(**settings)), log_config=None, access_log=False))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), name="event loop")
        thread.start()
        try:
            with httpx.Client(base_url=address, timeout=60, trust_env=False, verify=False) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="session", name="serving")
def serving_fixture():
    return serving


@pytest.fixture(scope="session")
def client():
    with serving() as client:
        yield client


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(serving(**settings))


@pytest.fixture
def metric():
    def metric(client, series):
        lines = client.get("/metrics").text.splitlines()
        return next((float(line.rpartition(" ")[2]) for line in lines if line.startswith(f"nlgpipe_{series} ")), 0)

    return metric


@pytest.fixture
def boats(write):
    return write(
        "boats.xml",
        """<grammar version="1">
  <domain name="boats" thing="ferry">
    <slot name="port" type="place" noun="port">
      <predicate>sail to X</predicate>
    </slot>
  </domain>
</grammar>
""",
    )
