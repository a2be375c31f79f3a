"""The routes that speak other systems' formats."""

import logging
from typing import Any

from fastapi import APIRouter, Request, Response

from nlgpipe.acts.formats.convlab import read_action, starts_episode
from nlgpipe.acts.turn import EarlierTurn, Turn
from nlgpipe.errors import NlgError, TurnError, quoted
from nlgpipe.server.access import RASA_PATH
from nlgpipe.server.bodies import json_response, read_object
from nlgpipe.server.dispatch import Dispatcher
from nlgpipe.server.loading import Reloader
from nlgpipe.server.metrics import Metrics
from nlgpipe.server.rasa import replies
from nlgpipe.server.rasa.replies import Callback

_TURNS_KEPT = 20
_log = logging.getLogger("nlgpipe")


def adapter_routes(dispatcher: Dispatcher, reloader: Reloader, metrics: Metrics) -> APIRouter:
    router = APIRouter()

    @router.post(RASA_PATH)
    async def rasa(request: Request) -> Response:
        """Any error status silences the bot, so a well-formed request always gets 200."""
        call = Callback.read(await read_object(request, '{"response": "utter_greet"}'))
        bot = reloader.current.bot
        variation = replies.pick(bot, call)
        message: dict[str, Any] = {}
        try:
            message = replies.own_wording(variation, call)
            turn, keeps_text = replies.turn_for(bot, variation, call)
            if turn:
                said = (await dispatcher.say(turn, dispatcher.realizer(None))).text
                message["text"] = f"{said} {message['text']}" if keeps_text and "text" in message else said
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
