"""Realization by flat templates, with the grammar for the acts that none fits."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from random import Random

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.check.draft import Draft, Variant
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.xml import BUNDLED
from nlgpipe.lang.locales import is_english, lookup_order
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.planning.text.shape import ActShape
from nlgpipe.planning.text.splitting import Split
from nlgpipe.realizers.protocol import RealizerOptions, Unrealizable
from nlgpipe.realizers.styles.measures import STYLES
from nlgpipe.realizers.template.file import TENSES, Pattern, Say, Template, read_templates
from nlgpipe.realizers.template.filling import wording_of
from nlgpipe.realizers.template.signature import Signature, signature_of
from nlgpipe.realizers.template.turns import TurnTemplate, renumbered
from nlgpipe.realizers.template.variants import HAS_ENGLISH, JUST_ONE, locales_for, plural_fit, value_class

_LOCALES_KEPT = 64
_ONLY_ONE = frozenset(["one"])


@frozen
class _Match:
    """A template, the act that each of its patterns took, and its `<say>`s that suit them."""

    acts: tuple[int, ...]
    says: tuple[Say, ...]


class TemplateRealizer:
    """`own_locale` is the one that all its templates have or refine, as es-MX does es. A turn has one language."""

    reviewed = True

    def __init__(self, options: RealizerOptions) -> None:
        paths, asked = (options.templates[::-1], options.locale) if options.templates else ([BUNDLED / "templates"], "")
        self._read, self._grammar = list(read_templates(paths, options.grammar, asked)), options.grammar
        self._locales = list(dict.fromkeys(template.locale for template in self._read))
        self.own_locale = next((tag for tag in self._locales if all(tag in lookup_order(t) for t in self._locales)), "")
        turns = (template for template in self._read if isinstance(template, TurnTemplate))
        self.own_styles = sorted({style for turn in turns for say in turn.says for style in say.styles} - {*STYLES})
        # A <turn> has the classes of its values in its signature.
        self.reads_values = any(isinstance(template, Template) for template in self._read)
        self._for_locale = lru_cache(_LOCALES_KEPT)(self._serving)

    def variant_of(self, locale: str, parts: Split) -> Variant | None:
        """What the choice of templates for a turn depends on besides its shape, if anything."""
        templates = self._for_locale(locale)
        nearest, by_plural = templates.locale, templates.has_plurals
        if not (nearest or by_plural or "1" in parts.values):
            return None
        classes = (
            value_class(nearest, value, parts.inner.get(number, ()), by_plural=by_plural)
            for number, value in enumerate(parts.values)
        )
        return Variant(nearest, tuple(classes))

    def realize(self, draft: Draft) -> Sequence[Wording]:
        templates, unfit = self._for_locale(draft.variant.locale if draft.variant else ""), None
        if not is_english(templates.locale):
            try:
                return templates.realize(draft, self._grammar)
            except Unrealizable as error:
                templates, unfit = self._for_locale(""), error
        try:
            wordings = templates.realize(draft, self._grammar)
        except Unrealizable as error:
            raise unfit or error from None
        return [evolve(wording, fallback=str(unfit)) for wording in wordings] if unfit else wordings

    def _serving(self, tag: str) -> "_Templates":
        """English serves a language that has no templates."""
        locales = locales_for(tag, self._locales) or locales_for("", self._locales)
        return _Templates([each for locale in locales for each in self._read if each.locale == locale])


class _Templates:
    """The templates of one language, the nearest locale's first.

    A `<turn>` comes first. Of `<template>`s, the most acts win, then the most conditions, then the earlier one.
    """

    def __init__(self, read: Sequence[Template | TurnTemplate]) -> None:
        templates = [template for template in read if isinstance(template, Template)]
        self.locale = read[0].locale if read else ""
        self.has_plurals = any(say.plurals for template in templates for say in template.says)
        self._turns: dict[Signature, list[TurnTemplate]] = {}
        for turn in (template for template in read if isinstance(template, TurnTemplate)):
            self._turns.setdefault(turn.signature, []).append(turn)
        self._by_first_act: dict[tuple[str, str], list[tuple[int, Template]]] = {}
        for rank, template in enumerate(sorted(templates, key=_specificity, reverse=True)):
            first = template.patterns[0]
            slot = "" if first.slot == "intent" else first.slot
            self._by_first_act.setdefault((first.type.name, slot), []).append((rank, template))

    def realize(self, draft: Draft, grammar: Grammar) -> Sequence[Wording]:
        """The grammar fills the gaps between English templates only."""
        acts, in_english = draft.text_plan.acts, is_english(self.locale)
        if not in_english and (foreign := [act for act in acts if _class_of(act, draft) == HAS_ENGLISH]):
            raise Unrealizable(f"the value of {foreign[0]} is put into words in English")
        if self._turns and (whole := self._for_whole_turn(draft)):
            return whole
        match_of = {number: match for match in self._cover(draft) for number in match.acts}
        if not match_of:
            raise Unrealizable(f"no template fits {' '.join(map(str, acts))}")
        order = _spoken_order(draft)
        # A template is said where its last act would be, so that a question that ends the turn still does.
        steps = [n for n in order if n not in match_of or n == max(match_of[n].acts, key=order.index)]
        left = " ".join(str(acts[number]) for number in order if number not in match_of)
        if left and not in_english:
            raise Unrealizable(f"no template fits {left}")
        pieces: list[list[Wording]] = []
        for covered, run in groupby(steps, key=match_of.__contains__):
            numbers = list(run)
            pieces += (
                [_wordings(match_of[n], draft, grammar) for n in numbers] if covered else [[draft.syntax(numbers)]]
            )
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
    classes = [_class_of(free[number], draft) for number in taken]
    # "A day" says 1 without a placeholder. In some languages, 21 has the same category.
    ones = {index for index, number in enumerate(taken) if classes[index] == JUST_ONE and len(free[number].values) == 1}
    fits = [
        (fit, say)
        for say in template.says
        if needed - {index for index in ones if say.plurals.get(index) == _ONLY_ONE} <= set(say.wording.holes) <= valued
        and (not say.styles or say.styles & draft.styles)
        and (fit := plural_fit(say.plurals, classes, template.locale)) is not None
    ]
    best = max((fit for fit, _ in fits), default=0)
    return _Match(tuple(taken), tuple(say for fit, say in fits if fit == best)) if fits else None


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


def _wordings(match: _Match, draft: Draft, grammar: Grammar) -> list[Wording]:
    """Wordings in a style that was asked for come first. Seed 0 keeps the file's order, and others shuffle it."""
    says = list(match.says)
    if draft.seed:
        Random(f"{draft.seed} {says[0].wording}").shuffle(says)
    says.sort(key=lambda say: -len(say.styles & draft.styles))
    acts = [draft.text_plan.acts[number] for number in match.acts]
    return [wording_of(say, acts, [_class_of(act, draft) for act in acts], grammar) for say in says]


def _class_of(act: ActShape, draft: Draft) -> str:
    """Of the act's last value, with which the words after a list agree: "1 or 2 days"."""
    number = act.values[-1].number if act.values else None
    return draft.variant.classes[number] if draft.variant and number is not None else ""
