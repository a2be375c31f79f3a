"""What a dialogue manager asks to have said. Without slots, attrs makes these classes twice as fast."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal

from attrs import field, frozen

from nlgpipe.acts.relations import Scope
from nlgpipe.errors import TurnError, quoted

MAX_ACTS = 100
MAX_VALUES = 10_000
MAX_VALUE_LENGTH = 10_000
MAX_NAME_LENGTH = 200
MAX_REQUEST_MB = 16
DEFAULT_LIMIT = 5
# A wording depends on no more earlier turns than this.
TURNS_REMEMBERED = 20

# Undecodable arguments and half of a JSON escape pair arrive as these, and no output can encode them.
_SURROGATE = re.compile("[\ud800-\udfff]")


@frozen
class Record:
    """An object, or a list of objects, that is a `thing`. `data` is as JSON would be parsed.

    `fields` are the dotted paths to say, or none for all. Of each list, `limit` entries are said, or all for None.
    """

    data: Any = field(repr=False, hash=False)
    thing: str | None = None
    fields: tuple[str, ...] = ()
    limit: int | None = DEFAULT_LIMIT


@frozen(slots=False)
class Act:
    """One dialogue act. Several values are alternatives or a list; `entity` is any label.

    A `record` stands in place of a slot and values. `scope` has the sides of relations that the act is on. Acts that
    an act string wrote in one pair of brackets have the same `bracket`, counted from 1.
    """

    act: str
    slot: str | None = None
    values: tuple[str, ...] = ()
    domain: str | None = None
    entity: str | None = None
    record: Record | None = None
    scope: Scope = ()
    bracket: int = field(default=0, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        # Short ASCII text is within every limit, so most acts need no closer look.
        try:
            text = "".join((self.act, self.slot or "", self.domain or "") + self.values)  # noqa: RUF005
            if len(text) <= MAX_NAME_LENGTH and text.isascii():
                return
        except TypeError:
            pass
        self._validate()

    def _validate(self) -> None:
        for name in (self.act, self.slot, self.domain):
            check_name(name)
        if isinstance(self.values, tuple):
            check_value_count(len(self.values))
        if not isinstance(self.values, tuple) or not all(isinstance(value, str) for value in self.values):
            raise TurnError(f"the values of {quoted(self.slot or self.act)} must be a tuple of strings")
        for value in self.values:
            if len(value) > MAX_VALUE_LENGTH:
                raise TurnError(
                    f"the value of {quoted(self.slot or self.act)} has {len(value):,} characters; "
                    f"the limit is {MAX_VALUE_LENGTH:,}"
                )
        for text in (self.act, self.slot or "", *self.values):
            if not (text.isascii() or is_unicode(text)):
                raise TurnError(f"{quoted(text)} is not valid Unicode; send the text as UTF-8")


@frozen(slots=False)
class Call:
    """A tool call. Its `outcome` is "" while it awaits confirmation, and then "result" or "error".

    `answer` is the result, as JSON would be parsed, or the error's text. `fields` and `limit` are as for a record,
    but with no `limit` the lists among the arguments are said whole.
    """

    name: str
    arguments: Mapping[str, Any] = field(factory=dict, repr=False, hash=False)
    outcome: Literal["", "result", "error"] = ""
    answer: Any = field(default=None, repr=False, hash=False)
    fields: tuple[str, ...] = ()
    limit: int | None = None


@frozen(slots=False)
class EarlierTurn:
    """A system turn that came before, as context."""

    acts: tuple[Act, ...] = ()
    text: str = ""


@frozen(slots=False)
class Turn:
    """The acts of one system turn, or its call. What is None or empty is taken from the generator's options."""

    acts: tuple[Act, ...]
    id: object = None
    domain: str | None = None
    intent: str | None = None
    style: tuple[str, ...] = ()
    seed: int | None = None
    variety: float | None = None
    context: tuple[EarlierTurn, ...] = ()
    now: str | datetime | None = None
    call: Call | None = None
    speech: str | None = None
    locale: str | None = None

    def __attrs_post_init__(self) -> None:
        if not (self.acts or self.call):
            raise TurnError("the turn has no acts")
        if len(self.acts) > MAX_ACTS or len(self.domain or "") + len(self.intent or "") > MAX_NAME_LENGTH:
            check_act_count(len(self.acts))
            check_name(self.domain)
            check_name(self.intent)


def is_unicode(text: str) -> bool:
    return not _SURROGATE.search(text)


def check_act_count(count: int) -> None:
    if count > MAX_ACTS:
        raise TurnError(f"the turn has more than {MAX_ACTS} acts, which is the limit")


def check_value_count(count: int) -> None:
    if count > MAX_VALUES:
        raise TurnError(f"the turn has more than {MAX_VALUES:,} values, which is the limit")


def check_name(name: str | None) -> None:
    if name is not None and len(name) > MAX_NAME_LENGTH:
        raise TurnError(f"the name {quoted(name)} is over the limit of {MAX_NAME_LENGTH} characters")
