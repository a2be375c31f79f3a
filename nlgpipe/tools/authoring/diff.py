"""`grammar diff`: which outputs differ between two grammars, over a corpus."""

import re
from collections import Counter
from collections.abc import Iterable

from attrs import evolve, frozen

from nlgpipe.acts.formats import BadTurn
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator


@frozen
class Change:
    """Turns of one shape whose words changed in one way. `place`, `old` and `new` are those of the first."""

    shape: str
    count: int
    place: str
    old: str
    new: str


@frozen
class Diff:
    """`failures` has a message for each turn that cannot be read, or that the new grammar cannot say."""

    changes: tuple[Change, ...]
    turns: int
    failures: tuple[str, ...]


@frozen
class _Output:
    text: str
    wording: str
    error: str | None = None


def diff_outputs(
    old: Generator, new: Generator, turns: Iterable[tuple[str, Turn | BadTurn]], domain: str | None
) -> Diff:
    """The commonest change comes first. `domain` may be one that only the new grammar has."""
    counts: Counter[tuple[str, str, str]] = Counter()
    first: dict[tuple[str, str, str], Change] = {}
    failures, total = [], 0
    for place, read in turns:
        total += 1
        if isinstance(read, BadTurn):
            failures.append(read.error)
            continue
        turn = read if read.domain else evolve(read, domain=domain)
        before, after = _output(old, turn), _output(new, turn)
        if after.error:
            failures.append(f"{place}: {after.error}")
        if before.text != after.text and not (before.error and after.error):
            kind = (_shape(turn), before.wording, after.wording)
            counts[kind] += 1
            first.setdefault(kind, Change(kind[0], 1, place, before.text, after.text))
    changes = tuple(evolve(first[kind], count=count) for kind, count in counts.most_common())
    return Diff(changes, total, tuple(failures))


def _output(nlg: Generator, turn: Turn) -> _Output:
    try:
        result = nlg.say(turn)
    except TurnError as error:
        return _Output(f"error: {error}", "", str(error))
    wording = result.text
    for span in reversed(result.spans):
        wording = f"{wording[: span.start]}{{{span.slot}}}{wording[span.end :]}"
    # "a" or "an", and a full stop after a value, depend on the value, so they must not split a group.
    return _Output(result.text, re.sub(r"\b([Aa])n (?=\S?\{)|(?<=\})\.", lambda m: f"{m[1]} " if m[1] else "", wording))


def _shape(turn: Turn) -> str:
    setting = " ".join(filter(None, (turn.domain, turn.intent)))
    acts = " ".join(f"{act.act}({act.slot or ''})" for act in turn.acts)
    return f"{setting}: {acts}" if setting else acts
