"""Applying one rule of one operation to one or two plans, step by step, so that a refusal has a reason.

The authoring tools use this. The planner uses `rewriter`, which makes the same plans faster and gives no reasons.
"""

from attrs import frozen

from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.operations import Argument, Operation, Rewrite
from nlgpipe.grammar.rewrite import Bindings, build, joined, match
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.planning.sentence.guards import GuardContext, filter_for, filtered
from nlgpipe.planning.sentence.sptree import SpTree


@frozen
class Refusal:
    """Why a rule made nothing: the `step` that failed, and the grammar line and text that it stands on."""

    step: str
    source: str
    text: str = ""


def admits(argument: Argument, plan: SpTree) -> bool:
    return admits_types(argument, plan.types)


def admits_types(argument: Argument, types: frozenset[ActType]) -> bool:
    return not argument.acts or all(t.name in argument.acts or t.family in argument.acts for t in types)


def matches(argument: Argument, plan: SpTree) -> list[Bindings]:
    return match(argument.pattern, plan.dsynts)


def apply(operation: Operation, rule: Rewrite, context: GuardContext) -> list[SpTree] | Refusal:
    """What the rule makes of the plans, at the first place where it fits and loses or repeats no act."""
    plans = context.plans
    if not operation.across_entities and plans[0].entities != plans[-1].entities:
        return Refusal("entities", operation.source)
    ways: list[Bindings] = [dict(zip(("first", "second"), (plan.dsynts for plan in plans), strict=False))]
    for name, argument, plan in zip(("first", "second"), rule.arguments, plans, strict=False):
        if not admits(argument, plan):
            return Refusal(f"{name} acts", argument.source, " ".join(sorted(argument.acts)))
        if not (found := matches(argument, plan)):
            return Refusal(f"{name} pattern", argument.source, argument.text)
        ways = joined(ways, found)
    refusal = Refusal("shared variables", rule.source)
    for way in ways:
        passed = [way]
        for guard in rule.guards:
            if not (passed := filtered(filter_for(guard, rule), context, passed)):
                refusal = Refusal("unless" if guard.negated else "when", guard.source, guard.text)
                break
        results = (result(operation, rule, plans, build(rule.result, bindings)) for bindings in passed)
        if made := list(filter(None, results)):
            return made
        if passed:
            refusal = Refusal("conservation", rule.source)
    return refusal


def result(operation: Operation, rule: Rewrite, plans: tuple[SpTree, ...], tree: DSyntS) -> SpTree | None:
    """The plan for a tree that the rule has built, unless it loses or repeats an act."""
    first, last = plans[0], plans[-1]
    says, prior = first.dsynts.says, first.prior
    if len(plans) > 1:
        says, prior = says + last.dsynts.says, prior + last.prior
    if tree.says != says:
        return None
    styles = rule.variant.styles or operation.variant.styles
    return SpTree(
        operation.name,
        tree,
        first.types if last.types <= first.types else first.types | last.types,
        first.entities if last.entities <= first.entities else first.entities | last.entities,
        plans,
        None,
        rule.variant.weight,
        operation.variant.prior + rule.variant.prior + prior,
        styles | first.styles | last.styles if first.styles or last.styles else styles,
        first.bound and tree.category in ("noun", "value"),
        rule.source,
    )
