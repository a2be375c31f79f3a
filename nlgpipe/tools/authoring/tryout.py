"""One operation tried on given acts, rule by rule."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from nlgpipe.acts.names import key
from nlgpipe.errors import OptionError, quoted, suggestion
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.notation import format_tree
from nlgpipe.grammar.operations import Rewrite
from nlgpipe.tools.authoring.attempts import Attempt, attempts
from nlgpipe.tools.authoring.refusals import progress, reason


@frozen
class Outcome:
    """What one rule did, as lines to print."""

    matched: bool
    lines: tuple[str, ...]


def try_out(grammar: Grammar, name: str, acts: Sequence[str], domain: str | None, intent: str | None) -> list[Outcome]:
    operation = next((o for o in grammar.operations.values() if key(o.name) == key(name)), None)
    if not operation:
        hint = suggestion(name, grammar.operations) or f"; the choices are {', '.join(grammar.operations)}"
        raise OptionError(f"unknown operation {quoted(name)}{hint}")
    if len(operation.rules[0].arguments) > len(acts):
        raise OptionError(f"{operation.name} combines two acts; give each as an argument of its own")
    outcomes = []
    for number, rule in enumerate(operation.rules, 1):
        tried = list(attempts(grammar, operation, rule, acts, domain, intent))
        matched = [attempt for attempt in tried if attempt.made]
        lines = _results(number, rule, matched) if matched else _nearest_miss(number, rule, tried)
        outcomes.append(Outcome(bool(matched), tuple(lines)))
    return outcomes


def _results(number: int, rule: Rewrite, matched: list[Attempt]) -> Iterator[str]:
    """Every sentence, and the trees of the first."""
    first, *others = dict.fromkeys(text for attempt in matched for text, _ in attempt.made)
    yield f"{rule.source}: rule {number} makes"
    yield f"  {first}"
    yield from _trees(matched[0], "    ")
    yield f"    result: {format_tree(matched[0].made[0][1])}"
    yield from (f"  {text}" for text in others)


def _nearest_miss(number: int, rule: Rewrite, tried: list[Attempt]) -> Iterator[str]:
    if not (refused := [(attempt, attempt.refusal) for attempt in tried if attempt.refusal]):
        yield f"{rule.source}: rule {number} is never tried: the stages before it make nothing of these acts"
        return
    attempt, refusal = max(refused, key=lambda pair: progress(rule, pair[0].plans, pair[1]))
    yield f"{refusal.source}: rule {number} does not match"
    yield f"  {reason(rule, attempt.plans, refusal)}"
    yield from _trees(attempt, "    ")


def _trees(attempt: Attempt, indent: str) -> Iterator[str]:
    for name, plan in zip(("first: ", "second:"), attempt.plans, strict=False):
        yield f"{indent}{name} {format_tree(plan.dsynts)}"
