"""Reading and writing the JSON bodies of requests and responses."""

import asyncio
import json
from collections.abc import Mapping
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from nlgpipe.acts.turn import MAX_REQUEST_MB
from nlgpipe.errors import FileError
from nlgpipe.files import parse_json

_MAX_BYTES = MAX_REQUEST_MB * 2**20
_SMALL_BYTES = 2**16
_NAME = "request body"
# The output is ASCII, since a request may hold a lone surrogate such as "\ud800", which UTF-8 cannot encode.
_encoded = json.JSONEncoder(separators=(",", ":")).encode


async def read_object(request: Request, example: str) -> dict[str, Any]:
    """A body is JSON, whatever its content type says."""
    if not (data := await _read_body(request)):
        raise HTTPException(400, f"the {_NAME} is empty; send a JSON object such as {example}")
    body = _parsed(data) if len(data) <= _SMALL_BYTES else await asyncio.to_thread(_parsed, data)
    if not isinstance(body, dict):
        raise HTTPException(422, f"the {_NAME} must be a JSON object such as {example}")
    return body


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


def _parsed(data: bytearray) -> object:
    try:
        return parse_json(data.decode(json.detect_encoding(data)), _NAME)
    except UnicodeDecodeError as error:
        raise HTTPException(400, f"the {_NAME} is not UTF-8 at byte {error.start + 1}; send it as UTF-8") from None
    except FileError as error:
        raise HTTPException(400, str(error)) from None


def json_response(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(_encoded(content), status, headers, "application/json")
