"""The routes that speak other systems' formats."""

import asyncio
import logging
from collections.abc import Mapping
from functools import partial
from typing import Any

from attrs import evolve
from fastapi import APIRouter, Request, Response

from nlgpipe.acts.formats.convlab import read_action, starts_episode
from nlgpipe.acts.turn import TURNS_REMEMBERED, EarlierTurn, Turn
from nlgpipe.errors import NlgError, TurnError, quoted
from nlgpipe.output.markup import is_ssml
from nlgpipe.output.settings import Output
from nlgpipe.server.access import RASA_PATH
from nlgpipe.server.bodies import json_response, read_from, read_object
from nlgpipe.server.dispatch import Dispatcher
from nlgpipe.server.loading import LoadedFiles, Reloader
from nlgpipe.server.metrics import Metrics
from nlgpipe.server.rasa import replies
from nlgpipe.server.rasa.channels import joined, output_for, spoken_message
from nlgpipe.server.rasa.domain import Variation
from nlgpipe.server.rasa.replies import Callback

_log = logging.getLogger("nlgpipe")


def adapter_routes(
    dispatcher: Dispatcher, reloader: Reloader, metrics: Metrics, channels: Mapping[str, Output]
) -> APIRouter:
    router = APIRouter()

    @router.post(RASA_PATH)
    async def rasa(request: Request) -> Response:
        """Any error status silences the bot, so a well-formed request always gets 200."""
        body, loaded = await read_object(request, '{"response": "utter_greet"}'), reloader.current
        call = await read_from(request, partial(Callback.read, body))
        output = output_for(call.channel, channels, loaded.syntax.options.output)
        variation, message = await asyncio.to_thread(_own_message, loaded, call, output)
        try:
            turn, keeps_text = await read_from(request, partial(replies.turn_for, loaded.bot, variation, call))
            if turn:
                kept = message.get("text") if keeps_text else None
                speech = "ssml" if kept and is_ssml(kept) else turn.speech or output.speech
                turn = evolve(turn, speech=speech or None, locale=turn.locale or output.locale or None)
                result = await dispatcher.say(turn, dispatcher.realizer(None))
                said = (speech and result.speech) or result.text
                message["text"] = joined(said, kept) if kept else said
        except Exception as error:
            metrics.fallbacks.labels("rasa").inc()
            _report(
                error,
                variation,
                call,
                "keeps its own text" if message else "has no text of its own, so nothing is said",
            )
        for problem in call.problems:
            loaded.warn_once(problem)
        return await read_from(request, partial(json_response, message))

    @router.post("/convlab/nlg")
    async def convlab(request: Request) -> Response:
        body = await read_object(request, '{"action": [["request", "hotel", "area", "?"]]}')
        result = await dispatcher.say(await read_from(request, partial(_convlab_turn, body)), dispatcher.realizer(None))
        return await read_from(request, lambda: json_response(result.to_json()))

    return router


def _own_message(loaded: LoadedFiles, call: Callback, output: Output) -> tuple[Variation | None, dict[str, Any]]:
    """The variation that suits the call, in its own words. If that cannot be said, Rasa Pro's apology."""
    variation = None
    for choose in (replies.pick, replies.apology):
        try:
            variation = choose(loaded.bot, call)
            message = replies.own_wording(variation, call)
            if output.speech and variation and "text" in message:
                message["text"] = spoken_message(loaded.syntax, output, variation, message["text"], call.values)
        except Exception as error:
            _report(error, variation, call, "cannot be said")
        else:
            return variation, message
    return None, {}


def _report(error: Exception, variation: Variation | None, call: Callback, outcome: str) -> None:
    place, is_known = f"{variation.source}: " if variation else "", isinstance(error, NlgError)
    _log.warning("%s%s %s: %s", place, quoted(call.response), outcome, error, exc_info=not is_known)


def _convlab_turn(body: Mapping[str, Any]) -> Turn:
    if "action" not in body:
        raise TurnError('"action" is missing: what the policy returned')
    context = _context(body.get("context"))
    return Turn(read_action(body["action"]), context=() if starts_episode(body["action"]) else context)


def _context(records: object) -> tuple[EarlierTurn, ...]:
    if not isinstance(records, list | None):
        raise TurnError('"context" must be a list of earlier turns')
    recent = (records or [])[-TURNS_REMEMBERED:]
    turns = tuple(map(_earlier_turn, recent))
    return turns[max((n for n, record in enumerate(recent) if starts_episode(record["action"])), default=0) :]


def _earlier_turn(record: object) -> EarlierTurn:
    match record:
        case {"action": action, "text": str(text)}:
            return EarlierTurn(read_action(action), text)
    raise TurnError('each turn of "context" must be an object with "action" and "text"')
