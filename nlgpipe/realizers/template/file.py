"""Template files: flat sentences for an act or a combination of acts."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.relations import Scope, Side
from nlgpipe.acts.strings import parse_acts
from nlgpipe.acts.turn import Act
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.files import StrPath
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.xml import Element, read_xml, xml_files
from nlgpipe.lang.locales import is_english
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.text.splitting import known_acts
from nlgpipe.realizers.template.turns import TurnTemplate, turn_templates
from nlgpipe.realizers.template.variants import Plurals, categories_in, locale_of, locales_for

TENSES = ("past", "future")
_SYNONYMS = {"true": "yes", "false": "no", "0": "zero", "1": "one"}


@frozen
class Pattern:
    """An act that a template says. `slot` is a key, and `value` a class of values; either may be empty."""

    type: ActType
    slot: str
    value: str
    scope: Scope


@frozen
class Say:
    """One `<say>` of a template. Hole 0 stands for the values of the template's first act, and so on."""

    wording: Wording
    styles: frozenset[str]
    plurals: Plurals


@frozen(eq=False)
class Template:
    patterns: tuple[Pattern, ...]
    domain: str
    intent: str
    says: tuple[Say, ...]
    locale: str


def read_templates(paths: Sequence[StrPath], grammar: Grammar, asked: str = "") -> Iterator[Template | TurnTemplate]:
    """The templates of files, or of folders, which may hold grammars too.

    Those that name no locale are in English, unless another language is `asked` for that no template names.
    """
    roots = [root for path in paths for root in _roots(path)]
    named = {locale_of(element, "") for root in roots for element in (root, *root.all("template"))}
    default = "" if is_english(asked) or locales_for(asked, named) else asked
    for root in roots:
        locale = locale_of(root, default)
        for element in root.all("template"):
            yield _template(element, element["domain"] or root["domain"], locale_of(element, locale), grammar)
        yield from turn_templates(root, grammar, locale)


def _roots(path: StrPath) -> list[Element]:
    roots = list(map(read_xml, xml_files(path)))
    if not any(root.tag == "templates" for root in roots):
        raise roots[0].error(f"this file holds <{roots[0].tag}>, not <templates>")
    return roots


def _template(element: Element, domain: str, locale: str, grammar: Grammar) -> Template:
    home = grammar.tools.scope(domain, element["intent"] or None) if domain else None
    home = home or (grammar.domain(domain) if domain else None)
    try:
        acts = _with_details(known_acts(parse_acts(element["acts"]), grammar), grammar)
        patterns = tuple(_pattern(act, home, grammar) for act in acts)
    except TurnError as error:
        raise element.error(str(error)) from None
    intents = home.intents if home else {}
    if intents and element["intent"] and key(element["intent"]) not in intents:
        hint = suggestion(element["intent"], (intent.name for intent in intents.values()))
        raise element.error(f"intent {quoted(element['intent'])} is not in the domain {domain}{hint}")
    says = tuple(_say(say, patterns, home, locale) for say in element.children)
    return Template(patterns, key(domain), key(element["intent"]), says, locale)


def _with_details(acts: Sequence[Act], grammar: Grammar) -> list[Act]:
    """As the text plan has them: `notify-success(price)` is a success and a detail, and a `reason` is a cause."""

    def is_reason(act: Act) -> bool:
        return grammar.act_keys[key(act.act)].caused and grammar.records.has("causes", (key(act.slot or ""),))

    whole: list[Act] = []
    caused = {(act.act, act.scope) for act in acts if is_reason(act)}
    for act in acts:
        details = grammar.act_keys[key(act.act)].details
        left, right = ((*act.scope, Side(0, "because", side)) for side in (False, True))
        scope = left if (act.act, act.scope) in caused else act.scope
        if details and key(act.slot or "") != "intent":
            bare = Act(act.act, scope=scope)
            whole += [] if any((one.act, one.scope) == (act.act, scope) for one in whole) else [bare]
            whole += [evolve(act, act=details, scope=right if is_reason(act) else scope)] if act.slot else []
        else:
            whole.append(evolve(act, scope=scope))
    return whole


def _pattern(act: Act, domain: Domain | None, grammar: Grammar) -> Pattern:
    act_type = grammar.act_keys[key(act.act)]
    name, value = key(act.slot or ""), key(act.values[0]) if act.values else ""
    value = _SYNONYMS.get(value, value)
    slots = {**grammar.general.slots, **domain.slots} if domain else grammar.general.slots
    slot = slots.get(name)
    if name and not slot and domain and not grammar.records.has("causes", (name,)):
        valid = (known.name for known in slots.values())
        raise TurnError(
            f"slot {quoted(act.slot)} is not in the domain {domain.name}{suggestion(act.slot or '', valid)}"
        )
    if value and not (slot and slot.type.name == "intent"):
        types = [slot.type] if slot else grammar.types.values()
        classes = [
            "yes",
            "no",
            "dontcare",
            *(TENSES if any(kind.format in ("date", "time") for kind in types) else ()),
            *(c.name for t in types for c in t.classes),
            *(slot.categories if slot else ()),
        ]
        if value not in map(key, classes):
            raise TurnError(
                f"a template is chosen by a value's class, and {quoted(act.values[0])} is none; "
                f"the classes of {act.slot} are {', '.join(dict.fromkeys(classes))}"
            )
    return Pattern(act_type, key(slot.name) if slot else name, value, act.scope)


def _say(element: Element, patterns: tuple[Pattern, ...], domain: Domain | None, locale: str) -> Say:
    aliases = domain.slots if domain else {}
    used: list[int] = []

    def acts_with(name: str) -> list[int]:
        slot = key(aliases[key(name)].name) if key(name) in aliases else key(name)
        numbers = [number for number, pattern in enumerate(patterns) if slot and pattern.slot == slot]
        if not numbers:
            hint = suggestion(name, (pattern.slot for pattern in patterns if pattern.slot))
            raise ValueError(f"{{{name}}} is not a slot of the template's acts{hint}")
        return numbers

    def number_of(name: str) -> int:
        if not (free := [number for number in acts_with(name) if number not in used]):
            raise ValueError(f"{{{name}}} stands more often than the template's acts have it")
        used.append(free[0])
        return free[0]

    try:
        wording = Wording.written_for(locale, element.text, number_of)
        plurals: dict[int, frozenset[str]] = {}
        for name, category in categories_in(element, locale):
            number = acts_with(name)[0] if name else _counting_act(patterns, aliases, category)
            plurals[number] = plurals.get(number, frozenset()) | {category}
    except ValueError as error:
        raise element.error(str(error)) from None
    return Say(wording, frozenset(element.words("style")), plurals)


def _counting_act(patterns: Sequence[Pattern], slots: Mapping[str, Slot], category: str) -> int:
    """The template's only act with a slot, or else its only one with a number. Raises ValueError."""
    with_slot = [number for number, pattern in enumerate(patterns) if pattern.slot not in ("", "intent")]
    numeric = [n for n in with_slot if patterns[n].slot not in slots or slots[patterns[n].slot].type.numeric]
    if not with_slot:
        raise ValueError('"plural" needs an act with a slot, whose value is the number')
    if len(with_slot) > 1 and len(numeric) != 1:
        example = patterns[(numeric or with_slot)[0]].slot
        raise ValueError(
            f'the template has several slots; name the one that counts, as in plural="{example}={category}"'
        )
    return (numeric or with_slot)[0]
