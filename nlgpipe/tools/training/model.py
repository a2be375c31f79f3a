"""The model while it is trained: a frozen base with LoRA or an unfrozen one, and the special tokens' embeddings."""

from collections.abc import Collection, Mapping, Sequence
from math import log

import torch
from torch import Tensor, nn

from nlgpipe.realizers.neural.base import Base
from nlgpipe.realizers.neural.kernels import matrix_of
from nlgpipe.realizers.neural.network import embedded
from nlgpipe.realizers.neural.tokens import special_tokens
from nlgpipe.tools.training.packing import Tensors

LORA_SCALE = 2.0
# How many of the tokens that no target has stand in for all of those in a step.
_SAMPLED_TOKENS = 1024


def has_bfloat16(device: torch.device) -> bool:
    """Whether the processor has instructions for it. Where torch emulates it, as on a T4, float32 is faster."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device.type == "cpu" and any(map(torch.cpu.get_capabilities().get, ("amx_bf16", "avx512_bf16")))


class TrainableModel(nn.Module):
    """The base's token embeddings stay as they are. `vocabulary` has every token that a target uses."""

    def __init__(
        self, base: Base, codes: Sequence[str], rank: int, vocabulary: Collection[int], *, bfloat16: bool
    ) -> None:
        super().__init__()
        self.body, self.embeddings, self.in_bfloat16 = base.body, base.embeddings, bfloat16
        self._specials = list(special_tokens(codes))
        meanings = [
            base.tokenizer.encode(text, add_special_tokens=False) or [0] for text in special_tokens(codes).values()
        ]
        self.special_in = nn.Parameter(torch.stack([base.embeddings.weight[tokens].mean(0) for tokens in meanings]))
        self.special_out = nn.Parameter(torch.stack([base.head[tokens].mean(0) for tokens in meanings]))
        self.head = _SampledSoftmax(base.head.data, vocabulary, len(meanings))
        # On a CPU, the fused attention's backward pass takes several times as long as the plain one's.
        self.body.set_attn_implementation("eager")  # type: ignore[operator]
        if rank:
            for name, layer in list(self.body.named_modules()):
                if (matrix := matrix_of(layer)) is not None:
                    # Autocast would convert a frozen matrix again at every step.
                    layer.to(torch.bfloat16 if bfloat16 else torch.float32)
                    self.body.set_submodule(name, _Lora(layer, matrix.shape, rank))
        else:
            self.body.requires_grad_(True)
            self.embeddings.requires_grad_(False)

    def forward(self, batch: Tensors, step: int) -> Tensor:
        """The summed loss. `step` seeds the sample of the softmax, so that a resumed run draws the same."""
        inputs = embedded(batch.tokens, self.embeddings, self.special_in)
        mask = torch.where(batch.visible, 0.0, -torch.inf)[:, None]
        with torch.autocast(inputs.device.type, torch.bfloat16, enabled=self.in_bfloat16):
            output = self.body(inputs_embeds=inputs, position_ids=batch.positions, attention_mask=mask, use_cache=False)
        # The head stays in float32: GPT-2's logits are near -100, where bfloat16 rounds them to steps of 0.5.
        states = output.last_hidden_state.flatten(0, 1)[batch.places].float()
        loss: Tensor = self.head(states, self.special_out, batch.labels, step)
        return loss

    def trained(self) -> dict[str, nn.Parameter]:
        """Under the names that `network` reads."""
        return {name: weight for name, weight in self.named_parameters() if weight.requires_grad}

    @torch.no_grad()
    def start_from(self, adapter: Mapping[str, Tensor], names: Sequence[str]) -> None:
        """Takes the weights of a model of the same rank. `names` are its special tokens, which may be others."""
        for name, weight in self.trained().items():
            if not name.startswith("special_"):
                weight.copy_(adapter[name])
                continue
            for token, row in zip(names, adapter[name], strict=True):
                if token in self._specials:
                    weight[self._specials.index(token)] = row

    def adapter(self, *, half: bool) -> Mapping[str, Tensor]:
        return {name: weight.half() if half else weight for name, weight in self.trained().items()}


class _Lora(nn.Module):
    """A frozen linear layer plus a trained product of two thin matrices (Hu et al. 2021)."""

    def __init__(self, frozen: nn.Module, shape: torch.Size, rank: int) -> None:
        super().__init__()
        outputs, inputs = shape
        self.frozen = frozen
        self.lora_A = nn.Parameter(torch.empty(rank, inputs).uniform_(-(inputs**-0.5), inputs**-0.5))
        self.lora_B = nn.Parameter(torch.zeros(outputs, rank))

    def forward(self, x: Tensor) -> Tensor:
        rows = x.flatten(0, -2)
        total = torch.addmm(self.frozen(rows), rows @ self.lora_A.T, self.lora_B.T, alpha=LORA_SCALE)
        return total.view(*x.shape[:-1], -1)


class _SampledSoftmax(nn.Module):
    """Cross-entropy over the special tokens, the targets' tokens and a sample of the rest (Jean et al. 2015).

    SGD's texts use under a tenth of GPT-2's vocabulary. The sample is weighted to stand for all the other tokens,
    which keeps them unlikely, so decoding can use the whole vocabulary and copy a new service's words.
    """

    weight: Tensor
    used_weight: Tensor
    unused: Tensor
    columns: Tensor

    def __init__(self, weight: Tensor, vocabulary: Collection[int], specials: int) -> None:
        super().__init__()
        is_used = torch.isin(torch.arange(len(weight)), torch.tensor(list(vocabulary)))
        # Each token's place among the logits: the used ones, then the special ones.
        columns = torch.cat([is_used, torch.ones(specials, dtype=torch.bool)]).cumsum(0) - 1
        buffers = {"weight": weight, "used_weight": weight[is_used], "unused": (~is_used).nonzero()[:, 0]}
        for name, tensor in (buffers | {"columns": columns}).items():
            self.register_buffer(name, tensor, persistent=False)

    def forward(self, states: Tensor, special_weight: Tensor, labels: Tensor, seed: int) -> Tensor:
        drawn = torch.randperm(len(self.unused), generator=torch.Generator().manual_seed(seed))[:_SAMPLED_TOKENS]
        others = states @ self.weight[self.unused[drawn.to(states.device)]].T
        stands_for = log(max(1, len(self.unused) / _SAMPLED_TOKENS))
        logits = torch.cat([states @ self.used_weight.T, states @ special_weight.T, others + stands_for], 1)
        return nn.functional.cross_entropy(logits, self.columns[labels], reduction="sum")
