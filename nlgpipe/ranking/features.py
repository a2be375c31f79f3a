"""SPoT's feature templates (section 3 of the paper), over the sp-tree and the DSyntS, and features of the text."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Literal

from nlgpipe.ranking.outline import Example, Outline

FeatureSet = Literal["sp", "dsynts", "surface"]
TREE_FEATURES: tuple[FeatureSet, ...] = ("sp", "dsynts")

# Deeper traversals and longer paths belong to single text plans, and would make the cost quadratic.
DEPTH = 4
LEAVES = 8
_TOKEN = re.compile(r"\w+(?:['’]\w+)*|[^\w\s]")
_SENTENCE_END = re.compile(r"[.!?](?!\S)")


def features(example: Example, sets: Collection[FeatureSet] = TREE_FEATURES) -> dict[str, float]:
    """How often each configuration occurs. Each name starts with its set: `SP-`, `DSYNT-`, `SURFACE-`."""
    found: dict[str, float] = {}
    if "sp" in sets and example.sp_tree:
        found |= _local("SP", example.sp_tree) | _leaf(example.sp_tree) | _global(example.sp_tree)
    if "dsynts" in sets and example.dsynts:
        found |= _local("DSYNT", example.dsynts)
    if "surface" in sets:
        found |= _surface(example.text)
    return found


def _levels(tree: Outline) -> int:
    return max([len(tree.labels), *map(_levels, tree.children)])


def _label(node: Outline, level: int) -> str:
    return node.labels[level] if level < len(node.labels) else node.labels[-1]


def _local(prefix: str, tree: Outline) -> dict[str, float]:
    """Traversal, sister and ancestor features. A name that several levels share is counted at one of them."""
    found: dict[str, float] = {}
    for level in reversed(range(_levels(tree))):
        names: list[str] = []
        _visit(tree, level, prefix, (), names)
        found.update(Counter(names))
    return found


def _visit(node: Outline, level: int, prefix: str, paths: tuple[str, ...], names: list[str]) -> list[str]:
    """Add a subtree's feature names, and return its preorder traversals to each depth."""
    label = _label(node, level)
    paths = (label, *[f"{label}*{path}" for path in paths[: DEPTH - 1]])
    names += [f"{prefix}-ANC-{path}" for path in paths[1:]]
    traversals = [label]
    if node.children:
        below = [_visit(child, level, prefix, paths, names) for child in node.children]
        for depth in range(min(max(map(len, below)), DEPTH - 1)):
            traversals.append("*".join([label, *[walk[depth] if depth < len(walk) else walk[-1] for walk in below]]))
        names += [f"{prefix}-SIS-{below[i - 1][0]}*{below[i][0]}" for i in range(1, len(below))]
    names += [f"{prefix}-TVL-{traversal}" for traversal in traversals]
    return traversals


def _frontier(node: Outline, sizes: list[tuple[str, int]]) -> list[Outline]:
    """The leaves, left to right. `sizes` collects how many each operation dominates."""
    if not node.children:
        return [node]
    leaves = [leaf for child in node.children for leaf in _frontier(child, sizes)]
    sizes.append((node.labels[0], len(leaves)))
    return leaves


def _leaf(tree: Outline) -> dict[str, float]:
    leaves = _frontier(tree, [])[:LEAVES]
    return {
        "SP-LEAF-" + "*".join([_label(leaf, level) for leaf in leaves[:length]]): 1
        for level in range(_levels(tree))
        for length in range(1, len(leaves) + 1)
    }


def _global(tree: Outline) -> dict[str, float]:
    sizes: list[tuple[str, int]] = []
    _frontier(tree, sizes)
    return global_features(sizes)


def global_features(sizes: Iterable[tuple[str, int]]) -> dict[str, float]:
    """From each operation of a tree, with the number of leaves that it dominates."""
    by_operation: dict[str, list[int]] = {}
    for operation, size in sizes:
        by_operation.setdefault(operation, []).append(size)
    found: dict[str, float] = {}
    for operation, counts in by_operation.items():
        found[f"SP-{operation}-MIN"] = min(counts)
        found[f"SP-{operation}-MAX"] = max(counts)
        found[f"SP-{operation}-AVG"] = sum(counts) / len(counts)
    return found


def _surface(text: str) -> dict[str, float]:
    """Word 1- to 3-grams, with ^ and $ for the text's two ends, and its length."""
    words = _TOKEN.findall(text.lower())
    padded = ["^", *words, "$"]
    grams = [*words, *["*".join(padded[i : i + n]) for n in (2, 3) for i in range(len(padded) - n + 1)]]
    found: dict[str, float] = dict(Counter([f"SURFACE-NGRAM-{gram}" for gram in grams]))
    found["SURFACE-WORDS"] = len(words)
    found["SURFACE-CHARACTERS"] = len(text)
    found["SURFACE-SENTENCES"] = len(_SENTENCE_END.findall(text))
    return found
