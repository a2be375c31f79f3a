"""Chat completions from an OpenAI-compatible API, within a time limit.

No message quotes the server, the URL or another library's exception, since any of them could hold the key.
"""

import asyncio
import json
import os
import re
import ssl
from collections.abc import Mapping, Sequence
from time import monotonic
from typing import Any

import httpx

from nlgpipe.errors import OptionError
from nlgpipe.realizers.llm.breaker import CircuitBreaker
from nlgpipe.realizers.protocol import LlmOptions, Unavailable, Unrealizable

KEY_VARIABLE = "NLGPIPE_LLM_KEY"
TIMEOUT = 10.0
MAX_TIMEOUT = 3600
MAX_REPLY_MB = 1

_BAD_REQUEST = (400, 422)
_HINTS = {
    401: f"; check {KEY_VARIABLE}",
    403: f"; check {KEY_VARIABLE}",
    404: "; check --llm-model, and that --llm-url is the API's base, such as …/v1",
    429: ", too many requests",
}
# Local servers are given placeholders such as "none" for a key, and those are ordinary words of a reply.
_SHORTEST_KEY = 8
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")


class Endpoint:
    """It keeps no connection, so any thread or event loop can use it. Raises OptionError."""

    def __init__(self, options: LlmOptions) -> None:
        if not (options.url and isinstance(options.model, str) and options.model.strip()):
            raise OptionError(
                "an LLM needs --llm-url, the base of an OpenAI-compatible API such as http://127.0.0.1:8080/v1, "
                "and --llm-model"
            )
        self._url, self._model = _completions_url(options.url), options.model
        self._timeout = TIMEOUT if options.timeout is None else options.timeout
        if type(self._timeout) not in (int, float) or not 0 < self._timeout <= MAX_TIMEOUT:
            raise OptionError(f"--llm-timeout must be more than 0 and at most {MAX_TIMEOUT} seconds")
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not all("!" <= character <= "~" for character in self._key):
            raise OptionError(f"{KEY_VARIABLE} must be ASCII letters, digits or marks, without spaces")
        # Loading the certificates takes longer than a call to a fast model, so it is done once, if at all.
        is_secure = self._url.scheme == "https"
        self._certificates = httpx.create_ssl_context() if is_secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._breaker = CircuitBreaker()
        self._takes_settings = True

    async def complete(self, messages: Sequence[Mapping[str, str]], tokens: int, stop: str | None = None) -> str:
        """The model's reply. Raises Unavailable for a fault of the endpoint, and Unrealizable for one of the reply."""
        self._breaker.admit(self._timeout)
        settings = {"temperature": 0, "max_tokens": tokens} | ({"stop": [stop]} if stop else {})
        start, pause = monotonic(), 0.0
        try:
            # httpx's own timeouts start again with each byte.
            async with asyncio.timeout(self._timeout):
                response, body = await self._answer({"model": self._model, "messages": messages}, settings)
        except TimeoutError:
            fault = f"the LLM endpoint did not answer within {self._timeout:g} s"
        except (httpx.HTTPError, OSError) as error:
            fault = f"the LLM endpoint could not be reached ({type(error).__name__})"
        else:
            status = response.status_code
            if status == 200 and (choice := _first_choice(body)):
                self._breaker.succeeded()
                return self._text_of(choice)
            if status in _BAD_REQUEST:
                self._breaker.succeeded()
                raise Unrealizable(f"the LLM endpoint refused the request with {status}; check --llm-model")
            what = "no chat completion" if status == 200 else f"{status}{_HINTS.get(status, '')}"
            fault, wait = f"the LLM endpoint answered {what}", response.headers.get("Retry-After", "")
            pause = float(wait) if wait.isdecimal() else 0.0
        self._breaker.failed(fault, monotonic() - start, pause)
        raise Unavailable(fault)

    async def _answer(self, request: dict[str, Any], settings: dict[str, Any]) -> tuple[httpx.Response, bytes]:
        """Reasoning models refuse a temperature, a stop or `max_tokens`, so a refused request is sent again without."""
        if self._takes_settings:
            response, body = await self._post(request | settings)
            if response.status_code not in _BAD_REQUEST:
                return response, body
        response, body = await self._post(request)
        self._takes_settings = self._takes_settings and response.status_code != 200
        return response, body

    async def _post(self, request: dict[str, Any]) -> tuple[httpx.Response, bytes]:
        """The body is empty if it is over the limit."""
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {self._key}"} if self._key else {})
        uses_proxy, body = not _LOOPBACK.fullmatch(self._url.host), bytearray()
        async with (
            httpx.AsyncClient(verify=self._certificates, timeout=None, trust_env=uses_proxy) as client,
            client.stream("POST", self._url, content=json.dumps(request), headers=headers) as response,
        ):
            async for chunk in response.aiter_bytes():
                body += chunk
                if len(body) > MAX_REPLY_MB * 2**20:
                    return response, b""
        return response, bytes(body)

    def _text_of(self, choice: dict[str, Any]) -> str:
        text, ending = choice["message"].get("content"), choice.get("finish_reason")
        if choice["message"].get("refusal") or ending == "content_filter":
            raise Unrealizable("the LLM declined to answer")
        if ending == "length":
            raise Unrealizable("the LLM's reply was cut off")
        # Some servers leave a model's reasoning in its reply.
        if not isinstance(text, str) or not (text := text.rpartition("</think>")[2].strip()):
            raise Unrealizable("the LLM's reply was empty")
        if len(self._key) >= _SHORTEST_KEY and self._key.lower() in text.lower():
            raise Unrealizable("the LLM's reply held the key")
        return text


def _completions_url(base: str) -> httpx.URL:
    try:
        url = httpx.URL(base)
        is_valid = url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) < 2**16
    except (httpx.InvalidURL, TypeError, ValueError):
        is_valid = False
    if not is_valid:
        raise OptionError("--llm-url must be an http or https URL, such as http://127.0.0.1:8080/v1")
    if url.userinfo:
        raise OptionError(f"--llm-url must hold no user or password; put the key in {KEY_VARIABLE}")
    return url.copy_with(path=url.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions")


def _first_choice(body: bytes) -> dict[str, Any] | None:
    try:
        choice = json.loads(body)["choices"][0]
        return choice if isinstance(choice["message"], dict) else None
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
