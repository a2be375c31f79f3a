"""A wording as a row of words, and the function words by which the check finds its way in one."""

import re
from collections.abc import Iterable, Mapping, Sequence

from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.wording import Wording

END_MARKS = frozenset(".?!")
MARKS = END_MARKS | frozenset(",:;")
NEGATORS = frozenset(("not", "no", "never", "without", "unable", "nothing"))
HEDGES = frozenset((*closed.MODALS, "will", "if"))
JOINERS = frozenset(("and", "but", "so", "that", "which", "who", "however", "although", "while"))
ARTICLES = frozenset(("a", "an", "the", "your", "their", "its"))
BE = {"is": "is", "was": "is", "am": "is", "are": "are", "were": "are", "be": "be", "been": "be", "being": "be"}
AUXILIARIES = frozenset((*BE, *closed.MODALS, "will", "do", "does", "did", "have", "has"))
WH = frozenset(("what", "which", "where", "when", "who", "how"))
PREPOSITIONS = closed.PREPOSITIONS - {"like"}
FUNCTIONWORDS = (
    (
        MARKS
        | NEGATORS
        | HEDGES
        | JOINERS
        | ARTICLES
        | AUXILIARIES
        | PREPOSITIONS
        | {"or", "whether", "what", "which", "how", "whose", "'s", "any", "some"}
    )
    - {"all", "who", "per"}
    - closed.PARTICLES
)

CONTRACTIONS: dict[str, tuple[str, ...]] = {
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

_PLACE = r"[$£€#]?\{\d+\}(?:%|°\w?|(?:-\w+)+|s\b)?"
WORD = re.compile(rf"{_PLACE}|(?<=\}})'s\b|\w+(?:[-'/]\w+)*|\S")
_NUMBER = re.compile(r"\{(\d+)\}")


def spellings_of(text: str) -> list[str]:
    """Each mark is a word, and so is each value's place with its affixes, as `${0}` and `{1}-star` are."""
    return WORD.findall(text.replace("’", "'"))


def words_of(text: Wording | str) -> tuple[str, ...]:
    return tuple(spellings_of(str(text).lower()))


def value_in(word: str) -> int | None:
    return int(found[1]) if "{" in word and (found := _NUMBER.search(word)) else None


def masked(word: str, mask: str) -> str:
    return _NUMBER.sub(mask, word)


def expanded(words: Iterable[str]) -> list[str]:
    return [part for word in words for part in CONTRACTIONS.get(word, (word,))]


def spelled(word: str, spellings: Mapping[str, str], *, first: bool) -> str:
    """A word as it is written. `first` is whether it starts a sentence."""
    written = spellings.get(word, word)
    return written[0].upper() + written[1:] if first else written


def respelled(words: Sequence[str], spellings: Mapping[str, str]) -> Wording:
    """The one way to write the words. An end mark is added if they have none."""
    words = [*words, "."] if words[-1] not in END_MARKS else words
    starts = (before in END_MARKS for before in (".", *words))
    return Wording.parse(text_of(spelled(w, spellings, first=s) for w, s in zip(words, starts, strict=False)).strip())


def text_of(spellings: Iterable[str]) -> str:
    """With a space before each word that takes one, the first too."""
    return "".join(word if word in MARKS or word == "'s" else f" {word}" for word in spellings)
