"""The routes that speak other systems' formats."""

import logging
from collections.abc import Mapping
from typing import Any

from attrs import evolve
from fastapi import APIRouter, Request, Response

from nlgpipe.acts.formats.convlab import read_action, starts_episode
from nlgpipe.acts.turn import EarlierTurn, Turn
from nlgpipe.errors import NlgError, TurnError, quoted
from nlgpipe.output.markup import is_ssml
from nlgpipe.output.settings import Output
from nlgpipe.server.access import RASA_PATH
from nlgpipe.server.bodies import json_response, read_object
from nlgpipe.server.dispatch import Dispatcher
from nlgpipe.server.loading import Reloader
from nlgpipe.server.metrics import Metrics
from nlgpipe.server.rasa import replies
from nlgpipe.server.rasa.channels import joined, output_for, spoken_text
from nlgpipe.server.rasa.replies import Callback

_TURNS_KEPT = 20
_log = logging.getLogger("nlgpipe")


def adapter_routes(
    dispatcher: Dispatcher, reloader: Reloader, metrics: Metrics, channels: Mapping[str, Output]
) -> APIRouter:
    router = APIRouter()

    @router.post(RASA_PATH)
    async def rasa(request: Request) -> Response:
        """Any error status silences the bot, so a well-formed request always gets 200."""
        call = Callback.read(await read_object(request, '{"response": "utter_greet"}'))
        bot, nlg = reloader.current.bot, reloader.current.syntax
        output = output_for(call.channel, channels, nlg.options.output)
        variation = replies.pick(bot, call)
        message: dict[str, Any] = {}
        try:
            message = replies.own_wording(variation, call)
            if output.speech and variation and "text" in message:
                message["text"] = spoken_text(nlg, output, variation.message["text"], call.values)
            turn, keeps_text = replies.turn_for(bot, variation, call)
            if turn:
                kept = message.get("text") if keeps_text else None
                speech = "ssml" if kept and is_ssml(kept) else turn.speech or output.speech
                turn = evolve(turn, speech=speech or None, locale=turn.locale or output.locale or None)
                result = await dispatcher.say(turn, dispatcher.realizer(None))
                said = (speech and result.speech) or result.text
                message["text"] = joined(said, kept) if kept else said
        except Exception as error:
            metrics.fallbacks.labels("rasa").inc()
            place = f"{variation.source}: " if variation else ""
            outcome = "keeps its own text" if message else "has no text of its own, so nothing is said"
            is_known = isinstance(error, NlgError)
            _log.warning("%s%s %s: %s", place, quoted(call.response), outcome, error, exc_info=not is_known)
        return json_response(message)

    @router.post("/convlab/nlg")
    async def convlab(request: Request) -> Response:
        body = await read_object(request, '{"action": [["request", "hotel", "area", "?"]]}')
        if "action" not in body:
            raise TurnError('"action" is missing: what the policy returned')
        context = _context(body.get("context"))
        turn = Turn(read_action(body["action"]), context=() if starts_episode(body["action"]) else context)
        return json_response((await dispatcher.say(turn, dispatcher.realizer(None))).to_json())

    return router


def _context(records: object) -> tuple[EarlierTurn, ...]:
    if not isinstance(records, list | None):
        raise TurnError('"context" must be a list of earlier turns')
    recent = (records or [])[-_TURNS_KEPT:]
    turns = tuple(map(_earlier_turn, recent))
    return turns[max((n for n, record in enumerate(recent) if starts_episode(record["action"])), default=0) :]


def _earlier_turn(record: object) -> EarlierTurn:
    match record:
        case {"action": action, "text": str(text)}:
            return EarlierTurn(read_action(action), text)
    raise TurnError('each turn of "context" must be an object with "action" and "text"')
