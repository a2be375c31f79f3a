"""The one object that wires the stages together."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Self

from attrs import evolve, frozen

from nlgpipe.acts.reader import TurnLike, read_seed, read_style, read_turn, read_variety
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import OptionError, TurnError
from nlgpipe.files import StrPath
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.lang.wording import realize
from nlgpipe.memory import Memory
from nlgpipe.pipeline import Answer, Order, Pipeline
from nlgpipe.planning.sentence.planner import PLANS, lexicon_of
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.planning.text.planner import plan_text
from nlgpipe.planning.text.shape import Split
from nlgpipe.ranking.plans import RankedPlan, example_of
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.realizers.protocol import NeuralOptions, Realizer, RealizerOptions, load_realizer
from nlgpipe.realizers.styles.choice import choose
from nlgpipe.realizers.styles.measures import read_styles
from nlgpipe.realizers.syntax import SyntaxRealizer
from nlgpipe.reception import Context, Defaults, Reception, Request, overridden
from nlgpipe.results import Alternative, Result, Span

Paths = StrPath | Iterable[StrPath] | None

MAX_PLANS = 10_000
_ANSWER_BYTES_KEPT = 16 * 2**20
# A frozen object takes longer to make than to look up.
_span = lru_cache(4096)(Span)


@frozen(eq=False)
class Planned:
    """A turn's ranked plans with what it takes to spell them out. For nlgpipe's own tools."""

    plans: list[RankedPlan]
    values: list[str]
    lexicon: Lexicon


class Generator:
    """Says turns. Make one with `load`; it is safe to share between threads."""

    def __init__(self, pipeline: Pipeline, realizer: Realizer, name: str, defaults: Defaults) -> None:
        self._pipeline, self._realizer, self._realizer_name, self._defaults = pipeline, realizer, name, defaults
        self._memory: Memory[Order, Answer] = Memory(_ANSWER_BYTES_KEPT if defaults.cache else 0)
        self._reception = Reception(pipeline.grammar, defaults)

    @classmethod
    def load(
        cls,
        *,
        domain: str | None = None,
        schema: Paths = None,
        grammar: Paths = None,
        realizer: str | Realizer | None = None,
        style: str | Sequence[str] = (),
        strict: bool = False,
        templates: Paths = None,
        ranker: StrPath | None = None,
        seed: int = 0,
        variety: float = 0.0,
        fallback: bool = True,
        cache: bool = True,
        model: StrPath | None = None,
        method: str | None = None,
        device: str | None = None,
        input: str | None = None,
        constraints: bool = True,
        beams: int | None = None,
        precision: str | None = None,
    ) -> Self:
        """A generator with these options, which a turn's own `domain`, `style`, `seed` and `variety` override."""
        realizer = realizer or "syntax"
        layers = Grammar(_paths(grammar), _paths(schema))
        with _as_options():
            if domain:
                layers.domain(domain)
            seed, variety = read_seed(seed) or 0, read_variety(variety) or 0.0
        if templates and realizer == "syntax":
            raise OptionError("the syntax realizer uses no templates; ask for the realizer template as well")
        neural = NeuralOptions(model, method, device, input, constraints, beams, precision)
        if realizer in ("syntax", "template") and evolve(neural, device=None) != NeuralOptions():
            raise OptionError(f"the {realizer} realizer uses no model; ask for the realizer neural as well")
        pipeline = Pipeline(layers, Ranker.load(ranker))
        name = realizer if isinstance(realizer, str) else type(realizer).__name__
        if isinstance(realizer, str):
            # Looking through the installed packages for entry points would slow every start.
            options = RealizerOptions(layers, _paths(templates), neural)
            realizer = SyntaxRealizer() if name == "syntax" else load_realizer(name, options)
        own_styles = tuple(getattr(realizer, "own_styles", ()))
        with _as_options():
            styles = read_styles(read_style(style), own_styles)
        return cls(
            pipeline, realizer, name, Defaults(domain, styles, seed, variety, strict, fallback, cache, own_styles)
        )

    def say(
        self,
        turn: TurnLike,
        *,
        domain: str | None = None,
        intent: str | None = None,
        style: str | Sequence[str] | None = None,
        seed: int | None = None,
        variety: float | None = None,
        context: Context | None = None,
    ) -> Result:
        """The utterance for a turn, or for its acts alone. Keywords override the turn's fields. Raises TurnError."""
        request = self._reception.request(turn, (domain, intent, style, seed, variety, context))
        answer = self._memory.get(request.order) or self._answered([request.order])[0]
        if isinstance(answer, TurnError):
            raise answer
        return self._result(request, answer)

    def say_many(self, turns: Iterable[TurnLike]) -> list[Result | TurnError]:
        """What `say` gives for each turn, or the error that it raises. The neural realizer decodes them together."""
        outcomes: dict[int, Result | TurnError] = {}
        waiting: dict[int, Request] = {}
        for number, turn in enumerate(turns):
            try:
                request = self._reception.request(turn)
            except TurnError as error:
                outcomes[number] = error
                continue
            if known := self._memory.get(request.order):
                outcomes[number] = self._result(request, known)
            else:
                waiting[number] = request
        answers = self._answered([request.order for request in waiting.values()])
        for (number, request), answer in zip(waiting.items(), answers, strict=True):
            outcomes[number] = self._result(request, answer) if isinstance(answer, Answer) else answer
        return [outcomes[number] for number in range(len(outcomes))]

    def _answered(self, orders: Sequence[Order]) -> list[Answer | TurnError]:
        answers = self._pipeline.answers(self._realizer, orders, fallback=self._defaults.fallback) if orders else []
        for order, answer in zip(orders, answers, strict=True):
            if isinstance(answer, Answer):
                self._memory.put(order, answer, _bytes_of(order, answer))
        return answers

    def _result(self, request: Request, answer: Answer) -> Result:
        order, id, slots, values, unknown, styles, variety, context = request
        chosen = choose(answer.candidates, values, context, variety, order.seed)
        text, places = chosen.wording.fill(values)
        fallback = chosen.wording.fallback or None
        if unknown:
            fallback = "; ".join(filter(None, (*(f"generic wording: {why}" for why in unknown), fallback)))
        return Result(
            id,
            text,
            self._realizer_name if answer.own else "syntax",
            fallback,
            {style: style in chosen.met for style in styles} if styles else {},
            tuple([_span(slots[number], start, end) for number, start, end in places]),
        )

    def plans(
        self,
        turn: TurnLike,
        n: int = PLANS,
        *,
        domain: str | None = None,
        intent: str | None = None,
        style: str | Sequence[str] | None = None,
        seed: int | None = None,
        context: Context | None = None,
    ) -> list[Alternative]:
        """Up to `n` alternatives by the grammar, best first. Raises TurnError."""
        planned = self._planned(overridden(read_turn(turn), (domain, intent, style, seed, None, context)), n)
        return [_alternative(plan, planned) for plan in planned.plans]

    def _planned(self, turn: Turn, n: int) -> Planned:
        if not 1 <= n <= MAX_PLANS:
            raise OptionError(f"the number of plans must be from 1 to {MAX_PLANS:,}, not {n}")
        parts, styles, seed = self._prepare(turn)
        text_plan = plan_text(parts.shape, self._pipeline.grammar)
        plans = self._pipeline.ranked(text_plan, frozenset(styles), seed, n)
        return Planned(plans, [value.text for value in parts.values], lexicon_of(text_plan))

    def _prepare(self, turn: Turn) -> tuple[Split, tuple[str, ...], int]:
        return self._reception.prepare(turn)


