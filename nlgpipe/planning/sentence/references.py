"""Referring expressions: a thing's name at its first mention, and again wherever "the order" could be another.

Forms and operations speak of a thing by a plain mention. Once a plan's order is settled, this module replaces those.
"""

from attrs import evolve

from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.rewrite import build
from nlgpipe.grammar.types import EMPTY, NO, NONE
from nlgpipe.lang.dsynts import DSyntS, Features
from nlgpipe.lang.lexicon import PERSON, Lexicon
from nlgpipe.planning.sentence.filling import coordinated, named
from nlgpipe.planning.sentence.parts import MENTION, NAMED
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.planning.text.shape import ActShape

# The macros that this module uses itself, each for its first form
MACROS = ("both-things", "all-things", "these-things", "concerning")


class Things:
    """The entities of a text plan that this module refers to: those with a name to go by, and sets of entities.

    `names` has the number of each one's naming act. Those acts that are `absorbed` get no sentence of their own.
    """

    def __init__(self, plan: TextPlan) -> None:
        self.plan, self.members = plan, plan.members
        self.acts: dict[int, list[ActShape]] = {}
        self.peers: dict[str, list[int]] = {}
        spoken = [(number, group) for group in plan.groups for number in group.acts]
        for number, _ in spoken:
            for entity in (act := plan.acts[number]).entity, *plan.members.get(act.entity, ()):
                self.acts.setdefault(entity, []).append(act)
        for act in plan.acts:
            if act.labelled and act.slot and act.type.head != "things":
                peers = self.peers.setdefault(act.domain.thing.lemma, [])
                peers += [entity for entity in plan.members.get(act.entity, [act.entity]) if entity not in peers]
        for peers in self.peers.values():
            peers.sort()
        names = {plan.acts[n].entity: (n, group) for n, group in reversed(spoken) if _can_name(plan.acts[n])}
        self.names: dict[int, int] = {}
        self.absorbed: set[int] = set()
        for entity, (number, group) in names.items():
            act, peers = plan.acts[number], self.peers_of(entity)
            texts = {plan.acts[names[peer][0]].values[0].equals for peer in peers if peer in names}
            if len(peers) > 1 and len(texts) < len(peers):
                continue
            is_stated = (act.type.groups or group.type.details) and not any(
                other.type.head == "offer" for other in self.acts[entity]
            )
            absorbs = is_stated and any(other.slot is not act.slot for other in self.acts[entity])
            if act.scope and not any(plan.acts[n].scope == act.scope and n != number for n, _ in spoken):
                absorbs = False  # it is all that its side of a relation says
            if group.type.details and not _is_object_of_task(act, group.type.assumes_intent):
                absorbs = absorbs and not any(
                    phrase.role == "modifier" for phrase in (act.slot and act.slot.phrases) or ()
                )
            is_needed = (act.slot and act.slot.mention) or len(peers) > 1 or group.type.details or plan.has_relations
            if is_needed and (absorbs or len(peers) > 1 or not is_stated):
                self.names[entity] = number
                self.absorbed |= {number} if absorbs else set()
        # A name that the turn gives twice, on both sides of a relation, is still said once.
        self.absorbed |= {
            number
            for number, _ in spoken
            if (first := self.names.get((act := plan.acts[number]).entity)) in self.absorbed
            and (act.slot, act.values) == (plan.acts[first].slot, plan.acts[first].values)
            and any(plan.acts[n].scope == act.scope and plan.acts[n].slot is not act.slot for n, _ in spoken)
        }

    def __contains__(self, entity: int) -> bool:
        return entity in self.names or entity in self.members

    def need_segments(self) -> bool:
        """Whether the plan has relations, things to name, or a record's list, whose order is the turn's own."""
        return bool(self.names or self.members) or any(
            act.scope or act.type.compares or act.type.family == "summary" for act in self.plan.acts
        )

    def peers_of(self, entity: int) -> list[int]:
        """The labelled entities of its kind, itself among them, or none if it has no label."""
        act = next(act for act in self.plan.acts if entity in (act.entity, *self.members.get(act.entity, ())))
        return self.peers.get(act.domain.thing.lemma, []) if act.labelled else []

    def is_plural(self, entity: int) -> bool:
        values = self.plan.acts[self.names[entity]].values if entity in self.names else ()
        return entity in self.members or len(values) > 1 or any(value.kind.plural for value in values)


def _can_name(act: ActShape) -> bool:
    values_are_text = act.values and all(value.number is not None and not value.kind.plain for value in act.values)
    return bool(
        act.slot and act.slot.identifies and values_are_text and not act.type.asks and act.type.head != "things"
    )


