"""A tree automaton that finds those of a tree's traversal, sister and ancestor features for which there are rules.

It reads a tree from the leaves up. Its state is only what can still grow into such a feature, so few states occur,
and each step is worked out once. All that it keeps is made of numbers and strings, which the garbage collector skips.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, count, pairwise, product
from typing import Any

from nlgpipe.ranking.features import DEPTH
from nlgpipe.ranking.ranker import Rule

Labels = tuple[str, ...]
# For each level of detail, the number of what is open at that level.
State = tuple[int, ...]
# A subtree's state, the rules that ask only that a feature of it occur, and a code for each feature that is counted.
Tally = tuple[State, tuple[int, ...], tuple[int, ...]]
# What a node offers to those above it: its label, its traversals to each depth, and the paths that lead up to it, each
# with its length. None stands for what is part of no rule.
_Open = tuple[str | None, tuple[str | None, ...], tuple[tuple[str, int], ...]]

_NO_LABEL = "\0"


class Automaton:
    """Threads can share one. It forgets nothing, so its owner replaces it when it has taken too many `steps`."""

    def __init__(self, prefix: str, levels: int, rules: Sequence[Rule]) -> None:
        self._prefix, self._levels, self._rules = prefix, levels, rules
        self._alphas = [rule.alpha for rule in rules]
        self._by_feature: dict[str, list[int]] = {}
        for number, rule in enumerate(rules):
            self._by_feature.setdefault(rule.feature, []).append(number)
        counted = sorted({rule.feature for rule in rules if rule.threshold > 1})
        # A feature that is counted has a code for each level, the most general first.
        self._counted = counted * levels
        self._codes = {pair: code for code, pair in enumerate(product(range(levels), counted))}
        sisters, traversals, paths = (tails(rules, f"{prefix}-{kind}-") for kind in ("SIS", "TVL", "ANC"))
        self._sisters, self._traversals = _pieces(sisters), _pieces(traversals)
        self._paths = starts(path.rpartition("*")[0] for path in paths)
        self._labels = self._sisters | self._traversals | _pieces(paths)
        self._serials = count()
        self._numbers: dict[_Open, int] = {}
        self._opens: dict[int, _Open] = {}
        # Cached methods would make a cycle, and an automaton that is replaced must be freed at once.
        self._steps: dict[tuple[Labels, tuple[State, ...]], Tally] = {}
        self._level_steps: dict[tuple[Any, ...], tuple[int, tuple[int, ...], tuple[int, ...]]] = {}
        self._reached: dict[tuple[str, int], tuple[float, ...]] = {}

    @property
    def steps(self) -> int:
        return len(self._steps) + len(self._level_steps)

    def known(self, labels: Labels) -> Labels:
        """A label for each level. Those that no rule has are all alike."""
        padded = (*labels, *labels[-1:] * (self._levels - len(labels)))
        return tuple([label if label in self._labels else _NO_LABEL for label in padded])

    def alphas(self, tally: Tally) -> list[float]:
        """Of the rules that fire. A name that several levels share is counted at the most general one."""
        _, rules, codes = tally
        alphas = list(map(self._alphas.__getitem__, set(rules)))
        for name, code in {self._counted[code]: code for code in sorted(set(codes), reverse=True)}.items():
            if (reached := self._reached.get(key := (name, codes.count(code)))) is None:
                reached = self._reached[key] = self._alphas_at(*key)
            alphas += reached
        return alphas

    def _alphas_at(self, feature: str, times: int) -> tuple[float, ...]:
        return tuple([self._alphas[n] for n in self._by_feature[feature] if times >= self._rules[n].threshold])

    def step(self, labels: Labels, *children: State) -> Tally:
        """The state of a node, and the features that end in it."""
        if known := self._steps.get((labels, children)):
            return known
        levels = []
        for key in zip(range(self._levels), labels, *children, strict=True):
            levels.append(self._level_steps.get(key) or self._level_steps.setdefault(key, self._at_level(*key)))
        state, rules, codes = zip(*levels, strict=True)
        return self._steps.setdefault((labels, children), (state, sum(rules, ()), sum(codes, ())))

    def _at_level(self, level: int, label: str, *children: int) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
        below = [self._opens[child] for child in children]
        traversals = self._traversals_of(label, [walks for _, walks, _ in below])
        paths = [(f"{path}*{label}", length + 1) for _, _, rising in below for path, length in rising]
        names = [f"TVL-{walk}" for walk in traversals if walk is not None] + [f"ANC-{path}" for path, _ in paths]
        names += [f"SIS-{a[0]}*{b[0]}" for a, b in pairwise(below) if a[0] is not None and b[0] is not None]
        rules: list[int] = []
        codes = []
        for name in names:
            if (code := self._codes.get((level, feature := f"{self._prefix}-{name}"))) is not None:
                codes.append(code)
            else:
                rules += self._by_feature.get(feature, ())
        growing = sorted([path for path in ((label, 1), *paths) if path[1] < DEPTH and path[0] in self._paths])
        opened = (label if label in self._sisters else None, traversals, tuple(growing))
        return self._number_of(opened), tuple(rules), tuple(codes)

    def _traversals_of(self, label: str, below: list[tuple[str | None, ...]]) -> tuple[str | None, ...]:
        """The last one stands for all greater depths too."""
        if label not in self._traversals:
            return (None,)
        traversals: list[str | None] = [label]
        for depth in range(min(max(map(len, below), default=0), DEPTH - 1)):
            parts = [part for walks in below if (part := walks[: depth + 1][-1]) is not None]
            whole = "*".join((label, *parts))
            traversals.append(whole if len(parts) == len(below) and whole in self._traversals else None)
        while traversals[-2:] == [None, None]:
            traversals.pop()
        return tuple(traversals)

    def _number_of(self, opened: _Open) -> int:
        if opened not in self._numbers:
            self._opens[number := next(self._serials)] = opened
            self._numbers.setdefault(opened, number)
        return self._numbers[opened]


def tails(rules: Iterable[Rule], start: str) -> list[str]:
    return [rule.feature[len(start) :] for rule in rules if rule.feature.startswith(start)]


def starts(rows: Iterable[str]) -> set[str]:
    return {start for row in rows for start in accumulate(row.split("*"), "{}*{}".format)}


def _pieces(rows: Iterable[str]) -> set[str]:
    """Each run of labels that occurs in one of the rows."""
    return starts(row.split("*", skipped)[-1] for row in rows for skipped in range(row.count("*") + 1))
