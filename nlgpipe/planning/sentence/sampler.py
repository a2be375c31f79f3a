"""One random sentence plan: an order for the acts, then operations drawn by weight."""

from bisect import bisect
from collections.abc import Callable, Sequence
from itertools import chain, combinations, groupby, starmap
from operator import gt, itemgetter
from random import Random
from typing import TypeVar

from attrs import define, frozen, setters

from nlgpipe.grammar.operations import Operation
from nlgpipe.planning.sentence.elementary import STYLE_BOOST, Leaves
from nlgpipe.planning.sentence.guards import Discourse
from nlgpipe.planning.sentence.rewriter import TURN_START, Applied, Rewriter
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.planning.text.planner import Group, TextPlan

T = TypeVar("T")
# What an operation can make: how likely it is, the place of the sentence that it takes in, and the plan.
_Way = tuple[float, tuple[int, SpTree]]

# An optional operation of weight w is applied with probability w / (w + _LEAVE_AS_IS).
_LEAVE_AS_IS = 10
# The prior for each pair of slots that a plan says in another order than the grammar lists them.
_OUT_OF_ORDER = -1.0
# The share of that for an act that ends up before the words of a sentence that came before it.
_PASSING_OVER = 0.4
_WEIGHT = itemgetter(0)


class DeadEnd(Exception):
    """These random choices leave an act that can neither stand alone nor be combined."""


@frozen(eq=False)
class SamplingMode:
    """Weights are raised to `exponent`; that of starting a new sentence is multiplied by `period_factor`.

    With `shuffle`, a group's acts come in any order. With `isolate_one`, one of them is said first, in a sentence
    of its own. With `separate_groups`, no sentence spans two groups. Those two make the optional operations likelier.
    """

    exponent: float = 1
    period_factor: float = 1
    shuffle: bool = False
    isolate_one: bool = False
    separate_groups: bool = False

    @property
    def optional_factor(self) -> float:
        return 3 if self.isolate_one or self.separate_groups else 1


@define(on_setattr=setters.NO_OP)
class _Sentence:
    group: int
    plan: SpTree
    alternatives: Sequence[SpTree] = ()
    closed: bool = False


