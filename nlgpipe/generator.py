"""The one object that wires the stages together."""

import logging
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Self

from attrs import evolve, frozen

from nlgpipe.acts.reader import Context, TurnLike, read_seed, read_style, read_turn, read_variety
from nlgpipe.acts.turn import Turn
from nlgpipe.acts.typed import read_now
from nlgpipe.check.protocol import DEFAULT_CHECKER, Checker
from nlgpipe.errors import OptionError, TurnError
from nlgpipe.files import StrPath
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schemas import SchemaSource, schema_sources
from nlgpipe.output.settings import Output, Outputs
from nlgpipe.pipeline import Pipeline, Realization, ShapeKey
from nlgpipe.planning.calls.splitting import split_call
from nlgpipe.planning.calls.withholding import withheld
from nlgpipe.planning.sentence.planner import PLANS
from nlgpipe.planning.text.splitting import Split, split
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.realizations import Realizations
from nlgpipe.realizers.protocol import LlmOptions, NeuralOptions, Realizer, RealizerOptions, load_realizer
from nlgpipe.realizers.styles.choice import choose
from nlgpipe.realizers.styles.measures import read_styles
from nlgpipe.realizers.syntax import SyntaxRealizer
from nlgpipe.results import Alternative, Result, Span, Verdict
from nlgpipe.stages import Stages

if TYPE_CHECKING:
    from nlgpipe.output.delivery import Delivery

Paths = StrPath | Iterable[StrPath] | None
# A turn, its shape and values, its styles, why it is not said just as asked, its output, and the key of its wordings
_Request = tuple[Turn, Split, tuple[str, ...], list[str], Output | None, ShapeKey]

MAX_PLANS = 10_000
_WARNINGS_KEPT = 1024
_DRAFTS_KEPT = 64
_NO_STYLES: frozenset[str] = frozenset()
# A frozen object takes longer to make than to look up.
_span = lru_cache(4096)(Span)


@frozen
class Options:
    """What a generator was loaded with. `own_styles` are those that its realizer has besides the usual ten."""

    realizer: str
    domain: str | None
    style: tuple[str, ...]
    own_styles: tuple[str, ...]
    seed: int
    variety: float
    strict: bool
    fallback: bool
    cache: bool
    now: datetime | None
    output: Output

    def styles_of(self, turn: Turn) -> tuple[str, ...]:
        """The turn's own styles, or else the default ones. Raises TurnError."""
        return read_styles(turn.style, self.own_styles) if turn.style else self.style


