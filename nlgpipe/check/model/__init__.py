"""The checker `model`: exact tests, and then a learned judge of whether a text says its turn and nothing more."""

from functools import lru_cache
from math import inf
from pathlib import Path

from nlgpipe.check.draft import Draft
from nlgpipe.check.model.exact import additions
from nlgpipe.check.model.pairs import pair_of
from nlgpipe.check.model.reasons import reason_for
from nlgpipe.check.model.reference import References
from nlgpipe.check.rules import RulesChecker
from nlgpipe.errors import imports_of
from nlgpipe.files import StrPath
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.wording import Wording

_DRAFTS_KEPT = 64


class ModelChecker:
    """`folder` has a judge other than the shipped one. A lower `threshold` refuses more texts."""

    def __init__(self, grammar: Grammar, folder: StrPath | None = None, threshold: float | None = None) -> None:
        with imports_of("neural"):
            from nlgpipe.check.model.judge import load_judge
            from nlgpipe.check.model.store import SHIPPED
        self._judge = load_judge(Path(folder or SHIPPED))
        self.threshold = self._judge.settings.threshold if threshold is None else threshold
        self._rules = RulesChecker(grammar)
        references = References(grammar, self._judge.settings.stand_ins)
        self._reference, self._concepts = lru_cache(_DRAFTS_KEPT)(references.of), references.concepts

    def faults(self, wording: Wording, draft: Draft) -> list[str]:
        """What `rules` passes needs no judge, so the grammar's `<cues>` hold here too."""
        if not self._rules.faults(wording, draft):
            return []
        score, reasons = self.scored(wording, draft)
        return reasons if score > self.threshold else []

    def scored(self, wording: Wording, draft: Draft) -> tuple[float, list[str]]:
        """The log-odds that the wording has a fault, and what the fault would be."""
        reference = self._reference(draft)
        if faults := additions(wording, reference, self._concepts):
            return inf, faults
        pair = pair_of(wording, reference, self._concepts)
        if not (judgment := self._judge.judged(pair)):
            return inf, ["the turn and its text are too long for the judge"]
        return judgment.score, [reason_for(pair, judgment.side, judgment.word, reference, self._concepts)]
