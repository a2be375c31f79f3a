"""What the judge reads: the grammar's text beside another, with a mark on each word for whether both have it."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from functools import lru_cache, reduce
from itertools import chain, pairwise
from operator import or_
from typing import NamedTuple

from nlgpipe.check import words as w
from nlgpipe.check.concepts import Concepts
from nlgpipe.check.model.hints import Hint, Item, asked, copied, crossed
from nlgpipe.check.model.reference import Reference
from nlgpipe.lang.wording import Wording


class Mark(IntEnum):
    """The first three are for the grammar's words, and the rest for those of the text that is judged."""

    TASK = 0
    KEPT = 1
    DROPPED = 2
    SHARED = 3
    KNOWN = 4
    FOREIGN = 5
    NEW = 6


class Word(NamedTuple):
    """`hole` is the number of the value that the word stands in for."""

    start: int
    end: int
    mark: Mark
    hole: int | None = None
    hints: int = 0


class Side(NamedTuple):
    text: str
    words: tuple[Word, ...]


class Pair(NamedTuple):
    premise: Side
    hypothesis: Side


def pair_of(wording: Wording, reference: Reference, concepts: Concepts) -> Pair:
    """The premise is the plan that is most like the wording, since all plans say the same."""
    own = _features(wording, concepts)
    plan = max(reference.plans, key=lambda plan: len((its := _features(plan, concepts)) & own) / (len(its | own) or 1))
    task = f"({reference.task}) " if reference.task else ""
    premise, hypothesis = _filled(plan, reference, concepts, task), _filled(wording, reference, concepts)
    planned, said = ({concept for item in side.items for concept in item.concepts} for side in (premise, hypothesis))
    marks = ((planned, Mark.SHARED), (reference.known, Mark.KNOWN), (reference.foreign, Mark.FOREIGN))
    unsaid = (act.own for act in reference.acts if not act.holes and act.own.isdisjoint(said))

    def in_premise(some: frozenset[str]) -> Mark:
        return Mark.KEPT if some <= said else Mark.DROPPED

    def in_hypothesis(some: frozenset[str]) -> Mark:
        """That of its least familiar part: "isn't" is shared only if "not" is."""
        return max(next((mark for among, mark in marks if concept in among), Mark.NEW) for concept in some)

    swapped = crossed(wording, reference.neighbours, concepts)
    return Pair(
        _side(premise, hypothesis, in_premise, reference.hints, dict.fromkeys(chain(*unsaid), Hint.UNSAID)),
        _side(hypothesis, premise, in_hypothesis, reference.hints, dict.fromkeys(swapped, Hint.CROSSED)),
    )


class _Filled(NamedTuple):
    """A text with its stand-ins, and each of its words both with its place and with its concepts."""

    text: str
    words: list[Word]
    items: list[Item]


def _side(own: _Filled, other: _Filled, mark: Callable[[frozenset[str]], Mark], *hints: Mapping[str, Hint]) -> Side:
    places = ((asked(own.items), Hint.ASKED), (copied(own.items, other.items), Hint.COPIED))
    words = []
    for place, (word, item) in enumerate(zip(own.words, own.items, strict=True)):
        found = [some[concept] for some in hints for concept in item.concepts if concept in some]
        found += [hint for among, hint in places if place in among]
        words.append(word._replace(mark=mark(item.concepts), hints=reduce(or_, found, Hint(0))))
    return Side(own.text, tuple(words))


@lru_cache(maxsize=256)
def _features(wording: Wording, concepts: Concepts) -> frozenset[object]:
    row = [concepts.of(word) for word in w.expanded(w.words_of(wording))]
    return frozenset((*row, *pairwise(row)))


def _filled(wording: Wording, reference: Reference, concepts: Concepts, before: str = "") -> _Filled:
    stand_ins = [reference.stand_ins.get(number, "") for number in range(max(wording.holes, default=-1) + 1)]
    text, places = wording.fill(stand_ins)
    holes = {at + len(before): number for number, start, end in places for at in range(start, end)}
    filled = _Filled(before + text.replace("’", "'"), [], [])
    for found in w.WORD.finditer(filled.text, len(before)):
        hole = holes.get(found.start())
        parts = map(concepts.of, w.expanded([found[0].lower()])) if hole is None else [f"{{{hole}}}"]
        filled.words.append(Word(*found.span(), Mark.TASK, hole))
        filled.items.append(Item(found[0], frozenset(parts)))
    return filled
