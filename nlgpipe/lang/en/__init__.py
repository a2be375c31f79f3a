"""English: its morphology, word order and spelling, and a reader for the phrases of grammars."""

from collections.abc import Iterable, Sequence

from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.en import (
    articles,
    closed_classes,
    constituents,
    counting,
    known_words,
    modality,
    orthography,
    phrases,
    reading_back,
    syntax,
)
from nlgpipe.lang.en.morphology import EnglishLexicon
from nlgpipe.lang.language import Hole, Token
from nlgpipe.lang.lexicon import Lexicon, Word


class English:
    """`Language` says what each method does."""

    category_of = staticmethod(closed_classes.category_of)
    ordinal = staticmethod(closed_classes.ordinal)
    read = staticmethod(phrases.read)
    misreading = staticmethod(reading_back.misreading)
    with_features = staticmethod(modality.with_features)
    denial = staticmethod(modality.denial)
    in_tense = staticmethod(modality.in_tense)
    unknown_words = staticmethod(known_words.unknown_words)
    linearizer = staticmethod(syntax.WordOrder)
    is_wh = staticmethod(constituents.is_wh)
    find_wh = staticmethod(constituents.find_wh)
    precedes_noun = staticmethod(constituents.precedes_noun)
    final_article = staticmethod(articles.final_article)
    article_before = staticmethod(articles.article_before)
    agreeing_with_one = staticmethod(counting.agreeing_with_one)

    def lexicon(self, words: Iterable[Word] = ()) -> Lexicon:
        return EnglishLexicon(self, words)

    def spell(self, tokens: Sequence[Token]) -> list[tuple[str | Hole, DSyntS]]:
        return orthography.spell(tokens, self)
