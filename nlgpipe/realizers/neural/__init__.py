"""Realization by a language model that rewrites the grammar's best plan."""

from collections.abc import Sequence

from nlgpipe.check.draft import Draft
from nlgpipe.errors import OptionError, imports_of, quoted, suggestion
from nlgpipe.lang.wording import Wording
from nlgpipe.realizers.protocol import RealizerOptions, Unrealizable

_MOST_BEAMS = 64


class NeuralRealizer:
    """`own_styles` are those that the model has a classifier for, a user's own among them."""

    def __init__(self, options: RealizerOptions) -> None:
        with imports_of("neural"):
            from nlgpipe.realizers.neural.engines import PRECISIONS
            from nlgpipe.realizers.neural.methods import DEFAULT_METHOD, METHODS
            from nlgpipe.realizers.neural.tokens import INPUTS
            from nlgpipe.realizers.neural.writer import LEVELS, Writer
        neural = options.neural
        for name, choices in (("method", METHODS), ("input", INPUTS), ("precision", PRECISIONS), ("constrain", LEVELS)):
            if (given := getattr(neural, name)) is not None and given not in tuple(choices):
                raise OptionError(f"unknown {name} {quoted(given)}{suggestion(str(given), choices)}")
        if neural.beams is not None and not (isinstance(neural.beams, int) and 1 <= neural.beams <= _MOST_BEAMS):
            raise OptionError(f"the number of beams must be from 1 to {_MOST_BEAMS}, not {neural.beams}")
        if neural.constrain and not neural.constraints:
            raise OptionError(f"the constraints are off, so they cannot be on {neural.constrain}; leave out one option")
        if neural.method == "wd" and (neural.beams or 1) > 1:
            raise OptionError("wd has one beam; with more, the method is bswd")
        self._writer = Writer(options, METHODS[neural.method or DEFAULT_METHOD])
        self.default_checker = "rules" if neural.constrain == "words" else "model"
        self.own_styles = tuple(self._writer.classifiers)

    def realize(self, draft: Draft) -> Sequence[Wording]:
        (answer,) = self.realize_many([draft])
        if isinstance(answer, Unrealizable):
            raise answer
        return answer

    def realize_many(self, drafts: Sequence[Draft]) -> list[Sequence[Wording] | Unrealizable]:
        return self._writer.write(drafts)
