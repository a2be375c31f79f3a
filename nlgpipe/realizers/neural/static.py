"""Beam search with GPT-2 that stays on the device: each step has a fixed shape, and on CUDA is replayed as a graph.

Between steps the host reads one flag, whether every turn is done. The same code runs on a CPU, for the tests.
"""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from nlgpipe.realizers.neural.gpt2 import Gpt2
from nlgpipe.realizers.neural.graphs import Graphs
from nlgpipe.realizers.neural.search import Beams, Search, Task, Text

# A batch is padded to one of a few sizes, since each size keeps its own graph and cache.
_TURNS, _FEWEST_SLOTS = (1, 4, 16, 64), 256
# Turns times slots in one cache. With GPT-2 in float16, that is 1.2 GB.
_MOST_SLOTS = 2**15
# Prompts are padded to a multiple of this, since some attention kernels are compiled anew for each length.
_PROMPT_MULTIPLE = 16


class StaticBatch:
    """The memory to decode `turns` turns, with `slots` keys and values for each.

    A turn's prompt is stored once. Each step then takes the next slot for each beam, and a mask says which slots a
    beam attends to. So when beams change places, only the mask is reordered.
    """

    def __init__(self, model: Gpt2, search: Search, turns: int, slots: int) -> None:
        self._model, width, device = model, search.width, search.device
        self.beams = Beams(search, turns, slots // width)
        self._cache = model.new_cache(turns, slots)
        self._mask = self._cache.new_zeros((turns, width, slots))
        # For the token that each beam reads next: which it is, its position in the text, and its slot.
        self._tokens, self._positions = torch.zeros((2, turns, width), dtype=torch.long, device=device)
        self._slots = torch.arange(width, device=device)

    def prefill(self, tasks: Sequence[Task]) -> None:
        """Reads the prompts. The first step reads each one's last token again, and so gets the first logits."""
        prompts, length, device = [task.prompt.tokens for task in tasks], _padded_length(tasks), self._cache.device
        tokens = torch.tensor([[*prompt, *[0] * (length - len(prompt))] for prompt in prompts], device=device)
        last = torch.tensor([[len(prompt) - 1] for prompt in prompts], device=device)
        self._model.encode(tokens, self._cache.zero_())
        self._tokens.copy_(tokens.gather(1, last))
        self._positions.copy_(last)
        self._slots.copy_(torch.arange(length, length + len(self._slots)))
        is_hidden = torch.arange(self._mask.shape[2], device=device) >= last
        self._mask.zero_().masked_fill_(is_hidden[:, None], -torch.inf)
        self.beams.reset(tasks)

    def step(self) -> None:
        """One more token for every beam, with no copy to or from the host."""
        turns, width = self._tokens.shape
        self._mask.scatter_(2, self._slots[:, None].expand(turns, width, 1), 0.0)

        def attend(layer: int, parts: Tensor) -> Tensor:
            parts = torch.unflatten(parts, 0, (turns, width)).permute(2, 0, 3, 1, 4)
            keys, values = self._cache[layer].index_copy_(3, self._slots, parts[1:])
            return scaled_dot_product_attention(parts[0], keys, values, self._mask[:, None]).transpose(1, 2)

        states = self._model.forward(self._tokens.flatten(), self._positions.flatten(), attend)
        parents, tokens = self.beams.advance(self._model.output_layer.whole(states).view(turns, width, -1))
        self._mask.copy_(self._mask.take_along_dim(parents[..., None], 1))
        self._tokens.copy_(tokens)
        # A turn that is done goes on with the others, and must not run past the model's positions.
        self._positions.add_(1).clamp_(max=self._model.network.base.positions - 1)
        self._slots.add_(width)


class StaticDecoder:
    """For one thread at a time."""

    def __init__(self, model: Gpt2, search: Search) -> None:
        self._model, self._search = model, search
        self.graphs = Graphs(search.device)
        self._batches: dict[tuple[int, int], tuple[StaticBatch, Callable[[], None]]] = {}

    @torch.no_grad()
    def run(self, tasks: Sequence[Task]) -> list[list[Text]]:
        """What `search.run` returns."""
        steps = max(task.steps for task in tasks)
        needed = _padded_length(tasks) + steps * self._search.width
        slots = max(_FEWEST_SLOTS, 1 << (needed - 1).bit_length())
        most = max(1, min(_TURNS[-1], _MOST_SLOTS // slots))
        if len(tasks) > most:
            return self.run(tasks[:most]) + self.run(tasks[most:])
        turns = min(most, next(size for size in _TURNS if size >= len(tasks)))
        if (turns, slots) not in self._batches:
            batch = StaticBatch(self._model, self._search, turns, slots)
            self._batches[turns, slots] = batch, self.graphs.captured(batch.step)
        batch, step = self._batches[turns, slots]
        batch.prefill([*tasks, *[tasks[0]] * (turns - len(tasks))])
        for _ in range(steps):
            step()
            if batch.beams.is_done():
                break
        return batch.beams.texts()[: len(tasks)]


def _padded_length(tasks: Sequence[Task]) -> int:
    return -(-max(len(task.prompt.tokens) for task in tasks) // _PROMPT_MULTIPLE) * _PROMPT_MULTIPLE
