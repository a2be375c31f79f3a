"""The rules of a grammar's operations, prepared for trying them often. Nothing here depends on a turn."""

from functools import lru_cache
from itertools import takewhile

from attrs import frozen

from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.operations import Guard, Operation, Rewrite
from nlgpipe.grammar.rewrite import Builder, Matcher, builder, is_plain, matcher
from nlgpipe.planning.sentence.applying import admits_types
from nlgpipe.planning.sentence.guards import Filter, Test, binds, filter_for, side_of, test_for

_SELECTIONS_KEPT = 1024


@frozen(eq=False)
class Side:
    """An argument's pattern, with the guards that need nothing else. Rules that agree in both share the side.

    `name` is the variable for the whole tree, if the rule has a use for it.
    """

    name: str
    fit: Matcher
    tests: tuple[Test, ...]


@frozen(eq=False)
class PreparedRule:
    """The guards that no side can settle alone are `tests` until one binds a variable, and then `filters`."""

    operation: Operation
    rule: Rewrite
    sides: tuple[Side, ...]
    tests: tuple[Test, ...]
    filters: tuple[Filter, ...]
    build: Builder


@frozen(eq=False)
class Selection:
    rules: list[PreparedRule]


class Rulebook:
    """The operations that suit some styles, by stage. Threads can share one."""

    def __init__(self, grammar: Grammar, styles: frozenset[str]) -> None:
        self.styles = styles
        self.stages: dict[str, list[Operation]] = {}
        for operation in grammar.operations.values():
            if operation.variant.suits(styles):
                self.stages.setdefault(operation.stage, []).append(operation)
        self.stages["swap"] = [operation for operation in self.stages.get("combine", ()) if operation.either_order]
        self._fits: dict[str, Matcher] = {}
        self._sides: dict[tuple[object, ...], Side] = {}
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
    ) -> Selection:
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
        return Selection(rules)

    def _prepare(self, operation: Operation, rule: Rewrite) -> PreparedRule:
        guards: dict[int | None, list[Guard]] = {0: [], 1: [], None: []}
        for guard in rule.guards:
            if guard.name != "same-act":
                guards[side_of(guard, rule)].append(guard)
        terms = (rule.result, *(argument.pattern for argument in rule.arguments))
        used = {name for guard in rule.guards for name in guard.arguments}.union(*(term.variables() for term in terms))
        sides = []
        for number, (name, argument) in enumerate(zip(("first", "second"), rule.arguments, strict=False)):
            name = name if name in used else ""
            fit = self._fits.setdefault(argument.text, matcher(argument.pattern))
            side = Side(name, fit, tuple(test_for(guard, rule) for guard in guards[number]))
            sides.append(
                self._sides.setdefault((number, name, fit, *((g.negated, g.text) for g in guards[number])), side)
            )
        tests = tuple(test_for(guard, rule) for guard in takewhile(lambda guard: not binds(guard), guards[None]))
        filters = tuple(filter_for(guard, rule) for guard in guards[None][len(tests) :])
        return PreparedRule(operation, rule, tuple(sides), tests, filters, builder(rule.result))


def _fails(guard: Guard, same_act: bool, nothing_given: bool) -> bool:
    """Whether a guard is sure to fail, whatever the trees are."""
    if guard.name == "same-act":
        return same_act == guard.negated
    return guard.name == "given" and nothing_given and not guard.negated
