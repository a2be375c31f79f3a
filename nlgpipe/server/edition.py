"""What a server speaks from: the generators and the bot, as its files were at one moment."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Any, Self

from attrs import frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.reader import TurnLike
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator
from nlgpipe.grammar.layers import Grammar
from nlgpipe.memory import Memory
from nlgpipe.options import OPTIONS, for_realizer
from nlgpipe.planning.text.shape import known_acts
from nlgpipe.realizers.styles.measures import STYLES, read_styles
from nlgpipe.results import Result
from nlgpipe.server.rasa.domain import Bot, read_bot
from nlgpipe.server.settings import Settings

_log = logging.getLogger("nlgpipe")


class Voice:
    """A generator that can also be asked only for what it has cached, which never takes long."""

    def __init__(self, generator: Generator) -> None:
        self.generator = generator
        self._from_cache = copy(generator)
        self._from_cache._memory = _HitsOnly(generator._memory)

    def styles_of(self, turn: Turn) -> tuple[str, ...]:
        defaults = self.generator._defaults
        return read_styles(turn.style, defaults.own_styles) or defaults.style

    def recall(self, turn: TurnLike) -> Result | None:
        try:
            return self._from_cache.say(turn)
        except _Miss:
            return None


class _Miss(Exception):
    pass


class _HitsOnly(Memory[Any, Any]):
    def __init__(self, memory: Memory[Any, Any]) -> None:
        super().__init__(0)
        self._get = memory.get

    def get(self, key: Any) -> Any:
        if (value := self._get(key)) is None:
            raise _Miss
        return value


@frozen(eq=False)
class Edition:
    """`ranker` is the file that the generators rank with, or None for the bundled one."""

    voices: Mapping[str, Voice]
    bot: Bot
    ranker: Path | None

    @classmethod
    def load(cls, settings: Settings) -> Self:
        """Raises NlgError."""
        retrained = settings.retrained_ranker
        ranker = retrained if retrained and retrained.exists() else settings.ranker
        bot = read_bot(settings.rasa_domain)
        voices = {name: Voice(_generator(name, settings, ranker)) for name in settings.served}
        edition = cls(voices, bot, ranker)
        for fault in (*bot.faults, *_unsayable(bot, edition.grammar, voices[settings.realizers[0]])):
            _log.warning("%s (the response keeps its own text)", fault)
        with suppress(TurnError):
            # The first turn of a process reads the inflection tables, which no user should wait for.
            edition.syntax.say("req-more")
        return edition

    @property
    def syntax(self) -> Generator:
        return self.voices["syntax"].generator

    @property
    def grammar(self) -> Grammar:
        return self.syntax._pipeline.grammar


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


def _unsayable(bot: Bot, grammar: Grammar, voice: Voice) -> Iterator[str]:
    """The faults that a mapping has whatever the slots hold, so that they show at the start."""
    for variation in (variation for variations in bot.responses.values() for variation in variations):
        if variation.mapping:
            turn = variation.mapping.turn
            try:
                known_acts(turn.acts, grammar)
                voice.styles_of(turn)
                if turn.domain:
                    grammar.domain(turn.domain)
            except TurnError as error:
                yield f"{variation.source}: {error}"
