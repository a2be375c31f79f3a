"""Applying all the rules of a stage to one or two plans, which is what the sampler does at each step.

The results are those of `applying.apply` for each rule in turn. That function explains a refusal to a grammar's
author; this module is the fast one, since it matches each pattern against each plan only once.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from attrs import frozen

from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.operations import Guard, Operation, Rewrite
from nlgpipe.grammar.rewrite import Bindings, Builder, Matcher, builder, is_plain, joined, matcher
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.planning.sentence.applying import admits_types, result
from nlgpipe.planning.sentence.guards import (
    Discourse,
    Filter,
    GuardContext,
    Test,
    argument_of,
    binds,
    filter_for,
    focus_of,
    test_for,
)
from nlgpipe.planning.sentence.sptree import SpTree

_SELECTIONS_KEPT = 1024


@frozen(eq=False)
class CompiledArgument:
    """An argument's pattern, with the guards that need nothing else. Rules that agree in both share the argument.

    `name` is the variable for the whole tree, if the rule has a use for it.
    """

    name: str
    fit: Matcher
    tests: tuple[Test, ...]


@frozen(eq=False)
class CompiledRule:
    """The guards that no argument can settle alone are `tests` until one binds a variable, and then `filters`."""

    operation: Operation
    rule: Rewrite
    arguments: tuple[CompiledArgument, ...]
    tests: tuple[Test, ...]
    filters: tuple[Filter, ...]
    build: Builder


@frozen(eq=False)
class RuleSet:
    rules: list[CompiledRule]


class RuleIndex:
    """The operations that suit some styles, by stage. Threads can share one."""

    def __init__(self, grammar: Grammar, styles: frozenset[str]) -> None:
        self.styles = styles
        self.stages: dict[str, list[Operation]] = {}
        for operation in grammar.operations.values():
            if operation.variant.suits(styles):
                self.stages.setdefault(operation.stage, []).append(operation)
        self.stages["swap"] = [operation for operation in self.stages.get("combine", ()) if operation.either_order]
        self._fits: dict[str, Matcher] = {}
        self._arguments: dict[tuple[object, ...], CompiledArgument] = {}
        self._prepared = lru_cache(None)(self._prepare)
        self.selection = lru_cache(_SELECTIONS_KEPT)(self._selection)
        # The usual grammar has one way to put sentences in a row, and it takes any two.
        joins = [(operation, rule) for operation in self.stages.get("join", ()) for rule in operation.rules]
        self.plain_join = self._prepared(*joins[0]) if len(joins) == 1 and self._takes_any(*joins[0]) else None

    def _takes_any(self, operation: Operation, rule: Rewrite) -> bool:
        names = {argument.pattern.name for argument in rule.arguments}
        return (
            operation.across_entities
            and rule.variant.suits(self.styles)
            and not rule.guards
            and all(is_plain(argument.pattern) and not argument.acts for argument in rule.arguments)
            and len(names) == 2
            and rule.result.variables() <= names
        )

    def _selection(
        self,
        among: str | Operation,
        first: frozenset[ActType],
        last: frozenset[ActType],
        same_entities: bool,
        nothing_given: bool,
    ) -> RuleSet:
        """The rules of a stage or an operation that can apply to plans with these acts."""
        rules = [
            self._prepared(operation, rule)
            for operation in (self.stages.get(among, ()) if isinstance(among, str) else (among,))
            if same_entities or operation.across_entities
            for rule in operation.rules
            if rule.variant.suits(self.styles)
            and all(map(admits_types, rule.arguments, (first, last)))
            and not any(_fails(guard, first == last, nothing_given) for guard in rule.guards)
        ]
        return RuleSet(rules)

    def _prepare(self, operation: Operation, rule: Rewrite) -> CompiledRule:
        guards: dict[int | None, list[Guard]] = {0: [], 1: [], None: []}
        for guard in rule.guards:
            if guard.name != "same-act":
                guards[argument_of(guard, rule)].append(guard)
        terms = (rule.result, *(argument.pattern for argument in rule.arguments))
        used = {name for guard in rule.guards for name in guard.arguments}.union(*(term.variables() for term in terms))
        arguments = []
        for number, (name, written) in enumerate(zip(("first", "second"), rule.arguments, strict=False)):
            name = name if name in used else ""
            fit = self._fits.setdefault(written.text, matcher(written.pattern))
            argument = CompiledArgument(name, fit, tuple(test_for(guard, rule) for guard in guards[number]))
            arguments.append(
                self._arguments.setdefault(
                    (number, name, fit, *((g.negated, g.text) for g in guards[number])), argument
                )
            )
        tests = tuple(test_for(guard, rule) for guard in takewhile(lambda guard: not binds(guard), guards[None]))
        filters = tuple(filter_for(guard, rule) for guard in guards[None][len(tests) :])
        return CompiledRule(operation, rule, tuple(arguments), tests, filters, builder(rule.result))


def _fails(guard: Guard, same_act: bool, nothing_given: bool) -> bool:
    """Whether a guard is sure to fail, whatever the trees are."""
    if guard.name == "same-act":
        return same_act == guard.negated
    return guard.name == "given" and nothing_given and not guard.negated


Applied = tuple[Operation, SpTree]
Combination = tuple[Operation, float, SpTree]
_Fitted = list[tuple[CompiledRule, list[Bindings]]]

TURN_START = Discourse()


class Rewriter:
    def __init__(
        self, grammar: Grammar, lexicon: Lexicon, styles: frozenset[str], index: RuleIndex | None = None
    ) -> None:
        """`index` is the grammar's for these styles, if there is one already."""
        self.lexicon, self.styles = lexicon, styles
        self._index = index or RuleIndex(grammar, styles)
        self.stages = self._index.stages
        self._combinations: dict[tuple[SpTree, SpTree, bool], list[Combination]] = {}
        self._joins: dict[tuple[SpTree, SpTree], list[Applied]] = {}
        self._after: dict[SpTree, Discourse] = {}
        self._fitted: dict[tuple[RuleSet, SpTree], _Fitted] = {}
        self._fits: dict[SpTree, dict[CompiledArgument | Matcher, list[Bindings]]] = defaultdict(dict)
        self._moves: dict[tuple[str | Operation, tuple[SpTree, ...], Discourse], list[Applied]] = {}

    def at(self, among: str | Operation, plans: tuple[SpTree, ...], discourse: Discourse = TURN_START) -> list[Applied]:
        """Everything that one operation, or those of a stage, make of these plans, taken in this order."""
        known = self._moves.get((among, plans, discourse))
        if known is None:
            rules = self._rules(among, plans[0], plans[-1], discourse)
            known = self._moves[among, plans, discourse] = self._tried(rules, plans, discourse, len(plans) - 1)
        return known

    def joins(self, first: SpTree, second: SpTree) -> list[Applied]:
        """As `at("join", …)`."""
        if not (join := self._index.plain_join):
            return self.at("join", (first, second))
        if (known := self._joins.get(plans := (first, second))) is None:
            one, two = join.rule.arguments
            tree = join.build({one.pattern.name: first.dsynts, two.pattern.name: second.dsynts})
            plan = result(join.operation, join.rule, plans, tree)
            known = self._joins[plans] = [(join.operation, plan)] if plan else []
        return known

    def combinations(self, earlier: SpTree, options: Sequence[SpTree], may_swap: bool) -> list[Combination]:
        """What a sentence makes with each of the plans that one unit can start as, and how likely each result is."""
        known = self._combinations.get((earlier, options[0], may_swap))
        if known is None:
            known = self._combinations[earlier, options[0], may_swap] = []
            rules = self._rules("combine", earlier, options[0], TURN_START)
            swaps = self._rules("swap", options[0], earlier, TURN_START) if may_swap else None
            for option in options if rules.rules or (swaps and swaps.rules) else ():
                moves = self._tried(rules, (earlier, option), TURN_START, 1)
                if swaps and swaps.rules:
                    moves += self._tried(swaps, (option, earlier), TURN_START, 0)
                for operation, plan in moves:
                    known.append((operation, option.weight * plan.weight, plan))
        return known

    def _rules(self, among: str | Operation, first: SpTree, last: SpTree, discourse: Discourse) -> RuleSet:
        same_entities = first.entities == last.entities
        return self._index.selection(among, first.types, last.types, same_entities, discourse.given is None)

    def _tried(self, rules: RuleSet, plans: tuple[SpTree, ...], discourse: Discourse, new: int) -> list[Applied]:
        """The plan at the place `new` meets many others, so the rules that it fits are picked out once."""
        moves: list[Applied] = []
        fitted = self._fitted.get((rules, plans[new]))
        if not rules.rules or fitted == []:
            return moves
        context = GuardContext(plans, self.lexicon, discourse)
        if fitted is None:
            fitted = self._fitted[rules, plans[new]] = self._fitting(rules, new, plans[new], context)
        other = plans[new - 1]
        of_other = self._fits[other]
        for rule, ways in fitted:
            if len(plans) > 1:
                if (more := of_other.get(argument := rule.arguments[new - 1])) is None:
                    more = _fit(argument, other, context, of_other)
                if not more:
                    continue
                ways = joined(more, ways) if new else joined(ways, more)
                if not ways:
                    continue
            _add_made(moves, rule, ways, context)
        return moves

    def _fitting(self, selection: RuleSet, number: int, plan: SpTree, context: GuardContext) -> _Fitted:
        known, fitted = self._fits[plan], []
        for rule in selection.rules:
            if (ways := known.get(argument := rule.arguments[number])) is None:
                ways = _fit(argument, plan, context, known)
            if ways:
                fitted.append((rule, ways))
        return fitted

    def after(self, sentence: SpTree) -> Discourse:
        """Where the next sentence stands."""
        if sentence not in self._after:
            self._after[sentence] = Discourse(focus_of(sentence), opening=False)
        return self._after[sentence]


