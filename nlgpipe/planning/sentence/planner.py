"""The sentence-plan generator: a text plan in, distinct sentence plans out."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import cycle, islice
from random import Random

from attrs import evolve

from nlgpipe.errors import TurnError
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.immutable import immutable
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.sentence.elementary import Leaves, elementary, renumbered
from nlgpipe.planning.sentence.moves import Moves
from nlgpipe.planning.sentence.parts import Setting, states_of
from nlgpipe.planning.sentence.rulebook import Rulebook
from nlgpipe.planning.sentence.sampler import DeadEnd, Sampler, Temper
from nlgpipe.planning.sentence.sayings import Sayings
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.planning.text.planner import Group, TextPlan
from nlgpipe.planning.text.shape import ActShape, ValueShape

PLANS = 20

# Samples take turns, so that the likeliest plans are all but sure to be there, and unlikely ones can be.
_TEMPERS = (
    Temper(sharpness=3),
    Temper(sharpness=2, apart=True),
    Temper(),
    Temper(sharpness=2),
    Temper(separation=10_000),
    Temper(apart=True),
    Temper(shuffle=True),
    Temper(sharpness=0.3),
    Temper(sharpness=2, aside=True),
    Temper(separation=8, shuffle=True),
    Temper(sharpness=2, apart=True, shuffle=True),
)
_EVEN = {temper: evolve(temper, sharpness=0) for temper in _TEMPERS}
_TRIES_A_PLAN = 6
_PATIENCE = 4
_NONE: frozenset[int] = frozenset()
_LEAVES_KEPT = 1024
_RULEBOOKS_KEPT = 32


@immutable(eq=False)
class SentencePlan:
    tree: SpTree
    wording: Wording


class _Cast:
    """What each act needs to know of the others: the things that the turn speaks of, and the types of its slots."""

    def __init__(self, text_plan: TextPlan) -> None:
        self.acts = text_plan.acts
        self.types = frozenset([act.slot.type.name for act in self.acts if act.slot])
        self.domains = {act.domain for act in self.acts if _is_of_one(act)}
        self.peers: dict[Domain, list[int]] = {}
        self.names: dict[int, list[ActShape]] = {}
        for act in self.acts:
            if act.slot and act.labelled and _is_of_one(act) and act.entity not in self.peers.get(act.domain, ()):
                self.peers.setdefault(act.domain, []).append(act.entity)
            if act.slot and act.slot.identifies:
                self.names.setdefault(act.entity, []).append(act)


def _is_of_one(act: ActShape) -> bool:
    """Whether it speaks of one thing or task, and not of a set of matches or of nothing."""
    return bool((act.slot and act.type.head != "things") or act.type.details)


class SentencePlanner:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self._elementary = lru_cache(_LEAVES_KEPT)(partial(elementary, grammar=grammar))
        shared = [form for forms in grammar.macros.values() for form in forms]
        self._not_beside = {act: {form.not_beside for form in (*act.forms, *shared)} for act in grammar.acts.values()}
        self._rulebook = lru_cache(_RULEBOOKS_KEPT)(partial(Rulebook, grammar))

    def plans(
        self, text_plan: TextPlan, n: int = PLANS, seed: int = 0, styles: frozenset[str] = frozenset()
    ) -> list[SentencePlan]:
        """Up to `n` plans whose words differ."""
        lexicon = lexicon_of(text_plan)
        acts = (text_plan.acts[number] for group in text_plan.groups for number in group.acts)
        values = frozenset(value.number for act in acts for value in act.values if value.number is not None)
        found: dict[str, SentencePlan] = {}
        sayings = Sayings(lexicon, contract="formal" not in styles)
        for tree in self._samples(text_plan, lexicon, n, seed, styles):
            if not (saying := sayings.of(tree.dsynts)):
                continue
            if not (rival := found.get(saying.key)) or rival.tree.prior < tree.prior:
                worded = values.difference(saying.holes) or _NONE
                found[saying.key] = SentencePlan(tree, Wording(saying.parts, None, tree.styles, worded))
            if len(found) == n:
                break
        if not found:
            raise TurnError(f"the grammar's operations cannot make sentences of {' '.join(map(str, text_plan.acts))}")
        return list(found.values())

    def leaves(self, text_plan: TextPlan, styles: frozenset[str], number: int, group: Group, position: str) -> Leaves:
        """The elementary sentences of one act, in the position that it has in its group."""
        return self._leaves(_Cast(text_plan), styles, number, group, position)

    def _leaves(self, cast: _Cast, styles: frozenset[str], number: int, group: Group, position: str) -> Leaves:
        """They are kept under only what they depend on, so that a new turn can use those of earlier ones."""
        act = cast.acts[number]
        peers = cast.peers.get(act.domain, [])
        rank = peers.index(act.entity) + 1 if len(peers) > 1 and act.entity in peers else 0
        names = cast.names.get(act.entity, [])
        rivalled = _is_of_one(act) and (bool(rank) or len(cast.domains) > 1)
        setting = Setting(
            0,
            group.type,
            position,
            styles,
            types=cast.types & self._telling_types(act.type, act.slot),
            rivals=rivalled,
            rank=rank,
            plural=any(len(name.values) > 1 for name in names),
            named=group.type.head == "thing" and any(name.type is group.type for name in names),
        )
        values = tuple([ValueShape(v.kind, None if v.number is None else n) for n, v in enumerate(act.values)])
        leaves = self._elementary(ActShape(act.type, act.slot, values, act.domain, act.intent, act.entity), setting)
        if not leaves.plans:
            raise TurnError(_unsayable(act))
        return renumbered(leaves, act, number)

    def _telling_types(self, act: ActType, slot: Slot | None) -> set[str]:
        """The types of slot whose presence in a turn can change how an act is said."""
        return self._not_beside[act] | {wh.not_beside for wh in slot.wh} if slot else self._not_beside[act]

    def _samples(
        self, text_plan: TextPlan, lexicon: Lexicon, n: int, seed: int, styles: frozenset[str]
    ) -> Iterator[SpTree]:
        """New trees, until the tries are spent or have long brought nothing new."""
        random = Random(f"{seed} {' '.join(map(str, text_plan.acts))}")
        leaves = partial(self._leaves, _Cast(text_plan), styles)
        sampler = Sampler(text_plan, Moves(self.grammar, lexicon, styles, self._rulebook(styles)), leaves, random)
        seen: set[SpTree] = set()
        stale = 0
        for temper in islice(cycle(_TEMPERS), _TRIES_A_PLAN * max(n, PLANS)):
            try:
                # Once the likely plans are all found, the rest are looked for with even odds.
                tree = sampler.sample(temper if stale < _PATIENCE else _EVEN[temper])
            except DeadEnd:
                continue
            stale = stale + 1 if tree in seen else 0
            if stale > max(n, PLANS) + PLANS // 2:
                return
            if not stale:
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
