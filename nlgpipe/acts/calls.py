"""A turn's `call`, `result` and `error`, as model APIs and MCP write them. No message here repeats a value."""

import dataclasses
import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import MAX_NAME_LENGTH, Call, check_name, is_unicode
from nlgpipe.errors import FileError, TurnError, quoted
from nlgpipe.files import parse_json

_OBJECT = (dict, Mapping)
# OpenAI's and MCP's name, Anthropic's, and Gemini's and LangChain's
_ARGUMENT_KEYS = ("arguments", "input", "args")
_MCP_KEYS = frozenset(("content", "structuredContent", "isError", "_meta", "resultType"))
_EXAMPLE = '{"name": "delete_release", "arguments": {"id": "RL50"}}'


def read_call(turn: Mapping[str, Any], fields: tuple[str, ...], limit: int | None) -> Call:
    """A `result` that is there says that the call was made, even if it is null. Raises TurnError."""
    call = turn["call"] if type(turn["call"]) is dict else as_json(turn["call"])
    if isinstance(call, _OBJECT) and isinstance(call.get("function"), _OBJECT):
        call = call["function"]
    name = call.get("name") if isinstance(call, _OBJECT) else None
    if not (isinstance(name, str) and key(name).strip() and (name.isascii() or is_unicode(name))):
        raise TurnError(f'"call" must be an object with a "name", such as {_EXAMPLE}')
    if len(name) > MAX_NAME_LENGTH:
        check_name(name)
    arguments = call.get("arguments")
    if type(arguments) is not dict:
        arguments = _arguments(call)
    if "result" not in turn and turn.get("error") is None:
        return Call(name, arguments, "", None, fields, limit)
    return Call(name, arguments, *_outcome(turn), fields, limit)


def call_record(call: Call) -> dict[str, Any]:
    """The keys of a turn that read back as this call."""
    record: dict[str, Any] = {"call": {"name": call.name, "arguments": call.arguments}}
    record |= {call.outcome: call.answer} if call.outcome else {}
    record |= {"fields": list(call.fields)} if call.fields else {}
    return record | ({} if call.limit is None else {"limit": call.limit})


def _arguments(call: Mapping[str, Any]) -> Mapping[str, Any]:
    given = next((call[name] for name in _ARGUMENT_KEYS if call.get(name) is not None), None)
    if given is None:
        # To confirm the call without them would hide what it does.
        if stray := [name for name, value in call.items() if isinstance(value, Mapping | list) and name != "_meta"]:
            raise TurnError(f'unknown key {quoted(stray[0])} in the call; its arguments go in "arguments"')
        return {}
    try:
        arguments = parse_json(given.strip() or "{}", "arguments") if isinstance(given, str) else as_json(given)
    except FileError as error:
        raise TurnError(str(error)) from None
    if not isinstance(arguments, Mapping):
        raise TurnError('"arguments" must be an object, or the JSON text of one')
    if isinstance(given, str) and arguments:
        json.loads(given.strip(), object_pairs_hook=_refuse_repeats)
    return arguments


def _refuse_repeats(fields: list[tuple[str, Any]]) -> None:
    """Parsers differ on which of two values wins, so the one that is confirmed might not be the one that is used."""
    if len(dict(fields)) < len(fields):
        [(name, _)] = Counter(name for name, _ in fields).most_common(1)
        raise TurnError(f'"arguments" has {quoted(name)} more than once')


def _outcome(turn: Mapping[str, Any]) -> tuple[Literal["result", "error"], Any]:
    error = turn.get("error")
    if error or "result" not in turn:
        return "error", _error_text(error)
    result = as_json(turn["result"])
    result = _parsed(result) if isinstance(result, str) else result
    if not _is_mcp(result):
        return "result", result
    blocks = result.get("content") or []
    texts = [block["text"] for block in blocks if isinstance(block.get("text"), str)]
    if result.get("isError"):
        return "error", " ".join(texts)
    if result.get("structuredContent") is not None:
        return "result", result["structuredContent"]
    # An image or a file is told by what describes it, and not by its bytes.
    others = [
        {k: v for k, v in b.items() if k in ("type", "name", "mimeType", "uri")} for b in blocks if "text" not in b
    ]
    parts = [*map(_parsed, texts), *others]
    return "result", parts[0] if len(parts) == 1 else parts or None


def _is_mcp(result: object) -> bool:
    if not (isinstance(result, Mapping) and result.keys() & {"content", "structuredContent", "isError"}):
        return False
    blocks = result.get("content") or []
    are_blocks = isinstance(blocks, list) and all(isinstance(block, Mapping) and "type" in block for block in blocks)
    return are_blocks and _MCP_KEYS.issuperset(result)


def _parsed(text: str) -> Any:
    if text.lstrip().startswith(("{", "[")):
        with suppress(FileError):
            return parse_json(text, "result")
    return text


def _error_text(error: object) -> str:
    if isinstance(error, Mapping):
        error = next(
            (error[name] for name in ("message", "detail", "error") if isinstance(error.get(name), str)),
            str(code) if isinstance(code := error.get("code"), str | int) else error,
        )
    if not isinstance(error, str | BaseException | bool):
        raise TurnError('"error" must be text, or an object with a "message"')
    return "" if isinstance(error, bool) else str(error).strip()


def as_json(value: Any) -> Any:
    """An SDK's own object, such as an MCP result, a Pydantic model or a dataclass, stands for its JSON."""
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    is_model = hasattr(value, "model_dump") and not isinstance(value, type)
    return value.model_dump(mode="json", by_alias=True) if is_model else value
