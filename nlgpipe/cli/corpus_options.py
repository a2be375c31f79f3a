"""What the commands over a whole corpus share."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from nlgpipe.errors import FileError, OptionError, TurnError
from nlgpipe.options import Stage, for_stage

if TYPE_CHECKING:
    from nlgpipe import Generator
    from nlgpipe.tools.corpus.reading import Skipped
    from nlgpipe.tools.evaluation.cases import Sample

CorpusArgument = Annotated[Path, Argument(metavar="CORPUS", help="A file of turns, or a folder of SGD.")]
CorpusFormatOption = Annotated[
    str | None,
    Option("--format", metavar="F", help="jsonl, sgd, rnnlg, tgen, e2e or convlab. A folder is sgd, a file jsonl."),
]
StyleSetsOption = Annotated[
    list[str] | None,
    Option("--style", metavar="STYLE", help="A style to run besides none, or several at once as in short+formal."),
]
SampleOption = Annotated[
    int | None, Option("--sample", metavar="N", min=1, help="Only N of the distinct shapes, drawn by --seed.")
]


def style_sets(given: list[str] | None, generators: Iterable["Generator"]) -> list[tuple[str, ...]]:
    """["short+formal"] gives [("short", "formal")]. A style that any of the generators adds is allowed too."""
    from nlgpipe.realizers.styles.measures import read_styles

    own = [style for nlg in generators for style in nlg.options.own_styles]
    try:
        return list({frozenset(s): s for s in (read_styles(names.split("+"), own) for names in given or ())}.values())
    except TurnError as error:
        raise OptionError(str(error)) from None


def progress(message: str) -> None:
    from nlgpipe.ranking.ratings.terminal import printable

    print(printable(message), file=sys.stderr, flush=True)


def check_output(path: Path, *suffixes: str) -> None:
    """Refuse an output that cannot be written, before the long work is done for it."""
    if path.suffix.lower() not in suffixes:
        raise OptionError(f"{path}: the output's name must end in {' or '.join(suffixes)}")
    if path.is_dir() or not path.parent.is_dir():
        raise FileError(f"{path}: cannot write: {'it is a folder' if path.is_dir() else 'its folder does not exist'}")


def check_reports(paths: Iterable[Path], *suffixes: str) -> None:
    """Also refuses to overwrite a .json file that is not a report, since it may be a corpus or a schema."""
    for path in paths:
        check_output(path, *suffixes)
        if path.suffix.lower() == ".json" and path.is_file():
            with path.open("rb") as stream:
                start = b"".join(stream.read(100).split())
            if start and not start.startswith((b'{"format":"nlgpipe-comparison"', b'{"format":"nlgpipe-evaluation"')):
                raise FileError(f"{path}: this exists and is not a report; choose another name")


def read_sample(
    corpus: Path,
    file_format: str | None,
    size: int | None,
    shared: Mapping[str, Any],
    skipped: "Skipped",
    seen: frozenset[str] | None = None,
) -> "Sample":
    """`shared` has the options of `Generator.load` that every system gets."""
    from nlgpipe import Generator
    from nlgpipe.tools.corpus.reading import read_entries
    from nlgpipe.tools.evaluation.cases import take_sample

    nlg = Generator.load(**for_stage(Stage.READING, shared))
    entries = read_entries(corpus, file_format, skipped, references=True)
    return take_sample(corpus, entries, nlg, skipped, size=size, seed=shared["seed"], seen=seen)
