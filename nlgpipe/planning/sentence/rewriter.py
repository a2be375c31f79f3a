"""Applying all the rules of a stage to one or two plans, which is what the sampler does at each step.

The results are those of `applying.apply` for each rule in turn. That function tells a grammar's author why a rule did
not apply. This module is the fast one: it rules most rules out by a plan's acts and root word, and matches each of
the other patterns against each plan once.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import takewhile
from operator import itemgetter

from attrs import frozen

from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.operations import Guard, Operation, Rewrite
from nlgpipe.grammar.rewrite import Bindings, Builder, Matcher, Nodes, builder, is_plain, joined, matcher, root_fits
from nlgpipe.lang.dsynts import Category, Features
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.planning.sentence import guards
from nlgpipe.planning.sentence.applying import admits_types, result
from nlgpipe.planning.sentence.guards import TURN_START, Discourse, GuardContext
from nlgpipe.planning.sentence.sptree import SpTree

# A set of rules as a bit mask: bit n stands for the nth rule of a `RuleIndex`.
RuleSet = int

_RULE_SETS_KEPT = 1024


@frozen(eq=False)
class _Argument:
    """A rule's pattern, with the guards that read nothing else. `name` is "first" or "second" if the rule uses that."""

    name: str
    match: Matcher
    tests: tuple[guards.Test, ...]


@frozen(eq=False)
class _CompiledRule:
    """`first` is None in a rule for one plan. `shared` reads the variables that both patterns have.

    The guards that read both arguments are `tests` until one binds a new variable, and from there on `filters`.
    """

    bit: RuleSet
    operation: Operation
    rule: Rewrite
    first: _Argument | None
    last: _Argument
    shared: Callable[[Bindings], object] | None
    tests: tuple[guards.Test, ...]
    filters: tuple[guards.Filter, ...]
    build: Builder


