"""Words that the grammar does not know, and phrases that it would not say as they were written."""

from collections.abc import Iterator
from difflib import get_close_matches

from nlgpipe.errors import quoted
from nlgpipe.grammar.domain import PHRASE_KINDS, WORD_TAGS, Phrase, Slot
from nlgpipe.grammar.notation import Term
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.dsynts import Category, DSyntS
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.tools.authoring.faults import Fault

TAG_OF = {category: tag for tag, category in WORD_TAGS.items()}


def attribute_trees(entry: Element, lexicon: Lexicon) -> Iterator[DSyntS]:
    """The noun phrases in the attributes of a domain, slot or intent, read as the loader reads them."""
    for name in ("thing", "mention", "noun", "unit", "wh"):
        if entry[name]:
            yield lexicon.language.read("X " * (name == "unit") + entry[name], "noun_phrase", lexicon, entry.source)


def unknown_words(tree: DSyntS, lexicon: Lexicon) -> Iterator[tuple[str, Category]]:
    for node in tree.walk():
        yield from lexicon.language.unknown_words(node.lemma, node.category, lexicon)


def word_faults(tree: DSyntS | Term, lexicon: Lexicon, source: str) -> Iterator[Fault]:
    if isinstance(tree, DSyntS):
        words = list(unknown_words(tree, lexicon))
    else:
        lemmas = ((term.name, term.category) for term in tree.walk() if term.kind == "word")
        unknown = lexicon.language.unknown_words
        words = [word for lemma, category in lemmas if category for word in unknown(lemma, category, lexicon)]
    for word, category in words:
        yield Fault(source, _problem(word, category, lexicon))


def read_back_faults(phrase: Phrase, lexicon: Lexicon) -> Iterator[Fault]:
    if said := lexicon.language.misreading(phrase.text, PHRASE_KINDS[phrase.role], phrase.tree, lexicon):
        yield Fault(phrase.source, f"{quoted(phrase.text)} would be said as {quoted(said)}; word it another way")


def denial_faults(phrase: Phrase, slot: Slot, lexicon: Lexicon) -> Iterator[Fault]:
    """A yes/no phrase whose denial cannot be made, or depends on what its modal means."""
    if slot.type.name != "boolean" or phrase.when or phrase.role not in ("predicate", "action", "clause"):
        return
    if any("no" in other.when for other in slot.phrases if other.role == phrase.role):
        return
    hint = f'add a <{phrase.role} when="no">'
    if not lexicon.language.denial(phrase.tree, lexicon):
        yield Fault(phrase.source, f"{quoted(phrase.text)} cannot be negated; {hint}")
    elif (modal := phrase.tree.features.modal) in ("may", "should", "ought"):
        yield Fault(phrase.source, f'"{modal}" can give a rule or a likelihood, which are denied differently; {hint}')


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
