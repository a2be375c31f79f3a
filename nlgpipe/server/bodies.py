"""Reading and writing the JSON bodies of requests and responses."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from nlgpipe.acts.turn import MAX_REQUEST_MB
from nlgpipe.errors import FileError
from nlgpipe.files import parse_json

T = TypeVar("T")

_MAX_BYTES = MAX_REQUEST_MB * 2**20
# Up to this size, reading a body or writing an answer costs about as much as handing it to a thread.
SMALL_BYTES = 2048
JSON = "application/json"
_NAME = "request body"
# The output is ASCII, since a request may hold a lone surrogate such as "\ud800", which UTF-8 cannot encode.
encoded = json.JSONEncoder(separators=(",", ":")).encode
# The parser is in C, and lets other threads run only while it calls Python.
_INTERRUPTIBLE = {"object_hook": lambda record: record, "parse_int": lambda digits: int(digits)}


async def read_object(request: Request, example: str) -> dict[str, Any]:
    """A body is JSON, whatever its content type says."""
    if not (data := await _read_body(request)):
        raise HTTPException(400, f"the {_NAME} is empty; send a JSON object such as {example}")
    body = _parsed(data) if len(data) <= SMALL_BYTES else await asyncio.to_thread(_parsed, data, **_INTERRUPTIBLE)
    if not isinstance(body, dict):
        raise HTTPException(422, f"the {_NAME} must be a JSON object such as {example}")
    return body


async def read_from(request: Request, read: Callable[[], T]) -> T:
    """`read` takes the longer the larger the request is, so for all but a small one it runs in a thread."""
    declared = request.headers.get("content-length", "")
    return read() if declared.isdecimal() and int(declared) <= SMALL_BYTES else await asyncio.to_thread(read)


async def while_connected(request: Request, answer: Awaitable[T]) -> T:
    """Cancels `answer` if the client leaves first. The body must have been read."""
    work, left = asyncio.ensure_future(answer), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((work, left), return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise HTTPException(499, "the client left before its answer")
        return work.result()
    finally:
        work.cancel()
        left.cancel()


async def _read_body(request: Request) -> bytearray:
    """A body over the limit is refused without reading the rest of it."""
    declared = request.headers.get("content-length", "")
    too_large = declared.isdecimal() and int(declared) > _MAX_BYTES
    data = bytearray()
    try:
        if not too_large:
            async for chunk in request.stream():
                data += chunk
                if too_large := len(data) > _MAX_BYTES:
                    break
    except ClientDisconnect:
        raise HTTPException(400, f"the {_NAME} was cut short") from None
    if too_large:
        raise HTTPException(413, f"the request is over the limit of {MAX_REQUEST_MB} MB")
    return data


def _parsed(data: bytearray, **hooks: Any) -> object:
    try:
        return parse_json(data.decode(json.detect_encoding(data)), _NAME, **hooks)
    except UnicodeDecodeError as error:
        raise HTTPException(400, f"the {_NAME} is not UTF-8 at byte {error.start + 1}; send it as UTF-8") from None
    except FileError as error:
        raise HTTPException(400, str(error)) from None


def json_response(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(encoded(content), status, headers, JSON)
