"""Turns and acts as JSON."""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from difflib import get_close_matches
from functools import lru_cache
from itertools import filterfalse, islice
from typing import Any, cast

from attrs import evolve

from nlgpipe.acts.calls import call_record, read_call
from nlgpipe.acts.relations import MAX_NESTING, RELATIONS, Relation, nested
from nlgpipe.acts.strings import parse_acts, with_scopes
from nlgpipe.acts.turn import (
    DEFAULT_LIMIT,
    MAX_ACTS,
    TURNS_REMEMBERED,
    Act,
    EarlierTurn,
    Record,
    Turn,
    check_act_count,
    check_name,
)
from nlgpipe.acts.typed import texts_of
from nlgpipe.errors import FileError, TurnError, quoted, suggestion
from nlgpipe.files import parse_json

ActsLike = str | Sequence[Act | Mapping[str, Any] | str]
TurnLike = Turn | Mapping[str, Any] | ActsLike
Context = Sequence[EarlierTurn | Mapping[str, Any]]

# A dict is named first because testing for a Mapping takes ten times as long.
_OBJECT = (dict, Mapping)
# A key that is near one of these is no slip: "local" and "speed" were ignored before there were such keys.
_LOOSE_KEYS = frozenset(("id", "now", "speech", "locale"))
_TURN_KEYS = _LOOSE_KEYS | {"acts", "domain", "intent", "style", "seed", "variety", "context"}
_CALL_KEYS = _TURN_KEYS - {"acts"} | {"call", "result", "error", "fields", "limit"}
_SLIPS_SOUGHT = 100
_ACT_KEYS = ("act", "slot", "values", "value", "domain", "entity", "record", "thing", "fields", "limit")
_RELATION_KEYS = ("relation", "acts", "support")
# JSON, but not an act string that opens with a brace: {greet() thank()} but goodbye()
_JSON_START = re.compile(r"\s*(?:\[|\{(?![\s{]*[\w -]+[(}]))")
_USUAL_ACT_KEYS = frozenset(_ACT_KEYS[:3])
# SGD's actions carry this too, and are otherwise acts as they stand.
_KNOWN_ACT_KEYS = frozenset((*_ACT_KEYS, "canonical_values"))
# A turn's act string comes again a moment later, in the next turn's context.
_parse_recent = lru_cache(512)(parse_acts)
_LONGEST_KEPT = 500


def read_turn(
    turn: TurnLike,
    domain: str | None = None,
    intent: str | None = None,
    style: object = None,
    seed: object = None,
    variety: object = None,
    context: object = None,
    *,
    whole_context: bool = True,
) -> Turn:
    """A turn from its JSON object, or from its acts alone. The other arguments override its fields.

    Unknown keys are ignored, unless they look like slips. Without `whole_context`, only what a wording depends on
    is read of the earlier turns: their number, the texts of the last few, and the acts of the very last.
    """
    given = turn if isinstance(turn, Turn) else _turn(turn, whole_context)
    if domain is intent is style is seed is variety is context is None:
        return given
    seed, variety = read_seed(seed), read_variety(variety)
    return Turn(
        given.acts,
        given.id,
        given.domain if domain is None else domain,
        given.intent if intent is None else intent,
        read_style(style) or given.style,
        given.seed if seed is None else seed,
        given.variety if variety is None else variety,
        read_context(context, whole=whole_context) or given.context,
        given.now,
        given.call,
        given.speech,
        given.locale,
    )


def _turn(turn: Mapping[str, Any] | ActsLike, whole_context: bool) -> Turn:
    if not isinstance(turn, _OBJECT):
        return Turn(read_acts(turn))
    call, known = None, _TURN_KEYS
    if "acts" not in turn or (turn["acts"] is None and "call" in turn):
        if "call" not in turn:
            raise TurnError('a turn needs "acts", a list of acts or an act string, or else a "call"')
        limit = None if turn.get("limit") is None else read_limit(turn["limit"])
        call, known = read_call(turn, read_fields(turn["fields"]) if "fields" in turn else (), limit), _CALL_KEYS
    for name in () if known.issuperset(turn) else islice(filterfalse(known.__contains__, turn), _SLIPS_SOUGHT):
        _check_no_slip(str(name), turn, known)
    return Turn(
        () if call else read_acts(turn["acts"]),
        read_id(turn["id"]) if "id" in turn else None,
        _name(turn["domain"], "domain") if "domain" in turn else None,
        _name(turn["intent"], "intent") if "intent" in turn else None,
        read_style(turn["style"]) if "style" in turn else (),
        read_seed(turn["seed"]) if "seed" in turn else None,
        read_variety(turn["variety"]) if "variety" in turn else None,
        read_context(turn["context"], whole=whole_context) if "context" in turn else (),
        turn.get("now"),
        call,
        turn.get("speech"),
        turn.get("locale"),
    )


def parse_turn(text: str, name: str) -> Turn:
    """A turn as a person types it: JSON if it starts like JSON, or else an act string. Errors call the JSON `name`."""
    try:
        return read_turn(parse_json(text, name) if _JSON_START.match(text) else text)
    except FileError as error:
        raise TurnError(str(error)) from None


