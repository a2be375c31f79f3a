"""A comparison's tables, for the terminal, Markdown and the page alike."""

from collections.abc import Iterator

from nlgpipe.tools.evaluation.bootstrap import RESAMPLES, Estimate
from nlgpipe.tools.evaluation.comparison import OUTSIDE, Comparison, Figures, Row
from nlgpipe.tools.evaluation.markdown import Section, figure, percent


def introduction(comparison: Comparison) -> list[str]:
    sample = comparison.sample
    units = "turns, or of shapes for a figure over shapes" if sample.whole else "shapes"
    notes = [f"{sample}. Brackets hold 95% intervals from {RESAMPLES:,} resamples of {units}."]
    if sample.skipped:
        notes.append(f"Turns of the input that were skipped, and are in no figure: {sample.skipped:,}.")
    if not sample.whole:
        notes.append("A few shapes make up most turns, so a sample's figures over turns can be far from the corpus's.")
    if not any(row.parts["all"].turns.bleu for row in comparison.rows):
        notes.append("The corpus has no texts by people, so there is no BLEU or chrF.")
    if failed := [f"{row.label}: {n:,}" for row in comparison.rows if (n := row.parts["all"].turns.failed)]:
        notes.append(f"Turns that failed, and count as empty ({'; '.join(failed)}).")
    if outside := [row.system for row in comparison.rows if row.realizer == OUTSIDE]:
        notes.append(
            f"Read from files: {', '.join(outside)}. Their values are found by searching the text, so a value that "
            "is put in other words counts as deleted."
        )
    return notes


def sections(comparison: Comparison) -> Iterator[Section]:
    rows = comparison.rows
    yield _summary(rows)
    if "seen" in rows[0].parts:
        yield _services(rows)
    if styled := [row for row in rows if row.styles]:
        yield _styles(styled)
    yield _slots(rows)
    yield _diversity(rows)
    if any(row.parts["all"].latency.shapes for row in rows):
        yield _latency(rows, comparison.machine)


def _summary(rows: list[Row]) -> Section:
    return Section(
        "Summary",
        "Over all turns, each against its own reference. The gain is in BLEU over the first system, and is paired. "
        "Multi-reference BLEU takes each shape once, delexicalised, against all that people wrote for it. "
        "Faithful is the share that passes the check, which flatters a realizer that the same checker has filtered.",
        ("System", "BLEU", "Gain", "chrF", "Multi-reference BLEU", "Slot error rate", "Faithful", "Fallback"),
        [
            (
                row.label,
                figure(part.turns.bleu, ".1f"),
                figure(part.bleu_gain, "+.2f"),
                figure(part.turns.chrf, ".1f"),
                figure(part.shapes.bleu, ".1f"),
                figure(part.turns.slot_error_rate, ".2%"),
                figure(part.turns.faithful),
                figure(part.turns.fallback),
            )
            for row in rows
            for part in [row.parts["all"]]
        ],
    )


def _services(rows: list[Row]) -> Section:
    seen, unseen = (rows[0].parts[name].turns.count for name in ("seen", "unseen"))
    return Section(
        "Seen and unseen services",
        f"Turns of services that the training data has: {seen:,}. Of others: {unseen:,}.",
        ("System", "Services", "BLEU", "Slot error rate", "Style accuracy", "Fallback", "Vocabulary", "New shape, ms"),
        [
            (
                row.label,
                name,
                figure(part.turns.bleu, ".1f"),
                figure(part.turns.slot_error_rate, ".2%"),
                figure(part.turns.accuracy),
                figure(part.turns.fallback),
                f"{part.diversity.vocabulary:,}",
                _milliseconds(part.latency.new_ms),
            )
            for row in rows
            for name in ("seen", "unseen")
            for part in [row.parts[name]]
        ],
    )


def _styles(rows: list[Row]) -> Section:
    return Section(
        "Style accuracy",
        "The share of texts that have every style asked for. A semantic style is judged by the neural model's "
        "classifier, which is lenient where it also steered the decoding.",
        ("System", "Style", "Over shapes", "Without a fallback", "Over turns"),
        [
            (row.system, row.style, *map(figure, (part.shapes.accuracy, part.shapes.own_accuracy, part.turns.accuracy)))
            for row in rows
            for part in [row.parts["all"]]
        ],
    )


def _slots(rows: list[Row]) -> Section:
    return Section(
        "Slot errors",
        "Counts over all turns. They see placeholders only: not a lost negation, swapped values or an added fact.",
        ("System", "Values", "Deleted", "Repeated", "Hallucinated"),
        [(row.label, *(f"{count:,}" for count in row.parts["all"].turns.slots.values())) for row in rows],
    )


def _diversity(rows: list[Row]) -> Section:
    return Section(
        "Diversity",
        "Of one delexicalised text for each shape. These depend on the number of shapes, so compare them only here.",
        ("System", "Vocabulary", "Distinct bigrams", "Distinct texts", "Mean tokens", "Commonest phrase"),
        [
            (
                row.label,
                f"{varied.vocabulary:,}",
                percent(varied.distinct_bigrams),
                percent(varied.distinct_texts),
                f"{varied.tokens:.1f}",
                varied.commonest(),
            )
            for row in rows
            for varied in [row.parts["all"].diversity]
        ],
    )


def _latency(rows: list[Row], machine: str) -> Section:
    return Section(
        "Latency",
        f"Milliseconds on the clock for one turn, over random distinct shapes. {machine}.",
        ("System", "Shapes timed", "New shape, median", "95th percentile", "Cached shape, median"),
        [(row.label, *_times(row.parts["all"])) for row in rows if row.realizer != OUTSIDE],
    )


def _times(part: Figures) -> tuple[int, str, str, str]:
    timing = part.latency
    slowest = "-" if timing.new_p95_ms is None else format(timing.new_p95_ms, _time_format(timing.new_p95_ms))
    return timing.shapes, _milliseconds(timing.new_ms), slowest, _milliseconds(timing.cached_ms)


def _milliseconds(time: Estimate | None) -> str:
    return figure(time, _time_format(time.value)) if time else "-"


def _time_format(milliseconds: float) -> str:
    return ",.0f" if milliseconds >= 100 else ".1f" if milliseconds >= 1 else ".3f"
