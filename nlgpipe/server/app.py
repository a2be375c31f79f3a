"""The application: its routes, middleware and background work, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.resources import files

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.exceptions import HTTPException

from nlgpipe.errors import FileError, NlgError, quoted
from nlgpipe.server.access import TokenGuard
from nlgpipe.server.adapters import adapter_routes
from nlgpipe.server.api import api_routes
from nlgpipe.server.bodies import json_response
from nlgpipe.server.dispatch import Dispatcher
from nlgpipe.server.loading import Reloader
from nlgpipe.server.metrics import Metrics, Timing
from nlgpipe.server.rasa.documents import read_yaml
from nlgpipe.server.settings import Settings
from nlgpipe.server.workbench.ratings import open_folder
from nlgpipe.server.workbench.routes import page_routes, workbench_routes


def create_app(settings: Settings) -> FastAPI:
    """Raises NlgError if a file or an option is wrong."""
    folder, reloader, metrics = open_folder(settings), Reloader(settings), Metrics()
    dispatcher = Dispatcher(settings, reloader, metrics)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        work = (reloader.follow(), *(batcher.run() for batcher in dispatcher.batchers))
        tasks = list(map(asyncio.create_task, work))
        yield
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    # FastAPI's documentation pages load scripts from elsewhere, and a redirect or a trace would repeat Rasa's token.
    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False, telemetry={"tracing": False})

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> Response:
        return json_response({"status": "ok"})

    page = page_routes()
    app.router.routes += api_routes(dispatcher, reloader).routes
    app.router.routes += adapter_routes(dispatcher, reloader, metrics, settings.rasa_channels).routes
    app.router.routes += workbench_routes(settings, dispatcher, reloader, folder).routes + page.routes

    @app.get("/metrics")
    def exposition() -> Response:
        return Response(metrics.exposition(), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    @app.get("/openapi.json")
    def openapi() -> Response:
        return json_response(_description())

    app.add_exception_handler(HTTPException, _error_response)
    app.add_exception_handler(NlgError, _error_response)
    if settings.token:
        open_paths = ["/healthz", "/openapi.json", *(getattr(route, "path", "") for route in page.routes)]
        app.add_middleware(TokenGuard, token=settings.token, open_paths=open_paths)
    app.add_middleware(Timing, metrics=metrics)
    return app


@cache
def _description() -> object:
    """Cached, since parsing it takes as long as a thousand cached turns, and its route needs no token."""
    return read_yaml(str(files("nlgpipe.server") / "openapi.yaml"))


async def _error_response(request: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException):
        return json_response({"error": str(error)}, 409 if isinstance(error, FileError) else 422)
    message, path = error.detail, quoted(request.scope["path"])
    if error.status_code == 405:
        message = f"{path} takes {(error.headers or {}).get('Allow')}, not {request.method}"
    elif error.status_code == 404 and "route" not in request.scope:
        message = f"there is nothing at {path}; /openapi.json lists the routes"
    return json_response({"error": message}, error.status_code, error.headers)
