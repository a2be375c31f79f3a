"""A run's figures, over its turns and over its distinct shapes."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from attrs import frozen

from nlgpipe.lang.wording import Wording
from nlgpipe.tools.evaluation.bleu import Bleu
from nlgpipe.tools.evaluation.bootstrap import Estimate, Series, Sums, estimate
from nlgpipe.tools.evaluation.cases import Case, Sample
from nlgpipe.tools.evaluation.chrf import chrf_counts, chrf_series
from nlgpipe.tools.evaluation.outputs import Output, Run, slot_errors
from nlgpipe.tools.evaluation.style_accuracy import StyleMeter

# For each style, the wordings that have it
Met = Mapping[str, Collection[Wording]]


@frozen
class Scores:
    """Shares run from 0 to 1, and BLEU and chrF to 100. None is a figure with nothing to measure it on.

    `accuracy` is the share that has every style, and `own_accuracy` the share that has them without a fallback.
    """

    count: int
    bleu: Estimate | None
    slot_error_rate: Estimate | None
    slots: dict[str, int]
    fallback: Estimate | None
    failed: int
    accuracy: Estimate | None
    own_accuracy: Estimate | None
    styles: dict[str, Estimate | None]
    faithful: Estimate | None
    chrf: Estimate | None


@frozen
class Difference:
    """Between two runs on the same shapes, with paired intervals."""

    shapes: int
    accuracy: Estimate | None
    bleu: Estimate | None
    slot_error_rate: Estimate | None


class Scorer:
    def __init__(self, sample: Sample, meter: StyleMeter) -> None:
        self._sample, self._meter, self._bleu = sample, meter, Bleu()

    def met(self, run: Run, styles: Sequence[str]) -> Met:
        wordings = {output.wording for outputs in run.outputs.values() for output in outputs}
        return {style: self._meter.met(style, wordings) for style in styles}

    def over_shapes(self, run: Run, cases: Sequence[Case], met: Met, *, bleu: bool = True) -> Scores:
        """Each shape counts once, and its BLEU is against all its references."""
        return self._scores(Sums(self.by_shape(run, cases, met, bleu=bleu), self._sample.seed), met)[0]

    def by_shape(self, run: Run, cases: Sequence[Case], met: Met, *, bleu: bool = True) -> list[dict[str, int]]:
        """The counts behind `over_shapes`."""
        return [
            self._counts(case, output, met) | (self._bleu.of_shape(case, output.wording) if bleu else {})
            for case, output in zip(cases, run.by_shape(cases), strict=True)
        ]

    def difference(self, first: Sequence[Mapping[str, int]], second: Sequence[Mapping[str, int]]) -> Difference:
        """The first minus the second, from `by_shape`, on the shapes at the start that both have."""
        shapes = min(len(first), len(second))
        one, other = (
            (sums.ratio("met", "styled"), self._bleu.series(sums), sums.ratio("errors", "values"))
            for sums in (Sums(counts[:shapes], self._sample.seed) for counts in (first, second))
        )
        return Difference(shapes, *(estimate(a - b) for a, b in zip(one, other, strict=True)))

    def over_turns(self, run: Run, cases: Sequence[Case], met: Met, *, bleu: bool = True) -> tuple[Scores, Series]:
        """Also returns BLEU's resamples, for a paired difference. A sample resamples shapes, a whole corpus turns."""
        units: list[Mapping[str, int]] = []
        for case in cases:
            turns = [
                self._counts(case, output, met) | (self._overlap(output.text, entry.reference) if bleu else {})
                for entry, output in zip(case.entries, run.outputs[case], strict=True)
            ]
            units += turns if self._sample.whole else [sum(map(Counter, turns), Counter())]
        return self._scores(Sums(units, self._sample.seed), met)

    def _overlap(self, text: str, reference: str) -> dict[str, int]:
        return self._bleu.of_turn(text, reference) | chrf_counts(text, reference)

    def _counts(self, case: Case, output: Output, met: Met) -> dict[str, int]:
        styles = {f"style {style}": output.wording in wordings for style, wordings in met.items()}
        return {
            "count": 1,
            "fallback": bool(output.fallback),
            "failed": bool(output.error),
            "checked": output.faithful is not None,
            "faithful": bool(output.faithful),
            "styled": bool(styles),
            "met": all(styles.values()),
            "own": all(styles.values()) and not output.fallback,
            **styles,
            **slot_errors(case, output.wording),
        }

    def _scores(self, sums: Sums, met: Met) -> tuple[Scores, Series]:
        bleu = self._bleu.series(sums)
        scores = Scores(
            int(sums["count"][0]),
            estimate(bleu),
            estimate(sums.ratio("errors", "values")),
            {name: int(sums[name][0]) for name in ("values", "deleted", "repeated", "hallucinated")},
            estimate(sums.ratio("fallback", "count")),
            int(sums["failed"][0]),
            estimate(sums.ratio("met", "styled")),
            estimate(sums.ratio("own", "styled")),
            {style: estimate(sums.ratio(f"style {style}", "count")) for style in met},
            estimate(sums.ratio("faithful", "checked")),
            estimate(chrf_series(sums)),
        )
        return scores, bleu
