"""Words that the grammar does not know, and phrases that it would not say as they were written."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from nlgpipe.errors import quoted
from nlgpipe.grammar.domain import READERS, WORD_TAGS, Phrase, reads_back
from nlgpipe.grammar.notation import Term
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.dsynts import Category, DSyntS
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en import tables
from nlgpipe.lang.en.lexicon import Lexicon
from nlgpipe.lang.en.orthography import realize
from nlgpipe.lang.en.phrases import AUXILIARIES, PhraseReader
from nlgpipe.tools.authoring.faults import Fault

TAG_OF = {category: tag for tag, category in WORD_TAGS.items()}

_FUNCTION_WORDS = frozenset(
    (
        *(*AUXILIARIES, *closed.PARTICLES, *closed.NUMBER_WORDS, *closed.ORDINALS, "a", "an", "the", "not"),
        *("many", "such", "none", "nor", "neither", "unless", "cannot", "everyone", "myself", "yourself", "itself"),
        *("twenty", "thirty", "forty", "fifty", "pm", "km", "kg", "mph", "ok"),
        *(form for pronoun in closed.PRONOUNS.values() for form in (pronoun.object, pronoun.possessive)),
    )
)


def attribute_trees(entry: Element, lexicon: Lexicon) -> Iterator[DSyntS]:
    """The noun phrases in the attributes of a domain, slot or intent, read as the loader reads them."""
    for name in ("thing", "mention", "noun", "unit", "wh"):
        if entry[name]:
            yield PhraseReader("X " * (name == "unit") + entry[name], lexicon, entry.source).noun_phrase()


def unknown_words(tree: DSyntS, lexicon: Lexicon) -> Iterator[tuple[str, Category]]:
    for node in tree.walk():
        yield from _unknown(node.lemma, node.category, lexicon)


def word_faults(tree: DSyntS | Term, lexicon: Lexicon, source: str) -> Iterator[Fault]:
    if isinstance(tree, DSyntS):
        words = list(unknown_words(tree, lexicon))
    else:
        lemmas = ((term.name, term.category) for term in tree.walk() if term.kind == "word")
        words = [word for lemma, category in lemmas if category for word in _unknown(lemma, category, lexicon)]
    for word, category in words:
        yield Fault(source, _problem(word, category, lexicon))


def read_back_faults(phrase: Phrase, lexicon: Lexicon) -> Iterator[Fault]:
    if reads_back(phrase, lexicon):
        return
    tree = phrase.tree
    if READERS[phrase.role] is PhraseReader.verb_phrase:
        tree = tree.changed(tree.features._replace(form="base"))
    said = realize(tree, lexicon).fill([])[0].rstrip(".")
    said = phrase.text[0] + said[1:] if said[:1].lower() == phrase.text[0] else said
    if said != phrase.text:
        yield Fault(phrase.source, f"{quoted(phrase.text)} would be said as {quoted(said)}; word it another way")


def _unknown(lemma: str, category: Category, lexicon: Lexicon) -> Iterator[tuple[str, Category]]:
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
                yield word.strip(",;:()") or word, category if category in TAG_OF else "noun"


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


def _problem(word: str, category: Category, lexicon: Lexicon) -> str:
    entry = f'<{TAG_OF[category]} lemma="{word}"/>'
    if category == "verb" and (known := lexicon.lemmas(word)):
        if "verb" in known:
            return f'write the verb {quoted(word)} in its plain form, "{known["verb"]}"'
        return f"{quoted(word)} is read as a verb here; if it is one, add {entry} to a <lexicon>"
    similar = sorted(filter(lexicon.lemmas, _one_edit_from(word)))
    transposed = [other for other in similar if sorted(other) == sorted(word)]
    near = transposed or get_close_matches(word, similar, n=1)
    hint = f'did you mean "{near[0]}"? If not,' if near else "if it is spelt right,"
    return f"unknown word {quoted(word)}; {hint} add {entry} to a <lexicon>"


def _one_edit_from(word: str) -> set[str]:
    cuts = [(word[:at], word[at:]) for at in range(min(len(word), 30) + 1)]
    letters = ("", *"abcdefghijklmnopqrstuvwxyz")
    changed = {head + letter + tail[skip:] for head, tail in cuts for letter in letters for skip in (0, 1)}
    return changed | {head + tail[1::-1] + tail[2:] for head, tail in cuts}
