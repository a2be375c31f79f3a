"""One random plan for a turn that has relations or named things.

The text plan is cut into segments, each about one thing and on one side of a relation. A `Sampler` plans each. The
relations' operations then put the segments together, and `references` names the things.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from random import Random

from attrs import evolve, frozen

from nlgpipe.acts.relations import Relation, Scope, nested
from nlgpipe.grammar.operations import Operation
from nlgpipe.planning.sentence.elementary import Leaves
from nlgpipe.planning.sentence.filling import named
from nlgpipe.planning.sentence.guards import TURN_START, Discourse, discourse_after
from nlgpipe.planning.sentence.parts import MENTION, NAMED
from nlgpipe.planning.sentence.references import Referrer
from nlgpipe.planning.sentence.rewriter import Rewriter
from nlgpipe.planning.sentence.sampler import DeadEnd, Sampler, SamplingMode
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.planning.text.planner import Group, TextPlan

# These hold between the neighbouring sentences of their sides. Any other holds between the sides as wholes.
_MULTINUCLEAR = ("but", "then", "and")
_SHORT_TEXT = 8
# The label of a plan's root where names were put into it, and of the leaves that hold those names
REFERENCE = "reference"


@frozen(eq=False)
class _Segment:
    """Segments with the same `pattern` of acts are drawn with the same random numbers, and so come out parallel."""

    scope: Scope
    sampler: Sampler
    pattern: str
    entity: int
    first: Group
    has_peers: bool


_Item = _Segment | Relation[_Segment]


class DiscourseSampler:
    def __init__(
        self,
        referrer: Referrer,
        rewriter: Rewriter,
        leaves: Callable[[int, Group, str], Leaves],
        random: Random,
    ) -> None:
        self.referrer, self.things, self.rewriter, self.random = referrer, referrer.things, rewriter, random
        plan = self.things.plan
        self.whole = Sampler(evolve(plan, groups=(), before=frozenset()), rewriter, leaves, random)
        self.items = _in_order(nested(self._segments(plan, leaves)))
        self._opening = TURN_START if plan.given is None else Discourse(str(plan.given))
        self._changed: dict[tuple[SpTree, int | None], SpTree] = {}
        self._seed, self._disorder = 0.0, 0.0
        self._named = {number for number in self.things.names.values() if number in self.things.absorbed}
        self._names = [
            SpTree(REFERENCE, named(act, number), frozenset([act.type]), frozenset([act.entity]), act=act)
            for number, act in enumerate(plan.acts)
            if number in self.things.absorbed
        ]

    def _segments(self, plan: TextPlan, leaves: Callable[[int, Group, str], Leaves]) -> Iterator[_Segment]:
        spoken = plan.only(set(range(len(plan.acts))) - self.things.absorbed)

        def place(group: Group) -> object:
            first = plan.acts[group.acts[0]]
            return first.scope, group.entity, group.type.place, group.type.asks, group.type.compares

        for _, run in groupby(spoken.groups, place):
            groups = list(run)
            numbers = [number for group in groups for number in group.acts]
            sampler = Sampler(spoken.only(set(numbers)), self.rewriter, leaves, Random())
            acts = [plan.acts[number] for number in numbers]
            pattern = " ".join(f"{act.type.name}({act.slot and act.slot.name})" for act in acts)
            yield _Segment(
                acts[0].scope,
                sampler,
                pattern,
                groups[0].entity,
                groups[0],
                len(self.things.peers_of(groups[0].entity)) > 1,
            )

    def sample(self, mode: SamplingMode) -> SpTree:
        """Raises DeadEnd."""
        self.whole.mode, self._seed, self._disorder = mode, self.random.random(), 0.0
        sentences = self._sequence(self.items, self._opening, embedded=False)
        plan = self.whole.optional("utterance", self._joined(sentences), TURN_START)
        return self.whole.with_disorder(self._with_tree(plan, None), self._disorder)

    def _sequence(self, items: Sequence[_Item], discourse: Discourse, *, embedded: bool) -> list[SpTree]:
        """Embedded sentences are to become clauses, so they get no cue word and are no fragment."""
        sentences: list[SpTree] = []
        for item in items:
            discourse = discourse_after(sentences[-1]) if sentences else discourse
            if isinstance(item, Relation):
                sentences += self._related(item, discourse, embedded)
            else:
                sentences += self._sentences(item, discourse, embedded)
        return sentences

    def _sentences(self, segment: _Segment, discourse: Discourse, embedded: bool) -> list[SpTree]:
        sampler, entity = segment.sampler, segment.entity
        sampler.random.seed(f"{self._seed} {segment.pattern}")
        drawn, disorder = sampler.sentences(self.whole.mode)
        # Among several things, a sentence for each is easiest to follow.
        self._disorder += disorder + (len(drawn) - 1) * segment.has_peers
        # In a comparison, a pronoun could be any of the things compared.
        discourse = discourse._replace(given=None) if segment.first.type.compares else discourse
        sentences = sampler.finished(drawn, discourse, embedded=embedded)
        # A name that has no leaf of its own can only go into a mention, which "matching hotels" is not.
        needs_mention = self.things.names.get(entity) in self.things.absorbed
        is_unmentioned = not any(
            node.referent == f"{entity}{NAMED}" and (node.kind == MENTION or not needs_mention)
            for plan in sentences
            for node in plan.dsynts.walk()
        )
        if is_unmentioned and entity in self.things and entity not in self._mentioned_before(segment):
            about_one = (n for n, plan in enumerate(sentences) if any(kind.head != "things" for kind in plan.types))
            place = next(about_one, 0)
            sentences[place] = self._with_tree(sentences[place], entity)
        return sentences

    def _mentioned_before(self, segment: _Segment) -> set[int]:
        """The entity of a segment that is not its first needs no introduction, nor one whose name has its own leaf."""
        earlier: set[int] = {e for e, number in self.things.names.items() if number not in self.things.absorbed}
        for other in _flat(self.items):
            if other is segment:
                break
            earlier.add(other.entity)
        return earlier

    def _related(self, relation: Relation[_Segment], discourse: Discourse, embedded: bool) -> list[SpTree]:
        operations = self._operations("relation", relation.name)
        if not operations:
            raise DeadEnd
        weights = [self.whole.weights[operation.name] ** self.whole.mode.exponent for operation in operations]
        support_first = self.random.choices(operations, weights)[0].support_first
        first, second = (relation.support, relation.nucleus) if support_first else (relation.nucleus, relation.support)
        earlier = self._sequence(first, discourse, embedded=True)
        later = self._sequence(second, discourse_after(earlier[-1]), embedded=True)
        nucleus, support = (later, earlier) if support_first else (earlier, later)
        before: list[SpTree] = []
        if relation.name in _MULTINUCLEAR and not embedded:
            (*before, main), (other, *after) = nucleus, support
        else:
            other, (main, *after) = self._clause(support), self._nucleus(relation, nucleus, support_first)
        made = [
            plan
            for operation in operations
            if operation.support_first == support_first
            for plan in self.rewriter.at(operation, (main, other))
        ]
        clauses = [plan for plan in made if plan.dsynts.category != "text"] if embedded else made
        return [*before, self._drawn(clauses or made), *after]

    def _nucleus(self, relation: Relation[_Segment], sentences: list[SpTree], support_first: bool) -> list[SpTree]:
        """The sentence that takes the relation, and those that follow it and are still in its scope."""
        opening = next(_flat(relation.nucleus)).first.type
        if len(sentences) == 1 or (opening.details and len(relation.nucleus) == 1 and relation.name != "if"):
            return sentences
        try:
            return [self._clause(sentences)]
        except DeadEnd:
            if not support_first:
                raise
        first, *more = sentences
        if continuations := self._operations("continuation", relation.name):
            more = [self._drawn([p for o in continuations for p in self.rewriter.at(o, (plan,))]) for plan in more]
        return [first, *more]

    def _clause(self, sentences: list[SpTree]) -> SpTree:
        """Several sentences as one coordination."""
        whole = sentences[0]
        for sentence in sentences[1:]:
            made = (p for o in self._operations("relation", "and") for p in self.rewriter.at(o, (whole, sentence)))
            whole = self._drawn([plan for plan in made if plan.dsynts.category != "text"])
        return whole

    def _operations(self, stage: str, relation: str) -> list[Operation]:
        """One that combines sentences across entities is another way to join two things' parallel facts."""
        stages = self.rewriter.stages
        across = [o for o in stages.get("combine", ()) if o.across_entities] if relation == "and" else []
        return [*(operation for operation in stages.get(stage, ()) if operation.relation == relation), *across]

    def _drawn(self, plans: list[SpTree]) -> SpTree:
        if not plans:
            raise DeadEnd
        return self.whole.draw([(self.whole.weights[plan.label] * plan.weight, plan) for plan in plans])

    def _joined(self, sentences: list[SpTree]) -> SpTree:
        """A long text is joined by halves, so that its tree stays shallow."""
        if len(sentences) <= _SHORT_TEXT:
            return self.whole.joined(sentences)
        middle = len(sentences) // 2
        return self.whole.joined([self._joined(sentences[:middle]), self._joined(sentences[middle:])])

    def _with_tree(self, plan: SpTree, entity: int | None) -> SpTree:
        """The plan with an introduction of the entity, or else with all its references."""
        if (plan, entity) not in self._changed:
            tree = (
                self.referrer.referred(plan.dsynts) if entity is None else self.referrer.concerning(plan.dsynts, entity)
            )
            if entity is None and self._names:
                if not self._named <= {node.act for node in tree.walk()}:
                    raise DeadEnd
                self._changed[plan, entity] = evolve(
                    plan, label=REFERENCE, dsynts=tree, children=(plan, *self._names), act=None
                )
            else:
                self._changed[plan, entity] = evolve(plan, dsynts=tree)
        return self._changed[plan, entity]


def _flat(items: Sequence[_Item]) -> Iterator[_Segment]:
    for item in items:
        yield from _flat([*item.nucleus, *item.support]) if isinstance(item, Relation) else [item]


def _in_order(items: list[_Item]) -> list[_Item]:
    """As the turn gave them, but for greetings, questions and the acts that the grammar puts `after` another."""

    def opening(item: _Item) -> Group:
        return next(_flat([item])).first

    ordered: list[_Item] = []
    for item in sorted(items, key=lambda item: (opening(item).type.place, opening(item).type.asks)):
        kind = opening(item).type
        followers = (
            index
            for index, other in enumerate(ordered)
            if not kind.describes_one and {kind.name, kind.family} & {*opening(other).type.after}
            if opening(other).type.place == kind.place
        )
        ordered.insert(next(followers, len(ordered)), item)
    return ordered
