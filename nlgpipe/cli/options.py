"""The options that several commands share. Those of the generator are declared in `nlgpipe.options`."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from nlgpipe.files import reading_as
from nlgpipe.options import OPTIONS, Stage

Command = Callable[..., None]


def generator_options(stages: Stage, *, without: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    """Gives a command a flag for each option of these stages, unless it has a parameter of that name itself.

    The command's parameter `options` receives them as keywords for `Generator.load`, such as
    `{"domain": "travel", "seed": 0}`. An option that was not given and has no default is left out.
    """

    def decorate(command: Command) -> Command:
        own = {name: parameter for name, parameter in signature(command).parameters.items() if name != "options"}
        names = [name for name, option in OPTIONS.items() if option.stage in stages and name not in (*own, *without)]

        @wraps(command)
        def run(**given: Any) -> None:
            options = {name: value for name in names if (value := given.pop(name, None)) is not None}
            command(options=options, **given)

        return _with_parameters(run, [*own.values(), *map(_parameter, names)])

    return decorate


def encoding_option(command: Command) -> Command:
    """Gives `--encoding` to a command that reads turns or tables."""

    @wraps(command)
    def run(encoding: str | None = None, **given: Any) -> None:
        with reading_as(encoding):
            command(**given)

    flag = Option("--encoding", metavar="NAME", help="Of the turns or tables, such as latin-1; by default, detected.")
    added = Parameter("encoding", Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[str | None, flag])
    return _with_parameters(run, [*signature(command, eval_str=True).parameters.values(), added])


def _with_parameters(command: Command, parameters: list[Parameter]) -> Command:
    """Typer reads a command's flags from its signature and its annotations."""
    command.__dict__["__signature__"] = Signature(parameters)
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return command


def _parameter(name: str) -> Parameter:
    option = OPTIONS[name]
    default = None if option.default == () else option.default
    annotation = Annotated[option.type if default is not None else option.type | None, _flag(name)]  # type: ignore[valid-type]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _flag(name: str) -> Any:
    option, dashed = OPTIONS[name], name.replace("_", "-")
    flags = f"--{dashed}/--no-{dashed}" if option.default is True else f"--{dashed}"
    return Option(flags, metavar=option.metavar, help=option.help)


ActsArgument = Annotated[
    str, Argument(metavar="ACTS", help='An act string, such as "offer(name=Sipan) request(time)", or a JSON turn.')
]
IntentOption = Annotated[str | None, Option("--intent", metavar="NAME", help="The task that the turn belongs to.")]
FormatOption = Annotated[str, Option("--format", metavar="F", help="jsonl, sgd, rnnlg, tgen, e2e or convlab.")]
JsonOption = Annotated[bool, Option("--json", help="Print JSON.")]

# For the commands that take only a few of the generator's options.
DomainOption = Annotated[str | None, _flag("domain")]
SchemaOption = Annotated[list[Path] | None, _flag("schema")]
GrammarOption = Annotated[list[Path] | None, _flag("grammar")]
RealizerOption = Annotated[str, _flag("realizer")]
StyleOption = Annotated[list[str] | None, _flag("style")]
RankerOption = Annotated[Path | None, _flag("ranker")]
SeedOption = Annotated[int, _flag("seed")]
CheckerOption = Annotated[str | None, _flag("checker")]
ModelOption = Annotated[Path | None, _flag("model")]
DeviceOption = Annotated[str | None, _flag("device")]
LlmUrlOption = Annotated[str | None, _flag("llm_url")]
LlmModelOption = Annotated[str | None, _flag("llm_model")]
VoiceOption = Annotated[str | None, _flag("voice")]
LlmTimeoutOption = Annotated[float | None, _flag("llm_timeout")]
