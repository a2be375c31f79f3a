"""`nlgpipe neural evaluate`, `sheet` and `tally`."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from nlgpipe.cli.corpus_options import (
    CorpusArgument,
    CorpusFormatOption,
    SampleOption,
    check_output,
    check_reports,
    progress,
    read_sample,
    style_sets,
)
from nlgpipe.cli.options import JsonOption, encoding_option, generator_options
from nlgpipe.errors import OptionError
from nlgpipe.options import OPTIONS, Stage

if TYPE_CHECKING:
    from nlgpipe import Generator

_Pure = Annotated[bool, Option("--pure", help="The paper's system: --input schema --no-constraints --no-fallback.")]
_Styles = Annotated[list[str] | None, Option("--style", metavar="STYLE", help="Only these styles. Repeatable.")]
_Methods = Annotated[
    list[str] | None,
    Option("--method", metavar="M", help="For the semantic styles, in place of the usual. Repeatable."),
]
# The options that a report records, since they tell which system was measured.
_SYSTEM = ("fallback", *(name for name, option in OPTIONS.items() if "neural" in option.realizers and name != "method"))
_TAKEN = (*_SYSTEM, "domain", "schema", "grammar", "seed", "device")
_neural_options = generator_options(Stage.ALL, without=tuple(name for name in OPTIONS if name not in _TAKEN))


@_neural_options
def evaluate(
    corpus: CorpusArgument,
    table: Annotated[
        list[str] | None, Option(metavar="T", help="styles, 3, 5 or 13. Repeatable. Default: all.")
    ] = None,
    style: _Styles = None,
    method: _Methods = None,
    sample: SampleOption = None,
    pplm_sample: Annotated[
        int | None, Option(metavar="N", min=1, help="For PPLM, which is slow, only the first N shapes of the sample.")
    ] = None,
    outside: Annotated[int, Option(metavar="N", min=0, help="Shapes for the outside judges; 0 does without.")] = 100,
    show: Annotated[int, Option(metavar="N", min=0, help="Shapes whose texts are shown.")] = 3,
    output: Annotated[
        list[Path] | None, Option("--output", "-o", metavar="FILE", help="A .md or .json to write after each row.")
    ] = None,
    as_json: JsonOption = False,
    pure: _Pure = False,
    file_format: CorpusFormatOption = None,
    *,
    options: dict[str, Any],
) -> None:
    """Measure style accuracy, BLEU and slot errors, and print Tables 3, 5 and 13 of Tsai et al. beside the paper's."""
    from nlgpipe.files import write_atomically
    from nlgpipe.tools.corpus.reading import Skipped
    from nlgpipe.tools.evaluation import tsai
    from nlgpipe.tools.evaluation.outside import OutsideJudge
    from nlgpipe.tools.evaluation.scores import Scorer
    from nlgpipe.tools.evaluation.style_accuracy import StyleMeter
    from nlgpipe.tools.evaluation.tsai_report import report

    check_reports(output or (), ".md", ".json")
    options = _completed(options, pure, corpus, file_format)
    load, beams = _loader(options), options.get("beams")
    tables = tsai.plan_tables(table or (), style_sets(style, [load("ct", beams)]), method or (), beams)
    settings, skipped = tsai.settings_of(tables), Skipped()
    generators = {setting: load(setting.method, setting.beams) for setting in settings}
    drawn = read_sample(corpus, file_format, sample, options, skipped)
    # Loading has shown that the extra is installed.
    from nlgpipe.realizers.neural.store import shipped

    styles, device = [name for setting in settings for name in setting.styles], options.get("device")
    scorer = Scorer(drawn, StyleMeter(styles, options.get("model") or shipped(options.get("input")), device))
    judge = OutsideJudge([name for s in settings if outside and (name := tsai.judged_style(s))], device)
    system, first = _system(options), tsai.Counts(outside, show, pplm_sample)
    for evaluation in tsai.run_trials(drawn, tables, system, generators, scorer, judge, skipped, progress, first):
        texts = {".md": report(evaluation), ".json": json.dumps(evaluation.record()) + "\n"}
        for path in output or ():
            write_atomically(path, texts[path.suffix.lower()])
    print(texts[".json" if as_json else ".md"], end="")
    skipped.check()


