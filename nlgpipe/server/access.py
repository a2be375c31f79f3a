"""The token that a server may require, and the guard against writes from other sites."""

import hmac
from collections.abc import Collection
from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from nlgpipe.errors import quoted
from nlgpipe.server.bodies import json_response

RASA_PATH = "/rasa/nlg"


class TokenGuard:
    """Middleware that refuses a request without the token, before its body is read."""

    def __init__(self, app: ASGIApp, token: str, open_paths: Collection[str]) -> None:
        self._app, self._digest, self._open_paths = app, _digest(token), frozenset(open_paths)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] in self._open_paths or self._admits(Request(scope)):
            return await self._app(scope, receive, send)
        how = '"token" in endpoints.yml' if scope["path"] == RASA_PATH else 'the header "Authorization: Bearer TOKEN"'
        refusal = {"error": f"the token is missing or wrong; give it as {how}"}
        return await json_response(refusal, 401, {"WWW-Authenticate": "Bearer"})(scope, receive, send)

    def _admits(self, request: Request) -> bool:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        offered = [token.strip()] if scheme.lower() == "bearer" else []
        # Proxies log query strings, so only Rasa, which puts its token there, may.
        if request.scope["path"] == RASA_PATH:
            offered += request.query_params.getlist("token")[:1]
        return any(hmac.compare_digest(_digest(token), self._digest) for token in offered)


def _digest(token: str) -> bytes:
    """Digests have one length, so that comparing them does not tell the token's."""
    return sha256(token.encode(errors="replace")).digest()


def check_own_page(request: Request, bound: str) -> None:
    """Refuse a write that another site's page could have made a browser send.

    The Origin shows a page from elsewhere. The Host shows a site that has pointed its own name at this machine.
    """
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    local_address, _ = request.scope.get("server") or (None, None)
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        name = ""
    if not name or not (is_loopback(name) or name in (bound.lower(), local_address)):
        raise HTTPException(403, f"files are not written for the host {quoted(host)}; open the page as localhost")
    if origin not in (None, f"http://{host}", f"https://{host}"):
        raise HTTPException(403, f"files are not written for a page from {quoted(origin)}")
    if request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
        raise HTTPException(403, "files are not written for a page from another origin")
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, 'a request that writes files needs "Content-Type: application/json"')


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
