"""A turn's skeleton: all of its acts but the text of their values. It is far cheaper to take than the acts are to read.

Nothing is validated here. A skeleton means something only once a turn that has it has been read in full.
"""

import re
from collections.abc import Hashable, Sequence
from typing import Any

from nlgpipe.acts.turn import Act
from nlgpipe.acts.typed import texts_of

Skeleton = tuple[list[Hashable], list[str]]

_LONGEST_STRING = 20_000
# Only the simplest values, in plain quotes or none. As they hold no "=", none of them can hide another.
_VALUE = re.compile(
    r"""="?(
        (?<=") [^"\\=]++ (?=")
        | (?<==) [^\s,;()=\["'‘“] [^,;()=]*+ (?<!\s) (?=\)|,(?!\d))
    )""",
    re.VERBOSE,
)


def skeleton_of(acts: Any) -> Skeleton | None:
    """The bones and the values of an act string, or of a list of acts or of their records. None for all else."""
    if type(acts) is str:
        pieces = _VALUE.split(acts) if len(acts) < _LONGEST_STRING else None
        return (pieces[::2], pieces[1::2]) if pieces else None
    return _of_list(acts) if type(acts) is list or type(acts) is tuple else None


def _of_list(acts: Sequence[Any]) -> Skeleton | None:
    bones: list[Any] = []
    values: list[str] = []
    for act in acts:
        if type(act) is dict:
            get = act.get
            given, entity = get("values"), get("entity")
            if type(given) is not list or len(given) != 1 or type(given[0]) is not str or "value" in act:
                given = _texts(given, get("value"))
            # 1, 1.0 and True are equal as keys, but not as labels.
            bones += (len(given), get("act"), get("slot"), get("domain"), entity, type(entity), *act)
        elif type(act) is Act:
            given = act.values
            bones += (len(given), act.act, act.slot, act.domain, act.entity, Act)
        else:
            return None
        values += given
    return bones, values


def _texts(values: object, value: object) -> Sequence[str]:
    return () if value is None and (values is None or values == []) else texts_of(values) + texts_of(value)
