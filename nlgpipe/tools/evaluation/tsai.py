"""Running the experiments of Tsai et al. on the neural realizer. `tsai_report` prints the results."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from importlib.metadata import version
from typing import Any, NamedTuple

from attrs import asdict, field, frozen

from nlgpipe.acts.strings import format_acts
from nlgpipe.errors import OptionError, quoted, suggestion
from nlgpipe.generator import Generator
from nlgpipe.realizers.styles.measures import LEXICAL, STYLES
from nlgpipe.tools.corpus.reading import Skipped
from nlgpipe.tools.evaluation.bootstrap import Estimate
from nlgpipe.tools.evaluation.cases import Sample
from nlgpipe.tools.evaluation.diversity import Diversity, diversity
from nlgpipe.tools.evaluation.outputs import run_cases
from nlgpipe.tools.evaluation.outside import QUESTIONS, Gain, OutsideJudge
from nlgpipe.tools.evaluation.scores import Difference, Scorer, Scores
from nlgpipe.tools.evaluation.tsai_figures import TABLE_3, TABLE_5, TABLE_13

FORMAT, VERSION = "nlgpipe-evaluation", 1
TABLES = ("styles", "3", "5", "13")
# Table 13's caption gives the width of its beam.
_TABLE_13_BEAMS = 2


class Setting(NamedTuple):
    """A row of a table: how every shape is decoded. None is the realizer's default."""

    method: str | None
    beams: int | None
    styles: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.method or 'default method'}, {'+'.join(self.styles) or 'no style'}"


class Counts(NamedTuple):
    """How many of the first shapes go to the outside judge, have their texts shown, and are decoded by PPLM."""

    judged: int
    shown: int
    by_pplm: int | None


@frozen
class Trial:
    """A setting's figures: over shapes, over turns, and over the shapes of one act.

    `unasked` is the share of shapes that have the styles when none is asked for. `versus` has the differences from
    "no style" and from each method that was run before in the same styles. `texts` are those of the first shapes.
    """

    shapes: Scores
    turns: Scores
    one_act: Scores | None
    unasked: Estimate | None
    versus: dict[str, Difference]
    diversity: Diversity
    outside: Gain | None
    texts: list[str]


@frozen
class Evaluation:
    """`trials` fills up as the settings of the `tables` are run. `acts` are those of each trial's `texts`."""

    sample: Sample
    options: Mapping[str, Any]
    tables: Mapping[str, Sequence[Setting]]
    acts: list[str]
    trials: dict[Setting, Trial] = field(factory=dict)

    def record(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "nlgpipe": version("nlgpipe"),
            "corpus": self.sample.record(),
            "options": self.options,
            "acts": self.acts,
            "trials": [
                setting._asdict()
                | {"tables": [name for name, rows in self.tables.items() if setting in rows]}
                | asdict(trial)
                for setting, trial in self.trials.items()
            ],
        }


def plan_tables(
    names: Sequence[str], styles: Sequence[tuple[str, ...]], methods: Sequence[str], beams: int | None
) -> dict[str, list[Setting]]:
    """Each table's settings, its baseline first. `styles` select rows, and `methods` replace the usual ones."""
    for name in names:
        if name not in TABLES:
            raise OptionError(f"there is no table {quoted(name)}{suggestion(name, TABLES)}")
    chosen = {style for each in styles for style in each} or set(STYLES)
    five = {style: None for style, _ in TABLE_5}
    rows = {
        "styles": [Setting(m, beams, s) for s in styles or [(s,) for s in STYLES] for m in _methods_for(s, methods)],
        "3": [Setting("ct", beams, (style,)) for style in TABLE_3],
        "5": [Setting(m, beams, (style,)) for style in five for m in methods or ("ct", "pplm", "bswd")],
        # The length has its code, as a lexical style always does, and the semantic style has only the weights.
        "13": [Setting("bswd", beams or _TABLE_13_BEAMS, pair) for pair in TABLE_13],
    }
    tables = {name: [row for row in rows[name] if chosen >= set(row.styles)] for name in names or TABLES}
    if empty := [name for name in names if not tables[name]]:
        raise OptionError(f"table {empty[0]} has no row for the styles given")
    return {name: [Setting("ct", beams), *dict.fromkeys(rows)] for name, rows in tables.items() if rows}


def _methods_for(styles: Collection[str], methods: Sequence[str]) -> Sequence[str | None]:
    """The other methods steer by classifiers, which lexical styles do not have."""
    return ["ct"] if set(styles) <= set(LEXICAL) else methods or [None]


def settings_of(tables: Mapping[str, Sequence[Setting]]) -> list[Setting]:
    return list(dict.fromkeys(setting for settings in tables.values() for setting in settings))


def judged_style(setting: Setting) -> str | None:
    """The style that an outside judge is asked about."""
    return setting.styles[0] if len(setting.styles) == 1 and setting.styles[0] in QUESTIONS else None


def run_trials(
    sample: Sample,
    tables: Mapping[str, Sequence[Setting]],
    options: Mapping[str, Any],
    generators: Mapping[Setting, Generator],
    scorer: Scorer,
    judge: OutsideJudge,
    skipped: Skipped,
    progress: Callable[[str], None],
    first: Counts,
) -> Iterator[Evaluation]:
    """The evaluation as it stands after each setting."""
    acts = [format_acts(case.entries[0].turn.acts) for case in sample.cases[: first.shown]]
    evaluation, baseline = Evaluation(sample, options, tables, acts), None
    counts: dict[tuple[str, ...], dict[str, list[dict[str, int]]]] = {}
    for setting in settings_of(tables):
        cases = sample.cases[: first.by_pplm if setting.method == "pplm" else None]
        run = run_cases(generators[setting], cases, setting.styles, str(setting), skipped, progress)
        baseline = baseline or run
        met, unasked = scorer.met(run, setting.styles), scorer.met(baseline, setting.styles)
        outputs, single, gain = run.by_shape(cases), [case for case in cases if case.acts == 1], None
        if first.judged and (style := judged_style(setting)):
            progress(f"{setting}: the outside judge")
            pairs = zip(baseline.by_shape(cases[: first.judged]), outputs, strict=False)
            gain = judge.gain(style, [(plain.text, styled.text) for plain, styled in pairs], sample.seed)
        versus = {}
        if setting.styles:
            rivals = counts.setdefault(setting.styles, {"no style": scorer.by_shape(baseline, sample.cases, unasked)})
            own = scorer.by_shape(run, cases, met)
            versus = {name: scorer.difference(own, other) for name, other in rivals.items()}
            rivals[setting.method or "default"] = own
        evaluation.trials[setting] = Trial(
            shapes=scorer.over_shapes(run, cases, met),
            turns=scorer.over_turns(run, cases, met, bleu=False)[0],
            one_act=scorer.over_shapes(run, single, met, bleu=False) if single else None,
            unasked=scorer.over_shapes(baseline, cases, unasked, bleu=False).accuracy,
            versus=versus,
            diversity=diversity([output.wording for output in outputs]),
            outside=gain,
            texts=[output.text for output in outputs[: first.shown]],
        )
        yield evaluation
