"""A file or standard input, as lines or as one text."""

import io
import json
import re
import select
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import BinaryIO, NamedTuple

from attrs import frozen

from nlgpipe.acts.turn import MAX_REQUEST_MB
from nlgpipe.errors import FileError, TurnError
from nlgpipe.files import StrPath, chosen_encoding, decode, opened, text_stream, undecodable

_MAX_LINE = MAX_REQUEST_MB * 2**20
_HEAD = 2**16
_UNDECODED = re.compile("[\udc80-\udcff]")
_BINARY = {b"PK\x03\x04": "a zip archive or a spreadsheet", b"\x1f\x8b": "compressed", b"\xfd7zXZ": "compressed"}
_idle_work: ContextVar[Callable[[], bool] | None] = ContextVar("idle_work", default=None)


@contextmanager
def while_waiting(work: Callable[[], bool]) -> Iterator[None]:
    """Have readers call `work` before they wait for input, and again for as long as it says that there is more."""
    token = _idle_work.set(work)
    try:
        yield
    finally:
        _idle_work.reset(token)


class Line(NamedTuple):
    """A line that is not blank. If it has a `fault`, `content` is only its start."""

    place: str
    content: str
    fault: str | None = None

    def text(self) -> str:
        if self.fault:
            raise TurnError(self.fault)
        return self.content


@frozen
class Source:
    """An open input. `head` is as much of its start as had arrived, to tell formats apart by."""

    name: str
    head: str
    stream: BinaryIO
    encoding: str

    def text(self, *, legacy: bool = False) -> str:
        """The whole input, with `\\n` for every line end."""
        text = decode(self.stream.read(), self.name, legacy=legacy, encoding=chosen_encoding())
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def lines(self) -> Iterator[Line]:
        """Each line as soon as it has arrived."""
        decoded = text_stream(self.stream, self.encoding)
        number = 0
        while line := decoded.readline(_MAX_LINE + 1):
            number += 1
            place = f"{self.name}:{number}"
            if len(line) > _MAX_LINE // 4 and len(line.rstrip("\n").encode(errors="replace")) > _MAX_LINE:
                start = line[:_HEAD]
                while line and not line.endswith("\n"):
                    line = decoded.readline(_HEAD)
                yield Line(place, start, f"the line is over the limit of {MAX_REQUEST_MB} MB")
            elif not line.isascii() and _UNDECODED.search(line):
                yield Line(place, line, f"this line is {undecodable(chosen_encoding())}")
            # Joining files leaves a byte-order mark at the start of a later line.
            elif content := line.lstrip("\ufeff").strip():
                yield Line(place, content)


class _ArrivedBytes(io.RawIOBase):
    """Reads what has arrived on a stream without waiting for more, and never closes it."""

    def __init__(self, stream: BinaryIO, name: str) -> None:
        self._read = getattr(stream, "read1", stream.read)
        self._stream, self._name = stream, name
        self._started = False

    def readable(self) -> bool:
        return True

    def _has_arrived(self) -> bool:
        try:
            return bool(select.select([self._stream], [], [], 0)[0])
        except (OSError, ValueError):  # Windows can tell only for sockets.
            return False

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        work = _idle_work.get()
        while work and not self._has_arrived() and work():
            pass
        try:
            data = self._read(len(buffer))
            # The encoding shows in the first two bytes, or four after a byte-order mark.
            while not self._started and 0 < len(data) < (4 if data[:1] >= b"\xef" else 2) and (more := self._read(1)):
                data += more
        except OSError as error:
            raise FileError(f"{self._name}: {error.strerror or error}") from None
        self._started = True
        buffer[: len(data)] = data
        return len(data)


@contextmanager
def open_source(path: StrPath | None) -> Iterator[Source]:
    if path is not None and str(path) != "-":
        with opened(path) as stream:
            yield _source(stream, str(path))
    elif sys.stdin is None:
        raise FileError("standard input is closed; name a file")
    else:
        # A notebook's or a test's standard input may hold only text.
        yield _source(getattr(sys.stdin, "buffer", None) or io.BytesIO(sys.stdin.read().encode()), "<stdin>")


def _source(stream: BinaryIO, name: str) -> Source:
    buffered = io.BufferedReader(_ArrivedBytes(stream, name), _HEAD)
    start = buffered.peek(_HEAD)
    for mark, kind in _BINARY.items():
        if start.startswith(mark):
            raise FileError(f"{name}: this file is {kind}; unpack it, or save it as text")
    encoding = chosen_encoding() or json.detect_encoding(start)
    head = start.decode(encoding, "replace").removeprefix("\ufeff")
    return Source(name, re.sub("\r\n?", "\n", head), buffered, encoding)
