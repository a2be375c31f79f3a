"""`nlgpipe grammar`: start, validate, regression-test and debug a grammar."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from nlgpipe.cli.options import (
    DomainOption,
    FormatOption,
    GrammarOption,
    IntentOption,
    LlmModelOption,
    LlmTimeoutOption,
    LlmUrlOption,
    RankerOption,
    SchemaOption,
    StyleOption,
    VoiceOption,
    encoding_option,
)
from nlgpipe.errors import OptionError, TurnError

app = typer.Typer(help="Start, check, test and debug a grammar.", no_args_is_help=True, rich_markup_mode=None)

PathsArgument = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[PATH]...", help="Grammar files or folders; by default the bundled ones."),
]


@app.command()
def init(
    file: Annotated[
        Path | None, typer.Argument(metavar="SCHEMA", help="A schema in any format, or a Rasa domain.yml or folder.")
    ] = None,
    schema: Annotated[Path | None, typer.Option("--schema", metavar="FILE", help="The same as SCHEMA.")] = None,
    rasa_domain: Annotated[Path | None, typer.Option(metavar="PATH", help="The same, for a Rasa domain.")] = None,
    domain: Annotated[
        str | None, typer.Option("--domain", metavar="NAME", help="Only this service; or the name for a Rasa bot's.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="PATH", help="A new file; standard output by default.")
    ] = None,
    llm_url: LlmUrlOption = None,
    llm_model: LlmModelOption = None,
    voice: VoiceOption = None,
    llm_timeout: LlmTimeoutOption = None,
) -> None:
    """Write a commented grammar from a schema or a Rasa domain, with its guesses marked, for you to edit."""
    from nlgpipe.files import write_atomically
    from nlgpipe.grammar.schemas import is_schema
    from nlgpipe.realizers.protocol import LlmOptions
    from nlgpipe.server.rasa.documents import SUFFIXES
    from nlgpipe.server.rasa.starter import starter_for_bot
    from nlgpipe.tools.authoring.drafting import Drafter
    from nlgpipe.tools.authoring.starter import starter_grammar

    if len(sources := [path for path in (file, schema, rasa_domain) if path]) != 1:
        raise OptionError("give one schema or Rasa domain: nlgpipe grammar init SCHEMA")
    (source,) = sources
    if output and os.path.lexists(output):
        raise OptionError(f"{output} exists, and init overwrites nothing; name a new file")
    is_bot = rasa_domain or source.is_dir() or (source.suffix.lower() in SUFFIXES and not is_schema(source))
    llm = LlmOptions(llm_url, llm_model, voice, llm_timeout)
    text = (starter_for_bot if is_bot else starter_grammar)(
        source, domain, None if llm == LlmOptions() else Drafter(llm)
    )
    if output:
        write_atomically(output, text)
        print(f"wrote {output}", file=sys.stderr)
    else:
        print(text, end="")


@app.command()
def check(paths: PathsArgument = None, schema: SchemaOption = None) -> None:
    """Find invalid XML, unknown words, rules that can never fire and slots without wording."""
    from nlgpipe.tools.authoring.lint import linter
    from nlgpipe.tools.authoring.unsure import unsure_notes

    faults = linter.check(paths or (), schema or ())
    for note in unsure_notes(paths or (), schema or ()):
        print(note, file=sys.stderr, flush=True)
    for fault in faults:
        print(fault)
    print(f"{len(faults) or 'no'} fault{'' if len(faults) == 1 else 's'}", file=sys.stderr)
    raise typer.Exit(1 if faults else 0)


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
    from nlgpipe.realizers.styles.measures import read_styles
    from nlgpipe.tools.authoring.testbed import Case, record
    from nlgpipe.tools.authoring.testing import collect_tests

    if acts is not None:
        case = Case(acts, domain or "", intent or "", read_styles(style or ()))
        testbed, said = record(case, paths or (), schema or (), ranker)
        print(said)
        print(f"recorded in {testbed}", file=sys.stderr)
        return
    if domain or intent or style:
        raise OptionError("--domain, --intent and --style describe the case to --record; a testbed names its own")
    if not (found := collect_tests(paths or (), schema or (), ranker)):
        raise OptionError("there is no example and no testbed to run; --record ACTS starts a testbed")
    failed = 0
    for test in found:
        faults = test.run()
        failed += bool(faults)
        for fault in faults:
            print(fault, flush=True)
    print(f"{len(found) - failed:,} passed, {failed:,} failed", file=sys.stderr)
    raise typer.Exit(1 if failed else 0)


@app.command()
def apply(
    operation: Annotated[str, typer.Argument(metavar="OPERATION", help="The name of an operation.")],
    first: Annotated[str, typer.Argument(metavar="ACT", help="An act string.")],
    second: Annotated[str | None, typer.Argument(metavar="[ACT]", help="The act that follows it.")] = None,
    domain: DomainOption = None,
    intent: IntentOption = None,
    schema: SchemaOption = None,
    grammar: GrammarOption = None,
) -> None:
    """Try one operation on two acts, or one: what each of its rules makes, or why it does not match."""
    from nlgpipe.generator import Generator
    from nlgpipe.tools.authoring.attempts import apply_operation

    layers = Generator.load(domain=domain, schema=schema, grammar=grammar).grammar
    reports = apply_operation(layers, operation, [first] if second is None else [first, second], domain, intent)
    print("\n".join(line for report in reports for line in report.lines))
    raise typer.Exit(0 if any(report.matched for report in reports) else 1)


@app.command()
@encoding_option
def diff(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="Turns; standard input by default.")] = None,
    old: Annotated[
        list[Path] | None, typer.Option("--old", metavar="PATH", help="The grammar before; by default the bundled.")
    ] = None,
    new: Annotated[
        list[Path] | None, typer.Option("--new", metavar="PATH", help="The grammar after; by default the bundled.")
    ] = None,
    file_format: FormatOption = "jsonl",
    domain: DomainOption = None,
    schema: SchemaOption = None,
    ranker: RankerOption = None,
) -> None:
    """Show which outputs an edit changes over a corpus, grouped by shape, the commonest first."""
    from nlgpipe.acts.formats import read_placed
    from nlgpipe.generator import Generator
    from nlgpipe.tools.authoring.diff import diff_outputs

    if not (old or new):
        raise OptionError("name the edited grammar with --new PATH, and the one before it, if any, with --old PATH")
    before = Generator.load(schema=schema, grammar=old, ranker=ranker)
    after = Generator.load(domain=domain, schema=schema, grammar=new, ranker=ranker)
    found = diff_outputs(before, after, read_placed(file, file_format), domain)
    for change in found.changes:
        print(f"{change.count:,} × {change.shape}  ({change.place})\n  - {change.old}\n  + {change.new}")
    changed = sum(change.count for change in found.changes)
    print(f"{changed:,} of {found.turns:,} turns changed", file=sys.stderr)
    if found.failures:
        raise TurnError(f"{len(found.failures):,} of {found.turns:,} turns failed; the first: {found.failures[0]}")
