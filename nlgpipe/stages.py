"""Every stage of one turn, for tools that show or measure more than its text."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from attrs import frozen

from nlgpipe.acts.turn import Turn
from nlgpipe.check.draft import Draft
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.lang.wording import Wording, realize
from nlgpipe.output.settings import Delivered
from nlgpipe.pipeline import Pipeline, Realization, ShapeKey
from nlgpipe.planning.sentence.planner import lexicon_of
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.planning.text.planner import TextPlan, plan_text
from nlgpipe.planning.text.shape import Shape
from nlgpipe.ranking.outline import example_of
from nlgpipe.ranking.plans import RankedPlan
from nlgpipe.results import Alternative


@frozen(eq=False, slots=False)
class Stages:
    """What `Generator.stages` gives. Each stage is worked out when it is first read, and may then raise TurnError.

    `turn` has no secrets, so it may be stored. `values` has the text for each hole of a wording, and `slots` the slot
    of each. `fallback` says why the grammar has only generic wording for a part of the turn, if so.
    """

    turn: Turn
    key: ShapeKey
    values: list[str]
    slots: list[str]
    fallback: str | None
    _n: int
    _pipeline: Pipeline
    _realize: Callable[[ShapeKey], Realization]
    _deliver: Callable[[Wording], Delivered]

    @property
    def shape(self) -> Shape:
        return self.key.shape

    @cached_property
    def text_plan(self) -> TextPlan:
        return plan_text(self.shape, self._pipeline.grammar)

    @property
    def lexicon(self) -> Lexicon:
        return lexicon_of(self.text_plan)

    @cached_property
    def plans(self) -> list[RankedPlan]:
        """The ranked sentence plans, best first."""
        return self._pipeline.ranked(self.text_plan, self.key.styles, self.key.seed, self._n)

    @cached_property
    def alternatives(self) -> list[Alternative]:
        """The plans with the values in them."""
        return list(map(self._alternative, self.plans))

    @cached_property
    def draft(self) -> Draft:
        """What the realizer and the check are given."""
        return self._pipeline.draft(self.key)

    @cached_property
    def wordings(self) -> list[Wording]:
        """The realizer's wordings that passed the check, or else the grammar's. `say` chooses among them."""
        return [candidate.wording for candidate in self._realize(self.key).candidates]

    def text_of(self, wording: Wording) -> str:
        return self.filled(wording)[0]

    def filled(self, wording: Wording) -> tuple[str, list[tuple[int, int, int]]]:
        """As `Wording.fill` with the turn's values, but in the turn's locale."""
        written, parts, _ = self._deliver(wording)
        return written.fill(parts.values)

    def speech_of(self, wording: Wording) -> str | None:
        return self._deliver(wording).speech

    def _alternative(self, plan: RankedPlan) -> Alternative:
        text = self.text_of(plan.wording)
        tree = self._tree_record(plan.tree) | {"text": text}
        return Alternative(text, plan.score, tree, tuple(plan.tree.operations), example_of(plan.tree, text))

    def _tree_record(self, tree: SpTree) -> dict[str, Any]:
        text = self.text_of(realize(tree.dsynts, self.lexicon))
        if act := tree.act:
            return {"act": act.type.name, "slot": act.slot and act.slot.name, "form": tree.label, "text": text}
        return {"operation": tree.label, "text": text, "children": list(map(self._tree_record, tree.children))}
