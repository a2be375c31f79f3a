"""A turn without its secrets, so that it can be stored."""

from collections.abc import Collection, Mapping
from typing import Any

from attrs import evolve

from nlgpipe.acts.turn import Turn
from nlgpipe.grammar.records import RecordRules
from nlgpipe.planning.calls.writing import redacted, texts_in
from nlgpipe.planning.records.secrets import has_secret_name, hidden_mark
from nlgpipe.planning.records.selection import MAX_DEPTH


def withheld(turn: Turn, unsaid: Collection[str], rules: RecordRules) -> Turn:
    """With a mark for each path in `unsaid`, and for each secret of its call and records, in `fields` or not."""
    mark, paths, secrets = hidden_mark(rules), set(unsaid), list[str]()

    def safe(data: Any, path: str = "", name: str = "", parent: str = "", depth: int = 0) -> Any:
        is_secret = depth and (has_secret_name(rules, name, parent) or path in paths)
        if depth > MAX_DEPTH or (is_secret and not isinstance(data, bool | None)):
            secrets.extend(texts_in(data) if len(secrets) < 100 else ())
            return mark
        prefix = f"{path}." if path else ""
        if isinstance(data, Mapping):
            return {field: safe(v, f"{prefix}{field}", str(field), name, depth + 1) for field, v in data.items()}
        if isinstance(data, list | tuple):
            return [safe(item, f"{prefix}{index}", name, parent, depth + 1) for index, item in enumerate(data)]
        text = str(data) if isinstance(data, str | int) else ""
        return data if (shown := redacted(rules, secrets, name, text)) == text else shown

    if call := turn.call:
        arguments = safe(call.arguments)
        is_whole_secret = call.outcome in paths and not isinstance(call.answer, Mapping | list)
        return evolve(
            turn, call=evolve(call, arguments=arguments, answer=mark if is_whole_secret else safe(call.answer))
        )
    acts = [
        evolve(act, record=evolve(act.record, data=safe(act.record.data, name=act.record.thing or "")))
        if act.record
        else act
        for act in turn.acts
    ]
    return evolve(turn, acts=tuple(acts)) if any(act.record for act in acts) else turn
