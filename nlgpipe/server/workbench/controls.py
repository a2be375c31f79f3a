"""The turn that the page asks for. A JSON turn's own fields come first, then the controls, then the options."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from attrs import evolve

from nlgpipe.acts.reader import parse_turn
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import TurnError
from nlgpipe.generator import Options
from nlgpipe.output.settings import Output
from nlgpipe.server.api import turn_in
from nlgpipe.server.dispatch import within_limits

_CONTROLS = ("domain", "intent", "style", "speech", "locale")


def turn_on_page(body: Mapping[str, Any], options: Options) -> tuple[Turn, list[str]]:
    """The turn to say, and the controls that what was typed overrules. Raises TurnError."""
    if not isinstance(body.get("acts"), str):
        raise TurnError('"acts" must be an act string, or a turn as JSON text')
    typed = parse_turn(body["acts"], "the turn")
    page = turn_in({"acts": "greet", **{name: body.get(name) for name in ("domain", "intent", "style")}})
    output = Output.read(body.get("speech"), body.get("locale"))
    within_limits(typed)
    turn = evolve(
        typed,
        id=None,
        domain=typed.domain or page.domain or options.domain,
        # The page's intent is one of the page's domain.
        intent=typed.intent or (page.intent if typed.domain in (None, page.domain) else None),
        style=options.styles_of(typed if typed.style else page),
        speech=typed.speech or output.speech or options.output.speech or None,
        locale=typed.locale or output.locale or options.output.locale or None,
        now=typed.now or options.now,
    )
    return turn, [name for name in _CONTROLS if getattr(typed, name)]


def controls_of(turn: Turn) -> dict[str, Any]:
    """What each control is to show. A speech or locale that cannot be used is ignored, and so not shown."""
    shown = {"domain": turn.domain, "intent": turn.intent, "style": turn.style, "speech": None, "locale": None}
    with suppress(TurnError):
        shown["speech"] = Output.read(turn.speech, None).speech or None
    with suppress(TurnError):
        shown["locale"] = Output.read(None, turn.locale).locale or None
    return shown
