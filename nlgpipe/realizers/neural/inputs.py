"""What the model reads about a turn."""

import re
from collections.abc import Iterator

from nlgpipe.acts.names import key
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schemas import SchemaSlot
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.planning.text.shape import ActShape
from nlgpipe.ranking.plans import RankedPlan

_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
_WORDS_A_SLOT = 8


def value_count(text_plan: TextPlan) -> int:
    numbers = (value.number for act in text_plan.acts for value in act.values if value.number is not None)
    return max(numbers, default=-1) + 1


def described(wording: Wording, text_plan: TextPlan, grammar: Grammar) -> str:
    """A draft after what the schema says of its guessed slots: "{0} date of loss; no roof rack fitted | It …"."""
    said, notes = set(_WORD.findall(str(wording).lower())), []
    for act in text_plan.acts:
        if act.slot and act.slot.guessed and (known := _in_schema(act, grammar)):
            words = _WORD.findall(_plain(known.description or known.name).lower())
            words = [word for word in words if word not in ("a", "an", "the")][:_WORDS_A_SLOT]
            if not said.issuperset(word for word in words if len(word) > 3):
                notes.append(" ".join([*_values(act)[:1], *words]))
                said.update(words)
    return f"{'; '.join(notes)} | {wording}" if notes else str(wording)


def flattened(text_plan: TextPlan, grammar: Grammar) -> str:
    """Table 1 of Tsai et al.: the domain, then each act with its slot, the slot's description and one value."""
    words, domain = [], None
    for act in text_plan.acts:
        if act.domain is not domain:
            domain = act.domain
            words.append(re.sub(r"_\d+$", "", domain.name))
        words += _parts(act, grammar)
    return " ".join(" ".join(words).lower().split())


def _parts(act: ActShape, grammar: Grammar) -> Iterator[str]:
    name = act.type.name.replace("-", "_")
    if not act.slot:
        is_value = act.intent and act.type.details and act.type.family != "outcome"
        yield f"{name} intent {_plain(act.intent.name)}" if act.intent and is_value else name
        return
    known = _in_schema(act, grammar)
    slot = _plain(f"{known.name} {known.description}" if known else act.slot.name)
    yield from (f"{name} {slot} {value}" for value in _values(act) or [""])


def _in_schema(act: ActShape, grammar: Grammar) -> SchemaSlot | None:
    assert act.slot
    service = grammar.services.get(key(act.domain.name))
    names = set(map(key, (act.slot.name, *act.slot.aliases)))
    return next((slot for slot in (service.slots if service else ()) if key(slot.name) in names), None)


def _values(act: ActShape) -> list[str]:
    return [value.kind.name if value.number is None else f"{{{value.number}}}" for value in act.values]


def _plain(text: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[{}]", " ", text)


def has_stock_phrase(plan: RankedPlan, grammar: Grammar) -> bool:
    """Whether the plan has words before or after the whole turn, which is the grammar's last resort for a style."""
    operations = (grammar.operations.get(name) for name in plan.tree.operations)
    return any(operation and operation.stage == "utterance" for operation in operations)
