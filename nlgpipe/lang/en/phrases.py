"""From a phrase in plain English to its DSyntS, so that a domain can say "leave from X" and not draw a tree.

This reads the simple phrases that grammars hold, not English at large. `X` stands for the slot's value, and
words in double quotes are taken as one word, unread.
"""

import re
from typing import Any

from attrs import evolve

from nlgpipe.errors import GrammarError, quoted
from nlgpipe.lang.dsynts import Category, DSyntS, Edge, Features
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en import tables
from nlgpipe.lang.language import PhraseKind
from nlgpipe.lang.lexicon import Lexicon, VerbForm

_BE = ("am", "is", "are", "was", "were")
_DO = ("do", "does", "did")
AUXILIARIES = frozenset((*_BE, *_DO, "has", "have", "will", *closed.MODALS))
_CATENATIVES = ("like", "want", "need", "plan", "have", "prefer", "wish", "intend", "try", "be", "get", "go")
_PERSONAL = {form: lemma for lemma, p in closed.PRONOUNS.items() for form in (lemma, p.object)}
_POSSESSIVE = {pronoun.possessive: lemma for lemma, pronoun in closed.PRONOUNS.items()}
_FIXED = sorted((w for w in closed.PREPOSITIONS | closed.SUBORDINATORS | closed.WH_WORDS if " " in w), reverse=True)
_WORD = re.compile("|".join([*(rf"{words}(?= |$)" for words in _FIXED), r'"[^"]+"', r"\S+"]))
_VALUE = re.compile(r"[$£€#]?X(?:\W\S*)?")
_GAP = "\0"
_MAX_WORDS = 60


def read(text: str, kind: PhraseKind, lexicon: Lexicon, source: str = "") -> DSyntS:
    tree: DSyntS = getattr(PhraseReader(text, lexicon, source), kind)()
    return tree


def same_words(first: str, second: str) -> bool:
    one, other = (
        ["a" if w == "an" else w for w in words_of(text.lower().replace('"', ""))] for text in (first, second)
    )
    return one == other


def words_of(text: str) -> list[str]:
    """Without contractions, the end mark, or a capital that only starts the sentence. "next to" is one word."""
    plain = " ".join(text.split()).rstrip(".?!").replace("’", "'")
    plain = re.sub(r"\b[Cc]an(?:'t|not)\b", "can not", plain).replace("won't", "will not").replace("n't", " not")
    first = plain.partition(" ")[0]
    if first != "I" and (closed.category_of(first.lower()) or first.lower() in (*AUXILIARIES, "the", "your")):
        plain = first.lower() + plain[len(first) :]
    return _WORD.findall(plain)


def is_value(word: str) -> bool:
    return bool(_VALUE.fullmatch(word))