def _is_object_of_task(act: ActShape, assumes_intent: bool) -> bool:
    """Whether the task is done to the thing itself: an order is cancelled, but a restaurant is not booked."""
    intent = act.intent or (act.domain.sole_transaction if assumes_intent else None)
    goal = next(
        (phrase.tree.child("II") for phrase in (intent.phrases if intent else ()) if phrase.role == "goal"), None
    )
    head_of = act.domain.lexicon.head_of
    return bool(goal and head_of(goal.lemma) == head_of(((intent and intent.thing) or act.domain.thing).lemma))


class Referrer:
    def __init__(self, things: Things, grammar: Grammar, lexicon: Lexicon) -> None:
        self.things, self.grammar, self.lexicon, self.acts = things, grammar, lexicon, things.plan.acts
        self._introduced: set[int] = set()

    def concerning(self, sentence: DSyntS, entity: int) -> DSyntS:
        """For a thing that no sentence mentions: "For order A1, the refund is $5"."""
        domain = self.things.acts[entity][0].domain
        mention = evolve(domain.mention, referent=f"{entity}{NAMED}", kind=MENTION)
        if sentence.category == "text":
            (relation, first), *more = sentence.children
            return sentence.changed(children=((relation, self.concerning(first, entity)), *more))
        return sentence.adding(("FRONT", self._macro("concerning", thing=mention)))

    def referred(self, tree: DSyntS) -> DSyntS:
        """The tree with a referring expression for each mention of the things."""
        tree = tree.map(DSyntS.changed)  # so that no node stands twice
        tokens = self.lexicon.language.linearizer(self.lexicon, contract=True).tokens_of(tree)
        self._introduced, expressions = set(), dict[int, DSyntS]()
        for node in {id(node): node for _, _, node in tokens}.values():
            if node.referent and node.referent.endswith(NAMED):
                entity = int(node.referent.removesuffix(NAMED))
                if node.kind != MENTION:
                    self._introduced |= set() if self.things.names.get(entity) in self.things.absorbed else {entity}
                elif expression := self._expression(entity, node):
                    expressions[id(node)] = expression
        return self._replaced(tree, expressions)

    def _expression(self, entity: int, mention: DSyntS) -> DSyntS | None:
        """None keeps the mention: a pronoun, or the noun of the only such thing."""
        things, domain = self.things, self.things.acts[entity][0].domain
        is_new = entity not in self._introduced
        is_only = len(things.peers_of(entity)) < 2 and domain.named
        if not is_new and (mention.features.pronominal or is_only):
            return None
        phrase = self._set(entity) if entity in things.members else self._name(entity)
        self._introduced.add(entity)
        kept = [edge for edge in mention.children if edge not in domain.mention.children and edge[0] != "POSS"]
        return evolve(phrase, referent=mention.referent).adding(*kept)

    def _name(self, entity: int) -> DSyntS:
        act, number = self.acts[self.things.names[entity]], self.things.names[entity]
        phrase = named(act, number)
        if entity in self._introduced or number not in self.things.absorbed:
            phrase = phrase.map(lambda node: evolve(node, act=None))
        self._introduced.add(entity)
        is_person = PERSON in self.lexicon.above(act.domain.thing.lemma, "noun")
        return evolve(phrase, kind=PERSON) if is_person else phrase

    def _set(self, entity: int) -> DSyntS:
        things, members = self.things, self.things.members[entity]
        act, peers = things.acts[entity][0], things.peers_of(entity)
        noun = act.domain.thing.changed(Features(number="plural"))
        unnamed = not all(member in things.names for member in members)
        if len(members) == len(peers) and (unnamed or self._introduced.issuperset(members)):
            is_denied = not act.values or act.values[0].kind in (NO, NONE, EMPTY) or act.type.compares
            macro = "these-things" if is_denied else "both-things" if len(members) == 2 else "all-things"
            return self._macro(macro, head=noun)
        if unnamed:
            ordinals = (DSyntS(self.lexicon.language.ordinal(peers.index(one) + 1), "adjective") for one in members)
            return noun.changed(Features(number="plural", article="definite")).adding(
                ("ATTR", coordinated(list(ordinals)))
            )
        return coordinated([self._name(member) for member in members])

    def _replaced(self, node: DSyntS, expressions: dict[int, DSyntS]) -> DSyntS:
        """A long owner goes after its noun: "the total for order A1", but "Ann's email"."""
        if id(node) in expressions:
            node = expressions[id(node)]
        edges = tuple((relation, self._replaced(child, expressions)) for relation, child in node.children)
        for index, (relation, child) in enumerate(node.children):
            owner = expressions.get(id(child)) if relation == "POSS" else None
            if owner and (owner.children or owner.features.article):
                edges = (
                    *edges[:index],
                    *edges[index + 1 :],
                    ("ATTR", self._macro("concerning", thing=edges[index][1])),
                )
                return node.changed(node.features._replace(article="definite"), edges)
        return node.changed(children=edges)

    def _macro(self, name: str, **parts: DSyntS) -> DSyntS:
        return build(self.grammar.macros[name][0].template, parts)
