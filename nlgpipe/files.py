"""The one place where files are decoded and written."""

import codecs
import io
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from nlgpipe.errors import FileError

StrPath = str | os.PathLike[str]

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

# "surrogateescape" fails on the bytes below 0x80 that broken UTF-16 holds, and "replace" would hide the damage.
_MARK_UNDECODED = "nlgpipe.undecoded"
codecs.register_error(_MARK_UNDECODED, lambda error: ("\udcff", error.end))


def encoding_of(start: bytes) -> str:
    """The codec for a file that begins with these bytes. UTF-16 without a mark shows in its zero bytes."""
    for mark, codec in _MARKS:
        if start.startswith(mark):
            return codec
    if len(start) >= 2 and (start[0] == 0) != (start[1] == 0):
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def decode(data: bytes, name: str, *, legacy: bool = False) -> str:
    """`data` as text. With `legacy`, what is not UTF-8 is read as Windows-1252, which Excel writes."""
    codec = encoding_of(data[:4])
    try:
        return data.decode(codec)
    except UnicodeDecodeError as error:
        if legacy and codec == "utf-8-sig":
            try:
                return data.decode("cp1252")
            except UnicodeDecodeError:
                pass
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(f"{name}:{line}: this is not UTF-8 or UTF-16 text; save the file as UTF-8") from None


@contextmanager
def opened(path: StrPath) -> Iterator[BinaryIO]:
    try:
        stream = Path(path).open("rb")  # noqa: SIM115 - only the opening is guarded, not the caller's work
    except OSError as error:
        raise FileError(f"{path}: {error.strerror or error}") from None
    with stream:
        yield stream


def read_text(path: StrPath, *, limit_mb: int | None = None, legacy: bool = False) -> str:
    """A file's text, with its line ends as they are."""
    with opened(path) as stream:
        data = stream.read(-1 if limit_mb is None else limit_mb * 2**20 + 1)
    if limit_mb is not None and len(data) > limit_mb * 2**20:
        raise FileError(f"{path}: the file is over the limit of {limit_mb} MB")
    return decode(data, str(path), legacy=legacy)


def text_stream(stream: BinaryIO) -> io.TextIOWrapper:
    """Decode lazily. Undecodable bytes become lone surrogates, so that one bad line does not end a stream."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    codec = encoding_of(buffered.peek(4)[:4])
    return io.TextIOWrapper(buffered, encoding=codec, errors=_MARK_UNDECODED)


class _Written(float):
    """A number that prints as it was written, so that a price of 19.90 keeps its digits."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text


def parse_json(text: str, name: str, *, first_line: int = 1) -> Any:
    try:
        return json.loads(text, parse_float=_Written)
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
