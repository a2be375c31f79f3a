"""From a phrase in plain English to its DSyntS, so that a domain can say "leave from X" and not draw a tree.

This reads the simple phrases that grammars hold, not English at large. `X` stands for the slot's value, and
words in double quotes are taken as one word, unread.
"""

from collections.abc import Callable
from contextlib import suppress

from nlgpipe.errors import GrammarError, quoted
from nlgpipe.lang.dsynts import DSyntS, Edge, Features, Mood
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en import main_verb, tables
from nlgpipe.lang.en.closed_classes import AUXILIARIES as AUXILIARIES
from nlgpipe.lang.en.nominals import GAP
from nlgpipe.lang.en.predicates import PredicateReader
from nlgpipe.lang.en.reading_back import misreading
from nlgpipe.lang.en.verbs import HAVE_TO
from nlgpipe.lang.en.words import is_form, is_value, verb_is, verb_of, words_of
from nlgpipe.lang.language import PhraseKind
from nlgpipe.lang.lexicon import Lexicon

_MOODS: dict[str, Mood] = {"?": "question", "!": "exclamation", ".": "declarative"}


def read(text: str, kind: PhraseKind, lexicon: Lexicon, source: str = "") -> DSyntS:
    tree: DSyntS = getattr(PhraseReader(text, lexicon, source), kind)()
    return tree


