"""Choosing among a turn's wordings: by style, then against repeating oneself, then by score."""

import re
from collections.abc import Callable, Sequence
from math import exp
from random import Random
from typing import TypeVar

from nlgpipe.acts.turn import TURNS_REMEMBERED, EarlierTurn
from nlgpipe.immutable import immutable
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.lang.tokens import tokens_of
from nlgpipe.lang.wording import Wording
from nlgpipe.realizers.styles.measures import meets

T = TypeVar("T")

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
# At a variety of 1, this many of the best wordings can be drawn.
_NEAR_BEST = 6
_CHARACTERS_REMEMBERED = 10_000


@immutable()
class Candidate:
    wording: Wording
    met: frozenset[str]


def by_style(
    items: Sequence[T], wording_of: Callable[[T], Wording], styles: frozenset[str], lexicon: Lexicon
) -> list[T]:
    """Those that meet the most styles first, then those nearest to a length that they miss, else as they were."""

    def shortfall(item: T) -> tuple[int, int]:
        wording = wording_of(item)
        unmet = styles - met_styles(wording, styles, lexicon)
        length = len(tokens_of(wording))
        return len(unmet), length if "short" in unmet else -length if "long" in unmet else 0

    return sorted(items, key=shortfall) if styles else list(items)


def met_styles(wording: Wording, styles: frozenset[str], lexicon: Lexicon) -> frozenset[str]:
    if not styles:
        return styles
    met = [style for style in styles if meets(style, wording, lexicon)]
    return styles if len(met) == len(styles) else frozenset(met)


def choose(
    candidates: Sequence[Candidate], values: Sequence[str], context: Sequence[EarlierTurn], variety: float, seed: int
) -> Candidate:
    """The first candidate, unless the conversation has just heard it or `variety` draws another near the top."""
    if not (context or variety):
        return candidates[0]
    heard = [turn.text[-_CHARACTERS_REMEMBERED:].strip().casefold() for turn in context[-TURNS_REMEMBERED:]]
    by_staleness: dict[int, list[Candidate]] = {}
    for candidate in candidates:
        if len(candidate.met) < len(candidates[0].met):
            break
        staleness = _staleness(candidate.wording.fill(values)[0], heard) if heard else 0
        if not (staleness or variety):
            return candidate
        by_staleness.setdefault(staleness, []).append(candidate)
        if len(by_staleness.get(0, ())) == _NEAR_BEST:
            break
    equals = by_staleness[min(by_staleness)]
    if not variety:
        return equals[0]
    near_best = equals[: 2 + round(variety * (_NEAR_BEST - 2))]
    random = Random(f"{seed} {len(context)} {near_best[0].wording} {list(values)!a}")
    return random.choices(near_best, [exp(-rank / (4 * variety)) for rank in range(len(near_best))])[0]


def _staleness(text: str, heard: list[str]) -> int:
    """The number of the latest turn that was this text or asked one of its questions, give or take a cue word."""
    text = text.strip().casefold()
    questions = [sentence for sentence in _SENTENCE_END.split(text) if sentence.endswith("?")] if "?" in text else ()
    for number in range(len(heard), 0, -1):
        if (earlier := heard[number - 1]) == text:
            return number
        for question in questions:
            # Splitting is slow, and a turn that lacks the question's last word has not asked it.
            for old in _SENTENCE_END.split(earlier) if question.rpartition(" ")[2] in earlier else ():
                if question.endswith(old) or old.endswith(question):
                    return number
    return 0
