"""How varied some delexicalised texts are."""

from collections import Counter
from collections.abc import Sequence

from attrs import frozen

from nlgpipe.lang.tokens import VALUE, tokenize
from nlgpipe.lang.wording import Wording
from nlgpipe.tools.evaluation.outputs import template_text


@frozen
class Diversity:
    """`phrase` is the 4-gram that the most texts share, which reveals filler. `tokens` is the mean length."""

    vocabulary: int
    distinct_bigrams: float | None
    distinct_texts: float
    tokens: float
    phrase: str
    phrase_share: float

    def commonest(self) -> str:
        return f"{self.phrase_share:.1%}: {self.phrase}" if self.phrase else "-"


def diversity(wordings: Sequence[Wording]) -> Diversity:
    texts = [
        tuple("X" if token == VALUE.lower() else token for token in tokenize(template_text(wording, VALUE)))
        for wording in wordings
    ]
    bigrams = [bigram for text in texts for bigram in _grams(text, 2)]
    phrases = Counter(phrase for text in texts for phrase in dict.fromkeys(_grams(text, 4)))
    phrase, count = phrases.most_common(1)[0] if phrases else ((), 0)
    return Diversity(
        len({token for text in texts for token in text if token[0].isalpha()} - {"X"}),
        len(set(bigrams)) / len(bigrams) if bigrams else None,
        len(set(texts)) / len(texts),
        sum(map(len, texts)) / len(texts),
        " ".join(phrase),
        count / len(texts),
    )


def _grams(tokens: tuple[str, ...], n: int) -> list[tuple[str, ...]]:
    return [tokens[start : start + n] for start in range(len(tokens) - n + 1)]
