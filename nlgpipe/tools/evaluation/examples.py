"""The turns that a comparison shows: for each shape, one of each way in which the systems fared on it."""

from collections.abc import Sequence
from typing import Any

from nlgpipe.acts.strings import format_acts
from nlgpipe.tools.evaluation.cases import Case
from nlgpipe.tools.evaluation.outputs import Output, slot_errors
from nlgpipe.tools.evaluation.scores import Met

Shown = dict[str, Any]


def shown(case: Case, output: Output, met: Met) -> Shown:
    errors = slot_errors(case, output.wording)
    return {
        "text": output.text,
        "spans": output.spans,
        "fallback": output.fallback,
        "error": output.error,
        "faithful": output.faithful,
        "slot_errors": {name: errors[name] for name in ("deleted", "repeated", "hallucinated") if errors[name]},
        "styles": {style: output.wording in wordings for style, wordings in met.items()},
    }


def examples_of(case: Case, rows: Sequence[Sequence[Shown]]) -> list[dict[str, Any]]:
    """Each row has an output for each of the case's turns. An example's `turns` counts those that fared as it did."""
    examples: dict[object, dict[str, Any]] = {}
    for entry, *outputs in zip(case.entries, *rows, strict=True):
        if (outcome := _outcome(outputs)) not in examples:
            examples[outcome] = {
                "domain": case.domain,
                "intent": entry.turn.intent,
                "acts": format_acts(entry.turn.acts),
                "seen": case.seen,
                "turns": 0,
                "reference": entry.reference,
                "outputs": outputs,
            }
        examples[outcome]["turns"] += 1
    return list(examples.values())


def _outcome(outputs: Sequence[Shown]) -> object:
    """Which systems have the same text, and the kinds of fault of each."""
    texts = [output["text"] for output in outputs]
    return tuple(
        (texts.index(o["text"]), not o["fallback"], not o["error"], *o["slot_errors"], *o["styles"].values())
        for o in outputs
    )
