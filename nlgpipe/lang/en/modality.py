"""Changing the tense, mood or polarity of a phrase without losing those that it was written with."""

from collections.abc import Mapping
from typing import Any, Literal

from attrs import evolve

from nlgpipe.lang.dsynts import DSyntS, Edge, Features
from nlgpipe.lang.en import tables
from nlgpipe.lang.en.constituents import find_wh
from nlgpipe.lang.en.verbs import HAVE_TO, as_advice
from nlgpipe.lang.en.words import verb_is
from nlgpipe.lang.lexicon import PERSON, Lexicon

# Each word turns a statement into its denial by taking the other's place. "" leaves no word.
_FROM_NEGATIVE = {
    "no": "",
    "never": "",
    "no longer": "still",
    "none": "some",
    "nobody": "someone",
    "nothing": "something",
}
_OPPOSITE_ADVERBS = {"still": "no longer", "sometimes": "never", "rarely": "often"}
_OPPOSITE_SUBJECTS = {
    **{word: f"not {word}" for word in ("all", "both", "every", "everyone", "everything")},
    **{"each": "not every", "some": "no", "someone": "nobody", "anyone": "nobody", "something": "nothing"},
}
# Words that belong only in a denied, or only in an affirmed, statement.
_WHEN_DENIED = {"some": "any", "something": "anything", "someone": "anyone", "already": "", "just": "", "also": ""}
_WHEN_AFFIRMED = {"any": "some", "anything": "something", "anyone": "someone", "yet": "", "anymore": "", "still": ""}
_OBLIGING = ("must", "shall", "should", "ought")


def with_features(tree: DSyntS, wanted: Mapping[str, Any], lexicon: Lexicon) -> DSyntS | None:
    """The phrase "pay X" as a progressive is "are paying X". "paid X" stays as it is, and has no infinitive."""
    if verbs := _joined_verbs(tree):
        if wanted.get("mood") == "question" or any(map(find_wh, verbs)):
            return None
        later = {**wanted, "form": "base"} if wanted.get("form") == "infinitive" else wanted
        return _with_conjuncts(tree, [with_features(v, wanted if v is verbs[0] else later, lexicon) for v in verbs])
    if tree.category != "verb":
        return None if tree.category == "canned" else tree.changed(tree.features._replace(**wanted))
    tree = as_advice(tree)
    own, changes, form = tree.features, dict(wanted), wanted.get("form", "finite")
    is_tensed = own.is_tensed or tree.lemma == HAVE_TO or _is_going_to(tree)
    if is_tensed and (form != "finite" or any(map(wanted.get, ("modal", "tense", "perfect")))):
        return None
    if (wanted.get("negated") or wanted.get("passive") is False) and (own.negated or _affirmed(tree) != tree):
        # Not doing something can neither be denied with another "not" nor be done for the user.
        return None
    if form != "finite" and verb_is(tree.lemma, "desire", lexicon):
        return None
    if form == "participle" and _is_stative(tree, lexicon):
        return None
    if form in ("infinitive", "base") or (wanted.get("progressive") and (is_tensed or _is_stative(tree, lexicon))):
        changes["progressive"] = own.progressive and form == "finite"
    if own.passive and wanted.get("passive") is False:
        # The passive's subject is the user: "be sent a receipt" is "send you a receipt".
        you: Edge = ("III" if tree.child("II") else "II", DSyntS("you", "pronoun", source=tree.source))
        tree = tree.changed(children=(you, *tree.children))
    if wanted.get("mood") == "question" and own.modal == "must" and not (own.negated or own.perfect):
        return _governed(tree, HAVE_TO, Features()._replace(**changes))
    if wanted.get("mood") == "question" and own.modal in ("may", "ought"):
        changes["modal"] = "could" if own.modal == "may" else "should"
    return tree.changed(own._replace(**changes))


def in_tense(tree: DSyntS, tense: Literal["past", "future"], lexicon: Lexicon) -> DSyntS:
    if verbs := _joined_verbs(tree):
        return _with_conjuncts(tree, [in_tense(verb, tense, lexicon) for verb in verbs]) or tree
    own = tree.features
    if tree.category != "verb" or own.is_tensed or own.form != "finite" or own.mood == "imperative":
        return tree
    is_arranged = own.passive and verb_is(tree.lemma, "arranging", lexicon)
    if tense == "future" and (is_arranged or own.progressive or _is_stative(tree, lexicon)):
        # These hold now of a later day: "is due on X", "is booked for X", "is arriving on X".
        return tree
    return tree.changed(own._replace(tense=tense, progressive=own.progressive and _is_going_to(tree)))


def denial(tree: DSyntS, lexicon: Lexicon) -> DSyntS | None:
    """The denial of "must be signed" is "doesn't have to be signed", and that of "never expires" is "expires"."""
    if verbs := _joined_verbs(tree):
        joined = evolve(tree, lemma="and" if tree.lemma == "or" else "or")
        return _with_conjuncts(joined, [denial(verb, lexicon) for verb in verbs])
    affirmed = _affirmed(tree)
    if tree.category != "verb":
        opposite = {"with": "without", "without": "with"}.get(tree.lemma)
        return affirmed if affirmed != tree else evolve(tree, lemma=opposite) if opposite else None
    if tree.features.negated:
        affirmed = _reworded(tree.changed(tree.features._replace(negated=False)), _WHEN_AFFIRMED)
    if affirmed != tree:
        # What is not forbidden is allowed.
        affirmed = as_advice(affirmed)
        forbids = affirmed.features.modal in _OBLIGING
        return affirmed.changed(affirmed.features._replace(modal="can")) if forbids else affirmed
    if not tree.features.modal and (opposed := _with_opposite(tree, "ADV", _OPPOSITE_ADVERBS)):
        return opposed
    if opposed := _with_opposite(tree, "I", _OPPOSITE_SUBJECTS):
        # The subject carries the negation: "nobody has to sign".
        opposed = _negated(opposed, lexicon)
        return opposed.changed(opposed.features._replace(negated=False))
    if any(adverb.lemma == "already" for adverb in tree.all("ADV")):
        yet = DSyntS("", "preposition", children=(("II", DSyntS("yet", "adverb", source=tree.source)),))
        tree = tree.adding(("ATTR", yet))
    return _negated(_reworded(as_advice(tree), _WHEN_DENIED), lexicon)


