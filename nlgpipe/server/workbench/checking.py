"""What `grammar check` finds in the files that are served. A grammar that loads may still have such faults."""

import asyncio
from contextlib import suppress
from pathlib import Path

from nlgpipe.errors import NlgError
from nlgpipe.grammar.layers import bundled_files
from nlgpipe.server.settings import Settings
from nlgpipe.tools.authoring.faults import file_of
from nlgpipe.tools.authoring.lint import linter
from nlgpipe.tools.authoring.paths import is_testbed


class GrammarCheck:
    """Checks the user's grammars, and any bundled one that has been edited since the start.

    That takes a second or so. It is done only when a page asks, and once for each revision of the files.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings, self._bundled, self._lock = settings, _bundled_times(), asyncio.Lock()
        self._revision, self._faults = "", list[str]()

    async def faults(self, revision: str) -> list[str]:
        async with self._lock:
            if revision != self._revision:
                self._faults, self._revision = await asyncio.to_thread(self._check), revision
            return self._faults

    def _check(self) -> list[str]:
        edited = sorted(path for path, _ in _bundled_times() - self._bundled)
        if not (paths := [*edited, *self._settings.grammar]):
            return []
        try:
            faults = linter.check(paths, self._settings.options.get("schema", ()))
        except NlgError as error:
            return [str(error)]
        # A testbed is no part of what is served, and mending one makes no new revision.
        return [str(fault) for fault in faults if not is_testbed(Path(file_of(fault.source)))]


def _bundled_times() -> set[tuple[Path, int]]:
    times = set()
    for path in map(Path, bundled_files()):
        with suppress(OSError):
            times.add((path, path.stat().st_mtime_ns))
    return times
