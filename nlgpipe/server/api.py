"""The routes under /v1."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from nlgpipe.acts.reader import read_id, read_turn
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import NlgError, TurnError, quoted
from nlgpipe.generator import Generator
from nlgpipe.planning.sentence.planner import PLANS
from nlgpipe.results import Verdict
from nlgpipe.server.bodies import json_response, read_object
from nlgpipe.server.dispatch import Dispatcher, checked_value_count
from nlgpipe.server.loading import Reloader
from nlgpipe.tools.authoring.explanation import explanations

MAX_TURNS = 1000
MAX_PLANS = 100
TURN_EXAMPLE = '{"acts": "request(time)"}'

_CHECK_EXAMPLE = '{"acts": "request(time)", "text": "What time?"}'
_ID_DEPTH = 32


def api_routes(dispatcher: Dispatcher, reloader: Reloader) -> APIRouter:
    router = APIRouter()

    async def said(record: object) -> dict[str, Any]:
        try:
            if not isinstance(record, dict):
                raise TurnError(f"a turn must be an object such as {TURN_EXAMPLE}")
            _check_id(record.get("id"))
            realizer = dispatcher.realizer(record.get("realizer"))
            result = await dispatcher.say(read_turn(record), realizer)
        except NlgError as error:
            return _failed(record, error)
        return result.to_json()

    async def say(request: Request) -> Response:
        outcome = await said(await read_object(request, TURN_EXAMPLE))
        return json_response(outcome, 422 if "error" in outcome else 200)

    # A plain route, since FastAPI's dependency injection takes about as long as saying a cached turn.
    router.add_route("/v1/say", say, ["POST"])

    @router.post("/v1/batch")
    async def batch(request: Request) -> Response:
        turns = (await read_object(request, f'{{"turns": [{TURN_EXAMPLE}]}}')).get("turns")
        if not isinstance(turns, list):
            raise TurnError('a batch needs "turns": a list of turns')
        if len(turns) > MAX_TURNS:
            raise TurnError(f"the batch has {len(turns):,} turns; the limit is {MAX_TURNS:,}")
        # Queued turns go in together, to be decoded together. The others go singly, to leave room for other requests.
        queued = {n: asyncio.create_task(said(turn)) for n, turn in enumerate(turns) if is_queued(turn)}
        results = []
        for number, turn in enumerate(turns):
            results.append(await (queued.get(number) or said(turn)))
            await asyncio.sleep(0)
        return json_response({"results": results})

    def is_queued(record: object) -> bool:
        with suppress(TurnError):
            return isinstance(record, dict) and dispatcher.realizer(record.get("realizer")) in dispatcher.queues
        return False

    @router.post("/v1/plans")
    async def plans(request: Request) -> Response:
        record = await read_object(request, TURN_EXAMPLE)
        try:
            found = await dispatcher.in_background(lambda: _plans(reloader.current.syntax, record))
        except NlgError as error:
            return json_response(_failed(record, error), 422)
        return json_response({"id": record.get("id"), "plans": found})

    @router.post("/v1/check")
    async def check(request: Request) -> Response:
        record = await read_object(request, _CHECK_EXAMPLE)
        try:
            nlg = reloader.current.generators[dispatcher.realizer(None)]
            verdict = await dispatcher.in_background(lambda: _verdict(nlg, record))
        except NlgError as error:
            return json_response(_failed(record, error), 422)
        return json_response(verdict.to_json())

    @router.get("/v1/domains")
    async def domains() -> Response:
        grammar = reloader.current.grammar
        return json_response({"domains": [name for name in grammar.domain_names() if name != grammar.general.name]})

    @router.get("/v1/domains/{name}")
    async def domain(name: str) -> Response:
        try:
            found = await dispatcher.in_background(lambda: reloader.current.grammar.domain(name))
        except TurnError as error:
            raise HTTPException(404, str(error)) from None
        slots = [
            {"name": slot.name, "type": slot.type.name, "aliases": slot.aliases, "values": slot.values}
            for slot in dict.fromkeys(found.slots.values())
        ]
        intents = [intent.name for intent in dict.fromkeys(found.intents.values())]
        return json_response({"name": found.name, "slots": slots, "intents": intents})

    return router


def turn_in(record: Mapping[str, Any]) -> Turn:
    _check_id(record.get("id"))
    return read_turn(record)


def _check_id(id: object, depth: int = 0) -> None:
    """The id is sent back inside the response, where a very deep one would overflow the JSON encoder's stack."""
    if isinstance(id, dict | list):
        if depth == _ID_DEPTH:
            raise TurnError(f'"id" is nested more than {_ID_DEPTH} levels deep')
        for part in id.values() if isinstance(id, dict) else id:
            _check_id(part, depth + 1)


def _failed(record: object, error: NlgError) -> dict[str, Any]:
    with suppress(TurnError):
        if isinstance(record, dict):
            _check_id(record.get("id"))
            return {"id": read_id(record.get("id")), "error": str(error)}
    return {"id": None, "error": str(error)}


def _verdict(nlg: Generator, record: Mapping[str, Any]) -> Verdict:
    checked_value_count(turn_in(record))
    return nlg.check(record)


def _plans(nlg: Generator, record: Mapping[str, Any]) -> list[dict[str, Any]]:
    turn, n, explain = turn_in(record), record.get("n"), record.get("explain")
    checked_value_count(turn)
    if n is not None and (isinstance(n, bool) or n not in range(1, MAX_PLANS + 1)):
        raise TurnError(f'"n" must be a whole number from 1 to {MAX_PLANS}, not {quoted(n)}')
    if not isinstance(explain, bool | None):
        raise TurnError('"explain" must be true or false')
    stages = nlg.stages(turn, int(n or PLANS))
    plans = [plan.to_json() for plan in stages.alternatives]
    if explain:
        return [plan | why.to_json() for plan, why in zip(plans, explanations(nlg, stages), strict=True)]
    return plans
