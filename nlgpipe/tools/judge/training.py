"""Fitting the judge's adapter: LoRA on the upper layers, the embeddings of the marks and hints, and the head."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from time import process_time

import torch
from torch import Tensor, nn
from torch.nn.functional import linear, softplus

from nlgpipe.check.model.network import FIRST_ADAPTED, Encoded, Network
from nlgpipe.tools.judge.examples import Example
from nlgpipe.tools.training.model import has_bfloat16

_RANK, _SCALE = 16, 2.0
_BATCH, _LONGEST = 12, 80
_RATE, _MARKS_RATE = 8e-4, 6e-3
# The shares of the time in which the learning rate rises and falls
_WARM_UP, _COOL_DOWN = 0.03, 0.7
# Some labels are wrong, and no single one may pull hard.
_SMOOTHING = 0.01
_BLAME_WEIGHT = 0.3
# A token starts out as all but certainly right.
_HEAD_BIAS = -6.0


class Adapted(nn.Module):
    """A frozen linear layer and its change of low rank."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.layer = layer
        self.down = nn.Parameter(torch.randn(_RANK, layer.in_features) / (3 * layer.in_features) ** 0.5)
        self.up = nn.Parameter(torch.zeros(layer.out_features, _RANK))

    def forward(self, states: Tensor) -> Tensor:
        rows = states.flatten(0, -2)
        low = linear(rows, self.down)
        result = torch.addmm(self.layer(rows), low, self.up.T, alpha=_SCALE)
        return result.unflatten(0, states.shape[:-1])  # type: ignore[no-untyped-call,no-any-return]


class Trainer:
    """`start` has the weights of an earlier judge, to go on from."""

    def __init__(self, base: str, seed: int, start: Mapping[str, Tensor] | None = None) -> None:
        torch.manual_seed(seed)
        self.network, self._random = Network(base), Random(seed)
        model = self.network.model
        for block in (*model.deberta.encoder.layer[FIRST_ADAPTED:], model.pooler):
            for name, layer in list(block.named_modules()):
                if isinstance(layer, nn.Linear):
                    block.set_submodule(name, Adapted(layer))
        nn.init.zeros_(self.network.head.weight)
        nn.init.constant_(self.network.head.bias, _HEAD_BIAS)
        for name, tensor in (start or {}).items():
            self.network.get_parameter(name).data.copy_(tensor / (_SCALE if name.endswith(".up") else 1))

    @property
    def weights(self) -> dict[str, Tensor]:
        """As `Network.adapt` takes them."""
        trained = ((name, tensor) for name, tensor in self.network.named_parameters() if tensor.requires_grad)
        return {name: tensor * (_SCALE if name.endswith(".up") else 1) for name, tensor in trained}

    def fit(self, twins: Sequence[Sequence[Example]], seconds: float) -> Iterator[tuple[float, int, float]]:
        """Trains for so much CPU time. After each step, gives the share that is done, the batch's size and the loss."""
        marks, started = [self.network.marks, self.network.hints], process_time()
        others = [p for p in self.network.parameters() if p.requires_grad and all(p is not m for m in marks)]
        optimizer = torch.optim.AdamW([{"params": others}, {"params": marks}], betas=(0.9, 0.98), fused=True)
        done = 0.0
        for batch in self._batches(twins):
            for group, rate in zip(optimizer.param_groups, (_RATE, _MARKS_RATE), strict=True):
                group["lr"] = rate * min(0.1 + done / _WARM_UP, 1, (1 - done) / _COOL_DOWN)
            loss = self._loss(batch)
            loss.backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_([*others, *marks], 1.0)
            optimizer.step()
            optimizer.zero_grad()
            done = min((process_time() - started) / seconds, 1)
            yield done, len(batch), loss.item()
            if done == 1:
                return

    def _batches(self, twins: Sequence[Sequence[Example]]) -> Iterator[list[tuple[Example, Encoded]]]:
        """Without end. Twins share a batch, so that what they have in common cancels out, and lengths are alike."""
        encoded = [[(example, self.network.encode(example.pair)) for example in some] for some in twins]
        short = [kept for some in encoded if (kept := [row for row in some if len(row[1].tokens) <= _LONGEST])]
        while short:
            self._random.shuffle(short)
            batches: list[list[tuple[Example, Encoded]]] = [[]]
            for some in sorted(short, key=lambda some: max(len(row[1].tokens) for row in some) // 2):
                if len(batches[-1]) >= _BATCH:
                    batches.append([])
                batches[-1] += some
            yield from self._random.sample(batches, len(batches))

    def _loss(self, batch: Sequence[tuple[Example, Encoded]]) -> Tensor:
        """A text is unfaithful if any token is. Where the changed words are known, one of them must be the reason."""
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16(torch.device("cpu"))):
            scores = self.network([encoded for _, encoded in batch]).float()
        faulty = torch.tensor([1 - _SMOOTHING if example.fault else _SMOOTHING for example, _ in batch])
        loss = nn.functional.binary_cross_entropy_with_logits(scores.logsumexp(1), faulty, reduction="sum")
        for row, (example, encoded) in zip(scores, batch, strict=True):
            blamed = [
                at for at, word in enumerate(encoded.words) if word and (word[0], word[1].start) in example.blamed
            ]
            if example.fault and blamed:
                loss = loss + _BLAME_WEIGHT * softplus(-row[blamed].logsumexp(0))
        return loss / len(batch)
