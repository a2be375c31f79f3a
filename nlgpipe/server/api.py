"""The routes under /v1."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from fastapi import APIRouter, HTTPException, Request, Response

from nlgpipe.acts.reader import read_id, read_turn
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import NlgError, TurnError, quoted
from nlgpipe.generator import Generator
from nlgpipe.grammar.domain import Domain
from nlgpipe.planning.sentence.planner import PLANS
from nlgpipe.results import Result
from nlgpipe.server.bodies import JSON, encoded, json_response, read_from, read_object, while_connected
from nlgpipe.server.dispatch import Dispatcher, within_limits
from nlgpipe.server.loading import Reloader
from nlgpipe.tools.authoring.explanation import explanations

MAX_TURNS = 1000
MAX_PLANS = 100
TURN_EXAMPLE = '{"acts": "request(time)"}'

_CHECK_EXAMPLE = '{"acts": "request(time)", "text": "What time?"}'
_ID_DEPTH = 32


class _Uncached(NamedTuple):
    turn: Turn
    realizer: str


def api_routes(dispatcher: Dispatcher, reloader: Reloader) -> APIRouter:
    router = APIRouter()

    async def looked_up(request: Request, record: object) -> Result | _Uncached | NlgError:
        try:
            if not isinstance(record, dict):
                raise TurnError(f"a turn must be an object such as {TURN_EXAMPLE}")
            realizer = dispatcher.realizer(record.get("realizer"))
            turn = await read_from(request, partial(turn_in, record))
            return await dispatcher.cached(turn, realizer) or _Uncached(turn, realizer)
        except NlgError as error:
            return error

    async def said(request: Request, record: object, found: Result | _Uncached | NlgError) -> tuple[str, int]:
        """A turn's result or error as JSON, and its status."""
        try:
            outcome = await dispatcher.realized(*found) if isinstance(found, _Uncached) else found
        except NlgError as error:
            outcome = error
        if isinstance(outcome, NlgError):
            return await read_from(request, partial(_failure, record, outcome)), 422
        return await read_from(request, lambda: encoded(outcome.to_json())), 200

    async def say(request: Request) -> Response:
        record = await read_object(request, TURN_EXAMPLE)
        return Response(*await said(request, record, await looked_up(request, record)), media_type=JSON)

    # A plain route, since FastAPI's dependency injection takes about as long as saying a cached turn.
    router.add_route("/v1/say", say, ["POST"])

    @router.post("/v1/batch")
    async def batch(request: Request) -> Response:
        turns = (await read_object(request, f'{{"turns": [{TURN_EXAMPLE}]}}')).get("turns")
        if not isinstance(turns, list):
            raise TurnError('a batch needs "turns": a list of turns')
        if len(turns) > MAX_TURNS:
            raise TurnError(f"the batch has {len(turns):,} turns; the limit is {MAX_TURNS:,}")
        results = await while_connected(request, all_said(request, turns))
        return Response(f'{{"results":[{",".join(results)}]}}', media_type=JSON)

    async def all_said(request: Request, turns: list[object]) -> list[str]:
        """Queued turns go in together, to be decoded together. The others go singly, to leave room for others."""
        answers, queued = {}, {}
        for number, record in enumerate(turns):
            found = await looked_up(request, record)
            if isinstance(found, _Uncached) and found.realizer in dispatcher.queues:
                queued[number] = found
            else:
                answers[number] = await said(request, record, found)
            await asyncio.sleep(0)
        together = asyncio.gather(*(said(request, turns[number], found) for number, found in queued.items()))
        answers |= zip(queued, await together, strict=True)
        return [answers[number][0] for number in range(len(turns))]

    @router.post("/v1/plans")
    async def plans(request: Request) -> Response:
        record = await read_object(request, TURN_EXAMPLE)
        return await dispatcher.in_background(partial(_answer, _plans, reloader.current.syntax, record))

    @router.post("/v1/check")
    async def check(request: Request) -> Response:
        record = await read_object(request, _CHECK_EXAMPLE)
        nlg = reloader.current.generators[dispatcher.realizer(None)]
        return await dispatcher.in_background(partial(_answer, _verdict, nlg, record))

    @router.get("/v1/domains")
    async def domains() -> Response:
        grammar = reloader.current.grammar
        return json_response({"domains": [name for name in grammar.domain_names() if name != grammar.general.name]})

    @router.get("/v1/domains/{name}")
    async def domain(name: str) -> Response:
        grammar = reloader.current.grammar
        try:
            return await dispatcher.in_background(lambda: json_response(_outline(grammar.domain(name))))
        except TurnError as error:
            raise HTTPException(404, str(error)) from None

    return router


def turn_in(record: Mapping[str, Any]) -> Turn:
    _check_id(record.get("id"))
    return read_turn(record, whole_context=False)


def _outline(domain: Domain) -> dict[str, Any]:
    slots = [
        {"name": slot.name, "type": slot.type.name, "aliases": slot.aliases, "values": slot.values}
        for slot in dict.fromkeys(domain.slots.values())
    ]
    intents = [intent.name for intent in dict.fromkeys(domain.intents.values())]
    return {"name": domain.name, "slots": slots, "intents": intents}


def _check_id(id: object, depth: int = 0) -> None:
    """The id is sent back inside the response, where a very deep one would overflow the JSON encoder's stack."""
    if isinstance(id, dict | list):
        if depth == _ID_DEPTH:
            raise TurnError(f'"id" is nested more than {_ID_DEPTH} levels deep')
        for part in id.values() if isinstance(id, dict) else id:
            _check_id(part, depth + 1)


def _failure(record: object, error: NlgError) -> str:
    with suppress(TurnError):
        if isinstance(record, dict):
            _check_id(record.get("id"))
            return encoded({"id": read_id(record.get("id")), "error": str(error)})
    return encoded({"id": None, "error": str(error)})


def _answer(work: Callable[[Generator, dict[str, Any]], object], nlg: Generator, record: dict[str, Any]) -> Response:
    try:
        return json_response(work(nlg, record))
    except NlgError as error:
        return Response(_failure(record, error), 422, media_type=JSON)


def _verdict(nlg: Generator, record: Mapping[str, Any]) -> dict[str, Any]:
    within_limits(turn_in(record))
    return nlg.check(record).to_json()


def _plans(nlg: Generator, record: Mapping[str, Any]) -> dict[str, Any]:
    turn, n, explain = within_limits(turn_in(record)), record.get("n"), record.get("explain")
    if n is not None and (isinstance(n, bool) or n not in range(1, MAX_PLANS + 1)):
        raise TurnError(f'"n" must be a whole number from 1 to {MAX_PLANS}, not {quoted(n)}')
    if not isinstance(explain, bool | None):
        raise TurnError('"explain" must be true or false')
    stages = nlg.stages(turn, int(n or PLANS))
    plans = [plan.to_json() for plan in stages.alternatives]
    if explain:
        plans = [plan | why.to_json() for plan, why in zip(plans, explanations(nlg, stages), strict=True)]
    return {"id": turn.id, "plans": plans}
