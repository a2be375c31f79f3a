"""Act strings: `offer(name="Chez Panisse", city=Berkeley) request(time)`."""

import re
from collections.abc import Iterable, Iterator

from attrs import evolve

from nlgpipe.acts.turn import MAX_ACTS, MAX_REQUEST_MB, Act, check_act_count
from nlgpipe.errors import TurnError, quoted

_BETWEEN_ACTS = re.compile(r"[\s,&\ufeff]*")
_ACT = re.compile(
    r"[\s,&\ufeff]*+ (?: (\w[\w-]*+(?:\ [\w-]++){0,8}+(?=\ *\()|\w[\w-]*+) [ \t]*+ (\()? | \Z )", re.VERBOSE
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
    brackets: list[list[Act]] = []
    every: list[Act] = []
    at = 0
    while (found := _ACT.match(text, at)) and (name := found[1]):
        acts, at = _arguments(text, found.end(), name, len(every)) if found[2] else ([], found.end())
        brackets.append(acts := acts or [Act(name)])
        every += acts
        if len(every) > MAX_ACTS:
            check_act_count(len(every))
    if not found:
        raise _error(text, _skip(_BETWEEN_ACTS, text, at), "expected the name of an act, as in request(time)")
    if 1 < len(brackets) < len(every) - 1 and len({bracket[0].act for bracket in brackets}) < len(brackets):
        return tuple(_with_entities(brackets))
    return tuple(every)


def _arguments(text: str, at: int, act: str, count: int) -> tuple[list[Act], int]:
    """The acts in the brackets that open before `at`, and where they end. `count` acts came before them."""
    acts: list[Act] = []
    while count + len(acts) <= MAX_ACTS and (found := _ARGUMENT.match(text, at)):
        slot, at, has_value = found[1].rstrip() or None, found.end(), found.lastindex != 1
        if found[2]:
            values, at = _list(text, at)
        else:
            values = _value(found) if has_value else ()
        if slot or values:
            acts.append(Act(act, slot, values))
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
    while True:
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


def _with_entities(brackets: list[list[Act]]) -> Iterator[Act]:
    """`offer(name=A, price=1) offer(name=B, price=2)` are two things: pooling them would lose which costs what."""
    full = list(dict.fromkeys(tuple(bracket) for bracket in brackets if len({act.slot for act in bracket}) > 1))
    values: dict[tuple[str, str | None], set[tuple[str, ...]]] = {}
    for bracket in full:
        for act in {act.slot: act for act in bracket}.values():
            values.setdefault((act.act, act.slot), set()).add(act.values)
    contrasted = {name for (name, _), found in values.items() if len(found) > 1}
    entities = [bracket for bracket in full if bracket[0].act in contrasted]
    for acts in map(tuple, brackets):
        yield from (evolve(act, entity=str(entities.index(acts) + 1)) for act in acts) if acts in entities else acts


def format_acts(acts: Iterable[Act]) -> str:
    """An act string that reads back as these acts, less their domains and entities."""
    return " ".join(f"{act.act}({_argument(act)})" for act in acts)


def _argument(act: Act) -> str:
    values = [
        v if _PLAIN.fullmatch(v) and v not in _NO_VALUE else '"' + re.sub(r'(["\\])', r"\\\1", v) + '"'
        for v in act.values
    ]
    if not values:
        return act.slot or ""
    return f"{act.slot or ''}={values[0] if len(values) == 1 else '[' + ', '.join(values) + ']'}"