class RuleIndex:
    """The rules that suit some styles, and which of them can apply where. Turns and threads share one.

    `stages` has two more stages than the grammar: "swap" holds the combining operations that take either order, and
    "embedded" those for a sentence that also apply to a clause.
    """

    def __init__(self, grammar: Grammar, styles: frozenset[str]) -> None:
        self.styles = styles
        operations = [operation for operation in grammar.operations.values() if operation.variant.suits(styles)]
        self.stages: dict[str, list[Operation]] = {}
        for operation in operations:
            self.stages.setdefault(operation.stage, []).append(operation)
        self.stages["swap"] = [operation for operation in self.stages.get("combine", ()) if operation.either_order]
        self.stages["embedded"] = [operation for operation in self.stages.get("sentence", ()) if operation.embedded]
        self._rules = [(each, rule) for each in operations for rule in each.rules if rule.variant.suits(styles)]
        self._of: dict[str | Operation, RuleSet] = {o: self._where(lambda rule: rule in o.rules) for o in operations}  # noqa: B023
        self._of |= {stage: sum(map(self._of.__getitem__, members)) for stage, members in self.stages.items()}
        self._across_entities = sum(self._of[operation] for operation in operations if operation.across_entities)
        self._same_act, self._other_act = self._guarded("same-act"), self._guarded("same-act", negated=True)
        self._need_given = self._guarded("given")
        self.root_words = {
            a.pattern.name for _, rule in self._rules for a in rule.arguments if a.pattern.kind == "word"
        }
        # Rules that take any two trees, as the usual period does, need no matching. These are their two variables.
        self.unconditional = {1 << n: names for n, (_, rule) in enumerate(self._rules) if (names := _takes_any(rule))}
        self.for_acts = lru_cache(_RULE_SETS_KEPT)(self._for_acts)
        self.for_root = lru_cache(_RULE_SETS_KEPT)(self._for_root)
        self.members = lru_cache(_RULE_SETS_KEPT)(self._members)
        self._compiled = lru_cache(None)(self._compile)

    def for_plans(self, among: str | Operation, first: SpTree, last: SpTree, discourse: Discourse) -> RuleSet:
        """The rules of a stage or operation, less those that need other entities, act types or discourse."""
        rules = self._of.get(among, 0) & ~(self._other_act if first.types == last.types else self._same_act)
        if first.entities != last.entities:
            rules &= self._across_entities
        return rules if discourse.given is not None else rules & ~self._need_given

    def _for_acts(self, types: frozenset[ActType]) -> tuple[RuleSet, RuleSet]:
        """The rules whose first argument, and those whose last, may hold these acts."""
        return (
            self._where(lambda rule: admits_types(rule.arguments[0], types)),
            self._where(lambda rule: admits_types(rule.arguments[-1], types)),
        )

    def _for_root(self, lemma: str | None, category: Category, features: Features) -> tuple[RuleSet, RuleSet]:
        """The rules whose first pattern, and those whose last, may fit a tree with this root."""
        return (
            self._where(lambda rule: root_fits(rule.arguments[0].pattern, lemma, category, features)),
            self._where(lambda rule: root_fits(rule.arguments[-1].pattern, lemma, category, features)),
        )

    def _guarded(self, name: str, *, negated: bool = False) -> RuleSet:
        return self._where(lambda rule: any((guard.name, guard.negated) == (name, negated) for guard in rule.guards))

    def _where(self, holds: Callable[[Rewrite], bool]) -> RuleSet:
        return sum([1 << number for number, (_, rule) in enumerate(self._rules) if holds(rule)])

    def _members(self, rules: RuleSet) -> tuple[_CompiledRule, ...]:
        return tuple([self._compiled(number) for number in range(rules.bit_length()) if rules >> number & 1])

    def _compile(self, position: int) -> _CompiledRule:
        operation, rule = self._rules[position]
        reading: dict[int | None, list[Guard]] = {0: [], 1: [], None: []}
        for guard in rule.guards:
            if guard.name != "same-act":
                reading[guards.argument_of(guard, rule)].append(guard)
        terms = (rule.result, *(argument.pattern for argument in rule.arguments))
        used = {name for guard in rule.guards for name in guard.arguments}.union(*(term.variables() for term in terms))
        arguments = tuple(
            _Argument(
                name if name in used else "",
                matcher(argument.pattern),
                tuple(guards.test_for(guard, rule) for guard in reading[number]),
            )
            for number, (name, argument) in enumerate(zip(("first", "second"), rule.arguments, strict=False))
        )
        tests = tuple(guards.test_for(g, rule) for g in takewhile(lambda g: not guards.binds(g), reading[None]))
        filters = tuple(guards.filter_for(guard, rule) for guard in reading[None][len(tests) :])
        first, shared = None, None
        if len(arguments) > 1:
            one, two = (each.pattern.variables() | {a.name} for each, a in zip(rule.arguments, arguments, strict=True))
            first, shared = arguments[0], itemgetter(*names) if (names := one & two - {""}) else None
        make = builder(rule.result)
        return _CompiledRule(1 << position, operation, rule, first, arguments[-1], shared, tests, filters, make)


def _takes_any(rule: Rewrite) -> tuple[str, ...]:
    names = tuple(
        dict.fromkeys(each.pattern.name for each in rule.arguments if is_plain(each.pattern) and not each.acts)
    )
    return names if len(names) == 2 and not rule.guards and rule.result.variables() <= set(names) else ()


class _Matches:
    """How one plan fits the rules. It may still be the first argument of `as_first`, and the last of `as_last`."""

    __slots__ = ("as_first", "as_last", "bindings", "nodes", "tree")

    def __init__(self, plan: SpTree, index: RuleIndex) -> None:
        root = plan.dsynts
        first, last = index.for_root(
            root.lemma if root.lemma in index.root_words else None, root.category, root.features
        )
        first_by_acts, last_by_acts = index.for_acts(plan.types)
        self.tree, self.as_first, self.as_last = root, first & first_by_acts, last & last_by_acts
        self.bindings: dict[_Argument, list[Bindings]] = {}
        self.nodes: Nodes = []

    def match(self, argument: _Argument, context: GuardContext) -> list[Bindings]:
        """Each way in which the plan fits the argument's pattern and passes its guards."""
        if not (ways := argument.match(self.tree, self.nodes)):
            return ways
        if argument.name:
            ways = joined([{argument.name: self.tree}], ways)
        for holds in argument.tests:
            kept = []
            for way in ways:
                if holds(context, way):
                    kept.append(way)
            ways = kept
        if ways:
            self.bindings[argument] = ways
        return ways


