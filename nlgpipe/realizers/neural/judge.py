"""Classifying texts by semantic style with a trained model, without decoding."""

from collections.abc import Mapping
from pathlib import Path

from nlgpipe.files import StrPath
from nlgpipe.realizers.neural import store
from nlgpipe.realizers.neural.base import device_of
from nlgpipe.realizers.neural.classifier import Annotator, Classifier, text_states, verdicts
from nlgpipe.realizers.neural.engines import load_engine
from nlgpipe.realizers.neural.logits import Engine
from nlgpipe.realizers.neural.network import Network


def load_judge(model: StrPath | None = None, device: str | None = None) -> Annotator:
    folder = Path(model or store.SHIPPED)
    settings, classifiers = store.read_settings(folder), store.read_classifiers(folder / store.CLASSIFIERS)
    network = Network(folder, settings, device_of(device))
    return judge_of(network, load_engine(network, None), classifiers)


def judge_of(network: Network, engine: Engine, classifiers: Mapping[str, Classifier]) -> Annotator:
    return lambda texts: (
        verdicts(classifiers, text_states(engine.encode, network.base.tokenizer, texts))
        if texts and classifiers
        else [{} for _ in texts]
    )
