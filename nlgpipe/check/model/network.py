"""The judge: an entailment model from the hub with nlgpipe's adapter. It scores each token for how much is amiss."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import torch
import transformers
from torch import Tensor, nn

from nlgpipe.check.model.pairs import Mark, Pair, Word
from nlgpipe.errors import FileError, quoted

BASE = "cross-encoder/nli-deberta-v3-xsmall"
MAX_TOKENS = 512
# The layers below this one are left as they are, which saves a third of the backward pass.
FIRST_ADAPTED = 4
# Longer distances between tokens count as this one. Attention to distance is most of the base model's work.
_REACH = 64


class Encoded(NamedTuple):
    """A pair's tokens. Each has a mark, and `words` has its side of the pair and its word, if it is part of one."""

    tokens: list[int]
    marks: list[int]
    words: list[tuple[int, Word] | None]


class Network(nn.Module):
    def __init__(self, base: str) -> None:
        super().__init__()
        self.tokenizer, self.model = _load(base)
        size = self.model.config.hidden_size
        self.marks = nn.Parameter(torch.zeros(len(Mark), size))
        self.head = nn.Linear(size, 1)

    def encode(self, pair: Pair) -> Encoded:
        # A text may spell out a special token, such as "[SEP]".
        encoding = self.tokenizer(*(side.text for side in pair), return_offsets_mapping=True, split_special_tokens=True)
        at = [{place: word for word in side.words for place in range(word.start, word.end)} for side in pair]
        words = [
            (side, at[side][end - 1]) if side is not None and end - 1 in at[side] else None
            for side, (_, end) in zip(encoding.sequence_ids(), encoding["offset_mapping"], strict=True)
        ]
        return Encoded(encoding["input_ids"], [int(word[1].mark if word else Mark.TASK) for word in words], words)

    def forward(self, batch: Sequence[Encoded]) -> Tensor:
        """Each token's log-odds of a fault. The first token's are of the pair as a whole, and padding has -inf."""
        tokens, marks, mask = (
            nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True)
            for rows in ([e.tokens for e in batch], [e.marks for e in batch], [[1] * len(e.tokens) for e in batch])
        )
        encoder = self.model.deberta.encoder
        states = self.model.deberta.embeddings(input_ids=tokens, mask=mask)
        attention = encoder.get_attention_mask(mask)
        positions = {"relative_pos": encoder.get_rel_pos(states), "rel_embeddings": encoder.get_rel_embedding()}
        for number, layer in enumerate(encoder.layer):
            if number == min(FIRST_ADAPTED, len(encoder.layer) - 1):
                states = states + self.marks[marks].to(states.dtype)
            states = layer(states, attention, **positions)[0]
        relations = self.model.classifier(self.model.pooler(states)).float()
        entailment = relations[:, self.model.config.label2id["entailment"]]
        whole = (relations.sum(1) - entailment) / (relations.shape[1] - 1) - entailment
        scores = torch.cat([whole[:, None] / 2, self.head(states[:, 1:].float())[..., 0]], 1)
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
    encoder = model.deberta.encoder
    middle = len(encoder.rel_embeddings.weight) // 2
    encoder.rel_embeddings = nn.Embedding.from_pretrained(  # type: ignore[no-untyped-call]
        encoder.rel_embeddings.weight[middle - _REACH : middle + _REACH]
    )
    encoder.position_buckets = -1
    for layer in encoder.layer:
        layer.attention.self.pos_ebd_size = _REACH
    return transformers.AutoTokenizer.from_pretrained(name, **where), model.eval().requires_grad_(False)
