"""A preallocated key-value cache, and one step of the model over it."""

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
    """`rows` is 4 by the number of new tokens: each one's token, position, slot in the cache, and line of `visible`.

    Those two are counted through all the turns. `visible` is turns by lines by slots, and tells what a line attends to.
    """

    rows: Tensor
    visible: Tensor


class StaticCache:
    """`memory` is layers by turns by slots by (keys, values) by heads by width."""

    def __init__(self, forward: Callable[[Tensor, Tensor, Attention], Tensor], memory: Tensor) -> None:
        self.memory, self._forward = memory, forward
        self.slots, self._places = memory.shape[2], memory.flatten(1, 2).unbind()
        self._graphs: dict[torch.Size, Callable[[Step], Tensor]] = {}

    def run(self, step: Step) -> Tensor:
        if not self.memory.is_cuda:
            return self._eager(step)
        if step.visible.shape not in self._graphs:
            self._graphs[step.visible.shape] = self._captured(step)
        return self._graphs[step.visible.shape](step)

    def _eager(self, step: Step) -> Tensor:
        rows, visible = (tensor.to(self.memory.device) for tensor in step)
        tokens, positions, places, lines = rows
        count, height, seen = visible.shape
        mask = torch.zeros_like(visible, dtype=self.memory.dtype).masked_fill_(~visible, -torch.inf)[:, None]
        is_full, shape = len(tokens) == count * height, self.memory.shape[-2:]
        keys, values = (half.unbind() for half in self.memory[:, :, :seen].permute(3, 0, 1, 4, 2, 5))

        def attend(layer: int, parts: Tensor) -> Tensor:
            self._places[layer].index_copy_(0, places, parts.narrow(1, 1, 2))
            queries = parts.select(1, 0)
            if not is_full:
                queries = queries.new_zeros((count * height, *shape)).index_copy_(0, lines, queries)
            queries = queries.view(count, height, *shape).transpose(1, 2)
            attended = scaled_dot_product_attention(queries, keys[layer], values[layer], mask).transpose(1, 2)
            return attended if is_full else attended.flatten(0, 1)[lines]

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
