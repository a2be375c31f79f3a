"""The `$parts` that a domain gives to the forms of one act."""

from collections.abc import Iterable, Iterator
from typing import Literal

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.grammar.acts import ActType, Variant
from nlgpipe.grammar.domain import Phrase
from nlgpipe.grammar.types import COMPARATIVE, DONTCARE, EMPTY, NO, NONE
from nlgpipe.lang.dsynts import PLAIN, DSyntS, Features
from nlgpipe.lang.language import Language
from nlgpipe.lang.lexicon import PERSON, Degree
from nlgpipe.planning.sentence.filling import named, with_values, with_wh
from nlgpipe.planning.text.shape import ActShape

Option = tuple[DSyntS, Variant]

# The `kind` of a node that refers back to an entity, as "the hotel" and "it" do.
MENTION = "mention"
# In "I found 3 hotels. One is the Ritz", the hotels have the referent "0/all" and the Ritz has "0".
MATCHES = "/all"
# Ends the referent of an entity that `references` will name: "0#".
NAMED = "#"
# The `kind` of "second" in "the second hotel"
ORDINAL = "ordinal"
_X = DSyntS("X", "value")
_YOU = DSyntS("you", "pronoun")
_ORDINARY = Variant()


@frozen(cache_hash=True)
class ActContext:
    """What an act's wording depends on besides the act.

    `number` is the act's place in the turn, `group` the type of its group, and `position` "first", "later" or "alone"
    in that group. An entity is `contrasted` if the turn has others, and so is mentioned in each sentence; `rank`
    is 2 for "the second hotel". The entity is `plural` if it has several names, and `named` if a statement in this
    group gives its name. `types` are those of the turn's slots.

    An entity is `referred` if `references` puts its name into its mentions, and `unnamed` if no leaf gives that name.
    `other` has the referent and the rank of the entity that it is compared with.
    """

    number: int
    group: ActType
    position: str
    styles: frozenset[str] = frozenset()
    contrasted: bool = False
    rank: int = 0
    plural: bool = False
    named: bool = False
    types: frozenset[str] = frozenset()
    referred: bool = False
    unnamed: bool = False
    other: tuple[str, int] | None = None


def states_of(act: ActShape) -> frozenset[str]:
    """The words of a form's `value` condition that hold for the act: {"valued", "polar", "yes"} for wifi=yes."""
    if not act.slot:
        return frozenset(["bare"])
    boolean = act.slot.type.name == "boolean"
    if not act.values:
        return frozenset(["open" if boolean else "missing"])
    kind = act.values[-1].kind
    if kind is DONTCARE:
        return frozenset(["valued", "indifferent" if boolean else "dontcare"])
    if kind in (NONE, EMPTY):
        return frozenset(["valued", kind.name])
    if act.type.compares:
        return frozenset([kind.name])
    if act.values[0].number is None:
        return frozenset(["open"] if len(act.values) > 1 else ["valued", "polar", kind.name])
    return frozenset(["valued", "literal", "several" if len(act.values) > 1 else "single", kind.name])


