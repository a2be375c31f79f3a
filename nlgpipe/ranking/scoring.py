"""Scoring sentence plans without listing their features.

A plan has hundreds of features, and a ranker has rules for few of them. So trees are read from the leaves up by an
automaton whose state is just what can still grow into a feature that has a rule. Few states occur, and each step is
worked out once. The scores are those of `Ranker.score`, which stays the definition.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import accumulate, chain, pairwise, product
from math import fsum
from typing import NamedTuple

from attrs import frozen

from nlgpipe.dsynts.tree import DSyntS
from nlgpipe.ranking.features import DEPTH, LEAVES, FeatureSet, features, global_features
from nlgpipe.ranking.labels import act_labels, word_and_edges, word_labels
from nlgpipe.ranking.outline import Example
from nlgpipe.ranking.ranker import Ranker, Rule
from nlgpipe.sentenceplan.sptree import SpTree
from nlgpipe.wording import Wording

Labels = tuple[str, ...]

_STEPS_KEPT = 4096
_SURFACE: tuple[FeatureSet, ...] = ("surface",)
_SP_LEVELS, _DSYNTS_LEVELS = 4, 2


@frozen(eq=False)
class _Open:
    """What a node offers to the features of the nodes above it, at one level of detail. None is of no use to any.

    `paths` go up from a descendant to this node, and each comes with its number of nodes.
    """

    label: str | None
    traversals: tuple[str | None, ...]
    paths: tuple[tuple[str, int], ...]


# What is open at each level of detail.
_State = tuple[_Open, ...]
# A state, the features found whose rules ask only that they occur, and the codes of the others.
_Tally = tuple[_State, tuple[str, ...], tuple[int, ...]]


class _Automaton:
    """The traversal, sister and ancestor features of one kind of tree."""

    def __init__(self, prefix: str, levels: int, ranker: Ranker) -> None:
        self._prefix, self._levels = prefix, levels
        self._rules: dict[str, list[Rule]] = {}
        for rule in ranker.rules:
            if rule.feature.startswith(f"{prefix}-"):
                self._rules.setdefault(rule.feature, []).append(rule)
        self._alphas = {name: [rule.alpha for rule in rules] for name, rules in self._rules.items()}
        counted = [name for name, rules in self._rules.items() if any(rule.threshold > 1 for rule in rules)]
        # A feature that is counted has a code for each level, the most general first.
        self._counted = counted * levels
        self._codes = {pair: code for code, pair in enumerate(product(range(levels), counted))}
        self._sisters = _pieces(_tails(ranker, f"{prefix}-SIS-"))
        self._traversals = _pieces(_tails(ranker, f"{prefix}-TVL-"))
        self._paths = _starts(tail.rpartition("*")[0] for tail in _tails(ranker, f"{prefix}-ANC-"))
        self._labels = self._sisters | self._traversals | _pieces(_tails(ranker, f"{prefix}-ANC-"))
        self._open = lru_cache(_STEPS_KEPT)(_Open)
        self._level_step = lru_cache(_STEPS_KEPT)(self._at_level)
        self.step = lru_cache(_STEPS_KEPT)(self._step)

    def known(self, labels: Labels) -> Labels:
        """A label for each level. Those that no rule has are all alike."""
        padded = (*labels, *labels[-1:] * (self._levels - len(labels)))
        return tuple([label if label in self._labels else "\0" for label in padded])

    def alphas(self, tally: _Tally) -> list[float]:
        """Of the rules that fire. A name that several levels share is counted at the most general one."""
        _, plain, codes = tally
        alphas = list(chain.from_iterable(map(self._alphas.__getitem__, set(plain))))
        for name, code in {self._counted[code]: code for code in sorted(set(codes), reverse=True)}.items():
            count = codes.count(code)
            for rule in self._rules[name]:
                if count >= rule.threshold:
                    alphas.append(rule.alpha)
        return alphas

    def _step(self, labels: Labels, *children: _State) -> _Tally:
        state, plain, codes = zip(*map(self._level_step, range(self._levels), labels, *children), strict=True)
        return state, sum(plain, ()), sum(codes, ())

    def _at_level(self, level: int, label: str, *below: _Open) -> tuple[_Open, tuple[str, ...], tuple[int, ...]]:
        prefix = self._prefix
        traversals = [label if label in self._traversals else None]
        names, paths = [], [(label, 1)]
        if below:
            for depth in range(min(max([len(child.traversals) for child in below]), DEPTH - 1)):
                parts = [traversals[0], *[child.traversals[: depth + 1][-1] for child in below]]
                whole = None if None in parts else "*".join(parts)  # type: ignore[arg-type]
                traversals.append(whole if whole in self._traversals else None)
            sisters = [child.label for child in below]
            names += [f"{prefix}-SIS-{a}*{b}" for a, b in pairwise(sisters) if a is not None and b is not None]
            paths += [(f"{path}*{label}", length + 1) for child in below for path, length in child.paths]
            names += [f"{prefix}-ANC-{path}" for path, _ in paths[1:]]
        names += [f"{prefix}-TVL-{traversal}" for traversal in traversals if traversal is not None]
        while traversals[-2:] == [None, None]:
            traversals.pop()
        growing = sorted([path for path in paths if path[1] < DEPTH and path[0] in self._paths])
        found = [self._rules[name][0].feature for name in names if name in self._rules]
        return (
            self._open(label if label in self._sisters else None, tuple(traversals), tuple(growing)),
            tuple([name for name in found if (level, name) not in self._codes]),
            tuple([self._codes[level, name] for name in found if (level, name) in self._codes]),
        )


class Scorer:
    """Threads can share one."""

    def __init__(self, ranker: Ranker) -> None:
        self.ranker = ranker
        self.sp, self.dsynts = _Automaton("SP", _SP_LEVELS, ranker), _Automaton("DSYNT", _DSYNTS_LEVELS, ranker)
        self.act_labels = lru_cache(_STEPS_KEPT)(act_labels)
        self.sp_labels = lru_cache(_STEPS_KEPT)(self.sp.known)
        self.word_labels = lru_cache(_STEPS_KEPT)(lambda *word: self.dsynts.known(word_labels(*word)))
        self._leaves = _starts(_tails(ranker, "SP-LEAF-"))
        self._of_leaves = lru_cache(_STEPS_KEPT)(self._leaf)
        self._of_sizes = lru_cache(_STEPS_KEPT)(self._global)

    def for_turn(self) -> Callable[[SpTree, Wording], float]:
        """A function that scores plans, and reads the subtrees that they share only once."""
        reader, sets = _Reader(self), self.ranker.feature_sets

        def score(plan: SpTree, wording: Wording) -> float:
            alphas: list[float] = []
            if "sp" in sets:
                tally, leaves, sizes = reader.plan(plan)
                alphas += (*self.sp.alphas(tally), *self._of_leaves(leaves[:LEAVES]), *self._of_sizes(*sorted(sizes)))
            if "dsynts" in sets:
                alphas += self.dsynts.alphas(reader.tree(plan.dsynts))
            if "surface" in sets:
                alphas += self._fired(features(Example(str(wording)), _SURFACE))
            return plan.prior + fsum(alphas)

        return score

    def _leaf(self, leaves: tuple[Labels, ...]) -> list[float]:
        found: dict[str, float] = {}
        for level in range(_SP_LEVELS):
            row = ""
            for number, labels in enumerate(leaves):
                row += "*" * bool(number) + labels[: level + 1][-1]
                if row not in self._leaves:
                    break
                found[f"SP-LEAF-{row}"] = 1
        return self._fired(found)

    def _global(self, *sizes: tuple[str, int]) -> list[float]:
        return self._fired(global_features(sizes))

    def _fired(self, found: Mapping[str, float]) -> list[float]:
        return [rule.alpha for rule in self.ranker.fired_by(found)]


# A plan's tally, the labels of its leaves, and each operation with the number of leaves below it.
_Summary = tuple[_Tally, tuple[Labels, ...], tuple[tuple[str, int], ...]]


class _Reader:
    """It knows nodes by their identity, so they must outlive it."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._trees: dict[int, _Tally] = {}
        self._plans: dict[SpTree, _Summary] = {}

    def tree(self, node: DSyntS) -> _Tally:
        scorer, known = self._scorer, self._trees
        word, edges = word_and_edges(node)
        states = []
        plain: tuple[str, ...] = ()
        counted: tuple[int, ...] = ()
        for _, child in edges:
            state, more_plain, more_counted = known.get(id(child)) or self.tree(child)
            states.append(state)
            plain, counted = plain + more_plain, counted + more_counted
        state, more_plain, more_counted = scorer.dsynts.step(
            scorer.word_labels(node.category, word, node.features), *states
        )
        tally = known[id(node)] = (state, plain + more_plain, counted + more_counted)
        return tally

    def plan(self, node: SpTree) -> _Summary:
        scorer, known = self._scorer, self._plans
        summary: _Summary
        if act := node.act:
            labels = scorer.act_labels(act.type, act.slot, node.label)
            summary = known[node] = (scorer.sp.step(scorer.sp_labels(labels)), (labels,), ())
            return summary
        (state, plain, counted), leaves, sizes = known.get(node.children[0]) or self.plan(node.children[0])
        states = [state]
        for child in node.children[1:]:
            (state, more_plain, more_counted), more_leaves, more_sizes = known.get(child) or self.plan(child)
            states.append(state)
            plain, counted = plain + more_plain, counted + more_counted
            leaves, sizes = leaves + more_leaves, sizes + more_sizes
        state, more_plain, more_counted = scorer.sp.step(scorer.sp_labels((node.label,)), *states)
        tally = (state, plain + more_plain, counted + more_counted)
        summary = known[node] = (tally, leaves, (*sizes, (node.label, len(leaves))))
        return summary


def _tails(ranker: Ranker, start: str) -> list[str]:
    return [rule.feature[len(start) :] for rule in ranker.rules if rule.feature.startswith(start)]


def _starts(rows: Iterable[str]) -> set[str]:
    return {start for row in rows for start in accumulate(row.split("*"), "{}*{}".format)}


def _pieces(rows: Iterable[str]) -> set[str]:
    """Each run of labels that occurs in one of the rows."""
    return _starts(row.split("*", skipped)[-1] for row in rows for skipped in range(row.count("*") + 1))
