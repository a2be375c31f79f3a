"""Act strings: `offer(name="Chez Panisse", city=Berkeley) request(time)`."""

import re
from collections.abc import Iterable, Iterator

from nlgpipe.acts.turn import MAX_REQUEST_MB, Act, check_act_count
from nlgpipe.errors import TurnError, quoted

_BETWEEN_ACTS = re.compile(r"[\s,&\ufeff]*")
_ACT = re.compile(r"(\w[\w-]*+(?: [\w-]++){0,8}+(?= *\()|\w[\w-]*)[ \t]*")
_SLOT = re.compile(r"\s*([^=:,;()\"\[\]]*)")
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
_PLAIN = re.compile(r"[\w$£€][\w$£€.:/+-]*")


def parse_acts(text: str) -> tuple[Act, ...]:
    """Read an act string. Each slot in an act's brackets is an act of its own."""
    if len(text) > MAX_REQUEST_MB * 2**20:
        raise TurnError(f"the act string is over the limit of {MAX_REQUEST_MB} MB")
    acts: list[Act] = []
    for act in _Reader(text).acts():
        acts.append(act)
        check_act_count(len(acts))
    return tuple(acts)


def format_acts(acts: Iterable[Act]) -> str:
    """An act string that reads back as these acts, less their domains and entities."""
    return " ".join(f"{act.act}({_argument(act)})" for act in acts)


def _argument(act: Act) -> str:
    values = [v if _PLAIN.fullmatch(v) else '"' + re.sub(r'(["\\])', r"\\\1", v) + '"' for v in act.values]
    if not values:
        return act.slot or ""
    return f"{act.slot or ''}={values[0] if len(values) == 1 else '[' + ', '.join(values) + ']'}"


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    def acts(self) -> Iterator[Act]:
        self.take(_BETWEEN_ACTS)
        while self.at < len(self.text):
            name = self.take(_ACT)
            if not name:
                raise self.error("expected the name of an act, as in request(time)")
            if self.skip("("):
                yield from self.arguments(name[1])
            else:
                yield Act(name[1])
            self.take(_BETWEEN_ACTS)

    def arguments(self, act: str) -> Iterator[Act]:
        said = False
        while True:
            slot = self.read(_SLOT)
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
