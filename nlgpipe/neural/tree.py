"""Beams as a tree over one static cache. A token is stored once and sees its ancestors, so nothing is ever reordered.

Speculation is the same thing: a branch that is grown before it is asked for.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from nlgpipe.neural.kernels import Linear
from nlgpipe.neural.session import Job, Prefix, Tokens
from nlgpipe.neural.static_cache import StaticCache, Step

# Up to about this many rows, a step's time goes into reading the weights, and more rows cost little.
_CHEAP_ROWS = 6
_FEWEST_SLOTS, _FEWEST_STATIC_SLOTS, _FEWEST_LINES = 64, 256, 8


class _Node(NamedTuple):
    """`output` is what has followed the prompt up to here, or None inside the prompt."""

    token: int
    path: tuple[int, ...]
    output: Tokens | None


class _Tree:
    def __init__(self, job: Job) -> None:
        self.job, self.size = job, 0
        self.paths: dict[Tokens, tuple[int, ...]] = {}
        self.logits: dict[Tokens, Tensor] = {}
        self.new: list[_Node] = []

    def grow(self, output: Tokens) -> None:
        if output in self.paths:
            return
        if not output:
            self.size = len(self.job.prompt)
            self.new += [_Node(token, tuple(range(n + 1)), None) for n, token in enumerate(self.job.prompt[:-1])]
        before = self.paths[output[:-1]] if output else tuple(range(self.size - 1))
        self.size += bool(output)
        self.paths[output] = (*before, self.size - 1)
        self.new.append(_Node((output or self.job.prompt)[-1], self.paths[output], output))

    def guesses(self, output: Tokens) -> Iterator[Tokens]:
        """Longer and longer outputs, going on as the likely text does that ends most like this one."""
        best, ahead = 0, self.job.guesses[0] if self.job.guesses and not output else ()
        for guess in self.job.guesses if output else ():
            for end in (end for end, token in enumerate(guess, 1) if token == output[-1]):
                pairs = zip(reversed(guess[:end]), reversed(output), strict=False)
                alike = next((n for n, (one, other) in enumerate(pairs) if one != other), min(end, len(output)))
                if alike > best:
                    best, ahead = alike, guess[end:]
        return ((*output, *ahead[:length]) for length in range(1, len(ahead) + 1))


class TreeSession:
    def __init__(
        self, jobs: Sequence[Job], heads: Sequence[Linear], cache_of: Callable[[int, int], StaticCache], *, static: bool
    ) -> None:
        self.trees, self.heads, self.cache_of, self.static = [_Tree(job) for job in jobs], heads, cache_of, static
        self.turns = _power_of_two(len(jobs)) if static else len(jobs)
        self.cache: StaticCache | None = None

    def __call__(self, prefixes: Sequence[Prefix]) -> list[Tensor]:
        missing = [
            (self.trees[number], output) for number, output in prefixes if output not in self.trees[number].paths
        ]
        for tree, output in missing:
            tree.grow(output)
        # A step is saved only if every beam's guess is right, which is rare for more than two.
        for tree, output in missing if len(prefixes) <= 2 else ():
            for _, guess in zip(range(_CHEAP_ROWS // len(missing) - 1), tree.guesses(output), strict=False):
                tree.grow(guess)
        if missing:
            self._run()
        return [self.trees[number].logits[output] for number, output in prefixes]

    def _run(self) -> None:
        cache = self._roomy_cache()
        step, nodes = self._step(cache.memory.shape[4])
        states = cache.run(step)
        asked = [(row, turn, node.output) for row, turn, node in nodes if node.output is not None]
        groups = [(turn, list(group)) for turn, group in groupby(asked, lambda item: item[1])]
        blocks = [self.heads[turn](states[[row for row, _, _ in group]]) for turn, group in groups]
        # One transfer from the device for all the turns.
        sizes = [block.shape[1] for block in blocks for _ in range(len(block))]
        rows = torch.split(torch.cat([block.flatten() for block in blocks]).cpu(), sizes)
        for (_, turn, output), logits in zip(asked, rows, strict=True):
            self.trees[turn].logits[output] = logits
        for tree in self.trees:
            tree.new = []

    def _roomy_cache(self) -> StaticCache:
        """The last slot is left for padding to write to."""
        needed = max(tree.size for tree in self.trees) + 1
        if not self.cache or self.cache.memory.shape[4] < needed:
            fewest = _FEWEST_STATIC_SLOTS if self.static else _FEWEST_SLOTS
            old, self.cache = self.cache, self.cache_of(self.turns, max(fewest, _power_of_two(needed)))
            if old:
                self.cache.memory[:, :, :, :, : old.memory.shape[4]] = old.memory
        return self.cache

    def _step(self, slots: int) -> tuple[Step, list[tuple[int, int, _Node]]]:
        """Also each new node with its row and its turn."""
        height, seen = max(len(tree.new) for tree in self.trees), max(tree.size for tree in self.trees)
        if self.static:
            height, seen = max(_FEWEST_LINES, _power_of_two(height)), slots
        sees = np.zeros((self.turns, height, seen), bool)
        # Every line sees the first slot, so that no softmax is over nothing.
        sees[:, :, 0] = True
        rows: list[tuple[int, ...]] = []
        nodes = []
        for turn in range(self.turns):
            new = self.trees[turn].new if turn < len(self.trees) else []
            for line, node in enumerate(new):
                sees[turn, line, node.path] = True
                nodes.append((len(rows), turn, node))
                rows.append((node.token, len(node.path) - 1, turn, node.path[-1], turn * height + line))
            if self.static:
                rows += [(0, 0, turn, slots - 1, turn * height + line) for line in range(len(new), height)]
        return Step(torch.tensor(rows).T.contiguous(), torch.from_numpy(sees)), nodes


def _power_of_two(number: int) -> int:
    return 1 << (number - 1).bit_length()