class Parts:
    """`get("modifier")` gives the trees for `$modifier`, such as "with wifi", each with its weight and prior."""

    def __init__(self, act: ActShape, context: ActContext) -> None:
        self.act, self.context, self.slot, self.domain = act, context, act.slot, act.domain
        self.states = states_of(act)
        if context.referred and not context.unnamed and act.type.groups and self.slot and self.slot.identifies:
            self.states = frozenset(["introduced"]) if context.position == "alone" else self.states
        self.referent = str(act.entity) + NAMED * context.referred
        self.intent = act.intent or (self.domain.sole_transaction if context.group.assumes_intent else None)
        self.purpose = self.intent.purpose if self.intent else "none"
        self.thing = (self.intent and self.intent.thing) or self.domain.thing
        tenses = {value.tense for value in act.values}
        self.tense = tenses.pop() if len(tenses) == 1 else None
        self.roles: set[str] = set()
        self.goals = [(phrase.tree, phrase.variant) for phrase in self._intent_phrases("goal")]
        self.acts_on_object = self.purpose == "task" or context.group.head == "call"
        self.task = self.goals[0][0].child("II") if self.goals and self.acts_on_object else None
        self.head, self.roles = self._head()

    def _head(self) -> tuple[DSyntS | None, set[str]]:
        """The noun that the act's slot describes, and whether it is the domain's thing, the task's object or both."""
        wanted = self.context.group.head
        if wanted == "things":
            return evolve(self.thing, features=Features(number="plural"), referent=self.referent + MATCHES), {"thing"}
        if wanted != "thing" and self.acts_on_object:
            if not self.task or self.task.category != "noun":
                return None, set()
            same = self.task.lemma.rpartition(" ")[2] == self.thing.lemma.rpartition(" ")[2]
            referent = self.referent if same else f"{self.referent}/task"
            return evolve(self.task, referent=referent), {"task", "thing"} if same else {"task"}
        if wanted == "offer" and self.purpose == "report" and not (self.slot and self.slot.identifies):
            return None, set()
        features = Features(article="indefinite", number="plural" if self.context.plural else "singular")
        return evolve(self.thing, features=features, referent=self.referent), {"thing"}

    def get(self, name: str) -> list[Option]:
        if name == "clause":
            # "You paid X" states a fact, as "leave at X" does not.
            done = [(t.adding(("I", _YOU)), variant) for t, variant in self._phrases("action") if t.features.is_tensed]
            return [*self._phrases(name), *done]
        if name in ("modifier", "adjective", "predicate", "action", "question"):
            return list(self._phrases(name))
        if name in ("success", "failure"):
            return [(self._with_mentions(p.tree, name), p.variant) for p in self._intent_phrases(name)]
        if name in ("goal", "deed", "verb"):
            return [(tree, variant) for goal, variant in self._goals(name) if (tree := self._goal(name, goal))]
        if name == "relative":
            # "A hotel that is a guesthouse" is said better by an object, and has no plural.
            predicates = self._phrases("predicate") if "thing" in self.roles else ()
            return [option for option in predicates if not any(node.referent for node in option[0].all("II"))]
        if name == "object":
            return list(self._objects())
        tree = getattr(self, f"_{name}_part")()
        return [(tree, _ORDINARY)] if tree else []

    def in_tense(self, tree: DSyntS) -> DSyntS:
        """A statement about a date before or after `now`. What is asked or confirmed keeps its tense."""
        lexicon = self.domain.lexicon
        is_statement = self.act.type.head == "thing" and tree.category == "verb" and tree.features.mood == "declarative"
        return lexicon.language.in_tense(tree, self.tense, lexicon) if self.tense and is_statement else tree

    def with_topic(self, sentence: DSyntS) -> DSyntS:
        """In a turn about several entities, a sentence that mentions none starts with its own: "For the taxi, …"."""
        if not self.context.contrasted or sentence.category == "text" or any(node.referent for node in sentence.walk()):
            return sentence
        if self.context.group.head == "call" or (self.context.group.details and self.purpose == "task"):
            return sentence
        return sentence.adding(("FRONT", DSyntS("for", "preposition", children=(("II", self._thing_part()),))))

    def _goals(self, name: str) -> list[Option]:
        """A bare verb will take the first goal's object, so it comes from the goals that have that object."""
        return [goal for goal in self.goals if name != "verb" or (self.task and goal[0].child("II") == self.task)]

    def _goal(self, name: str, goal: DSyntS) -> DSyntS | None:
        target = goal.child("II")
        if not target or target.category != "noun":
            return None if name == "verb" else goal
        rest = tuple(edge for edge in goal.children if edge[1] is not target)
        if name == "verb":
            return goal.changed(children=rest)
        is_thing = target.lemma == self.thing.lemma and target.features.article == "definite" and not target.children
        is_named = self.context.unnamed and self.head and self.head.referent == self.referent
        if (is_named or (name == "goal" and is_thing)) and self.context.group.head != "call":
            return goal.changed(children=(("II", self._thing_part()), *rest))
        features = target.features
        if name == "deed" and not (target.child("POSS") or target.child("DET")):
            features = features._replace(article="definite")
        target = evolve(target, features=features, referent=self.head.referent if self.head else None)
        return goal.changed(children=(("II", target), *rest))

    def _value_part(self) -> DSyntS | None:
        if not self.slot or "literal" not in self.states:
            return None
        bare = not any(value.kind.plain or value.kind.has_unit for value in self.act.values)
        measured = bare and not self.slot.type.counts
        return with_values(self.slot.unit if measured and self.slot.unit else _X, self.act, self.context.number)

    def _noun_part(self) -> DSyntS | None:
        if not self.slot:
            return None
        noun = self.slot.noun
        # "The number of rooms" has no plural, and the last word of a long quoted phrase may be no noun.
        has_plural = not self.slot.type.counts and noun.lemma.count(" ") < 3
        if "several" in self.states and self.act.type.conjunction == "and" and has_plural:
            noun = noun.changed(noun.features._replace(number="plural"))
        return noun if "literal" in self.states else evolve(noun, act=self.context.number)

    def _attribute_part(self) -> DSyntS | None:
        noun = self._noun_part()
        is_named = self.context.named or self.domain.of_record
        owned = self.context.contrasted or (is_named and self.slot and not self.slot.identifies)
        if noun and owned and not noun.child("POSS"):
            # Not "the loan's loan purpose"
            if not self.context.referred and noun.lemma.rpartition(" ")[0] == self.thing.lemma:
                noun = evolve(noun, lemma=noun.lemma.rpartition(" ")[2])
            return noun.adding(("POSS", self._thing_part()))
        return noun and noun.changed(noun.features._replace(article="definite"))

    def _name_part(self) -> DSyntS | None:
        is_of_head = self.context.referred or (self.head and self.head.referent == self.referent)
        if not (self.slot and self.slot.identifies and is_of_head) or self.context.unnamed:
            return None
        has_name = "introduced" in self.states or (self.slot.mention and "literal" in self.states)
        name = named(self.act, self.context.number) if has_name else self._value_part()
        is_person = PERSON in self.domain.lexicon.above(self.thing.lemma, "noun")
        return name and evolve(name, referent=self.referent, kind=PERSON if is_person else name.kind)

    def _called_part(self) -> DSyntS | None:
        is_name = self.slot and self.slot.identifies and self.slot.type.name != "code"
        return self._value_part() if is_name and not self.context.unnamed else None

    def _thing_part(self) -> DSyntS:
        return self._mention(self.referent, self.context.rank, plural=self.context.plural)

    def _other_part(self) -> DSyntS | None:
        return self._mention(*self.context.other, plural=False) if self.context.other else None

    def _owner_part(self) -> DSyntS | None:
        return self._thing_part() if self.domain.named or self.context.referred else None

    def _yours_part(self) -> DSyntS | None:
        return self._counted_part() if self.domain.mention.child("POSS") else None

    def _degree_part(self) -> DSyntS | None:
        if not (adjective := self.slot and (self.slot.less or self.slot.more)):
            return None
        word = self._compared(adjective)
        return word if self.act.values[0].kind is COMPARATIVE else evolve(word, lemma=f"the {word.lemma}")

    def _measure_part(self) -> DSyntS | None:
        if not (self.slot and (adjective := self.slot.type.less or self.slot.type.more)):
            return None
        article: Literal["indefinite", "definite"] = (
            "indefinite" if self.act.values[0].kind is COMPARATIVE else "definite"
        )
        noun = self.slot.noun
        return noun.changed(
            noun.features._replace(article=article), (("ATTR", self._compared(adjective)), *noun.children)
        )

    def _compared(self, adjective: str) -> DSyntS:
        degree: Degree = "comparative" if self.act.values[0].kind is COMPARATIVE else "superlative"
        return DSyntS(self.domain.lexicon.degree(adjective, degree), "adjective", act=self.context.number)

    def _mention(self, referent: str, rank: int, *, plural: bool) -> DSyntS:
        mention = self.domain.mention
        if self.thing is not self.domain.thing:
            mention = self.thing.changed(Features(article="definite"))
        if rank:
            word = self.domain.lexicon.language.ordinal(rank)
            mention = mention.changed(children=(("ATTR", DSyntS(word, "adjective", kind=ORDINAL)), *mention.children))
        features = mention.features._replace(
            number="plural" if plural or self.context.group.head == "things" else "singular",
            pronominal=self.context.group.head == "things"
            or not (self.domain.named or self.context.contrasted or self.context.referred),
        )
        return evolve(mention, features=features, referent=referent, kind=MENTION)

    def _it_part(self) -> DSyntS | None:
        thing = self._thing_part()
        return (
            None
            if self.context.contrasted or self.context.referred
            else thing.changed(thing.features._replace(pronominal=True))
        )

    def _head_part(self) -> DSyntS | None:
        return self.head

    def _kind_part(self) -> DSyntS | None:
        if not (self.head and self.domain.named and "thing" in self.roles):
            return None
        return self.head.changed(self.head.features._replace(article="indefinite"))

    def _counted_part(self) -> DSyntS | None:
        if not (self.head and self.slot and self.slot.type.name == "result-count" and "literal" in self.states):
            return None
        if any(value.kind.plain or value.kind.has_unit for value in self.act.values):
            return None
        return with_values(self.head.adding(("DET", _X)), self.act, self.context.number)

    def _objects(self) -> Iterator[Option]:
        if not self.head:
            return
        for tree, variant in self._phrases("object"):
            if tree.category == "conjunction" and self.context.group.head == "things":
                continue
            if self.head.features.number == "plural" and tree.features.article == "indefinite":
                if tree.value is not None and "regular" not in self.states:
                    continue
                tree = tree.changed(tree.features._replace(number="plural"))
            yield evolve(tree, referent=self.head.referent), variant

    def _intent_phrases(self, role: str) -> list[Phrase]:
        return [p for p in (self.intent.phrases if self.intent else ()) if p.role == role and self._applies(p)]

    def _applies(self, phrase: Phrase) -> bool:
        group = self.context.group
        return (
            phrase.variant.suits(self.context.styles)
            and (not phrase.acts or group.name in phrase.acts or group.family in phrase.acts)
            and (not phrase.intents or bool(self.intent and key(self.intent.name) in phrase.intents))
            and (phrase.about == "both" or phrase.about in self.roles or not self.act.values)
        )

    def _phrases(self, role: str) -> Iterator[Option]:
        """A phrase written for the value at hand stands in for those that serve any value."""
        phrases = [p for p in (self.slot.phrases if self.slot else ()) if p.role == role and self._applies(p)]
        classes = {key(value.kind.name) for value in self.act.values}
        if self.states & {"open", "indifferent"}:
            classes = {"yes"}
        specific = [
            p for p in phrases if classes and classes <= p.when and (p.has_value or "several" not in self.states)
        ]
        for phrase in [p for p in phrases if self.tense in p.when] or specific or [p for p in phrases if not p.when]:
            for tree in self._filled(phrase):
                if role in ("predicate", "clause"):
                    tree = self.in_tense(tree)
                yield self._with_mentions(tree, role), phrase.variant

    def _filled(self, phrase: Phrase) -> Iterable[DSyntS]:
        assert self.slot
        number, tree, language = self.context.number, phrase.tree, self.domain.lexicon.language
        if phrase.has_value:
            if "missing" in self.states and phrase.role != "question":
                return with_wh(tree, self.slot, self.domain.lexicon, number, self.context.types)
            if "literal" not in self.states or (not phrase.when and any(v.kind.plain for v in self.act.values)):
                return ()
            return filter(None, [with_values(tree, self.act, number)])
        if phrase.role == "question" and not phrase.when:
            return (
                []
                if "polar" in self.states
                else [tree if "literal" in self.states else _marked(tree, number, language)]
            )
        if not (phrase.when or self.states & {"polar", "open", "indifferent"}):
            return ()
        denied = not phrase.when and [value.kind for value in self.act.values] == [NO]
        said = language.denial(tree, self.domain.lexicon) if denied else tree
        return [_marked(said, number, language)] if said else []

    def _with_mentions(self, tree: DSyntS, role: str) -> DSyntS:
        """Where a phrase says "the hotel", it speaks of this act's entity, and so does "be a guesthouse"."""
        plain = self.domain.mention

        def linked(node: DSyntS) -> DSyntS:
            if node.lemma != plain.lemma or node.act is not None:
                return node
            if (node.features, node.children) == (plain.features, plain.children):
                return self._thing_part()
            is_yours = node.features == PLAIN and [child.lemma for _, child in node.children] == ["you"]
            if self.context.unnamed and (is_yours or (node.features.article == "definite" and not node.children)):
                return self._thing_part()
            return evolve(node, referent=self.referent, kind=MENTION) if is_yours else node

        tree = tree.map(linked)
        kind = tree.child("II") if role == "predicate" and tree.lemma == "be" and tree.features == PLAIN else None
        if kind and kind.features.article == "indefinite":
            described = evolve(kind, referent=self.referent)
            return tree.changed(children=tuple((r, described if n is kind else n) for r, n in tree.children))
        return tree


def _marked(tree: DSyntS, number: int, language: Language) -> DSyntS:
    """Mark what no operation may drop: the question word, else the verb's object, else the head."""
    core = language.find_wh(tree) or (tree.child("II") if tree.category == "verb" else None)
    if core is None or core.kind == MENTION:
        return evolve(tree, act=number)

    def mark(node: DSyntS) -> DSyntS:
        if node is core:
            return evolve(node, act=number)
        return node.changed(children=tuple((label, mark(child)) for label, child in node.children))

    return mark(tree)
