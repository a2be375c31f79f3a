"""A tree automaton that finds those of a tree's traversal, sister and ancestor features for which there are rules.

It reads a tree from the leaves up. A subtree's state holds only the beginnings of features that have a rule: with one
rule, for DSYNT-ANC-from*leave, the state of from(Newark) is the path "from", and that of to(Dallas) is empty. So few
states occur, and each step is computed once. Its key is a flat tuple of numbers, which the garbage collector skips.
"""

from array import array
from collections.abc import Hashable, Iterable, Sequence
from itertools import accumulate, count
from operator import getitem
from typing import Any, Generic, TypeVar

from nlgpipe.ranking.features import DEPTH
from nlgpipe.ranking.ranker import Rule

T = TypeVar("T", bound=Hashable)

Labels = tuple[str, ...]
# A subtree's state, a bit for each rule that asks only that a feature occur, and a character for each occurrence of a
# feature that is counted.
Tally = tuple[int, int, str]
# A subtree's state at one level: its root's label, its traversal to each depth, and each path up to its root with
# that path's length. None stands for what is part of no rule.
_LevelState = tuple[str | None, tuple[str | None, ...], tuple[tuple[str, int], ...]]

_NO_LABEL = "\0"
_KINDS = ("SIS", "TVL", "ANC")


class _Numbering(Generic[T]):
    def __init__(self) -> None:
        self.items: dict[int, T] = {}
        self._numbers: dict[T, int] = {}
        self._serials = count()

    def of(self, item: T) -> int:
        if (known := self._numbers.get(item)) is not None:
            return known
        self.items[number := next(self._serials)] = item
        return self._numbers.setdefault(item, number)


