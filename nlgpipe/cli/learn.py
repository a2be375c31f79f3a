"""`nlgpipe learn`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from nlgpipe.cli.corpus_options import check_output
from nlgpipe.cli.options import DomainOption, GrammarOption, RankerOption, SchemaOption
from nlgpipe.errors import FileError, OptionError, TurnError, quoted, suggestion

if TYPE_CHECKING:
    from nlgpipe.tools.learning.examples import Example, Unusable

_BY_SUFFIX = {".xml": "templates", ".yml": "rasa", ".yaml": "rasa"}
# What "grammar init" calls a Rasa bot's domain
_BOT = "bot"


def learn(
    examples: Annotated[
        list[Path], Argument(metavar="EXAMPLES...", help="Turns with texts, a template file or a Rasa domain.")
    ],
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="The grammar to write or to update.")],
    file_format: Annotated[
        str | None,
        Option("--format", metavar="F", help="A corpus format, templates or rasa. By default, as the name suggests."),
    ] = None,
    domain: DomainOption = None,
    schema: SchemaOption = None,
    grammar: GrammarOption = None,
    ranker: RankerOption = None,
) -> None:
    """Learn a grammar from example replies, and list the examples that could not be used."""
    from nlgpipe.ranking.ratings.terminal import printable
    from nlgpipe.tools.corpus.reading import schemas_for
    from nlgpipe.tools.learning import learner

    check_output(output, ".xml")
    formats = [_format_of(path, file_format) for path in examples]
    schemas = schemas_for([path for path, name in zip(examples, formats, strict=True) if name == "sgd"], "sgd", schema)
    found = [item for path, name in zip(examples, formats, strict=True) for item in _read(path, name)]
    if not found:
        raise FileError(f"{examples[0]}: there are no examples here")
    default = domain or (_BOT if "rasa" in formats and not schemas else None)
    report = learner.learn(found, output, domain=default, schema=schemas, grammar=grammar or (), ranker=ranker)

    for unusable in report.unusable:
        print(printable(f"{unusable.place}: {unusable.reason}"))
    idle = report.examples - report.taught - len(report.unusable)
    print(
        f"Examples: {report.examples:,}. Learned from: {report.taught:,}. "
        f"Added nothing: {idle:,}. Unusable: {len(report.unusable):,}."
    )
    if len(report.unusable) == report.examples:
        raise TurnError(f"no example could be used, so {output} was not written")
    if report.kept:
        print(printable(f"Left as a person wrote them: {', '.join(report.kept)}"))
    print(printable(f"wrote {output}" + (f", for --domain {report.domains[0]}" if len(report.domains) == 1 else "")))


def _format_of(path: Path, given: str | None) -> str:
    from nlgpipe.acts.formats import FORMATS
    from nlgpipe.tools.corpus.reading import format_of

    known = (*FORMATS, "templates", "rasa")
    if given and given.lower() not in known:
        raise OptionError(f"unknown format {quoted(given)}{suggestion(given, known)}")
    return (not given and _BY_SUFFIX.get(path.suffix.lower())) or format_of(path, given)


def _read(path: Path, name: str) -> Iterator["Example | Unusable"]:
    from nlgpipe.tools.learning.examples import from_corpus, from_templates

    if name == "rasa":
        from nlgpipe.server.rasa.examples import from_bot

        return from_bot(path)
    return from_templates(path) if name == "templates" else from_corpus(path, name)
