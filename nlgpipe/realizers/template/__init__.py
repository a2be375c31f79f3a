"""Realization by flat templates, with the grammar for the acts that none fits."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from random import Random

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.check.draft import Draft
from nlgpipe.grammar.xml import BUNDLED
from nlgpipe.lang.wording import Hole, Wording
from nlgpipe.planning.text.shape import ActShape
from nlgpipe.realizers.protocol import RealizerOptions, Unrealizable
from nlgpipe.realizers.styles.measures import STYLES
from nlgpipe.realizers.template.file import Pattern, Saying, Template, read_templates
from nlgpipe.realizers.template.signature import Signature, signature_of
from nlgpipe.realizers.template.turns import TurnTemplate, renumbered


@frozen
class _Use:
    """A template, the act that each of its patterns took, and its sayings that suit them."""

    acts: tuple[int, ...]
    sayings: tuple[Saying, ...]


class TemplateRealizer:
    """A whole turn's template wins, then that with the most acts, then the most conditions, then the last file's."""

    reviewed = True

    def __init__(self, options: RealizerOptions) -> None:
        paths = options.templates[::-1] or (BUNDLED / "templates",)
        read = [template for path in paths for template in read_templates(path, options.grammar)]
        templates = [template for template in read if isinstance(template, Template)]
        self._turns: dict[Signature, list[TurnTemplate]] = {}
        for turn in (template for template in read if isinstance(template, TurnTemplate)):
            self._turns.setdefault(turn.signature, []).append(turn)
        sayings = (saying for turns in self._turns.values() for turn in turns for saying in turn.sayings)
        self.own_styles = sorted({style for saying in sayings for style in saying.styles}.difference(STYLES))
        self._by_first_act: dict[tuple[str, str], list[tuple[int, Template]]] = {}
        for rank, template in enumerate(sorted(templates, key=_specificity, reverse=True)):
            first = template.patterns[0]
            slot = "" if first.slot == "intent" else first.slot
            self._by_first_act.setdefault((first.type.name, slot), []).append((rank, template))

    def realize(self, draft: Draft) -> Sequence[Wording]:
        if self._turns and (whole := self._whole(draft)):
            return whole
        acts = draft.text_plan.acts
        uses = list(self._cover(draft))
        if not uses:
            raise Unrealizable(f"no template fits {' '.join(map(str, acts))}")
        use_of = {number: use for use in uses for number in use.acts}
        order = _spoken_order(draft)
        # A template is said where its last act would be, so that a question that ends the turn still does.
        steps = [n for n in order if n not in use_of or n == max(use_of[n].acts, key=order.index)]
        left = " ".join(str(acts[number]) for number in order if number not in use_of)
        pieces: list[list[Wording]] = []
        for covered, run in groupby(steps, key=use_of.__contains__):
            numbers = list(run)
            pieces += [_variants(use_of[n], draft) for n in numbers] if covered else [[draft.syntax(numbers)]]
        return [
            Wording.joined((ways[turn % len(ways)] for ways in pieces), f"no template fits {left}" if left else None)
            for turn in range(max(map(len, pieces)))
        ]

    def _whole(self, draft: Draft) -> list[Wording]:
        """A wording that takes nothing as given suits a turn in any context."""
        signature, numbers = signature_of(draft.text_plan)
        for wanted in dict.fromkeys((signature, signature._replace(given=False))):
            for turn in self._turns.get(wanted, ()):
                if wordings := [saying.wording for saying in turn.serving(draft.styles)]:
                    if draft.seed:
                        Random(f"{draft.seed} {wordings[0]}").shuffle(wordings)
                    return [renumbered(wording, numbers) for wording in wordings]
        return []

    def _cover(self, draft: Draft) -> Iterator[_Use]:
        free = dict(enumerate(draft.text_plan.acts))
        starts = {(act.type.name, key(act.slot.name) if act.slot else "") for act in free.values()}
        for _, template in sorted(entry for start in starts for entry in self._by_first_act.get(start, ())):
            for entity in sorted({act.entity for act in free.values()}):
                if use := _use(template, {n: a for n, a in free.items() if a.entity == entity or not a.slot}, draft):
                    yield use
                    free = {number: act for number, act in free.items() if number not in use.acts}


def _specificity(template: Template) -> tuple[int, int]:
    conditions = (template.domain, template.intent, *(pattern.value for pattern in template.patterns))
    return len(template.patterns), sum(map(bool, conditions))


def _use(template: Template, free: dict[int, ActShape], draft: Draft) -> _Use | None:
    taken: list[int] = []
    for pattern in template.patterns:
        fitting = (n for n, act in free.items() if n not in taken and _fits(template, pattern, act))
        if (number := next(fitting, None)) is None:
            return None
        taken.append(number)
    # A saying has a place for each value, and for nothing else, unless its pattern names the value's class.
    valued = {index for index, number in enumerate(taken) if any(v.number is not None for v in free[number].values)}
    needed = {index for index in valued if not template.patterns[index].value}
    sayings = tuple(
        saying
        for saying in template.sayings
        if needed <= set(saying.wording.holes) <= valued and (not saying.styles or saying.styles & draft.styles)
    )
    return _Use(tuple(taken), sayings) if sayings else None


def _fits(template: Template, pattern: Pattern, act: ActShape) -> bool:
    intent = key(act.intent.name) if act.intent else ""
    if pattern.type is not act.type or template.domain not in ("", key(act.domain.name)):
        return False
    if template.intent not in ("", intent):
        return False
    if pattern.slot == "intent":
        return not act.slot and pattern.value == intent
    if pattern.slot != (key(act.slot.name) if act.slot else ""):
        return False
    if pattern.value:
        return [key(value.kind.name) for value in act.values] == [pattern.value]
    return all(value.number is not None for value in act.values)


def _spoken_order(draft: Draft) -> list[int]:
    """The acts in the order of the best plan's groups, with those of a group in the grammar's order."""
    plan = draft.text_plan
    said = [node.act for node in draft.plans[0].tree.dsynts.walk() if node.act is not None]
    groups = sorted(
        plan.groups, key=lambda group: (group.type.place, group.type.asks, min(map(said.index, group.acts)))
    )
    return [number for group in groups for number in group.acts]


def _variants(use: _Use, draft: Draft) -> list[Wording]:
    """Sayings in a style that was asked for come first. Seed 0 keeps the file's order, and others shuffle it."""
    sayings = list(use.sayings)
    if draft.seed:
        Random(f"{draft.seed} {sayings[0].wording}").shuffle(sayings)
    sayings.sort(key=lambda saying: -len(saying.styles & draft.styles))
    acts = [draft.text_plan.acts[number] for number in use.acts]
    return [
        Wording(
            tuple(new for part in saying.wording.parts for new in _with_values(part, acts)),
            styles=saying.styles,
            worded=frozenset(
                value.number
                for index, act in enumerate(acts)
                for value in act.values
                if index not in saying.wording.holes and value.number is not None
            ),
        )
        for saying in sayings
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
