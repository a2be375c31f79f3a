"""The text planner: which acts are left to say, which belong together, and which order sense demands."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import permutations, product
from typing import TYPE_CHECKING

from attrs import evolve, field, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.relations import Scope, Side
from nlgpipe.acts.turn import check_value_count
from nlgpipe.errors import GrammarError, TurnError
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.types import NO, YES
from nlgpipe.planning.text.grouping import Grouper, Member
from nlgpipe.planning.text.shape import ActShape, Shape, ValueShape

if TYPE_CHECKING:
    import networkx


@frozen
class Group:
    """Acts of one type about one entity, in the grammar's order. A unit, such as month and day, is said as one."""

    type: ActType
    entity: int
    units: tuple[tuple[int, ...], ...]

    @property
    def acts(self) -> list[int]:
        return [act for unit in self.units for act in unit]


@frozen
class TextPlan:
    """`before` holds each pair of groups whose order is fixed. Any other order is open.

    An entity in `members` is a set of others. `others` has the entity that one is compared with. `written` has
    the acts, each with the type of its group, before they were grouped and compared.
    """

    acts: tuple[ActShape, ...]
    groups: tuple[Group, ...]
    before: frozenset[tuple[int, int]]
    given: int | None = None
    members: Mapping[int, tuple[int, ...]] = field(factory=dict, hash=False)
    others: Mapping[int, int] = field(factory=dict, hash=False)
    written: tuple[Member, ...] = ()

    @property
    def has_relations(self) -> bool:
        return any(act.scope for act in self.acts)

    def only(self, numbers: Collection[int]) -> "TextPlan":
        """The plan for some of the acts. They keep their numbers, and the others stay as their surroundings."""
        kept = {
            index: evolve(group, units=units)
            for index, group in enumerate(self.groups)
            if (units := tuple(filter(None, (tuple(n for n in unit if n in numbers) for unit in group.units))))
        }
        place = {index: new for new, index in enumerate(kept)}
        before = frozenset((place[a], place[b]) for a, b in self.before if a in kept and b in kept)
        return TextPlan(self.acts, tuple(kept.values()), before, None, self.members, self.others)

    @property
    def graph(self) -> "networkx.MultiDiGraph[int]":
        """The acts, related by edges keyed `same-unit`, `same-group`, `same-entity` and `before`.

        An edge keyed by a relation, such as `because`, goes from each act on its left side to each on its right.
        """
        import networkx

        graph: networkx.MultiDiGraph[int] = networkx.MultiDiGraph()
        graph.add_nodes_from((number, {"act": act}) for number, act in enumerate(self.acts))
        groups, everything = self.groups, permutations(range(len(self.acts)), 2)
        relations = {
            "same-unit": (pair for group in groups for unit in group.units for pair in permutations(unit, 2)),
            "same-group": (pair for group in groups for pair in permutations(group.acts, 2)),
            "same-entity": ((a, b) for a, b in everything if self.acts[a].entity == self.acts[b].entity),
            "before": (pair for a, b in sorted(self.before) for pair in product(groups[a].acts, groups[b].acts)),
        }
        for relation, pairs in relations.items():
            for first, second in pairs:
                graph.add_edge(first, second, relation)
        for first, second in permutations(range(len(self.acts)), 2):
            for side in self.acts[first].scope:
                if not side.support and side._replace(support=True) in self.acts[second].scope:
                    graph.add_edge(first, second, side.relation)
        return graph


