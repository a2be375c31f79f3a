"""The fact that a yes/no slot affirms or denies."""

from collections.abc import Collection
from itertools import pairwise

from attrs import evolve

from nlgpipe.dsynts.tree import DSyntS, Features
from nlgpipe.english.closed_classes import PREPOSITIONS
from nlgpipe.english.orthography import realize
from nlgpipe.english.phrases import AUXILIARIES, PhraseReader
from nlgpipe.errors import GrammarError
from nlgpipe.inference.vocabulary import ARTICLES, Vocabulary

# A phrase's role, and its text.
Fact = list[tuple[str, str]]


def sounds_polar(description: list[str], name: list[str], words: Vocabulary) -> bool:
    if description:
        opens = description[0] in ("is", "are", "does", "do", "boolean", "true")
        return opens or (
            "whether" in description[:6] and (description[-2:] == ["or", "not"] or "or" not in description)
        )
    return len(name) > 1 and (name[0] in ("is", "has", "can", "should") or name[-1] in words["state"])


def read_fact(description: list[str], name: list[str], thing: Collection[str], words: Vocabulary) -> Fact:
    """From the description's clause, else the name, else the description as if it were a name."""
    reader = _Reader(thing, words)
    label = [word for word in description if word not in words["flag"]]
    by_name = reader.label(name) if all(map(words.knows, name)) or not description else []
    return reader.sentence(description) or (len(label) <= 4 and reader.label(label)) or by_name or reader.label(name)


