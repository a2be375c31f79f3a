"""Speculative decoding of several beams with tree attention.

A turn's beams form a tree of tokens. Each token's key and value are stored once, and a mask lets it attend to its
ancestors only, so the cache is never reordered. A step also runs the tokens that the draft suggests will come next.
If the search then asks for just those, their logits are ready and a step is saved.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from nlgpipe.realizers.neural.logits import Prefix, Prompt, Tokens, TurnLogits

# From a layer's number and its rows of (query, key, value) to what each row has attended to.
Attention = Callable[[int, Tensor], Tensor]

# Up to about this many rows, a step's time goes into reading the weights, and more rows cost little.
_CHEAP_ROWS = 6
# A full cache is replaced by one with this many slots to spare.
_SPARE_SLOTS = 48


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
    """`forward` and `new_cache` are those of `Gpt2`."""

    def __init__(
        self,
        prompts: Sequence[Prompt],
        output_layer: TurnLogits,
        forward: Callable[[Tensor, Tensor, Attention], Tensor],
        new_cache: Callable[[int, int], Tensor],
    ) -> None:
        self.trees = [_Tree(prompt) for prompt in prompts]
        self.output_layer, self.forward, self.new_cache = output_layer, forward, new_cache
        # Attention is in float32. In float16, torch may pick cuDNN's kernel, which is built anew for every shape.
        self.cache = new_cache(len(prompts), 0).float()

    @torch.inference_mode()
    def __call__(self, prefixes: Sequence[Prefix]) -> list[Tensor]:
        if any(output not in self.trees[number].paths for number, output in prefixes):
            self._grow([(self.trees[number], output) for number, output in prefixes])
            self._run()
        return [self.trees[number].logits.pop(output) for number, output in prefixes]

    def _grow(self, tips: list[tuple[_Tree, Tokens]]) -> None:
        """A step is saved only if every beam's guess is right, so all beams are guessed equally far."""
        room = _CHEAP_ROWS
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
        """One pass of the model over the new nodes. Attention pads them to a grid, with a line for each of a turn's."""
        count, height = len(self.trees), max(len(tree.new) for tree in self.trees)
        nodes = [(turn, line, node) for turn, tree in enumerate(self.trees) for line, node in enumerate(tree.new)]
        cache = self._large_enough_cache()
        visible = np.zeros((count, 1, height, cache.shape[4]), bool)
        # Every line attends to the first slot, so that no softmax is over nothing.
        visible[..., 0] = True
        for turn, line, node in nodes:
            visible[turn, 0, line, node.path] = True
        mask = torch.where(torch.from_numpy(visible), 0.0, -torch.inf).to(cache)
        rows = [(node.token, len(node.path) - 1, turn, line, node.path[-1]) for turn, line, node in nodes]
        tokens, positions, turns, lines, slots = torch.tensor(rows, device=cache.device).T
        by_slot, is_full = cache.permute(0, 2, 4, 1, 3, 5), len(nodes) == count * height

        def attend(layer: int, parts: Tensor) -> Tensor:
            dtype, parts = parts.dtype, parts.float()
            by_slot[layer].index_put_((turns, slots), parts[:, 1:])
            shape = (count, height, *parts.shape[2:])
            queries = (
                parts[:, 0].view(shape) if is_full else parts.new_zeros(shape).index_put_((turns, lines), parts[:, 0])
            )
            keys, values = cache[layer]
            attended = scaled_dot_product_attention(queries.transpose(1, 2), keys, values, mask).transpose(1, 2)
            return (attended if is_full else attended[turns, lines]).to(dtype)

        states = self.forward(tokens, positions, attend)
        asked = [(row, turn, node.output) for row, (turn, _, node) in enumerate(nodes) if node.output is not None]
        logits = self.output_layer(states[[row for row, _, _ in asked]], [turn for _, turn, _ in asked])
        for (_, turn, output), row in zip(asked, logits, strict=True):
            self.trees[turn].logits[output] = row
        for tree in self.trees:
            tree.new = []

    def _large_enough_cache(self) -> Tensor:
        """The slots that are in use."""
        needed, old = max(tree.size for tree in self.trees), self.cache
        if old.shape[4] < needed:
            self.cache = self.new_cache(len(self.trees), needed + _SPARE_SLOTS).float()
            self.cache[..., : old.shape[4], :] = old
        return self.cache[..., :needed, :]
