"""An alternative and its sp-tree, drawn in the terminal."""

from collections.abc import Mapping
from typing import Any

from rich.console import Console
from rich.padding import Padding
from rich.text import Text
from rich.tree import Tree

from nlgpipe.results import Alternative

_INDENT = 13


def draw(place: int, alternative: Alternative) -> None:
    console = Console(highlight=False)
    heading = Text.assemble((f"{place:>3}. {alternative.score:>6.2f}  ", "cyan"), (alternative.text, "bold"))
    console.print(heading, soft_wrap=True)
    console.print(Padding(_branch(alternative.tree), (0, 0, 1, _INDENT), expand=False))


def _branch(node: Mapping[str, Any]) -> Tree:
    if "operation" not in node:
        return Tree(Text.assemble(f"{node['act']}({node['slot'] or ''})  ", (node["text"], "dim")))
    tree = Tree(Text(node["operation"], "magenta"))
    tree.children += map(_branch, node["children"])
    return tree
