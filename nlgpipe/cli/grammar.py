"""`nlgpipe grammar`: start, validate, regression-test and debug a grammar."""

import typer

app = typer.Typer(help="Start, check, test and debug a grammar.", no_args_is_help=True)
