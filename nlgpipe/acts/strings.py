"""Act strings: `offer(name="Chez Panisse", city=Berkeley) request(time)`."""

import re
from collections.abc import Iterable, Iterator

from attrs import evolve

from nlgpipe.acts.turn import MAX_REQUEST_MB, Act, check_act_count
from nlgpipe.errors import TurnError, quoted

_BETWEEN_ACTS = re.compile(r"[\s,&\ufeff]*")
_ACT = re.compile(r"(\w[\w-]*+(?: [\w-]++){0,8}+(?= *\()|\w[\w-]*)[ \t]*")
_SLOT = re.compile(r"\s*([^=:,;()\"\[\]<>!]*)")
_QUOTED = re.compile(
    r"""\s*(?:"((?:[^"\\]|\\.)*+)"
    |['‘]((?:[^'’\\]|\\.|(?<=\w)['’](?=\w))*+)['’](?=\s*[,;)\]])
    |“([^”]*+)”)\s*""",
    re.DOTALL | re.VERBOSE,
)
# A comma between digits belongs to the value: price=$1,200.
_BARE = re.compile(r"(?:[^,;()]|(?<=\d),(?=\d{3}(?!\d))|\([^()=]*\))*+")
# In a list only an amount shows that: [100,200] is two numbers.
_BARE_IN_LIST = re.compile(r"(?:[$£€]\d{1,3}(?:,\d{3}(?!\d))+)?(?:[^,;()\]]|\([^()=]*\))*+")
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
    count = 0
    for bracket in _Reader(text).brackets():
        brackets.append([])
        for act in bracket:
            brackets[-1].append(act)
            check_act_count(count := count + 1)
    return tuple(_with_entities(brackets))


def _with_entities(brackets: list[list[Act]]) -> Iterator[Act]:
    """`offer(name=A, price=1) offer(name=B, price=2)` are two things: pooling them would lose which costs what."""
    full = list(dict.fromkeys(tuple(bracket) for bracket in brackets if len({act.slot for act in bracket}) > 1))
    values: dict[tuple[str, str | None], set[tuple[str, ...]]] = {}
    for bracket in full:
        for act in {act.slot: act for act in bracket}.values():
            values.setdefault((act.act, act.slot), set()).add(act.values)
    rivalled = {name for (name, _), found in values.items() if len(found) > 1}
    rivals = [bracket for bracket in full if bracket[0].act in rivalled]
    for acts in map(tuple, brackets):
        yield from (evolve(act, entity=str(rivals.index(acts) + 1)) for act in acts) if acts in rivals else acts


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


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    def brackets(self) -> Iterator[Iterable[Act]]:
        self.take(_BETWEEN_ACTS)
        while self.at < len(self.text):
            name = self.take(_ACT)
            if not name:
                raise self.error("expected the name of an act, as in request(time)")
            if self.skip("("):
                yield self.arguments(name[1])
            else:
                yield [Act(name[1])]
            self.take(_BETWEEN_ACTS)

    def arguments(self, act: str) -> Iterator[Act]:
        said = False
        while True:
            slot = self.read(_SLOT)
            if self.text.startswith(("<", ">", "!"), self.at):
                raise self.error('an act cannot compare; put it in words in the value, as in price="under $100"')
            values = self.values() if self.skip("=:") else ()
            if slot or values:
                said = True
                yield Act(act, slot or None, values)
            if self.skip(")"):
                break
            if not self.skip(",;"):
                raise self.error(f'expected "," or the ")" that closes {quoted(act + "(")}')
            self.take(_BETWEEN_SLOTS)
        if not said:
            yield Act(act)

    def values(self) -> tuple[str, ...]:
        self.take(_SPACE)
        if not self.skip("["):
            return self.value(_BARE)
        values = list(self.value(_BARE_IN_LIST))
        while self.skip(",;"):
            values += self.value(_BARE_IN_LIST)
        if not self.skip("]"):
            raise self.error('expected the "]" that closes the list')
        self.take(_SPACE)
        return tuple(values)

    def value(self, bare: re.Pattern[str]) -> tuple[str, ...]:
        self.take(_SPACE)
        if found := self.take(_QUOTED):
            value = re.sub(r"""\\(["'\\])""", r"\1", found[1] or found[2] or found[3] or "")
        elif self.text.startswith('"', self.at):
            raise self.error("this quote is never closed")
        else:
            start = self.at
            value = self.read(bare)
            if value in _NO_VALUE:
                return ()
            after_colon = self.text.endswith(":", 0, start)
            if run_on := re.search(r"\s[\w-]++=" + (r"|\s[^\W\d][\w-]*+:(?=\w)" if after_colon else ""), value):
                self.at = start
                raise self.error(f'put a comma between slots, or quotes around a value that holds "{run_on[0][-1]}"')
        return (value,) if value.strip() else ()

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def read(self, pattern: re.Pattern[str]) -> str:
        found = self.take(pattern)
        return found[0].strip() if found else ""

    def skip(self, marks: str) -> bool:
        there = self.at < len(self.text) and self.text[self.at] in marks
        self.at += there
        return there

    def error(self, problem: str) -> TurnError:
        rest = self.text[self.at : self.at + 21]
        place = f"at {quoted(rest, 20)}" if rest else "at the end"
        return TurnError(f"act string, character {self.at + 1}, {place}: {problem}")
