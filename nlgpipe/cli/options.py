"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

ActsArgument = Annotated[
    str, Argument(metavar="ACTS", help='An act string, such as "offer(name=Sipan) request(time)", or a JSON turn.')
]
DomainOption = Annotated[str | None, Option("--domain", metavar="NAME", help="The domain of turns that name none.")]
IntentOption = Annotated[str | None, Option("--intent", metavar="NAME", help="The task that the turn belongs to.")]
SchemaOption = Annotated[
    list[Path] | None, Option("--schema", metavar="FILE", help="An SGD-format schema, whose services become domains.")
]
GrammarOption = Annotated[
    list[Path] | None, Option("--grammar", metavar="PATH", help="A file or folder layered over the bundled grammars.")
]
RealizerOption = Annotated[str, Option("--realizer", metavar="NAME", help="syntax, template, neural or a plug-in.")]
StyleOption = Annotated[
    list[str] | None,
    Option(
        "--style",
        metavar="STYLE",
        help="short, long, rare-word, first-person, second-person, descriptive, formal, positive, negative or empathy.",
    ),
]
StrictOption = Annotated[bool, Option("--strict", help="Refuse a slot or intent that the domain lacks.")]
TemplatesOption = Annotated[
    list[Path] | None, Option("--templates", metavar="PATH", help="A file or folder for the template realizer.")
]
RankerOption = Annotated[Path | None, Option("--ranker", metavar="FILE", help='A ranker from "nlgpipe rank train".')]
SeedOption = Annotated[int, Option("--seed", metavar="N", help="The same input and seed give the same text.")]
VarietyOption = Annotated[float, Option("--variety", metavar="X", help="From 0, the best plan, to 1, any near-best.")]
FallbackOption = Annotated[
    bool, Option("--fallback/--no-fallback", help="Check the realizer's text, and say the grammar's if it fails.")
]
CacheOption = Annotated[bool, Option("--cache/--no-cache", help="Keep the wordings of each shape of turn.")]
ModelOption = Annotated[Path | None, Option("--model", metavar="DIR", help='A model from "nlgpipe neural train".')]
MethodOption = Annotated[
    str | None, Option("--method", metavar="M", help="How the model is steered: ct, wd, bswd, pplm or ct+bswd.")
]
DeviceOption = Annotated[str | None, Option("--device", metavar="D", help="cpu or cuda; by default, cuda if present.")]
InputOption = Annotated[str | None, Option("--input", metavar="I", help="What the model reads: draft or schema.")]
ConstraintsOption = Annotated[
    bool, Option("--constraints/--no-constraints", help="Let the model write only what passes the check.")
]
BeamsOption = Annotated[int | None, Option("--beams", metavar="N", help="The width of the model's beam.")]
PrecisionOption = Annotated[
    str | None, Option("--precision", metavar="P", help="Of the model's weights: float32, float16 or int8.")
]
FormatOption = Annotated[str, Option("--format", metavar="F", help="jsonl, sgd, rnnlg, tgen, e2e or convlab.")]
JsonOption = Annotated[bool, Option("--json", help="Print JSON.")]
