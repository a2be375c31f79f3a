"""`nlgpipe compare`: running several systems and styles on one sample, and their figures."""

import os
import platform
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib.metadata import version
from statistics import quantiles
from typing import Any

from attrs import asdict, evolve, field, frozen

from nlgpipe.generator import Generator
from nlgpipe.realizers.styles.measures import STYLES
from nlgpipe.tools.corpus.reading import Skipped
from nlgpipe.tools.evaluation.bootstrap import RESAMPLES, Estimate, Series, estimate, median
from nlgpipe.tools.evaluation.cases import Case, Sample
from nlgpipe.tools.evaluation.diversity import Diversity, diversity
from nlgpipe.tools.evaluation.examples import Shown, examples_of, shown
from nlgpipe.tools.evaluation.outputs import Run, add_verdicts, run_cases
from nlgpipe.tools.evaluation.scores import Met, Scorer, Scores
from nlgpipe.tools.evaluation.systems import System

FORMAT, VERSION = "nlgpipe-comparison", 1
# The `realizer` of a row whose texts were read from a file
OUTSIDE = "outside"


@frozen
class Timing:
    """Medians in milliseconds, over `shapes` shapes."""

    shapes: int
    new_ms: Estimate | None
    new_p95_ms: float | None
    cached_ms: Estimate | None


@frozen
class Figures:
    """The figures for all services, the seen or the unseen. `bleu_gain` is over the first system in the same style."""

    turns: Scores
    shapes: Scores
    bleu_gain: Estimate | None
    diversity: Diversity
    latency: Timing


@frozen
class Row:
    system: str
    realizer: str
    options: dict[str, Any]
    styles: tuple[str, ...]
    parts: dict[str, Figures]

    @property
    def style(self) -> str:
        return "+".join(self.styles)

    @property
    def label(self) -> str:
        return f"{self.system}, {self.style}" if self.styles else self.system


@frozen
class Comparison:
    """A row for each system and style, and some example turns, each with one output for each row.

    `plain_runs` has all that each system said with no style.
    """

    sample: Sample
    machine: str
    rows: list[Row] = field(factory=list)
    examples: list[dict[str, Any]] = field(factory=list)
    plain_runs: dict[str, Run] = field(factory=dict)

    def record(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "nlgpipe": version("nlgpipe"),
            "corpus": self.sample.record(),
            "machine": self.machine,
            "resamples": RESAMPLES,
            "rows": [asdict(row) for row in self.rows],
            "examples": self.examples,
        }


def compare_systems(
    sample: Sample,
    systems: Sequence[tuple[System, Generator]],
    style_sets: Sequence[tuple[str, ...]],
    scorer: Scorer,
    skipped: Skipped,
    progress: Callable[[str], None],
    *,
    timed: int,
    examples: int,
    checking: Generator,
    outside: Mapping[str, Run],
) -> Iterator[Comparison]:
    """The comparison as it stands after each row. A system has no row for a style that only another knows.

    The checker of the generator `checking` judges every system's texts, also those of the `outside` ones.
    """
    kept: dict[Case, list[list[Shown]]] = {
        case: [] for case in sorted(sample.cases[:examples], key=lambda case: -len(case.entries))
    }
    comparison = Comparison(sample, _machine())
    parts = {"all": sample.cases}
    if {case.seen for case in sample.cases} == {True, False}:
        parts |= {
            name: [c for c in sample.cases if c.seen is seen] for name, seen in (("seen", True), ("unseen", False))
        }

    def runs(styles: tuple[str, ...]) -> Iterator[tuple[Row, Run]]:
        for system, nlg in systems:
            if {*STYLES, *nlg.options.own_styles}.issuperset(styles):
                row = Row(system.name, system.realizer, dict(system.options), styles, {})
                yield row, run_cases(nlg, sample.cases, styles, row.label, skipped, progress, timed)
        if not styles:
            yield from ((Row(name, OUTSIDE, {}, (), {}), run) for name, run in outside.items())

    for styles in ((), *style_sets):
        first: dict[str, Series] = {}
        for row, run in runs(styles):
            add_verdicts(run, checking)
            met = scorer.met(run, styles)
            for name, cases in parts.items():
                figures, bleu = _part(run, cases, met, scorer, sample.seed)
                if name in first:
                    figures = evolve(figures, bleu_gain=estimate(bleu - first[name]))
                first.setdefault(name, bleu)
                row.parts[name] = _without_fallback(figures) if row.realizer == OUTSIDE else figures
            comparison.rows.append(row)
            if not styles:
                comparison.plain_runs[row.system] = run
            for case, rows in kept.items():
                rows.append([shown(case, output, met) for output in run.outputs[case]])
            comparison.examples[:] = (example for case, rows in kept.items() for example in examples_of(case, rows))
            yield comparison


def _without_fallback(figures: Figures) -> Figures:
    """Whether another system fell back is not known."""
    return evolve(figures, turns=evolve(figures.turns, fallback=None), shapes=evolve(figures.shapes, fallback=None))


def _part(run: Run, cases: Sequence[Case], met: Met, scorer: Scorer, seed: int) -> tuple[Figures, Series]:
    turns, bleu = scorer.over_turns(run, cases, met)
    latencies = [run.latencies[case] for case in cases if case in run.latencies]
    new, cached = [1000 * each.new for each in latencies], [1000 * each.cached for each in latencies]
    slowest = quantiles(new, n=20, method="inclusive")[-1] if len(new) >= 20 else None
    timing = Timing(len(latencies), median(new, seed), slowest, median(cached, seed))
    varied = diversity([output.wording for output in run.by_shape(cases)])
    return Figures(turns, scorer.over_shapes(run, cases, met), None, varied, timing), bleu


def _machine() -> str:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    processor = f"{cores} {platform.machine()} core{'s' * (cores != 1)}"
    return f"{platform.system()} on {processor}, Python {platform.python_version()}"
