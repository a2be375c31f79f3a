"""Hints to the judge: what rules can tell about a word of a text, though not surely enough to refuse the text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntFlag, auto
from itertools import combinations, pairwise
from typing import NamedTuple

from nlgpipe.check.concepts import Concepts
from nlgpipe.check.words import expanded, words_of
from nlgpipe.lang.wording import Wording

# How near a value each word is, from 0 to 1
Neighbours = Mapping[str, float]

_ENDS, _BREAKS = frozenset(".?!;"), frozenset((",", "and", "but", "or", "while", "whereas", "than"))
_DETERMINERS = frozenset(("a", "an", "the", "your", "$", '"'))
_FARTHEST, _BREAK_LENGTH = 8, 3
_LEAST_GAIN = 0.2


class Hint(IntFlag):
    # Only one side of a relation has the word.
    NUCLEUS = auto()
    SUPPORT = auto()
    # The word is from an act without a value, and the text has none of that act's words.
    UNSAID = auto()
    # The value and another would each suit the other's place better.
    CROSSED = auto()
    # The value is a date before or after the turn's `now`.
    PAST = auto()
    FUTURE = auto()
    # The word is in a question.
    ASKED = auto()
    # The other text has the word after the same word.
    COPIED = auto()


class Item(NamedTuple):
    """A word with its concepts, of which "isn't" has two. A value's only concept is its hole, as in "{0}"."""

    text: str
    concepts: frozenset[str]


def asked(items: Sequence[Item]) -> set[int]:
    """The places of the words in questions."""
    ends = [-1, *(place for place, item in enumerate(items) if item.text in (".", "?", "!"))]
    return {place for start, end in pairwise(ends) if items[end].text == "?" for place in range(start + 1, end + 1)}


def copied(items: Sequence[Item], others: Sequence[Item]) -> set[int]:
    bigrams = {(first.concepts, second.concepts) for first, second in pairwise(others)}
    return {place for place, (a, b) in enumerate(pairwise(items), 1) if (a.concepts, b.concepts) in bigrams}


def neighbours_in(wordings: Iterable[Wording], concepts: Concepts) -> dict[str, dict[str, float]]:
    """For each hole, how near it each content word and each other hole comes in any of the wordings."""
    found: dict[str, dict[str, float]] = defaultdict(dict)
    for wording in wordings:
        words = expanded(words_of(wording))
        for place, hole in enumerate(words):
            if hole[0] == "{" and hole[-1] == "}":
                for word, nearness in _around(words, place, concepts):
                    found[hole][word] = max(nearness, found[hole].get(word, 0))
    return dict(found)


def crossed(wording: Wording, usual: Mapping[str, Neighbours], concepts: Concepts) -> set[str]:
    """The holes that would be nearer their `usual` neighbours if two changed places."""
    actual = neighbours_in([wording], concepts)

    def gain(a: str, b: str) -> float:
        """Of putting `b` where `a` is."""
        others = ((word, nearness) for word, nearness in actual[a].items() if word not in (a, b))
        return sum(nearness * (usual[b].get(word, 0) - usual[a].get(word, 0)) for word, nearness in others)

    pairs = combinations(actual.keys() & usual.keys(), 2)
    return {hole for a, b in pairs if gain(a, b) + gain(b, a) > _LEAST_GAIN for hole in (a, b)}


def _around(words: Sequence[str], place: int, concepts: Concepts) -> Iterator[tuple[str, float]]:
    """Of the function words, only a preposition just before the hole counts."""
    before = next((word for word in words[:place][::-1] if word not in _DETERMINERS), ".")
    if concepts.lexicon.language.category_of(before) == "preposition":
        yield f"{before} _", 0.7
    for side in (words[:place][::-1], words[place + 1 :]):
        distance = 1
        for word in side:
            if word in _ENDS or distance > _FARTHEST:
                break
            if word in _BREAKS:
                distance += _BREAK_LENGTH
            elif word[0] == "{" or concepts.is_content(word):
                yield word if word[0] == "{" else concepts.of(word), distance**-0.7
                distance += 1