@_neural_options
def sheet(
    corpus: CorpusArgument,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="The worksheet to write, a .csv.")],
    style: _Styles = None,
    method: _Methods = None,
    sample: SampleOption = 40,
    pure: _Pure = False,
    file_format: CorpusFormatOption = None,
    *,
    options: dict[str, Any],
) -> None:
    """Write the paper's blind worksheet for judges: formal, negative and positive, by ct and bswd. Keep its key."""
    from nlgpipe.tools.corpus.reading import Skipped
    from nlgpipe.tools.evaluation import sheet_files, worksheet
    from nlgpipe.tools.evaluation.outputs import run_cases
    from nlgpipe.tools.evaluation.tsai_report import described

    check_output(output, ".csv")
    sheet_files.check_free(output)
    options = _completed(options, pure, corpus, file_format)
    load, beams = _loader(options), options.get("beams")
    generators = {name: load(name, beams) for name in method or ("ct", "bswd")}
    styles, skipped = style_sets(style or ["formal", "negative", "positive"], generators.values()), Skipped()
    drawn = read_sample(corpus, file_format, sample, options, skipped)
    runs = [
        (name, run_cases(nlg, drawn.cases, each, f"{name}, {'+'.join(each)}", skipped, progress))
        for each in styles
        for name, nlg in generators.items()
    ]
    key = worksheet.make_key(drawn, runs, f"{drawn}. The realizer: {described(_system(options))}.")
    if key.items:
        worksheet.write_worksheet(output, key)
        progress(f"wrote {len(key.items):,} rows to {output}; keep {sheet_files.key_path(output)} from the judges")
    skipped.check()


@encoding_option
def tally(
    sheets: Annotated[list[Path], Argument(metavar="SHEET...", help="Each judge's filled-in copy of a worksheet.")],
    key: Annotated[Path | None, Option(metavar="FILE", help="The worksheet's key, if it is not beside them.")] = None,
    model_labelled: Annotated[bool, Option("--model-labelled", help="A model filled them in, not people.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Add up filled-in worksheets, beside Table 7 of Tsai et al."""
    from attrs import asdict

    from nlgpipe.tools.evaluation import tally as adding
    from nlgpipe.tools.evaluation.worksheet import FAULTS, RATINGS, read_key

    found = read_key(adding.key_for(sheets, key))
    texts = {name: item.text for name, item in found.items.items()}
    lines = adding.tally(found, [adding.judgments_in(path, texts, RATINGS, FAULTS) for path in sheets])
    if as_json:
        about = {"about": found.about, "worksheets": len(sheets), "model_labelled": model_labelled}
        print(json.dumps({"format": "nlgpipe-tally", "version": 1, **about, "lines": list(map(asdict, lines))}))
    else:
        print(adding.report(found, lines, len(sheets), model_labelled=model_labelled), end="")


COMMANDS: dict[str, Callable[..., None]] = {"evaluate": evaluate, "sheet": sheet, "tally": tally}


def _completed(options: dict[str, Any], pure: bool, corpus: Path, file_format: str | None) -> dict[str, Any]:
    """The keywords for `Generator.load`, with the corpus's own schema and what `--pure` stands for."""
    from nlgpipe.tools.corpus.reading import schemas_for
    from nlgpipe.tools.evaluation.systems import PURE

    if pure and options.get("input") not in (None, PURE["input"]):
        raise OptionError("--pure reads the schema; for another input, give --no-constraints --no-fallback instead")
    return options | (PURE if pure else {}) | {"schema": schemas_for([corpus], file_format, options.get("schema"))}


def _system(options: dict[str, Any]) -> dict[str, Any]:
    return {name: str(value) if isinstance(value := options.get(name), Path) else value for name in _SYSTEM}


def _loader(options: dict[str, Any]) -> Callable[[str | None, int | None], "Generator"]:
    from nlgpipe import Generator

    @cache
    def load(method: str | None, beams: int | None) -> Generator:
        others = {name: value for name, value in options.items() if name != "beams"}
        return Generator.load(realizer="neural", method=method, beams=beams, **others)

    return load
