"""What the judge reads: the grammar's text beside another, with a mark on each word for whether both have it."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from nlgpipe.check import words as w
from nlgpipe.check.concepts import Concepts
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
    premise, in_premise = _filled(plan, reference, concepts, task)
    hypothesis, in_hypothesis = _filled(wording, reference, concepts)
    planned, said = ({c for _, some in words for c in some} for words in (in_premise, in_hypothesis))
    marks = ((planned, Mark.SHARED), (reference.known, Mark.KNOWN), (reference.foreign, Mark.FOREIGN))

    def mark_of(some: frozenset[str]) -> Mark:
        """That of its least familiar part: "isn't" is shared only if "not" is."""
        return max(next((mark for among, mark in marks if concept in among), Mark.NEW) for concept in some)

    return Pair(
        Side(premise, tuple(word._replace(mark=Mark.KEPT) if some <= said else word for word, some in in_premise)),
        Side(hypothesis, tuple(word._replace(mark=mark_of(some)) for word, some in in_hypothesis)),
    )


@lru_cache(maxsize=256)
def _features(wording: Wording, concepts: Concepts) -> frozenset[object]:
    row = [concepts.of(word) for word in w.expanded(w.words_of(wording))]
    return frozenset((*row, *pairwise(row)))


def _filled(
    wording: Wording, reference: Reference, concepts: Concepts, before: str = ""
) -> tuple[str, list[tuple[Word, frozenset[str]]]]:
    """The text with its stand-ins, and each of its words with its concepts."""
    stand_ins = [reference.stand_ins.get(number, "") for number in range(max(wording.holes, default=-1) + 1)]
    text, places = wording.fill(stand_ins)
    holes = {at + len(before): number for number, start, end in places for at in range(start, end)}
    text = before + text.replace("’", "'")

    def words() -> Iterator[tuple[Word, frozenset[str]]]:
        for found in w.WORD.finditer(text, len(before)):
            parts = frozenset(map(concepts.of, w.expanded([found[0].lower()])))
            yield Word(*found.span(), Mark.DROPPED, holes.get(found.start())), parts

    return text, list(words())
