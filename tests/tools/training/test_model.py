"""The shortcuts of a training step must not change what is learned."""

from itertools import product

import pytest
import torch
from torch.nn.functional import cross_entropy

from nlgpipe.realizers.neural.base import load_base
from nlgpipe.realizers.neural.network import embedded
from nlgpipe.realizers.neural.tokens import Coder
from nlgpipe.tools.training import model as training_model
from nlgpipe.tools.training.model import TrainableModel, has_bfloat16
from nlgpipe.tools.training.packing import batches_of, tensors_of
from nlgpipe.tools.training.pairs import Pair
from nlgpipe.tools.training.recipe import Recipe

CODES = ["short", "long"]
PAIRS = [
    Pair("schema", source, target, styles)
    for source, target, styles in product(
        ("travel inform price {0}", "travel offer the price of the flight {0}", "travel request depart time {0}"),
        ("It costs {0}.", "It is {0}, with free curry.", "{0}"),
        ((), ("short",), ("long", "short")),
    )
]


def prepared(folder, *, bfloat16=False, size=27):
    """A model whose LoRA is not zero, and the rows of all the pairs."""
    base = load_base(str(folder))
    coder = Coder(base.tokenizer, base.embeddings.num_embeddings, CODES, codes_last=True)
    recipe = Recipe(str(folder), ("schema",), len(PAIRS), size, 0.01, 4, True, False, None, 0, 0)
    rows = [row for batch in batches_of(PAIRS, coder, recipe, base.positions) for row in batch]
    vocabulary = {token for row in rows for example in row for token in example.target}
    torch.manual_seed(0)
    model = TrainableModel(base, CODES, 4, vocabulary, bfloat16=bfloat16)
    for name, weight in model.trained().items():
        if name.endswith("lora_B"):
            weight.data.normal_(std=0.05)
    return model, rows


def plain_loss(model, rows):
    """One example at a time, over the whole vocabulary."""
    head, loss = torch.cat([model.head.weight, model.special_out]), 0
    for prompt, target in (example for row in rows for example in row):
        inputs = embedded(torch.tensor([prompt + target[:-1]]), model.embeddings, model.special_in)
        states = model.body(inputs_embeds=inputs).last_hidden_state[0, len(prompt) - 1 :]
        loss += cross_entropy(states @ head.T, torch.tensor(target), reduction="sum")
    return loss


def gradient(model, loss):
    return torch.cat([part.flatten() for part in torch.autograd.grad(loss, list(model.trained().values()))])


@pytest.mark.parametrize(("base", "size"), [("gpt2", 27), ("gpt2", 8), ("llama", 8)])
def test_packed_rows_give_the_loss_and_gradient_of_separate_examples(lab, monkeypatch, base, size):
    monkeypatch.setattr(training_model, "_SAMPLED_TOKENS", 10**6)
    model, rows = prepared(lab / base, size=size)
    batch, examples = tensors_of(rows), [example for row in rows for example in row]
    assert len(set(examples)) == len(examples) == len(PAIRS)
    assert batch.tokens.numel() < sum(len(example.prefixes()) for example in examples)
    packed, plain = model(batch, 0), plain_loss(model, rows)
    torch.testing.assert_close(packed, plain)
    torch.testing.assert_close(gradient(model, packed), gradient(model, plain), atol=1e-3, rtol=1e-3)


@torch.no_grad()
def test_a_sample_of_the_unused_tokens_stands_for_them_all(lab, monkeypatch):
    model, rows = prepared(lab / "gpt2")
    monkeypatch.setattr(training_model, "_SAMPLED_TOKENS", len(model.head.unused) // 4)
    losses = [model(tensors_of(rows), step).item() for step in (0, *range(10))]
    assert losses[0] == losses[1] != losses[2]
    assert sum(losses[1:]) / 10 == pytest.approx(plain_loss(model, rows).item(), rel=0.01)


def test_in_bfloat16_the_logits_stay_in_float32(lab, monkeypatch):
    seen = []

    def spy(logits, *others, **options):
        seen.append(logits.detach())
        return cross_entropy(logits, *others, **options)

    monkeypatch.setattr(torch.nn.functional, "cross_entropy", spy)
    for bfloat16 in (False, True):
        model, rows = prepared(lab / "gpt2", bfloat16=bfloat16)
        # As in GPT-2, the logits share a large offset. At -300, bfloat16 has steps of 2.
        model.body.ln_f.weight.data[0], model.body.ln_f.bias.data[0] = 0, 30
        for weight in (model.head.weight, model.head.used_weight, model.special_out.data):
            weight[:, 0] = -10
        model(tensors_of(rows), 0).backward()
    assert 0 < (seen[1] - seen[0]).abs().max() < 0.2


def test_emulated_bfloat16_is_not_used(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda including_emulation=True: including_emulation)
    assert not has_bfloat16(torch.device("cuda"))
    for capabilities, wanted in [({"avx2": True, "avx512_bf16": False}, False), ({"amx_bf16": True}, True)]:
        monkeypatch.setattr(torch.cpu, "get_capabilities", capabilities.copy)
        assert has_bfloat16(torch.device("cpu")) == wanted
