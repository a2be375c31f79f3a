"""What a generator says for each turn of some cases. Each shape is realized once."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain
from time import perf_counter

from attrs import evolve, frozen

from nlgpipe.acts.turn import Turn
from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator
from nlgpipe.lang.wording import Hole, Wording
from nlgpipe.realizers.styles.measures import STYLES
from nlgpipe.results import Result
from nlgpipe.tools.corpus.reading import Skipped
from nlgpipe.tools.evaluation.cases import Case, Value

_CHUNK = 128
_REPEATS = 10
_EMPTY = Wording(())
_UNFILLED_PLACEHOLDER = re.compile(r"\$slot\d+")

# A value's number, and its start and end in a text
_Filled = tuple[int, int, int]


@frozen
class Output:
    """`wording` is the text with holes again for its values. A turn that failed has an `error`, and is empty."""

    text: str = ""
    wording: Wording = _EMPTY
    spans: tuple[tuple[int, int], ...] = ()
    fallback: str | None = None
    error: str | None = None
    faithful: bool | None = None


@frozen
class Latency:
    """Seconds for one turn through `Generator.say`: of a shape that is new to it, and of the same again."""

    new: float
    cached: float


@frozen(eq=False)
class Run:
    styles: tuple[str, ...]
    outputs: dict[Case, list[Output]]
    latencies: dict[Case, Latency]

    def by_shape(self, cases: Sequence[Case]) -> list[Output]:
        """One output for each shape: that of its first turn."""
        return [self.outputs[case][0] for case in cases]


def run_cases(
    nlg: Generator,
    cases: Sequence[Case],
    styles: tuple[str, ...],
    label: str,
    skipped: Skipped,
    progress: Callable[[str], None],
    timed: int = 0,
) -> Run:
    """Says every turn in these styles, and times the last `timed` shapes. The first is a warm-up, and never timed."""
    run, batched = Run(styles, {}, {}), max(1, len(cases) - timed)
    for start in range(0, batched, _CHUNK):
        chunk = cases[start : min(start + _CHUNK, batched)]
        progress(f"{label}: shape {start + 1:,} of {len(cases):,}")
        _say(nlg, chunk, run)
    for case in cases[batched:]:
        turn = evolve(case.entries[0].turn, style=styles)
        try:
            start_time = perf_counter()
            nlg.say(turn)
            middle = perf_counter()
            for _ in range(_REPEATS):
                nlg.say(turn)
            run.latencies[case] = Latency(middle - start_time, (perf_counter() - middle) / _REPEATS)
        except TurnError as error:
            run.outputs[case] = [Output(error=str(error))] * len(case.entries)
        else:
            _say(nlg, [case], run)
    for case, outputs in run.outputs.items():
        for entry, output in zip(case.entries, outputs, strict=True):
            if output.error:
                skipped.add(f"{entry.place}: {label}: {output.error}")
    return run


def add_verdicts(run: Run, nlg: Generator) -> None:
    """Sets `faithful` in each output, by the generator's checker. A shape's wording is checked once."""
    styles = tuple(style for style in run.styles if style in STYLES)
    for case, outputs in run.outputs.items():
        verdicts: dict[Wording, bool] = {}
        for entry, output in zip(case.entries, outputs, strict=True):
            if output.wording not in verdicts:
                verdicts[output.wording] = False
                with suppress(TurnError):
                    verdicts[output.wording] = nlg.check(evolve(entry.turn, style=styles), output.text).faithful
        run.outputs[case] = [evolve(output, faithful=verdicts[output.wording]) for output in outputs]


def _say(nlg: Generator, cases: Sequence[Case], run: Run) -> None:
    turns = {case: [evolve(entry.turn, style=run.styles) for entry in case.entries] for case in cases}
    results = iter(nlg.say_many(chain.from_iterable(turns.values())))
    for case in cases:
        run.outputs[case] = []
        for turn, values in zip(turns[case], case.values, strict=True):
            if isinstance(result := next(results), TurnError):
                run.outputs[case].append(Output(error=str(result)))
                continue
            is_literal = all((span.slot, result.text[span.start : span.end]) in values for span in result.spans)
            holes = _literal_holes(result, values, case.places) if is_literal else _filled_holes(result, nlg, turn)
            run.outputs[case].append(_output(result, holes))


def _literal_holes(result: Result, values: Sequence[Value], places: Counter[int]) -> list[_Filled]:
    left, holes = places.copy(), []
    for span in result.spans:
        # Two entities may have the same value in the same slot, and a span does not say whose it is.
        said = (span.slot, result.text[span.start : span.end])
        number = max((n for n, value in enumerate(values) if value == said), key=left.__getitem__)
        left[number] -= 1
        holes.append((number, span.start, span.end))
    return holes


def _filled_holes(result: Result, nlg: Generator, turn: Turn) -> list[_Filled]:
    """For values that are capitalised, localised or made of a record's fields, which only their wording can number."""
    stages = nlg.stages(turn)
    wordings = [plan.wording for plan in stages.plans] if result.realizer == "syntax" else stages.wordings
    return next((holes for text, holes in map(stages.filled, wordings) if text == result.text), [])


def _output(result: Result, holes: Sequence[_Filled]) -> Output:
    parts: list[str | Hole] = []
    last = 0
    for number, start, end in holes:
        parts += [result.text[last:start], Hole(number)]
        last = end
    wording = Wording(tuple(part for part in (*parts, result.text[last:]) if part != ""))
    return Output(result.text, wording, tuple((span.start, span.end) for span in result.spans), result.fallback)


def template_text(wording: Wording, placeholder: str = "$slot{}") -> str:
    """The delexicalised text. Values are numbered from 1, as in Tsai et al."""
    return "".join(
        _UNFILLED_PLACEHOLDER.sub(lambda found: placeholder.format(found[0].removeprefix("$slot")), part)
        if isinstance(part, str)
        else f"{part.article}{' ' * bool(part.article)}{part.prefix}{placeholder.format(part.value + 1)}"
        for part in wording.parts
    )


def slot_errors(case: Case, wording: Wording) -> dict[str, int]:
    """Section 6.1 of Tsai et al. Only values with a placeholder count, so a lost "no" or an added fact does not."""
    found = Counter(wording.holes)
    required = Counter({number: count for number, count in case.places.items() if number not in case.optional})
    errors = {
        "deleted": (required - found).total(),
        "repeated": (found - case.most).total(),
        "hallucinated": sum(
            len(_UNFILLED_PLACEHOLDER.findall(part)) for part in wording.parts if isinstance(part, str)
        ),
    }
    return errors | {"errors": sum(errors.values()), "values": required.total()}
