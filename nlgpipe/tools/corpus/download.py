"""Fetching a corpus. A file gets its name only once it is whole and checked, and a broken transfer is continued."""

import time
from collections.abc import Callable, Sequence
from http import HTTPStatus
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from ssl import SSLError
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from filelock import FileLock, Timeout

from nlgpipe.errors import FileError, NlgError, OptionError, quoted
from nlgpipe.tools.corpus.catalogue import RemoteFile
from nlgpipe.tools.corpus.verification import fault_in

PAUSES = (0.0, 1.0, 4.0, 10.0)
_SECONDS_OF_SILENCE = 30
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
                elif fault := fault_in(target, file):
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
            if not (fault := fault_in(part, file)):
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
        response = urlopen(
            Request(url, headers={"Range": f"bytes={have}-"} if have else {}), timeout=_SECONDS_OF_SILENCE
        )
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
