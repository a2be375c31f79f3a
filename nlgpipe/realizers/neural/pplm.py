"""The Plug-and-Play Language Model (Dathathri et al. 2020), as Equations 4 to 7 of Tsai et al. have it.

All turns of a batch go through the model together. Each has its own loss and its own normalised gradient.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import pad

from nlgpipe.realizers.neural.classifier import Classifier
from nlgpipe.realizers.neural.logits import NextLogits, Prefix, Prompt, TransformersEngine
from nlgpipe.realizers.neural.network import Network

# α, λ and γ_gm, from among those that give sound text in the paper's Table 11.
STEP_SIZE, KL_WEIGHT, FUSION = 0.1, 1.0, 0.3
_STEPS = 3


class _History(NamedTuple):
    """A row for each beam. `cache` is H_t, as each layer's keys and then its values, and `mask` is 0 at its padding.

    `state_sum` adds up the hidden states of the output so far.
    """

    cache: list[Tensor]
    mask: Tensor
    state_sum: Tensor

    def rows(self, numbers: list[int]) -> "_History":
        if numbers == list(range(len(self.mask))):
            return self
        return _History([part[numbers] for part in self.cache], self.mask[numbers], self.state_sum[numbers])


class Pplm(TransformersEngine):
    def __init__(self, network: Network, classifiers: Mapping[str, Classifier], *, half: bool) -> None:
        super().__init__(network, half=half)
        self.classifiers = classifiers

    def start(self, prompts: Sequence[Prompt]) -> NextLogits:
        if not any(prompt.styles for prompt in prompts):
            return super().start(prompts)
        history, layer = self._prefilled(prompts), self.output_layer.of(prompts)
        previous: list[Prefix] = [(number, ()) for number in range(len(prompts))]

        def logits(prefixes: Sequence[Prefix]) -> list[Tensor]:
            nonlocal history, previous
            cache, mask, state_sum = history.rows([previous.index((turn, output[:-1])) for turn, output in prefixes])
            turns, length = [turn for turn, _ in prefixes], len(prefixes[0][1])
            tokens = [(output or prompts[turn].tokens)[-1:] for turn, output in prefixes]
            mask = pad(mask, (0, 1), value=1)

            def predict(cache: Sequence[Tensor]) -> tuple[Tensor, list[Tensor], list[Tensor]]:
                states, longer = self._run(tokens, cache, mask)
                return states, longer, [row.log_softmax(-1) for row in layer(states, turns)]

            plain: list[Tensor] = []
            for _ in range(_STEPS):
                with torch.enable_grad():
                    cache = [part.detach().requires_grad_() for part in cache]
                    states, longer, shifted = predict(cache)
                    means = (state_sum + states) / max(1, length)
                    if not plain:
                        # The first pass has no shift yet. Its cache is the one that the next token gets.
                        plain, total = [row.detach() for row in shifted], (state_sum + states.detach()) * bool(length)
                        history, previous = _History([part.detach() for part in longer], mask, total), list(prefixes)
                    rows = zip(turns, means, shifted, plain, strict=True)
                    losses = [self._loss(prompts[turn].styles, *row) for turn, *row in rows if prompts[turn].styles]
                    if not losses:
                        return plain
                    gradients = torch.autograd.grad(losses, cache)
                cache = list(map(_descended, cache, gradients))
            # Post-norm fusion: the geometric mean of the two distributions. The search normalises it.
            return [FUSION * new + (1 - FUSION) * old for new, old in zip(predict(cache)[2], plain, strict=True)]

        return logits

    def _loss(self, styles: Sequence[str], mean_state: Tensor, shifted: Tensor, plain: Tensor) -> Tensor:
        """With several styles, their losses are added."""
        divergence = (shifted.exp() * (shifted - plain)).sum()
        return KL_WEIGHT * divergence - sum(self.classifiers[style].log_probability(mean_state) for style in styles)

    def _prefilled(self, prompts: Sequence[Prompt]) -> _History:
        """The history of all but each prompt's last token, padded on the left."""
        length, device = max(len(prompt.tokens) for prompt in prompts), self.network.device
        tokens = [[0] * (length - len(prompt.tokens)) + list(prompt.tokens[:-1]) for prompt in prompts]
        starts = torch.tensor([[length - len(prompt.tokens)] for prompt in prompts], device=device)
        mask = (torch.arange(length - 1, device=device) >= starts).long()
        states, cache = self._run(tokens, [], mask)
        return _History(cache, mask, torch.zeros_like(states))

    def _run(
        self, tokens: Sequence[Sequence[int]], cache: Sequence[Tensor], mask: Tensor
    ) -> tuple[Tensor, list[Tensor]]:
        past = self.network.new_cache()
        for layer, (keys, values) in enumerate(zip(cache[::2], cache[1::2], strict=True)):
            past.update(keys, values, layer)
        positions = (mask.cumsum(1) - 1).clamp(min=0)[:, -len(tokens[0]) :]
        states = self.network.step(tokens, past, attention_mask=mask, position_ids=positions)
        return states, [part for keys, values, *_ in past for part in (keys, values)]


def _descended(part: Tensor, gradient: Tensor) -> Tensor:
    norms = torch.linalg.vector_norm(gradient, dim=(1, 2, 3), keepdim=True)
    return torch.addcdiv(part, gradient, norms + 1e-12, value=-STEP_SIZE)
