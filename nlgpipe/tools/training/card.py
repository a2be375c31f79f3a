"""The model card."""

from collections.abc import Mapping
from pathlib import Path

from nlgpipe.files import write_atomically
from nlgpipe.realizers.neural.classifier import Classifier
from nlgpipe.realizers.neural.store import CARD, Settings

_FROM_DRAFT = (
    "It rewrites a turn's English wording. Without nlgpipe's constraints and check, it drops and invents content."
)
_FROM_SCHEMA = "It words a turn in English from its schema. Without nlgpipe's check, it drops and invents content."


def write_card(folder: Path, settings: Settings, classifiers: Mapping[str, Classifier]) -> None:
    facts = settings.training
    tuning = (
        f"LoRA of rank {facts['rank']} on every linear layer" if facts.get("rank") else "all but the token embeddings"
    )
    test = "pass the check" if facts.get("checker", "rules") else "have their turn's values"
    lines = [
        "# A model for nlgpipe's neural realizer",
        "",
        (_FROM_DRAFT if "draft" in settings.inputs else _FROM_SCHEMA),
        "",
        f"- Base: `{settings.base}`",
        f"- Trained: {tuning}" + (f", going on from `{facts['start']}`" if facts.get("start") else ""),
        f"- Inputs: {', '.join(settings.inputs)}",
        f"- Control codes: {', '.join(settings.codes) or 'none'}",
        f"- Data: {facts.get('examples', 0):,} examples from {facts.get('turns', 0):,} turns, "
        + (f"using only texts that {test}" if facts.get("filtered") else "unfiltered"),
        *([f"- Distinct pairs of input and text seen: {facts['pairs']:,}"] if "pairs" in facts else []),
        f"- Training loss: {facts.get('loss')} a token, over the last tenth of {facts.get('steps')} steps",
        *(["", facts["note"]] if facts.get("note") else []),
        "",
        "It was made by:",
        "",
        "```sh",
        str(facts.get("command", "")),
        "```",
    ]
    if classifiers:
        lines += [
            "",
            "## Style classifiers",
            "",
            "Each is one layer on the trained model's mean hidden state. Accuracy is on held-out sentences of its own",
            "corpus. The majority is the accuracy of always giving the commoner label.",
            "",
            "| Style | Labels by | Trained on | Held out | Accuracy | Majority |",
            "|---|---|--:|--:|--:|--:|",
        ]
        row = "| {} | {data} | {trained_on:,} | {held_out:,} | {accuracy:.1%} | {majority:.1%} |"
        lines += [row.format(style, **classifier.figures) for style, classifier in classifiers.items()]
        if copies := [f"{s} {c.figures['agreement']:.1%}" for s, c in classifiers.items() if "agreement" in c.figures]:
            lines += [
                "",
                "The figures of some were measured on another model, from which they were carried over. On a held-out",
                f"fifth of dialogue texts, each agrees with its original this often: {', '.join(copies)}.",
            ]
    write_atomically(folder / CARD, "\n".join(lines) + "\n")