class _Reader:
    def __init__(self, thing: Collection[str], words: Vocabulary) -> None:
        self.thing, self.words, self.lexicon = thing, words, words.lexicon

    def sentence(self, text: list[str]) -> Fact:
        """ "Whether the hotel has wifi", "True if pets are allowed", "Is the fare refundable?"."""
        start = next((i + 1 for i, word in enumerate(text) if word in ("whether", "if")), 0)
        start = start or next(
            (i + 1 for i, w in enumerate(text[:5]) if w in ("that", "when") and text[i - 1] in self.words["flag"]), 0
        )
        clause = " ".join(text[start:]).partition(" ,")[0].removeprefix("or not ").removesuffix(" or not").split()
        if not start and clause[:1] and clause[0] in AUXILIARIES:
            clause = self.uninverted(clause)
        elif not start:
            return []
        if not clause or {"no", "or", "without", "X"} & set(clause) or len(clause) > 14:
            return []
        marks = [word in PREPOSITIONS for word in clause]
        if marks[-1] or any(a and b for a, b in pairwise(marks)):
            return []
        if clause[0] == "to":
            return [("action", " ".join(clause[1:]))] if len(clause) > 2 else []
        try:
            return self.clause(PhraseReader(" ".join(clause), self.lexicon).clause(), clause)
        except GrammarError:
            return []

    def uninverted(self, question: list[str]) -> list[str]:
        operator, *rest = question
        has_article = bool(rest) and rest[0] in (*ARTICLES, "this")
        subject, rest = rest[: 1 + has_article], rest[1 + has_article :]
        if operator in ("is", "are") and subject and self.words.lemma(subject[-1]) not in (*self.thing, "there", "it"):
            end = next((i for i, w in enumerate(rest) if self.words.is_participle(w) or w in self.words["state"]), None)
            if end is None:
                return []
            subject, rest = subject + rest[:end], rest[end:]
        if operator in ("do", "does") and rest:
            if self.words.verb(rest[0]) != rest[0]:
                return []
            return [
                *subject,
                self.lexicon.verb_form(rest[0], "third-person") if operator == "does" else rest[0],
                *rest[1:],
            ]
        return [*subject, operator, *rest] if rest else []

    def clause(self, tree: DSyntS, text: list[str]) -> Fact:
        subject = tree.all("I")[0]
        if self.spelled(tree).split() != text and subject.lemma != "there":
            return []
        rest = tuple(edge for edge in tree.children if edge[0] != "I" and not self.locates_in_thing(edge[1], tree))
        subject = subject.changed(children=tuple(e for e in subject.children if not self.locates_in_thing(e[1])))
        head = subject.lemma.rpartition(" ")[2]
        if head in self.words["user"]:
            you = DSyntS("you", "pronoun")
            return [("clause", self.spelled(tree.changed(children=(("I", you), *rest))).replace(" their ", " your "))]
        if tree.lemma in self.words["wish"] and tree.features.passive and not tree.child("II"):
            wanted = self.spelled(subject)
            return [("modifier", f"with {wanted}"), ("clause", f"you want {wanted}")]
        is_thing = (head in self.thing or head in ("it", "this", "place", "they")) and not subject.child("ATTR")
        if is_thing and evolve(tree.features, passive=False, negated=False) == Features():
            verb = tree.changed(evolve(tree.features, form="base"), rest)
            return self.predicate(self.spelled(verb).split())
        bare = subject.features == Features() and not (subject.child("DET") or subject.child("POSS"))
        if bare and subject.category == "noun" and self.words.indefinite([head]).startswith("a "):
            subject = subject.changed(Features(article="definite"))
        return [("clause", self.spelled(tree.changed(children=(("I", subject), *rest))))]

    def locates_in_thing(self, node: DSyntS, verb: DSyntS | None = None) -> bool:
        """ "In the hotel" goes without saying after "pets are allowed", but not after a bare "is"."""
        place = (
            node.child("II")
            if node.category == "preposition" and node.lemma in ("in", "at", "on", "for", "to", "of", "inside")
            else None
        )
        return bool(
            place
            and place.lemma.rpartition(" ")[2] in self.thing
            and (not verb or verb.lemma != "be" or verb.child("II"))
        )

    def label(self, name: list[str]) -> Fact:
        """ "has wifi", "pets allowed", "refundable", "free entry"."""
        words = self.words
        name = [word for word in name if word not in words["flag"] - {"is"}]
        if len(name) > 2 and words.lemma(name[0]) in self.thing:
            name = name[1:]
        if name[:2] == ["availability", "of"] or name[-1:] == ["availability"]:
            name = [*(name[2:] if name[0] == "availability" else name[:-1]), "available"]
        if not name or {"no", "not", "X"} & set(name):
            return []
        first, last, rest = name[0], name[-1], name[1:]
        if first in ("is", "are") and rest:
            if len(rest) > 1 and (last in words["state"] or words.lemma(rest[0]) in self.thing):
                return self.label(rest)
            return self.predicate(["be", *self.complement(rest)])
        if rest and last in words["state"] and words.is_noun(name[-2]):
            subject = words.indefinite(name[:-1])
            return [("clause", f"{subject} {'are' if self.lexicon.singular(name[-2]) else 'is'} {last}")]
        verb = "have" if first in ("has", "with") else words.verb(first)
        if (
            verb
            and rest
            and (verb in words["property-verb"] or verb in words["command"])
            and not words.is_participle(first)
        ):
            target = " ".join(rest) if words.is_function_word(rest[0]) else words.indefinite(rest)
            return [("predicate" if verb in words["property-verb"] else "action", f"{verb} {target}")]
        if rest and words.lemma(last) in {*self.thing, *words["ride"]} and not any(map(words.is_function_word, name)):
            return self.predicate(["be", *self.complement(name[:-1] if self.is_quality(name[:-1]) else name)])
        if self.is_quality(name):
            return self.predicate(["be", *name])
        return [("predicate", f"have {words.indefinite(name)}")] if words.run(name) == name else []

    def complement(self, words: list[str]) -> list[str]:
        return words if self.is_quality(words) or words[0] in ARTICLES else self.words.indefinite(words).split()

    def is_quality(self, phrase: list[str]) -> bool:
        """Whether it can follow "is" as it stands: "furnished", "family friendly", "good for kids"."""
        words = self.words
        if words.is_closed(phrase[0]):
            return len(phrase) > 1
        head = next((phrase[i - 1] for i, word in enumerate(phrase) if words.is_closed(word)), phrase[-1])
        classes = self.lexicon.lemmas(head.rpartition("-")[2])
        if head in words["quality"] or head.endswith(("able", "ible", "less")) or words.is_participle(head):
            return head not in ("table", "cable", "timetable")
        return "adjective" in classes and ("noun" not in classes or head != phrase[-1])

    def predicate(self, words: list[str]) -> Fact:
        words = words[:-1] if words[0] == "have" and len(words) > 2 and words[-1] == "available" else words
        fact = [("predicate", " ".join(words))]
        if words[0] == "be" and 1 < len(words) <= 3 and not any(map(self.words.is_function_word, words[1:])):
            fact.append(("adjective", "-".join(words[1:])))
        return fact

    def spelled(self, tree: DSyntS) -> str:
        text = str(realize(tree, self.lexicon, contract=False)).removesuffix(".")
        return text if text[1:2].isupper() else text[0].lower() + text[1:]
