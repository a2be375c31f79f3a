"""A wording as a row of words."""

import re
from collections.abc import Iterable

from nlgpipe.lang.wording import Wording

# Each mark is a word, and so is each hole.
WORD = re.compile(r"\{\d+\}|(?<=\})'s\b|(?<=\})s\b|\w+(?:[-'/]\w+)*|\S")

_CONTRACTIONS: dict[str, tuple[str, ...]] = {
    **{f"{verb}n't": (verb, "not") for verb in ("is", "are", "was", "were", "do", "does", "did", "has", "have")},
    **{f"{verb}n't": (verb, "not") for verb in ("could", "would", "should")},
    **{"can't": ("can", "not"), "cannot": ("can", "not"), "won't": ("will", "not"), "let's": ("let", "us")},
    **{f"{word}'s": (word, "is") for word in ("it", "that", "there", "here", "what")},
    **{f"{word}'re": (word, "are") for word in ("you", "we", "they")},
    **{f"{word}'ve": (word, "have") for word in ("i", "you", "we")},
    **{f"{word}'d": (word, "would") for word in ("i", "you")},
    **{f"{word}'ll": (word, "will") for word in ("i", "you", "it", "that")},
    "i'm": ("i", "am"),
}


def words_of(text: Wording | str) -> tuple[str, ...]:
    """In lower case."""
    return tuple(WORD.findall(str(text).lower().replace("’", "'")))


def expanded(words: Iterable[str]) -> tuple[str, ...]:
    """Without contractions."""
    return tuple(part for word in words for part in _CONTRACTIONS.get(word, (word,)))
