import os
import socket
import subprocess
import sys
from contextlib import suppress

import httpx
import psutil
import pytest

from nlgpipe.cli.serve import serve
from nlgpipe.errors import NlgError

TOKEN = "s3cret-token"


def test_workers_share_a_port_metrics_and_an_unlogged_token_and_end_with_their_parent(metric, tmp_path):
    command = [sys.executable, "-m", "nlgpipe", "serve", "--port", "0", "--workers", "2"]
    env = os.environ | {"NLGPIPE_TOKEN": TOKEN, "TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            address = server.stdout.readline().removeprefix("serving on ").strip()
            assert address.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=address, headers={"Connection": "close"}, timeout=60, trust_env=False) as client:
                turn, call = {"acts": "greet()"}, {"response": "utter_x", "arguments": {"acts": "nonsense()"}}
                statuses = [
                    client.get("/healthz"),
                    client.get("/"),
                    client.post("/rasa/nlg", params={"token": TOKEN}, json=call),
                    client.post("/rasa/nlg", params={"token": TOKEN + "x"}, json=call),
                    client.post("/rasa/nlg/", params={"token": TOKEN}, json=call),
                    client.post("/v1/say", params={"token": TOKEN}, json=turn),
                    client.post("/v1/say", headers={"Authorization": "Bearer é".encode()}, json=turn),
                    client.get("/metrics"),
                    client.get("/workbench/setup"),
                ]
                assert [answer.status_code for answer in statuses] == [200] * 3 + [401] * 6
                client.headers["Authorization"] = f"Bearer {TOKEN}"
                assert len({client.post("/v1/say", json=turn).text for _ in range(20)}) == 1
                series = ('cache_hits_total{realizer="syntax"}', 'cache_misses_total{realizer="syntax"}')
                assert sum(metric(client, name) for name in series) == 20
        finally:
            workers = psutil.Process(server.pid).children()
            server.kill()
        try:
            # The pipe closes when the last worker has ended.
            log = server.communicate(timeout=60)[0]
        finally:
            for worker in workers:
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
    assert 'unknown act "nonsense"' in log
    assert TOKEN not in log


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"token": ""}, "the token must be"),
        ({"deadline": float("nan")}, "--deadline must be"),
        ({"realizer": ["sintax"]}, 'did you mean "syntax"'),
        ({"rasa_domain": ["missing.yml"]}, "missing.yml"),
        ({"method": "ct"}, "uses no model"),
    ],
)
def test_a_wrong_option_stops_the_start(options, cause):
    with pytest.raises(NlgError, match=cause):
        serve(port=0, **options)


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(NlgError, match="try another --host or --port"):
        serve(port=taken.getsockname()[1])
