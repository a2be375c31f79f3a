"""Our figures in the tables of Tsai et al., each beside the paper's."""

from collections.abc import Iterator, Mapping
from typing import Any

from nlgpipe.tools.evaluation import tsai_figures as paper
from nlgpipe.tools.evaluation.bootstrap import RESAMPLES
from nlgpipe.tools.evaluation.markdown import Section, document, figure, percent
from nlgpipe.tools.evaluation.tsai import Evaluation, Setting, Trial, settings_of

Rows = list[tuple[Setting, Trial]]

_PAPER_CAVEAT = (
    "The paper's figures are on SGD's test split, with its own model, classifiers and BLEU script, so they cannot "
    "be compared exactly with ours."
)
_COLUMNS = (
    "SER is the slot error rate, and the errors are deleted, repeated and hallucinated values. "
    '"Unasked" is the share that has the style when none is asked for.'
)
_MEASURES = ("Accuracy", "Paper", "BLEU", "Paper", "SER", "Paper", "Errors", "Fallback", "Unasked", "Shapes")


def report(evaluation: Evaluation) -> str:
    notes = [
        f"{evaluation.sample}. The realizer: {described(evaluation.options)}.",
        f"Each shape counts once, unless a column says turns. Brackets hold 95% intervals from {RESAMPLES:,} resamples."
        " BLEU, from 0 to 1, is on delexicalised text against all of a shape's references.",
    ]
    if evaluation.tables.keys() - {"styles"}:
        notes.append(_PAPER_CAVEAT)
    if failed := [f"{setting}: {n:,}" for setting, trial in evaluation.trials.items() if (n := trial.shapes.failed)]:
        notes.append(f"Shapes that failed, and count as empty ({'; '.join(failed)}).")
    if left := len(settings_of(evaluation.tables)) - len(evaluation.trials):
        notes.append(f"Unfinished. Rows still to be run: {left}.")
    return document(notes, _sections(evaluation))


def described(options: Mapping[str, Any]) -> str:
    """The options of `Generator.load` that set the neural realizer apart."""
    switches = [f"{name} {'on' if options[name] else 'off'}" for name in ("constraints", "fallback")]
    named = ("input", "constraints", "fallback")
    given = [f"{name} {value}" for name, value in options.items() if value and name not in named]
    return ", ".join((f"input {options['input'] or 'draft'}", *switches, *given))


def _sections(evaluation: Evaluation) -> Iterator[Section]:
    makers = {"styles": _styles, "3": _table_3, "5": _table_5, "13": _table_13}
    for name, settings in evaluation.tables.items():
        yield makers[name]([(s, evaluation.trials[s]) for s in settings if s in evaluation.trials])
    rows = list(evaluation.trials.items())
    if evaluation.tables.keys() - {"styles"}:
        yield _differences(rows)
    if any(trial.outside for _, trial in rows):
        yield _outside(rows)
    if evaluation.acts:
        yield _samples(evaluation.acts, rows)


def _names(setting: Setting) -> tuple[str, str]:
    return ("+".join(setting.styles), setting.method or "default") if setting.styles else ("none", "-")


def _measures(trial: Trial, published: paper.Published | None) -> tuple[str, ...]:
    scores = trial.shapes
    return (
        figure(scores.accuracy),
        percent(published.accuracy if published else None),
        figure(scores.bleu, ".3f", scale=0.01),
        f"{published.bleu:.3f}" if published else "-",
        figure(scores.slot_error_rate, ".3f"),
        f"{published.slot_error_rate:.3f}" if published else "-",
        "/".join(str(scores.slots[kind]) for kind in ("deleted", "repeated", "hallucinated")),
        figure(scores.fallback, interval=False),
        figure(trial.unasked, interval=False),
        f"{scores.count:,}",
    )


def _table_3(rows: Rows) -> Section:
    return Section(
        "Table 3: lexical styles by conditional training",
        _COLUMNS,
        ("Style", *_MEASURES),
        [(_names(s)[0], *_measures(t, paper.TABLE_3[s.styles[0]] if s.styles else paper.BASELINE)) for s, t in rows],
    )


