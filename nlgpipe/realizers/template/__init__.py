"""Realization by flat templates, with the grammar for the acts that none fits."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from random import Random

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.check.draft import Draft
from nlgpipe.grammar.xml import BUNDLED
from nlgpipe.lang.wording import Hole, Wording
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.planning.text.shape import ActShape
from nlgpipe.realizers.protocol import RealizerOptions, Unrealizable
from nlgpipe.realizers.styles.measures import STYLES
from nlgpipe.realizers.template.file import TENSES, Pattern, Say, Template, read_templates
from nlgpipe.realizers.template.signature import Signature, signature_of
from nlgpipe.realizers.template.turns import TurnTemplate, renumbered


@frozen
class _Match:
    """A template, the act that each of its patterns took, and its `<say>`s that suit them."""

    acts: tuple[int, ...]
    says: tuple[Say, ...]


class TemplateRealizer:
    """A `<turn>` comes first. Of `<template>`s, the most acts win, then the most conditions, then the last file."""

    reviewed = True

    def __init__(self, options: RealizerOptions) -> None:
        paths = options.templates[::-1] or (BUNDLED / "templates",)
        read = [template for path in paths for template in read_templates(path, options.grammar)]
        templates = [template for template in read if isinstance(template, Template)]
        self._turns: dict[Signature, list[TurnTemplate]] = {}
        for turn in (template for template in read if isinstance(template, TurnTemplate)):
            self._turns.setdefault(turn.signature, []).append(turn)
        says = (say for turns in self._turns.values() for turn in turns for say in turn.says)
        self.own_styles = sorted({style for say in says for style in say.styles}.difference(STYLES))
        self._by_first_act: dict[tuple[str, str], list[tuple[int, Template]]] = {}
        for rank, template in enumerate(sorted(templates, key=_specificity, reverse=True)):
            first = template.patterns[0]
            slot = "" if first.slot == "intent" else first.slot
            self._by_first_act.setdefault((first.type.name, slot), []).append((rank, template))

    def realize(self, draft: Draft) -> Sequence[Wording]:
        if self._turns and (whole := self._for_whole_turn(draft)):
            return whole
        acts = draft.text_plan.acts
        matches = list(self._cover(draft))
        if not matches:
            raise Unrealizable(f"no template fits {' '.join(map(str, acts))}")
        match_of = {number: match for match in matches for number in match.acts}
        order = _spoken_order(draft)
        # A template is said where its last act would be, so that a question that ends the turn still does.
        steps = [n for n in order if n not in match_of or n == max(match_of[n].acts, key=order.index)]
        left = " ".join(str(acts[number]) for number in order if number not in match_of)
        pieces: list[list[Wording]] = []
        for covered, run in groupby(steps, key=match_of.__contains__):
            numbers = list(run)
            pieces += [_variants(match_of[n], draft) for n in numbers] if covered else [[draft.syntax(numbers)]]
        return [
            Wording.joined((ways[turn % len(ways)] for ways in pieces), f"no template fits {left}" if left else None)
            for turn in range(max(map(len, pieces)))
        ]

    def _for_whole_turn(self, draft: Draft) -> list[Wording]:
        """The wordings of a `<turn>` that fits. One that ignores a given thing or equal values is still true."""
        for equal in (True, False):
            signature, numbers = signature_of(draft.text_plan, equal=equal)
            for wanted in dict.fromkeys((signature, signature._replace(given=False))):
                for turn in self._turns.get(wanted, ()):
                    if wordings := [say.wording for say in turn.serving(draft.styles)]:
                        if draft.seed:
                            Random(f"{draft.seed} {wordings[0]}").shuffle(wordings)
                        return [renumbered(wording, numbers) for wording in wordings]
        return []

    def _cover(self, draft: Draft) -> Iterator[_Match]:
        free, wholes = _open_to_templates(draft.text_plan), _said_together(draft.text_plan)
        # A call is one sentence, so a template says all its arguments or none.
        wholes = [*wholes, *(set(group.acts) for group in draft.text_plan.groups if group.type.head == "call")]
        starts = {(name, key(act.slot.name) if act.slot else "") for act in free.values() for name in _names(act)}
        for _, template in sorted(entry for start in starts for entry in self._by_first_act.get(start, ())):
            for entity in sorted({act.entity for act in free.values()}):
                match = _match(template, {n: a for n, a in free.items() if a.entity == entity or not a.slot}, draft)
                if match and all(whole <= {*match.acts} or whole.isdisjoint(match.acts) for whole in wholes):
                    yield match
                    free = {number: act for number, act in free.items() if number not in match.acts}


def _open_to_templates(plan: TextPlan) -> dict[int, ActShape]:
    """A template speaks of one thing, so those that are grouped or compared are left to the grammar."""
    compared = {act.domain for act in plan.acts if act.type.compares}
    grouped = {*plan.members, *chain(*plan.members.values())}
    return {
        number: act
        for number, act in enumerate(plan.acts)
        if not (act.slot and act.labelled and (act.entity in grouped or act.domain in compared))
    }


def _said_together(plan: TextPlan) -> list[set[int]]:
    """Sets of acts of which a template must say all or none: a relation, and all about one of several named things."""
    wholes: dict[object, set[int]] = {}
    things = {act.entity for act in plan.acts if act.labelled and act.slot and act.slot.identifies}
    for number, act in enumerate(plan.acts):
        if act.scope:
            wholes.setdefault(("relation", act.scope[0].number), set()).add(number)
        if act.slot and act.entity in things and len(things) > 1:
            wholes.setdefault(("thing", act.entity), set()).add(number)
    return list(wholes.values())


def _names(act: ActShape) -> tuple[str, ...]:
    """What a template may call the act. A failure's `reason` has become its cause, as has an `inform` of one."""
    return ("cause", "detail", "inform") if act.type.name == "cause" else (act.type.name,)


