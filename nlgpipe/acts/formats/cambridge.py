"""The Cambridge dialogue acts, which RNNLG and TGen both use, as the general grammar's acts."""

from collections.abc import Iterator, Sequence

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Act

DONT_CARE = "dontcare"

_CAMBRIDGE_ACTS = {
    "confirm": "explicit-confirm",
    "explconf": "explicit-confirm",
    "implconf": "implicit-confirm",
    "iconfirm": "implicit-confirm",
    "suggest": "select",
    "compare": "inform",
    "canthelp": "inform-no-match",
    "hello": "greet",
    "bye": "goodbye",
    "thankyou": "thank",
    "ack": "acknowledge",
    "affirm": "acknowledge",
    "apology": "apologize",
    "sorry": "apologize",
    "notunderstood": "repeat",
} | {
    key(name): name
    for name in (
        *("request", "inform", "select", "recommend", "req-more", "goodbye"),
        *("inform-count", "inform-no-match", "inform-only-match", "inform-all", "inform-no-info"),
    )
}
_SOCIAL = frozenset(("greet", "goodbye", "thank", "acknowledge", "apologize", "repeat"))
_STATEMENTS = frozenset(("inform", "recommend", "inform-count", "inform-only-match", "inform-all"))
_QUESTIONS = frozenset(("request", "select", "explicit-confirm"))

Argument = tuple[str | None, str | None]


def is_dont_care(value: str) -> bool:
    return key(value).replace("'", "").replace("’", "") in ("dontcare", "donotcare")


def cambridge_acts(name: str, arguments: Sequence[Argument]) -> Iterator[Act]:
    """The acts that `name(slot=value, slot, ...)` stands for in RNNLG and TGen."""
    act = _CAMBRIDGE_ACTS.get(key(name.lstrip("?")), name.lstrip("?"))
    read = [
        _act(act, slot, value, entity)
        for (slot, value), entity in zip(arguments, _entities(name, act, arguments), strict=True)
    ]
    if not read or (act in (*_SOCIAL, "inform-no-match") and all(other.act != act for other in read)):
        yield Act(act)
    yield from read


def _entities(name: str, act: str, arguments: Sequence[Argument]) -> list[str | None]:
    """A second name starts a second entity, unless the names stand together as a list."""
    starts = [index for index, (slot, _) in enumerate(arguments) if key(slot or "") == "name"]
    apart = len(starts) > 1 and starts[-1] - starts[0] >= len(starts)
    if key(name.lstrip("?")) != "compare" and not (apart and act in ("inform", "recommend")):
        return [None] * len(arguments)
    return [str(1 + sum(start <= index for start in starts[1:])) for index in range(len(arguments))]


def _act(act: str, slot: str | None, value: str | None, entity: str | None) -> Act:
    unknown = value is not None and value.lower() == "none"
    values: tuple[str, ...] = () if value is None else (DONT_CARE if is_dont_care(value) else value,)
    if act in _SOCIAL:
        act = "inform"
    if act in _QUESTIONS and (not values or (unknown and act == "request")):
        return Act("request", slot)
    if unknown and act in (*_STATEMENTS, "inform-no-match", "inform-no-info"):
        return Act("inform-no-info", slot, entity=entity)
    if act in _STATEMENTS and not values:
        return Act("mention", slot, entity=entity)
    if act in (*_STATEMENTS, "inform-no-match") and key(slot or "") == "count":
        return Act("inform-count", "count", values)
    if act == "inform-no-info" and values and key(slot or "") == "name":
        # The name says whose facts are unknown. It is not one of them.
        return Act("inform", slot, values)
    if act == "select":
        values = tuple(option for text in values for option in text.split(" or "))
    return Act(act, slot, values, entity=entity)
