"""An alternative, its sp-tree and its explanation, drawn in the terminal."""

from collections.abc import Iterator, Mapping
from math import fsum
from typing import Any

from rich.console import Console
from rich.text import Text

from nlgpipe.results import Alternative
from nlgpipe.tools.authoring.explanation import Explanation

_INDENT = " " * 13
_RULES_SHOWN = 8


def draw(place: int, alternative: Alternative, explanation: Explanation | None = None) -> None:
    console = Console(highlight=False, soft_wrap=True)
    console.print(Text.assemble((f"{place:>3}. {alternative.score:>6.2f}  ", "cyan"), (alternative.text, "bold")))
    lines = list(_branch(alternative.tree, "", ""))
    if explanation:
        lines += [Text("words", "cyan"), *_words(explanation), Text("score", "cyan"), *_score(explanation)]
    for line in lines:
        console.print(Text(_INDENT) + line)
    console.print()


def _branch(node: Mapping[str, Any], prefix: str, indent: str) -> Iterator[Text]:
    if "operation" not in node:
        yield Text.assemble(f"{prefix}{node['act']}({node['slot'] or ''})  ", (node["text"], "dim"))
        return
    yield Text.assemble(prefix, (node["operation"], "magenta"))
    *others, last = node["children"]
    for child in others:
        yield from _branch(child, indent + "├── ", indent + "│   ")
    yield from _branch(last, indent + "└── ", indent + "    ")


def _words(explanation: Explanation) -> Iterator[Text]:
    width = min(40, max(len(phrase.text) for phrase in explanation.phrases))
    for phrase in explanation.phrases:
        yield Text.assemble(f"  {phrase.text:<{width}}  ", (phrase.source, "dim"))


def _score(explanation: Explanation) -> Iterator[Text]:
    shown, rest = explanation.rules[:_RULES_SHOWN], explanation.rules[_RULES_SHOWN:]
    rows = [(prior.score, prior.name, prior.source) for prior in explanation.priors]
    rows += [(rule.alpha, f"{rule.feature} ≥ {rule.threshold:g}", "ranker") for rule in shown]
    if rest:
        rows.append((fsum(rule.alpha for rule in rest), f"{len(rest)} more, which --json lists", "ranker"))
    for score, name, source in rows or [(0.0, "no prior and no rule applies", None)]:
        yield Text.assemble(f"  {score:+6.2f}  {name}", (f"  {source}" if source else "", "dim"))