def _negated(verb: DSyntS, lexicon: Lexicon) -> DSyntS:
    """A "not" after "must", "should", "may" or "might" would deny the verb and leave the modal standing."""
    own, subject = verb.features._replace(negated=True), verb.child("I")
    if own.modal in ("must", "shall") and not own.perfect:
        return _governed(verb, HAVE_TO, Features(negated=True))
    if own.modal in ("should", "ought"):
        if subject and (subject.lemma == "you" or PERSON in lexicon.above(subject.lemma, "noun")) and not own.perfect:
            return _governed(verb, "need", Features(negated=True))
        return _governed(verb, "expect", Features(negated=True, passive=True))
    is_state = verb.lemma == HAVE_TO or (not own.passive and verb_is(verb.lemma, "stative", lexicon))
    if own.modal in ("may", "might") and (own.perfect or is_state):
        return verb.changed(own._replace(modal=None))
    if own.modal == "might":
        return verb.changed(own._replace(modal=None, tense="future"))
    return verb.changed(own._replace(modal="can") if own.modal in ("may", "must") else own)


def _governed(verb: DSyntS, lemma: str, features: Features) -> DSyntS:
    """The verb without its modal, as the complement of another that takes over its subject."""
    outer = tuple(edge for edge in verb.children if edge[0] in ("I", "FRONT"))
    inner = verb.changed(
        verb.features._replace(modal=None, form="base" if lemma == HAVE_TO else "infinitive"),
        tuple(edge for edge in verb.children if edge[0] not in ("I", "FRONT")),
    )
    return DSyntS(lemma, "verb", features, (*outer, ("II", inner)), source=verb.source)


def _affirmed(tree: DSyntS) -> DSyntS:
    return _reworded(tree, _FROM_NEGATIVE)


def _reworded(node: DSyntS, words: Mapping[str, str]) -> DSyntS:
    """With function words replaced or left out, except in subordinate clauses."""
    edges: list[Edge] = []
    features = node.features
    for relation, child in node.children:
        is_clause = child.category == "canned" or (child.category == "verb" and child.features.form == "finite")
        word = child.children[0][1] if child.children and not child.lemma and child.category == "preposition" else child
        # The "just" of "has just X seats" is part of what is denied.
        is_focusing = relation != "ADV" and word.lemma in ("just", "also")
        if words.get(word.lemma) == "" and word.category in ("adverb", "determiner") and not is_focusing:
            if relation == "DET" and _needs_article(node.lemma.rpartition(" ")[2]):
                features = features._replace(article="indefinite")
        else:
            new = child if is_clause else _reworded(child, words)
            edges.append((relation, evolve(new, lemma=words.get(new.lemma) or new.lemma)))
    return node.changed(features, tuple(edges))


def _needs_article(noun: str) -> bool:
    """True for "fee". The tables list a noun that can do without one, such as "breakfast", among its own plurals."""
    return any(noun not in plurals for plurals in tables.inflections(noun, "noun"))


def _with_opposite(verb: DSyntS, relation: str, opposites: Mapping[str, str]) -> DSyntS | None:
    """The verb with its adverb, its subject or the subject's determiner replaced, if one has an opposite."""
    for phrase in (child for label, child in verb.children if label == relation):
        word = phrase.child("DET") or phrase
        if opposite := opposites.get(word.lemma):
            opposite = "none" if opposite == "no" and word is phrase else opposite
            new = evolve(word, lemma=opposite)
            new = new if word is phrase else phrase.changed(children=_replacing(phrase, word, new))
            return verb.changed(children=_replacing(verb, phrase, new))
    return None


def _replacing(parent: DSyntS, old: DSyntS, new: DSyntS) -> tuple[Edge, ...]:
    return tuple((relation, new if child is old else child) for relation, child in parent.children)


def _is_stative(verb: DSyntS, lexicon: Lexicon) -> bool:
    """Whether it has no progressive. "have" has one for what is ordered or eaten: "you are having dinner"."""
    if verb.lemma == "have" and (thing := verb.child("II")):
        return not (thing.category == "value" or "meal" in lexicon.above(thing.lemma, "noun"))
    return verb.lemma in ("be", HAVE_TO) or verb_is(verb.lemma, "stative", lexicon)


def _is_going_to(verb: DSyntS) -> bool:
    return verb.lemma == "go" and verb.features.progressive and any(n.category == "verb" for n in verb.all("II"))


def _joined_verbs(tree: DSyntS) -> list[DSyntS]:
    conjuncts = tree.all("COORD") if tree.category == "conjunction" else []
    return conjuncts if conjuncts and conjuncts[0].category == "verb" else []


def _with_conjuncts(conjunction: DSyntS, conjuncts: list[DSyntS | None]) -> DSyntS | None:
    others = tuple(edge for edge in conjunction.children if edge[0] != "COORD")
    edges: list[Edge] = [("COORD", conjunct) for conjunct in conjuncts if conjunct]
    return conjunction.changed(children=(*others, *edges)) if all(conjuncts) else None