class PhraseReader:
    """Reads one phrase, as the kind of phrase that the method called names."""

    def __init__(self, text: str, lexicon: Lexicon, source: str = "") -> None:
        self.text, self.lexicon, self.source = text, lexicon, source
        self.words = words_of(text)
        self.wh: DSyntS | None = None
        if not 0 < len(self.words) <= _MAX_WORDS:
            raise self.error(f"a phrase has from 1 to {_MAX_WORDS} words")

    def noun_phrase(self) -> DSyntS:
        phrase = self.nominal()
        return self.finished(phrase.adding(*self.adjuncts()))

    def adjective(self) -> DSyntS:
        *degree, head = (self.word(word, "adjective") for word in self.words)
        return head.adding(*(("ATTR", word) for word in degree))

    def modifier(self) -> DSyntS:
        """What follows a noun: "from X", "leaving on X", "good for kids"."""
        if self.words[0] in closed.PREPOSITIONS or self.participle_at(0):
            head, *more = (node for _, node in self.adjuncts())
            return self.finished(head.adding(*(("ATTR", node) for node in more)))
        head = self.nominal(predicative=True).adding(*self.adjuncts())
        return self.finished(self.word("", "preposition").adding(("II", head)))

    def verb_phrase(self) -> DSyntS:
        negated = self.skip("not")
        adverbs = self.medial_adverbs()
        first = self.words[0] if self.words else "X"
        if is_value(first) or closed.category_of(first) in ("pronoun", "determiner"):
            raise self.error('it must start with a verb in its plain form, as "cost X" does')
        plain = "be" if first in _BE else self.lexicon.lemmas(first).get("verb", first)
        if plain != first and not tables.inflections(first, "verb"):
            raise GrammarError(f'{self.source}: write the verb {quoted(first)} in its plain form, "{plain}"')
        return self.finished(self.verbal(self.take(), negated=negated).adding(*adverbs))

    def clause(self) -> DSyntS:
        return self.finished(self.finite())

    def question(self) -> DSyntS:
        if len(self.words) == 1 and self.words[0].startswith('"'):
            return self.word(self.take(), "canned").changed(Features(mood="question"))
        at = next((i for i, word in enumerate(self.words) if word in AUXILIARIES), 0)
        if self.words[at] not in AUXILIARIES or (at and self.is_subject_question(at)):
            return self.finished(self.finite(mood="question"))
        front = self.before(at) if at else None
        operator = self.words.pop(0)
        self.words.insert(self.end_of_subject(operator), operator)
        if front and front.category != "preposition" and (stranded := self.stranded_preposition()) is not None:
            self.words.insert(stranded + 1, _GAP)
            self.wh, front = front, None
        tree = self.finished(self.finite(self.words.index(operator), mood="question"))
        return self.lowered(front, tree) if front else tree

    def is_subject_question(self, at: int) -> bool:
        following = self.words[at + 1] if at + 1 < len(self.words) else ""
        return self.words[0] not in closed.WH_ADVERBS and (bool(self.participle_at(at + 1)) or following == "be")

    def end_of_subject(self, operator: str) -> int:
        if self.words and (self.words[0] in _PERSONAL or self.words[0] in ("there", "this", "that")):
            return 1
        for index in range(2 if self.words[:1] in (["the"], ["your"], ["a"]) else 1, len(self.words)):
            word = self.words[index]
            if self.participle_at(index) if operator in _BE else self.lexicon.lemmas(word).get("verb") == word:
                following = self.words[index + 1 : index + 2]
                if not (following and following[0] in ("be", "have")):
                    return index
            if operator in _BE and (word in closed.PREPOSITIONS - {"of", "per"} or is_value(word)):
                return index
        return len(self.words)

    def stranded_preposition(self) -> int | None:
        return len(self.words) - 1 if self.words[-1] in closed.PREPOSITIONS else None

    def lowered(self, wh: DSyntS, verb: DSyntS) -> DSyntS:
        """Put a fronted phrase back under the innermost verb."""
        for index, (relation, child) in enumerate(verb.children):
            if relation == "II" and child.category == "verb":
                edge: Edge = (relation, self.lowered(wh, child))
                return verb.changed(children=(*verb.children[:index], edge, *verb.children[index + 1 :]))
        if wh.category == "preposition":
            return verb.adding(("ATTR", wh.changed(Features(fronted=True))))
        if verb.child("II") or wh.lemma in closed.WH_ADVERBS:
            return verb.adding(("ATTR", self.word("", "preposition").adding(("II", wh))))
        return verb.adding(("II", wh))

    def before(self, index: int) -> DSyntS:
        """The next `index` words, as one noun or prepositional phrase."""
        self.words, rest = self.words[:index], self.words[index:]
        phrase = self.modifier() if self.words[0] in closed.PREPOSITIONS else self.noun_phrase()
        self.words = rest
        return phrase

    def finite(self, at: int | None = None, **features: Any) -> DSyntS:
        at = at or self.verb_index()
        if not at:
            raise self.error('a sentence needs a subject and a verb, as "pets are allowed" has')
        subject, word = self.before(at), self.words.pop(0)
        features["negated"] = self.skip("not")
        if word in ("was", "were", "did"):
            features["tense"] = "past"
        if word in closed.MODALS or word == "will":
            features |= {"tense": "future"} if word == "will" else {"modal": word}
            word = ""
        elif word in _DO and (features["negated"] or features.get("mood")):
            word = ""
        elif word not in AUXILIARIES and self.is_form(word, "past") and not self.is_form(word, "third-person"):
            features["tense"] = "present" if self.lexicon.lemmas(word)["verb"] == word else "past"
        adverbs = self.medial_adverbs()
        lemma = "be" if word in _BE else self.lexicon.lemmas(word).get("verb", word) if word else self.take()
        verb = self.verbal(lemma, **features)
        return verb.changed(children=(("I", subject), *adverbs, *verb.children))

    def verb_index(self) -> int | None:
        if self.words[0] in _PERSONAL or self.words[0] == "there":
            return 1 if len(self.words) > 1 else None
        candidates = [i for i in range(1, len(self.words)) if self.words[i - 1] not in ("the", "a", "an", "to")]
        for is_verb in (
            lambda i: self.words[i] in AUXILIARIES,
            lambda i: self.is_form(self.words[i], "third-person") and not self.lexicon.singular(self.words[i - 1]),
            lambda i: "verb" in self.lexicon.lemmas(self.words[i]) and self.lexicon.singular(self.words[i - 1]),
        ):
            if found := next(filter(is_verb, candidates), None):
                return found
        return None

    def verbal(self, lemma: str, **features: Any) -> DSyntS:
        """A verb, any verbs that it is the auxiliary of, and all that follows."""
        if lemma == "have" and (self.words[:1] == ["been"] or self.perfect_follows()):
            features["perfect"], lemma = True, self.lexicon.lemmas(self.take())["verb"]
        if lemma == "be" and (form := self.participle_at(0)) and not self.noun_at(1):
            features["progressive" if form == "present-participle" else "passive"] = True
            return self.verbal(self.lexicon.lemmas(self.take())["verb"], **features)
        if self.words[1:] and self.words[0] in _PERSONAL and self.words[1] in closed.PARTICLES:
            self.words[:2] = self.words[1::-1]
        if self.words and self.is_particle(lemma):
            lemma += " " + self.take()
        edges: list[Edge] = []
        if self.nominal_follows():
            edges.append(("II", self.nominal(predicative=lemma == "be")))
        if edges and edges[0][1].category == "pronoun" and (self.nominal_follows() or self.infinitive_follows(lemma)):
            edges[0] = ("III", edges[0][1])
            edges += [("II", self.nominal())] if self.nominal_follows() else []
        if not any(relation == "II" for relation, _ in edges) and self.infinitive_follows(lemma):
            self.take()
            edges.append(("II", self.verbal(self.take(), form="infinitive")))
        return DSyntS(lemma, "verb", Features(**features), (*edges, *self.adjuncts()), source=self.source)

    def perfect_follows(self) -> bool:
        return self.participle_at(0) == "past-participle" and not self.noun_at(1) and len(self.words) > 1

    def is_particle(self, verb: str) -> bool:
        word = self.words[0]
        return word in closed.PARTICLES or (f"{verb} {word}", "verb") in self.lexicon.words

    def infinitive_follows(self, verb: str = "") -> bool:
        if self.words[:1] != ["to"] or len(self.words) < 2:
            return False
        classes = self.lexicon.lemmas(self.words[1])
        has_object = self.words[2:3] != [] and self.words[2] in ("a", "an", "the", "it", "X")
        return classes.get("verb") == self.words[1] and (verb in _CATENATIVES or has_object or "noun" not in classes)

    def adjuncts(self) -> list[Edge]:
        edges: list[Edge] = []
        while self.words:
            word = self.words[0]
            if self.infinitive_follows():
                self.take()
                node = self.verbal(self.take(), form="infinitive")
            elif word in closed.SUBORDINATORS:
                node = self.word(self.take(), "preposition").adding(("II", self.finite()))
            elif word in closed.PREPOSITIONS:
                node = self.prepositional()
            elif form := self.participle_at(0):
                lemma = self.lexicon.lemmas(self.take())["verb"]
                node = self.verbal(lemma, form="participle", passive=form == "past-participle")
            elif self.nominal_follows():
                node = self.word("", "preposition").adding(("II", self.nominal()))
            else:
                node = self.word("", "preposition").adding(("II", self.word(self.take(), "adverb")))
            edges.append(("ATTR", node))
        return edges

    def prepositional(self) -> DSyntS:
        preposition = self.word(self.take(), "preposition")
        return preposition.adding(("II", self.nominal())) if self.nominal_follows() else preposition

    def medial_adverbs(self) -> list[Edge]:
        adverbs: list[Edge] = []
        while self.words and self.words[0] in closed.MEDIAL_ADVERBS:
            adverbs.append(("ATTR", self.word(self.take(), "adverb")))
        return adverbs

    def nominal_follows(self) -> bool:
        if not self.words or closed.category_of(self.words[0]) in ("preposition", "adverb", "conjunction"):
            return False
        return self.words[0] not in closed.PARTICLES

    def nominal(self, *, predicative: bool = False) -> DSyntS:
        """A noun phrase with its "of" and "per" phrases. Other prepositions are left to the verb."""
        first = self.words[0]
        if first == _GAP and self.wh:
            self.take()
            return self.wh
        determines = len(self.words) > 1 and (first == "her" or first in closed.WH_DETERMINERS)
        if not determines and (first in _PERSONAL or first in closed.OTHER_PRONOUNS | closed.WH_WORDS):
            return self.word(_PERSONAL.get(self.take(), first), "pronoun")
        edges: list[Edge] = []
        features: dict[str, Any] = {}
        if first in ("a", "an", "the"):
            features["article"] = "definite" if self.take() == "the" else "indefinite"
        elif first in _POSSESSIVE:
            edges.append(("POSS", self.word(_POSSESSIVE[self.take()], "pronoun")))
        elif first in closed.DETERMINERS and len(self.words) > 1:
            edges.append(("DET", self.word(self.take(), "determiner")))
        run = self.run()
        while owner := next((i + 1 for i, word in enumerate(run[:-1]) if word.endswith("'s")), 0):
            edges, features = [("POSS", self.noun([*run[: owner - 1], run[owner - 1][:-2]], edges, features))], {}
            run = run[owner:]
        last = self.lexicon.lemmas(run[-1])
        if predicative and not (edges or features or is_value(run[-1])) and ("adjective" in last or "noun" not in last):
            *degree, head = (self.word(word, "adjective") for word in run)
            return head.adding(*(("ATTR", word) for word in degree))
        phrase = self.noun(run, edges, features)
        while self.words[:1] in (["of"], ["per"]):
            phrase = phrase.adding(("ATTR", self.prepositional()))
        return phrase

    def run(self) -> list[str]:
        """The words of a noun phrase after its determiner."""
        run = [self.take()]
        while self.words and closed.category_of(self.words[0]) in (None, "conjunction", "text"):
            word, following = self.words[0], self.words[1:2]
            is_verb = self.participle_at(0) and "noun" not in self.lexicon.lemmas(word)
            starts_clause = is_verb and following not in ([], ["of"], ["per"]) and not self.noun_at(1)
            if starts_clause or word in ("a", "an", "the", _GAP):
                break
            run.append(self.take())
        return run

    def noun(self, run: list[str], edges: list[Edge], features: dict[str, Any]) -> DSyntS:
        after: list[Edge] = []
        if len(run) > 2 and run[0] == "X" and self.lexicon.singular(run[1]) and not self.lexicon.singular(run[-1]):
            run, after = run[:2], [("ATTR", self.word("", "preposition").adding(("II", self.word(" ".join(run[2:])))))]
        *before, head = run
        if singular := self.lexicon.singular(head):
            features, head = features | {"number": "plural"}, singular
            if before[:1] == ["X"]:
                edges = [*edges, ("DET", self.word(before.pop(0)))]
        while before and not is_value(head) and self.compounds(before[-1]):
            head = f"{before.pop()} {head}"
        modifiers: list[Edge] = [("ATTR", self.word(word, "adjective")) for word in before]
        return evolve(self.word(head), features=Features(**features), children=(*edges, *modifiers, *after))

    def compounds(self, word: str) -> bool:
        classes = self.lexicon.lemmas(word.lower())
        return not is_value(word) and ("noun" in classes or "adjective" not in classes)

    def noun_at(self, index: int) -> bool:
        word = self.words[index] if index < len(self.words) else "the"
        if word in ("a", "an", "the", _GAP) or is_value(word) or word in _POSSESSIVE or word in closed.PARTICLES:
            return False
        return not closed.category_of(word) and word not in _PERSONAL and not self.participle_at(index)

    def participle_at(self, index: int) -> VerbForm | None:
        word = self.words[index] if index < len(self.words) else ""
        if self.is_form(word, "present-participle"):
            return "present-participle"
        is_plain_word = self.lexicon.lemmas(word).get("verb") == word and word not in ("set", "put")
        return "past-participle" if self.is_form(word, "past-participle") and not is_plain_word else None

    def is_form(self, word: str, form: VerbForm) -> bool:
        lemma = self.lexicon.lemmas(word).get("verb")
        return bool(lemma and self.lexicon.verb_form(lemma, form) == word)

    def word(self, text: str, category: Category = "noun") -> DSyntS:
        return DSyntS(text.replace('"', ""), "value" if is_value(text) else category, source=self.source)

    def take(self) -> str:
        if not self.words:
            raise self.error("it ends too soon")
        return self.words.pop(0)

    def skip(self, word: str) -> bool:
        return self.words[:1] == [word] and bool(self.take())

    def finished(self, tree: DSyntS) -> DSyntS:
        if self.words:
            raise self.error(f"{quoted(' '.join(self.words))} is left over")
        return tree

    def error(self, problem: str) -> GrammarError:
        return GrammarError(f"{self.source}: cannot read the phrase {quoted(self.text)}: {problem}")
