"""Running a realizer once for each shape and style, and keeping its checked wordings."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from attrs import evolve, frozen

from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator
from nlgpipe.tools.corpus.reading import Skipped
from nlgpipe.tools.phrasebank.bank import Bank
from nlgpipe.tools.phrasebank.census import Census

# Enough to fill the neural realizer's batches, and little enough to lose to an interruption.
_CHUNK = 256


@frozen
class Wanted:
    """A shape that occurs `min_count` times gets up to `variants` wordings for no style and each of `styles`."""

    styles: Sequence[frozenset[str]] = ()
    variants: int = 1
    min_count: int = 1
    refresh: bool = False
    seed: int = 0
    sample: int | None = None


def compile_bank(
    nlg: Generator, census: Census, path: Path, wanted: Wanted, skipped: Skipped, progress: Callable[[str], None]
) -> int:
    """The number of wordings written. The file is saved after each chunk, so a run that is stopped can go on later."""
    grammar = nlg.grammar
    bank = Bank(path, grammar)
    frequent = [signature for signature, count in census.counts.most_common() if count >= wanted.min_count]
    drawn = set(Random(wanted.seed).sample(frequent, len(frequent))[: wanted.sample])
    jobs = [
        (census.examples[signature], styles)
        for signature in frequent
        if signature in drawn
        for styles in dict.fromkeys((frozenset[str](), *wanted.styles, *census.examples[signature].styles))
        if bank.wants(signature, styles, refresh=wanted.refresh)
    ]
    bank.save(census.counts)
    written = 0
    for start in range(0, len(jobs), _CHUNK):
        chunk = jobs[start : start + _CHUNK]
        turns = [evolve(example.turn, style=tuple(sorted(styles)), seed=wanted.seed) for example, styles in chunk]
        results = nlg.say_many(turns)
        # Someone may have saved an edit while the realizer worked.
        bank = Bank(path, grammar)
        for (example, styles), turn, result in zip(chunk, turns, results, strict=True):
            try:
                if isinstance(result, TurnError):
                    raise result
                written += bank.put(example.plan, styles, nlg.stages(turn).wordings, wanted.variants)
            except TurnError as error:
                skipped.add(f"{example.place}: {error}")
        bank.save(census.counts)
        if len(jobs) > _CHUNK:
            progress(f"worded {start + len(chunk):,} of {len(jobs):,}")
    return written
