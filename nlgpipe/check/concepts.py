"""What the forms and the synonyms of a word have in common."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from nlgpipe.acts.names import key
from nlgpipe.check.words import expanded, words_of
from nlgpipe.grammar.domain import Domain, Intent, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.lexicon import Lexicon

_WORDS_KEPT = 8192
_FUNCTION_WORDS = frozenset((*closed.AUXILIARIES, *closed.ARTICLES, *closed.POSSESSIVE, "been", "not"))


class Concepts:
    """A word's concept is its lemma, or the first of the lemma's synonyms: "departs" and "leaving" give "leave"."""

    def __init__(self, lexicon: Lexicon, synonyms: Mapping[str, Sequence[str]]) -> None:
        self.lexicon, self.synonyms = lexicon, synonyms
        self.of = lru_cache(_WORDS_KEPT)(self._of)

    def within(self, texts: Iterable[str]) -> frozenset[str]:
        """Of each word, and of each part of a hyphenated one."""
        words = {word for text in texts for word in expanded(words_of(text))}
        return frozenset(self.of(part) for word in words for part in (word, *word.split("-")))

    def is_content(self, word: str) -> bool:
        """Whether a word is a noun, a verb or the like, and so shows which act it is from."""
        is_function = self.lexicon.language.category_of(word) or word in _FUNCTION_WORDS
        return len(word) > 2 and word[0].isalpha() and not is_function

    def content_of(self, texts: Iterable[str]) -> frozenset[str]:
        return self.within(word for text in texts for word in expanded(words_of(text)) if self.is_content(word))

    def _of(self, word: str) -> str:
        word = word.removesuffix("'s") or word
        lemmas = self.lexicon.lemmas(word)
        choices = list(filter(None, (lemmas.get("verb"), lemmas.get("noun"), word.replace("-", ""))))
        listed = next((choice for choice in (word, *choices) if choice in self.synonyms), None)
        return self.synonyms[listed][0] if listed else next(iter(choices), word)


def descriptions(grammar: Grammar, domain: Domain, entry: Slot | Intent) -> list[str]:
    """The name of a slot or an intent as words, and what its schema says of it."""
    service = grammar.services.get(key(domain.name))
    parts = (service.slots, service.intents) if service else ()
    found = (other.description for part in parts for other in part if key(other.name) == key(entry.name))
    return [spaced(entry.name), *found]


def spaced(name: str) -> str:
    return re.sub(r"[-_.]|(?<=[a-z])(?=[A-Z])", " ", name)
