"""Which words of a grammar are not known to be English, and so may be misspelt."""

import re
from collections.abc import Iterator

from nlgpipe.lang.dsynts import Category
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en import tables
from nlgpipe.lang.lexicon import Lexicon

_FUNCTION_WORDS = frozenset(
    (
        *(
            *closed.AUXILIARIES,
            *closed.CLAUSE_OPENERS,
            *closed.PARTICLES,
            *closed.NUMBER_WORDS,
            *closed.ORDINALS,
            "a",
            "an",
            "the",
            "not",
        ),
        *("many", "such", "none", "nor", "neither", "unless", "cannot", "everyone", "myself", "yourself", "itself"),
        *("twenty", "thirty", "forty", "fifty", "pm", "km", "kg", "mph", "ok"),
        *(form for pronoun in closed.PRONOUNS.values() for form in (pronoun.object, pronoun.possessive)),
    )
)


def unknown_words(lemma: str, category: Category, lexicon: Lexicon) -> Iterator[tuple[str, Category]]:
    """Names, abbreviations and fixed phrases are taken on trust. A verb must be known as one, to be inflected."""
    if category in ("canned", "text") or (lemma, category) in lexicon.words:
        return
    for index, word in enumerate(lemma.split()):
        if category == "verb" and not index:
            if not _is_verb(word, lexicon):
                yield word, "verb"
        elif not _is_known(word, lexicon):
            pieces = re.findall(r"[^\W\d_]+(?:'\w+)?", word) if not any(map(str.isdigit, word)) else []
            # The short pieces of "e-mail" and "non-stop" are no words.
            shortest = 4 if len(pieces) > 1 else 1
            if any(len(piece) >= shortest and not _is_known(piece, lexicon) for piece in pieces):
                yield word.strip(",;:()") or word, category if category in ("verb", "adjective", "adverb") else "noun"


def _is_verb(word: str, lexicon: Lexicon) -> bool:
    declared = any(category == "verb" and lemma.split(" ")[0] == word for lemma, category in lexicon.words)
    return word == "be" or declared or bool(tables.inflections(word, "verb"))


def _is_known(word: str, lexicon: Lexicon) -> bool:
    word = word.removesuffix("'s")
    if word in _FUNCTION_WORDS or closed.category_of(word) or lexicon.lemmas(word):
        return True
    # "Showtime" and "playlist" are two words written as one.
    halves = ((word[:at], word[at:]) for at in range(3, min(len(word), 30) - 3))
    if any(lexicon.lemmas(first) and "noun" in lexicon.lemmas(second) for first, second in halves):
        return True
    return not word.islower() or any(word in lemma.split() for lemma, _ in lexicon.words)
