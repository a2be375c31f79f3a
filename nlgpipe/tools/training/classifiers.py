"""Fitting the semantic style classifiers to a model's hidden states, and measuring them on texts that are held out."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from attrs import evolve
from scipy.special import logit
from sklearn.linear_model import LogisticRegression, RidgeCV
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.preprocessing import StandardScaler
from torch import Tensor

from nlgpipe.acts.names import key
from nlgpipe.errors import FileError, OptionError, quoted
from nlgpipe.realizers.neural import store
from nlgpipe.realizers.neural.classifier import Classifier, Encoder, start_of, text_states
from nlgpipe.realizers.neural.engines import load_engine
from nlgpipe.realizers.neural.network import Network
from nlgpipe.realizers.styles.measures import LEXICAL, SEMANTIC, STYLES
from nlgpipe.tools.training.card import write_card
from nlgpipe.tools.training.style_corpora import StyleCorpus, read_style_table

# For each text, the probability of each semantic style.
Labels = dict[str, dict[str, float]]

_HELD_OUT = 0.2
_TOKENS_A_BATCH = 256
# The choices for scikit-learn's `C` and `alpha`, which cross-validation picks from.
_LOGISTIC_C, _RIDGE_ALPHA = (0.001, 0.003, 0.01, 0.03, 0.1), (1, 3, 10, 30, 100, 300, 1000)


def fit_classifiers(
    corpora: Sequence[StyleCorpus], states_of: Callable[[Sequence[str]], Tensor]
) -> dict[str, Classifier]:
    fitted = {}
    for corpus in corpora:
        states = states_of(corpus.texts).double().numpy()
        for style, labels in corpus.labels.items():
            layer, figures = _fit(states, np.array(labels))
            fitted[style] = Classifier(layer, None, {"data": corpus.credit, **figures})
    return fitted


def fit_for_model(
    folder: Path, settings: store.Settings, corpora: Sequence[StyleCorpus], device: torch.device
) -> dict[str, Classifier]:
    network = Network(folder, settings, device)
    encode, tokenizer = load_engine(network, None).encode, network.base.tokenizer
    classifiers = fit_classifiers(corpora, partial(text_states, encode, tokenizer))
    return _with_token_tables(classifiers, encode, start_of(tokenizer), network.coder.size)


def read_to_transfer(model: Path, base: str) -> dict[str, Classifier]:
    """The classifiers that `--styles-from` takes over."""
    settings, classifiers = store.read_settings(model), store.read_classifiers(model / store.CLASSIFIERS)
    if settings.base != base:
        raise OptionError(f"{model}: its base is {settings.base}, not {base}; give the style corpora with --styles")
    if missing := [style for style in SEMANTIC if style not in classifiers]:
        raise FileError(f"{model}: it has no classifier for {', '.join(missing)}; give the style corpora with --styles")
    return classifiers


def transfer_to_model(
    folder: Path, settings: store.Settings, originals: dict[str, Classifier], labels: Labels, device: torch.device
) -> dict[str, Classifier]:
    """Another model's classifiers, made to read this model's states by a ridge regression on their log odds.

    `labels` are their verdicts. Their tables for weighted decoding depend on no state, and stay as they are.
    """
    network = Network(folder, settings, device)
    states = text_states(load_engine(network, None).encode, network.base.tokenizer, list(labels)).double().numpy()
    transferred = {}
    for style, original in originals.items():
        odds = logit(np.clip([verdict[style] for verdict in labels.values()], 1e-6, 1 - 1e-6))
        seen, unseen, seen_odds, unseen_odds = train_test_split(states, odds, test_size=_HELD_OUT, random_state=0)
        scaler = StandardScaler().fit(seen)
        ridge = RidgeCV(_RIDGE_ALPHA).fit(scaler.transform(seen), seen_odds)
        agreement = np.mean((ridge.predict(scaler.transform(unseen)) > 0) == (unseen_odds > 0))
        figures = original.figures | {"agreement": round(float(agreement), 3)}
        transferred[style] = Classifier(_layer(ridge.coef_, ridge.intercept_, scaler), original.tokens, figures)
    return transferred


def add_style(model: Path, name: str, sentences: Path, folder: Path, device: torch.device) -> Classifier:
    """Writes the model with one more classifier to `folder`, which may be its own."""
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", name) or key(name) in map(key, LEXICAL):
        raise OptionError(
            f"{quoted(name)} cannot name a style: use small letters and hyphens, and no lexical style's name"
        )
    if folder.exists() and folder.resolve() != model.resolve() and (not folder.is_dir() or any(folder.iterdir())):
        raise OptionError(f"{folder}: there is something here already; name a new folder, or the model's own")
    name = next((style for style in STYLES if key(style) == key(name)), name)
    settings, corpus = store.read_settings(model), read_style_table(sentences, name)
    classifiers = store.read_classifiers(model / store.CLASSIFIERS) | fit_for_model(model, settings, [corpus], device)
    folder.mkdir(parents=True, exist_ok=True)
    store.write_tensors(folder / store.ADAPTER, *store.read_tensors(model / store.ADAPTER))
    store.write_classifiers(folder / store.CLASSIFIERS, classifiers)
    write_card(folder, settings, classifiers)
    store.write_settings(folder, settings)
    return classifiers[name]


@torch.no_grad()
def _with_token_tables(
    classifiers: dict[str, Classifier], encoder: Encoder, start: int, size: int
) -> dict[str, Classifier]:
    """Weighted decoding classifies the next token alone, so every token's verdict can be worked out once."""
    rows = torch.stack([torch.full((size,), start), torch.arange(size)], 1)
    tables: dict[str, list[Tensor]] = {style: [] for style in classifiers}
    for some in torch.split(rows, _TOKENS_A_BATCH):
        states = encoder(some)[:, 1].cpu()
        for style, classifier in classifiers.items():
            tables[style].append(classifier.log_probability(states))
    return {style: evolve(classifier, tokens=torch.cat(tables[style])) for style, classifier in classifiers.items()}


def _fit(states: Any, labels: Any) -> tuple[Tensor, dict[str, Any]]:
    seen, unseen, seen_labels, unseen_labels = train_test_split(
        states, labels, test_size=_HELD_OUT, random_state=0, stratify=labels
    )
    scaler = StandardScaler().fit(seen)
    search = GridSearchCV(LogisticRegression(max_iter=1000), {"C": _LOGISTIC_C}, scoring="neg_log_loss", cv=3)
    best = search.fit(scaler.transform(seen), seen_labels).best_estimator_
    figures = {
        "trained_on": len(seen),
        "held_out": len(unseen),
        "accuracy": round(float(best.score(scaler.transform(unseen), unseen_labels)), 3),
        "majority": round(float(max(unseen_labels.mean(), 1 - unseen_labels.mean())), 3),
    }
    return _layer(best.coef_[0], best.intercept_[0], scaler), figures


def _layer(weights: Any, bias: float, scaler: StandardScaler) -> Tensor:
    """The weights and then the bias, for states that are not scaled. The scaling is linear, so it folds into them."""
    weights = weights / scaler.scale_
    return torch.tensor([*weights, bias - weights @ scaler.mean_]).float()
