"""Whether a result shows that its call failed, or does not show that it worked."""

import re
from collections.abc import Mapping
from typing import Any

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Call
from nlgpipe.grammar.records import RecordRules
from nlgpipe.grammar.toolbox import Tool

_MOST_FIELDS = 20
_HTTP_ERRORS = range(400, 600)
_WORD = re.compile(r"[^\W\d_]+")


def failure_in(result: Any, tool: Tool, rules: RecordRules) -> str | None:
    """The reason, which may be empty, if the result itself says that the call failed: {"ok": false, "error": "…"}."""
    verbs = changing_verbs(tool, rules)
    if verbs and (result is False or (isinstance(result, str) and rules.has("errors", (_label(result),)))):
        return result or ""
    if not isinstance(result, Mapping) or len(result) > _MOST_FIELDS:
        return None
    named = {key(str(name)): value for name, value in result.items()}
    errors = [value for name, value in named.items() if value and rules.has("errors", (name,))]
    places = {name: place for name in named if (place := rules.place_in("explanations", (name,))) is not None}
    messages = [text for name in sorted(places, key=places.__getitem__) for text in _texts(named[name])]
    is_refused = any(
        value is False and (rules.has("successes", (name,)) or is_form_of(name, verbs, rules))
        for name, value in named.items()
    )
    is_all = all(
        not value or any(rules.has(kind, (name,)) for kind in ("envelope", "errors", "explanations", "problem"))
        for name, value in named.items()
    )
    statuses = [value for name, value in named.items() if rules.has("statuses", (name,))]
    status = next((value.lower() for value in statuses if isinstance(value, str)), "")
    has_error_code = any(type(value) is int and value in _HTTP_ERRORS for value in statuses)
    if is_all and messages and (has_error_code or _is_detail(named, rules)):
        has_failed = True
    elif tool.intent.purpose == "task":
        has_failed = is_refused or (is_all and bool(errors or rules.has("errors", (status,))))
        has_failed = has_failed or (is_all and has_error_code and bool(verbs))
    else:
        # A look-up of a job that failed has itself gone well.
        has_failed = is_all and (is_refused or status == "error" or (bool(errors) and not status))
    return next(iter([*(text for error in errors for text in _texts(error)), *messages]), "") if has_failed else None


def is_in_doubt(data: Any, call: Call, tool: Tool, rules: RecordRules) -> bool:
    """Whether a change may not have been made: its status is "pending", it has errors, or it counts nothing changed."""
    if not (verbs := changing_verbs(tool, rules)):
        return False
    if not isinstance(data, Mapping):
        return _starts_with("doubts", data, rules) or _starts_with("complaints", data, rules)
    for name, value in data.items():
        words = rules.words_of(str(name))
        if call.arguments.get(name) == value:
            continue
        is_state = rules.has_ending("states", words) or rules.has("messages", words)
        if is_state and (_starts_with("doubts", value, rules) or _starts_with("complaints", value, rules)):
            return True
        is_tally = any(is_form_of(word, verbs, rules) or rules.has("affected", (word,)) for word in words)
        if (value and rules.has("errors", words)) or (is_tally and value in (0, [])):
            return True
    return False


def changing_verbs(tool: Tool, rules: RecordRules) -> set[str]:
    """Its verbs, if it surely changes something, so that true or false tells if it worked. To "run" tells nothing."""
    verbs = {phrase.tree.lemma for phrase in tool.intent.phrases if phrase.role == "goal"}
    is_sure = tool.intent.purpose == "task" and not any(rules.has("running", (verb,)) for verb in verbs)
    return verbs if is_sure else set()


def is_form_of(word: str, verbs: set[str], rules: RecordRules) -> bool:
    """As "deleted" is of "delete", and both "canceled" and "cancelled" are of "cancel"."""
    return word not in verbs and (
        rules.lexicon.lemmas(word).get("verb") in verbs or any(word == f"{verb}{verb[-1]}ed" for verb in verbs)
    )


def _is_detail(named: Mapping[str, Any], rules: RecordRules) -> bool:
    """FastAPI and Django answer a bad request with only a `detail`: a complaint, or a list of faults."""
    detail = named.get("detail") if len(named) == 1 else None
    has_faults = isinstance(detail, list) and all(isinstance(fault, Mapping) and "msg" in fault for fault in detail)
    return has_faults or _starts_with("complaints", detail, rules)


def _label(text: str) -> str:
    """Of "Error: no such order", that is "error"."""
    return key(text[:20].partition(":")[0])


def _starts_with(kind: str, text: object, rules: RecordRules) -> bool:
    """Whether a phrase of the list is among a text's first words, before any colon: "Order not found"."""
    words = _WORD.findall(text[:100].partition(":")[0].lower())[:3] if isinstance(text, str) else []
    return rules.has_within(kind, tuple(words)) and not rules.has_within("reassurances", tuple(words))


def _texts(error: Any) -> list[str]:
    first = error[0] if isinstance(error, list) and error else error
    found = (
        [first.get(name) for name in ("message", "detail", "msg", "code")] if isinstance(first, Mapping) else [first]
    )
    return [text for text in found if isinstance(text, str) and text]
