"""Counting the shapes of some turns, running a realizer once for each shape and style, and keeping its wordings."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from random import Random

from attrs import evolve, field, frozen

from nlgpipe.acts.turn import Turn
from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.planning.text.shape import Shape
from nlgpipe.realizers.protocol import has_failed
from nlgpipe.realizers.template.signature import Signature, signature_of
from nlgpipe.tools.corpus.reading import Entry, Skipped
from nlgpipe.tools.phrasebank.bank import Bank

# Enough to fill the neural realizer's batches, and little enough to lose to an interruption.
_CHUNK = 256


@frozen
class Example:
    """The first turn of a signature, and each set of styles that such turns asked for."""

    place: str
    turn: Turn
    plan: TextPlan
    styles: list[frozenset[str]] = field(factory=list)


@frozen
class ShapeCounts:
    counts: Counter[Signature]
    examples: dict[Signature, Example]


def count_shapes(entries: Iterable[Entry], nlg: Generator, skipped: Skipped) -> ShapeCounts:
    shapes = ShapeCounts(Counter(), {})
    signatures: dict[Shape, Signature] = {}
    for entry in entries:
        try:
            stages = nlg.stages(entry.turn)
            if stages.shape not in signatures:
                signatures[stages.shape] = signature_of(stages.text_plan)[0]
                shapes.examples.setdefault(signatures[stages.shape], Example(entry.place, entry.turn, stages.text_plan))
        except TurnError as error:
            skipped.add(f"{entry.place}: {error}")
            continue
        signature = signatures[stages.shape]
        shapes.counts[signature] += 1
        if stages.key.styles not in shapes.examples[signature].styles:
            shapes.examples[signature].styles.append(stages.key.styles)
    return shapes


@frozen
class CompileOptions:
    """A shape that occurs `min_count` times gets up to `variants` wordings for no style and each of `styles`."""

    styles: Sequence[frozenset[str]] = ()
    variants: int = 1
    min_count: int = 1
    refresh: bool = False
    seed: int = 0
    sample: int | None = None


def compile_bank(
    nlg: Generator,
    shapes: ShapeCounts,
    path: Path,
    options: CompileOptions,
    skipped: Skipped,
    progress: Callable[[str], None],
) -> int:
    """The number of wordings written. The file is saved after each chunk, so a run that is stopped can go on later."""
    grammar = nlg.grammar
    bank = Bank(path, grammar)
    frequent = [signature for signature, count in shapes.counts.most_common() if count >= options.min_count]
    drawn = set(Random(options.seed).sample(frequent, len(frequent))[: options.sample])
    jobs = [
        (shapes.examples[signature], styles)
        for signature in frequent
        if signature in drawn
        for styles in dict.fromkeys((frozenset[str](), *options.styles, *shapes.examples[signature].styles))
        if bank.wants(signature, styles, refresh=options.refresh)
    ]
    bank.save(shapes.counts)
    written = 0
    for start in range(0, len(jobs), _CHUNK):
        chunk = jobs[start : start + _CHUNK]
        turns = [evolve(example.turn, style=tuple(sorted(styles)), seed=options.seed) for example, styles in chunk]
        results = nlg.say_many(turns)
        # Someone may have saved an edit while the realizer worked.
        bank = Bank(path, grammar)
        for (example, styles), turn, result in zip(chunk, turns, results, strict=True):
            try:
                if isinstance(result, TurnError):
                    raise result
                wordings = [] if has_failed(result.fallback) else nlg.stages(turn).wordings
                # A shape that the realizer failed on stays out of the file, so that the next run takes it up.
                if has_failed(reason := wordings[0].fallback if wordings else result.fallback):
                    raise TurnError(reason)
                written += bank.put(example.plan, styles, wordings, options.variants)
            except TurnError as error:
                skipped.add(f"{example.place}: {error}")
        bank.save(shapes.counts)
        if len(jobs) > _CHUNK:
            progress(f"worded {start + len(chunk):,} of {len(jobs):,}")
    return written
