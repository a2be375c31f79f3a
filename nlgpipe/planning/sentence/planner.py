"""The sentence-plan generator: a text plan in, distinct sentence plans out."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import cycle, islice
from random import Random

from attrs import evolve

from nlgpipe.errors import TurnError
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.immutable import immutable
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.sentence.discourse import DiscourseSampler
from nlgpipe.planning.sentence.elementary import Leaves, elementary, renumbered
from nlgpipe.planning.sentence.parts import NAMED, ActContext, states_of
from nlgpipe.planning.sentence.references import Referrer, Things
from nlgpipe.planning.sentence.rewriter import Rewriter, RuleIndex
from nlgpipe.planning.sentence.sampler import DeadEnd, Sampler, SamplingMode
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.planning.sentence.texts import PlanTexts
from nlgpipe.planning.text.planner import Group, TextPlan
from nlgpipe.planning.text.shape import ActShape, ValueShape

PLANS = 20

# Samples cycle through these modes, so that both the likeliest plans and some unlikely ones are drawn.
_MODES = (
    SamplingMode(exponent=3),
    SamplingMode(exponent=2, separate_groups=True),
    SamplingMode(),
    SamplingMode(exponent=2),
    SamplingMode(period_factor=10_000),
    SamplingMode(separate_groups=True),
    SamplingMode(shuffle=True),
    SamplingMode(exponent=0.3),
    SamplingMode(exponent=2, isolate_one=True),
    SamplingMode(period_factor=8, shuffle=True),
    SamplingMode(exponent=2, separate_groups=True, shuffle=True),
)
_UNIFORM = {mode: evolve(mode, exponent=0) for mode in _MODES}
_TRIES_A_PLAN = 6
_REPEATS_BEFORE_UNIFORM = 4
_LEAVES_KEPT = 1024
_RULE_INDEXES_KEPT = 32


@immutable(eq=False)
class SentencePlan:
    tree: SpTree
    wording: Wording


class _TurnFacts:
    """What each act needs to know of the others: the things that the turn speaks of, and the types of its slots."""

    def __init__(self, text_plan: TextPlan) -> None:
        self.acts = text_plan.acts
        self.types = frozenset([act.slot.type.name for act in self.acts if act.slot])
        self.domains = {act.domain.name for act in self.acts if _has_one_entity(act) and act.domain.name}
        self.names: dict[int, list[ActShape]] = {}
        self.others = text_plan.others
        self.has_record = any(act.domain.of_record for act in self.acts)
        is_plain = not any(act.labelled or act.scope or (act.slot and act.slot.identifies) for act in self.acts)
        self.things = None if is_plain else Things(text_plan)
        for act in self.acts:
            if act.slot and act.slot.identifies:
                self.names.setdefault(act.entity, []).append(act)

    def is_referred(self, entity: int) -> bool:
        return self.things is not None and entity in self.things

    def rank_of(self, entity: int) -> int:
        """2 for "the second hotel"; 0 for a thing that is the only one of its kind, or that goes by its name."""
        peers = self.things.peers_of(entity) if self.things and entity not in self.things else []
        return peers.index(entity) + 1 if len(peers) > 1 and entity in peers else 0


def _has_one_entity(act: ActShape) -> bool:
    """True for offer(price), which is about one entity; false for inform-count(count) and for goodbye."""
    return act.type.head != "call" and bool((act.slot and act.type.head != "things") or act.type.details)


class SentencePlanner:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self._elementary = lru_cache(_LEAVES_KEPT)(partial(elementary, grammar=grammar))
        shared = [form for forms in grammar.macros.values() for form in forms]
        self._not_beside = {act: {form.not_beside for form in (*act.forms, *shared)} for act in grammar.acts.values()}
        self._rule_index = lru_cache(_RULE_INDEXES_KEPT)(partial(RuleIndex, grammar))

    def plans(
        self, text_plan: TextPlan, n: int = PLANS, seed: int = 0, styles: frozenset[str] = frozenset()
    ) -> list[SentencePlan]:
        """Up to `n` plans whose words differ."""
        lexicon = lexicon_of(text_plan)
        acts = (text_plan.acts[number] for group in text_plan.groups for number in group.acts)
        values = frozenset(value.number for act in acts for value in act.values if value.number is not None)
        found: dict[str, SpTree] = {}
        texts = PlanTexts(lexicon, contract="formal" not in styles)
        for tree in self._samples(text_plan, lexicon, n, seed, styles):
            if not (text := texts.of(tree.dsynts)):
                continue
            if not (same_words := found.get(text)) or same_words.prior < tree.prior:
                found[text] = tree
            if len(found) == n:
                break
        if not found:
            hint = "; because, although and if need statements on their right" if text_plan.has_relations else ""
            said = " ".join(map(str, text_plan.acts))
            raise TurnError(f"the grammar's operations cannot make sentences of {said}{hint}")
        return [SentencePlan(tree, texts.wording(text, tree.styles, values)) for text, tree in found.items()]

    def leaves(self, text_plan: TextPlan, styles: frozenset[str], number: int, group: Group, position: str) -> Leaves:
        """The elementary sentences of one act, in the position that it has in its group."""
        return self._leaves(_TurnFacts(text_plan), styles, number, group, position)

    def _leaves(self, facts: _TurnFacts, styles: frozenset[str], number: int, group: Group, position: str) -> Leaves:
        """They are built as if this were act 0 of its turn, and then renumbered, so that turns can share them."""
        act = facts.acts[number]
        rank, names, things = facts.rank_of(act.entity), facts.names.get(act.entity, []), facts.things
        referred = facts.is_referred(act.entity)
        has_peers = bool(things and referred and len(things.peers_of(act.entity)) > 1)
        contrasted = _has_one_entity(act) and (
            bool(rank) or has_peers or (len(facts.domains) > 1 and bool(act.domain.name))
        )
        # A question after a record is not about its things.
        contrasted = contrasted and not (act.type.asks and facts.has_record and not act.labelled)
        other = facts.others.get(act.entity) if act.type.compares else None
        context = ActContext(
            0,
            group.type,
            position,
            styles,
            types=facts.types & self._relevant_types(act.type, act.slot),
            contrasted=contrasted,
            rank=rank,
            plural=any(len(name.values) > 1 for name in names) or bool(things and things.is_plural(act.entity)),
            named=group.type.head == "thing" and any(name.type is group.type for name in names),
            referred=referred,
            unnamed=bool(things and referred and things.names.get(act.entity, -1) in {*things.absorbed, -1}),
            other=None if other is None else (str(other) + NAMED * facts.is_referred(other), facts.rank_of(other)),
        )
        values = tuple([ValueShape(v.kind, None if v.number is None else n, v.tense) for n, v in enumerate(act.values)])
        leaves = self._elementary(ActShape(act.type, act.slot, values, act.domain, act.intent, act.entity), context)
        if not leaves.plans:
            raise TurnError(_unsayable(act))
        return renumbered(leaves, act, number)

    def _relevant_types(self, act: ActType, slot: Slot | None) -> set[str]:
        """The types of slot whose presence in a turn can change how an act is said."""
        return self._not_beside[act] | {wh.not_beside for wh in slot.wh} if slot else self._not_beside[act]

    def _samples(
        self, text_plan: TextPlan, lexicon: Lexicon, n: int, seed: int, styles: frozenset[str]
    ) -> Iterator[SpTree]:
        """Distinct random sp-trees. It stops after a fixed number of samples, or a long run of repeats."""
        random = Random(f"{seed} {' '.join(map(str, text_plan.acts))}")
        facts, rewriter = _TurnFacts(text_plan), Rewriter(self._rule_index(styles), lexicon)
        leaves = partial(self._leaves, facts, styles)
        sampler: Sampler | DiscourseSampler
        if facts.things and facts.things.need_segments():
            sampler = DiscourseSampler(Referrer(facts.things, self.grammar, lexicon), rewriter, leaves, random)
        else:
            sampler = Sampler(text_plan, rewriter, leaves, random)
        seen: set[SpTree] = set()
        repeats = 0
        for mode in islice(cycle(_MODES), _TRIES_A_PLAN * max(n, PLANS)):
            try:
                # Once the likely plans are all found, the rest are looked for with even odds.
                tree = sampler.sample(mode if repeats < _REPEATS_BEFORE_UNIFORM else _UNIFORM[mode])
            except DeadEnd:
                continue
            repeats = repeats + 1 if tree in seen else 0
            if repeats > max(n, PLANS) + PLANS // 2:
                return
            if not repeats:
                seen.add(tree)
                yield tree


def lexicon_of(text_plan: TextPlan) -> Lexicon:
    first, *others = dict.fromkeys([act.domain.lexicon for act in text_plan.acts])
    return _merged(first, *others) if others else first


@lru_cache(maxsize=16)
def _merged(first: Lexicon, *others: Lexicon) -> Lexicon:
    return first.extended([word for other in others for word in other.words.values()])


def _unsayable(act: ActShape) -> str:
    name, states = act.type.name, states_of(act)
    if not act.slot:
        return f"{name} needs a slot, as in {name}(slot=value)"
    if all(form.values <= {"bare"} and not form.template.names("part") - {"goal"} for form in act.type.forms):
        return f'{name} takes no slot, but has "{act.slot.name}"'
    if not act.values:
        return f"{name}({act.slot.name}) needs a value"
    return f"the grammar has no form of {name} for {act.slot.name} with a value that is {', '.join(sorted(states))}"
