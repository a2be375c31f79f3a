"""Following edits to a server's files. A broken edit leaves the last good edition serving."""

import asyncio
import hashlib
import logging
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from nlgpipe.errors import GrammarError, NlgError
from nlgpipe.grammar.xml import BUNDLED, read_xml, xml_files
from nlgpipe.server.edition import Edition
from nlgpipe.server.rasa.documents import yaml_files
from nlgpipe.server.settings import Settings

_POLL_SECONDS = 1.0
_log = logging.getLogger("nlgpipe")

Stamps = frozenset[tuple[str, int, int, int]]


class Editions:
    """`fault` is what is wrong with the files as they are now, in which case `current` is older than they are.

    The files are polled, since change events do not cross every container mount or network drive. Workers that see
    the same files have the same `revision`.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings, self._lock = settings, asyncio.Lock()
        self._seen = self._good = _stamps(settings)
        self.current = Edition.load(settings)
        self.fault: str | None = None

    @property
    def revision(self) -> str:
        return hashlib.sha256(repr(sorted(self._seen)).encode()).hexdigest()[:16]

    async def refreshed(self) -> Edition:
        async with self._lock:
            await asyncio.to_thread(self._reload)
        return self.current

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            await self.refreshed()

    def _reload(self) -> None:
        if (stamps := _stamps(self._settings)) == self._seen:
            return
        try:
            self.current = self._load([Path(name) for name, *_ in sorted(stamps - self._good)])
            self.fault, self._good = None, stamps
        except Exception as error:
            is_known = isinstance(error, NlgError)
            self.fault = str(error) if is_known else f"the files cannot be loaded: {error!r}"
            _log.warning("%s (still serving the last good version)", self.fault, exc_info=not is_known)
        self._seen = stamps

    def _load(self, edited: list[Path]) -> Edition:
        """The loader trusts the bundled grammars, so an edit to one of them has to be checked here."""
        roots = [read_xml(path) for path in edited if path.is_relative_to(BUNDLED) and path.suffix == ".xml"]
        edition = Edition.load(self._settings)
        for domain in (domain for root in roots for domain in root.all("domain")):
            edition.grammar.domain(domain["name"])
        return edition


def _stamps(settings: Settings) -> Stamps:
    stamps = set()
    for file in _watched(settings):
        with suppress(OSError):
            stat = file.stat()
            stamps.add((str(file), stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size))
    return frozenset(stamps)


def _watched(settings: Settings) -> Iterator[Path]:
    for path in (BUNDLED, *settings.grammar, *settings.options.get("templates", ())):
        with suppress(GrammarError, OSError):
            yield from xml_files(path)
    for path in settings.rasa_domain:
        with suppress(OSError):
            yield from yaml_files(path)
    yield from filter(None, (*settings.options.get("schema", ()), settings.ranker, settings.retrained_ranker))
