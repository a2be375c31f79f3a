"""The turns of a corpus by their shapes, or a seeded sample of those."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import reduce
from operator import or_
from pathlib import Path
from random import Random

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.errors import FileError, TurnError
from nlgpipe.generator import Generator
from nlgpipe.grammar.schemas import read_schema
from nlgpipe.grammar.types import TEXT
from nlgpipe.planning.text.shape import Shape
from nlgpipe.tools.corpus.reading import Entry, Skipped

# A slot and its text
Value = tuple[str, str]


@frozen(eq=False)
class Case:
    """One shape. `values` has each entry's, by their numbers.

    `places` counts how often each value is to be said. The `optional` ones are those that the grammar has other words
    for, as "nonstop" is for 0, and `most` allows for naming one of several things again, as a comparison does. `seen`
    is None where the training data's services are not known.
    """

    entries: list[Entry]
    values: list[tuple[Value, ...]]
    domain: str
    acts: int
    places: Counter[int]
    optional: frozenset[int]
    most: Counter[int]
    seen: bool | None


@frozen
class Sample:
    """`cases` are in a seeded order, so that a smaller sample is the start of a larger. The counts are the corpus's.

    `skipped` counts the turns that could not be read or said, which are not among the `turns`.
    """

    name: str
    cases: list[Case]
    turns: int
    shapes: int
    seed: int
    skipped: int = 0

    @property
    def whole(self) -> bool:
        return len(self.cases) == self.shapes

    def record(self) -> dict[str, object]:
        return {
            "name": self.name,
            "turns": self.turns,
            "shapes": self.shapes,
            "skipped_turns": self.skipped,
            "scored_turns": sum(len(case.entries) for case in self.cases),
            "scored_shapes": len(self.cases),
            "seed": self.seed,
        }

    def __str__(self) -> str:
        if self.whole:
            return f"{self.name}: {self.turns:,} turns of {self.shapes:,} shapes"
        turns = sum(len(case.entries) for case in self.cases)
        return (
            f"{self.name}: a sample (seed {self.seed}) of {len(self.cases):,} of its {self.shapes:,} shapes, "
            f"with {turns:,} of its {self.turns:,} turns"
        )


def seen_services(corpus: Path, schema: Path | None) -> frozenset[str] | None:
    """Those of the schema, or of SGD's `train` where that lies beside the corpus."""
    folder = corpus.resolve() if corpus.is_dir() else corpus.resolve().parent
    beside = folder.parent / "train" / "schema.json"
    if not schema and not (beside.is_file() and (folder / "schema.json").is_file()):
        return None
    return frozenset(key(service.name) for service in read_schema(schema or beside))


def take_sample(
    corpus: Path,
    entries: Iterable[Entry],
    nlg: Generator,
    skipped: Skipped,
    *,
    size: int | None = None,
    seed: int = 0,
    seen: Collection[str] | None = None,
) -> Sample:
    """A turn's own style, seed and variety are dropped, so that every system is asked the same."""
    by_shape: dict[Shape, list[tuple[Entry, tuple[Value, ...]]]] = {}
    skipped_before = skipped.count
    for entry in entries:
        plain = evolve(entry.turn, style=(), seed=None, variety=None)
        try:
            stages = nlg.stages(plain)
        except TurnError as error:
            skipped.add(f"{entry.place}: {error}")
        else:
            values = tuple(zip(stages.slots, stages.values, strict=True))
            by_shape.setdefault(stages.shape, []).append((evolve(entry, turn=plain), values))
    shapes, cases = list(by_shape), list[Case]()
    Random(seed).shuffle(shapes)
    for shape in shapes:
        if len(cases) == size:
            break
        try:
            cases.append(_case(shape, by_shape[shape], nlg, seen))
        except TurnError as error:
            for entry, _ in by_shape.pop(shape):
                skipped.add(f"{entry.place}: {error}")
    if not cases:
        raise FileError(f"{corpus}: there is no turn here that can be said")
    name = "/".join(corpus.resolve().parts[-2:]) if corpus.is_dir() else corpus.name
    return Sample(name, cases, sum(map(len, by_shape.values())), len(by_shape), seed, skipped.count - skipped_before)


def _case(
    shape: Shape, turns: list[tuple[Entry, tuple[Value, ...]]], nlg: Generator, seen: Collection[str] | None
) -> Case:
    stages = nlg.stages(turns[0][0].turn)
    acts = stages.text_plan.acts
    given = [(value.number, value.kind) for act in acts for value in act.values if value.number is not None]
    classed = {number for number, kind in given if kind is not TEXT}
    has_several = len({act.entity for act in shape.acts}) > 1
    plans = stages.plans if classed or has_several else []
    places = Counter(number for number, _ in given)
    domains = list(dict.fromkeys(act.domain.name for act in shape.acts))
    return Case(
        [entry for entry, _ in turns],
        [values for _, values in turns],
        ", ".join(domains),
        len(shape.acts),
        places,
        frozenset(number for number in classed if any(number not in plan.wording.holes for plan in plans)),
        reduce(or_, (Counter(plan.wording.holes) for plan in plans if has_several), places),
        None if seen is None else all(key(domain) in seen for domain in domains),
    )
