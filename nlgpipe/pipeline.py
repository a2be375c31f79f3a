"""The stages between a turn's shape and its checked wordings. Nothing here sees a value."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from attrs import evolve

from nlgpipe.check.cues import Cues
from nlgpipe.check.draft import Draft, Sample, Variant
from nlgpipe.check.protocol import DEFAULT_CHECKER, Checker, load_checker
from nlgpipe.errors import TurnError
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.wording import Wording, realize
from nlgpipe.planning.sentence.planner import PLANS, SentencePlanner, lexicon_of
from nlgpipe.planning.text.planner import TextPlan, plan_text
from nlgpipe.planning.text.shape import Shape
from nlgpipe.ranking.plans import RankedPlan, Scorer, rank
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.realizers.protocol import Realizer, Unavailable, Unrealizable
from nlgpipe.realizers.running import Answer, is_async, realize_all, realize_async, takes_batches
from nlgpipe.realizers.styles.choice import Candidate, by_style, met_styles


class ShapeKey(NamedTuple):
    """All that a turn's wordings depend on. Only a realizer that has `variant_of`, as templates do, has a `variant`."""

    shape: Shape
    styles: frozenset[str]
    seed: int
    variant: Variant | None = None


class Realization(NamedTuple):
    """The wordings that may be said, best first. Unless they are `by_realizer`, the grammar's stand in for its own.

    The realizer has `failed` if it raised an exception or was unavailable.
    """

    by_realizer: bool
    candidates: tuple[Candidate, ...]
    failed: bool = False


class Pipeline:
    def __init__(self, grammar: Grammar, ranker: Ranker, checker: str | Checker = DEFAULT_CHECKER) -> None:
        self.grammar, self.ranker = grammar, ranker
        self.planner = SentencePlanner(grammar)
        self._scorer = Scorer(ranker)
        # The syntax realizer needs no checker, and starts sooner without one.
        self.checker = cache(lambda: load_checker(checker, grammar) if isinstance(checker, str) else checker)
        if grammar.own_cues:
            Cues(grammar)  # so that a fault in them shows at once

    def ranked(self, text_plan: TextPlan, styles: frozenset[str], seed: int, n: int = PLANS) -> list[RankedPlan]:
        """At least the usual number of plans is drawn, and more for each style, so that some plan meets them all."""
        plans = rank(self.planner.plans(text_plan, max(n, PLANS * (1 + len(styles))), seed, styles), self._scorer)
        if names := _names(text_plan):
            plans = [evolve(plan, wording=plan.wording.capitalising(names)) for plan in plans]
        return by_style(plans, lambda plan: plan.wording, styles, lexicon_of(text_plan))[:n]

    def draft(self, key: ShapeKey) -> Draft:
        text_plan = plan_text(key.shape, self.grammar)
        plans = self.ranked(text_plan, key.styles, key.seed)
        syntax = partial(self._part, text_plan, key.styles, key.seed)
        plain = cache(partial(self.ranked, text_plan, frozenset(), key.seed)) if key.styles else lambda: plans
        samples = cache(partial(self._samples, text_plan, key.styles))
        return Draft(text_plan, plans, key.styles, key.seed, syntax, plain, samples, self.checker, key.variant)

    def realize(self, realizer: Realizer, keys: Sequence[ShapeKey], *, fallback: bool) -> list[Realization | TurnError]:
        """The realizer's wordings that pass the check, or else the grammar's. Without `fallback`, none is checked."""
        distinct = list(dict.fromkeys(keys))
        outcomes: dict[ShapeKey, Realization | TurnError] = {}
        # A draft is many times the size of its wordings, so drafts pile up only for a realizer that gains by it.
        for batch in [distinct] if takes_batches(realizer) else [[key] for key in distinct]:
            outcomes |= self._realize_batch(realizer, batch, fallback)
        return [outcomes[key] for key in keys]

    async def realize_async(self, realizer: Realizer, key: ShapeKey, *, fallback: bool) -> Realization | TurnError:
        """As `realize`. An async realizer runs on the caller's event loop, and all else in a thread."""
        from asyncio import to_thread

        if not is_async(realizer):
            return (await to_thread(self.realize, realizer, [key], fallback=fallback))[0]
        try:
            draft = await to_thread(self.draft, key)
        except TurnError as error:
            return error
        return await to_thread(_outcome, realizer, draft, await realize_async(realizer, draft), fallback)

    def _realize_batch(
        self, realizer: Realizer, keys: list[ShapeKey], fallback: bool
    ) -> dict[ShapeKey, Realization | TurnError]:
        drafts: dict[ShapeKey, Draft] = {}
        outcomes: dict[ShapeKey, Realization | TurnError] = {}
        for key in keys:
            try:
                drafts[key] = self.draft(key)
            except TurnError as error:
                outcomes[key] = error
        for (key, draft), wordings in zip(drafts.items(), realize_all(realizer, list(drafts.values())), strict=True):
            outcomes[key] = _outcome(realizer, draft, wordings, fallback)
        return outcomes

    def _samples(self, text_plan: TextPlan, styles: frozenset[str], number: int) -> list[Sample]:
        group, lexicon = next(group for group in text_plan.groups if number in group.acts), lexicon_of(text_plan)
        samples = []
        for position in ("first", "later") if len(group.acts) > 1 else ("alone",):
            with suppress(TurnError):
                for leaf in self.planner.leaves(text_plan, styles, number, group, position).plans:
                    opens = position != "later" and not leaf.bound
                    samples.append(Sample(realize(leaf.dsynts, lexicon), not leaf.bound, opens))
        return samples

    def _part(self, text_plan: TextPlan, styles: frozenset[str], seed: int, numbers: Sequence[int]) -> Wording:
        return self.ranked(text_plan.only(numbers), styles, seed)[0].wording