def _fit(
    argument: CompiledArgument,
    plan: SpTree,
    context: GuardContext,
    known: dict[CompiledArgument | Matcher, list[Bindings]],
) -> list[Bindings]:
    if (ways := known.get(argument.fit)) is None:
        ways = known[argument.fit] = argument.fit(plan.dsynts)
    if ways and argument.name:
        ways = joined([{argument.name: plan.dsynts}], ways)
    if ways and argument.tests:
        kept = []
        for way in ways:
            for holds in argument.tests:
                if not holds(context, way):
                    break
            else:
                kept.append(way)
        ways = kept
    known[argument] = ways
    return ways


def _add_made(moves: list[Applied], rule: CompiledRule, ways: list[Bindings], context: GuardContext) -> None:
    """What the rule makes at the first place where its guards hold and it loses or repeats no act."""
    before = len(moves)
    for way in ways:
        for holds in rule.tests:
            if not holds(context, way):
                break
        else:
            for bindings in _filtered(rule, way, context) if rule.filters else (way,):
                if plan := result(rule.operation, rule.rule, context.plans, rule.build(bindings)):
                    moves.append((rule.operation, plan))
            if len(moves) > before:
                return


def _filtered(rule: CompiledRule, way: Bindings, context: GuardContext) -> list[Bindings]:
    ways = [way]
    for keep in rule.filters:
        ways = [kept for way in ways for kept in keep(context, way)]
    return ways
