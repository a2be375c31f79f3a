"""Sentence plans as the ranker sees them, and in the order that it gives them."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from nlgpipe.dsynts.notation import flags_of
from nlgpipe.dsynts.tree import DSyntS
from nlgpipe.ranking.outline import Example, Outline
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.sentenceplan.planner import SentencePlan
from nlgpipe.sentenceplan.sptree import SpTree
from nlgpipe.wording import Wording

_STRUCTURAL_FLAGS = ("question", "imperative", "infinitive", "participle", "pronominal")


@frozen(eq=False)
class RankedPlan:
    tree: SpTree
    wording: Wording
    score: float


def rank(plans: Iterable[SentencePlan], ranker: Ranker) -> list[RankedPlan]:
    """Best first. Among equals, the shorter wins."""
    scored = (RankedPlan(p.tree, p.wording, round(ranker.score(example_of(p.tree, str(p.wording))), 9)) for p in plans)
    return sorted(scored, key=lambda plan: (-plan.score, len(str(plan.wording))))


def example_of(tree: SpTree, text: str) -> Example:
    return Example(text, _sp_outline(tree), _dsynts_outline(tree.dsynts), tree.prior)


def _sp_outline(tree: SpTree) -> Outline:
    """A leaf is its class of acts, then its act and form, then its act and type of slot, then its act and slot."""
    if not (act := tree.act):
        return Outline((tree.label,), tuple(map(_sp_outline, tree.children)))
    name = act.type.name
    slot = (f"{name}/{act.slot.type.name}", f"{name}/{act.slot.name}") if act.slot else (name,)
    return Outline((f"<{act.type.family}>", f"{name}:{tree.label}", *slot))


def _dsynts_outline(tree: DSyntS) -> Outline:
    """A node is its word class, then its lexeme. A value is known only by its slot's type."""
    if tree.category == "text":
        return Outline(("period",), tuple(map(_dsynts_outline, _sentences(tree))))
    flags = flags_of(tree.features)
    word = f"${tree.kind}" if tree.value is not None else tree.lemma or "∅"
    general = tree.category.upper() + "".join(f".{flag}" for flag in flags if flag in _STRUCTURAL_FLAGS)
    children = tuple([_dsynts_outline(child) for _, child in tree.children])
    return Outline((general, ".".join((word, *flags))), children)


def _sentences(text: DSyntS) -> Iterator[DSyntS]:
    for _, child in text.children:
        yield from _sentences(child) if child.category == "text" else (child,)
