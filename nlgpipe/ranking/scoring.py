"""Scoring sentence plans without listing their features, of which a plan has hundreds and a ranker knows few.

The scores are those of `Ranker.score`, which stays the definition.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from math import fsum

from nlgpipe.dsynts.tree import DSyntS
from nlgpipe.ranking.automaton import Automaton, Labels, Tally, starts, tails
from nlgpipe.ranking.features import LEAVES, FeatureSet, features, global_features
from nlgpipe.ranking.labels import act_labels, word_and_edges, word_labels
from nlgpipe.ranking.outline import Example
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.sentenceplan.sptree import SpTree
from nlgpipe.wording import Wording

# A plan's tally, the labels of its leaves, and each operation with the number of leaves below it.
_Summary = tuple[Tally, tuple[Labels, ...], tuple[tuple[str, int], ...]]

_MOST_STEPS = 25_000
_ANSWERS_KEPT = 2048
_SP_LEVELS, _DSYNTS_LEVELS = 4, 2
_SURFACE: tuple[FeatureSet, ...] = ("surface",)


class Scorer:
    """Threads can share one."""

    def __init__(self, ranker: Ranker) -> None:
        self._ranker, self._tables = ranker, _Tables(ranker)

    def for_turn(self) -> Callable[[SpTree, Wording], float]:
        """A function that scores plans, and reads the subtrees that they share only once."""
        if self._tables.sp.steps + self._tables.dsynts.steps > _MOST_STEPS:
            self._tables = _Tables(self._ranker)
        return _Reader(self._tables).score


class _Tables:
    """What has been worked out for a ranker."""

    def __init__(self, ranker: Ranker) -> None:
        self.ranker = ranker
        self.sp = sp = Automaton("SP", _SP_LEVELS, ranker.rules)
        self.dsynts = dsynts = Automaton("DSYNT", _DSYNTS_LEVELS, ranker.rules)
        kept = lru_cache(_ANSWERS_KEPT)
        self.act_labels, self.sp_labels = kept(act_labels), kept(sp.known)
        self.word_labels = kept(lambda *word: dsynts.known(word_labels(*word)))
        self.of_leaves = kept(partial(_of_leaves, ranker, starts(tails(ranker.rules, "SP-LEAF-"))))
        self.of_sizes = kept(lambda *sizes: _fired(ranker, global_features(sizes)))


def _fired(ranker: Ranker, found: Mapping[str, float]) -> tuple[float, ...]:
    return tuple([rule.alpha for rule in ranker.fired_by(found)])


def _of_leaves(ranker: Ranker, rows: set[str], leaves: tuple[Labels, ...]) -> tuple[float, ...]:
    found: dict[str, float] = {}
    for level in range(_SP_LEVELS):
        row = ""
        for number, labels in enumerate(leaves):
            row += "*" * bool(number) + labels[: level + 1][-1]
            if row not in rows:
                break
            found[f"SP-LEAF-{row}"] = 1
    return _fired(ranker, found)


class _Reader:
    """It knows nodes by their identity, so they must outlive it."""

    def __init__(self, tables: _Tables) -> None:
        self._tables = tables
        self._trees: dict[int, Tally] = {}
        self._plans: dict[SpTree, _Summary] = {}

    def score(self, plan: SpTree, wording: Wording) -> float:
        tables, sets = self._tables, self._tables.ranker.feature_sets
        alphas: list[float] = []
        if "sp" in sets:
            tally, leaves, sizes = self._plan(plan)
            alphas += (*tables.sp.alphas(tally), *tables.of_leaves(leaves[:LEAVES]), *tables.of_sizes(*sorted(sizes)))
        if "dsynts" in sets:
            alphas += tables.dsynts.alphas(self._tree(plan.dsynts))
        if "surface" in sets:
            alphas += _fired(tables.ranker, features(Example(str(wording)), _SURFACE))
        return plan.prior + fsum(alphas)

    def _tree(self, node: DSyntS) -> Tally:
        tables, known = self._tables, self._trees
        word, edges = word_and_edges(node)
        states = []
        rules: tuple[int, ...] = ()
        codes: tuple[int, ...] = ()
        for _, child in edges:
            state, more_rules, more_codes = known.get(id(child)) or self._tree(child)
            states.append(state)
            rules, codes = rules + more_rules, codes + more_codes
        labels = tables.word_labels(node.category, word, node.features)
        state, more_rules, more_codes = tables.dsynts.step(labels, *states)
        tally = known[id(node)] = (state, rules + more_rules, codes + more_codes)
        return tally

    def _plan(self, node: SpTree) -> _Summary:
        tables, known = self._tables, self._plans
        summary: _Summary
        if act := node.act:
            labels = tables.act_labels(act.type, act.slot, node.label)
            summary = known[node] = (tables.sp.step(tables.sp_labels(labels)), (labels,), ())
            return summary
        (state, rules, codes), leaves, sizes = known.get(node.children[0]) or self._plan(node.children[0])
        states = [state]
        for child in node.children[1:]:
            (state, more_rules, more_codes), more_leaves, more_sizes = known.get(child) or self._plan(child)
            states.append(state)
            rules, codes = rules + more_rules, codes + more_codes
            leaves, sizes = leaves + more_leaves, sizes + more_sizes
        state, more_rules, more_codes = tables.sp.step(tables.sp_labels((node.label,)), *states)
        tally = (state, rules + more_rules, codes + more_codes)
        summary = known[node] = (tally, leaves, (*sizes, (node.label, len(leaves))))
        return summary
