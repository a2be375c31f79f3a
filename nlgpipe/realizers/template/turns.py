"""The `<turn>` elements of template files: wordings for just one shape of turn, as `nlgpipe compile` writes them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from zlib import crc32

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.relations import Scope, Side
from nlgpipe.acts.strings import parse_acts
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.types import UNSPOKEN
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.wording import Hole, Wording
from nlgpipe.planning.text.splitting import known_acts
from nlgpipe.realizers.styles.measures import STYLES
from nlgpipe.realizers.template.signature import NamedAct, Signature, signature

NO_TEXT = frozenset(kind.name for kind in UNSPOKEN)
_NUMBERED = re.compile(r"(.*?)(#\d+)?", re.DOTALL)


@frozen
class TurnSay:
    """One `<say>` of a `<turn>`. Its holes are numbered as the signature's values are.

    It is `kept` by `nlgpipe compile` once a person has edited or judged it, and `served` if its status lets it be said.
    """

    wording: Wording
    styles: frozenset[str]
    status: str
    kept: bool
    served: bool


@frozen
class TurnTemplate:
    """`names` are the placeholders of the signature's values."""

    signature: Signature
    names: tuple[str, ...]
    says: tuple[TurnSay, ...]
    locale: str = ""

    def serving(self, styles: frozenset[str]) -> list[TurnSay]:
        """The `<say>`s that have as many of these styles as any does, and no style that was not asked for."""
        fitting = [say for say in self.says if say.served and say.styles <= styles]
        most = max((len(say.styles) for say in fitting), default=0)
        return [say for say in fitting if len(say.styles) == most]


def fingerprint(text: str, attributes: Mapping[str, str]) -> str:
    """A checksum of a `<say>`, which shows whether a person has edited it. Spacing and status do not count."""
    content = " | ".join((text, *(attributes.get(name, "") for name in ("style", "worded", "unmet"))))
    return f"{crc32(' '.join(content.split()).encode()):08x}"


def renumbered(wording: Wording, numbers: Sequence[int] | Mapping[int, int]) -> Wording:
    parts = (evolve(part, value=numbers[part.value]) if isinstance(part, Hole) else part for part in wording.parts)
    return evolve(wording, parts=tuple(parts), worded=frozenset(numbers[value] for value in wording.worded))


def turn_templates(root: Element, grammar: Grammar, locale: str = "") -> list[TurnTemplate]:
    templates = []
    sources: dict[Signature, str] = {}
    styles = (*STYLES, *root.words("own-styles"))
    for element in root.all("turn"):
        for say in element.all("say"):
            if unknown := [name for name in (*say.words("style"), *say.words("unmet")) if name not in styles]:
                raise say.error(f"unknown style {quoted(unknown[0])}{suggestion(unknown[0], styles)}")
        template = turn_template(element, grammar, approved_only=root["serve"].strip() == "approved", locale=locale)
        if template.signature in sources:
            raise element.error(f"{sources[template.signature]} is for the same turn; put their <say>s into one")
        sources[template.signature] = element.source
        templates.append(template)
    return templates


def turn_template(element: Element, grammar: Grammar, *, approved_only: bool = False, locale: str = "") -> TurnTemplate:
    names: dict[str, str] = {}
    entities: dict[tuple[str, str], int] = {}
    acts = [
        act
        for part in (element, *element.all("and"))
        for act in _acts(part, entities.setdefault((part["domain"], part["entity"]), len(entities)), names, grammar)
    ]
    whole, numbers = signature(acts, given=element.flag("given"))
    written = list(names.values())
    template = TurnTemplate(whole, tuple(written[number] for number in numbers), (), locale)
    return evolve(template, says=tuple(_say(say, template, approved_only) for say in element.all("say")))


def _acts(part: Element, entity: int, names: dict[str, str], grammar: Grammar) -> list[NamedAct]:
    try:
        written = known_acts(parse_acts(part["acts"]), grammar)
    except TurnError as error:
        raise part.error(str(error)) from None
    acts, labelled, scope = [], bool(part["entity"]), _scope(part)
    for act in written:
        slot, intent, classes = act.slot or "", part["intent"], act.values
        if key(slot) == "intent" and classes:
            slot, intent, classes = "", "" if classes[0] == "none" else classes[0], ()
        values: list[tuple[str, int | None]] = []
        for value in classes:
            found = _NUMBERED.fullmatch(value)
            assert found
            if value in NO_TEXT:
                values.append((value, None))
            else:
                name = slot.replace(" ", "-") + (found[2] or "")
                names.setdefault(key(name), name)
                values.append((found[1], list(names).index(key(name))))
        act_name = grammar.act_keys[key(act.act)].name
        acts.append(NamedAct(entity, part["domain"], labelled, scope, act_name, intent, slot, tuple(values)))
    return acts


def _scope(part: Element) -> Scope:
    """`sides="because-1-left"`, which the XML schema has checked."""
    sides = (side.split("-") for side in part.words("sides"))
    return tuple(Side(int(number) - 1, relation, side == "right") for relation, number, side in sides)


def _say(say: Element, template: TurnTemplate, approved_only: bool) -> TurnSay:
    status = say["status"].strip() or "approved"
    kept = status != "new" or say["made"].strip() != fingerprint(say.text, say.attributes)
    styles = frozenset(say.words("style"))
    try:
        wording = _wording(say, template, complete=status != "rejected")
    except ValueError as error:
        raise say.error(str(error)) from None
    wording = evolve(
        wording, styles=styles - set(say.words("unmet")), fallback=None if kept else say["fallback"] or None
    )
    return TurnSay(wording, styles, status, kept, status == "approved" or (status == "new" and not approved_only))


def _wording(say: Element, template: TurnTemplate, *, complete: bool) -> Wording:
    keys = [key(name) for name in template.names]

    def number_of(name: str) -> int:
        if key(name) not in keys:
            raise ValueError(f"{{{name}}} is not a value of the turn's acts{suggestion(name, template.names)}")
        return keys.index(key(name))

    worded = frozenset(map(number_of, say.words("worded")))
    wording = evolve(Wording.written_for(template.locale, say.text, number_of), worded=worded)
    found = Counter(wording.holes)
    expected = Counter(number for act in template.signature.acts for _, number in act.values)
    # Among several things or clauses, a name may be needed again.
    is_flat = not any(act.labelled or act.scope for act in template.signature.acts)
    for number, name in enumerate(template.names if complete else ()):
        if found[number] > expected[number] and is_flat:
            raise ValueError(f"{{{name}}} stands more often than the turn's acts have it")
        if found[number] < expected[number] and number not in wording.worded:
            raise ValueError(
                f'the text leaves out {{{name}}}; put it in or, if other words say it, add worded="{name}"'
            )
    return wording
