"""The fact that a yes/no slot affirms or denies."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from nlgpipe.errors import GrammarError
from nlgpipe.grammar.inference.reading import Reading
from nlgpipe.grammar.inference.vocabulary import ARTICLES, Vocabulary
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.dsynts import DSyntS, Features
from nlgpipe.lang.en.closed_classes import PREPOSITIONS
from nlgpipe.lang.en.phrases import AUXILIARIES, PhraseReader
from nlgpipe.lang.wording import realize

# The phrases that say one fact.
Fact = list[Element]

_POLAR_VALUES = ({"true", "false"}, {"yes", "no"})
_NEGATIVES = frozenset(("no", "not", "non", "never", "without", "X"))
_MOST_WORDS = 14


def is_polar(reading: Reading, words: Vocabulary) -> bool:
    if values := {value.lower() for value in reading.slot.values} - {"dontcare"}:
        # Outside a list of categories, "No" may be somebody's name, or Norway.
        head = words.lemma(reading.name[-1]) if reading.name else ""
        is_text = any(head in words[kind] for kind in ("name", "city", "creator", "answer"))
        if is_text and not (reading.slot.categorical or reading.name[0] in ("is", "has", "in", "near")):
            return False
        return any(pair <= values or values < pair for pair in _POLAR_VALUES)
    if text := reading.description:
        opens = text[0] in ("is", "are", "does", "do", "boolean", "true")
        return opens or ("whether" in text[:6] and "or" not in " ".join(text).replace("or not", "").split())
    name = reading.name
    is_count = name[-1:] == ["available"] and bool(name[1:]) and words.lemma(name[-2]) in words["counted"]
    return len(name) > 1 and (name[0] in ("is", "has", "can", "should") or name[-1] in words["state"]) and not is_count


def facts(reading: Reading, thing: Collection[str], words: Vocabulary) -> Iterator[Fact]:
    """Best first: the description's clause, the description as if it were a name, and the name."""
    reader = _Reader(thing, words)
    yield reader.sentence([word for word in reading.description if word not in words["filler"] - {"available"}])
    label = [word for word in reading.description if word not in words["flag"]]
    label = label[1:] if label[:1] in (["for"], ["of"]) and label != reading.description else label
    if (
        len(label) <= 4
        and all(words.knows(w) or w.isupper() for w in label)
        and not any(map(words.is_finite_verb, label[1:-1]))
    ):
        yield reader.label(label)
    yield reader.label(reading.name)


def _phrase(role: str, text: str, **conditions: str) -> Element:
    return Element(role, conditions, text)


