"""`nlgpipe compare`."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from nlgpipe.cli.corpus_options import (
    CorpusArgument,
    CorpusFormatOption,
    SampleOption,
    StyleSetsOption,
    check_output,
    check_reports,
    progress,
    read_sample,
    style_sets,
)
from nlgpipe.cli.options import encoding_option, generator_options
from nlgpipe.errors import OptionError, missing_extra
from nlgpipe.generator import Generator
from nlgpipe.options import Stage, for_stage

_REALIZER = (
    'Repeatable, and with its own options as in "template templates=bank.xml name=compiled". '
    '"pure" is the paper\'s neural system. Default: syntax and template.'
)
_OUTPUTS = "Another system's texts: a line for each turn, plain or JSON with text. Repeatable."
_SHEET = "Also write a .csv on which people rate the systems' texts blind, and its key."
_OUTPUT = "A report to write: .html, .json or .md. Repeatable. Default: comparison.html and comparison.json."


@encoding_option
@generator_options(Stage.READING | Stage.PLANNING | Stage.REALIZING)
def compare(
    options: dict[str, Any],
    corpus: CorpusArgument,
    realizer: Annotated[list[str] | None, Option(metavar="NAME", help=_REALIZER)] = None,
    method: Annotated[list[str] | None, Option(metavar="M", help="Run each neural realizer with each method.")] = None,
    given: Annotated[list[str] | None, Option("--outputs", metavar="NAME=FILE", help=_OUTPUTS)] = None,
    style: StyleSetsOption = None,
    output: Annotated[list[Path] | None, Option("--output", "-o", metavar="FILE", help=_OUTPUT)] = None,
    sheet: Annotated[Path | None, Option(metavar="FILE", help=_SHEET)] = None,
    sheet_turns: Annotated[int, Option(metavar="N", min=1, help="Turns on the sheet, each of another shape.")] = 50,
    sample: SampleOption = None,
    timed: Annotated[int, Option(metavar="N", min=0, help="Shapes to say one by one, for the latency.")] = 40,
    examples: Annotated[int, Option(metavar="N", min=0, help="The most shapes to keep as examples.")] = 2000,
    seen: Annotated[
        Path | None, Option(metavar="SCHEMA", help="The training data's services. Default: SGD's train beside CORPUS.")
    ] = None,
    file_format: CorpusFormatOption = None,
) -> None:
    """Run realizers, methods and styles on a corpus. Print their figures as Markdown, and write JSON and HTML."""
    from nlgpipe.files import write_atomically
    from nlgpipe.tools.corpus.reading import Skipped, schemas_for
    from nlgpipe.tools.evaluation.blind_sheet import write_sheet
    from nlgpipe.tools.evaluation.cases import seen_services
    from nlgpipe.tools.evaluation.comparison import compare_systems
    from nlgpipe.tools.evaluation.comparison_report import introduction, sections
    from nlgpipe.tools.evaluation.given_outputs import read_given
    from nlgpipe.tools.evaluation.markdown import document
    from nlgpipe.tools.evaluation.scores import Scorer
    from nlgpipe.tools.evaluation.sheet_files import check_free, key_path
    from nlgpipe.tools.evaluation.style_accuracy import StyleMeter
    from nlgpipe.tools.evaluation.systems import read_systems

    outputs = output or [Path("comparison.html"), Path("comparison.json")]
    check_reports(outputs, ".html", ".json", ".md")
    pages = [path for path in outputs if path.suffix.lower() == ".html"]
    if pages and not find_spec("matplotlib"):
        raise missing_extra("matplotlib", "eval")
    files = [read_given(written) for written in given or ()]
    systems = read_systems(realizer or ["syntax", "template"], method or (), [file.name for file in files])
    if sheet:
        check_output(sheet, ".csv")
        check_free(sheet)
        if len(systems) + len(files) < 2:
            raise OptionError("a sheet compares two or more systems; add --realizer or --outputs")
    options["schema"] = schemas_for([corpus], file_format, options.get("schema"))
    loaded = [(system, system.load(options)) for system in systems]
    styles, skipped = style_sets(style, (nlg for _, nlg in loaded)), Skipped()
    drawn = read_sample(corpus, file_format, sample, options, skipped, seen_services(corpus, seen))
    outside = {file.name: file.run(drawn) for file in files}
    meter = StyleMeter((name for names in styles for name in names), options.get("model"), options.get("device"))
    scorer = Scorer(drawn, meter)
    checking = Generator.load(**for_stage(Stage.READING | Stage.PLANNING, options), checker=options.get("checker"))
    for comparison in compare_systems(
        drawn,
        loaded,
        styles,
        scorer,
        skipped,
        progress,
        timed=timed,
        examples=examples,
        checking=checking,
        outside=outside,
    ):
        tables = document(introduction(comparison), sections(comparison))
        for path in (path for path in outputs if path not in pages):
            write_atomically(path, tables if path.suffix.lower() == ".md" else json.dumps(comparison.record()) + "\n")
    for path in pages:
        from nlgpipe.tools.evaluation.comparison_page import page

        write_atomically(path, page(comparison).encode(errors="replace"))
    print(tables, end="")
    progress(f"wrote {', '.join(map(str, outputs))}")
    if sheet:
        key = write_sheet(sheet, drawn, comparison.plain_runs, sheet_turns, checking)
        progress(f"wrote {len(key.items):,} rows to {sheet}; keep {key_path(sheet)} from the judges")
    skipped.check()
