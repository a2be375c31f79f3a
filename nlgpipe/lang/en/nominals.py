"""Reading noun phrases. `phrases` builds the reader of verbs and clauses on this."""

from typing import Any

from attrs import evolve

from nlgpipe.errors import GrammarError, quoted
from nlgpipe.lang.dsynts import Category, DSyntS, Edge, Features
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en import tables
from nlgpipe.lang.en.words import is_form, is_value, words_of
from nlgpipe.lang.lexicon import Lexicon, VerbForm

# Stands where a question's wh-phrase belongs: "you are flying from _".
GAP = "\0"
_MAX_WORDS = 60


class NominalReader:
    """`words` are those not yet read. Each method that returns a tree takes its words from their start."""

    def __init__(self, text: str, lexicon: Lexicon, source: str = "") -> None:
        self.text, self.lexicon, self.source = text, lexicon, source
        self.words = words_of(text, lexicon)
        self.wh: DSyntS | None = None
        if not 0 < len(self.words) <= _MAX_WORDS:
            raise self.error(f"a phrase has from 1 to {_MAX_WORDS} words")

    def prepositional(self) -> DSyntS:
        preposition = self.word(self.take(), "preposition")
        return preposition.adding(("II", self.nominal())) if self.nominal_follows() else preposition

    def nominal_follows(self) -> bool:
        if not self.words or closed.category_of(self.words[0]) in ("preposition", "adverb", "conjunction"):
            return False
        return self.words[0] not in closed.PARTICLES

    def nominal(self, *, predicative: bool = False) -> DSyntS:
        """A noun phrase with its "of" and "per" phrases. Other prepositions are left to the verb."""
        first = self.peek()
        if first == GAP and self.wh:
            self.take()
            return self.wh
        determines = len(self.words) > 1 and (first == "her" or first in closed.WH_DETERMINERS)
        if not determines and (first in closed.PERSONAL or first in closed.OTHER_PRONOUNS | closed.WH_WORDS):
            return self.word(closed.PERSONAL.get(self.take(), first), "pronoun")
        edges: list[Edge] = []
        features: dict[str, Any] = {}
        if first in closed.ARTICLES:
            features["article"] = "definite" if self.take() == "the" else "indefinite"
        elif first in closed.POSSESSIVE:
            edges.append(("POSS", self.word(closed.POSSESSIVE[self.take()], "pronoun")))
        elif first in closed.DETERMINERS and self.peek(1) not in ("", "of"):
            edges.append(("DET", self.word(self.take(), "determiner")))
        run = self.run()
        while end := next((at + 1 for at, word in enumerate(run[:-1]) if word.endswith(("'s", "s'"))), 0):
            owner = [*run[: end - 1], run[end - 1].rpartition("'")[0]]
            edges, features, run = [("POSS", self.noun(owner, edges, features))], {}, run[end:]
        last = self.lexicon.lemmas(run[-1])
        if predicative and not (edges or features or is_value(run[-1])) and ("adjective" in last or "noun" not in last):
            return self.adjective_of(run)
        phrase = self.noun(run, edges, features)
        while self.peek() in ("of", "per"):
            phrase = phrase.adding(("ATTR", self.prepositional()))
        return phrase

    def adjective_of(self, words: list[str]) -> DSyntS:
        *degree, head = (self.word(word, "adjective") for word in words)
        return head.adding(*(("ATTR", word) for word in degree))

    def run(self) -> list[str]:
        """The words of a noun phrase after its determiner."""
        run = [self.take()]
        while self.words and closed.category_of(self.words[0]) in (None, "conjunction", "text"):
            word = self.words[0]
            is_verb = self.participle_at(0) and "noun" not in self.lexicon.lemmas(word)
            starts_clause = is_verb and self.peek(1) not in ("", "of", "per") and not self.noun_at(1)
            if starts_clause or word in (*closed.ARTICLES, GAP) or word in closed.CLAUSE_OPENERS:
                break
            run.append(self.take())
        return run

    def noun(self, run: list[str], edges: list[Edge], features: dict[str, Any]) -> DSyntS:
        after: list[Edge] = []
        if len(run) > 2 and run[0] == "X" and self.lexicon.singular(run[1]) and not self.lexicon.singular(run[-1]):
            run, after = run[:2], [("ATTR", self.adverbial(self.word(" ".join(run[2:]))))]
        *before, head = run
        if singular := self.singular(head, counted=before == ["X"]):
            features, head = features | {"number": "plural"}, singular
            if before[:1] == ["X"]:
                edges = [*edges, ("DET", self.word(before.pop(0)))]
        while before and not is_value(head) and self.compounds(before[-1]):
            head = f"{before.pop()} {head}"
        modifiers: list[Edge] = [("ATTR", self.word(word, "adjective")) for word in before]
        return evolve(self.word(head), features=Features(**features), children=(*edges, *modifiers, *after))

    def singular(self, word: str, *, counted: bool) -> str | None:
        """As the lexicon's, in context: "X aircraft" is plural, and "glasses of wine" are no pair of glasses."""
        if word.startswith('"') and word.count(" ") < 2:
            # The last word of a longer quotation may be a verb: "day the ferry sails".
            *before, head = word.strip('"').split(" ")
            return (singular := self.lexicon.singular(head)) and " ".join([*before, singular])
        entry = self.lexicon.entry(word, "noun")
        if entry and entry.number == "invariant" and counted:
            return word
        if entry and entry.counter and entry.number == "plural" and self.peek() == "of":
            return tables.lemmas(word).get("noun", word)
        return self.lexicon.singular(word)

    def compounds(self, word: str) -> bool:
        classes = self.lexicon.lemmas(word.lower())
        return not is_value(word) and ("noun" in classes or "adjective" not in classes)

    def verbatim(self) -> DSyntS:
        """All the words that are left, to be said as they are. Only X is read, with its preposition and its unit."""
        at = next((at for at, word in enumerate(self.words) if is_value(word)), None)
        if at is None:
            text, self.words = " ".join(self.words), []
            return self.word(text, "canned")
        end = at + 1 + (self.words[at] == "X" and bool(self.lexicon.singular(self.peek(at + 1))))
        at -= self.peek(at - 1) in ("a", "an")
        at -= self.peek(at - 1) in closed.PREPOSITIONS
        before, self.words, after = self.words[:at], self.words[at:end], self.words[end:]
        value = self.prepositional() if self.words[0] in closed.PREPOSITIONS else self.nominal()
        self.words = after
        return self.word(" ".join(before), "canned").adding(("II", value), ("II", self.verbatim()))

    def noun_at(self, index: int) -> bool:
        word = self.peek(index) or "the"
        if word in (*closed.ARTICLES, GAP) or is_value(word) or word in closed.POSSESSIVE or word in closed.PARTICLES:
            return False
        is_function_word = closed.category_of(word) or word in closed.PERSONAL or word in closed.CLAUSE_OPENERS
        return not is_function_word and not self.participle_at(index)

    def participle_at(self, index: int) -> VerbForm | None:
        word = self.peek(index)
        if is_form(word, "present-participle", self.lexicon):
            return "present-participle"
        is_plain_word = self.lexicon.lemmas(word).get("verb") == word and word not in ("set", "put")
        return "past-participle" if is_form(word, "past-participle", self.lexicon) and not is_plain_word else None

    def adverbial(self, phrase: DSyntS) -> DSyntS:
        """A modifier without a preposition, such as "tomorrow", has the empty one."""
        return self.word("", "preposition").adding(("II", phrase))

    def word(self, text: str, category: Category = "noun") -> DSyntS:
        return DSyntS(text.replace('"', ""), "value" if is_value(text) else category, source=self.source)

    def peek(self, index: int = 0) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def take(self) -> str:
        if not self.words:
            raise self.error("it ends too soon")
        return self.words.pop(0)

    def skip(self, word: str) -> bool:
        return self.peek() == word and bool(self.take())

    def finished(self, tree: DSyntS) -> DSyntS:
        if self.words:
            raise self.error(f"{quoted(' '.join(self.words))} is left over")
        return tree

    def error(self, problem: str) -> GrammarError:
        return GrammarError(f"{self.source}: cannot read the phrase {quoted(self.text)}: {problem}")