def _check_no_slip(name: str, turn: Mapping[str, Any], known: frozenset[str]) -> None:
    if meant := [key for key in _near_keys(name[:20], known) if key not in turn]:
        raise TurnError(f'unknown key {quoted(name)}; did you mean "{meant[0]}"?')


@lru_cache(maxsize=256)
def _near_keys(name: str, known: frozenset[str]) -> list[str]:
    return get_close_matches(name.lower(), sorted(known - _LOOSE_KEYS), cutoff=0.82)


def turn_record(turn: Turn) -> dict[str, Any]:
    """The JSON object that reads back as this turn."""
    record = {
        "id": turn.id,
        "domain": turn.domain,
        "intent": turn.intent,
        "acts": _act_records(nested(turn.acts)),
        "style": list(turn.style),
        "seed": turn.seed,
        "variety": turn.variety,
        "now": turn.now.isoformat() if isinstance(turn.now, datetime) else turn.now,
        "speech": turn.speech,
        "locale": turn.locale,
        "context": [{"acts": _act_records(nested(past.acts)), "text": past.text} for past in turn.context],
    }
    written = {name: value for name, value in record.items() if value not in (None, [])}
    return written | call_record(turn.call) if turn.call else written


def _act_records(tree: Sequence[Act | Relation[Act]]) -> list[dict[str, Any]]:
    return [
        _act_record(item)
        if isinstance(item, Act)
        else {"relation": item.name, "acts": _act_records(item.nucleus), "support": _act_records(item.support)}
        for item in tree
    ]


def _act_record(act: Act) -> dict[str, Any]:
    keys = {"act": act.act, "slot": act.slot, "values": list(act.values), "domain": act.domain, "entity": act.entity}
    written: dict[str, Any] = {name: value for name, value in keys.items() if value}
    if record := act.record:
        written |= {"record": record.data, "thing": record.thing, "fields": list(record.fields), "limit": record.limit}
    return written


def read_acts(acts: object) -> tuple[Act, ...]:
    if isinstance(acts, str):
        return _parse_recent(acts) if len(acts) <= _LONGEST_KEPT else parse_acts(acts)
    tree, is_flat = _items(acts, 0)
    return tuple(cast(list[Act], tree) if is_flat else with_scopes(tree))


def _items(acts: object, depth: int) -> tuple[list[Act | Relation[Act]], bool]:
    """The acts and relations of a list, and whether they are all plain acts."""
    if not isinstance(acts, (list, tuple)):
        raise TurnError(f'"acts" must be a list of acts or an act string, not {_kind(acts)}')
    check_act_count(len(acts))
    read: list[Act | Relation[Act]] = []
    is_flat = True
    for number, act in enumerate(acts, 1):
        try:
            if isinstance(act, _OBJECT) and "relation" not in act:
                read.append(_act(act))
            elif isinstance(act, Act):
                read.append(act)
            elif isinstance(act, str):
                # The brackets of two strings are not the same ones.
                read += nested(evolve(one, bracket=one.bracket + number * MAX_ACTS) for one in parse_acts(act))
                is_flat = False
            else:
                read.append(_relation(act, depth))
                is_flat = False
        except TurnError as error:
            raise TurnError(f"act {number}: {error}") from None
    return read, is_flat


def _relation(record: object, depth: int) -> Relation[Act]:
    if not isinstance(record, Mapping):
        raise TurnError(f'an act must be an object such as {{"act": "request", "slot": "time"}}, not {_kind(record)}')
    if (name := record["relation"]) not in RELATIONS:
        raise TurnError(f"unknown relation {quoted(name)}{suggestion(str(name), RELATIONS)}")
    if stray := [key for key in record if key not in _RELATION_KEYS]:
        raise TurnError(f"unknown key {quoted(stray[0])} in a relation{suggestion(str(stray[0]), _RELATION_KEYS)}")
    if depth >= MAX_NESTING:
        raise TurnError(f"relations are nested more than {MAX_NESTING} deep, which is the limit")
    sides = []
    for side in (record.get("acts") or [], record.get("support") or []):
        sides.append(_items([side] if isinstance(side, str | Mapping) else side, depth + 1)[0])
        if not sides[-1]:
            raise TurnError(f'the relation {name} needs an act in both "acts" and "support"')
    relation = Relation(name, *sides)
    check_act_count(len(with_scopes([relation])))
    return relation


def _act(record: Mapping[str, Any]) -> Act:
    is_usual = _USUAL_ACT_KEYS.issuperset(record)
    if not (is_usual or _KNOWN_ACT_KEYS.issuperset(record)):
        name = next(name for name in record if name not in _KNOWN_ACT_KEYS)
        raise TurnError(f"unknown key {quoted(name)}{suggestion(str(name), _ACT_KEYS)}")
    act, slot, values = record.get("act"), record.get("slot"), record.get("values")
    if not (act := act.strip() if type(act) is str else _name(act, "act")):
        raise TurnError('"act" is missing')
    slot = slot.strip() or None if type(slot) is str else _name(slot, "slot")
    values = () if values is None else texts_of(values)
    if is_usual:
        return Act(act, slot, values)
    values += texts_of(record.get("value"))
    if (data := _record(record)) and (slot or values):
        raise TurnError('an act has either a "record", or a "slot" and "values"')
    return Act(act, slot, values, _name(record.get("domain"), "domain"), _label(record.get("entity")), data)


