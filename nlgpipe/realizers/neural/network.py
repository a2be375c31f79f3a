"""A base model with a trained adapter merged into it."""

from collections.abc import Mapping, Sequence
from inspect import signature
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import DynamicCache

from nlgpipe.errors import FileError
from nlgpipe.realizers.neural.base import Base, load_base
from nlgpipe.realizers.neural.kernels import matrix_of
from nlgpipe.realizers.neural.store import ADAPTER, Settings, read_tensors
from nlgpipe.realizers.neural.tokens import Coder


def embedded(tokens: Tensor, embeddings: nn.Embedding, specials: Tensor) -> Tensor:
    size = embeddings.num_embeddings
    plain = embeddings(tokens.clamp(max=size - 1))
    return torch.where(
        (tokens >= size)[..., None], nn.functional.embedding((tokens - size).clamp(min=0), specials), plain
    )


class Network:
    """The transformers model in float32, with embeddings and output rows for the special tokens."""

    def __init__(self, folder: Path, settings: Settings, device: torch.device) -> None:
        weights, _ = read_tensors(folder / ADAPTER)
        base = load_base(settings.base)
        self.coder = Coder(
            base.tokenizer, base.embeddings.num_embeddings, settings.codes, settings.codes_last, settings.placeholders
        )
        try:
            self.special_in, self.special_out = (
                weights.pop(f"special_{side}").float().to(device) for side in ("in", "out")
            )
            if self.special_in.shape != (len(self.coder.specials), base.embeddings.embedding_dim):
                raise KeyError("the special tokens")
            _merge(base, weights, settings.lora_scale)
        except (AttributeError, KeyError, RuntimeError):
            raise FileError(
                f"{folder / ADAPTER}: it was not trained with this model.json, or on {settings.base}"
            ) from None
        self.base, self.device = base, device
        # The keyword that takes the key-value cache differs between versions of transformers.
        self._cache_keyword = "cache" if "cache" in signature(base.body.forward).parameters else "past_key_values"
        self.body, self.head = base.body.to(device), base.head.data.to(device)

    def embed(self, tokens: Tensor) -> Tensor:
        return embedded(tokens.to(self.device), self.base.embeddings, self.special_in)

    def encode(self, tokens: Tensor) -> Tensor:
        states: Tensor = self.body(inputs_embeds=self.embed(tokens), use_cache=False).last_hidden_state
        return states

    def new_cache(self) -> DynamicCache:
        return DynamicCache(config=self.base.config)

    def step(self, tokens: Sequence[Sequence[int]], cache: DynamicCache, **padding: Tensor) -> Tensor:
        """The hidden state of each row's last token. The cache grows by the tokens. `padding` goes to the model."""
        inputs = {"inputs_embeds": self.embed(torch.tensor(tokens)), self._cache_keyword: cache}
        states: Tensor = self.body(**inputs, **padding, use_cache=True).last_hidden_state
        return states[:, -1].contiguous()

    def rows(self, tokens: Tensor) -> Tensor:
        """The part of the output layer for some tokens, in ascending order."""
        size = self.coder.size
        plain, special = tokens[tokens < size], tokens[tokens >= size] - size
        return torch.cat([self.head.index_select(0, plain.to(self.device)), self.special_out[special.to(self.device)]])

    def logits(self, states: Tensor) -> Tensor:
        return torch.cat([states @ self.head.T, states @ self.special_out.T], -1)


@torch.no_grad()
def _merge(base: Base, weights: Mapping[str, Tensor], scale: float) -> None:
    for stored, weight in weights.items():
        name, _, part = stored.removeprefix("body.").rpartition(".")
        if part == "lora_A":
            if (matrix := matrix_of(base.body.get_submodule(name))) is None:
                raise KeyError(name)
            matrix.add_(weights[f"body.{name}.lora_B"].float() @ weight.float(), alpha=scale)
        elif part != "lora_B":
            base.body.get_parameter(stored.removeprefix("body.")).copy_(weight)