class Rewriter:
    """Applies rules to the plans of one turn. A result's `label` names the operation that made it."""

    def __init__(self, index: RuleIndex, lexicon: Lexicon) -> None:
        self.index, self.lexicon, self.stages, self.styles = index, lexicon, index.stages, index.styles
        self._matches: dict[SpTree, _Matches] = {}
        self._results: dict[tuple[str | Operation, tuple[SpTree, ...], Discourse], list[SpTree]] = {}

    def at(self, among: str | Operation, plans: tuple[SpTree, ...], discourse: Discourse = TURN_START) -> list[SpTree]:
        """All that an operation, or those of a stage, make of the plans. Asked again, it gives the same objects."""
        if (made := self._results.get(key := (among, plans, discourse))) is None:
            rules = self.index.for_plans(among, plans[0], plans[-1], discourse)
            made = self._results[key] = self._apply(rules, plans, discourse) if rules else []
        return made

    def combinations(self, earlier: SpTree, options: Sequence[SpTree], may_swap: bool) -> list[tuple[float, SpTree]]:
        """Each result, and its weight, of combining a sentence with one of the `options`, which say the same acts."""
        rules = self.index.for_plans("combine", earlier, options[0], TURN_START)
        swaps = self.index.for_plans("swap", options[0], earlier, TURN_START) if may_swap else 0
        weighted = []
        for option in options if rules else ():
            made = self._apply(rules, (earlier, option), TURN_START)
            for plan in made + self._apply(swaps, (option, earlier), TURN_START) if swaps else made:
                weighted.append((option.weight * plan.weight, plan))
        return weighted

    def _apply(self, rules: RuleSet, plans: tuple[SpTree, ...], discourse: Discourse) -> list[SpTree]:
        made: list[SpTree] = []
        known, index = self._matches, self.index
        if rules in index.unconditional:
            (rule,), (one, two) = index.members(rules), index.unconditional[rules]
            plan = result(rule.operation, rule.rule, plans, rule.build({one: plans[0].dsynts, two: plans[1].dsynts}))
            return [plan] if plan else made
        first = known.get(plans[0]) or known.setdefault(plans[0], _Matches(plans[0], index))
        last = known.get(plans[-1]) or known.setdefault(plans[-1], _Matches(plans[-1], index))
        if not (rules := rules & first.as_first & last.as_last):
            return made
        context = GuardContext(plans, self.lexicon, discourse)
        for rule in index.members(rules):
            # The last pattern goes first: it seldom has a ?s{…} to search for, so it fails sooner.
            if not (lasts := last.bindings.get(rule.last) or last.match(rule.last, context)):
                last.as_last ^= rule.bit
            elif not rule.first:
                made += _results(rule, [{}], lasts, context)
            elif firsts := first.bindings.get(rule.first) or first.match(rule.first, context):
                made += _results(rule, firsts, lasts, context)
            else:
                first.as_first ^= rule.bit
        first.nodes.clear()
        return made


def _results(rule: _CompiledRule, firsts: list[Bindings], lasts: list[Bindings], context: GuardContext) -> list[SpTree]:
    """What the rule makes at the first place where its guards hold and it loses or repeats no act."""
    made = []
    for first in firsts:
        for last in lasts:
            if rule.shared and rule.shared(first) != rule.shared(last):
                continue
            way = last | first
            for holds in rule.tests:
                if not holds(context, way):
                    break
            else:
                passed = [way]
                for keep in rule.filters:
                    passed = guards.filtered(keep, context, passed)
                for bindings in passed:
                    if plan := result(rule.operation, rule.rule, context.plans, rule.build(bindings)):
                        made.append(plan)
                if made:
                    return made
    return made