def plan_text(shape: Shape, grammar: Grammar) -> TextPlan:
    check_value_count(sum([len(act.values) for act in shape.acts]))
    acts = written = _without_implied(list(_pooled(_with_details(shape.acts, grammar))))
    if any(parent.caused or act.scope for parent, act in acts):
        acts = _with_causes(acts, grammar)
    if any(act.labelled and act.type.several for _, act in acts):
        acts = _with_choice(acts, grammar)
    grouper = Grouper(acts)
    if any(act.labelled or act.type.compares for _, act in acts):
        grouper.compare()
        grouper.group()
        grouper.place_comparisons()
    members: dict[tuple[ActType, int, object, Scope], list[int]] = {}
    for number, (parent, act) in enumerate(grouper.acts):
        members.setdefault((parent, act.entity, act.intent if parent.details else None, act.scope), []).append(number)
    shapes = tuple(act for _, act in grouper.acts)
    groups = tuple(
        # A call is one sentence, with its arguments in the order given.
        Group(parent, entity, (tuple(numbers),) if parent.head == "call" else _units(numbers, shapes))
        for (parent, entity, *_), numbers in members.items()
    )
    return TextPlan(shapes, groups, _precedence(groups), shape.given, grouper.members, grouper.others, tuple(written))


def _with_causes(acts: list[Member], grammar: Grammar) -> list[Member]:
    """A failure's reason becomes the right side of a "because", and a reason that stands there is said bare."""
    cause, number = grammar.acts["cause"], 1 + max((side.number for _, act in acts for side in act.scope), default=0)
    failures = {(parent, act.scope) for parent, act in acts if parent.caused and _is_reason(act, grammar)}
    numbers = {
        failure: number + index for index, failure in enumerate(sorted(failures, key=lambda f: (f[0].name, f[1])))
    }
    related: list[Member] = []
    for parent, act in acts:
        is_reason = _is_reason(act, grammar)
        if (parent, act.scope) in numbers:
            act = act._replace(scope=(*act.scope, Side(numbers[parent, act.scope], "because", is_reason)))
        is_cause = is_reason and act.scope and act.scope[-1][1:] == ("because", True)
        related.append((cause, act._replace(type=cause)) if is_cause else (parent, act))
    # The two sides of a relation stand together, wherever the turn gave the reason.
    firsts: dict[int, int] = {}
    places = [firsts.setdefault(act.scope[0].number, n) if act.scope else n for n, (_, act) in enumerate(related)]
    return [related[n] for n in sorted(range(len(related)), key=places.__getitem__)]


def _with_choice(acts: list[Member], grammar: Grammar) -> list[Member]:
    """Offers of several named things become statements about them, and one question unless the turn asks which."""
    facts = [act for _, act in acts if act.labelled and act.slot and act.type.head != "things"]
    facts = [act for act in facts if not act.type.compares]
    offers = [act for act in facts if act.type.several]
    named = {act.entity for act in offers if act.slot and act.slot.identifies and len(act.values) == 1}
    described = {act.entity for act in facts if act.slot and not act.slot.identifies}
    is_plain = all(not act.scope and act.domain is facts[0].domain and act.values for act in facts)
    if len(named) < 2 or not (is_plain and named == described == {act.entity for act in facts}):
        return acts
    if not all(act.type.groups or (act.type is offers[0].type and not act.values[1:]) for act in facts):
        return acts
    inform, question = grammar.acts["inform"], grammar.acts[offers[0].type.several]
    entity = 1 + max(act.entity for _, act in acts)
    stated = [(inform, act._replace(type=inform)) if act in offers else (parent, act) for parent, act in acts]
    if any(act.type.asks and act.slot and act.slot.identifies for _, act in acts):
        return stated
    return [*stated, (question, offers[0]._replace(type=question, slot=None, values=(), entity=entity, labelled=False))]


def _is_reason(act: ActShape, grammar: Grammar) -> bool:
    """Its type says so, or else its name does and the grammar has a phrase for this very value."""
    if not (act.slot and act.values):
        return False
    is_category = act.values[0].kind in act.slot.categories.values()
    return act.slot.type.name == "reason" or (is_category and grammar.records.has("causes", (key(act.slot.name),)))


