"""The semantic style classifiers: one layer on the mean of the last hidden states (Section 4 of Tsai et al.)."""

import re
from collections.abc import Callable, Iterator, Sequence

import torch
from attrs import frozen
from torch import Tensor

# From rows of tokens, padded at their ends, to the last hidden state of each token.
Encoder = Callable[[Tensor], Tensor]

_MOST_TOKENS = 56
_TOKENS_A_BATCH = 512
_PLACEHOLDER = re.compile(r"\$slot\d+")


@frozen(eq=False)
class Classifier:
    weight: Tensor
    bias: Tensor

    def log_probability(self, states: Tensor) -> Tensor:
        """log p(a|x), from mean hidden states."""
        return torch.nn.functional.logsigmoid(states.float() @ self.weight.to(states.device) + self.bias.item())


def readable(template: str) -> str:
    """A delexicalised text as the classifiers read it, which have never seen a placeholder."""
    return " " + _PLACEHOLDER.sub("X", template.strip())


@torch.no_grad()
def mean_states(encoder: Encoder, start: int, texts: Sequence[Sequence[int]]) -> Tensor:
    """A row for each text's first tokens. They follow `start`, as a first token's state says little about it."""
    means: dict[int, Tensor] = {}
    for numbers in _batches([min(len(text), _MOST_TOKENS) for text in texts]):
        rows = [torch.tensor([start, *texts[number][:_MOST_TOKENS]]) for number in numbers]
        states = encoder(torch.nn.utils.rnn.pad_sequence(rows, batch_first=True)).float().cpu()
        for number, row, state in zip(numbers, rows, states, strict=True):
            means[number] = state[min(1, len(row) - 1) : len(row)].mean(0)
    return torch.stack([means[number] for number in range(len(texts))])


def _batches(lengths: Sequence[int]) -> Iterator[list[int]]:
    order = sorted(range(len(lengths)), key=lambda number: -lengths[number])
    while order:
        size = _TOKENS_A_BATCH // (lengths[order[0]] + 1)
        yield order[:size]
        del order[:size]