def _table_5(rows: Rows) -> Section:
    return Section(
        "Table 5: semantic styles",
        f"Accuracy is by the style classifiers, which are lenient where they also steered the decoding. {_COLUMNS}",
        ("Style", "Method", *_MEASURES),
        [(*_names(s), *_measures(t, paper.TABLE_5.get(_names(s)) if s.styles else paper.BASELINE)) for s, t in rows],
    )


def _table_13(rows: Rows) -> Section:
    return Section(
        "Table 13: two styles at once",
        "The length is set by its control code, and the semantic style by bswd. The paper's beam has a width of 2, "
        "and so has ours unless another is named above.",
        ("Lexical style", "Accuracy", "Paper", "Semantic style", "Accuracy", "Paper", "Both", "Fallback", "SER"),
        [
            (
                *(
                    cell
                    for style, published in zip(setting.styles, paper.TABLE_13[setting.styles], strict=True)
                    for cell in (style, figure(trial.shapes.styles[style]), percent(published))
                ),
                figure(trial.shapes.accuracy, interval=False),
                figure(trial.shapes.fallback, interval=False),
                figure(trial.shapes.slot_error_rate, ".3f"),
            )
            for setting, trial in rows
            if setting.styles
        ],
    )


def _styles(rows: Rows) -> Section:
    single = rows[0][1].one_act
    return Section(
        "Each style",
        '"Unasked" is the share that has the style when none is asked for, and "Own" the share that has it without a '
        f"fallback. Shapes of one act: {single.count if single else 0:,}. Stock padding shows in the commonest phrase.",
        (
            "Style",
            "Method",
            "Accuracy",
            "Unasked",
            "Own",
            "One act",
            "All turns",
            "Fallback",
            "SER",
            "Commonest phrase",
        ),
        [
            (
                *_names(setting),
                figure(trial.shapes.accuracy),
                *(
                    figure(share, interval=False)
                    for share in (
                        trial.unasked,
                        trial.shapes.own_accuracy,
                        trial.one_act.accuracy if trial.one_act else None,
                        trial.turns.accuracy,
                        trial.shapes.fallback,
                    )
                ),
                figure(trial.shapes.slot_error_rate, ".3f", interval=False),
                trial.diversity.commonest(),
            )
            for setting, trial in rows
        ],
    )


def _differences(rows: Rows) -> Section:
    return Section(
        "Differences",
        "Each row minus another on the same shapes, with paired intervals. One that excludes 0 shows a difference.",
        ("Style", "Method", "Minus", "Accuracy", "BLEU", "SER", "Shapes"),
        [
            (
                *_names(setting),
                other,
                figure(difference.accuracy, "+.1%"),
                figure(difference.bleu, "+.3f", scale=0.01),
                figure(difference.slot_error_rate, "+.3f"),
                f"{difference.shapes:,}",
            )
            for setting, trial in rows
            for other, difference in trial.versus.items()
        ],
    )


def _outside(rows: Rows) -> Section:
    return Section(
        "Semantic styles by outside judges",
        "The mean probability that a model which took no part gives the style, on the same turns without it and with "
        "it, and the shares of turns where it rose and fell.",
        ("Style", "Method", "Shapes", "No style", "With it", "Gain", "Rose", "Fell", "Judge"),
        [
            (
                *_names(setting),
                gain.shapes,
                f"{gain.plain:.3f}",
                f"{gain.styled:.3f}",
                figure(gain.gain, "+.3f"),
                percent(gain.raised, 0),
                percent(gain.lowered, 0),
                gain.model,
            )
            for setting, trial in rows
            if (gain := trial.outside)
        ],
    )


def _samples(acts: list[str], rows: Rows) -> Section:
    lines = []
    for number, given in enumerate(acts):
        lines += [("acts", "", given)]
        lines += [(*_names(setting), trial.texts[number]) for setting, trial in rows if number < len(trial.texts)]
    return Section("Samples", "The first shapes drawn, not picked.", ("Style", "Method", "Text"), lines)
