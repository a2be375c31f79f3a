"""A `<say>` made into the wording of some acts: lists are joined, and English words agree with the values."""

import re
from collections.abc import Iterator, Sequence

from attrs import evolve

from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.locales import is_english, list_separators
from nlgpipe.lang.wording import Hole, Wording
from nlgpipe.planning.text.shape import ActShape
from nlgpipe.realizers.template.file import Say
from nlgpipe.realizers.template.variants import JUST_ONE

_CALENDAR = ("date", "time", "month", "ordinal")


def wording_of(say: Say, acts: Sequence[ActShape], classes: Sequence[str], grammar: Grammar) -> Wording:
    """`classes` has the variant's class of each act's last value."""
    locale, holes = say.wording.locale, say.wording.holes
    parts: list[str | Hole] = ["", *say.wording.parts, ""]
    for at, hole in enumerate(say.wording.parts, 1):
        if isinstance(hole, Hole) and is_english(locale):
            act = acts[hole.value]
            _drop_preposition(parts, at, act)
            is_one = act.values[-1].kind.singular or classes[hole.value] == JUST_ONE
            if is_one and len(act.values) == 1 and not (hole.article or hole.prefix or hole.value in say.plurals):
                _agree_with_one(parts, at, act, grammar)
    unsaid = (value.number for index, act in enumerate(acts) if index not in holes for value in act.values)
    return Wording(
        tuple(new for part in parts for new in _with_values(part, acts, locale) if new != ""),
        styles=say.styles,
        worded=frozenset(number for number in unsaid if number is not None),
        locale=locale,
    )


def _drop_preposition(parts: list[str | Hole], at: int, act: ActShape) -> None:
    """As the grammar does: "on {date}" is "tomorrow"."""
    before, drops = parts[at - 1], act.values[0].kind.drops
    if drops and isinstance(before, str) and act.slot and act.slot.type.format in _CALENDAR:
        parts[at - 1] = re.sub(rf"(?<![\w-])(?:{'|'.join(map(re.escape, drops))}) $", "", before, flags=re.IGNORECASE)


def _agree_with_one(parts: list[str | Hole], at: int, act: ActShape, grammar: Grammar) -> None:
    slot, before, after = act.slot, parts[at - 1], parts[at + 1]
    if slot and isinstance(before, str) and isinstance(after, str):
        names = {*grammar.records.words_of(slot.name), *slot.noun.lemma.split(), (slot.unit or slot.noun).lemma}
        parts[at - 1], parts[at + 1] = slot.lexicon.language.agreeing_with_one(
            before, after, slot.lexicon, names, is_quantity=slot.type.numeric
        )


def _with_values(part: str | Hole, acts: Sequence[ActShape], locale: str) -> Iterator[str | Hole]:
    """A placeholder for several values becomes their list."""
    if isinstance(part, str):
        yield part
        return
    act = acts[part.value]
    size, conjunction = len(act.values), act.type.conjunction
    if size == 1:
        separators = ["", ""]
    elif locale:
        separators = list_separators(locale, size, alternatives=conjunction == "or")
    else:
        separators = ["", *[", "] * (size - 2), f" {conjunction} ", ""]
    for index, value in enumerate(act.values):
        assert value.number is not None
        yield separators[index]
        yield Hole(value.number) if index else evolve(part, value=value.number)
    yield separators[-1]
