"""Speculative decoding of several beams with tree attention.

A turn's beams form a tree of tokens. Each token's key and value are stored once, and a mask lets it attend to its
ancestors only, so the cache is never reordered. A step also runs the tokens that the draft suggests will come next.
If the search then asks for just those, their logits are ready and a step is saved.
"""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from nlgpipe.realizers.neural.kernels import Linear
from nlgpipe.realizers.neural.logits import Prefix, Prompt, Tokens
from nlgpipe.realizers.neural.static_cache import StaticCache, Step

# Up to about this many rows, a step's time goes into reading the weights, and more rows cost little.
_CHEAP_ROWS, _CHEAP_STATIC_ROWS = 6, 8
_FEWEST_SLOTS, _FEWEST_STATIC_SLOTS, _FEWEST_LINES = 64, 256, 8


class _Node(NamedTuple):
    """`output` is what has followed the prompt up to here, or None inside the prompt."""

    token: int
    path: tuple[int, ...]
    output: Tokens | None


class _Tree:
    def __init__(self, prompt: Prompt) -> None:
        self.prompt, self.size = prompt, 0
        self.paths: dict[Tokens, tuple[int, ...]] = {}
        self.logits: dict[Tokens, Tensor] = {}
        self.new: list[_Node] = []

    def grow(self, output: Tokens) -> None:
        if output in self.paths:
            return
        if not output:
            self.size = len(self.prompt.tokens)
            self.new += [_Node(token, tuple(range(n + 1)), None) for n, token in enumerate(self.prompt.tokens[:-1])]
        before = self.paths[output[:-1]] if output else tuple(range(self.size - 1))
        self.size += bool(output)
        self.paths[output] = (*before, self.size - 1)
        self.new.append(_Node((output or self.prompt.tokens)[-1], self.paths[output], output))

    def guess(self, output: Tokens) -> Tokens | None:
        """`output` plus one token: the one after the longest match of its ending in any of the guesses."""
        if not output:
            return tuple(self.prompt.guesses[0][:1]) if self.prompt.guesses else None
        found = []
        for rank, text in enumerate(self.prompt.guesses):
            for end in (end for end, token in enumerate(text[:-1], 1) if token == output[-1]):
                pairs = zip(reversed(text[:end]), reversed(output), strict=False)
                alike = next((n for n, (one, other) in enumerate(pairs) if one != other), min(end, len(output)))
                found.append((-alike, rank, abs(end - len(output)), text[end]))
        return (*output, min(found)[-1]) if found else None


class TreeDecoder:
    def __init__(
        self,
        prompts: Sequence[Prompt],
        heads: Sequence[Linear],
        cache_of: Callable[[int, int], StaticCache],
        *,
        static: bool,
    ) -> None:
        self.trees, self.heads, self.cache_of, self.static = (
            [_Tree(prompt) for prompt in prompts],
            heads,
            cache_of,
            static,
        )
        self.turns = _power_of_two(len(prompts)) if static else len(prompts)
        self.cache: StaticCache | None = None

    @torch.inference_mode()
    def __call__(self, prefixes: Sequence[Prefix]) -> list[Tensor]:
        if any(output not in self.trees[number].paths for number, output in prefixes):
            self._grow([(self.trees[number], output) for number, output in prefixes])
            self._run()
        return [self.trees[number].logits[output] for number, output in prefixes]

    def _grow(self, tips: list[tuple[_Tree, Tokens]]) -> None:
        """A step is saved only if every beam's guess is right, so all beams are guessed equally far."""
        room = _CHEAP_STATIC_ROWS if self.static else _CHEAP_ROWS
        new = [(tree, output) for tree, output in tips if output not in tree.paths]
        while tips:
            for tree, output in new:
                tree.grow(output)
            if (room := room - len(new)) <= 0:
                return
            tips = [(tree, guess) for tree, output in tips if (guess := tree.guess(output))]
            new = [(tree, output) for tree, output in tips if output not in tree.paths]
            if len(new) > room:
                return

    def _run(self) -> None:
        cache = self._large_enough_cache()
        step, nodes = self._step(cache.slots)
        states = cache.run(step)
        asked = [(row, turn, node.output) for row, turn, node in nodes if node.output is not None]
        groups = [(turn, list(group)) for turn, group in groupby(asked, lambda item: item[1])]
        # A turn's rows follow each other, and those of its prompt come first.
        rows = [row for turn, group in groups for row in self.heads[turn](states[group[0][0] : group[-1][0] + 1])]
        for (_, turn, output), logits in zip(asked, rows, strict=True):
            self.trees[turn].logits[output] = logits
        for tree in self.trees:
            tree.new = []

    def _large_enough_cache(self) -> StaticCache:
        """The last slot is left for padding to write to."""
        needed = max(tree.size for tree in self.trees) + 1
        if not self.cache or self.cache.slots < needed:
            fewest = _FEWEST_STATIC_SLOTS if self.static else _FEWEST_SLOTS
            old, self.cache = self.cache, self.cache_of(self.turns, max(fewest, _power_of_two(needed)))
            if old:
                self.cache.memory[:, :, : old.slots] = old.memory
        return self.cache

    def _step(self, slots: int) -> tuple[Step, list[tuple[int, int, _Node]]]:
        """The model's input for the new nodes, and each of them as (row, turn, node)."""
        height, seen = max(len(tree.new) for tree in self.trees), max(tree.size for tree in self.trees)
        if self.static:
            height, seen = max(_FEWEST_LINES, _power_of_two(height)), slots
        visible = np.zeros((self.turns, height, seen), bool)
        # Every line attends to the first slot, so that no softmax is over nothing.
        visible[:, :, 0] = True
        rows: list[tuple[int, ...]] = []
        nodes = []
        for turn in range(self.turns):
            new = self.trees[turn].new if turn < len(self.trees) else []
            for line, node in enumerate(new):
                visible[turn, line, node.path] = True
                nodes.append((len(rows), turn, node))
                rows.append((node.token, len(node.path) - 1, turn * slots + node.path[-1], turn * height + line))
            if self.static:
                rows += [(0, 0, turn * slots + slots - 1, turn * height + line) for line in range(len(new), height)]
        return Step(torch.tensor(rows).T.contiguous(), torch.from_numpy(visible)), nodes


def _power_of_two(number: int) -> int:
    return 1 << (number - 1).bit_length()
