"""Where a plan's words came from, and what its score is made of."""

from collections.abc import Iterator
from itertools import groupby
from math import fsum
from typing import Any

from attrs import asdict, evolve, frozen

from nlgpipe.generator import Generator
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.wording import Hole, realize
from nlgpipe.planning.sentence.discourse import REFERENCE
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.ranking.outline import example_of
from nlgpipe.ranking.plans import RankedPlan
from nlgpipe.ranking.ranker import Rule
from nlgpipe.stages import Stages


@frozen
class TracedPhrase:
    """`text` stands from `start` to `end` in the plan's text, and was written at `source`."""

    text: str
    start: int
    end: int
    source: str


@frozen
class Prior:
    score: float
    name: str
    source: str | None


@frozen
class Explanation:
    """The priors' scores and the rules' alphas add up to the plan's score."""

    phrases: tuple[TracedPhrase, ...]
    priors: tuple[Prior, ...]
    rules: tuple[Rule, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "phrases": [asdict(phrase) for phrase in self.phrases],
            "priors": [asdict(prior) for prior in self.priors],
            "rules": [{"score": r.alpha, "feature": r.feature, "threshold": r.threshold} for r in self.rules],
        }


def explanations(nlg: Generator, stages: Stages) -> Iterator[Explanation]:
    """One for each of `stages.plans`, in the same order. The weightiest rules come first."""
    for plan in stages.plans:
        fired = nlg.ranker.fired(example_of(plan.tree, str(plan.wording)))
        yield Explanation(
            tuple(_phrases(plan, stages)),
            tuple(prior for node in plan.tree.walk() for prior in _priors(node, nlg.grammar) if prior.score),
            tuple(sorted(fired, key=lambda rule: (-abs(rule.alpha), rule.feature))),
        )


def _phrases(plan: RankedPlan, stages: Stages) -> Iterator[TracedPhrase]:
    tree, lexicon = _sourced(plan.tree.dsynts, plan.tree.source), stages.lexicon
    contract = realize(tree, lexicon).parts == plan.wording.parts
    pieces: list[tuple[str | Hole, str]] = []
    for part, node in lexicon.language.spell(lexicon.language.linearizer(lexicon, contract=contract).tokens_of(tree)):
        if part != "":
            is_mark = pieces and part in (",", ":", ".", "?", "!")
            pieces.append((part, pieces[-1][1] if is_mark else node.source))
    text, start = stages.text_of(plan.wording), 0
    said: list[str | Hole] = []
    for source, run in groupby(pieces, key=lambda piece: piece[1]):
        said += (part for part, _ in run)
        end = len(stages.text_of(evolve(plan.wording, parts=tuple(said))))
        start += text.startswith(" ", start)
        yield TracedPhrase(text[start:end], start, end, source)
        start = end


def _sourced(node: DSyntS, above: str) -> DSyntS:
    """Gives each node without a grammar line, such as a value, the line of its parent."""
    source = node.source or above
    return evolve(node, source=source, children=tuple((r, _sourced(child, source)) for r, child in node.children))


def _priors(node: SpTree, grammar: Grammar) -> Iterator[Prior]:
    """The node's own share of the prior, itemised by grammar line, with a last item for the remainder."""
    if node.label == REFERENCE:
        left = node.prior - fsum(child.prior for child in node.children)
        yield Prior(round(left, 9), "slots in another order than the domain lists them", None)
        return
    known = list(_leaf_priors(node, grammar) if node.act else _operation_priors(node, grammar))
    left = round(node.prior - fsum(child.prior for child in node.children) - fsum(p.score for p in known), 9)
    yield from known
    if node.act:
        yield Prior(left, f"other parts of the form {node.label}", node.source)
    else:
        yield Prior(left, "slots in another order than the domain lists them", None)


def _operation_priors(node: SpTree, grammar: Grammar) -> Iterator[Prior]:
    operation = grammar.operations[node.label]
    yield Prior(operation.variant.prior, f"operation {operation.name}", operation.source)
    for number, rule in enumerate(operation.rules, 1):
        if rule.source == node.source:
            yield Prior(rule.variant.prior, f"rule {number} of {operation.name}", rule.source)
            return


def _leaf_priors(leaf: SpTree, grammar: Grammar) -> Iterator[Prior]:
    act = leaf.act
    assert act
    for form in act.type.forms:
        if form.name == leaf.label:
            yield Prior(form.variant.prior, f"form {form.name} of {act.type.name}", form.source)
    # A line that several phrases share does not tell which of them was used.
    lines: dict[str, list[Prior]] = {node.source: [] for node in leaf.dsynts.walk()}
    for name, forms in grammar.macros.items():
        for form in forms:
            lines.get(form.source, []).append(Prior(form.variant.prior, f"form {form.name} of ${name}", form.source))
    intents = act.domain.intents.values()
    for phrase in (phrase for owner in (act.slot, *intents) if owner for phrase in owner.phrases):
        prior = Prior(phrase.variant.prior, f'{phrase.role} "{phrase.text}"', phrase.source)
        lines.get(phrase.source, []).append(prior)
    yield from (priors[0] for priors in lines.values() if len(set(priors)) == 1)