class PhraseReader(PredicateReader):
    """Reads one phrase. It has a method for each `PhraseKind`."""

    def adjective(self) -> DSyntS:
        return self.adjective_of(self.words)

    def predicate(self) -> DSyntS:
        """Alone, "delivered on X" would say that the thing delivered something."""
        tree = self.action()
        if self.may_be_passive(tree):
            verb = tree.lemma.partition(" ")[0]
            word, entry = self.lexicon.verb_form(verb, "past"), f'<verb lemma="{verb}" is-a="intransitive"/>'
            hint = f'start with "be {word}" or "was {word}"; if the thing itself does this, add {entry} to a <lexicon>'
            raise self.error(hint)
        return tree

    def action(self) -> DSyntS:
        self.lower_first(lambda word: bool(verb_of(word, self.lexicon)))
        self.skip("please")
        self.check_first_verb()
        return self.coordinated(self.verb_group)

    def goal(self) -> DSyntS:
        self.skip("to")
        if verb_of(self.peek(), self.lexicon) != self.peek() and tables.inflections(self.peek(), "verb"):
            # Here "found" is not the past of "find".
            return self.finished(self.verbal(self.take()))
        tree = self.action()
        if any(node.features.is_tensed for node in (tree, *tree.all("COORD"))):
            raise self.error('a goal is not yet done, so it has no tense or modal: write it as "book a table" is')
        return tree

    def check_first_verb(self) -> None:
        word = next((word for word in self.words if word != "not" and word not in closed.PREVERBAL_ADVERBS), "X")
        if word in AUXILIARIES or (word, "verb") in self.lexicon.words:
            return
        plain = verb_of(word, self.lexicon)
        is_function_word = closed.category_of(word) or word in closed.ARTICLES or word in closed.POSSESSIVE
        if is_value(word) or (is_function_word and (not plain or word in closed.PERSONAL)):
            raise self.error('it must start with a verb in its plain form, as "cost X" does')
        if not plain and word.endswith("ed") and not tables.inflections(word, "verb"):
            raise self.error(f'add the verb of {quoted(word)} to a <lexicon>, or start with "be {word}"')
        is_past = is_form(word, "past", self.lexicon, any_spelling=True)
        if plain not in ("", word) and not is_past and not tables.inflections(word, "verb"):
            other = "" if is_form(word, "third-person", self.lexicon) else f', or start with "be {word}"'
            raise GrammarError(f'{self.source}: write the verb {quoted(word)} in its plain form, "{plain}"{other}')

    def clause(self) -> DSyntS:
        if len(self.words) == 1 and self.words[0].startswith('"'):
            return self.quotation("declarative")
        is_sentence = self.text.rstrip().endswith((".", "!")) and self.peek(1).islower()
        self.lower_first(lambda word: bool(self.lexicon.singular(word) or (is_sentence and self.lexicon.lemmas(word))))
        self.lower_first(lambda word: main_verb.is_imperative([word, *self.words[1:]], self.lexicon))
        front, words = self.fronted(), list(self.words)
        tree = self.coordinated(self.simple_clause)
        subject = tree.child("I")
        is_bare = subject and subject.category == "noun" and not (subject.features.article or subject.child("POSS"))
        if is_bare and self.may_be_passive(tree):
            # A headline, such as "payment received", has no finite verb to negate or to move.
            self.words = words
            tree = self.verbatim()
        return tree.adding(*front)

    def may_be_passive(self, verb: DSyntS) -> bool:
        """Whether what was read as a past tense could be a participle without its "be"."""
        features, head = verb.features, verb.lemma.partition(" ")[0]
        if features.tense != "past" or features.perfect or features.passive or features.progressive or features.negated:
            return False
        if self.lexicon.verb_form(head, "past") != self.lexicon.verb_form(head, "past-participle"):
            return False
        has_object = verb.child("II") and not verb_is(head, "naming", self.lexicon)
        return not (has_object or verb_is(head, "intransitive", self.lexicon))

    def simple_clause(self) -> DSyntS:
        if main_verb.is_imperative(self.words, self.lexicon):
            return self.verb_group(mood="imperative")
        if not main_verb.in_statement(self.words, self.lexicon):
            # Without another verb, the 's of "your order's ready" is "is".
            at = next((at for at, word in enumerate(self.words[:-1]) if word.endswith("'s")), None)
            if at is not None and (not self.noun_at(at + 1) or "adjective" in self.lexicon.lemmas(self.peek(at + 1))):
                self.words[at : at + 1] = [self.words[at][:-2], "is"]
        return self.finite()

    def fronted(self) -> list[Edge]:
        """What a comma sets off before the subject: "Good news, …", "If you cancel, …"."""
        end = next((at + 1 for at, word in enumerate(self.words[:-1]) if word.endswith(",")), 0)
        first, rest = self.peek().rstrip(",").lower(), self.words[end:]
        is_adverbial = first in closed.PREPOSITIONS | closed.SUBORDINATORS | closed.CLAUSE_OPENERS
        if not end or not (is_adverbial or (end <= 2 and not any(word.endswith(",") for word in rest))):
            return []
        is_list = not is_adverbial and not closed.CONJUNCTIONS.isdisjoint(rest[:3])
        if is_list or not (main_verb.in_statement(rest, self.lexicon) or main_verb.is_imperative(rest, self.lexicon)):
            return []
        self.lower_first(lambda word: bool(self.lexicon.lemmas(word.rstrip(","))))
        self.words = [*self.words[: end - 1], self.words[end - 1][:-1]]
        front, self.words = self.verbatim(), rest
        return [("FRONT", front)]

    def coordinated(self, read_first: Callable[[], DSyntS]) -> DSyntS:
        """Joined verbs are each inflected: "cost X and include breakfast", "is packed and will ship on X"."""
        words = self.words
        for at in range(1, min(main_verb.end_of_main_clause(words, self.lexicon), len(words) - 1)):
            if words[at] in closed.CONJUNCTIONS:
                with suppress(GrammarError):
                    self.words = [*words[: at - 1], words[at - 1].removesuffix(",")]
                    first, self.words = self.finished(read_first()), words[at + 1 :]
                    if joined := self.joined(first, self.word(words[at], "conjunction")):
                        return joined
        self.words = words
        return self.finished(read_first())

    def joined(self, first: DSyntS, conjunction: DSyntS) -> DSyntS | None:
        """None if only nouns or adjectives are joined, or verbs under one auxiliary: "can be returned or exchanged"."""
        subject, word = first.child("I"), self.peek()
        if first.features.mood == "imperative":
            return None
        if word in AUXILIARIES or self.continues(first):
            edges = tuple(edge for edge in first.children if edge[0] == "I")
            first = first.changed(children=tuple(edge for edge in first.children if edge[0] != "I"))
            return conjunction.adding(*edges, ("COORD", first), ("COORD", self.coordinated(self.verb_group)))
        at = main_verb.in_statement(self.words, self.lexicon)
        if at and subject and (word in (*closed.PRONOUNS, "the", "your") or self.words[at] in AUXILIARIES):
            return conjunction.adding(("COORD", first), ("COORD", self.coordinated(self.finite)))
        return None

    def continues(self, first: DSyntS) -> bool:
        """Whether the next word is a second verb in the simple tense of the first."""
        word, following = self.peek(), self.peek(1)
        classes, features = self.lexicon.lemmas(word), first.features
        has_object = is_value(following) or following in (*closed.ARTICLES, *closed.POSSESSIVE, *closed.PERSONAL)
        if "verb" not in classes or not (has_object or word == "be" or classes.keys() == {"verb"}):
            return False
        if (
            features.negated
            or features.modal
            or features.perfect
            or any(n.features.form != "finite" for n in first.walk())
        ):
            return False
        if features.tense == "past":
            return is_form(word, "past", self.lexicon) and first.lemma not in ("be", HAVE_TO) and not features.passive
        return features.tense == "present" and (classes["verb"] == word or is_form(word, "third-person", self.lexicon))

    def question(self) -> DSyntS:
        """A question that cannot be read is said as it is written, and no operation changes it."""
        if len(self.words) == 1 and self.words[0].startswith('"'):
            return self.quotation("question")
        self.lower_first(lambda word: main_verb.is_imperative([word, *self.words[1:]], self.lexicon))
        words, end = list(self.words), self.text.rstrip()[-1:]
        asks = words[0] in AUXILIARIES and (words[:2] != ["do", "not"] or end == "?")
        is_order = not asks and main_verb.is_imperative(words, self.lexicon)
        is_told = is_order or (end in ".!" and not asks and words[0] not in closed.WH_WORDS) or words[0] in ("I", "we")
        with suppress(GrammarError):
            if not is_told and (tree := self.inverted()) and not misreading(self.text, "question", tree, self.lexicon):
                return tree
        self.words = words_of(self.text, self.lexicon, in_full=False)
        self.lower_first(lambda _: is_order)
        return self.verbatim().changed(Features(mood="declarative" if is_told and end != "?" else "question"))

    def quotation(self, mood: Mood) -> DSyntS:
        """A whole sentence in double quotes. An end mark inside them sets its mood."""
        text = self.take().strip('"').rstrip()
        return DSyntS(text.rstrip(".?!"), "canned", Features(mood=_MOODS.get(text[-1:], mood)), source=self.source)

    def inverted(self) -> DSyntS:
        end = main_verb.end_of_main_clause(self.words, self.lexicon)
        at = next((at for at, word in enumerate(self.words[: end + 1]) if word in AUXILIARIES), None)
        if at is None or (at and self.is_subject_question(at)):
            return self.finished(self.finite(mood="question"))
        front = self.before(at) if at else None
        group = [self.take(), *(["not"] if self.skip("not") else [])]
        at = main_verb.in_question(self.words, group[0], self.lexicon, has_wh=bool(front))
        self.words[at:at] = group
        if front and front.category != "preposition" and self.words[-1] in closed.PREPOSITIONS:
            self.words.append(GAP)
            self.wh, front = front, None
        tree = self.finished(self.finite(at, mood="question"))
        return self.lowered(front, tree) if front else tree

    def is_subject_question(self, at: int) -> bool:
        """As in "Who is coming?" and "Who can sign for it?"."""
        if self.words[0] in closed.WH_ADVERBS:
            return False
        word = self.peek(at + 1)
        is_modal = self.words[at] in closed.MODALS or self.words[at] == "will"
        is_plain = is_modal and verb_of(word, self.lexicon) == word and verb_of(self.peek(at + 2), self.lexicon) != "be"
        return bool(self.participle_at(at + 1)) or word == "be" or is_plain

    def lowered(self, wh: DSyntS, verb: DSyntS) -> DSyntS:
        """Put a fronted phrase back under the innermost verb."""
        for index, (relation, child) in enumerate(verb.children):
            if relation == "II" and child.category == "verb":
                edge: Edge = (relation, self.lowered(wh, child))
                return verb.changed(children=(*verb.children[:index], edge, *verb.children[index + 1 :]))
        if wh.category == "preposition":
            return verb.adding(("ATTR", wh.changed(Features(fronted=True))))
        if verb.child("II") or wh.lemma in closed.WH_ADVERBS:
            return verb.adding(("ATTR", self.adverbial(wh)))
        return verb.adding(("II", wh))

    def lower_first(self, is_common: Callable[[str], bool]) -> None:
        """Takes away a capital that only starts the sentence, so that the phrase can stand inside another."""
        if self.words[0].istitle() and self.words[0] != "I" and not is_value(self.words[0]):
            self.words[0] = self.words[0].lower() if is_common(self.words[0].lower()) else self.words[0]
