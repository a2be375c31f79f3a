"""Word order: from a DSyntS to its tokens. With `verbs` and `orthography`, this is the surface realizer."""

from collections.abc import Sequence

from attrs import evolve

from nlgpipe.lang.dsynts import DSyntS, Edge
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en.constituents import (
    PREMODIFIERS,
    adverbs_and_modifiers,
    find_wh,
    first_verb,
    fronts_of,
    mood_of,
    none_of,
    precedes_noun,
    subject_of,
)
from nlgpipe.lang.en.nouns import agreement_of, lemma_and_number, pronoun_of
from nlgpipe.lang.en.verbs import THIRD_SINGULAR, Agreement, as_advice, verb_group
from nlgpipe.lang.language import Token
from nlgpipe.lang.lexicon import PERSON, Lexicon

# Conjunctions that join only whole clauses, and take a comma
_CLAUSAL = ("so", "and then")
_END_MARKS = {"question": "?", "exclamation": "!"}
_NOMINAL = ("noun", "value")
_DEMONSTRATIVES = {"this": "these", "that": "those"}
_DEGREES = ("adverb", *PREMODIFIERS)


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
        for front in fronts_of(node) if "FRONT" in relations else ():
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

        features, nobody = verb.features, None
        if subject:
            pivot = verb.child("II") if subject.lemma == "there" else None
            agreement = agreement_of(pivot or subject, self.lexicon, nearest=bool(pivot))
            if features.negated and (nobody := none_of(subject)):
                features = features._replace(negated=False)
        adverbs, modifiers = adverbs_and_modifiers(verb)
        # "Has it still not arrived?" has no contraction.
        contract = self.contract and not (inverted and any(node.lemma in closed.OUTSIDE_NEGATION for node in adverbs))
        operator, rest = verb_group(
            verb.lemma, features, agreement or THIRD_SINGULAR, self.lexicon, inverted=inverted, contract=contract
        )
        if inverted:
            self.say(verb, *operator)
        if subject:
            self.phrase(nobody or subject, subject=True)
        if adverbs and features.negated:
            is_order = mood == "imperative"
            for adverb in [node for node in adverbs if is_order or node.lemma in closed.OUTSIDE_NEGATION]:
                self.phrase(adverb)
                adverbs.remove(adverb)
        if not inverted:
            self.say(verb, *operator)
        while rest and rest[0] in ("not", "to"):
            self.say(verb, rest.pop(0))
        for adverb in adverbs:
            self.phrase(adverb)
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

    def noun_phrase(self, noun: DSyntS, *, subject: bool, shared: tuple[Edge, ...] = ()) -> None:
        """`shared` are words that stand before a coordination of which this is a part."""
        features = noun.features
        if features.pronominal:
            pronoun = pronoun_of(noun, self.lexicon)
            self.say(noun, pronoun if subject else closed.PRONOUNS[pronoun].object)
            return
        lemma, number = lemma_and_number(noun, self.lexicon) if noun.value is None else (noun.lemma, features.number)
        owner, determiners = None, []
        before: list[DSyntS] = []
        after: list[DSyntS] = []
        for relation, child in shared + noun.children:
            if relation == "ATTR":
                # Two plans about a "point of interest" each bring its "of interest" when they are merged.
                modifiers = before if precedes_noun(child) else after
                modifiers += [] if modifiers and any(child is other for other in modifiers) else [child]
            elif relation == "DET":
                determiners.append(child)
            elif relation == "POSS":
                owner = owner or child
        if owner:
            self.possessive(owner)
        elif features.article == "definite" and all(node.category == "value" for node in determiners):
            self.say(noun, "the")
        elif features.article == "indefinite" and not determiners and number == "singular":
            self.tokens += [] if self.lexicon.is_mass(lemma) else [("article", "a", noun)]
        for determiner in determiners:
            if number == "plural" and determiner.lemma in _DEMONSTRATIVES:
                self.say(determiner, _DEMONSTRATIVES[determiner.lemma])
            else:
                self.phrase(determiner)
        word = self.lexicon.plural(lemma) if number == "plural" and noun.value is None else lemma
        if before and " of " in lemma and self.lexicon.countable(lemma.partition(" of ")[2]) == lemma:
            # Adjectives describe what is counted: "a pair of red trousers".
            counter, _, word = word.partition(" of ")
            for adjective in [node for node in before if node.lemma in closed.SELECTING_ADJECTIVES]:
                self.phrase(adjective)
                before.remove(adjective)
            self.say(noun, counter, "of")
        # A name or category stands next to its noun: "a nonstop United flight".
        for modifier in sorted(before, key=lambda node: node.lemma == "X") if before else ():
            self.phrase(modifier)
        if noun.value is not None:
            ending = "s" if noun.category == "noun" and features.number == "plural" else ""
            self.tokens.append(("value", noun.lemma.partition("X")[2] + ending, noun))
        else:
            self.say(noun, word)
        if noun.children:
            self.postmodifiers(after + noun.all("II"))
            if clauses := noun.all("REL"):
                self.relatives(noun, clauses, "who" if self.is_person(noun) else "that")

    def is_person(self, noun: DSyntS) -> bool:
        return noun.kind == PERSON or PERSON in self.lexicon.above(noun.lemma, "noun")

    def possessive(self, owner: DSyntS) -> None:
        pronoun = closed.PRONOUNS.get(pronoun_of(owner, self.lexicon) if owner.features.pronominal else owner.lemma)
        if pronoun:
            self.say(owner, pronoun.possessive)
            return
        self.phrase(owner)
        if owner.category != "determiner":
            ends_in_plural_s = agreement_of(owner, self.lexicon)[1] == "plural" and self.tokens[-1][1].endswith("s")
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
                self.series([evolve(other, lemma="") for other in alike], "and")

    def shares_preposition(self, phrase: DSyntS) -> bool:
        if phrase.lemma not in ("with", "for") or not phrase.children or phrase is self.gap:
            return False
        complement, is_alone = phrase.children[0][1], len(phrase.children) == 1
        if phrase.lemma == "for":
            return is_alone and self.is_person(complement)
        # A bare value is a companion or a carrier, "with United", and not one of the thing's features.
        return complement.category != "value" or not is_alone

    def relatives(self, noun: DSyntS, clauses: list[DSyntS], pronoun: str) -> None:
        """Clauses about a noun. Those that lack a subject share one relative pronoun."""
        clauses = list(map(as_advice, clauses))
        gapped = [clause for clause in clauses if not subject_of(clause)]
        if gapped:
            self.say(gapped[0], pronoun)
            self.series(gapped, "and", agreement=agreement_of(noun, self.lexicon))
        for index, clause in enumerate(clause for clause in clauses if subject_of(clause)):
            self.say(clause, "and" if gapped or index else "")
            owner = (subject_of(clause) or clause).child("POSS")
            self.say(clause, "" if owner and owner.lemma == "whose" else "where")
            self.phrase(clause)

    def appendages(self, node: DSyntS) -> None:
        """What commas set off: appositives and tags, then participles, then relative clauses. A colon is last."""
        if appended := node.all("APPEND"):
            verbal = [child for child in appended if first_verb(child)]
            finite = [child for child in verbal if (verb := first_verb(child)) and verb.features.form == "finite"]
            relative = finite if node.category in _NOMINAL else []
            for child in appended:
                if not first_verb(child):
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
        conjuncts, modifiers = node.all("COORD"), node.all("ATTR")
        if (
            conjuncts
            and all(conjunct.category in _NOMINAL for conjunct in conjuncts)
            and self.premodified(node, subject)
        ):
            return
        if (shared := node.child("I")) and none_of(shared) and any(verb.features.negated for verb in conjuncts):
            conjuncts = [verb.adding(("I", shared)) for verb in conjuncts]
        elif shared:
            self.phrase(shared, subject=True)
            agreement = agreement_of(shared, self.lexicon)
        self.series(conjuncts, node.lemma, subject=subject, agreement=agreement, conjunction=node)
        self.postmodifiers(modifiers)

    def premodified(self, node: DSyntS, subject: bool) -> bool:
        """Says joined nouns that share words before them: "cheap cups and plates", "a new cup and a new plate"."""
        shared = tuple((r, n) for r, n in node.children if r in ("DET", "POSS") or (r == "ATTR" and precedes_noun(n)))
        nouns = node.all("COORD") if shared else []
        for index, noun in enumerate(nouns):
            if index == len(nouns) - 1 > 0:
                self.say(node, node.lemma)
            elif index:
                self.comma(node)
            repeats = noun.features.article and not any(child.value is not None for _, child in shared)
            self.noun_phrase(noun, subject=subject, shared=shared if repeats or not index else ())
            self.appendages(noun)
        self.postmodifiers([modifier for modifier in node.all("ATTR") if shared and not precedes_noun(modifier)])
        return bool(shared)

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
                index
                and (
                    word in _CLAUSAL
                    or (word == "but" and mood_of(item) == "question" != mood_of(items[0]))
                    or (_has_subject(item) and (word == "but" or mood_of(item) == "question" or _has_list(items[0])))
                )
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
            self.phrase(as_advice(complement) if node.lemma in closed.SUBORDINATORS else complement)
        self.postmodifiers(modifiers)
        for clause in node.all("REL"):
            self.phrase(clause)


def _has_subject(node: DSyntS) -> bool:
    first = node.child("COORD")
    return bool(node.child("I") or (first and _has_subject(first)))


def _has_list(clause: DSyntS) -> bool:
    """Whether a bare "and" after the clause could be taken to go on with a list in it."""
    return any(node.lemma == "and" for node in clause.walk())