def _outcome(realizer: Realizer, draft: Draft, wordings: Answer, fallback: bool) -> Realization | TurnError:
    if fallback and not isinstance(wordings, Unrealizable):
        wordings = _checked(wordings, draft, reviewed=getattr(realizer, "reviewed", False))
    if not isinstance(wordings, Unrealizable):
        return Realization(True, _candidates(wordings, draft))
    if not fallback:
        return TurnError(f"{wordings}, and the fallback is off")
    stand_ins = [evolve(plan.wording, fallback=str(wordings)) for plan in draft.plans]
    return Realization(False, _candidates(stand_ins, draft), isinstance(wordings, Unavailable))


def _checked(wordings: Sequence[Wording], draft: Draft, *, reviewed: bool) -> list[Wording] | Unrealizable:
    """The wordings that may be said, or why none may. Of `reviewed` ones, only the places of the values are checked."""
    own = [plan.wording for plan in draft.plans]
    if wordings and own == list(wordings):
        return own
    faults = [draft.faults(wording, reviewed=reviewed) for wording in wordings]
    if all(faults):
        return Unrealizable(f"the realizer's text was refused: {faults[0][0] if faults else 'there was none'}")
    return [wording for wording, fault in zip(wordings, faults, strict=True) if not fault]


def _names(text_plan: TextPlan) -> set[int | None]:
    """The values that a written `mention` words. In a code or a guessed name, case may matter."""
    written = (act for act in text_plan.acts if act.slot and not (act.slot.guessed or act.domain.of_record))
    named = (act for act in written if act.slot and act.slot.mention and act.slot.type.name != "code")
    return {value.number for act in named for value in act.values}


def _candidates(wordings: Sequence[Wording], draft: Draft) -> tuple[Candidate, ...]:
    lexicon = lexicon_of(draft.text_plan)
    if names := _names(draft.text_plan):
        wordings = [wording.capitalising(names) for wording in wordings]
    ordered = by_style(wordings, lambda wording: wording, draft.styles, lexicon)
    return tuple([Candidate(wording, met_styles(wording, draft.styles, lexicon)) for wording in ordered])
