"""The shapes of some turns, and how often each occurs."""

from collections import Counter
from collections.abc import Iterable

from attrs import field, frozen

from nlgpipe.acts.turn import Turn
from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.planning.text.shape import Shape
from nlgpipe.realizers.template.signature import Signature, signature_of
from nlgpipe.tools.corpus.reading import Entry, Skipped


@frozen
class Example:
    """The first turn of a signature, and each set of styles that such turns asked for."""

    place: str
    turn: Turn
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
            stages = nlg.stages(entry.turn)
            if stages.shape not in signatures:
                signatures[stages.shape] = signature_of(stages.text_plan)[0]
                census.examples.setdefault(signatures[stages.shape], Example(entry.place, entry.turn, stages.text_plan))
        except TurnError as error:
            skipped.add(f"{entry.place}: {error}")
            continue
        signature = signatures[stages.shape]
        census.counts[signature] += 1
        if stages.key.styles not in census.examples[signature].styles:
            census.examples[signature].styles.append(stages.key.styles)
    return census
