"""Reading a verb with its auxiliaries, objects and modifiers."""

from contextlib import suppress
from typing import Any

from nlgpipe.errors import GrammarError
from nlgpipe.lang.dsynts import DSyntS, Edge, Features
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en import main_verb
from nlgpipe.lang.en.nominals import NominalReader
from nlgpipe.lang.en.verbs import HAVE_TO
from nlgpipe.lang.en.words import is_form, is_value, verb_is, verb_of

_CATENATIVES = ("like", "want", "need", "plan", "have", "prefer", "wish", "intend", "try", "be", "get", "go", "use")


class PredicateReader(NominalReader):
    def finite(self, at: int | None = None, **features: Any) -> DSyntS:
        """A subject and its predicate. `at` is the index of the finite verb, if that is known."""
        if not (at := at or main_verb.in_statement(self.words, self.lexicon)):
            raise self.error('a sentence needs a subject and a verb, as "pets are allowed" has')
        word = self.words[at]
        while at > 1 and self.words[at - 1] in closed.PREVERBAL_ADVERBS:
            at -= 1
        is_singular = word in ("is", "was") or is_form(word, "third-person", self.lexicon)
        subject = self.before(at) if is_singular else self.subject(at)
        if subject.category == "noun" and subject.features.number == "singular" and verb_of(word, self.lexicon) == word:
            # "The order cost X" would have an -s in the present.
            features |= {"tense": "past"} if is_form(word, "past", self.lexicon) else {}
        verb = self.verb_group(**features)
        return verb.changed(children=(("I", subject), *verb.children))

    def subject(self, end: int) -> DSyntS:
        words = self.words[:end]
        if "and" not in words[1:-1] or not closed.PREPOSITIONS.isdisjoint(words[: words.index("and")]):
            return self.before(end)
        first = self.before(at := words.index("and", 1))
        return self.word(self.take(), "conjunction").adding(("COORD", first), ("COORD", self.before(end - at - 1)))

    def before(self, index: int) -> DSyntS:
        """The next `index` words, as one noun or prepositional phrase."""
        self.words, rest = self.words[:index], self.words[index:]
        phrase = self.modifier() if self.peek() in closed.PREPOSITIONS else self.noun_phrase()
        self.words = rest
        return phrase

    def noun_phrase(self) -> DSyntS:
        phrase = self.nominal()
        return self.finished(phrase.adding(*self.adjuncts()))

    def modifier(self) -> DSyntS:
        """What follows a noun: "from X", "leaving on X", "good for kids"."""
        if self.words[0] in closed.PREPOSITIONS or self.participle_at(0):
            head, *more = (node for _, node in self.adjuncts())
            return self.finished(head.adding(*(("ATTR", node) for node in more)))
        return self.finished(self.adverbial(self.nominal(predicative=True).adding(*self.adjuncts())))

    def verb_group(self, **features: Any) -> DSyntS:
        """From the first verb on, which shows the tense: "hasn't shipped", "will be ready at X", "cost X"."""
        features["negated"] = self.skip("not")
        adverbs = self.preverbal_adverbs()
        word = self.take()
        if word in closed.HAVE and self.peek() == "got" and self.peek(1) == "to":
            self.take()
        if word == "had" and self.skip("better"):
            word = "should"
        left = len(self.words)
        if word in closed.AUXILIARIES or word == "be" or (word == "need" and self.peek() == "not"):
            adverbs += self.preverbal_adverbs(after=word)
            features["negated"] |= self.skip("not")
            adverbs += self.preverbal_adverbs(after=word)
        if word == "need" and len(self.words) < left:
            self.words.insert(0, "to")
        lemma = verb_of(word, self.lexicon) or word.strip('"')
        if word in closed.MODALS or word == "will":
            features |= {"tense": "future"} if word == "will" else {"modal": word}
            lemma = self.plain_verb(after="to" if word == "ought" and self.skip("to") else word)
        elif word in ("was", "were") or (lemma != word and is_form(word, "past", self.lexicon, any_spelling=True)):
            features["tense"] = "past"
        is_emphatic = self.lexicon.lemmas(self.peek()) == {"verb": self.peek()}
        needs_do = features["negated"] or features.get("mood") == "question"
        if word in closed.DO and (needs_do or is_emphatic) and self.is_plain_verb():
            lemma = self.take()
        # Only the auxiliary "have" takes "not", an adverb or inversion without "do".
        is_auxiliary = word in closed.HAVE and (len(self.words) < left or features.get("mood") == "question")
        verb = self.verbal(lemma, is_auxiliary=is_auxiliary, **features)
        return verb.changed(children=(*adverbs, *verb.children))

    def is_plain_verb(self) -> bool:
        """An unknown word is taken for a verb here. `grammar check` asks about it."""
        word = self.peek()
        return word.isalpha() and not is_value(word) and word not in closed.ARTICLES and word not in closed.POSSESSIVE

    def plain_verb(self, after: str) -> str:
        lemma = verb_of(self.peek(), self.lexicon)
        if not self.is_plain_verb() or (lemma not in ("", self.peek()) and self.peek().endswith(("ed", "ing", "s"))):
            raise self.error(f'"{after}" needs a verb in its plain form after it, as in "{after} be ready"')
        return self.take()

    def preverbal_adverbs(self, after: str = "") -> list[Edge]:
        """After "have" they belong to the verb only if another follows: "has just left", but "has just X seats"."""
        count = next((at for at, word in enumerate(self.words) if word not in closed.PREVERBAL_ADVERBS), 0)
        following = self.peek(count + 1)
        is_past = self.lexicon.lemmas(following).get("verb", following) != following
        count += self.peek(count) in closed.ORDER_ADVERBS and is_past and not following.endswith(("s", "ing"))
        if after in closed.HAVE and not (self.peek(count) in ("not", "got") or self.is_past_participle(count)):
            return []
        return [("ADV", self.word(self.take(), "adverb")) for _ in range(count)]

    def verbal(self, lemma: str, *, is_auxiliary: bool = False, **features: Any) -> DSyntS:
        """A verb, any verbs that it is the auxiliary of, and all that follows."""
        if lemma == "have" and self.infinitive_follows(lemma) and self.take():
            edge: Edge = ("II", self.verbal(self.take(), form="base"))
            return DSyntS(HAVE_TO, "verb", Features(**features), (edge,), source=self.source)
        if lemma == "have" and not features.get("perfect") and self.perfect_follows(is_sure=is_auxiliary):
            features["perfect"], lemma = True, verb_of(self.take(), self.lexicon)
            if lemma == "have":
                return self.verbal(lemma, **features)
        if lemma == "be" and (form := self.participle_at(0)) and not self.noun_at(1):
            features["progressive" if form == "present-participle" else "passive"] = True
            return self.verbal(verb_of(self.take(), self.lexicon), **features)
        if self.peek() in closed.PERSONAL and self.peek(1) in closed.PARTICLES:
            self.words[:2] = self.words[1::-1]
        if self.peek() in closed.PARTICLES or (f"{lemma} {self.peek()}", "verb") in self.lexicon.words:
            lemma += " " + self.take()
        edges: list[Edge] = []
        if self.object_follows():
            edges.append(("II", self.nominal(predicative=lemma == "be")))
        if edges and edges[0][1].category == "pronoun" and (self.object_follows() or self.infinitive_follows(lemma)):
            edges[0] = ("III", edges[0][1])
            edges += [("II", self.nominal())] if self.object_follows() else []
        if not any(relation == "II" for relation, _ in edges) and self.infinitive_follows(lemma):
            self.take()
            edges.append(("II", self.verbal(self.take(), form="infinitive")))
        return DSyntS(lemma, "verb", Features(**features), (*edges, *self.adjuncts()), source=self.source)

    def object_follows(self) -> bool:
        return self.nominal_follows() and not main_verb.opens_clause(self.words, self.lexicon)

    def is_past_participle(self, index: int) -> bool:
        return self.peek(index) == "been" or is_form(
            self.peek(index), "past-participle", self.lexicon, any_spelling=True
        )

    def perfect_follows(self, *, is_sure: bool) -> bool:
        """Before a bare noun a participle may be an adjective: "have heated seats", but "have received payment"."""
        word, verb = self.peek(), verb_of(self.peek(), self.lexicon)
        if not self.is_past_participle(0):
            return False
        before_noun = self.noun_at(1) or (self.participle_at(1) and "noun" in self.lexicon.lemmas(self.peek(1)))
        return is_sure or word in ("been", "got", "had") or verb_is(verb, "event", self.lexicon) or not before_noun

    def infinitive_follows(self, verb: str = "") -> bool:
        if self.peek() != "to" or len(self.words) < 2:
            return False
        classes = self.lexicon.lemmas(self.words[1])
        has_object = self.peek(2) in (*closed.ARTICLES, "it", "X")
        return classes.get("verb") == self.words[1] and (verb in _CATENATIVES or has_object or "noun" not in classes)

    def adjuncts(self) -> list[Edge]:
        edges: list[Edge] = []
        while self.words:
            if self.infinitive_follows():
                self.take()
                node = self.verbal(self.take(), form="infinitive")
            elif main_verb.opens_clause(self.words, self.lexicon):
                node = self.subordinate()
            elif self.words[0] in closed.PREPOSITIONS:
                node = self.prepositional()
            elif form := self.participle_at(0):
                lemma = verb_of(self.take(), self.lexicon)
                node = self.verbal(lemma, form="participle", passive=form == "past-participle")
            elif self.nominal_follows():
                node = self.adverbial(self.nominal())
            else:
                node = self.adverbial(self.word(self.take(), "adverb"))
            edges.append(("ATTR", node))
        return edges

    def subordinate(self) -> DSyntS:
        """No form changes a subordinate clause, so one that cannot be read is kept as it is."""
        words = list(self.words)
        if words[0] in closed.SUBORDINATORS and not main_verb.is_imperative(words[1:], self.lexicon):
            with suppress(GrammarError):
                return self.word(self.take(), "preposition").adding(("II", self.finite()))
        self.words = words
        return self.adverbial(self.verbatim())
