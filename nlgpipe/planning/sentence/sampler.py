"""Drawing one random sentence plan: an order for the acts, then operations by their weights."""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, combinations, groupby, starmap
from operator import gt, itemgetter
from random import Random

from attrs import field, frozen

from nlgpipe.planning.sentence.elementary import STYLE_BOOST, Leaves
from nlgpipe.planning.sentence.guards import TURN_START, Discourse, discourse_after
from nlgpipe.planning.sentence.rewriter import Rewriter
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.planning.text.planner import Group, TextPlan

_Unit = tuple[int, ...]
_Weighted = list[tuple[float, SpTree]]
# The weight of each operation that can apply, with its results.
_Operations = Sequence[tuple[float, _Weighted]]
# A sentence so far: the number of its group, its plan, and plans to take instead if that one is still bound at the end.
_Sentence = tuple[int, SpTree, _Weighted]

# An optional operation of weight w is applied with probability w / (w + _LEAVE_AS_IS).
_LEAVE_AS_IS = 10
# The prior for each pair of slots that a plan says in another order than the grammar lists them.
_OUT_OF_ORDER = -1.0
# An act that is combined past another sentence counts as this many such pairs.
_PASSING_OVER = 0.4
_FIRST = itemgetter(0)


class DeadEnd(Exception):
    """These random choices leave an act that can neither stand alone nor be combined."""


@frozen(eq=False)
class SamplingMode:
    """How one sample is drawn. Weights are raised to `exponent`, so 3 favours the likeliest choice and 0 none.

    The weight of starting a new sentence is multiplied by `period_factor`. With `shuffle`, a group's acts come in any
    order. With `isolate_one`, one of them is said first, in a sentence of its own. With `separate_groups`, no sentence
    spans two groups. The last two also make the optional operations, such as cue words, three times as likely.
    """

    exponent: float = field(default=1, converter=float)
    period_factor: float = 1
    shuffle: bool = False
    isolate_one: bool = False
    separate_groups: bool = False


class _Options:
    """The plans that one unit of acts can start as. `unbound` are those of them that can be a sentence."""

    def __init__(self, plans: Sequence[SpTree]) -> None:
        self.plans, self.weighted = plans, [(plan.weight, plan) for plan in plans]
        self.unbound = [pair for pair in self.weighted if not pair[1].bound]