class Generator:
    """Says turns. Make one with `load`; it is safe to share between threads."""

    def __init__(self, pipeline: Pipeline, realizer: Realizer, options: Options) -> None:
        self.grammar, self.ranker, self.realizer, self.options = pipeline.grammar, pipeline.ranker, realizer, options
        self._pipeline = pipeline
        self._realizations = Realizations(pipeline, realizer, fallback=options.fallback, cache=options.cache)
        self._draft = lru_cache(_DRAFTS_KEPT if options.cache else 0)(pipeline.draft)
        self._warn_once = lru_cache(_WARNINGS_KEPT)(partial(logging.getLogger("nlgpipe").warning, "%s"))
        self._outputs = Outputs(self.grammar, options.output, self._warn_once)
        self._variant_of = getattr(realizer, "variant_of", None)
        is_needed = any(options.output) or self.grammar.has_date_patterns or getattr(realizer, "reads_values", False)
        self._output = options.output if is_needed else None

    @classmethod
    def load(
        cls,
        *,
        domain: str | None = None,
        schema: SchemaSource | Iterable[SchemaSource] | None = None,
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
        constrain: str | None = None,
        now: str | datetime | None = None,
        checker: str | Checker | None = None,
        llm_url: str | None = None,
        llm_model: str | None = None,
        voice: str | None = None,
        llm_timeout: float | None = None,
        speech: str | None = None,
        locale: str | None = None,
    ) -> Self:
        """A generator with these options, which a turn's own `domain`, `style`, `seed` and `variety` override."""
        realizer = realizer or "syntax"
        layers = Grammar(_paths(grammar), schema_sources(schema))
        for problem in (problem for service in layers.services.values() for problem in service.unreadable.values()):
            logging.getLogger("nlgpipe").warning("%s; it is left out", problem)
        with _as_options():
            if domain:
                layers.domain(domain)
            seed, variety = read_seed(seed) or 0, read_variety(variety) or 0.0
            moment = None if now is None else read_now(now)
            output = Output.read(speech, locale)
        if templates and realizer == "syntax":
            raise OptionError("the syntax realizer uses no templates; ask for the realizer template as well")
        neural = NeuralOptions(model, method, device, input, constraints, beams, precision, constrain)
        if realizer in ("syntax", "template") and evolve(neural, device=None) != NeuralOptions():
            raise OptionError(f"the {realizer} realizer uses no model; ask for the realizer neural as well")
        llm = LlmOptions(llm_url, llm_model, voice, llm_timeout)
        if realizer in ("syntax", "template", "neural") and llm != LlmOptions():
            raise OptionError(f"the {realizer} realizer uses no LLM; ask for the realizer llm as well")
        weights = Ranker.load(ranker)
        name = realizer if isinstance(realizer, str) else type(realizer).__name__
        if isinstance(realizer, str):
            # Looking through the installed packages for entry points would slow every start.
            given = RealizerOptions(layers, _paths(templates), neural, llm, output.locale)
            realizer = SyntaxRealizer() if name == "syntax" else load_realizer(name, given)
        pipeline = Pipeline(layers, weights, checker or getattr(realizer, "default_checker", DEFAULT_CHECKER))
        if checker or (fallback and hasattr(realizer, "default_checker")):
            pipeline.checker()  # so that a fault in it shows at once, and no turn waits for a model to load
        own_styles = tuple(getattr(realizer, "own_styles", ()))
        with _as_options():
            styles = read_styles(read_style(style), own_styles)
        output = Output(output.speech, output.locale or getattr(realizer, "own_locale", ""))
        options = Options(name, domain, styles, own_styles, seed, variety, strict, fallback, cache, moment, output)
        return cls(pipeline, realizer, options)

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
        request = self._request(read_turn(turn, domain, intent, style, seed, variety, context, whole_context=False))
        return self._result(request, self._realizations.get(request[-1]))

    async def say_async(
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
        """`say` for asyncio. Neither planning nor the realizer holds up the event loop. Raises TurnError."""
        request = self._request(read_turn(turn, domain, intent, style, seed, variety, context, whole_context=False))
        return self._result(request, await self._realizations.get_async(request[-1]))

    def say_cached(self, turn: TurnLike) -> Result | None:
        """What `say` gives if that takes no planning, and else None. It is quick enough for an event loop."""
        request = self._request(read_turn(turn, whole_context=False))
        realization = self._realizations.cached(request[-1])
        return realization and self._result(request, realization)

    def say_many(self, turns: Iterable[TurnLike]) -> list[Result | TurnError]:
        """What `say` gives for each turn, or the error that it raises. The neural realizer decodes them together."""
        outcomes: dict[int, Result | TurnError] = {}
        waiting: dict[int, _Request] = {}
        for number, turn in enumerate(turns):
            try:
                request = self._request(read_turn(turn, whole_context=False))
            except TurnError as error:
                outcomes[number] = error
                continue
            if known := self._realizations.cached(request[-1]):
                outcomes[number] = self._result(request, known)
            else:
                waiting[number] = request
        realized = self._realizations.get_many([request[-1] for request in waiting.values()])
        for (number, request), outcome in zip(waiting.items(), realized, strict=True):
            outcomes[number] = outcome if isinstance(outcome, TurnError) else self._result(request, outcome)
        return [outcomes[number] for number in range(len(outcomes))]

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
        return self.stages(read_turn(turn, domain, intent, style, seed, None, context), n).alternatives

    def check(
        self, turn: TurnLike, text: str | None = None, *, domain: str | None = None, intent: str | None = None
    ) -> Verdict:
        """Whether a finished text says the turn. Without `text`, the turn's own is checked. Raises TurnError."""
        from nlgpipe.check.texts import faults_in_text, read_text

        read, parts, *_, key = self._request(read_turn(turn, domain, intent, whole_context=False))
        text = read_text(turn.get("text") if text is None and isinstance(turn, Mapping) else text)
        now = self.options.now
        with suppress(TurnError):
            now = read_now(read.now)
        return Verdict(read.id, tuple(faults_in_text(text, parts.values, self._draft(key), now)))

    def stages(self, turn: TurnLike, n: int = PLANS) -> Stages:
        """A turn's shape, values, text plan, up to `n` ranked plans, and wordings. Raises TurnError."""
        if not 1 <= n <= MAX_PLANS:
            raise OptionError(f"the number of plans must be from 1 to {MAX_PLANS:,}, not {n}")
        turn, parts, _, problems, output, key = self._request(read_turn(turn))
        turn = withheld(turn, parts, self.grammar.records)
        deliver = partial(self._outputs.deliver, output or Output(), parts)
        fallback = "; ".join(problems) or None
        return Stages(
            turn, key, parts.values, parts.slots, fallback, n, self._pipeline, self._realizations.get, deliver
        )

    def delivery(self, output: Output) -> "Delivery":
        """What writes and speaks values that are in no turn, such as those of a Rasa bot's own responses."""
        return self._outputs.delivery(output)

    def _request(self, turn: Turn) -> _Request:
        options, now, problems = self.options, self.options.now, []
        if turn.now is not None:
            try:
                now = read_now(turn.now)
            except TurnError as error:
                # The first release ignored this key, so a turn that has its own use for it is still said.
                problems.append(f"{error}, so it is ignored")
                self._warn_once(problems[0])
        styles = options.styles_of(turn)
        if turn.call:
            parts = split_call(turn, turn.call, self.grammar, options.domain, now)
        else:
            parts = split(turn, self.grammar, options.domain, now)
        for problem in parts.unknown:
            if options.strict:
                raise TurnError(problem)
            self._warn_once(problem)
            problems.append(f"generic wording: {problem}")
        seed = options.seed if turn.seed is None else turn.seed
        key = ShapeKey(parts.shape, frozenset(styles) if styles else _NO_STYLES, seed)
        output = self._output if turn.speech is turn.locale is None else self._outputs.of_turn(turn, problems)
        if output is not None and self._variant_of:
            key = ShapeKey(*key[:3], self._variant_of(output.locale, parts))
        return turn, parts, styles, problems, output, key

    def _result(self, request: _Request, realization: Realization) -> Result:
        turn, parts, styles, problems, output, key = request
        variety = self.options.variety if turn.variety is None else turn.variety
        if output is None:
            chosen = choose(realization.candidates, parts.values, turn.context, variety, key.seed)
            wording, speech = chosen.wording, None
        else:
            chosen, (wording, parts, speech) = self._outputs.choose(
                output, realization.candidates, parts, turn.context, variety, key.seed, problems
            )
        _, values, slots, _, inner, unsaid = parts
        text, places = wording.fill(values)
        fallback = wording.fallback or None
        if inner:
            spans = [
                _span(path, at + start, at + end)
                for number, at, _ in places
                for path, start, end, _ in inner.get(number, [(slots[number], 0, len(values[number]), "")])
            ]
        else:
            spans = [_span(slots[number], start, end) for number, start, end in places]
        return Result(
            turn.id,
            text,
            self.options.realizer if realization.by_realizer else "syntax",
            "; ".join(filter(None, (*problems, fallback))) if problems else fallback,
            {style: style in chosen.met for style in styles} if styles else {},
            tuple(spans),
            unsaid,
            speech,
        )


@contextmanager
def _as_options() -> Iterator[None]:
    """What would be a fault of one turn is a wrong option when it is a default for all."""
    try:
        yield
    except TurnError as error:
        raise OptionError(str(error)) from None


def _paths(paths: Paths) -> tuple[StrPath, ...]:
    return (paths,) if isinstance(paths, str | os.PathLike) else tuple(paths or ())