def _sides(act: ActShape | Pattern) -> list[tuple[str, bool]]:
    return [(side.relation, side.support) for side in act.scope]


def _specificity(template: Template) -> tuple[int, int]:
    conditions = (template.domain, template.intent, *(pattern.value for pattern in template.patterns))
    return len(template.patterns), sum(map(bool, conditions))


def _match(template: Template, free: dict[int, ActShape], draft: Draft) -> _Match | None:
    taken: list[int] = []
    for pattern in template.patterns:
        fitting = (n for n, act in free.items() if n not in taken and _fits(template, pattern, act))
        fitting = (n for n in fitting if _sides(free[n]) == _sides(pattern))
        if (number := next(fitting, None)) is None:
            return None
        taken.append(number)
    # A <say> needs a placeholder for each value, except where the pattern names a class, as in stops=zero.
    valued = {index for index, number in enumerate(taken) if any(v.number is not None for v in free[number].values)}
    needed = {index for index in valued if template.patterns[index].value in ("", *TENSES)}
    says = tuple(
        say
        for say in template.says
        if needed <= set(say.wording.holes) <= valued and (not say.styles or say.styles & draft.styles)
    )
    return _Match(tuple(taken), says) if says else None


def _fits(template: Template, pattern: Pattern, act: ActShape) -> bool:
    intent = key(act.intent.name) if act.intent else ""
    if pattern.type.name not in _names(act) or template.domain not in ("", key(act.domain.name)):
        return False
    if template.intent not in ("", intent):
        return False
    if pattern.slot == "intent":
        return not act.slot and pattern.value == intent
    if pattern.slot != (key(act.slot.name) if act.slot else ""):
        return False
    if pattern.value:
        return len(act.values) == 1 and pattern.value in (key(act.values[0].kind.name), act.values[0].tense)
    return all(value.number is not None for value in act.values)


def _spoken_order(draft: Draft) -> list[int]:
    """The acts in the order of the best plan's groups, with those of a group in the grammar's order."""
    plan = draft.text_plan
    said = [node.act for node in draft.plans[0].tree.dsynts.walk() if node.act is not None]
    said += range(len(plan.acts))  # a name that a relation has on both sides is said once
    groups = sorted(
        plan.groups, key=lambda group: (group.type.place, group.type.asks, min(map(said.index, group.acts)))
    )
    order = [number for group in groups for number in group.acts]
    for whole in _said_together(plan):
        start = min(map(order.index, whole))
        order[start:] = sorted(order[start:], key=lambda number: number not in whole)
    return order


def _variants(match: _Match, draft: Draft) -> list[Wording]:
    """Wordings in a style that was asked for come first. Seed 0 keeps the file's order, and others shuffle it."""
    says = list(match.says)
    if draft.seed:
        Random(f"{draft.seed} {says[0].wording}").shuffle(says)
    says.sort(key=lambda say: -len(say.styles & draft.styles))
    acts = [draft.text_plan.acts[number] for number in match.acts]
    return [
        Wording(
            tuple(new for part in say.wording.parts for new in _with_values(part, acts)),
            styles=say.styles,
            worded=frozenset(
                value.number
                for index, act in enumerate(acts)
                for value in act.values
                if index not in say.wording.holes and value.number is not None
            ),
        )
        for say in says
    ]


def _with_values(part: str | Hole, acts: list[ActShape]) -> Iterator[str | Hole]:
    """A placeholder for several values becomes their list."""
    if isinstance(part, str):
        yield part
        return
    act = acts[part.value]
    for index, value in enumerate(act.values):
        assert value.number is not None
        if index:
            yield f" {act.type.conjunction} " if index == len(act.values) - 1 else ", "
        yield evolve(part, value=value.number) if not index else Hole(value.number)
