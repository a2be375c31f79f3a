"""Whether the tree that was read from a phrase would be said in the same words."""

from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en.syntax import WordOrder
from nlgpipe.lang.en.words import is_form, verb_of, words_of
from nlgpipe.lang.language import PhraseKind
from nlgpipe.lang.lexicon import Lexicon

_THEY = DSyntS("they", "pronoun")
_SAME = {"had better": "should", "got to": "to", "need not": "do not need to", "needs not": "does not need to"}


def misreading(text: str, kind: PhraseKind, tree: DSyntS, lexicon: Lexicon) -> str | None:
    """What would be said, if that differs by more than agreement that depends on the value or the subject."""
    is_verb_phrase = kind in ("predicate", "action", "goal")
    subject = tree.child("I")
    tokens = WordOrder(lexicon, contract=False).tokens_of(tree.adding(("I", _THEY)) if is_verb_phrase else tree)
    pieces = ((" " if token in ("word", "article") else "") + word for token, word, node in tokens if node is not _THEY)
    said = "".join(pieces).strip().rstrip(".?!")
    pivot = tree.child("II") if subject and subject.lemma == "there" else subject
    agrees = not is_verb_phrase and not (pivot and pivot.category == "value")
    written, spoken = (_comparable(words, lexicon, agrees=agrees) for words in (text, said))
    if is_verb_phrase and written[0][:1] == ["to"]:
        del written[0][0]
    if kind == "question" and subject and "?" not in text and written[0][:1] == [subject.lemma.lower()]:
        # "you need parking" is asked as "Do you need parking?".
        return None
    return None if written == spoken else said


def _comparable(text: str, lexicon: Lexicon, *, agrees: bool) -> tuple[list[str], list[str]]:
    """The words in order, and those that the realizer places by its own rules."""
    plain = " ".join(words_of(text.replace('"', ""), lexicon)).lower().replace(",", "").replace("'s ", " is ")
    for phrase, same in _SAME.items():
        plain = f" {plain} ".replace(f" {phrase} ", f" {same} ").strip()
    words = ["a" if word == "an" else word for word in words_of(plain, lexicon)]
    if not agrees:
        words = [_unagreed(word, lexicon) for word in words]
        words = [word for word in words if word != "do"]
    movable = closed.PREVERBAL_ADVERBS | {"not"}
    return [word for word in words if word not in movable], sorted(set(words) & movable - {"please"})


def _unagreed(word: str, lexicon: Lexicon) -> str:
    if word in ("was", "were"):
        return "was"
    return verb_of(word, lexicon) if word in closed.BE or is_form(word, "third-person", lexicon) else word
