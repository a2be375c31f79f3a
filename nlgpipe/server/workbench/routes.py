"""The workbench's page, and the routes that only it calls."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from importlib.resources import files
from pathlib import PurePath
from typing import Any

from attrs import evolve
from fastapi import APIRouter, HTTPException, Request, Response

from nlgpipe.acts.turn import MAX_NAME_LENGTH
from nlgpipe.errors import OptionError, TurnError
from nlgpipe.planning.calls.withholding import withheld_texts
from nlgpipe.ranking.ratings.collection import BEST, WORST, Item, Rating, judge_name
from nlgpipe.ranking.ratings.terminal import login_name
from nlgpipe.realizers.styles.measures import STYLES
from nlgpipe.server.access import check_own_page
from nlgpipe.server.api import TURN_EXAMPLE
from nlgpipe.server.bodies import json_response, read_object
from nlgpipe.server.dispatch import Dispatcher
from nlgpipe.server.loading import Reloader
from nlgpipe.server.settings import Settings
from nlgpipe.server.workbench.checking import GrammarCheck
from nlgpipe.server.workbench.controls import controls_of, turn_on_page
from nlgpipe.server.workbench.ratings import RatingsFolder
from nlgpipe.server.workbench.views import alternatives_of, examples, item_of

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
# A person comparing realizers would rather wait than see the fallback in every cell.
_COMPARISON_SECONDS = 120.0


def page_routes() -> APIRouter:
    """A route for each file, so that no request can name another."""
    router = APIRouter()
    for file in (files("nlgpipe.server.workbench") / "page").iterdir():
        if media_type := _TYPES.get(PurePath(file.name).suffix):
            path = "/" if file.name == "index.html" else f"/page/{file.name}"
            router.add_api_route(path, _serving(file.read_bytes(), media_type), methods=["GET", "HEAD"])
    return router


def _serving(content: bytes, media_type: str) -> Callable[[], Awaitable[Response]]:
    async def serve() -> Response:
        return Response(content, headers=_HEADERS, media_type=media_type)

    return serve


def workbench_routes(
    settings: Settings, dispatcher: Dispatcher, reloader: Reloader, folder: RatingsFolder | None
) -> APIRouter:
    """Each route first reloads any edited files, so that all worker processes give the same answer."""
    router = APIRouter()
    training, grammar_check = asyncio.Lock(), GrammarCheck(settings)

    def writable(request: Request) -> RatingsFolder:
        if not folder:
            raise HTTPException(403, 'this server writes no files; start it with "--ratings FOLDER" to rate')
        check_own_page(request, settings.host)
        return folder

    @router.get("/workbench/status")
    async def status() -> Response:
        await reloader.refreshed()
        return json_response({"revision": reloader.revision, "fault": reloader.fault})

    @router.get("/workbench/check")
    async def check() -> Response:
        await reloader.refreshed()
        return json_response({"faults": await grammar_check.faults(reloader.revision)})

    @router.get("/workbench/setup")
    async def setup() -> Response:
        loaded = await reloader.refreshed()
        return json_response(
            {
                "domain": settings.options.get("domain") and loaded.grammar.domain(settings.options["domain"]).name,
                "realizers": settings.served,
                "styles": STYLES,
                "default_styles": settings.options.get("style", ()),
                "examples": await dispatcher.in_background(lambda: examples(settings)),
                "ranker": loaded.ranker and loaded.ranker.name,
                "judge": folder and _default_judge(),
            }
        )

    @router.post("/workbench/alternatives")
    async def alternatives(request: Request) -> Response:
        body = await read_object(request, TURN_EXAMPLE)
        nlg, judge = (await reloader.refreshed()).syntax, _judge(body)

        def inspected() -> dict[str, Any]:
            turn, overruled = turn_on_page(body, nlg.options)
            item = item_of(stages := nlg.stages(turn))
            return {
                "alternatives": alternatives_of(nlg, stages, item, folder.show(item, judge) if folder else {}),
                "fallback": stages.fallback,
                "controls": controls_of(turn),
                "overruled": overruled,
                "withholds": bool(withheld_texts(turn, stages.turn)),
            }

        return json_response(await dispatcher.in_background(inspected))

    @router.post("/workbench/comparison")
    async def comparison(request: Request) -> Response:
        body = await read_object(request, TURN_EXAMPLE)
        options, realizer = (await reloader.refreshed()).syntax.options, dispatcher.realizer(body.get("realizer"))
        turn, _ = await dispatcher.in_background(lambda: turn_on_page(body, options))
        turns = [evolve(turn, style=style) for style in ((), *((name,) for name in STYLES))]
        results = await asyncio.gather(*(dispatcher.say(turn, realizer, _COMPARISON_SECONDS) for turn in turns))
        return json_response({"results": [result.to_json() for result in results]})

    @router.post("/workbench/ratings")
    async def rate(request: Request) -> Response:
        ratings = writable(request)
        body = await read_object(request, TURN_EXAMPLE)
        nlg, rating = (await reloader.refreshed()).syntax, _rating(body)

        def planned() -> Item:
            return item_of(nlg.stages(turn_on_page(body, nlg.options)[0]))

        if not await dispatcher.in_background(lambda: ratings.rate(rating, planned)):
            raise HTTPException(409, "the grammar no longer gives this alternative; generate the turn again")
        return json_response({})

    @router.post("/workbench/ranker")
    async def retrain(request: Request) -> Response:
        ratings = writable(request)
        async with training:
            used = await asyncio.to_thread(ratings.retrain)
        await reloader.refreshed()
        return json_response({"ratings": used, "ranker": str(ratings.ranker), "fault": reloader.fault})

    return router


def _judge(body: Mapping[str, Any]) -> str:
    judge = body.get("judge") or ""
    if not isinstance(judge, str) or len(judge) > MAX_NAME_LENGTH or not judge.isprintable():
        raise TurnError(f'"judge" must be a name of at most {MAX_NAME_LENGTH} characters')
    return judge_name(judge) or _default_judge()


def _default_judge() -> str:
    with suppress(OptionError):
        return judge_name(login_name())
    return "workbench"


def _rating(body: Mapping[str, Any]) -> Rating:
    match body:
        case {"alternative": str(name), "rating": int(value)} if WORST <= value <= BEST and value is not True:
            return Rating(name, _judge(body), value)
    raise TurnError(f'a rating needs the id of its "alternative", and a "rating" from {WORST} to {BEST}')
