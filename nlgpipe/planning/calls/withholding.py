"""A turn without its secrets, so that it can be stored."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve

from nlgpipe.acts.reader import turn_record
from nlgpipe.acts.turn import Act, EarlierTurn, Turn
from nlgpipe.grammar.records import RecordRules
from nlgpipe.planning.calls.writing import redacted, texts_in
from nlgpipe.planning.records.secrets import has_secret_name, hidden_mark
from nlgpipe.planning.records.selection import MAX_DEPTH
from nlgpipe.planning.text.splitting import Split


def withheld(turn: Turn, parts: Split, rules: RecordRules) -> Turn:
    """With a mark for each secret of its call and records, and for each path that is unsaid.

    What lies outside `fields`, and a record in the context, is never held up to a schema. It may be secret, so it goes.
    """
    earlier = (act for past in turn.context for act in past.acts)
    if not (turn.call or any(act.record for act in (*turn.acts, *earlier))):
        return turn
    mark, unsaid, secrets = hidden_mark(rules), set(parts.unsaid), list[str]()
    said = {*parts.slots, *(span[0] for spans in parts.inner.values() for span in spans)}

    def safe(data: Any, kept: set[str] | None, path: str = "", name: str = "", parent: str = "", depth: int = 0) -> Any:
        """`kept` has the only paths to keep, or is None for all that are not secret."""
        is_secret = depth and (has_secret_name(rules, name, parent) or path in unsaid)
        if depth > MAX_DEPTH or (is_secret and not isinstance(data, bool | None)):
            secrets.extend(texts_in(data) if len(secrets) < 100 else ())
            return mark
        prefix, kept = f"{path}." if path else "", None if kept and path in kept else kept
        if isinstance(data, Mapping):
            return {key: safe(v, kept, f"{prefix}{key}", str(key), name, depth + 1) for key, v in data.items()}
        if isinstance(data, list | tuple):
            return [safe(item, kept, f"{prefix}{index}", name, parent, depth + 1) for index, item in enumerate(data)]
        # These are said by the words around them, and so have no path among the values.
        if kept is not None and data not in (None, 0, 1):
            return mark
        text = str(data) if isinstance(data, str | int) else ""
        return data if (shown := redacted(rules, secrets, name, text)) == text else shown

    def safe_act(act: Act, *, is_past: bool = False) -> Act:
        if not (record := act.record):
            return act
        kept = set[str]() if is_past else said if record.fields else None
        return evolve(act, record=evolve(record, data=safe(record.data, kept, name=record.thing or "")))

    acts = tuple(map(safe_act, turn.acts))
    if call := turn.call:
        arguments = safe(call.arguments, None)
        is_record = isinstance(call.answer, Mapping | list)
        answer = safe(call.answer, said if call.fields and is_record else None)
        call = evolve(call, arguments=arguments, answer=mark if call.outcome in unsaid and not is_record else answer)
    context = [
        EarlierTurn(tuple(safe_act(act, is_past=True) for act in past.acts), redacted(rules, secrets, "", past.text))
        for past in turn.context
    ]
    return evolve(turn, acts=acts, call=call, context=tuple(context))


def withheld_texts(turn: Turn, safe: Turn) -> set[str]:
    """The texts and numbers that `withheld` took out of a turn, so that they can be taken out of a text about it."""
    return set() if safe is turn else set(_texts(turn_record(turn))) - set(_texts(turn_record(safe)))


def _texts(data: object, depth: int = 0) -> Iterator[str]:
    if not isinstance(data, Mapping | list | tuple):
        yield from texts_in(data)
    elif depth <= 2 * MAX_DEPTH:
        for inner in data.values() if isinstance(data, Mapping) else data:
            yield from _texts(inner, depth + 1)
