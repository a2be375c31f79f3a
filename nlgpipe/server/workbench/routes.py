"""The workbench's page, and the routes that only it calls."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from importlib.resources import files
from pathlib import PurePath
from typing import Any

from attrs import evolve
from fastapi import APIRouter, HTTPException, Request, Response

from nlgpipe.acts.reader import parse_turn, read_style
from nlgpipe.acts.turn import MAX_NAME_LENGTH, Turn
from nlgpipe.errors import OptionError, TurnError
from nlgpipe.output.settings import Output
from nlgpipe.ranking.ratings.collection import BEST, WORST, Rating, judge_name
from nlgpipe.ranking.ratings.terminal import login_name
from nlgpipe.realizers.styles.measures import STYLES
from nlgpipe.server.access import check_own_page
from nlgpipe.server.api import TURN_EXAMPLE, turn_in
from nlgpipe.server.bodies import json_response, read_object
from nlgpipe.server.dispatch import Dispatcher, within_limits
from nlgpipe.server.loading import Reloader
from nlgpipe.server.settings import Settings
from nlgpipe.server.workbench.ratings import RatingsFolder
from nlgpipe.server.workbench.views import alternatives_of, examples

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
    training = asyncio.Lock()

    def writable(request: Request) -> RatingsFolder:
        if not folder:
            raise HTTPException(403, 'this server writes no files; start it with "--ratings FOLDER" to rate')
        check_own_page(request, settings.host)
        return folder

    @router.get("/workbench/status")
    async def status() -> Response:
        await reloader.refreshed()
        return json_response({"revision": reloader.revision, "fault": reloader.fault})

    @router.get("/workbench/setup")
    async def setup() -> Response:
        loaded = await reloader.refreshed()
        return json_response(
            {
                "domain": settings.options.get("domain") and loaded.grammar.domain(settings.options["domain"]).name,
                "realizers": settings.served,
                "styles": STYLES,
                "examples": await dispatcher.in_background(lambda: examples(settings)),
                "ranker": loaded.ranker and loaded.ranker.name,
                "judge": folder and _default_judge(),
            }
        )

    @router.post("/workbench/alternatives")
    async def alternatives(request: Request) -> Response:
        body = await read_object(request, TURN_EXAMPLE)
        nlg, turn, judge = (await reloader.refreshed()).syntax, _typed_turn(body, settings), _judge(body)

        def inspected() -> dict[str, Any]:
            ratings = folder.read().by_judge().get(judge, {}) if folder else {}
            stages = nlg.stages(turn)
            return {"alternatives": alternatives_of(nlg, stages, ratings), "fallback": stages.fallback}

        return json_response(await dispatcher.in_background(inspected))

    @router.post("/workbench/comparison")
    async def comparison(request: Request) -> Response:
        body = await read_object(request, TURN_EXAMPLE)
        await reloader.refreshed()
        turn, realizer = _typed_turn(body, settings), dispatcher.realizer(body.get("realizer"))
        turns = [evolve(turn, style=style) for style in ((), *((name,) for name in STYLES))]
        results = await asyncio.gather(*(dispatcher.say(turn, realizer, _COMPARISON_SECONDS) for turn in turns))
        return json_response({"results": [result.to_json() for result in results]})

    @router.post("/workbench/ratings")
    async def rate(request: Request) -> Response:
        ratings = writable(request)
        body = await read_object(request, TURN_EXAMPLE)
        nlg, turn, rating = (await reloader.refreshed()).syntax, _typed_turn(body, settings), _rating(body)
        if not await dispatcher.in_background(lambda: ratings.rate(nlg, turn, rating)):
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


def _typed_turn(body: Mapping[str, Any], settings: Settings) -> Turn:
    """The page's box takes a whole JSON turn as well as acts. Such a turn's own fields win over the page's."""
    if not isinstance(body.get("acts"), str):
        raise TurnError('"acts" must be an act string, or a turn as JSON text')
    typed = parse_turn(body["acts"], "the turn")
    page = turn_in({"acts": "greet", **{name: body.get(name) for name in ("domain", "intent", "style")}})
    output = Output.read(body.get("speech"), body.get("locale"))
    within_limits(typed)
    return evolve(
        typed,
        id=None,
        domain=typed.domain or page.domain or settings.options.get("domain"),
        intent=typed.intent or page.intent,
        style=typed.style or page.style or read_style(settings.options.get("style")),
        speech=typed.speech or output.speech or None,
        locale=typed.locale or output.locale or None,
    )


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
