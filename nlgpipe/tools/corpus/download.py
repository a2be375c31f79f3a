"""Fetching a corpus. A file gets its name only once it is whole and checked, and a broken transfer is continued."""

import hashlib
import json
import time
from collections.abc import Callable, Sequence
from http import HTTPStatus
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from ssl import SSLError
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from filelock import FileLock, Timeout

from nlgpipe.errors import FileError, NlgError, OptionError, quoted
from nlgpipe.tools.corpus.catalogue import RemoteFile

PAUSES = (0.0, 1.0, 4.0, 10.0)
_TIMEOUT_SECONDS = 30
_BLOCK = 2**16
# Many times the largest file that has a checksum. It keeps a wrong server from filling the disk.
_MOST_BYTES = 100 * 2**20


class DownloadError(NlgError):
    """A file could not be fetched, or is not the one that was expected."""


def download(files: Sequence[RemoteFile], address: str, folder: Path, progress: Callable[[str], None]) -> int:
    """Fetch the files that the folder lacks, and return their number. Those that it has are checked, never replaced."""
    _check_address(address)
    fetched = 0
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".download.lock", timeout=0):
            for number, file in enumerate(files, 1):
                target = folder / file.path
                if not target.exists():
                    progress(f"{number}/{len(files)} {file.path}")
                    _fetch(file, f"{address.rstrip('/')}/{file.path}", target)
                    fetched += 1
                elif fault := _fault_in(target, file):
                    raise DownloadError(f"{target} is not the original: {fault}; move it away to have it fetched again")
    except Timeout:
        raise FileError(f"{folder}: another download into this folder is running") from None
    except OSError as error:
        raise FileError(f"{error.filename or folder}: {error.strerror or error}") from None
    return fetched


def _check_address(address: str) -> None:
    try:
        parts = urlsplit(address)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and address.isascii():
            return
    except ValueError:
        pass
    raise OptionError(f"a mirror is an address such as https://example.org/sgd, not {quoted(address)}")


def _fetch(file: RemoteFile, url: str, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    part = target.with_name(f"{target.name}.part")
    problem = ""
    for pause in PAUSES:
        time.sleep(pause)
        resumed = part.exists() and part.stat().st_size > 0
        try:
            _transfer(url, part, file.bytes or _MOST_BYTES)
        except HTTPError as error:
            error.close()
            problem = f"the server answered {error.code}"
            if error.code < HTTPStatus.INTERNAL_SERVER_ERROR and error.code != HTTPStatus.TOO_MANY_REQUESTS:
                break
        except (URLError, HTTPException, ConnectionError, TimeoutError, SSLError) as error:
            problem = (
                "the transfer broke off" if isinstance(error, IncompleteRead) else str(getattr(error, "reason", error))
            )
        else:
            if not (fault := _fault_in(part, file)):
                part.replace(target)
                return
            part.unlink()
            problem = f"this is not the original: {fault}"
            # What was there already may have been the bad half.
            if not resumed:
                break
    raise DownloadError(f"{url}: {problem}; run the command again to go on from here, or name a --mirror")


def _transfer(url: str, part: Path, most: int) -> None:
    have = part.stat().st_size if part.exists() else 0
    try:
        response = urlopen(Request(url, headers={"Range": f"bytes={have}-"} if have else {}), timeout=_TIMEOUT_SECONDS)
    except HTTPError as error:
        if not have or error.code != HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            raise
        error.close()
        return
    # A server that knows no ranges sends the whole file again.
    with response, part.open("ab" if response.status == HTTPStatus.PARTIAL_CONTENT else "wb") as stream:
        while stream.tell() <= most and (block := response.read1(_BLOCK)):
            stream.write(block)
        if response.length and stream.tell() <= most:
            raise IncompleteRead(b"", response.length)


def _fault_in(path: Path, file: RemoteFile) -> str | None:
    """How the file differs from the manifest's, if it does. One without a checksum is judged by its structure."""
    if file.sha256:
        if (size := path.stat().st_size) != file.bytes:
            return f"it has {size:,} bytes, not {file.bytes:,}"
        with path.open("rb") as stream:
            return None if hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256 else "its SHA-256 differs"
    number = int(Path(file.path).stem.rpartition("_")[2])
    try:
        dialogues = json.loads(path.read_bytes())
        ids = [dialogue["dialogue_id"] for dialogue in dialogues]
        if ids and len(set(ids)) == len(ids) and all(id.startswith(f"{number}_") for id in ids):
            broken = next((dialogue["dialogue_id"] for dialogue in dialogues if not _is_sound(dialogue)), None)
            return broken and f"the turns of dialogue {quoted(broken)} do not match their annotations"
    except (ValueError, RecursionError):
        return "it is not whole JSON"
    except (TypeError, KeyError, AttributeError):
        pass
    return f"it is not a list of the dialogues numbered {number}"


def _is_sound(dialogue: dict[str, Any]) -> bool:
    """The speakers alternate, each frame is of one of the dialogue's services, and each span covers an act's value."""
    turns = dialogue["turns"]
    alternate = [turn["speaker"] for turn in turns] == ["USER", "SYSTEM"] * max(1, len(turns) // 2)
    return alternate and all(
        frame["service"] in dialogue["services"]
        and {turn["utterance"][span["start"] : span["exclusive_end"]] for span in frame["slots"]}
        <= {value for action in frame["actions"] for value in action["values"]}
        for turn in turns
        for frame in turn["frames"]
    )
