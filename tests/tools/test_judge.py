"""Training a judge for one step, on a few replies, and choosing its threshold."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest
from tokenizers import Tokenizer
from tokenizers.models import WordLevel
from tokenizers.pre_tokenizers import Whitespace
from transformers import DebertaV2Config, DebertaV2ForSequenceClassification, PreTrainedTokenizerFast
from typer.testing import CliRunner

from nlgpipe.check.model.store import read_judge
from nlgpipe.tools.judge.__main__ import app
from nlgpipe.tools.judge.corpora import from_services, read_lines

CORPORA = Path(__file__).parents[2] / "corpora"


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """A folder of services, and a file of labelled texts for one of them."""
    folder = tmp_path_factory.mktemp("judge")
    shutil.copytree(CORPORA / "services" / "train" / "banking", folder / "services" / "banking")
    shutil.copytree(CORPORA / "services" / "dev" / "sgd", folder / "services" / "without-turns")
    lines = [line for line in read_lines(CORPORA / "faithfulness" / "train.jsonl") if "current_acc" in line["source"]]
    (folder / "texts.jsonl").write_text("\n".join(map(json.dumps, lines[-5:])))
    return folder / "services", folder / "texts.jsonl"


def test_each_unfaithful_example_comes_with_a_faithful_twin_that_differs(corpus):
    twins = list(from_services(corpus[0], read_lines(corpus[1]), 12, Random(0)))
    assert len({example.fault for some in twins for example in some}) > 6
    for some in twins:
        faithful = {example.pair for example in some if not example.fault}
        assert faithful
        assert faithful.isdisjoint(example.pair for example in some if example.fault)


@pytest.fixture
def base(tmp_path):
    """An untrained entailment model of one narrow layer, whose tokenizer knows no words."""
    words = Tokenizer(WordLevel({"?": 0}, unk_token="?"))
    words.pre_tokenizer = Whitespace()
    PreTrainedTokenizerFast(tokenizer_object=words).save_pretrained(tmp_path / "base")
    sizes = {"hidden_size": 8, "intermediate_size": 8, "pooler_hidden_size": 8, "vocab_size": 1}
    labels = dict(enumerate(("contradiction", "entailment", "neutral")))
    config = DebertaV2Config(num_hidden_layers=1, num_attention_heads=1, relative_attention=True, **sizes)
    config.id2label, config.label2id = labels, {name: number for number, name in labels.items()}
    DebertaV2ForSequenceClassification(config).save_pretrained(tmp_path / "base")
    return tmp_path / "base"


def test_a_judge_is_trained_and_trained_further_and_then_gets_a_threshold(corpus, base, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    train = ["train", *corpus, "--base", base, "--replies", 0, "--minutes", 0.001]
    further = [*train, "-o", second, "--start", first, "--seed", 1]
    for arguments in ([*train, "-o", first], further, ["calibrate", second, *corpus]):
        assert CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).exit_code == 0
    (settings, weights), earlier = read_judge(second), read_judge(first)[1]
    assert settings.threshold != 0
    assert 0 < max((weights[name] - earlier[name]).abs().max() for name in earlier) < 0.15


def test_no_service_is_both_trained_on_and_used_to_choose_the_threshold():
    train, dev = (read_lines(CORPORA / "faithfulness" / f"{name}.jsonl") for name in ("train", "dev"))
    assert {line["domain"] for line in train}.isdisjoint(line["domain"] for line in dev)
