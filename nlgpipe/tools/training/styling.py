"""The two uses of the style corpora: labelling the training texts, and giving a trained model its classifiers."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import torch
from torch import Tensor

from nlgpipe.acts.names import key
from nlgpipe.errors import OptionError, quoted
from nlgpipe.realizers.neural import store
from nlgpipe.realizers.neural.base import Base
from nlgpipe.realizers.neural.classifier import Annotator, Classifier, start_of, text_states, verdicts
from nlgpipe.realizers.neural.engines import load_engine
from nlgpipe.realizers.neural.kernels import pack_frozen_layers
from nlgpipe.realizers.neural.network import Network
from nlgpipe.realizers.styles.measures import LEXICAL, STYLES
from nlgpipe.tools.training.card import write_card
from nlgpipe.tools.training.heads import fit_classifiers, with_token_tables
from nlgpipe.tools.training.labelled import Labelled, read_labelled


def base_annotator(
    base: Base, corpora: Sequence[Labelled], device: torch.device, kept: Path, report: Callable[[str], None]
) -> Annotator:
    """There is no trained model yet when the texts are labelled, so these classifiers read the base's states."""
    body = base.body.to(device)
    if device.type == "cpu":
        pack_frozen_layers(body)

    def encode(tokens: Tensor) -> Tensor:
        states: Tensor = body(input_ids=tokens.to(device), use_cache=False).last_hidden_state
        return states

    states_of = partial(text_states, encode, base.tokenizer)
    if not kept.exists():
        report("fitting the style classifiers to the base model")
        store.write_classifiers(kept, fit_classifiers(corpora, states_of))
    classifiers = store.read_classifiers(kept)
    report("labelling the examples with their styles")
    return lambda texts: verdicts(classifiers, states_of(texts))


def fit_for_model(
    folder: Path, settings: store.Settings, corpora: Sequence[Labelled], device: torch.device
) -> dict[str, Classifier]:
    network = Network(folder, settings, device)
    encode, tokenizer = load_engine(network, None).encode, network.base.tokenizer
    classifiers = fit_classifiers(corpora, partial(text_states, encode, tokenizer))
    return with_token_tables(classifiers, encode, start_of(tokenizer), network.coder.size)


def add_style(model: Path, name: str, sentences: Path, folder: Path, device: torch.device) -> Classifier:
    """Writes the model with one more classifier to `folder`, which may be its own."""
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", name) or key(name) in map(key, LEXICAL):
        raise OptionError(
            f"{quoted(name)} cannot name a style: use small letters and hyphens, and no lexical style's name"
        )
    if folder.exists() and folder.resolve() != model.resolve() and (not folder.is_dir() or any(folder.iterdir())):
        raise OptionError(f"{folder}: there is something here already; name a new folder, or the model's own")
    name = next((style for style in STYLES if key(style) == key(name)), name)
    settings, labelled = store.read_settings(model), read_labelled(sentences, name)
    classifiers = store.read_classifiers(model / store.CLASSIFIERS) | fit_for_model(model, settings, [labelled], device)
    folder.mkdir(parents=True, exist_ok=True)
    store.write_tensors(folder / store.ADAPTER, *store.read_tensors(model / store.ADAPTER))
    store.write_classifiers(folder / store.CLASSIFIERS, classifiers)
    write_card(folder, settings, classifiers)
    store.write_settings(folder, settings)
    return classifiers[name]