class Sampler:
    def __init__(
        self, text_plan: TextPlan, rewriter: Rewriter, leaves: Callable[[int, Group, str], Leaves], random: Random
    ) -> None:
        self.text_plan, self.rewriter, self.find_leaves, self.random = text_plan, rewriter, leaves, random
        self.mode = SamplingMode()
        self.join_weight = sum(operation.variant.weight for operation in rewriter.stages.get("join", ()))
        self.weights = {
            operation: self.weight_of(operation) for stage in rewriter.stages.values() for operation in stage
        }
        self.earlier = [{a for a, b in text_plan.before if b == group} for group in range(len(text_plan.groups))]
        self._has_one_order = all(group - 1 in self.earlier[group] for group in range(1, len(self.earlier)))
        self._starts: dict[tuple[tuple[int, ...], str], list[Sequence[SpTree]]] = {}
        self._alone: dict[tuple[SpTree, bool], list[tuple[float, SpTree]]] = {}
        self._leaves: dict[tuple[int, str], Leaves] = {}
        self._leads: dict[int, list[tuple[int, ...]]] = {}

    def sample(self, mode: SamplingMode) -> SpTree:
        self.mode = mode
        sentences: list[_Sentence] = []
        disorder = 0.0
        for number in self.group_order():
            group = self.text_plan.groups[number]
            units, swaps = self.unit_order(group)
            disorder += swaps
            for index, unit in enumerate(units):
                position = "later" if index else "first" if len(units) > 1 or len(unit) > 1 else "alone"
                if (unit, position) not in self._starts:
                    self._starts[unit, position] = self.unit_options(unit, group, position)
                for options in self._starts[unit, position]:
                    disorder += self.add(sentences, number, options, leads=not index)
                if self.mode.isolate_one and not (index or group.type.lead) and units[1:]:
                    sentences[-1].closed = True
        plan = self.finish(sentences)
        return plan.changed(plan.weight, plan.prior + _OUT_OF_ORDER * disorder, plan.bound) if disorder else plan

    def group_order(self) -> list[int]:
        waiting = list(range(len(self.earlier)))
        if self._has_one_order:
            return waiting
        order: list[int] = []
        while waiting:
            free = [b for b in waiting if self.earlier[b].isdisjoint(waiting)]
            order.append(self.random.choice(free) if len(free) > 1 else free[0])
            waiting.remove(order[-1])
        return order

    def unit_order(self, group: Group) -> tuple[list[tuple[int, ...]], int]:
        """The group's units, and how many pairs of them are out of the grammar's order."""
        units, lead = list(group.units), []
        if group.type.lead and len(units) > 1:
            if units[0][0] not in self._leads:
                self._leads[units[0][0]] = [self.lead(group)]
            lead = self._leads[units[0][0]]
            units.remove(lead[0])
        if not (self.mode.shuffle or self.mode.isolate_one):
            return lead + units, 0
        order = list(range(len(units)))
        if self.mode.shuffle:
            self.random.shuffle(order)
        elif not lead:
            order.insert(0, order.pop(self.random.randrange(len(order))))
        swaps = sum(starmap(gt, combinations(order, 2)))
        return lead + [units[index] for index in order], swaps

    def lead(self, group: Group) -> tuple[int, ...]:
        """The first unit that can open the group with a name, or else the first that can open it well."""
        named = (unit for unit in group.units if self.opens_with_name(unit[0], group))
        able = (unit for unit in chain(named, group.units) if not self.leaves(unit[0], group, "first").fallback_only)
        return next(able, group.units[0])

    def opens_with_name(self, act: int, group: Group) -> bool:
        slot = self.text_plan.acts[act].slot
        plans = self.leaves(act, group, "first").plans if slot and slot.identifies else ()
        return any(node.referent and node.act == act for plan in plans for node in plan.dsynts.walk())

    def leaves(self, act: int, group: Group, position: str) -> Leaves:
        if (act, position) not in self._leaves:
            self._leaves[act, position] = self.find_leaves(act, group, position)
        return self._leaves[act, position]

    def unit_options(self, unit: tuple[int, ...], group: Group, position: str) -> list[Sequence[SpTree]]:
        """The plans that a unit can start as: one choice, or one for each act if no operation makes it whole."""
        choices: list[Sequence[SpTree]] = [self.leaves(unit[0], group, position).plans]
        for act in unit[1:]:
            plans = self.leaves(act, group, "later").plans
            joined = []
            for first in choices[-1]:
                moves = (move for second in plans for move in self.rewriter.at("unit", (first, second)))
                # A unit is as likely, and as bound, as the form of its first act.
                joined += [plan.changed(first.weight, plan.prior, first.bound) for _, plan in list(moves)[:1]]
            choices[-1:] = [joined] if joined else [choices[-1], plans]
        return choices

    def add(self, sentences: list[_Sentence], group: int, options: Sequence[SpTree], *, leads: bool) -> float:
        """Combine a new act with an earlier sentence, and the result with a still earlier one, until a period wins.

        Returns the disorder that this makes, by passing over a sentence or by taking in one said before it.
        """
        place, disorder, combined = len(sentences), 0.0, False
        while True:
            ways = self.ways(sentences, group, place, options) if place else None
            if combined and not ways:
                sentences.insert(place, _Sentence(group, options[0], options))
                return disorder
            alone = self.alone(options, leads=leads or combined)
            if not (operation := self.operation(ways, alone) if ways else None):
                if not alone:
                    raise DeadEnd
                sentences.insert(place, _Sentence(group, self.draw(alone), options))
                return disorder
            assert ways
            target, plan = self.draw(ways[operation])
            if target < place - 1 or (combined and plan.children[0] is options[0]):
                disorder = _PASSING_OVER
            del sentences[target]
            place, options, combined = target, [plan], True

    def ways(
        self, sentences: list[_Sentence], group: int, place: int, options: Sequence[SpTree]
    ) -> dict[Operation, list[_Way]]:
        """For each operation, what it can make, with which sentence and how likely."""
        ways: dict[Operation, list[_Way]] = {}
        for target in self.targets(sentences, group, place):
            if not (earlier := sentences[target]).closed:
                may_swap = earlier.group not in self.earlier[group]
                for operation, weight, plan in self.rewriter.combinations(earlier.plan, options, may_swap):
                    ways.setdefault(operation, []).append((weight, (target, plan)))
        return ways

    def alone(self, options: Sequence[SpTree], *, leads: bool) -> list[tuple[float, SpTree]]:
        """Those that can start a new sentence, and how likely each is."""
        if (known := self._alone.get(key := (options[0], leads))) is None:
            known = self._alone[key] = [(plan.weight, plan) for plan in options if leads or not plan.bound]
        return known

    def operation(self, ways: dict[Operation, list[_Way]], alone: list[tuple[float, SpTree]]) -> Operation | None:
        """None starts a new sentence."""
        odds: list[tuple[float, Operation | None]] = []
        for operation, made in ways.items():
            total = made[0][0] if len(made) == 1 else sum(map(_WEIGHT, made))
            odds.append((self.weights[operation] * total, operation))
        if alone:
            odds.append((self.join_weight * sum(map(_WEIGHT, alone)), None))
        return self.draw(odds)

    def weight_of(self, operation: Operation) -> float:
        return float(operation.variant.weight * STYLE_BOOST ** len(operation.variant.styles & self.rewriter.styles))

    def targets(self, sentences: list[_Sentence], group: int, place: int) -> list[int]:
        """The first and the last two sentences of the act's own group, or else the last of the group before."""
        own: list[int] = []
        while len(own) < place and sentences[index := place - len(own) - 1].group == group:
            own.insert(0, index)
        if own or self.mode.separate_groups:
            return own if len(own) < 4 else [own[0], *own[-2:]]
        groups = self.text_plan.groups
        return [] if groups[group].type.framed or groups[sentences[place - 1].group].type.framed else [place - 1]

    def finish(self, sentences: list[_Sentence]) -> SpTree:
        given = self.text_plan.given
        discourse = TURN_START if given is None else Discourse(str(given))
        for sentence in sentences:
            if sentence.plan.bound:
                if not (alternatives := [(plan.weight, plan) for plan in sentence.alternatives if not plan.bound]):
                    raise DeadEnd
                sentence.plan = self.draw(alternatives)
            sentence.plan = self.optional("sentence", sentence.plan, discourse)
            if sentence is not sentences[-1]:
                discourse = self.rewriter.after(sentence.plan)
        plans = []
        for number, run in groupby(sentences, key=lambda sentence: sentence.group):
            members = [sentence.plan for sentence in run]
            framed = self.text_plan.groups[number].type.framed
            plans += [self.required(self.rewriter.at("group", (self.joined(members),)))] if framed else members
        return self.optional("utterance", self.joined(plans), TURN_START)

    def joined(self, plans: list[SpTree]) -> SpTree:
        whole = plans[0]
        for plan in plans[1:]:
            whole = self.required(self.rewriter.joins(whole, plan))
        return whole

    def required(self, moves: list[Applied]) -> SpTree:
        if not moves:
            raise DeadEnd
        if len(moves) == 1:
            return moves[0][1]
        return self.draw([(self.weights[operation] * plan.weight, plan) for operation, plan in moves])

    def optional(self, stage: str, plan: SpTree, discourse: Discourse) -> SpTree:
        """The plan after each optional operation of a stage has had its chance. A style is served once."""
        restraint = _LEAVE_AS_IS / self.mode.optional_factor
        for operation in self.rewriter.stages.get(stage, ()):
            variant = operation.variant
            if self.random.random() * (variant.weight + restraint) >= variant.weight:
                continue
            if variant.styles and (wanted := variant.styles & self.rewriter.styles) and wanted <= plan.styles:
                continue
            if moves := self.rewriter.at(operation, (plan,), discourse):
                plan = self.draw([(made.weight, made) for _, made in moves])
        return plan

    def draw(self, weighted: Sequence[tuple[float, T]]) -> T:
        """As `Random.choices` would, with the weights as the mode has them. None stands for a new sentence."""
        if len(weighted) == 1:
            return weighted[0][1]
        total, bounds, exponent = 0.0, [], float(self.mode.exponent)
        for weight, item in weighted:
            total += (weight**exponent * self.mode.period_factor if item is None else weight**exponent) + 1e-12
            bounds.append(total)
        return weighted[bisect(bounds, self.random.random() * total, 0, len(bounds) - 1)][1]
