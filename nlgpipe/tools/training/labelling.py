"""Giving the training texts their semantic styles, with classifiers that exist before the new model does."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import torch
from torch import Tensor

from nlgpipe.files import read_json, write_atomically
from nlgpipe.realizers.neural import store
from nlgpipe.realizers.neural.base import load_base
from nlgpipe.realizers.neural.classifier import Annotator, text_states, verdicts
from nlgpipe.realizers.neural.judge import load_judge
from nlgpipe.realizers.styles.measures import SEMANTIC
from nlgpipe.tools.training.classifiers import Labels, fit_classifiers
from nlgpipe.tools.training.recipe import Recipe
from nlgpipe.tools.training.style_corpora import StyleCorpus

# A text near the classifier's boundary would teach a code little.
_SURE = 0.6


class Labeller:
    """From texts to the semantic styles of each. It keeps its results in `folder`, since they take minutes."""

    def __init__(
        self,
        recipe: Recipe,
        corpora: Sequence[StyleCorpus],
        device: torch.device,
        folder: Path,
        report: Callable[[str], None],
    ) -> None:
        self._recipe, self._corpora, self._device, self._folder, self._report = recipe, corpora, device, folder, report

    def __call__(self, texts: Sequence[str]) -> list[tuple[str, ...]]:
        if self._recipe.labelled or not (self._corpora or self._recipe.styles_from):
            return [() for _ in texts]
        labels = self.probabilities(texts)
        return [tuple(style for style in SEMANTIC if labels[text][style] > _SURE) for text in texts]

    def probabilities(self, texts: Sequence[str]) -> Labels:
        """Those of these texts, and of all that were labelled before."""
        path = self._folder / "labels.json"
        labels: Labels = read_json(path) if path.exists() else {}
        if new := [text for text in dict.fromkeys(texts) if text not in labels]:
            annotator = self._annotator()
            self._report(f"labelling {len(new):,} texts with their styles")
            labels |= zip(new, annotator(new), strict=True)
            write_atomically(path, json.dumps(labels))
        return labels

    def _annotator(self) -> Annotator:
        if self._recipe.styles_from:
            return load_judge(self._recipe.styles_from, str(self._device))
        base = load_base(self._recipe.base)
        body = base.body.to(self._device)

        def encode(tokens: Tensor) -> Tensor:
            states: Tensor = body(input_ids=tokens.to(self._device), use_cache=False).last_hidden_state
            return states

        states_of, kept = partial(text_states, encode, base.tokenizer), self._folder / "annotators.safetensors"
        if not kept.exists():
            self._report("fitting the style classifiers to the base model")
            store.write_classifiers(kept, fit_classifiers(self._corpora, states_of))
        classifiers = store.read_classifiers(kept)
        return lambda texts: verdicts(classifiers, states_of(texts))
