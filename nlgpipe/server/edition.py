"""What a server speaks from: the generators and the bot, as its files were at one moment."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self

from attrs import frozen

from nlgpipe.acts.names import key
from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator
from nlgpipe.grammar.layers import Grammar
from nlgpipe.options import OPTIONS, for_realizer
from nlgpipe.planning.text.splitting import known_acts
from nlgpipe.realizers.styles.measures import STYLES
from nlgpipe.server.rasa.domain import Bot, read_bot
from nlgpipe.server.settings import Settings

_log = logging.getLogger("nlgpipe")


@frozen(eq=False)
class Edition:
    """`ranker` is the file that the generators rank with, or None for the bundled one."""

    generators: Mapping[str, Generator]
    bot: Bot
    ranker: Path | None

    @classmethod
    def load(cls, settings: Settings) -> Self:
        """Raises NlgError."""
        retrained = settings.retrained_ranker
        ranker = retrained if retrained and retrained.exists() else settings.ranker
        bot = read_bot(settings.rasa_domain)
        generators = {name: _generator(name, settings, ranker) for name in settings.served}
        edition = cls(generators, bot, ranker)
        for fault in (*bot.faults, *_unsayable(bot, edition.grammar, generators[settings.realizers[0]])):
            _log.warning("%s (the response keeps its own text)", fault)
        with suppress(TurnError):
            # The first turn of a process reads the inflection tables, which no user should wait for.
            edition.syntax.say("req-more")
        return edition

    @property
    def syntax(self) -> Generator:
        return self.generators["syntax"]

    @property
    def grammar(self) -> Grammar:
        return self.syntax.grammar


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


def _unsayable(bot: Bot, grammar: Grammar, nlg: Generator) -> Iterator[str]:
    """The faults that a mapping has whatever the slots hold, so that they show at the start."""
    for variation in (variation for variations in bot.responses.values() for variation in variations):
        if variation.mapping:
            turn = variation.mapping.turn
            try:
                known_acts(turn.acts, grammar)
                nlg.options.styles_of(turn)
                if turn.domain:
                    grammar.domain(turn.domain)
            except TurnError as error:
                yield f"{variation.source}: {error}"
