"""Keys and values in memory that is set aside once, and one step of the model over it."""

import logging
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

# From a layer's number and its rows of (query, key, value) to what each row has attended to.
Attention = Callable[[int, Tensor], Tensor]

_log = logging.getLogger("nlgpipe")


class Step(NamedTuple):
    """`rows` is 5 by the number of new tokens: each one's token, position, turn, slot in the cache, and line of `sees`.

    `sees` is turns by lines by slots, and tells which slots a line attends to.
    """

    rows: Tensor
    sees: Tensor


class StaticCache:
    """`memory` is layers by (keys, values) by turns by heads by slots by width."""

    def __init__(self, forward: Callable[[Tensor, Tensor, Attention], Tensor], memory: Tensor) -> None:
        self.memory, self._forward = memory, forward
        self._graphs: dict[torch.Size, Callable[[Step], Tensor]] = {}

    def run(self, step: Step) -> Tensor:
        if not self.memory.is_cuda:
            return self._eager(step)
        if step.sees.shape not in self._graphs:
            self._graphs[step.sees.shape] = self._captured(step)
        return self._graphs[step.sees.shape](step)

    def _eager(self, step: Step) -> Tensor:
        rows, sees = (tensor.to(self.memory.device) for tensor in step)
        tokens, positions, turns, slots, lines = rows
        count, height, seen = sees.shape
        mask = torch.zeros_like(sees, dtype=self.memory.dtype).masked_fill_(~sees, -torch.inf)[:, None]
        is_full = len(tokens) == count * height

        def attend(layer: int, parts: Tensor) -> Tensor:
            memory, queries = self.memory[layer], parts[:, 0]
            memory[:, turns, :, slots] = parts[:, 1:]
            if not is_full:
                queries = queries.new_zeros((count * height, *queries.shape[1:])).index_copy_(0, lines, queries)
            queries = queries.reshape(count, height, *queries.shape[1:]).transpose(1, 2)
            keys, values = memory[:, :, :, :seen]
            attended = scaled_dot_product_attention(queries, keys, values, mask).transpose(1, 2).flatten(0, 1)
            return attended if is_full else attended[lines]

        return self._forward(tokens, positions, attend)

    def _captured(self, step: Step) -> Callable[[Step], Tensor]:
        """A step writes the same slots each time it runs, so the trial run before the capture does no harm."""
        inputs = Step(*(tensor.to(self.memory.device) for tensor in step))
        try:
            with torch.cuda.device(self.memory.device):
                self._eager(inputs)
                torch.cuda.synchronize()
                graph = torch.cuda.CUDAGraph()
                with torch.cuda.graph(graph, capture_error_mode="thread_local"):
                    states = self._eager(inputs)
        except RuntimeError as error:
            _log.warning("decoding without CUDA graphs, which is slower: %s", error)
            return self._eager

        def replay(step: Step) -> Tensor:
            for target, source in zip(inputs, step, strict=True):
                target.copy_(source)
            graph.replay()
            return states.clone()

        return replay
