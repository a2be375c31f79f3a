"""What a realizer is given, what it must return, and how one is found by name."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from attrs import frozen

from nlgpipe.check.draft import Draft
from nlgpipe.errors import NlgError, OptionError, quoted, suggestion
from nlgpipe.files import StrPath
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.wording import Wording

ENTRY_POINTS = "nlgpipe.realizers"
FAILED = "the realizer failed"


@frozen
class NeuralOptions:
    """What `Generator.load` was given for the neural realizer, which checks them. None is its default."""

    model: StrPath | None = None
    method: str | None = None
    device: str | None = None
    input: str | None = None
    constraints: bool = True
    beams: int | None = None
    precision: str | None = None
    constrain: str | None = None


@frozen
class LlmOptions:
    """What `Generator.load` was given for the llm realizer, which checks them. None is its default."""

    url: str | None = None
    model: str | None = None
    voice: str | None = None
    timeout: float | None = None


@frozen
class RealizerOptions:
    grammar: Grammar
    templates: tuple[StrPath, ...] = ()
    neural: NeuralOptions = NeuralOptions()
    llm: LlmOptions = LlmOptions()
    locale: str = ""


class Unrealizable(NlgError):
    """A realizer has no wording for this turn. The user gets the grammar's, with this message as the reason."""


class Unavailable(Unrealizable):
    """A realizer cannot work just now. Unlike a refusal, this is not cached, so the next turn asks it again."""

    def __str__(self) -> str:
        return f"{FAILED}: {super().__str__()}"


def has_failed(fallback: str | None) -> bool:
    """Whether a `fallback` tells of an exception or an unavailable realizer, so that asking again may help."""
    return FAILED in (fallback or "")


class Realizer(Protocol):
    """One that may answer otherwise if asked again sets `deterministic = False`, and its refusals then expire."""

    def realize(self, draft: Draft) -> Sequence[Wording] | Awaitable[Sequence[Wording]]:
        """One wording or more, the best first. It may be `async`. The answer is cached by the draft's shape."""


def load_realizer(name: str, options: RealizerOptions) -> Realizer:
    """An entry point names something to call with the options, usually the realizer's class."""
    from importlib.metadata import entry_points

    available = entry_points(group=ENTRY_POINTS)
    if name not in available.names:
        raise OptionError(f"unknown realizer {quoted(name)}{suggestion(name, sorted(available.names))}")
    try:
        factory: Callable[[RealizerOptions], Realizer] = available[name].load()
    except (ImportError, AttributeError) as error:
        raise OptionError(f"the realizer {quoted(name)} cannot be loaded: {error}") from error
    return factory(options)
