"""The judge: an entailment model from the hub with nlgpipe's adapter. It scores each token for how much is amiss."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import torch
import transformers
from torch import Tensor, nn

from nlgpipe.check.model.hints import Hint
from nlgpipe.check.model.pairs import Mark, Pair, Word
from nlgpipe.errors import FileError, quoted

BASE = "cross-encoder/nli-deberta-v3-xsmall"
MAX_TOKENS = 512
# The layers below this one are left as they are, which saves a third of the backward pass.
FIRST_ADAPTED = 4
# Longer distances between tokens count as this one.
_REACH = 64


class Encoded(NamedTuple):
    """A pair's tokens. `words` has each one's side of the pair and its word, if it is part of one."""

    tokens: list[int]
    marks: list[int]
    hints: list[int]
    words: list[tuple[int, Word] | None]


class Network(nn.Module):
    def __init__(self, base: str) -> None:
        super().__init__()
        self.tokenizer, self.model = _load(base)
        size = self.model.config.hidden_size
        self.marks = nn.Parameter(torch.zeros(len(Mark), size))
        self.hints = nn.Parameter(torch.zeros(len(Hint), size))
        self.head = nn.Linear(size, 1)
        encoder = self.model.deberta.encoder
        embedded = encoder.get_rel_embedding()
        embedded = embedded[len(embedded) // 2 - _REACH : len(embedded) // 2 + _REACH]
        # Each layer's queries and keys for the distances between tokens. The adapter leaves them as they are.
        self._distances = [
            (_heads(attention, attention.query_proj(embedded)), _heads(attention, attention.key_proj(embedded)))
            for attention in (layer.attention.self for layer in encoder.layer)
        ]

    def encode(self, pair: Pair) -> Encoded:
        # A text may spell out a special token, such as "[SEP]".
        encoding = self.tokenizer(*(side.text for side in pair), return_offsets_mapping=True, split_special_tokens=True)
        at = [{place: word for word in side.words for place in range(word.start, word.end)} for side in pair]
        words = [
            (side, at[side][end - 1]) if side is not None and end - 1 in at[side] else None
            for side, (_, end) in zip(encoding.sequence_ids(), encoding["offset_mapping"], strict=True)
        ]
        marks = [int(word[1].mark if word else Mark.TASK) for word in words]
        return Encoded(encoding["input_ids"], marks, [int(word[1].hints) if word else 0 for word in words], words)

    def forward(self, batch: Sequence[Encoded]) -> Tensor:
        """Each token's log-odds of a fault. The first token's are of the pair as a whole, and padding has -inf."""
        tokens, marks, hints, mask = (
            nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True)
            for rows in zip(*((e.tokens, e.marks, e.hints, [1] * len(e.tokens)) for e in batch), strict=True)
        )
        states = self.model.deberta.embeddings(input_ids=tokens, mask=mask)
        padding = torch.zeros(mask.shape).masked_fill(mask == 0, -torch.inf)[:, None, None]
        layers = self.model.deberta.encoder.layer
        for number, layer in enumerate(layers):
            if number == min(FIRST_ADAPTED, len(layers) - 1):
                has_hint = (hints[..., None] >> torch.arange(len(Hint))) & 1
                states = states + self.marks[marks] + has_hint.float() @ self.hints
            attended = _attended(layer.attention.self, states, padding, *self._distances[number])
            states = layer.attention.output(attended, states)
            states = layer.output(layer.intermediate(states), states)
        relations = self.model.classifier(self.model.pooler(states))
        entailment = relations[:, self.model.config.label2id["entailment"]]
        whole = (relations.sum(1) - entailment) / (relations.shape[1] - 1) - entailment
        scores = torch.cat([whole[:, None] / 2, self.head(states[:, 1:])[..., 0]], 1)
        return scores.masked_fill(mask == 0, -torch.inf)

    @torch.no_grad()
    def adapt(self, weights: Mapping[str, Tensor]) -> None:
        """A linear layer's weight gains the product of its `up` and `down`. Any other tensor is a parameter."""
        for name, tensor in weights.items():
            layer, _, part = name.rpartition(".")
            if part == "down":
                self.get_parameter(f"{layer}.weight").add_(weights[f"{layer}.up"].float() @ tensor.float())
            elif part != "up":
                self.get_parameter(name).copy_(tensor)


def _heads(attention: Any, states: Tensor) -> Tensor:
    return states.unflatten(-1, (attention.num_attention_heads, -1)).transpose(-2, -3)  # type: ignore[no-untyped-call,no-any-return]


def _attended(attention: Any, states: Tensor, padding: Tensor, far_queries: Tensor, far_keys: Tensor) -> Tensor:
    """DeBERTa's attention, given the queries and keys of the distances, which transformers would compute every time."""
    projections = (attention.query_proj, attention.key_proj, attention.value_proj)
    queries, keys, values = (_heads(attention, project(states)) for project in projections)
    places, reach = torch.arange(states.shape[1]), min(states.shape[1], _REACH)
    near = slice(_REACH - reach, _REACH + reach)
    distances = (places[:, None] - places + reach).clamp(0, 2 * reach - 1).expand(*queries.shape[:2], -1, -1)
    scores = queries @ keys.mT + (queries @ far_keys[:, near].mT).gather(-1, distances)
    scores = scores + (far_queries[:, near] @ keys.mT).gather(-2, distances)
    weights = torch.add(padding, scores, alpha=(3 * queries.shape[-1]) ** -0.5).softmax(-1)
    return (weights @ values).transpose(1, 2).flatten(2)


def _load(name: str) -> tuple[Any, Any]:
    """A copy that is on disk already is used without asking the hub."""
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        try:
            return _pretrained(name, local_files_only=True)
        except Exception:
            return _pretrained(name, local_files_only=False)
    # The hub's client, the tokenizers and safetensors each raise errors of their own kinds.
    except Exception as error:
        reason = (str(error).strip() or type(error).__name__).splitlines()[0]
        raise FileError(
            f"cannot load the checker's base model {quoted(name, 200)}: {reason} "
            "(without a network, name its folder in NLGPIPE_JUDGE_BASE, or use the checker rules)"
        ) from None


def _pretrained(name: str, **where: Any) -> tuple[Any, Any]:
    model: Any = transformers.AutoModelForSequenceClassification.from_pretrained(
        name, dtype=torch.float32, use_safetensors=True, **where
    )
    return transformers.AutoTokenizer.from_pretrained(name, **where), model.eval().requires_grad_(False)
