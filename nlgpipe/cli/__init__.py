"""The command line. Results go to standard output and all else to standard error."""

import io
import logging
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from nlgpipe.errors import NlgError, TurnError

# Each command's module, which has a function of the command's name or, for a group of commands, an `app`.
_COMMANDS = {
    "say": "say",
    "plans": "say",
    "batch": "say",
    "learn": "learn",
    "check": "check",
    "compile": "compile",
    "compare": "compare",
    "tally": "tally",
    "corpus": "corpus",
    "serve": "serve",
    "grammar": "grammar",
    "rank": "rank",
    "neural": "neural",
}


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"nlgpipe {version('nlgpipe')}")
        raise typer.Exit


def _nlgpipe(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Dialogue acts in, an utterance out."""


def _app(wanted: str) -> typer.Typer:
    """Only the command that is wanted is imported, or all of them if it is none."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_nlgpipe)
    for name in [wanted] if wanted in _COMMANDS else ["say"] if wanted == "--version" else _COMMANDS:
        module = import_module(f"{__name__}.{_COMMANDS[name]}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command()(getattr(module, name))
    return app


def main() -> None:
    """Exits with 1 when a turn or a check failed, and with 2 for a wrong call."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    logging.basicConfig(format="warning: %(message)s")
    try:
        try:
            _app(sys.argv[1] if len(sys.argv) > 1 else "")(prog_name="nlgpipe")
        finally:
            sys.stdout.flush()
    except NlgError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(1 if isinstance(error, TurnError) else 2)
    except OSError as error:
        # A closed pipe is no fault: the reader has all that it wants, as with "| head".
        if not isinstance(error, BrokenPipeError):
            print(f"error: {error.filename or 'standard output'}: {error.strerror}", file=sys.stderr)
        # Python would try the output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