class Sampler:
    """Draws plans for one text plan. The same choices give the same `SpTree` object, which shows a repeat."""

    def __init__(
        self, text_plan: TextPlan, rewriter: Rewriter, leaves: Callable[[int, Group, str], Leaves], random: Random
    ) -> None:
        self.text_plan, self.rewriter, self.find_leaves, self.random = text_plan, rewriter, leaves, random
        self.mode = SamplingMode()
        self.join_weight = sum(operation.variant.weight for operation in rewriter.stages.get("join", ()))
        self.weights = {
            operation.name: operation.variant.weight * STYLE_BOOST ** len(operation.variant.styles & rewriter.styles)
            for operation in chain(*rewriter.stages.values())
        }
        self.earlier = [{a for a, b in text_plan.before if b == group} for group in range(len(text_plan.groups))]
        self._has_one_order = all(group - 1 in self.earlier[group] for group in range(1, len(self.earlier)))
        self._framed = [group.type.framed for group in text_plan.groups]
        self._opening = TURN_START if text_plan.given is None else Discourse(str(text_plan.given))
        self._leaves: dict[tuple[int, str], Leaves] = {}
        self._units = list(map(self.units_of, text_plan.groups))
        self._options: dict[tuple[_Unit, str], list[_Options]] = {}
        self._operations: dict[tuple[SpTree, SpTree, bool], _Operations] = {}
        self._after: dict[SpTree, Discourse] = {}
        self._closed: list[SpTree] = []

    def sample(self, mode: SamplingMode) -> SpTree:
        """Raises DeadEnd."""
        sentences, disorder = self.sentences(mode)
        whole = self.optional("utterance", self.joined(self.finished(sentences, self._opening)), TURN_START)
        return self.with_disorder(whole, disorder)

    def with_disorder(self, plan: SpTree, disorder: float) -> SpTree:
        return plan.changed(plan.weight, plan.prior + _OUT_OF_ORDER * disorder, plan.bound) if disorder else plan

    def sentences(self, mode: SamplingMode) -> tuple[list[_Sentence], float]:
        """The acts combined into sentences, and how far they are out of order."""
        self.mode, self._closed = mode, []
        sentences: list[_Sentence] = []
        disorder = 0.0
        for number in range(len(self.earlier)) if self._has_one_order else self.group_order():
            group, units = self.text_plan.groups[number], self._units[number]
            if mode.shuffle or mode.isolate_one:
                units, swaps = self.reordered(units, keep_first=group.type.lead and len(units) > 1)
                disorder += swaps
            position = "first" if len(units) > 1 or len(units[0]) > 1 else "alone"
            for unit in units:
                if (choices := self._options.get((unit, position))) is None:
                    choices = self._options[unit, position] = self.unit_options(unit, group, position)
                for options in choices:
                    disorder += self.add(sentences, number, options, position != "later")
                if mode.isolate_one and position == "first" and not group.type.lead and len(units) > 1:
                    self._closed.append(sentences[-1][1])
                position = "later"
        return sentences, disorder

    def group_order(self) -> list[int]:
        waiting = list(range(len(self.earlier)))
        order: list[int] = []
        while waiting:
            free = [b for b in waiting if self.earlier[b].isdisjoint(waiting)]
            order.append(self.random.choice(free) if len(free) > 1 else free[0])
            waiting.remove(order[-1])
        return order

    def units_of(self, group: Group) -> Sequence[_Unit]:
        """In the grammar's order. If the act has lead="true", a name goes first, or else a unit that opens well."""
        if not group.type.lead or len(group.units) == 1:
            return group.units
        named = (unit for unit in group.units if self.opens_with_name(unit[0], group))
        able = (unit for unit in chain(named, group.units) if not self.leaves(unit[0], group, "first").fallback_only)
        lead = next(able, group.units[0])
        return [lead, *[unit for unit in group.units if unit != lead]]

    def reordered(self, units: Sequence[_Unit], *, keep_first: bool) -> tuple[list[_Unit], int]:
        """The units shuffled, or with one moved to the front, and how many pairs of them have changed places."""
        order = list(range(keep_first, len(units)))
        if self.mode.shuffle:
            self.random.shuffle(order)
        elif not keep_first:
            order.insert(0, order.pop(self.random.randrange(len(order))))
        return [*units[:keep_first], *map(units.__getitem__, order)], sum(starmap(gt, combinations(order, 2)))

    def opens_with_name(self, act: int, group: Group) -> bool:
        slot = self.text_plan.acts[act].slot
        plans = self.leaves(act, group, "first").plans if slot and slot.identifies else ()
        return any(node.referent and node.act == act for plan in plans for node in plan.dsynts.walk())

    def leaves(self, act: int, group: Group, position: str) -> Leaves:
        if (act, position) not in self._leaves:
            self._leaves[act, position] = self.find_leaves(act, group, position)
        return self._leaves[act, position]

    def unit_options(self, unit: _Unit, group: Group, position: str) -> list[_Options]:
        """One entry if an operation joins the unit's acts, as in "September the 1st"; else one for each act."""
        choices: list[Sequence[SpTree]] = [self.leaves(unit[0], group, position).plans]
        for act in unit[1:]:
            plans = self.leaves(act, group, "later").plans
            joined = []
            for first in choices[-1]:
                made = (plan for second in plans for plan in self.rewriter.at("unit", (first, second)))
                if plan := next(made, None):
                    # A unit is as likely, and as bound, as the form of its first act.
                    joined.append(plan.changed(first.weight, plan.prior, first.bound))
            choices[-1:] = [joined] if joined else [choices[-1], plans]
        return list(map(_Options, choices))

    def add(self, sentences: list[_Sentence], group: int, options: _Options, opens_group: bool) -> float:
        """Combine a unit with an earlier sentence, and the result with a still earlier one, until a period is drawn.

        Returns how far this puts acts out of order.
        """
        plans, unbound = options.plans, options.unbound
        alone = options.weighted if opens_group else unbound
        place, disorder, combined = len(sentences), 0.0, False
        while place and (operations := self.operations(sentences, group, place, plans)):
            period = self.join_weight * (alone[0][0] if len(alone) == 1 else sum(map(_FIRST, alone))) if alone else None
            if (choice := self.index(operations, period)) == len(operations):
                break
            results = operations[choice][1]
            plan, target = results[0][1] if len(results) == 1 else self.draw(results), place - 1
            while sentences[target][1] not in plan.children:
                target -= 1
            if target < place - 1 or (combined and plan.children[0] is plans[0]):
                disorder = _PASSING_OVER
            del sentences[target]
            place, plans, alone, unbound, combined = target, (plan,), [(plan.weight, plan)], [], True
        if not alone:
            raise DeadEnd
        sentences.insert(place, (group, alone[0][1] if len(alone) == 1 else self.draw(alone), unbound))
        return disorder

    def operations(self, sentences: list[_Sentence], group: int, place: int, plans: Sequence[SpTree]) -> _Operations:
        """What combines one of the plans with a sentence before `place`.

        That may be the first or one of the last two of their own group, or else the last of the group before.
        """
        start = place
        while start and sentences[start - 1][0] == group:
            start -= 1
        if start < place:
            targets = sentences[start:place]
            del targets[1:-2]
        elif self.mode.separate_groups or self._framed[group] or self._framed[sentences[place - 1][0]]:
            return ()
        else:
            targets = [sentences[place - 1]]
        found: _Operations = ()
        for its_group, earlier, _ in targets:
            if earlier not in self._closed:
                may_swap = its_group not in self.earlier[group]
                if (more := self._operations.get(key := (earlier, plans[0], may_swap))) is None:
                    more = self._operations[key] = self.by_operation(
                        self.rewriter.combinations(earlier, plans, may_swap)
                    )
                if found and more:
                    more = self.by_operation(chain(*[results for _, results in (*found, *more)]))
                found = more or found
        return found

    def by_operation(self, weighted: Iterable[tuple[float, SpTree]]) -> _Operations:
        results: dict[str, _Weighted] = {}
        for pair in weighted:
            results.setdefault(pair[1].label, []).append(pair)
        return (
            [(self.weights[name] * sum(map(_FIRST, made)), made) for name, made in results.items()] if results else ()
        )

    def finished(self, sentences: list[_Sentence], discourse: Discourse, *, embedded: bool = False) -> list[SpTree]:
        """The sentences after the stages "sentence" and "group". Those `embedded` in a relation get fewer."""
        finished: list[tuple[int, SpTree]] = []
        for group, plan, unbound in sentences:
            if finished:
                before = finished[-1][1]
                discourse = self._after.get(before) or self._after.setdefault(before, discourse_after(before))
            if plan.bound:
                if not unbound:
                    raise DeadEnd
                plan = self.draw(unbound)
            finished.append((group, self.optional("embedded" if embedded else "sentence", plan, discourse)))
        plans = []
        for group, run in groupby(finished, _FIRST):
            if self._framed[group]:
                plans.append(self.required("group", (self.joined([plan for _, plan in run]),)))
            else:
                for _, plan in run:
                    plans.append(plan)
        return plans

    def joined(self, plans: list[SpTree]) -> SpTree:
        whole = plans[0]
        for plan in plans[1:]:
            whole = self.required("join", (whole, plan))
        return whole

    def required(self, stage: str, plans: tuple[SpTree, ...]) -> SpTree:
        """The result of one of the stage's operations, of which one must apply."""
        made = self.rewriter.at(stage, plans)
        if len(made) == 1:
            return made[0]
        if not made:
            raise DeadEnd
        return self.draw([(self.weights[plan.label] * plan.weight, plan) for plan in made])

    def optional(self, stage: str, plan: SpTree, discourse: Discourse) -> SpTree:
        """The plan after each of the stage's operations has had its chance. One for a style that it has is skipped."""
        leave = _LEAVE_AS_IS / 3 if self.mode.isolate_one or self.mode.separate_groups else _LEAVE_AS_IS
        for operation in self.rewriter.stages.get(stage, ()):
            variant = operation.variant
            if self.random.random() * (variant.weight + leave) >= variant.weight:
                continue
            if variant.styles and (wanted := variant.styles & self.rewriter.styles) and wanted <= plan.styles:
                continue
            if made := self.rewriter.at(operation, (plan,), discourse):
                plan = made[0] if len(made) == 1 else self.draw([(each.weight, each) for each in made])
        return plan

    def draw(self, weighted: _Weighted) -> SpTree:
        return weighted[self.index(weighted, None)][1]

    def index(self, weighted: Sequence[tuple[float, object]], period: float | None) -> int:
        """The place of a random item, by the weights as the mode changes them. A `period` weight is one more, last."""
        if period is None and len(weighted) == 1:
            return 0
        total, bounds, exponent = 0.0, [], self.mode.exponent
        for weight, _ in weighted:
            total += weight**exponent + 1e-12
            bounds.append(total)
        if period is None:
            bounds.pop()
        else:
            total += period**exponent * self.mode.period_factor + 1e-12
        return bisect(bounds, self.random.random() * total)
