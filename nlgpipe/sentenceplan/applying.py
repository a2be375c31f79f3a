"""Applying one rule of one operation to one or two plans."""

from collections.abc import Callable

from attrs import frozen

from nlgpipe.dsynts.rewrite import Bindings, build, match, unify
from nlgpipe.grammar.operations import Argument, Operation, Rewrite
from nlgpipe.sentenceplan.guards import Scene, passing
from nlgpipe.sentenceplan.sptree import SpTree

Matcher = Callable[[Argument, SpTree], list[Bindings]]


@frozen
class Refusal:
    """Why a rule made nothing: the `step` that failed, and the grammar line and text that it stands on."""

    step: str
    source: str
    text: str = ""


def admits(argument: Argument, plan: SpTree) -> bool:
    return not argument.acts or all(t.name in argument.acts or t.family in argument.acts for t in plan.types)


def matches(argument: Argument, plan: SpTree) -> list[Bindings]:
    return match(argument.pattern, plan.dsynts)


def apply(operation: Operation, rule: Rewrite, scene: Scene, matcher: Matcher = matches) -> list[SpTree] | Refusal:
    """What the rule makes of the scene's plans, at the first place where it fits and loses or repeats no act."""
    plans = scene.plans
    if not operation.across_entities and plans[0].entities != plans[-1].entities:
        return Refusal("entities", operation.source)
    ways: list[Bindings] = [dict(zip(("first", "second"), (plan.dsynts for plan in plans), strict=False))]
    for name, argument, plan in zip(("first", "second"), rule.arguments, plans, strict=False):
        if not admits(argument, plan):
            return Refusal(f"{name} acts", argument.source, " ".join(sorted(argument.acts)))
        if not (found := matcher(argument, plan)):
            return Refusal(f"{name} pattern", argument.source, argument.text)
        ways = [joined for way in ways for more in found if (joined := unify(way, more)) is not None]
    refusal = Refusal("shared variables", rule.source)
    for way in ways:
        passed = [way]
        for guard in rule.guards:
            if not (passed := [after for before in passed for after in passing(guard, before, scene)]):
                refusal = Refusal("unless" if guard.negated else "when", guard.source, guard.text)
                break
        if made := list(filter(None, (_result(operation, rule, plans, bindings) for bindings in passed))):
            return made
        if passed:
            refusal = Refusal("conservation", rule.source)
    return refusal


def _result(operation: Operation, rule: Rewrite, plans: tuple[SpTree, ...], bindings: Bindings) -> SpTree | None:
    tree = build(rule.result, bindings)
    if tree.says != sum(plan.dsynts.says for plan in plans):
        return None
    first, last = plans[0], plans[-1]
    return SpTree(
        operation.name,
        tree,
        first.types | last.types,
        first.entities | last.entities,
        plans,
        weight=rule.variant.weight,
        prior=operation.variant.prior + rule.variant.prior + sum(plan.prior for plan in plans),
        styles=(rule.variant.styles or operation.variant.styles) | first.styles | last.styles,
        bound=first.bound and tree.category in ("noun", "value"),
        source=rule.source,
    )
