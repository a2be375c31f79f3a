"""An OpenAI-compatible server on loopback, whose answers a test chooses."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from nlgpipe import Generator
from nlgpipe.grammar.layers import Grammar


def completion(text, ending="stop", **message):
    return {"choices": [{"finish_reason": ending, "message": {"role": "assistant", "content": text, **message}}]}


class MockLlm:
    """`answer` gets a request's draft. It returns a text, a body as a dict or bytes, or (status, body, headers).

    While `released` is not set, requests wait. A body that is an iterator is sent piece by piece.
    """

    def __init__(self):
        self.requests, self.headers, self.paths = [], [], []
        self.answer = lambda draft: f"1. Okay. {draft}"
        self.entered, self.released = threading.Semaphore(0), threading.Event()
        self.released.set()
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.llm = self
        self.url = f"http://127.0.0.1:{self.server.server_port}/v1"
        self.options = {"llm_url": self.url, "llm_model": "mock"}
        self.flags = ["--llm-url", self.url, "--llm-model", "mock"]

    @property
    def prompts(self):
        return [request["messages"][-1]["content"] for request in self.requests]

    def load(self, **options):
        return Generator.load(**{"realizer": "llm", "domain": "travel"} | self.options | options)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        llm = self.server.llm
        llm.requests.append(request := json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        llm.headers.append(self.headers)
        llm.paths.append(self.path)
        llm.entered.release()
        llm.released.wait(60)
        answer = llm.answer(request["messages"][-1]["content"].rpartition("Draft: ")[2])
        status, body, headers = answer if isinstance(answer, tuple) else (200, answer, {})
        body = completion(body) if isinstance(body, str) else body
        body = json.dumps(body).encode() if isinstance(body, dict) else body
        with suppress(OSError):
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            for piece in [body] if isinstance(body, bytes) else body:
                self.wfile.write(piece)

    def log_message(self, *_):
        pass


@pytest.fixture
def llm(monkeypatch, nlg):
    def shared_if_bundled(paths, schemas):
        """Reading the bundled grammars again would be most of each test's time."""
        return Grammar(paths, schemas) if paths or schemas else nlg.grammar

    monkeypatch.setattr("nlgpipe.generator.Grammar", shared_if_bundled)
    monkeypatch.delenv("NLGPIPE_LLM_KEY", raising=False)
    mock = MockLlm()
    threading.Thread(target=mock.server.serve_forever, args=(0.01,)).start()
    yield mock
    mock.released.set()
    mock.server.shutdown()
    mock.server.server_close()


@pytest.fixture
def clock(monkeypatch):
    """The time by which refusals expire and pauses end. It moves only when a test adds to `clock[0]`."""
    now = [0.0]
    for module in ("realizations", "realizers.llm.breaker", "realizers.llm.endpoint"):
        monkeypatch.setattr(f"nlgpipe.{module}.monotonic", lambda: now[0])
    return now
