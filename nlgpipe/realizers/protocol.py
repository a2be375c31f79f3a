"""What a realizer is given, what it must return, and how one is found by name."""

from collections.abc import Callable, Sequence
from typing import Protocol

from attrs import frozen

from nlgpipe.check.draft import Draft
from nlgpipe.errors import NlgError, OptionError, quoted, suggestion
from nlgpipe.files import StrPath
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.wording import Wording

ENTRY_POINTS = "nlgpipe.realizers"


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
class RealizerOptions:
    grammar: Grammar
    templates: tuple[StrPath, ...] = ()
    neural: NeuralOptions = NeuralOptions()


class Unrealizable(NlgError):
    """A realizer has no wording for this turn. The user gets the grammar's, with this message as the reason."""


class Realizer(Protocol):
    def realize(self, draft: Draft) -> Sequence[Wording]:
        """One wording or more, the best first. The answer is cached, so it must depend on the draft alone."""


def realize_all(realizer: Realizer, drafts: Sequence[Draft]) -> list[Sequence[Wording] | Unrealizable]:
    """A realizer that is faster with many drafts at once has a method `realize_many`, which returns this."""
    if hasattr(realizer, "realize_many"):
        return list(realizer.realize_many(drafts))
    answers: list[Sequence[Wording] | Unrealizable] = []
    for draft in drafts:
        try:
            answers.append(realizer.realize(draft))
        except Unrealizable as reason:
            answers.append(reason)
    return answers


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
