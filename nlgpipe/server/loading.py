"""Loading a server's grammars, ranker and Rasa domain, and loading them again when they are edited."""

import asyncio
import hashlib
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Self

from attrs import field, frozen

from nlgpipe.acts.names import key
from nlgpipe.errors import GrammarError, NlgError, TurnError
from nlgpipe.generator import Generator
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.xml import BUNDLED, read_xml, xml_files
from nlgpipe.options import OPTIONS, for_realizer
from nlgpipe.planning.text.splitting import known_acts
from nlgpipe.realizers.styles.measures import STYLES
from nlgpipe.server.rasa import lint
from nlgpipe.server.rasa.documents import yaml_files
from nlgpipe.server.rasa.domain import Bot, read_bot
from nlgpipe.server.rasa.project import built_in_file, data_files, has_flows
from nlgpipe.server.settings import Settings

_POLL_SECONDS = 1.0
_WARNINGS_KEPT = 1024
_log = logging.getLogger("nlgpipe")

# Each watched file's path, times of change and size
Stamps = frozenset[tuple[str, int, int, int]]


@frozen(eq=False)
class LoadedFiles:
    """A generator for each realizer, and the Rasa bot, as the files were at one moment.

    `ranker` is the file that the generators rank with, or None for the bundled one.
    """

    generators: Mapping[str, Generator]
    bot: Bot
    ranker: Path | None
    warn_once: Callable[[str], None] = field(factory=lambda: lru_cache(_WARNINGS_KEPT)(partial(_log.warning, "%s")))

    @classmethod
    def load(cls, settings: Settings) -> Self:
        """Raises NlgError."""
        retrained = settings.retrained_ranker
        ranker = retrained if retrained and retrained.exists() else settings.ranker
        bot = _bot(settings)
        generators = {name: _generator(name, settings, ranker) for name in settings.served}
        loaded = cls(generators, bot, ranker)
        for fault in (*bot.faults, *_mapping_faults(bot, generators[settings.realizers[0]])):
            _log.warning("%s (the response keeps its own text)", fault)
        with suppress(TurnError):
            # The first turn of a process reads the inflection tables, which no user should wait for.
            loaded.syntax.say("req-more")
        return loaded

    @property
    def syntax(self) -> Generator:
        return self.generators["syntax"]

    @property
    def grammar(self) -> Grammar:
        return self.syntax.grammar


def _bot(settings: Settings) -> Bot:
    bot = read_bot(settings.rasa_domain, built_in_file(settings.rasa_domain, settings.rasa_pro))
    if not any(group and group[0].built_in for group in bot.responses.values()) and has_flows(settings.rasa_domain):
        _log.warning(
            "the bot has flows, but Rasa Pro's own responses were not found; give its installation with --rasa-pro"
        )
    for warning in lint.warnings(bot):
        _log.warning("%s", warning)
    return bot


def _generator(realizer: str, settings: Settings, ranker: Path | None) -> Generator:
    # An option that no served realizer takes is passed on, so that the generator refuses it.
    unused = {
        name: value for name, value in settings.options.items() if not any(map(OPTIONS[name].is_for, settings.served))
    }
    options = for_realizer(realizer, settings.options) | unused
    options["ranker"] = ranker
    if settings.queued and realizer not in settings.queued:
        # A default style may be one that only the model has. A queued realizer refuses any that is unknown.
        options["style"] = [name for name in options.get("style", ()) if key(name) in map(key, STYLES)]
    return Generator.load(realizer=realizer, **options)


def _mapping_faults(bot: Bot, nlg: Generator) -> Iterator[str]:
    """Unknown acts, styles and domains in the bot's responses, so that they are reported at the start."""
    for variation in (variation for variations in bot.responses.values() for variation in variations):
        if variation.mapping:
            turn = variation.mapping.turn
            try:
                known_acts(turn.acts, nlg.grammar)
                nlg.options.styles_of(turn)
                if turn.domain:
                    nlg.grammar.domain(turn.domain)
            except TurnError as error:
                yield f"{variation.source}: {error}"


class Reloader:
    """Keeps `current` up to date with the files. A broken edit leaves it as it was, and `fault` says what is wrong.

    The files are polled, since change events do not cross every container mount or network drive. Workers that see
    the same files have the same `revision`.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings, self._lock = settings, asyncio.Lock()
        self._seen = self._good = _stamps(settings)
        self.current = LoadedFiles.load(settings)
        self.fault: str | None = None

    @property
    def revision(self) -> str:
        return hashlib.sha256(repr(sorted(self._seen)).encode()).hexdigest()[:16]

    async def refreshed(self) -> LoadedFiles:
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

    def _load(self, edited: list[Path]) -> LoadedFiles:
        """The loader trusts the bundled grammars, so an edit to one of them has to be checked here."""
        roots = [read_xml(path) for path in edited if path.is_relative_to(BUNDLED) and path.suffix == ".xml"]
        loaded = LoadedFiles.load(self._settings)
        for domain in (domain for root in roots for domain in root.all("domain")):
            loaded.grammar.domain(domain["name"])
        return loaded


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
            yield from (*yaml_files(path), *data_files([path]))
    yield from filter(None, (*settings.options.get("schema", ()), settings.ranker, settings.retrained_ranker))
