"""Fitting the style classifiers, and measuring them on sentences that they have not seen."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from attrs import evolve
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.preprocessing import StandardScaler
from torch import Tensor

from nlgpipe.realizers.neural.classifier import Classifier, Encoder
from nlgpipe.tools.training.labelled import Labelled

_HELD_OUT = 0.2
_TOKENS_A_BATCH = 256
_PENALTIES = (0.001, 0.003, 0.01, 0.03, 0.1)


def fit_classifiers(corpora: Sequence[Labelled], states_of: Callable[[Sequence[str]], Tensor]) -> dict[str, Classifier]:
    fitted = {}
    for corpus in corpora:
        states = states_of(corpus.texts).double().numpy()
        for style, labels in corpus.labels.items():
            layer, figures = _fit(states, np.array(labels))
            fitted[style] = Classifier(layer, None, {"data": corpus.credit, **figures})
    return fitted


@torch.no_grad()
def with_token_tables(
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
    search = GridSearchCV(LogisticRegression(max_iter=1000), {"C": _PENALTIES}, scoring="neg_log_loss", cv=3)
    best = search.fit(scaler.transform(seen), seen_labels).best_estimator_
    # The scaling is linear, so it folds into the one layer.
    weight = best.coef_[0] / scaler.scale_
    bias = best.intercept_[0] - weight @ scaler.mean_
    figures = {
        "trained_on": len(seen),
        "held_out": len(unseen),
        "accuracy": round(float(np.mean((unseen @ weight + bias > 0) == unseen_labels)), 3),
        "majority": round(float(max(unseen_labels.mean(), 1 - unseen_labels.mean())), 3),
    }
    return torch.tensor([*weight, bias]).float(), figures
