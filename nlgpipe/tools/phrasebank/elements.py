"""Shapes and wordings as the elements of a template file. Each is read back before it is trusted."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from lxml import etree

from nlgpipe.acts.names import key
from nlgpipe.errors import GrammarError, TurnError, quoted
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.wording import Hole, Wording
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.realizers.styles.measures import LEXICAL
from nlgpipe.realizers.template.signature import NamedAct, named_acts, signature_of, without_implied
from nlgpipe.realizers.template.turns import NO_TEXT, TurnTemplate, fingerprint, turn_template

# Values that take either article, and one that ends a sentence.
_SAMPLE_VALUES = ("8", "B", "5 p.m.")


def turn_element(plan: TextPlan, grammar: Grammar) -> etree._Element:
    """A `<turn>` without any `<say>`. Raises TurnError if a name cannot be written so that it reads back."""
    acts = without_implied(named_acts(plan))
    suffixes = _suffixes(acts)
    entities = sorted({act.entity for act in acts})
    parts = groupby(sorted(acts, key=lambda act: (act.entity, act.scope)), lambda act: (act.entity, act.scope))
    try:
        first, *others = (_part_attributes(list(own), suffixes, entities.index(e) + 1) for (e, _), own in parts)
        node = etree.Element("turn", first | ({} if plan.given is None else {"given": "true"}))
        for attributes in others:
            etree.SubElement(node, "and", attributes)
        if read_back(node, grammar).signature == signature_of(plan)[0]:
            return node
    except (ValueError, GrammarError):
        pass
    raise TurnError("a template file cannot name one of its slots; use letters, digits, spaces, - and _")


def say_element(
    wording: Wording, styles: frozenset[str], turn: etree._Element, template: TurnTemplate, grammar: Grammar
) -> etree._Element:
    """A `<say>` for a wording whose holes are numbered as the template's values. Raises TurnError."""
    text = re.sub(r"\{\{|\}\}|\{(\d+)\}", lambda m: f"{{{template.names[int(m[1])]}}}" if m[1] else m[0], str(wording))
    text = " ".join(text.split())
    expected = Counter(number for act in template.signature.acts for _, number in act.values if number is not None)
    attributes = {
        "status": "new",
        "style": " ".join(sorted(styles)),
        "unmet": " ".join(sorted(styles.difference(LEXICAL, wording.styles))),
        "worded": " ".join(template.names[number] for number in sorted(expected - Counter(wording.holes))),
        "fallback": wording.fallback or "",
    }
    try:
        say = etree.Element("say", {name: value for name, value in attributes.items() if value})
        say.set("made", fingerprint(text, attributes))
        say.text = text
        if sample_texts(read_back(turn, grammar, [say]).says[0].wording) == sample_texts(wording):
            return say
    except (ValueError, GrammarError):
        pass
    raise TurnError(f"a template file cannot hold the wording {quoted(text)}")


def read_back(turn: etree._Element, grammar: Grammar, says: Sequence[etree._Element] | None = None) -> TurnTemplate:
    """The template that the realizer will find in this element, or in it with other `says`."""
    nodes = (*turn.findall("and"), *(turn.findall("say") if says is None else says))
    children = tuple(Element(str(n.tag), dict(n.items()), " ".join(str(n.xpath("string()")).split())) for n in nodes)
    return turn_template(Element("turn", dict(turn.items()), "", children), grammar)


def sample_texts(wording: Wording) -> list[str]:
    """The wording filled with some sample values. Two wordings are the same if these texts are."""
    count = 1 + max((part.value for part in wording.parts if isinstance(part, Hole)), default=0)
    fillings = [[value] * count for value in _SAMPLE_VALUES] + [[f"<{number}>" for number in range(count)]]
    return [" ".join(wording.fill(values)[0].split()) for values in fillings]


def _suffixes(acts: Sequence[NamedAct]) -> dict[int, str]:
    """ "#1", "#2" for a slot's several values, or for one whose class could be read as one without text; else ""."""
    by_slot: dict[str, dict[int, str]] = {}
    for act in sorted(acts, key=lambda act: act.entity):
        by_slot.setdefault(key(act.slot), {}).update(
            {number: kind for kind, number in act.values if number is not None}
        )
    return {
        number: f"#{place}" if len(values) > 1 or kind in NO_TEXT or "#" in kind else ""
        for values in by_slot.values()
        for place, (number, kind) in enumerate(values.items(), 1)
    }


def _part_attributes(acts: Sequence[NamedAct], suffixes: dict[int, str], place: int) -> dict[str, str]:
    """For acts about one entity, on the same sides of relations."""
    intent = next((act for act in acts if act.slot), acts[0]).intent
    brackets: list[str] = []
    for (name, slotted), run in groupby(acts, key=lambda act: (act.act, bool(act.slot))):
        if slotted:
            brackets.append(f"{name}({', '.join(_arguments(list(run), suffixes))})")
        else:
            brackets += [
                f"{name}()" if a.intent == intent else f"{name}(intent={_bare(a.intent or 'none')})" for a in run
            ]
    attributes = {
        "domain": acts[0].domain,
        "intent": intent,
        "entity": str(place) if acts[0].labelled else "",
        "sides": " ".join(f"{s.relation}-{s.number + 1}-{'right' if s.support else 'left'}" for s in acts[0].scope),
        "acts": " ".join(brackets),
    }
    return {name: value for name, value in attributes.items() if value}


def _arguments(acts: Sequence[NamedAct], suffixes: dict[int, str]) -> Iterator[str]:
    for act in acts:
        values = [_bare(kind + ("" if number is None else suffixes[number])) for kind, number in act.values]
        listed = values[0] if len(values) == 1 else f"[{', '.join(values)}]"
        yield f"{act.slot}={listed}" if values else act.slot


def _bare(name: str) -> str:
    plain = re.fullmatch(r"[\w#.-]+", name) and name not in ("None", "null")
    return name if plain else '"' + re.sub(r'(["\\])', r"\\\1", name) + '"'