class Automaton:
    """Threads can share one. It forgets nothing, so its owner replaces it when its `size` is too great.

    `steps` holds the results of `step`. Callers look there first.
    """

    def __init__(self, prefix: str, levels: int, rules: Sequence[Rule]) -> None:
        self._levels = levels
        self._alphas: list[float] = []
        # For each counted feature's character: its rules, and its characters at more general levels.
        self._counted: dict[str, tuple[list[Rule], str]] = {}
        sisters, traversals, paths = (rules_by_name(rules, f"{prefix}-{kind}-") for kind in _KINDS)
        self._by_sisters, self._by_traversal, self._by_path = map(self._indexed, (sisters, traversals, paths))
        self._sums = [_sums(self._alphas[start : start + 8]) for start in range(0, len(self._alphas), 8)]
        self._sisters, self._traversals = _pieces(sisters), _pieces(traversals)
        self._paths = prefixes(path.rpartition("*")[0] for path in paths)
        self._known = self._sisters | self._traversals | _pieces(paths)
        self._labels: _Numbering[Labels] = _Numbering()
        self._level_states: _Numbering[_LevelState] = _Numbering()
        self._states: _Numbering[tuple[int, ...]] = _Numbering()
        self.steps: dict[tuple[int, ...], Tally] = {}
        self._level_steps: dict[tuple[Any, ...], Tally] = {}

    @property
    def size(self) -> int:
        return len(self.steps) + len(self._level_steps)

    def label(self, labels: Labels) -> int:
        """The number for a node's labels at each level. Those that no rule has are all alike."""
        padded = (*labels, *labels[-1:] * (self._levels - len(labels)))
        return self._labels.of(tuple([label if label in self._known else _NO_LABEL for label in padded]))

    def score(self, tally: Tally) -> float:
        """The sum of the rules that fire. A name that several levels share is counted at the most general one."""
        _, fired, marks = tally
        total: float = sum(map(getitem, self._sums, fired.to_bytes(len(self._sums), "little")))
        for mark in (present := dict.fromkeys(marks).keys()):
            if (times := marks.count(mark)) > 1:
                rules, more_general = self._counted[mark]
                if not more_general or present.isdisjoint(more_general):
                    for rule in rules:
                        if times >= rule.threshold:
                            total += rule.alpha
        return total

    def step(self, key: tuple[int, ...]) -> Tally:
        """From a node's label and its children's states to its own state and the features that end in it."""
        states, level_states, fired, marks = self._states.items, [], 0, ""
        for part in zip(count(), self._labels.items[key[0]], *[states[child] for child in key[1:]]):
            state, more_fired, more_marks = self._level_steps.get(part) or self._level_step(part)
            level_states.append(state)
            fired |= more_fired
            marks += more_marks
        tally = self.steps[key] = (self._states.of(tuple(level_states)), fired, marks)
        return tally

    def _level_step(self, key: tuple[Any, ...]) -> Tally:
        """As `step`, at one level of detail. The key is the level, the node's label there and its children's states."""
        level, label, *children = key
        below = list(map(self._level_states.items.__getitem__, children))
        traversals = self._traversals_of(label, below) if label in self._traversals else (None,)
        found = list(map(self._by_traversal.get, traversals))
        growing, previous, step_up = [(label, 1)] if label in self._paths else [], None, f"*{label}"
        for sister, _, rising in below:
            if previous and sister:
                found.append(self._by_sisters.get(f"{previous}*{sister}"))
            previous = sister
            for path, length in rising:
                if (path := path + step_up) in self._by_path:
                    found.append(self._by_path[path])
                if path in self._paths and length + 1 < DEPTH:
                    growing.append((path, length + 1))
        fired, marks = 0, ""
        for bits, by_level in filter(None, found):
            fired |= bits
            marks += by_level[level : level + 1]
        growing.sort()
        state = (label if label in self._sisters else None, traversals, tuple(growing))
        tally = self._level_steps[key] = (self._level_states.of(state), fired, marks)
        return tally

    def _traversals_of(self, label: str, below: list[_LevelState]) -> tuple[str | None, ...]:
        """A node's preorder traversal to each depth. The last one stands for all greater depths too."""
        traversals: tuple[str | None, ...] = (label,)
        for depth in range(DEPTH - 1) if below else ():
            whole, is_deepest = label, True
            for _, walks, _ in below:
                if depth + 1 < len(walks):
                    whole, is_deepest = f"{whole}*{walks[depth] or _NO_LABEL}", False
                else:
                    whole = f"{whole}*{walks[-1] or _NO_LABEL}"
            traversals += (whole if whole in self._traversals else None,)
            if is_deepest:
                break
        while traversals[-2:] == (None, None):
            traversals = traversals[:-1]
        return traversals

    def _indexed(self, features: dict[str, list[Rule]]) -> dict[str | None, tuple[int, str]]:
        """Each feature's bits and, if it is counted, its character at each level."""
        index: dict[str | None, tuple[int, str]] = {}
        for name, rules in features.items():
            bits, marks = 0, ""
            for rule in (rule for rule in rules if rule.threshold <= 1):
                bits |= 1 << len(self._alphas)
                self._alphas.append(rule.alpha)
            if counting := [rule for rule in rules if rule.threshold > 1]:
                for _ in range(self._levels):
                    self._counted[mark := chr(len(self._counted))] = (counting, marks)
                    marks += mark
            index[name] = (bits, marks)
        return index


def rules_by_name(rules: Iterable[Rule], start: str) -> dict[str, list[Rule]]:
    """The rules whose features start so, under the rest of their names."""
    found: dict[str, list[Rule]] = {}
    for rule in rules:
        if rule.feature.startswith(start):
            found.setdefault(rule.feature[len(start) :], []).append(rule)
    return found


def prefixes(rows: Iterable[str]) -> set[str]:
    """Every prefix of each row: "a*b" gives "a" and "a*b"."""
    return {start for row in rows for start in accumulate(row.split("*"), "{}*{}".format)}


def _sums(alphas: Sequence[float]) -> Sequence[float]:
    """For each byte, the sum of the alphas whose bits it has."""
    sums = [0.0]
    for alpha in alphas:
        sums += [total + alpha for total in sums]
    return array("d", sums)


def _pieces(rows: Iterable[str]) -> set[str]:
    """Each run of labels that occurs in one of the rows."""
    return prefixes(row.split("*", skipped)[-1] for row in rows for skipped in range(row.count("*") + 1))
