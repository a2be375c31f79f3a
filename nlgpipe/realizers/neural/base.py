"""Loading a causal language model from the hub or a folder, and choosing the device for it."""

import os
from typing import Any

import torch
import transformers
from attrs import frozen
from torch import Tensor, nn

from nlgpipe.errors import FileError, OptionError, quoted

GPT2 = "openai-community/gpt2"


@frozen(eq=False)
class Base:
    """`body` turns embeddings into last hidden states, and `head` has a row for each token's logit."""

    name: str
    tokenizer: Any
    body: nn.Module
    embeddings: nn.Embedding
    head: Tensor
    config: Any

    @property
    def positions(self) -> int:
        return int(getattr(self.config, "max_position_embeddings", 1024))


def load_base(name: str) -> Base:
    """In float32 on the CPU. A copy that is on disk already is used without asking the hub.

    The environment variable NLGPIPE_GPT2 can name a folder to read GPT-2 from, for a machine without a network.
    """
    source = (os.environ.get("NLGPIPE_GPT2") or name) if name == GPT2 else name
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        try:
            tokenizer, model = _pretrained(source, local_files_only=True)
        except Exception:
            tokenizer, model = _pretrained(source, local_files_only=False)
    # The hub's client, the tokenizers and safetensors each raise errors of their own kinds.
    except Exception as error:
        reason = (str(error).strip() or type(error).__name__).splitlines()[0]
        raise FileError(
            f"cannot load the base model {quoted(source, 200)}: {reason} "
            "(it must be a folder, a model on the Hugging Face hub, or one in the cache that HF_HOME names)"
        ) from None
    head = model.get_output_embeddings().weight
    return Base(name, tokenizer, model.base_model, model.get_input_embeddings(), head, model.config)


def _pretrained(name: str, *, local_files_only: bool) -> tuple[Any, Any]:
    config = transformers.AutoConfig.from_pretrained(name, local_files_only=local_files_only)
    if getattr(config, "activation_function", "") == "gelu_new":
        config.activation_function = "gelu_pytorch_tanh"  # the same function, in one kernel
    model: Any = transformers.AutoModelForCausalLM.from_pretrained(
        name, config=config, dtype=torch.float32, use_safetensors=True, local_files_only=local_files_only
    )
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, local_files_only=local_files_only)
    if not tokenizer.encode("a", add_special_tokens=False):
        raise ValueError("it has no tokenizer.")
    return tokenizer, model.eval().requires_grad_(False)


def device_of(name: str | None) -> torch.device:
    if not name or name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    try:
        device = torch.device(name)
    except RuntimeError:
        raise OptionError(f"unknown device {quoted(name)}; the choices are cpu, cuda, and cuda:N") from None
    try:
        torch.zeros(1, device=device).tolist()
    except (AssertionError, ImportError, RuntimeError):
        raise OptionError(f"this machine, or this build of torch, has no device {quoted(name)}; try cpu") from None
    return device