def _record(act: Mapping[str, Any]) -> Record | None:
    if "record" not in act:
        if stray := [name for name in ("thing", "fields", "limit") if act.get(name) is not None]:
            raise TurnError(f'"{stray[0]}" goes with a "record", which this act lacks')
        return None
    if not isinstance(data := act["record"], Mapping | list | tuple | None):
        raise TurnError(f'"record" must be an object or a list of objects, not {_kind(data)}')
    check_name(thing := _name(act.get("thing"), "thing"))
    return Record({} if data is None else data, thing, read_fields(act.get("fields")), read_limit(act.get("limit")))


def read_fields(fields: object) -> tuple[str, ...]:
    paths = () if fields is None else fields.split(",") if isinstance(fields, str) else fields
    if not isinstance(paths, list | tuple) or not all(isinstance(path, str) and path.strip() for path in paths):
        raise TurnError('"fields" must be a list of dotted paths, such as ["id", "items.name"]')
    return tuple(dict.fromkeys(path.strip() for path in paths))


def read_limit(limit: object) -> int:
    if limit is None:
        return DEFAULT_LIMIT
    if isinstance(limit, bool) or not isinstance(limit, int | float) or not (limit >= 0 and limit % 1 == 0):
        raise TurnError(f'"limit" must be a whole number from 0 up, not {quoted(limit)}')
    return int(limit)


def _label(entity: object) -> str | None:
    if not isinstance(entity, str | int | float | None):
        raise TurnError(f'"entity" must be text or a number, not {_kind(entity)}')
    return next(iter(texts_of(entity)), None)


def read_id(id: object) -> object:
    """An id goes back out in the result, so it has to be valid JSON."""
    if not (id is None or isinstance(id, int) or (isinstance(id, str) and id.isascii())):
        try:
            json.dumps(id, allow_nan=False, ensure_ascii=False, skipkeys=True, default=str).encode()
        except (ValueError, RecursionError):
            raise TurnError('"id" cannot be written as JSON: it holds NaN, Infinity or broken text') from None
    return id


def read_style(style: object) -> tuple[str, ...]:
    styles = () if style in (None, "") else (style,) if isinstance(style, str) else style
    if not isinstance(styles, list | tuple) or not all(isinstance(name, str) for name in styles):
        raise TurnError('"style" must be a list of names, such as ["short"]')
    return tuple(styles)


def read_seed(seed: object) -> int | None:
    if seed is None or (isinstance(seed, int) and not isinstance(seed, bool)):
        return seed
    if isinstance(seed, float) and seed.is_integer():
        return int(seed)
    raise TurnError(f'"seed" must be a whole number, not {quoted(seed)}')


def read_variety(variety: object) -> float | None:
    if variety is None:
        return None
    if isinstance(variety, int | float) and not isinstance(variety, bool) and 0 <= variety <= 1:
        return float(variety)
    raise TurnError(f'"variety" must be a number from 0 to 1, not {quoted(variety)}')


def read_context(context: object, *, whole: bool = True) -> tuple[EarlierTurn, ...]:
    if context is None:
        return ()
    if not isinstance(context, (list, tuple)):
        raise TurnError(f'"context" must be a list of earlier turns, not {_kind(context)}')
    skipped, first_with_acts = (0, 0) if whole else (max(0, len(context) - TURNS_REMEMBERED), len(context))
    read = [EarlierTurn()] * skipped
    for number, record in enumerate(context[skipped:], skipped + 1):
        if isinstance(record, _OBJECT) and isinstance(text := record.get("text") or "", str):
            record = EarlierTurn(_earlier_acts(record, number) if number >= first_with_acts else (), text)
        elif not isinstance(record, EarlierTurn):
            raise TurnError(f'context turn {number} must be an object with "acts" and "text"')
        read.append(record)
    return tuple(read)


def _earlier_acts(record: Mapping[str, Any], number: int) -> tuple[Act, ...]:
    try:
        acts, domain = read_acts(record.get("acts") or ()), _name(record.get("domain"), "domain")
    except TurnError as error:
        raise TurnError(f"context turn {number}: {error}") from None
    return tuple([evolve(act, domain=act.domain or domain) for act in acts]) if domain else acts


def _name(name: object, field: str) -> str | None:
    if isinstance(name, str):
        return name.strip() or None
    if name is not None:
        raise TurnError(f'"{field}" must be text, not {_kind(name)}')
    return None


def _kind(value: object) -> str:
    kinds = {dict: "an object", list: "a list", str: "text", bool: "a boolean", type(None): "null"}
    return kinds.get(type(value), "a number" if isinstance(value, int | float) else type(value).__name__)
