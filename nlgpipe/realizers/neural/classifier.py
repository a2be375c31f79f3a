"""The semantic style classifiers: one layer on the mean of the last hidden states (Section 4 of Tsai et al.)."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import torch
from attrs import frozen
from torch import Tensor

# From rows of tokens, padded at their ends, to the last hidden state of each token.
Encoder = Callable[[Tensor], Tensor]
# For each text, the probability of each semantic style.
Annotator = Callable[[Sequence[str]], list[dict[str, float]]]

_MOST_TOKENS = 56
_TOKENS_A_BATCH = 512
_PLACEHOLDER = re.compile(r"\$slot\d+|\{\d+\}")


@frozen(eq=False)
class Classifier:
    """`layer` is the weights, then the bias. `tokens` has log p(a|w) for each token alone, for weighted decoding."""

    layer: Tensor
    tokens: Tensor | None
    figures: dict[str, Any]

    def log_probability(self, states: Tensor) -> Tensor:
        """log p(a|x), from mean hidden states."""
        layer = self.layer.to(states.device)
        return torch.nn.functional.logsigmoid(states.float() @ layer[:-1] + layer[-1])


def readable(template: str) -> str:
    """A delexicalised text for the classifiers, which know no placeholders: "It is {0}." becomes " It is X."."""
    return " " + _PLACEHOLDER.sub("X", template.strip())


@torch.no_grad()
def mean_states(encoder: Encoder, start: int, texts: Sequence[Sequence[int]]) -> Tensor:
    """Each text's mean hidden state. `start` goes first, as the state at position 0 hardly depends on its token."""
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


def text_states(encoder: Encoder, tokenizer: Any, texts: Sequence[str]) -> Tensor:
    """The mean hidden state of each text or template."""
    tokens = tokenizer([readable(text) for text in texts], add_special_tokens=False)["input_ids"]
    return mean_states(encoder, start_of(tokenizer), tokens)


def start_of(tokenizer: Any) -> int:
    return int(next((n for n in (tokenizer.bos_token_id, tokenizer.eos_token_id) if n is not None), 0))


def verdicts(classifiers: Mapping[str, Classifier], states: Tensor) -> list[dict[str, float]]:
    """For each row of mean states, each style's probability."""
    columns = {style: classifier.log_probability(states).exp().tolist() for style, classifier in classifiers.items()}
    return [{style: column[row] for style, column in columns.items()} for row in range(len(states))]


def likely(verdict: Mapping[str, float]) -> tuple[str, ...]:
    return tuple(style for style, probability in verdict.items() if probability > 0.5)