def _with_details(acts: Iterable[ActShape], grammar: Grammar) -> Iterator[Member]:
    """Each act with the type of its group. `notify-success(day=Monday)` is a success and a detail of it."""
    for act in acts:
        if act.slot and act.type.details:
            yield act.type, act._replace(slot=None, values=())
            if act.values:
                yield act.type, act._replace(type=grammar.acts[act.type.details])
        else:
            yield act.type, act


def _pooled(acts: Iterable[Member]) -> Iterator[Member]:
    """One act for each slot's alternatives, without repeats. Values that need other words stay apart."""
    pools: dict[Member, dict[ValueShape, None]] = {}
    for parent, act in acts:
        pools.setdefault((parent, act._replace(values=())), {}).update(dict.fromkeys(act.values))
    slotted = {(parent, act.entity, act.scope) for parent, act in pools if act.slot}
    for (parent, act), values in pools.items():
        if not (act.slot or parent.details) and (parent, act.entity, act.scope) in slotted:
            continue
        polar = tuple(value for value in values if value.kind in (YES, NO))
        if len(polar) > 1 and act.type.conjunction != "or" and act.slot:
            raise TurnError(f"{act.type.name}({act.slot.name}) is both yes and no; to compare things, label entities")
        kinds = [
            tuple(value for value in values if value.number is not None),
            polar,
            *((value,) for value in values if value.number is None and value not in polar),
        ]
        for some in list(filter(None, kinds)) or [()]:
            yield parent, act._replace(values=some)


def _without_implied(acts: list[Member]) -> list[Member]:
    """An inform adds nothing to an offer of the same fact, nor an apology to a failure."""
    facts = {(act.type.name, act.entity, act.slot, act.values, act.scope) for _, act in acts}
    types = {parent.name for parent, _ in acts}
    return [
        (parent, act)
        for parent, act in acts
        if not any(
            (stronger, act.entity, act.slot, act.values, act.scope) in facts
            or (stronger in types and not act.slot and not act.scope)
            for stronger in act.type.implied_by
        )
    ]


def _units(numbers: list[int], acts: tuple[ActShape, ...]) -> tuple[tuple[int, ...], ...]:
    def order(number: int) -> tuple[int, float]:
        slot = acts[number].slot
        return (0, 0) if slot is None else (1, 0) if slot.type.name == "result-count" else (2, slot.order)

    units = {number: [number] for number in sorted(numbers, key=order)}
    single = {
        n: slot for n in units if (slot := acts[n].slot) and [v.number is None for v in acts[n].values] == [False]
    }
    for number, slot in single.items():
        leader = next((n for n in single if n in units and n != number and key(single[n].name) == slot.follows), None)
        if leader is not None:
            units[leader] += units.pop(number)
    return tuple(map(tuple, units.values()))


def _precedence(groups: tuple[Group, ...]) -> frozenset[tuple[int, int]]:
    def precedes(first: Group, second: Group) -> bool:
        if first.type.place != second.type.place:
            return first.type.place < second.type.place
        if first.entity != second.entity:
            if first.type is second.type or (first.type.describes_one and second.type.describes_one):
                # Entities keep the order in which they were given, as "the first hotel" needs.
                return first.entity < second.entity
            if first.type.describes_one:
                return False
        return first.type.name in second.type.after or first.type.family in second.type.after

    edges = [(a, b) for a, b in permutations(range(len(groups)), 2) if precedes(groups[a], groups[b])]
    later = {a: {b for first, b in edges if first == a} for a, _ in edges}
    for middle, beyond in later.items():
        for reached in later.values():
            if middle in reached:
                reached |= beyond
    if any(a in reached for a, reached in later.items()):
        import networkx  # takes longer to import than a process takes to start

        cycle = [groups[edge[0]].type for edge in networkx.find_cycle(networkx.DiGraph(edges))]
        raise GrammarError(f"{cycle[0].source}: {' and '.join(act.name for act in cycle)} each come after the other")
    return frozenset((a, b) for a, reached in later.items() for b in reached)
