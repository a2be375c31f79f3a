"""The shapes of some turns, and how often each occurs."""

from collections import Counter
from collections.abc import Iterable

from attrs import field, frozen

from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator
from nlgpipe.planning.text.planner import TextPlan, plan_text
from nlgpipe.planning.text.shape import Shape
from nlgpipe.realizers.template.signature import Signature, signature_of
from nlgpipe.tools.corpus.reading import Entry, Skipped


@frozen
class Example:
    """The first turn of a signature, without its values, and each set of styles that such turns asked for."""

    place: str
    shape: Shape
    plan: TextPlan
    styles: list[frozenset[str]] = field(factory=list)


@frozen
class Census:
    counts: Counter[Signature]
    examples: dict[Signature, Example]


def take_census(entries: Iterable[Entry], nlg: Generator, skipped: Skipped) -> Census:
    census = Census(Counter(), {})
    signatures: dict[Shape, Signature] = {}
    for entry in entries:
        try:
            parts, styles, _ = nlg._prepare(entry.turn)
            if parts.shape not in signatures:
                plan = plan_text(parts.shape, nlg._pipeline.grammar)
                signatures[parts.shape] = signature_of(plan)[0]
                census.examples.setdefault(signatures[parts.shape], Example(entry.place, parts.shape, plan))
        except TurnError as error:
            skipped.add(f"{entry.place}: {error}")
            continue
        signature = signatures[parts.shape]
        census.counts[signature] += 1
        if frozenset(styles) not in census.examples[signature].styles:
            census.examples[signature].styles.append(frozenset(styles))
    return census
