"""Fitting the judge's adapter: LoRA on the upper layers, the embeddings of the marks, and the head."""

from collections.abc import Iterator, Sequence
from random import Random

import torch
from torch import Tensor, nn
from torch.nn.functional import linear, softplus

from nlgpipe.check.model.network import FIRST_ADAPTED, Encoded, Network
from nlgpipe.tools.judge.examples import Example

_RANK, _SCALE = 16, 2.0
_BATCH, _LONGEST = 16, 128
_RATE, _MARKS_RATE, _WARM_UP = 1e-3, 4e-3, 0.04
# Some labels are wrong, and no single one may pull hard.
_SMOOTHING = 0.01
_BLAME_WEIGHT = 0.3
# A token starts out as all but certainly right.
_HEAD_BIAS = -6.0


class Adapted(nn.Module):
    """A frozen linear layer and its change of low rank, which is kept in float32."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.layer = layer
        self.down = nn.Parameter(torch.randn(_RANK, layer.in_features) / (3 * layer.in_features) ** 0.5)
        self.up = nn.Parameter(torch.zeros(layer.out_features, _RANK))

    def forward(self, states: Tensor) -> Tensor:
        rows = states.flatten(0, -2)
        low = linear(rows, self.down.to(rows.dtype))
        result: Tensor = self.layer(rows).addmm_(low, self.up.to(rows.dtype).T, alpha=_SCALE)
        return result.unflatten(0, states.shape[:-1])  # type: ignore[no-untyped-call,no-any-return]


class Trainer:
    """In bfloat16, which is several times as fast on a CPU that has AMX."""

    def __init__(self, base: str, seed: int) -> None:
        torch.manual_seed(seed)
        self.network, self._random = Network(base), Random(seed)
        model = self.network.model.to(torch.bfloat16)
        for block in (*model.deberta.encoder.layer[FIRST_ADAPTED:], model.pooler):
            for name, layer in list(block.named_modules()):
                if isinstance(layer, nn.Linear):
                    block.set_submodule(name, Adapted(layer))
        nn.init.zeros_(self.network.head.weight)
        nn.init.constant_(self.network.head.bias, _HEAD_BIAS)

    @property
    def weights(self) -> dict[str, Tensor]:
        """As `Network.adapt` takes them."""
        trained = ((name, tensor) for name, tensor in self.network.named_parameters() if tensor.requires_grad)
        return {name: tensor * (_SCALE if name.endswith(".up") else 1) for name, tensor in trained}

    def fit(self, examples: Sequence[Example]) -> Iterator[tuple[float, float]]:
        """One pass. After each step, gives the share that is done and the loss."""
        batches = self._batches(examples)
        others = [p for p in self.network.parameters() if p.requires_grad and p is not self.network.marks]
        groups = [{"params": others, "lr": _RATE}, {"params": [self.network.marks], "lr": _MARKS_RATE}]
        optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: min((step + 1) / (_WARM_UP * len(batches)), 1 - step / len(batches))
        )
        for step, batch in enumerate(batches, 1):
            loss = self._loss(batch)
            loss.backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_([*others, self.network.marks], 1.0)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
            yield step / len(batches), loss.item()

    def _batches(self, examples: Sequence[Example]) -> list[list[tuple[Example, Encoded]]]:
        """Each has examples of one length, or nearly, so that little is padding."""
        shuffled = self._random.sample(examples, len(examples))
        rows = [(e, encoded) for e in shuffled if len((encoded := self.network.encode(e.pair)).tokens) <= _LONGEST]
        rows.sort(key=lambda row: len(row[1].tokens) // 4)
        batches = [rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH)]
        return self._random.sample(batches, len(batches))

    def _loss(self, batch: Sequence[tuple[Example, Encoded]]) -> Tensor:
        """A text is unfaithful if any token is. Where the changed words are known, one of them must be the reason."""
        scores = self.network([encoded for _, encoded in batch])
        faulty = torch.tensor([1 - _SMOOTHING if example.fault else _SMOOTHING for example, _ in batch])
        loss = nn.functional.binary_cross_entropy_with_logits(scores.logsumexp(1), faulty, reduction="sum")
        for row, (example, encoded) in zip(scores, batch, strict=True):
            blamed = [
                at for at, word in enumerate(encoded.words) if word and (word[0], word[1].start) in example.blamed
            ]
            if example.fault and blamed:
                loss = loss + _BLAME_WEIGHT * softplus(-row[blamed].logsumexp(0))
        return loss / len(batch)
