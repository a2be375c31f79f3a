"""`nlgpipe check`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from nlgpipe import Generator
from nlgpipe.acts.formats.jsonl import bad_turn, record_of
from nlgpipe.acts.formats.source import open_source
from nlgpipe.cli.options import CheckerOption, generator_options
from nlgpipe.cli.say import print_json
from nlgpipe.errors import TurnError
from nlgpipe.options import Stage


@generator_options(Stage.READING)
def check(
    options: dict[str, Any],
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help='Turns that each have a "text"; standard input by default.')
    ] = None,
    checker: CheckerOption = None,
) -> None:
    """Check that texts from any system say their turns: a JSON verdict for each, in order."""
    nlg = Generator.load(checker=checker, **options)
    total = unfaithful = failed = 0
    with open_source(file) as source:
        for line in source.lines():
            record, total = None, total + 1
            try:
                verdict = nlg.check(record := record_of(line))
            except TurnError as error:
                bad, failed = bad_turn(line, record, error), failed + 1
                print_json({"id": bad.id, "error": bad.error})
            else:
                unfaithful += not verdict.faithful
                print_json(verdict.to_json())
    if failed:
        raise TurnError(f'{failed:,} of {total:,} turns could not be checked; their results have an "error"')
    if unfaithful:
        raise typer.Exit(1)
