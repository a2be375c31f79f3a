"""SPoT's experiment for reading: its tables, and the paper's Figure 7."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from nlgpipe.errors import OptionError, missing_extra
from nlgpipe.files import write_atomically
from nlgpipe.ranking.ratings.sources import Source
from nlgpipe.ranking.ratings.terminal import printable
from nlgpipe.tools.evaluation.spot import Evaluation

_PLOT_FORMATS = (".png", ".svg", ".pdf")
_BASELINES = {"NGRAMS": "word n-grams", "PRIORS": "the grammar's priors"}


def report(result: Evaluation) -> str:
    method = f"{result.folds} folds by {result.split}"
    if result.trained_on:
        method = f"trained on {_names(result.trained_on)}"
    lines = [
        f"{_title(result)}: {result.text_plans:,} text plans, {result.alternatives:,} rated alternatives, "
        f"{result.pairs:,} pairs",
        f"{method}, {result.rounds:,} rounds",
        "",
        f"{'':8}  mean  median  below BEST  gap closed  pairwise accuracy",
    ]
    for name, s in result.systems.items():
        figures = f"{s.mean:4.2f}  {s.median:6.2f}  {s.below_best:10.1%}  {s.gap_closed:10.1%}"
        lines.append(f"{name:8}  {figures}  {s.pairwise_accuracy:17.1%}")
    lines += ["", *_gains(result), *([printable(result.warning)] if result.warning else [])]
    lines += ["", f"{'Paired t-tests':18}  difference       t        p"]
    for test in result.t_tests:
        figures = f"{test.difference:10.2f}  {_figure(test.t, '.2f'):>6}  {_figure(test.p, '.2g'):>7}"
        lines.append(f"{' - '.join(test.systems):18}  {figures}")
    if result.agreement:
        lines += ["", "Agreement between judges"]
    for pair in result.agreement:
        lines.append(
            f"{printable(' and '.join(pair.judges))}{_mark(pair.model_labelled)}: {pair.alternatives:,} alternatives, "
            f"{pair.same:.0%} the same, {pair.within_one:.0%} within one, "
            f"Pearson {_figure(pair.pearson, '.2f')}, Spearman {_figure(pair.spearman, '.2f')}"
        )
    return "\n".join(lines)


def _gains(result: Evaluation) -> Iterator[str]:
    """What the system with all the features adds to each baseline, in words."""
    for test in result.t_tests:
        system, baseline = test.systems
        if system in ("BOTH", "SURFACE") and baseline in _BASELINES:
            gain = f"{test.difference:+.2f}"
            if test.interval:
                low, high = test.interval
                gain += f" (95%: {low:+.2f} to {high:+.2f})" + ", which could be chance" * (low <= 0 <= high)
            yield f"Over {_BASELINES[baseline]}, {'the trees add' if system == 'BOTH' else 'boosting adds'} {gain}."


def check_plot(path: Path) -> None:
    """Refuse a plot that cannot be made, before the experiment is run for it."""
    if path.suffix.lower() not in _PLOT_FORMATS:
        raise OptionError(f"{path}: a plot's name must end in {', '.join(_PLOT_FORMATS)}")
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        raise missing_extra("matplotlib", "eval") from None


def plot(result: Evaluation, path: Path) -> None:
    """For each system, how many text plans have a pick rated x or higher. The flatter, the better."""
    check_plot(path)
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.subplots()
    ratings = sorted({rating for system in result.systems.values() for rating, _ in system.at_least})
    for (name, system), marker in zip(result.systems.items(), "os^Dv<>x", strict=False):
        counts = [next((count for rating, count in system.at_least if rating >= x), 0) for x in ratings]
        seen = ", on its training data" if name == "RANKER" and result.warning else ""
        axes.plot(ratings, counts, marker=marker, markersize=4, label=f"{name} (mean {system.mean:.2f}{seen})")
    axes.set_title(_title(result), parse_math=False, wrap=True)
    axes.set(xlabel="Rating", ylabel="Text plans whose pick has this rating or more", ylim=(0, None))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower left")
    image = io.BytesIO()
    figure.savefig(image, format=path.suffix[1:].lower(), dpi=110)
    write_atomically(path, image.getvalue())


def _title(result: Evaluation) -> str:
    only_in_training = result.model_labelled and not any(source.model_labelled for source in result.sources)
    return _names(result.sources) + (" (ranked with model-labelled training)" if only_in_training else "")


def _names(sources: Sequence[Source]) -> str:
    return ", ".join(printable(source.name) + _mark(source.model_labelled) for source in sources)


def _mark(model_labelled: bool) -> str:
    return " (model-labelled)" if model_labelled else ""


def _figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)
