"""The stages between a turn's shape and its checked wordings. Nothing here sees a value."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from nlgpipe.check import fault_in
from nlgpipe.grammar.layers import Grammar
from nlgpipe.ranking.plans import RankedPlan, rank
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.realizers.protocol import Draft, Realizer, Unrealizable
from nlgpipe.sentenceplan.planner import PLANS, SentencePlanner, lexicon_of
from nlgpipe.styles.choice import Candidate, by_style, met_styles
from nlgpipe.textplan.planner import TextPlan, plan_text
from nlgpipe.textplan.shape import Shape
from nlgpipe.wording import Wording


class Pipeline:
    def __init__(self, grammar: Grammar, ranker: Ranker) -> None:
        self.grammar, self.ranker = grammar, ranker
        self.planner = SentencePlanner(grammar)

    def ranked(self, text_plan: TextPlan, styles: frozenset[str], seed: int, n: int = PLANS) -> list[RankedPlan]:
        """At least the usual number of plans is drawn, and more for each style, so that some plan meets them all."""
        plans = self.planner.plans(text_plan, max(n, PLANS * (1 + len(styles))), seed, styles)
        return by_style(rank(plans, self.ranker), lambda plan: plan.wording, styles, lexicon_of(text_plan))[:n]

    def candidates(
        self, realizer: Realizer, shape: Shape, styles: frozenset[str], seed: int
    ) -> tuple[bool, tuple[Candidate, ...]]:
        """Whether the realizer gave them, and the wordings that pass the check. Failing that, the grammar's."""
        text_plan = plan_text(shape, self.grammar)
        plans = self.ranked(text_plan, styles, seed)
        draft = Draft(text_plan, plans, styles, seed, partial(self._part, text_plan, styles, seed))
        try:
            wordings, own = _checked(realizer.realize(draft), draft), True
        except Unrealizable as reason:
            wordings, own = [evolve(plan.wording, fallback=str(reason)) for plan in plans], False
        lexicon = lexicon_of(text_plan)
        wordings = by_style(wordings, lambda wording: wording, styles, lexicon)
        return own, tuple(Candidate(wording, met_styles(wording, styles, lexicon)) for wording in wordings)

    def _part(self, text_plan: TextPlan, styles: frozenset[str], seed: int, numbers: Sequence[int]) -> Wording:
        return self.ranked(text_plan.only(numbers), styles, seed)[0].wording


def _checked(wordings: Sequence[Wording], draft: Draft) -> list[Wording]:
    own = {plan.wording for plan in draft.plans}
    faults = [None if w in own else fault_in(w, draft.text_plan, draft.plans[0].wording) for w in wordings]
    if all(faults):
        raise Unrealizable(f"the realizer's text was refused: {faults[0] if faults else 'there was none'}")
    return [wording for wording, fault in zip(wordings, faults, strict=True) if not fault]
