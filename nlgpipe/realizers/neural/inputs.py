"""What the model reads about a turn."""

import re
from collections.abc import Iterator

from nlgpipe.acts.names import key
from nlgpipe.grammar.layers import Grammar
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.planning.text.shape import ActShape
from nlgpipe.ranking.plans import RankedPlan


def value_count(text_plan: TextPlan) -> int:
    numbers = (value.number for act in text_plan.acts for value in act.values if value.number is not None)
    return max(numbers, default=-1) + 1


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
    service = grammar.services.get(key(act.domain.name))
    names = set(map(key, (act.slot.name, *act.slot.aliases)))
    known = next((slot for slot in (service.slots if service else ()) if key(slot.name) in names), None)
    slot = _plain(f"{known.name} {known.description}" if known else act.slot.name)
    values = [value.kind.name if value.number is None else f"{{{value.number}}}" for value in act.values]
    yield from (f"{name} {slot} {value}" for value in values or [""])


def _plain(text: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[{}]", " ", text)


def has_stock_phrase(plan: RankedPlan, grammar: Grammar) -> bool:
    """Whether the plan has words before or after the whole turn, which is the grammar's last resort for a style."""
    operations = (grammar.operations.get(name) for name in plan.tree.operations)
    return any(operation and operation.stage == "utterance" for operation in operations)
