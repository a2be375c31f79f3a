"""The Plug-and-Play Language Model (Dathathri et al. 2020), as Equations 4 to 7 of Tsai et al. have it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from nlgpipe.realizers.neural.classifier import Classifier
from nlgpipe.realizers.neural.kernels import Linear
from nlgpipe.realizers.neural.logits import NextLogits, Prefix, Prompt, TransformersEngine
from nlgpipe.realizers.neural.network import Network

# α, λ and γ_gm, from among those that give sound text in the paper's Table 11.
STEP_SIZE, KL_WEIGHT, FUSION = 0.1, 1.0, 0.3
_STEPS = 3


class _History(NamedTuple):
    """H_t, as each layer's keys and then its values, and the hidden states of the output so far."""

    cache: list[Tensor]
    states: list[Tensor]


class Pplm(TransformersEngine):
    def __init__(self, network: Network, classifiers: Mapping[str, Classifier], *, half: bool) -> None:
        super().__init__(network, half=half)
        self.classifiers = classifiers

    def start(self, prompts: Sequence[Prompt]) -> NextLogits:
        if not any(prompt.styles for prompt in prompts):
            return super().start(prompts)
        heads = [self.output_layer.of(prompt) for prompt in prompts]
        before: dict[Prefix, _History] = {
            (number, ()): _History(self._run(prompt.tokens[:-1], [])[1], []) for number, prompt in enumerate(prompts)
        }

        def logits(prefixes: Sequence[Prefix]) -> list[Tensor]:
            nonlocal before
            rows, after = [], {}
            for number, output in prefixes:
                prompt, history = prompts[number], before[number, output[:-1]]
                token = (output or prompt.tokens)[-1]
                state, cache = self._run([token], history.cache)
                after[number, output] = _History(cache, [*history.states, state] if output else [])
                plain = heads[number](state).log_softmax(-1)
                shifted = self._shifted(token, history, prompt.styles, heads[number], plain) if prompt.styles else plain
                # Post-norm fusion: the geometric mean of the two distributions. The search normalises it.
                rows.append((FUSION * shifted + (1 - FUSION) * plain)[0])
            before = after
            return rows

        return logits

    def _shifted(self, token: int, history: _History, styles: Sequence[str], head: Linear, plain: Tensor) -> Tensor:
        """log p̃, after gradient steps on ΔH. With several styles, their losses are added."""
        cache = history.cache
        for _ in range(_STEPS):
            with torch.enable_grad():
                cache = [part.detach().requires_grad_() for part in cache]
                state, _ = self._run([token], cache)
                mean, shifted = torch.stack([*history.states, state]).mean(0), head(state).log_softmax(-1)
                loss = KL_WEIGHT * (shifted.exp() * (shifted - plain)).sum()
                for style in styles:
                    loss = loss - self.classifiers[style].log_probability(mean).sum()
                gradients = torch.autograd.grad(loss, cache)
            cache = [
                part - STEP_SIZE * slope / (slope.norm() + 1e-12) for part, slope in zip(cache, gradients, strict=True)
            ]
        return head(self._run([token], cache)[0]).log_softmax(-1)

    def _run(self, tokens: Sequence[int], cache: Sequence[Tensor]) -> tuple[Tensor, list[Tensor]]:
        past = self.network.new_cache()
        for layer, (keys, values) in enumerate(zip(cache[::2], cache[1::2], strict=True)):
            past.update(keys, values, layer)
        state = self.network.step([tokens], past)
        return state, [part for keys, values, *_ in past for part in (keys, values)]
