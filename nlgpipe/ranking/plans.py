"""Sentence plans as the ranker sees them, and in the order that it gives them."""

from collections import Counter
from collections.abc import Sequence

from attrs import frozen

from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.sentence.planner import SentencePlan
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.ranking.labels import act_labels, word_and_edges, word_labels
from nlgpipe.ranking.outline import Example, Outline
from nlgpipe.ranking.scoring import Scorer


@frozen(eq=False)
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


def example_of(tree: SpTree, text: str) -> Example:
    return Example(text, _sp_outline(tree), _dsynts_outline(tree.dsynts), tree.prior)


def _sp_outline(tree: SpTree) -> Outline:
    if act := tree.act:
        return Outline(act_labels(act.type, act.slot, tree.label))
    return Outline((tree.label,), tuple(map(_sp_outline, tree.children)))


def _dsynts_outline(tree: DSyntS) -> Outline:
    word, edges = word_and_edges(tree)
    children = tuple([_dsynts_outline(child) for _, child in edges])
    return Outline(word_labels(tree.category, word, tree.features), children)
