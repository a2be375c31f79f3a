"""The command line. Results go to standard output and all else to standard error."""

import io
import logging
import os
import sys

import typer

from nlgpipe.cli import grammar, rank, speak
from nlgpipe.errors import NlgError, TurnError

app = typer.Typer(
    help="Dialogue acts in, an utterance out.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (speak.say, speak.plans, speak.batch):
    app.command()(command)
app.add_typer(grammar.app, name="grammar")
app.add_typer(rank.app, name="rank")


def main() -> None:
    """Exits with 1 when a turn or a check failed, and with 2 for a wrong call."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    logging.basicConfig(format="warning: %(message)s")
    try:
        try:
            app(prog_name="nlgpipe")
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
