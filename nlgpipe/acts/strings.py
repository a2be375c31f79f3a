"""Act strings: `offer(name="Chez Panisse", city=Berkeley) but {inform(parking=no) request(time)}`."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import cast

from attrs import evolve

from nlgpipe.acts.calls import call_record
from nlgpipe.acts.relations import MAX_NESTING, RELATIONS, Relation, nested, scopes
from nlgpipe.acts.turn import MAX_ACTS, MAX_REQUEST_MB, Act, Turn, check_act_count, check_value_count
from nlgpipe.errors import TurnError, quoted

_BETWEEN_ACTS = re.compile(r"[\s,&\ufeff]*")
_RELATION = rf"(?:{'|'.join(RELATIONS)})(?![\w-])"
# An act's name, which may have spaces if brackets follow, and its "("; or else a brace, or the end
_ACT = re.compile(
    rf"""[\s,&\ufeff]*+ (?:
        ( (?!{_RELATION}) \w[\w-]*+ (?:\ (?!{_RELATION})[\w-]++){{0,8}}+ (?=\ *\() | \w[\w-]*+ ) [ \t]*+ (\()?
        | ([{{}}]) | \Z )""",
    re.VERBOSE,
)
# A value in double, single or curly quotes, or else a bare one
_VALUE = r"""\s*+ (?: (?: "((?:[^"\\]++|\\.)*+)"
    | ['‘]((?:[^'’\\]|\\.|(?<=\w)['’](?=\w))*+)['’](?=\s*[,;)\]])
    | “([^”]*+)” ) \s*+ | ({bare}) )"""
# A comma between digits belongs to the value: price=$1,200.
_BARE = r"(?:[^,;()]++|(?<=\d),(?=\d{3}(?!\d))|\([^()=]*\))*+"
# In a list only an amount shows that: [100,200] is two numbers.
_BARE_IN_LIST = r"(?:[$£€]\d{1,3}(?:,\d{3}(?!\d))+)?(?:[^,;()\]]++|\([^()=]*\))*+"
_ARGUMENT = re.compile(
    rf"""\s*+ ([^=:,;()"\[\]<>!]*+) (?: [=:] (?: \s*+(\[) | {_VALUE.format(bare=_BARE)} ) )?""", re.DOTALL | re.VERBOSE
)
# The usual argument, which needs no closer look: a slot, "=", plain words, and the comma or bracket after them
_USUAL_ARGUMENT = re.compile(
    r""" ?([\w-]++)=(?:(?!None|null)([\w$][\w$. /-]*+)(?<! )|"(\w[^"\\]*+)")(?:,(?!\d)|(\)))"""
)
_LIST_ITEM = re.compile(_VALUE.format(bare=_BARE_IN_LIST), re.DOTALL | re.VERBOSE)
_BETWEEN_SLOTS = re.compile(r"[\s,;]*")
_SPACE = re.compile(r"\s*")
# What a program prints for a missing value. In quotes, they are text.
_NO_VALUE = ("None", "null")
_PLAIN = re.compile(r"[\w$£€][\w$£€.:/+-]*")


def parse_acts(text: str) -> tuple[Act, ...]:
    """Read an act string. Each slot in an act's brackets is an act of its own."""
    if len(text) > MAX_REQUEST_MB * 2**20:
        raise TurnError(f"the act string is over the limit of {MAX_REQUEST_MB} MB")
    tokens: list[Act | str] = []
    names, at, is_flat = [], 0, True
    while (found := _ACT.match(text, at)) and (name := found[1] or found[3]):
        at = found.end()
        if not found[2] and (found[3] or name in RELATIONS):
            tokens.append(name)
            is_flat = False
        else:
            names.append(name)
            acts, at = _arguments(text, at, name, len(names)) if found[2] else ([], at)
            tokens += acts or [Act(name, bracket=len(names))]
        if len(tokens) > MAX_ACTS:
            check_act_count(max(sum(isinstance(token, Act) for token in tokens), len(tokens) // 6))
    if not found:
        raise _error(text, _skip(_BETWEEN_ACTS, text, at), "expected the name of an act, as in request(time)")
    acts = cast(list[Act], tokens) if is_flat else _related(tokens)
    return tuple(_with_entities(acts) if len(set(names)) < len(names) else acts)


def _related(tokens: list[Act | str]) -> list[Act]:
    """The acts with their scopes. A relation takes the brackets or braces on either side, from left to right."""
    groups: list[list[list[Act | Relation[Act]] | str]] = [[]]
    for _, run in groupby(tokens, lambda token: token.bracket if isinstance(token, Act) else object()):
        first, *more = run
        if first == "{":
            groups.append([])
        elif first == "}" and len(groups) == 1:
            raise TurnError('act string: a "}" closes no "{"')
        elif first == "}":
            inner = _joined(groups.pop())
            groups[-1].append(inner)
        else:
            groups[-1] += [first] if isinstance(first, str) else _operands([first, *cast(list[Act], more)])
    if len(groups) > 1:
        raise TurnError('act string: a "{" is never closed')
    return with_scopes(_joined(groups[0]))


def _operands(bracket: list[Act]) -> list[list[Act | Relation[Act]]]:
    """`greet inform(…)` was read as one name with a space, but a relation takes only one of the two."""
    *before, name = bracket[0].act.split()
    operands: list[list[Act | Relation[Act]]] = [[Act(word)] for word in before]
    return [*operands, [evolve(act, act=name) for act in bracket]]


def _joined(items: list[list[Act | Relation[Act]] | str]) -> list[Act | Relation[Act]]:
    """A relation's name without an act on each side is left as an act, which a user's grammar may define."""
    operands: list[list[Act | Relation[Act]]] = []
    waiting = items[::-1]
    while waiting:
        if not isinstance(item := waiting.pop(), str):
            operands.append(item)
        elif operands and operands[-1] and waiting and isinstance(support := waiting[-1], list) and support:
            operands[-1] = [Relation(item, operands[-1], support)]
            waiting.pop()
        else:
            operands.append([Act(item)])
    return [member for operand in operands for member in operand]


def with_scopes(tree: Iterable[Act | Relation[Act]]) -> list[Act]:
    acts = [evolve(act, scope=scope) if scope else act for act, scope in scopes(tree)]
    if any(len(act.scope) > MAX_NESTING for act in acts):
        raise TurnError(f"relations are nested more than {MAX_NESTING} deep, which is the limit")
    return acts


def _arguments(text: str, at: int, act: str, bracket: int) -> tuple[list[Act], int]:
    """The acts in the brackets that open before `at`, and where they end."""
    acts: list[Act] = []
    while len(acts) <= MAX_ACTS:
        if found := _USUAL_ARGUMENT.match(text, at):
            slot, bare, in_quotes, closed = found.groups()
            acts.append(Act(act, slot, (bare or in_quotes,), None, None, None, (), bracket))
            at = found.end()
            if closed:
                return acts, at
            continue
        found = _ARGUMENT.match(text, at)
        assert found
        slot, at, has_value = found[1].rstrip() or None, found.end(), found.lastindex != 1
        if found[2]:
            values, at = _list(text, at)
        else:
            values = _value(found) if has_value else ()
        if slot or values:
            acts.append(Act(act, slot, values, None, None, None, (), bracket))
        if (mark := text[at : at + 1]) == ")":
            break
        if mark != "," and mark != ";":
            if mark in ("<", ">", "!") and not has_value:
                raise _error(text, at, 'an act cannot compare; put it in words in the value, as in price="under $100"')
            raise _error(text, at, f'expected "," or the ")" that closes {quoted(act + "(")}')
        at = at + 1 if slot else _skip(_BETWEEN_SLOTS, text, at)
    return acts, at + 1


def _list(text: str, at: int) -> tuple[tuple[str, ...], int]:
    values: list[str] = []
    entries = 0
    while True:
        check_value_count(entries := entries + 1)
        found = _LIST_ITEM.match(text, at)
        assert found
        values += _value(found)
        at, mark = found.end() + 1, text[found.end() : found.end() + 1]
        if mark == "]":
            return tuple(values), _skip(_SPACE, text, at)
        if mark != "," and mark != ";":
            raise _error(text, found.end(), 'expected the "]" that closes the list')


def _value(found: re.Match[str]) -> tuple[str, ...]:
    """The value that a match of `_VALUE` ends in. Its last group is the bare one."""
    group = found.lastindex or 0
    value = found[group]
    if group != found.re.groups:
        value = re.sub(r"""\\(["'\\])""", r"\1", value) if "\\" in value else value
        return (value,) if value.strip() else ()
    if (value := value.rstrip()) in _NO_VALUE or not value:
        return ()
    if value[0] == '"':
        raise _error(found.string, found.start(group), "this quote is never closed")
    if "=" in value or ":" in value:
        after_colon = found.string.endswith(":", 0, found.start(group))
        if run_on := re.search(r"\s[\w-]++=" + (r"|\s[^\W\d][\w-]*+:(?=\w)" if after_colon else ""), value):
            problem = f'put a comma between slots, or quotes around a value that holds "{run_on[0][-1]}"'
            raise _error(found.string, found.start(group), problem)
    return (value,)


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _error(text: str, at: int, problem: str) -> TurnError:
    place = f"at {quoted(text[at : at + 21], 20)}" if text[at : at + 1] else "at the end"
    return TurnError(f"act string, character {at + 1}, {place}: {problem}")


def _with_entities(acts: list[Act]) -> Iterator[Act]:
    """`offer(name=A, price=1) offer(name=B, price=2)` are two things: pooling them would lose which costs what."""
    brackets = [tuple(run) for _, run in groupby(acts, attrgetter("bracket"))]
    full = list(dict.fromkeys(bracket for bracket in brackets if len({act.slot for act in bracket}) > 1))
    values: dict[tuple[str, str | None], set[tuple[str, ...]]] = {}
    for bracket in full:
        for act in {act.slot: act for act in bracket}.values():
            values.setdefault((act.act, act.slot), set()).add(act.values)
    contrasted = {name for (name, _), found in values.items() if len(found) > 1}
    entities = [bracket for bracket in full if bracket[0].act in contrasted]
    for bracket in brackets:
        label = str(entities.index(bracket) + 1) if bracket in entities else None
        yield from (evolve(act, entity=label) for act in bracket) if label else bracket


def format_turn(turn: Turn) -> str:
    """What a reader is shown of a turn: its act string, or its call as JSON."""
    return json.dumps(call_record(turn.call), ensure_ascii=False, default=str) if turn.call else format_acts(turn.acts)


def format_acts(acts: Iterable[Act]) -> str:
    """An act string that reads back as these acts, less their domains and entities.

    A record may hold secrets, so it is only named: `inform(<order: id, status>)`.
    """
    return _formatted(nested(acts))


def _formatted(tree: Sequence[Act | Relation[Act]]) -> str:
    def side(items: Sequence[Act | Relation[Act]]) -> str:
        return _formatted(items) if len(items) == 1 and isinstance(items[0], Act) else f"{{{_formatted(items)}}}"

    return " ".join(
        f"{item.act}({_argument(item)})"
        if isinstance(item, Act)
        else f"{side(item.nucleus)} {item.name} {side(item.support)}"
        for item in tree
    )


def _argument(act: Act) -> str:
    if record := act.record:
        return f"<{record.thing or 'record'}{': ' * bool(record.fields)}{', '.join(record.fields)}>"
    values = [
        v if _PLAIN.fullmatch(v) and v not in _NO_VALUE else '"' + re.sub(r'(["\\])', r"\\\1", v) + '"'
        for v in act.values
    ]
    if not values:
        return act.slot or ""
    return f"{act.slot or ''}={values[0] if len(values) == 1 else '[' + ', '.join(values) + ']'}"
