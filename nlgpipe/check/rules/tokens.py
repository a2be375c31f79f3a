"""A text as the tokens that the rules compare. The grammar's sentences and a realizer's are read by the same steps."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from nlgpipe.check.concepts import Concepts
from nlgpipe.check.cues import Phrase
from nlgpipe.lang.en import closed_classes as closed

ENDS = frozenset(".?")
# These part the acts of a sentence.
JOINERS = frozenset((",", "and", "or"))
CONNECTIVES = frozenset(("because", "so", "although", "but", "if", "then"))
BREAKS = ENDS | JOINERS | CONNECTIVES
NOT, YOUR = "not", "your"
# A word of these changes a claim, so it is never passed over merely because another sentence for the act has it.
OPERATORS = frozenset((NOT, "was", "will", *closed.MODALS))
# After "and", one of these starts a clause that an earlier negation does not reach.
CLAUSE_WORDS = frozenset(("is", "have", "do", "was", "will", "can", "with", *map(str.lower, closed.PRONOUNS), "there"))

_PAST = "+past"
_FORMS = {
    **dict.fromkeys(("no", "never", "without", "unable", "neither", "nor"), NOT),
    **dict.fromkeys(("am", "are", "be", "been"), "is"),
    **dict.fromkeys(("were", "did", "had"), "was"),
    **{"has": "have", "does": "do", "an": "a", "!": ".", ";": ",", ":": ",", "—": ",", "–": ",", "%": "percent"},
}
_KEPT = frozenset((*closed.AUXILIARIES, "being", *closed.PREPOSITIONS))
_DETERMINERS = frozenset((*closed.ARTICLES, YOUR))


class Token(NamedTuple):
    """`meaning` is a word's concept, or a hole with the preposition before it, as in "from {0}"."""

    meaning: str
    written: str
    hole: int | None = None


class Tokenizer:
    def __init__(self, concepts: Concepts) -> None:
        self.concepts = concepts
        self._compounds = {tuple(name.split()): names[0] for name, names in concepts.synonyms.items() if " " in name}

    def meaning(self, word: str) -> str:
        """A verb in the past is not the same as one in the present."""
        if word in _FORMS or (word in _KEPT and word not in self.concepts.synonyms):
            return _FORMS.get(word, word)
        lexicon = self.concepts.lexicon
        verb = lexicon.lemmas(word).get("verb", word)
        is_past = verb != word and word in (lexicon.verb_form(verb, form) for form in ("past", "past-participle"))
        return self.concepts.of(word) + _PAST * (is_past and word not in self.concepts.synonyms)

    def tokens(self, words: Phrase, idioms: Mapping[Phrase, str]) -> list[Token]:
        """An idiom is one token with the meaning given, or none if that is empty. A text always has an end mark."""
        tokens: list[Token] = []
        synonyms = self.concepts.synonyms
        words = tuple(part for word in words for part in ([word] if word in synonyms else word.split("-")) if part)
        for meaning, written in self._units(words, {**self._compounds, **idioms}):
            if written[0] == "{" and written[-1] == "}":
                start = len(tokens) - bool(tokens and tokens[-1].meaning in _DETERMINERS)
                link = (
                    tokens.pop(start - 1).meaning if start and tokens[start - 1].meaning in closed.PREPOSITIONS else ""
                )
                tokens.append(Token(f"{link} {written}".strip(), written, int(written[1:-1])))
            elif meaning in BREAKS and tokens and tokens[-1].meaning == ",":
                tokens[-1] = Token(meaning, written)
            elif meaning and not (meaning == "," and (not tokens or tokens[-1].meaning in BREAKS)):
                tokens.append(Token(meaning, written))
        return tokens if tokens and tokens[-1].meaning in ENDS else [*tokens, Token(".", ".")]

    def _units(self, words: Phrase, idioms: Mapping[Phrase, str]) -> Iterator[tuple[str, str]]:
        longest, place = max(map(len, idioms), default=0), 0
        while place < len(words):
            phrases = (words[place : place + size] for size in range(longest, 0, -1))
            phrase = next((phrase for phrase in phrases if phrase in idioms), words[place : place + 1])
            yield idioms[phrase] if phrase in idioms else self.meaning(phrase[0]), " ".join(phrase)
            # An idiom that ends in a mark, as "is that right?" does, leaves the mark to be read.
            place += max(1, len(phrase) - (phrase[-1] in ("?", ":")))


def without_asides(words: Phrase, asides: Iterable[Phrase]) -> Phrase:
    """An aside stands between marks: "Okay, …", "…, thank you.", "Arr! …"."""
    asides, kept, start = frozenset(asides), list[str](), 0
    for end, mark in enumerate((*words, ".")):
        if mark in (".", "?", "!", ",", ":", ";"):
            if words[start:end] + ("?",) * (mark == "?") not in asides:
                kept += words[start : end + 1]
            elif kept and kept[-1] == "," and mark != ",":
                kept[-1] = mark
            start = end + 1
    return tuple(kept)
