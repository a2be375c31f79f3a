"""Ranking a turn's sentence plans.

A plan has hundreds of features, of which a ranker knows few, so plans are scored without listing them. The scores
are those of `Ranker.score`, which training uses, but for rounding.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import fsum

from nlgpipe.immutable import immutable
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.sentence.planner import SentencePlan
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.ranking.automaton import Automaton, Labels, Tally, prefixes, rules_by_name
from nlgpipe.ranking.features import LEAVES, FeatureSet, features, global_features
from nlgpipe.ranking.outline import Example, act_labels, word_and_edges, word_labels
from nlgpipe.ranking.ranker import Ranker

# A plan's tally, the labels of its leaves, and each operation with the number of leaves below it.
_Summary = tuple[Tally, tuple[Labels, ...], tuple[tuple[str, int], ...]]

_MOST_STEPS = 50_000
_ANSWERS_KEPT = 2048
_SP_LEVELS, _DSYNTS_LEVELS = 4, 2
_SURFACE: tuple[FeatureSet, ...] = ("surface",)


class Scorer:
    """Scores plans by a ranker. Its tables grow with use, and start afresh at a limit. Threads can share one."""

    def __init__(self, ranker: Ranker) -> None:
        self._ranker, self._tables = ranker, _Tables(ranker)

    def for_turn(self) -> Callable[[SpTree, Wording], float]:
        """A function that scores plans, and reads the subtrees that they share only once."""
        if self._tables.sp.size + self._tables.dsynts.size > _MOST_STEPS:
            self._tables = _Tables(self._ranker)
        return _TurnScorer(self._tables).score


class _Tables:
    """A ranker's rules as two automata, and as tables for the LEAF and the MIN, MAX and AVG features."""

    def __init__(self, ranker: Ranker) -> None:
        self.ranker = ranker
        self.sp = sp = Automaton("SP", _SP_LEVELS, ranker.rules)
        self.dsynts = dsynts = Automaton("DSYNT", _DSYNTS_LEVELS, ranker.rules)
        kept = lru_cache(_ANSWERS_KEPT)
        self.operation_label = kept(lambda name: sp.label((name,)))
        self.word_label = kept(lambda *word: dsynts.label(word_labels(*word)))
        self.of_sizes = kept(lambda *sizes: _score(ranker, global_features(sizes)))
        by_row = rules_by_name(ranker.rules, "SP-LEAF-")
        self._rows = {row: fsum(r.alpha for r in by_row.get(row, ()) if r.threshold <= 1) for row in prefixes(by_row)}

    def of_leaves(self, leaves: tuple[Labels, ...]) -> float:
        rows, found = self._rows, {}
        for labels in zip(*leaves[:LEAVES], strict=True):
            row = ""
            for label in labels:
                if (row := f"{row}*{label}" if row else label) not in rows:
                    break
                found[row] = rows[row]
        return fsum(found.values())


def _score(ranker: Ranker, found: Mapping[str, float]) -> float:
    return fsum([rule.alpha for rule in ranker.fired_by(found)])


class _TurnScorer:
    """Scores the plans of one turn. Subtrees are remembered by `id`, so the caller must keep the plans alive."""

    def __init__(self, tables: _Tables) -> None:
        self._tables = tables
        self._trees: dict[int, Tally] = {}
        self._plans: dict[SpTree, _Summary] = {}

    def score(self, plan: SpTree, wording: Wording) -> float:
        tables, sets = self._tables, self._tables.ranker.feature_sets
        total = plan.prior
        if "sp" in sets:
            tally, leaves, sizes = self._plan(plan)
            total += tables.sp.score(tally) + tables.of_leaves(leaves) + tables.of_sizes(*sorted(sizes))
        if "dsynts" in sets:
            total += tables.dsynts.score(self._tree(plan.dsynts))
        if "surface" in sets:
            total += _score(tables.ranker, features(Example(str(wording)), _SURFACE))
        return total

    def _tree(self, node: DSyntS) -> Tally:
        tables, known = self._tables, self._trees
        word, edges = word_and_edges(node)
        key: tuple[int, ...] = (tables.word_label(node.category, word, node.features),)
        fired, marks = 0, ""
        for _, child in edges:
            state, more_fired, more_marks = known.get(id(child)) or self._tree(child)
            key += (state,)
            fired |= more_fired
            marks += more_marks
        state, more_fired, more_marks = tables.dsynts.steps.get(key) or tables.dsynts.step(key)
        tally = known[id(node)] = (state, fired | more_fired, marks + more_marks)
        return tally

    def _plan(self, node: SpTree) -> _Summary:
        tables, known = self._tables, self._plans
        key: tuple[int, ...]
        leaves: tuple[Labels, ...] = ()
        sizes: tuple[tuple[str, int], ...] = ()
        fired, marks = 0, ""
        if act := node.act:
            labels = act_labels(act.type, act.slot, node.label)
            key, leaves = (tables.sp.label(labels),), ((*labels, labels[-1])[:_SP_LEVELS],)
        else:
            key = (tables.operation_label(node.label),)
            for child in node.children:
                (state, more_fired, more_marks), more_leaves, more_sizes = known.get(child) or self._plan(child)
                key += (state,)
                fired |= more_fired
                marks += more_marks
                leaves += more_leaves
                sizes += more_sizes
            sizes += ((node.label, len(leaves)),)
        state, more_fired, more_marks = tables.sp.steps.get(key) or tables.sp.step(key)
        summary = known[node] = ((state, fired | more_fired, marks + more_marks), leaves, sizes)
        return summary


@immutable(eq=False)
class RankedPlan:
    tree: SpTree
    wording: Wording
    score: float


def rank(plans: Sequence[SentencePlan], scorer: Scorer) -> list[RankedPlan]:
    """Best first. Among equals, the shorter wins."""
    score = scorer.for_turn()
    ranked = [RankedPlan(plan.tree, plan.wording, round(score(plan.tree, plan.wording), 9)) for plan in plans]
    shared = Counter([plan.score for plan in ranked])
    return sorted(ranked, key=lambda plan: (-plan.score, len(str(plan.wording)) if shared[plan.score] > 1 else 0))
