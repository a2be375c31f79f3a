"""Word order: from a DSyntS to its tokens. With `verbs` and `orthography`, this is the surface realizer."""

from collections.abc import Sequence

from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en.verbs import THIRD_SINGULAR, Agreement, verb_group
from nlgpipe.lang.language import Token
from nlgpipe.lang.lexicon import PERSON, Lexicon

_END_MARKS = {"question": "?", "exclamation": "!"}
_NOMINAL = ("noun", "value")
_PREMODIFIERS = ("adjective", "noun", "value")
_DEGREES = ("adverb", *_PREMODIFIERS)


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


class WordOrder:
    """Puts trees in order. A turn's plans share most of their subtrees, so the tokens of each are kept."""

    def __init__(self, lexicon: Lexicon, *, contract: bool) -> None:
        self.lexicon = lexicon
        self.contract = contract
        self.tokens: list[Token] = []
        # The wh-phrase that was said at the front of its clause, and is skipped where it stands in the tree.
        self.gap: DSyntS | None = None
        # Keyed by the ids of nodes. Each entry refers to its nodes, so that no new node can get the same id.
        self._known: dict[tuple[int, int, bool, Agreement | None], tuple[list[Token], DSyntS, DSyntS | None]] = {}

    def tokens_of(self, tree: DSyntS) -> list[Token]:
        self.tokens = []
        self.sentence(tree)
        return self.tokens

    def say(self, node: DSyntS, *words: str) -> None:
        for word in words:
            if word:
                self.tokens.append(("word", word, node))

    def comma(self, node: DSyntS) -> None:
        self.tokens.append(("comma", ",", node))

    def sentence(self, node: DSyntS) -> None:
        self.phrase(node)
        if not self.tokens or self.tokens[-1][0] != "end":
            self.tokens.append(("end", _END_MARKS.get(mood_of(node), "."), node))

    def phrase(self, node: DSyntS, *, subject: bool = False, agreement: Agreement | None = None) -> None:
        if node is self.gap:
            return
        key = (id(node), id(self.gap), subject, agreement)
        if known := self._known.get(key):
            self.tokens += known[0]
            return
        start, relations = len(self.tokens), dict(node.children)
        for front in node.all("FRONT") if "FRONT" in relations else ():
            self.phrase(front)
            self.comma(front)
        if node.category == "verb":
            self.clause(node, agreement)
        elif node.category in _NOMINAL:
            self.noun_phrase(node, subject=subject)
        elif node.category == "conjunction":
            self.coordination(node, subject=subject, agreement=agreement)
        elif node.category == "text":
            for sentence in node.all("COORD"):
                self.sentence(sentence)
        else:
            self.plain_phrase(node, subject=subject)
        if "APPEND" in relations or "COLON" in relations:
            self.appendages(node)
        self._known[key] = (self.tokens[start:], node, self.gap)

    def clause(self, verb: DSyntS, agreement: Agreement | None) -> None:
        subject, mood = verb.child("I"), verb.features.mood
        wh = find_wh(verb) if mood in ("question", "indirect") else None
        if subject and wh and any(node is wh for node in subject.walk()):
            wh, inverted = None, False
        else:
            inverted = mood == "question"
            if wh:
                self.phrase(wh, subject=True)
            elif mood == "indirect":
                self.say(verb, "whether")
        outer_gap, self.gap = self.gap, wh or self.gap

        if subject:
            pivot = verb.child("II") if subject.lemma == "there" else None
            agreement = self.agreement(pivot or subject, nearest=bool(pivot))
        operator, rest = verb_group(
            verb, agreement or THIRD_SINGULAR, self.lexicon, inverted=inverted, contract=self.contract
        )
        if inverted:
            self.say(verb, *operator)
        if subject:
            self.phrase(subject, subject=True)
        if not inverted:
            self.say(verb, *operator)
        if rest and rest[0] in ("to", "not"):
            self.say(verb, rest.pop(0))
        modifiers = []
        for node in verb.all("ATTR"):
            if node.category == "adverb" and node.lemma in closed.MEDIAL_ADVERBS:
                self.phrase(node)
            else:
                modifiers.append(node)
        self.predicate(verb, rest)
        self.postmodifiers(modifiers)
        self.gap = outer_gap

    def predicate(self, verb: DSyntS, words: list[str]) -> None:
        """The verb and its objects. A pronoun goes before the particle: "pick it up"."""
        objects = verb.all("III") + verb.all("II")
        particle = ""
        if (
            words
            and " " in words[-1]
            and objects
            and (objects[0].features.pronominal or objects[0].lemma in closed.PRONOUNS)
        ):
            words[-1], particle = words[-1].split(" ", 1)
        self.say(verb, *words)
        for node in objects:
            self.phrase(node)
        if particle:
            self.say(verb, particle)

    def noun_phrase(self, noun: DSyntS, *, subject: bool) -> None:
        features = noun.features
        if features.pronominal:
            pronoun = self.pronoun(noun)
            self.say(noun, pronoun if subject else closed.PRONOUNS[pronoun].object)
            return
        owner, determiners = noun.child("POSS"), noun.all("DET")
        if owner:
            self.possessive(owner)
        elif features.article == "definite" and all(node.category == "value" for node in determiners):
            self.say(noun, "the")
        elif features.article == "indefinite" and not determiners and self.is_countable_singular(noun):
            self.tokens.append(("article", "a", noun))
        for determiner in determiners:
            self.phrase(determiner)
        before: list[DSyntS] = []
        after: list[DSyntS] = []
        for modifier in noun.all("ATTR"):
            (before if precedes_noun(modifier) else after).append(modifier)
        # A name or category stands next to its noun: "a nonstop United flight".
        for modifier in sorted(before, key=lambda node: node.lemma == "X") if before else ():
            self.phrase(modifier)
        if noun.value is not None:
            ending = "s" if noun.category == "noun" and features.number == "plural" else ""
            self.tokens.append(("value", noun.lemma.partition("X")[2] + ending, noun))
        else:
            self.say(noun, self.lexicon.plural(noun.lemma) if features.number == "plural" else noun.lemma)
        if noun.children:
            self.postmodifiers(after + noun.all("II"))
            if clauses := noun.all("REL"):
                self.relatives(noun, clauses, "who" if self.is_person(noun) else "that")

    def is_countable_singular(self, noun: DSyntS) -> bool:
        return noun.features.number == "singular" and not self.lexicon.is_mass(noun.lemma)

    def is_person(self, noun: DSyntS) -> bool:
        return noun.kind == PERSON or PERSON in self.lexicon.above(noun.lemma, "noun")

    def pronoun(self, noun: DSyntS) -> str:
        return "they" if noun.features.number == "plural" else self.lexicon.pronoun_for(noun.lemma)

    def possessive(self, owner: DSyntS) -> None:
        pronoun = closed.PRONOUNS.get(self.pronoun(owner) if owner.features.pronominal else owner.lemma)
        if pronoun:
            self.say(owner, pronoun.possessive)
            return
        self.phrase(owner)
        if owner.category != "determiner":
            ends_in_plural_s = owner.features.number == "plural" and self.tokens[-1][1].endswith("s")
            self.tokens.append(("clitic", "'" if ends_in_plural_s else "'s", owner))

    def postmodifiers(self, modifiers: list[DSyntS]) -> None:
        """In order, except that some share their preposition: "with wifi and a pool", "for 2 adults and 1 child"."""
        for node in modifiers:
            if not self.shares_preposition(node):
                self.phrase(node)
                continue
            alike = [other for other in modifiers if other.lemma == node.lemma and self.shares_preposition(other)]
            if node is alike[0]:
                self.say(node, node.lemma)
                self.series([other.children[0][1] for other in alike], "and")

    def shares_preposition(self, phrase: DSyntS) -> bool:
        if phrase.lemma not in ("with", "for") or len(phrase.children) != 1 or phrase is self.gap:
            return False
        complement = phrase.children[0][1]
        return complement.category != "value" if phrase.lemma == "with" else self.is_person(complement)

    def relatives(self, noun: DSyntS, clauses: list[DSyntS], pronoun: str) -> None:
        """Clauses about a noun. Those that lack a subject share one relative pronoun."""
        gapped = [clause for clause in clauses if not clause.child("I")]
        if gapped:
            self.say(gapped[0], pronoun)
            self.series(gapped, "and", agreement=self.agreement(noun))
        for index, clause in enumerate(clause for clause in clauses if clause.child("I")):
            self.say(clause, "and" if gapped or index else "")
            owner = clause.all("I")[0].child("POSS")
            self.say(clause, "" if owner and owner.lemma == "whose" else "where")
            self.phrase(clause)

    def appendages(self, node: DSyntS) -> None:
        """What commas set off: appositives and tags, then participles, then relative clauses. A colon is last."""
        if appended := node.all("APPEND"):
            verbal = [child for child in appended if _verb_of(child)]
            finite = [child for child in verbal if (verb := _verb_of(child)) and verb.features.form == "finite"]
            relative = finite if node.category in _NOMINAL else []
            for child in appended:
                if not _verb_of(child):
                    self.comma(child)
                    self.phrase(child)
            if adjuncts := [child for child in verbal if not any(child is clause for clause in relative)]:
                self.comma(node)
                self.series(adjuncts, "and")
            if relative:
                self.comma(node)
                self.relatives(node, relative, "who" if self.is_person(node) else "which")
            self.comma(node)
        for child in node.all("COLON"):
            self.tokens.append(("colon", ":", node))
            self.phrase(child)

    def coordination(self, node: DSyntS, *, subject: bool, agreement: Agreement | None) -> None:
        """Conjuncts. A subject on the conjunction is shared by its verbs."""
        if shared := node.child("I"):
            self.phrase(shared, subject=True)
            agreement = self.agreement(shared)
        self.series(node.all("COORD"), node.lemma, subject=subject, agreement=agreement, conjunction=node)
        self.postmodifiers(node.all("ATTR"))

    def series(
        self,
        items: Sequence[DSyntS],
        word: str,
        *,
        subject: bool = False,
        agreement: Agreement | None = None,
        conjunction: DSyntS | None = None,
    ) -> None:
        for index, item in enumerate(items):
            if 0 < index < len(items) - 1 or (
                index and item.child("I") and (word == "but" or mood_of(item) == "question")
            ):
                self.comma(conjunction or item)
            if 0 < index == len(items) - 1:
                self.say(conjunction or item, word)
            self.phrase(item, subject=subject, agreement=agreement)

    def plain_phrase(self, node: DSyntS, *, subject: bool) -> None:
        modifiers = node.all("ATTR")
        if node.category == "adjective":
            for degree in [modifier for modifier in modifiers if modifier.category in _DEGREES]:
                self.phrase(degree)
            modifiers = [modifier for modifier in modifiers if modifier.category not in _DEGREES]
        pronoun = closed.PRONOUNS.get(node.lemma) if node.category == "pronoun" and not subject else None
        self.say(node, pronoun.object if pronoun else node.lemma)
        for complement in node.all("II"):
            self.phrase(complement)
        self.postmodifiers(modifiers)
        for clause in node.all("REL"):
            self.phrase(clause)

    def agreement(self, node: DSyntS, *, nearest: bool = False) -> Agreement:
        if node.category == "conjunction" and (conjuncts := node.all("COORD")):
            if nearest or node.lemma == "or":
                return self.agreement(conjuncts[0 if nearest else -1])
            return 3, "plural"
        pronoun = closed.PRONOUNS.get(self.pronoun(node) if node.features.pronominal else node.lemma)
        if pronoun:
            return pronoun.person, pronoun.number
        if node.lemma in closed.PLURAL_DETERMINERS:
            return 3, "plural"
        return 3, "singular" if self.lexicon.is_mass(node.lemma) else node.features.number


def _verb_of(node: DSyntS) -> DSyntS | None:
    if node.category == "conjunction" and (first := node.child("COORD")):
        return _verb_of(first)
    return node if node.category == "verb" else None


def precedes_noun(modifier: DSyntS) -> bool:
    """Single adjectives, nouns and values come before a noun; "good for kids" comes after it."""
    if modifier.category == "conjunction":
        return all(map(precedes_noun, modifier.all("COORD")))
    return modifier.category in _PREMODIFIERS and not any(
        c.category in ("preposition", "verb") for _, c in modifier.children
    )
