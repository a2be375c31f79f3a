"""The model while it is trained: a frozen base with LoRA or a thawed one, and the special tokens' embeddings."""

from collections.abc import Mapping, Sequence

import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor, nn

from nlgpipe.realizers.neural.base import Base
from nlgpipe.realizers.neural.kernels import frozen_linear, has_packed_kernels, matrix_of, pack_frozen_layers
from nlgpipe.realizers.neural.network import embedded
from nlgpipe.realizers.neural.tokens import special_tokens

LORA_SCALE = 2.0
UNSCORED = -100


class Trainee(nn.Module):
    """The base's token embeddings stay as they are in either case."""

    def __init__(self, base: Base, codes: Sequence[str], rank: int, device: torch.device) -> None:
        super().__init__()
        self.body, self.embeddings = base.body, base.embeddings
        self.head: Tensor
        self.register_buffer("head", base.head.data, persistent=False)
        meanings = [
            base.tokenizer.encode(text, add_special_tokens=False) or [0] for text in special_tokens(codes).values()
        ]
        self.special_in = nn.Parameter(torch.stack([base.embeddings.weight[tokens].mean(0) for tokens in meanings]))
        self.special_out = nn.Parameter(torch.stack([base.head[tokens].mean(0) for tokens in meanings]))
        if rank:
            layers = {name: layer for name, layer in self.body.named_modules() if matrix_of(layer) is not None}
            turned = any(not isinstance(layer, nn.Linear) for layer in layers.values())
            config = LoraConfig(
                r=rank, lora_alpha=int(rank * LORA_SCALE), target_modules=list(layers), fan_in_fan_out=turned
            )
            inject_adapter_in_model(config, self.body)
        else:
            self.body.requires_grad_(True)
            self.embeddings.requires_grad_(False)
        self._packed_head = None
        if device.type == "cpu" and has_packed_kernels():
            pack_frozen_layers(self.body)
            self._packed_head = frozen_linear(base.head.data, None)

    def forward(self, tokens: Tensor, labels: Tensor) -> Tensor:
        """The summed loss. Rows are padded at their ends, where no earlier token looks."""
        inputs = embedded(tokens, self.embeddings, self.special_in)
        scored = labels != UNSCORED
        states = self.body(inputs_embeds=inputs, use_cache=False).last_hidden_state[scored]
        plain = self._packed_head(states) if self._packed_head else states @ self.head.T
        logits = torch.cat([plain, states @ self.special_out.T], 1)
        return nn.functional.cross_entropy(logits.float(), labels[scored], reduction="sum")

    def trained(self) -> dict[str, nn.Parameter]:
        return {name: weight for name, weight in self.named_parameters() if weight.requires_grad}

    def adapter(self, *, half: bool) -> Mapping[str, Tensor]:
        """The trained weights under the names that `network` reads."""
        weights = {name.replace(".default.weight", ""): weight for name, weight in self.trained().items()}
        return {name: weight.half() if half else weight for name, weight in weights.items()}