class _Reader:
    def __init__(self, thing: Collection[str], words: Vocabulary) -> None:
        self.thing, self.words, self.lexicon = thing, words, words.lexicon

    def sentence(self, text: list[str]) -> Fact:
        """From "Whether the hotel has wifi", "True if pets are allowed", "Is the fare refundable?"."""
        clause = [word for word in self.embedded(text) if word != "any"]
        marks = [word in PREPOSITIONS for word in clause]
        if not 1 < len(clause) <= _MOST_WORDS or {*_NEGATIVES - {"not"}, "or"} & set(clause):
            return []
        if marks[-1] or any(a and b for a, b in pairwise(marks)):
            return []
        if clause[0] == "to":
            return [_phrase("action", " ".join(clause[1:]))] if len(clause) > 2 else []
        try:
            tree = PhraseReader(" ".join(clause), self.lexicon).clause()
        except GrammarError:
            return []
        is_read = self.spelled(tree).split() == clause or clause[0] == "there"
        return self.clause(tree) if is_read else []

    def embedded(self, text: list[str]) -> list[str]:
        """The clause of a description, as a statement."""
        if text[:3] == ["if", "true", ","]:
            return text[3:]
        openers = (
            index + 1
            for index, word in enumerate(text)
            if word in ("whether", "if")
            or (word in ("that", "when") and index and text[index - 1] in self.words["flag"])
        )
        start = next(openers, 0)
        clause = " ".join(text[start:]).partition(" ,")[0].removeprefix("or not ").removesuffix(" or not").split()
        if start or not clause:
            return clause
        if clause[0] in AUXILIARIES:
            return self.uninverted(clause)
        is_statement = AUXILIARIES & set(clause[1:3]) or clause[0] in self.words["user"]
        return clause if is_statement and not self.words["flag"] & set(clause) else []

    def uninverted(self, question: list[str]) -> list[str]:
        operator, *rest = question
        size = 1 + (bool(rest) and rest[0] in (*ARTICLES, "this"))
        if len(rest) <= size:
            return []
        if operator in ("is", "are") and self.words.lemma(rest[size - 1]) not in (*self.thing, "there", "it", "you"):
            size = next((i for i in range(size, len(rest)) if self.is_quality([rest[i]], alone=False)), 0)
        subject, rest = rest[:size], rest[size:]
        if operator not in ("do", "does"):
            return [*subject, operator, *rest] if subject else []
        if self.words.verb(rest[0]) != rest[0]:
            return []
        return [*subject, self.lexicon.verb_form(rest[0], "third-person") if operator == "does" else rest[0], *rest[1:]]

    def clause(self, tree: DSyntS) -> Fact:
        subject = tree.all("I")[0]
        subject = subject.changed(children=tuple(e for e in subject.children if not self.locates_in_thing(e[1])))
        rest = tuple(edge for edge in tree.children if edge[0] != "I" and not self.locates_in_thing(edge[1], tree))

        def said_of(other: DSyntS | str, features: Features | None = None) -> str:
            node = DSyntS(other, "pronoun") if isinstance(other, str) else other
            return self.spelled(tree.changed(features, (("I", node), *rest)))

        head = subject.lemma.rpartition(" ")[2]
        if head in self.words["user"] and subject.features.number == "singular":
            return [_phrase("clause", said_of("you").replace(" their ", " your "))]
        if head in ("someone", "anyone") and tree.features.modal == "must":
            return self.sentence(["if", "someone", "has", "to", *self.spelled(tree).split()[2:]])
        if head in ("someone", "anyone"):
            return [_phrase("clause", said_of("someone"), when="yes"), _phrase("clause", said_of("nobody"), when="no")]
        if tree.lemma in self.words["wish"] and tree.features.passive and not tree.child("II"):
            wanted = self.spelled(subject)
            return [_phrase("modifier", f"with {wanted}"), _phrase("clause", f"you want {wanted}")]
        is_thing = head in (*self.thing, "it", "this", "place") and subject.features.article != "indefinite"
        is_thing = is_thing and not subject.child("ATTR")
        if is_thing and tree.features._replace(passive=False, negated=False) == Features():
            return self.predicate(self.spelled(tree.changed(tree.features._replace(form="base"), rest)).split())
        bare = subject.features == Features() and not (subject.child("DET") or subject.child("POSS"))
        is_countable = subject.category == "noun" and self.words.indefinite(subject.lemma.split()).startswith("a ")
        if bare and is_countable and not subject.lemma.partition(" ")[0].endswith("ing"):
            subject = subject.changed(Features(article="definite"))
        fact = [_phrase("clause", said_of(subject))]
        if said_of(subject).rpartition(" ")[2] in self.words["permission"] and not tree.features.modal:
            fact.append(_phrase("question", said_of(subject, tree.features._replace(modal="should", mood="question"))))
        return fact

    def locates_in_thing(self, node: DSyntS, verb: DSyntS | None = None) -> bool:
        """Whether it is an "in the hotel" that goes without saying: after "pets are allowed", not after a bare "is"."""
        is_place = node.category == "preposition" and node.lemma in ("in", "at", "on", "for", "to", "of", "inside")
        place = node.child("II") if is_place else None
        is_needed = verb and verb.lemma == "be" and not verb.child("II")
        return bool(place and place.lemma.rpartition(" ")[2] in self.thing and not is_needed)

    def label(self, name: list[str]) -> Fact:
        """From "has wifi", "pets allowed", "refundable", "free entry"."""
        words = self.words
        name = [word for word in name if word not in words["flag"] - {"is"} and word not in ("any", "y", "on")]
        if len(name) > 2 and words.lemma(name[0]) in self.thing:
            name = name[1:]
        if name[:2] == ["availability", "of"] or name[-1:] == ["availability"]:
            name = [*(word for word in name if word not in ("availability", "of", *ARTICLES)), "available"]
        if not name or _NEGATIVES & set(name):
            return []
        first, last, rest = name[0], name[-1], name[1:]
        if first in ("is", "are") and rest:
            if len(rest) > 1 and (last in words["state"] or words.lemma(rest[0]) in self.thing):
                return self.label(rest)
            return self.predicate(["be", *self.complement(rest)])
        verb = "have" if first in ("has", "with") else None if words.is_participle(first) else words.verb(first)
        target = " ".join(rest) if not rest or words.is_function_word(rest[0]) else words.indefinite(rest)
        if (
            rest
            and (last in words["state"] or words.is_participle(last))
            and words.is_noun(name[-2])
            and verb != "have"
        ):
            subject = words.indefinite(name[:-1])
            return self.sentence(["if", *subject.split(), "are" if words.is_plural(name[-2]) else "is", last])
        if rest and verb in words["wish"]:
            return [_phrase("clause", f"you {verb} {target}")]
        is_property = verb in words["property-verb"] or (words.is_finite_verb(first) and not words.is_listed(first))
        if rest and (is_property or verb in words["command"]):
            return [_phrase("predicate" if is_property else "action", f"{verb} {target}")]
        if rest and words.lemma(last) in {*self.thing, *words["ride"]} and not any(map(words.is_function_word, name)):
            return self.predicate(["be", *self.complement(name[:-1] if self.is_quality(name[:-1]) else name)])
        if self.is_quality(name):
            return self.predicate(["be", *name])
        is_amenity = not any(map(words.is_function_word, name)) and words.is_noun(last)
        is_amenity = is_amenity and (len(name) == 1 or words.knows(last))
        return [_phrase("predicate", f"have {words.indefinite(name)}")] if is_amenity else []

    def complement(self, words: list[str]) -> list[str]:
        return words if self.is_quality(words) or words[0] in ARTICLES else self.words.indefinite(words).split()

    def is_quality(self, phrase: list[str], *, alone: bool = True) -> bool:
        """Whether it can follow "is": "furnished", "family friendly", "good for kids" and, `alone`, "on sale"."""
        words = self.words
        if words.is_closed(phrase[0]) and phrase[0] not in words["quality"]:
            return alone and len(phrase) > 1
        ends = (phrase[i - 1] for i, word in enumerate(phrase) if word in PREPOSITIONS)
        head = next(ends, phrase[-1])
        classes = self.lexicon.lemmas(head.rpartition("-")[2])
        if head in words["quality"] | words["state"] or words.is_participle(head):
            return True
        if head.endswith(("able", "ible", "less")):
            return "adjective" in classes or "noun" not in classes
        return "adjective" in classes and ("noun" not in classes or head != phrase[-1])

    def predicate(self, words: list[str]) -> Fact:
        words = words[:-1] if words[0] == "have" and len(words) > 2 and words[-1] == "available" else words
        fact = [_phrase("predicate", " ".join(words))]
        if words[0] == "be" and 1 < len(words) <= 3 and self.is_quality(words[-1:], alone=False):
            fact.append(_phrase("adjective", "-".join(words[1:])))
        return fact if words[1:2] not in (["a"], ["an"], ["not"]) else fact[:1]

    def spelled(self, tree: DSyntS) -> str:
        text = str(realize(tree, self.lexicon, contract=False)).removesuffix(".")
        return text if text[1:2].isupper() else text[0].lower() + text[1:]
