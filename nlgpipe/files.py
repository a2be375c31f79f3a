"""The one place where files are decoded and written."""

import codecs
import io
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, BinaryIO

from nlgpipe.errors import FileError, OptionError, quoted

StrPath = str | os.PathLike[str]

_NOT_UNICODE = "not UTF-8 or UTF-16 text; save the file as UTF-8"
_chosen_encoding: ContextVar[str | None] = ContextVar("chosen_encoding", default=None)

# "surrogateescape" fails on the bytes below 0x80 that broken UTF-16 holds, and "replace" would hide the damage.
_MARK_UNDECODED = "nlgpipe.undecoded"
codecs.register_error(_MARK_UNDECODED, lambda error: ("\udcff", error.end))


@contextmanager
def reading_as(encoding: str | None) -> Iterator[None]:
    """Inside, files of turns and tables are read in this encoding, whatever they look like."""
    try:
        "a".encode(encoding or "utf-8").decode(encoding or "utf-8", _MARK_UNDECODED)
    except (LookupError, ValueError):
        raise OptionError(f"unknown encoding {quoted(encoding)}; try utf-8, cp1252, latin-1 or shift-jis") from None
    token = _chosen_encoding.set(encoding)
    try:
        yield
    finally:
        _chosen_encoding.reset(token)


def chosen_encoding() -> str | None:
    return _chosen_encoding.get()


def decode(data: bytes, name: str, *, legacy: bool = False, encoding: str | None = None) -> str:
    """`data` as text, by default in the kind of Unicode that it starts in.

    With `legacy` and no `encoding`, any of its lines may be in Windows-1252, which Excel writes, in place of UTF-8.
    """
    codec = encoding or json.detect_encoding(data)
    try:
        return data.decode(codec).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        if legacy and not encoding and codec.startswith("utf-8"):
            from ftfy import fix_encoding

            lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
            return "".join(fix_encoding(line.decode("sloppy-windows-1252")) for line in lines)
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise FileError(f"{name}:{line}: this is {undecodable(encoding)}") from None


def undecodable(encoding: str | None) -> str:
    return f"not {encoding} text; name another encoding" if encoding else _NOT_UNICODE


@contextmanager
def opened(path: StrPath) -> Iterator[BinaryIO]:
    try:
        stream = Path(path).open("rb")  # noqa: SIM115 - only the opening is guarded, not the caller's work
    except OSError as error:
        raise FileError(f"{path}: {error.strerror or error}") from None
    with stream:
        yield stream


def read_bytes(path: StrPath, *, limit_mb: int | None = None) -> bytes:
    with opened(path) as stream:
        data = stream.read(-1 if limit_mb is None else limit_mb * 2**20 + 1)
    if limit_mb is not None and len(data) > limit_mb * 2**20:
        raise FileError(f"{path}: the file is over the limit of {limit_mb} MB")
    return data


def read_text(path: StrPath, *, limit_mb: int | None = None, legacy: bool = False) -> str:
    """A file's text, with its line ends as they are. `legacy` is for tables, which spreadsheets save."""
    encoding = chosen_encoding() if legacy else None
    return decode(read_bytes(path, limit_mb=limit_mb), str(path), legacy=legacy, encoding=encoding)


def text_stream(stream: BinaryIO, encoding: str) -> io.TextIOWrapper:
    """Decode lazily. Undecodable bytes become lone surrogates, so that one bad line does not end a stream."""
    return io.TextIOWrapper(stream, encoding=encoding, errors=_MARK_UNDECODED)


class _Written(float):
    """A number that prints as it was written, so that a price of 19.90 keeps its digits."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text


def parse_json(text: str, name: str, *, first_line: int = 1, **hooks: Any) -> Any:
    try:
        return json.loads(text, parse_float=_Written, **hooks)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise FileError(f"{name}:{line}: not valid JSON at column {error.colno}: {error.msg}") from None
    except (RecursionError, ValueError):
        raise FileError(f"{name}:{first_line}: the JSON is nested too deeply or holds too long a number") from None


def read_json(path: StrPath, *, limit_mb: int | None = None) -> Any:
    return parse_json(read_text(path, limit_mb=limit_mb), str(path))


def write_atomically(path: StrPath, content: str | bytes) -> None:
    """Replace a file whole or not at all, even if the process dies half-way."""
    target = Path(path).resolve()
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(content.encode() if isinstance(content, str) else content)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise FileError(f"{path}: cannot write: {error.strerror or error}") from None
    finally:
        if draft.exists():
            draft.unlink()
