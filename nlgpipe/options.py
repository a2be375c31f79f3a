"""The keywords of `Generator.load`, described for the command line.

A keyword that is declared here becomes a flag of `say`, `plans`, `batch`, `serve`, `compile` and `compare`, as far as
the command runs its stage: `llm_url` becomes `--llm-url`. Its default is the one in `Generator.load`.
"""

from collections.abc import Mapping
from enum import Flag, auto
from pathlib import Path
from typing import Any

from attrs import frozen

from nlgpipe.generator import Generator


class Stage(Flag):
    """The first stage of a turn that an option changes."""

    READING = auto()
    """How a turn's acts and values are understood."""
    PLANNING = auto()
    """Which sentence plans are made, and their order."""
    REALIZING = auto()
    """How a plan is worded and checked."""
    ANSWERING = auto()
    """Which wording is picked, and what is kept or returned with it."""
    ALL = READING | PLANNING | REALIZING | ANSWERING


@frozen
class Option:
    """`type` is str, int, float, bool, Path, or a list of str or Path for a flag that can be repeated.

    `realizers` names the built-in realizers that take the option, if only some do. A plug-in is given every option.
    """

    name: str
    stage: Stage
    type: Any
    metavar: str | None
    help: str
    realizers: tuple[str, ...] = ()

    @property
    def default(self) -> Any:
        defaults = Generator.load.__kwdefaults__ or {}
        return defaults[self.name]

    def is_for(self, realizer: str) -> bool:
        return not self.realizers or realizer in self.realizers or realizer not in _BUILT_IN


_NEURAL, _LLM = ("neural",), ("llm",)
_STYLES = "short, long, rare-word, first-person, second-person, descriptive, formal, positive, negative or empathy."

_DECLARED = (
    Option("domain", Stage.READING, str, "NAME", "The domain of turns that name none."),
    Option("schema", Stage.READING, list[Path], "FILE", "A schema: OpenAPI, JSON Schema, a tool list, or SGD's."),
    Option("grammar", Stage.READING, list[Path], "PATH", "A file or folder layered over the bundled grammars."),
    Option("now", Stage.READING, str, "TIME", "An ISO 8601 time, by which dates are past, future or near."),
    Option("locale", Stage.READING, str, "TAG", "A BCP 47 tag, such as en-GB, for dates, numbers and templates."),
    Option("realizer", Stage.REALIZING, str, "NAME", "syntax, template, neural, llm or a plug-in."),
    Option("style", Stage.PLANNING, list[str], "STYLE", _STYLES),
    Option("strict", Stage.READING, bool, None, "Refuse a slot or intent that the domain lacks."),
    Option(
        "templates", Stage.REALIZING, list[Path], "PATH", "A file or folder for the template realizer.", ("template",)
    ),
    Option("ranker", Stage.PLANNING, Path, "FILE", 'A ranker from "nlgpipe rank train".'),
    Option("seed", Stage.PLANNING, int, "N", "The same input and seed give the same text."),
    Option("variety", Stage.ANSWERING, float, "X", "From 0, the best plan, to 1, any near-best."),
    Option("fallback", Stage.REALIZING, bool, None, "Check the realizer's text, and say the grammar's if it fails."),
    Option("checker", Stage.REALIZING, str, "NAME", "rules, model or a plug-in; by default, model for neural."),
    Option("speech", Stage.ANSWERING, str, "KIND", "ssml, or words for a speech engine without SSML."),
    Option("cache", Stage.ANSWERING, bool, None, "Keep the wordings of each shape of turn."),
    Option("model", Stage.REALIZING, Path, "DIR", 'A model from "nlgpipe neural train".', _NEURAL),
    Option("method", Stage.REALIZING, str, "M", "How the model is steered: ct, wd, bswd, pplm or ct+bswd.", _NEURAL),
    Option("device", Stage.REALIZING, str, "D", "cpu or cuda; by default, cuda if present."),
    Option("input", Stage.REALIZING, str, "I", "What the model reads: draft or schema.", _NEURAL),
    Option("constraints", Stage.REALIZING, bool, None, "Limit what the model can write, as --constrain says.", _NEURAL),
    Option("constrain", Stage.REALIZING, str, "LEVEL", "values, the default, or words, which is stricter.", _NEURAL),
    Option("beams", Stage.REALIZING, int, "N", "The width of the model's beam.", _NEURAL),
    Option("precision", Stage.REALIZING, str, "P", "Of the model's weights: float32, float16 or int8.", _NEURAL),
    Option("llm_url", Stage.REALIZING, str, "URL", "An OpenAI-compatible API's base; key: NLGPIPE_LLM_KEY.", _LLM),
    Option("llm_model", Stage.REALIZING, str, "NAME", "The model to ask for at that URL.", _LLM),
    Option("voice", Stage.REALIZING, str, "TEXT", 'How the LLM should sound, such as "warm, brief, British".', _LLM),
    Option("llm_timeout", Stage.REALIZING, float, "SECONDS", "How long to wait for the LLM; 10 by default.", _LLM),
)

OPTIONS = {option.name: option for option in _DECLARED}
_BUILT_IN = {"syntax", *(realizer for option in _DECLARED for realizer in option.realizers)}


def for_realizer(realizer: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """Of options that were given for several realizers, those that this one takes: for "syntax", no `beams`."""
    return {name: value for name, value in options.items() if OPTIONS[name].is_for(realizer)}


def for_stage(stage: Stage, options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if OPTIONS[name].stage in stage}