@contextmanager
def _as_options() -> Iterator[None]:
    """What would be a fault of one turn is a wrong option when it is a default for all."""
    try:
        yield
    except TurnError as error:
        raise OptionError(str(error)) from None


def _bytes_of(order: Order, answer: Answer) -> int:
    """Roughly what it takes to keep an answer."""
    parts = sum([len(candidate.wording.parts) for candidate in answer.candidates])
    return 500 + 250 * len(order.shape.acts) + 200 * len(answer.candidates) + 12 * parts


def _paths(paths: Paths) -> tuple[StrPath, ...]:
    return (paths,) if isinstance(paths, str | os.PathLike) else tuple(paths or ())


def _alternative(plan: RankedPlan, planned: Planned) -> Alternative:
    text = plan.wording.fill(planned.values)[0]
    tree = _tree_record(plan.tree, planned) | {"text": text}
    return Alternative(text, plan.score, tree, tuple(plan.tree.operations), example_of(plan.tree, text))


def _tree_record(tree: SpTree, planned: Planned) -> dict[str, Any]:
    text = realize(tree.dsynts, planned.lexicon).fill(planned.values)[0]
    if tree.act:
        return {
            "act": tree.act.type.name,
            "slot": tree.act.slot and tree.act.slot.name,
            "form": tree.label,
            "text": text,
        }
    return {
        "operation": tree.label,
        "text": text,
        "children": [_tree_record(child, planned) for child in tree.children],
    }
