"""Questions about a tree's constituents, whose answers decide word order."""

from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.en import closed_classes as closed

PREMODIFIERS = ("adjective", "noun", "value")


def mood_of(tree: DSyntS) -> str:
    """The mood in which a sentence ends: that of its tag, its last conjunct or what follows its colon."""
    if tree.features.mood == "question":
        return "question"
    for relation, child in reversed(tree.children):
        if relation in ("COORD", "COLON", "APPEND"):
            return mood if (mood := mood_of(child)) != "declarative" else tree.features.mood
    return tree.features.mood


def is_wh(phrase: DSyntS) -> bool:
    """Whether a phrase is interrogative: "where", "what time", "where and when"."""
    if phrase.category == "conjunction":
        return all(map(is_wh, phrase.all("COORD")))
    if phrase.category == "pronoun":
        return phrase.lemma in closed.WH_WORDS
    determiner = phrase.child("DET")
    return bool(determiner and determiner.lemma in closed.WH_DETERMINERS)


def find_wh(clause: DSyntS) -> DSyntS | None:
    """The phrase that a question moves to its front."""
    for relation, child in clause.children:
        if relation in ("I", "II", "III", "ATTR") and child.features.mood != "indirect":
            if is_wh(child) or child.features.fronted:
                return child
            if found := find_wh(child):
                return found
    return None


def adverbs_and_modifiers(verb: DSyntS) -> tuple[list[DSyntS], list[DSyntS]]:
    """What stands before the main verb, and what after. A subordinate clause is last, or it would take in the rest."""
    adverbs: list[DSyntS] = []
    modifiers: list[DSyntS] = []
    clauses: list[DSyntS] = []
    for relation, node in verb.children:
        if relation == "ADV" or (
            relation == "ATTR" and node.category == "adverb" and node.lemma in closed.MEDIAL_ADVERBS
        ):
            adverbs.append(node)
        elif relation == "ATTR":
            is_clause = node.lemma in closed.SUBORDINATORS or (
                node.children and node.children[0][1].category == "canned"
            )
            (clauses if is_clause else modifiers).append(node)
    return adverbs, modifiers + clauses


def fronts_of(node: DSyntS) -> list[DSyntS]:
    """A form's "Sorry," comes before the words that a phrase was written with, and is not said twice."""
    fronts = sorted(node.all("FRONT"), key=lambda front: front.category == "canned")
    return [
        f
        for f in fronts
        if f.category != "canned" or f.lemma not in (other.lemma for other in fronts if other is not f)
    ]


def none_of(subject: DSyntS) -> DSyntS | None:
    """The subject "none of the flights" for "all the flights", since "all the flights don't" may mean "not all"."""
    determiner = subject.child("DET")
    if not determiner or determiner.lemma != "all the":
        return None
    none = DSyntS("none of the", "determiner", source=determiner.source)
    return subject.changed(children=tuple((r, none if node is determiner else node) for r, node in subject.children))


def subject_of(clause: DSyntS) -> DSyntS | None:
    first = clause.child("COORD") if clause.category == "conjunction" else None
    return clause.child("I") or (first and first.child("I"))


def first_verb(node: DSyntS) -> DSyntS | None:
    if node.category == "conjunction" and (first := node.child("COORD")):
        return first_verb(first)
    return node if node.category == "verb" else None


def precedes_noun(modifier: DSyntS) -> bool:
    """Single adjectives, nouns and values come before a noun; "good for kids" comes after it."""
    if modifier.category == "conjunction":
        return all(map(precedes_noun, modifier.all("COORD")))
    return modifier.category in PREMODIFIERS and not any(
        c.category in ("preposition", "verb") for _, c in modifier.children
    )
