"""sacreBLEU's default BLEU, in counts that add up over turns, so that it can be resampled."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from nlgpipe.errors import missing_extra
from nlgpipe.lang.wording import Wording
from nlgpipe.tools.evaluation.bootstrap import Series, Sums
from nlgpipe.tools.evaluation.cases import Case
from nlgpipe.tools.evaluation.outputs import template_text
from nlgpipe.tools.training.delexicalising import template_of

_COUNTS = ("length", "reference length", *(f"{kind} {n}" for kind in ("correct", "total") for n in range(1, 5)))
# sacreBLEU would make two tokens of "$slot1", and the "$" would always match.
_ONE_TOKEN = "slot{}"


class Bleu:
    def __init__(self) -> None:
        try:
            from sacrebleu.metrics.bleu import BLEU
        except ImportError:
            raise missing_extra("sacrebleu", "eval") from None
        self._metric = BLEU
        self._single = BLEU(effective_order=True)
        self._by_case: dict[Case, Any] = {}

    def of_turn(self, text: str, reference: str) -> dict[str, int]:
        return _counts(self._single.sentence_score(text, [reference])) if reference else {}

    def of_shape(self, case: Case, wording: Wording) -> dict[str, int]:
        """The delexicalised text against all that people wrote for the shape."""
        if case not in self._by_case:
            references = {
                template_text(template_of(entry.reference, [text for _, text in values]), _ONE_TOKEN)
                for entry, values in zip(case.entries, case.values, strict=True)
                if entry.reference
            }
            self._by_case[case] = references and self._metric(references=[[text] for text in sorted(references)])
        metric = self._by_case[case]
        return _counts(metric.corpus_score([template_text(wording, _ONE_TOKEN)], None)) if metric else {}

    def series(self, sums: Sums) -> Series:
        rows = np.column_stack([sums[name] for name in _COUNTS]).astype(int).tolist()
        return np.array([self._score(row) for row in rows])

    def _score(self, row: Sequence[int]) -> float:
        if not row[1]:
            return np.nan
        return self._metric.compute_bleu(list(row[2:6]), list(row[6:]), row[0], row[1], smooth_method="exp").score


def _counts(score: Any) -> dict[str, int]:
    return dict(zip(_COUNTS, (score.sys_len, score.ref_len, *score.counts, *score.totals), strict=True))
