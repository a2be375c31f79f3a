"""`nlgpipe grammar`: start, validate, regression-test and debug a grammar."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from nlgpipe.cli.options import DomainOption, IntentOption, RankerOption, SchemaOption, StyleOption
from nlgpipe.errors import OptionError

app = typer.Typer(help="Start, check, test and debug a grammar.", no_args_is_help=True, rich_markup_mode=None)

PathsArgument = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[PATH]...", help="Grammar files or folders; by default the bundled ones."),
]


@app.command("test")
def run_tests(
    paths: PathsArgument = None,
    acts: Annotated[
        str | None, typer.Option("--record", metavar="ACTS", help="Add these acts and their sentence to the testbed.")
    ] = None,
    domain: DomainOption = None,
    intent: IntentOption = None,
    style: StyleOption = None,
    schema: SchemaOption = None,
    ranker: RankerOption = None,
) -> None:
    """Run the operations' examples, and the testbed NAME.testbed.xml beside each grammar."""
    from nlgpipe.authoring.recording import record
    from nlgpipe.authoring.suite import trials
    from nlgpipe.authoring.testbed import Case
    from nlgpipe.styles.measures import read_styles

    if acts is not None:
        case = Case(acts, domain or "", intent or "", read_styles(style or ()))
        testbed, said = record(case, paths or (), schema or (), ranker)
        print(said)
        print(f"recorded in {testbed}", file=sys.stderr)
        return
    if domain or intent or style:
        raise OptionError("--domain, --intent and --style describe the case to --record; a testbed names its own")
    if not (found := trials(paths or (), schema or (), ranker)):
        raise OptionError("there is no example and no testbed to run; --record ACTS starts a testbed")
    failed = 0
    for trial in found:
        faults = trial.run()
        failed += bool(faults)
        for fault in faults:
            print(fault, flush=True)
    print(f"{len(found) - failed:,} passed, {failed:,} failed", file=sys.stderr)
    raise typer.Exit(1 if failed else 0)
