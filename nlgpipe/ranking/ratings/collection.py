"""Text plans with their alternatives, and what judges made of them."""

import hashlib
import json
import random
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Self

from attrs import evolve, field, frozen

from nlgpipe.acts.reader import turn_record
from nlgpipe.acts.turn import Turn
from nlgpipe.ranking.outline import Example

WORST, BEST = 1, 5


@frozen
class Item:
    """One turn in its context, with the alternatives to be rated, by their ids."""

    id: str
    turn: Turn
    alternatives: Mapping[str, Example]

    @classmethod
    def of(cls, turn: Turn, examples: Iterable[Example]) -> Self:
        """Ids follow from the content, so they never come to name another sentence when the grammar changes."""
        item = _digest("t", turn_record(evolve(turn, id=None, speech=None)))
        by_text: dict[str, Example] = {}
        for example in examples:
            by_text.setdefault(example.text, example)
        trees = {text: [tree and tree.to_json() for tree in (e.sp_tree, e.dsynts)] for text, e in by_text.items()}
        return cls(item, turn, {_digest("r", [item, text, trees[text]]): e for text, e in by_text.items()})

    def shuffled(self, seed: object) -> list[str]:
        """The alternatives' ids, in an order that says nothing about their scores."""
        ids = sorted(self.alternatives)
        random.Random(f"{seed} {self.id}").shuffle(ids)
        return ids


def judge_name(name: str) -> str:
    """One judge however the name is typed, so that Ann resumes where ann stopped."""
    return " ".join(unicodedata.normalize("NFKC", name).lower().split())


@frozen
class Rating:
    alternative: str
    judge: str = field(converter=judge_name)
    value: float
    model_labelled: bool = False


def _joined(items: Iterable[Item]) -> tuple[Item, ...]:
    """One item for each turn, with all the alternatives it has had."""
    by_id: dict[str, Item] = {}
    for item in items:
        first = by_id.setdefault(item.id, item)
        by_id[item.id] = evolve(first, alternatives={**item.alternatives, **first.alternatives})
    return tuple(by_id.values())


@frozen
class Collection:
    """Items and their ratings, the oldest rating first."""

    items: tuple[Item, ...] = field(default=(), converter=_joined)
    ratings: tuple[Rating, ...] = ()

    def __add__(self, other: "Collection") -> "Collection":
        return Collection(self.items + other.items, self.ratings + other.ratings)

    def alternatives(self) -> dict[str, Example]:
        return {name: example for item in self.items for name, example in item.alternatives.items()}

    def by_judge(self) -> dict[str, dict[str, float]]:
        """Each judge's latest rating of each alternative."""
        latest: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for rating in self.ratings:
            latest[rating.judge][rating.alternative] = rating.value
        return dict(latest)

    def model_judges(self) -> frozenset[str]:
        """One marked rating marks all of that judge's, so that the mark cannot be lost by leaving it off later."""
        return frozenset(rating.judge for rating in self.ratings if rating.model_labelled)


def _digest(letter: str, content: object) -> str:
    # The letter keeps a spreadsheet from reading an id such as 12e345 as a number.
    return letter + hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
