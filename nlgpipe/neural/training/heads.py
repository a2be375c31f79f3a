"""Fitting the style classifiers, and measuring them on sentences that they have not seen."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.preprocessing import StandardScaler
from torch import Tensor

from nlgpipe.neural.classifier import Classifier
from nlgpipe.neural.training.labelled import Labelled

Fitted = dict[str, tuple[Classifier, dict[str, Any]]]

_HELD_OUT = 0.2
_PENALTIES = (0.001, 0.003, 0.01, 0.03, 0.1)


def fit_classifiers(corpora: Sequence[Labelled], states_of: Callable[[Sequence[str]], Tensor]) -> Fitted:
    """Each style's classifier, with its figures for the model card."""
    fitted: Fitted = {}
    for corpus in corpora:
        states = states_of(corpus.texts).double().numpy()
        for style, labels in corpus.labels.items():
            classifier, figures = _fit(states, np.array(labels))
            fitted[style] = classifier, {"data": corpus.credit, **figures}
    return fitted


def _fit(states: Any, labels: Any) -> tuple[Classifier, dict[str, Any]]:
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
    return Classifier(torch.tensor(weight).float(), torch.tensor([bias]).float()), figures
