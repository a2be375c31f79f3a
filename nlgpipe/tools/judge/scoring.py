"""A judge's scores for labelled texts, from which its threshold is chosen."""

from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path
from typing import Any

from nlgpipe.acts.typed import read_now
from nlgpipe.check.model import ModelChecker
from nlgpipe.check.texts import readings_of
from nlgpipe.tools.judge.corpora import generators


def scores(judge: Path, services: Path, lines: Sequence[dict[str, Any]]) -> Iterator[tuple[dict[str, Any], str, float]]:
    """Each line with each of its service's grammars, and the score of its best reading: -inf if `rules` passes it."""
    for turns in sorted(services.glob("*/turns.jsonl")):
        for name, nlg in generators(turns.parent).items():
            checker = ModelChecker(nlg.grammar, judge)
            for line in (line for line in lines if nlg.grammar.has_domain(line["domain"])):
                if nlg.check(line):
                    yield line, name, -inf
                    continue
                stages, now = nlg.stages(line), read_now(line["now"]) if "now" in line else None
                readings = readings_of(line["text"], stages.values, stages.draft, now)
                whole = (wording for wording in readings if not stages.draft.faults(wording, reviewed=True))
                yield line, name, min((checker.scored(wording, stages.draft)[0] for wording in whole), default=inf)
