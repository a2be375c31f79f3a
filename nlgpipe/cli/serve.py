"""`nlgpipe serve`."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from nlgpipe.cli.options import generator_options
from nlgpipe.errors import OptionError, missing_extra
from nlgpipe.options import Stage
from nlgpipe.server.settings import DEADLINE, QUEUE, Settings

_LONGEST_DEADLINE = 3600


@generator_options(Stage.ALL)
def serve(
    options: dict[str, Any],
    host: Annotated[str, Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 lets other machines in.")] = (
        "127.0.0.1"
    ),
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 8000,
    workers: Annotated[int, Option(metavar="N", min=1, help="Processes that answer requests.")] = 1,
    token: Annotated[
        str | None, Option(metavar="TEXT", help="Require this token. Prefer the variable NLGPIPE_TOKEN, unseen by ps.")
    ] = None,
    rasa_domain: Annotated[
        list[Path] | None, Option(metavar="PATH", help="A Rasa domain.yml, or a folder of them, for /rasa/nlg.")
    ] = None,
    ratings: Annotated[
        Path | None, Option(metavar="FOLDER", help="Let the workbench save ratings and a retrained ranker here.")
    ] = None,
    realizer: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Serve this beside syntax and template. Repeatable; the first is the default."),
    ] = None,
    deadline: Annotated[
        float, Option(metavar="SECONDS", help="How long a model may take before the grammar's text is sent.")
    ] = DEADLINE,
    queue: Annotated[
        int, Option(metavar="N", min=1, help="How many turns may wait for GPT-2, or shapes for an LLM.")
    ] = QUEUE,
    rasa_pro: Annotated[
        Path | None, Option(metavar="PATH", help="The Python environment that has Rasa Pro, for its own responses.")
    ] = None,
    rasa_channel: Annotated[
        list[str] | None,
        Option(metavar="TEXT", help='A Rasa channel and its output: "alexa speech=ssml locale=en-GB".'),
    ] = None,
) -> None:
    """Serve turns over HTTP, with the workbench at /."""
    for package in ("fastapi", "uvicorn", "prometheus_client", "jinja2", "pypred"):
        if not find_spec(package):
            raise missing_extra(package, "serve")
    from nlgpipe.server.rasa.channels import read_channels
    from nlgpipe.server.running import run

    token = os.environ.get("NLGPIPE_TOKEN") if token is None else token
    # An empty token is most often an unset shell variable, and must not leave the server open.
    if token is not None and not (token and all("!" <= character <= "~" for character in token)):
        raise OptionError("the token must be one or more ASCII letters, digits or marks, without spaces")
    if not host.strip():
        raise OptionError("--host is empty; give an address such as 127.0.0.1")
    if not 0 < deadline <= _LONGEST_DEADLINE:
        raise OptionError(f"--deadline must be more than 0 and at most {_LONGEST_DEADLINE} seconds, not {deadline:g}")
    settings = Settings(
        realizers=tuple(realizer or ["syntax"]),
        options=options,
        rasa_domain=tuple(rasa_domain or ()),
        ratings=ratings,
        host=host,
        token=token,
        deadline=deadline,
        queue=queue,
        rasa_pro=rasa_pro,
        rasa_channels=read_channels(rasa_channel or ()),
    )
    run(settings, port, workers)
