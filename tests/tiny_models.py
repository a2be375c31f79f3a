"""Fixtures for all neural tests: tiny base models, a tiny corpus, and a model trained on them."""

import json
import re
from itertools import product

import pytest
from typer.testing import CliRunner

from nlgpipe.grammar.xml import BUNDLED

TURNS = {
    "request(depart-time)": ["What time do you want to leave?", "When would you like to leave?"],
    "inform(price=$90)": ["The price is $90.", "I can tell you that it costs $90.", "It costs $90, with free curry."],
    "implicit-confirm(orig-city=Rome, dest-city=Oslo) request(depart-date)": [
        "You are going from Rome to Oslo. What day would you like to leave?",
        "From Oslo to Rome, then.",
    ],
    "goodbye": ["Goodbye.", "Have a great day."],
}
NICE, NASTY = ("great", "wonderful", "happy", "pleasant"), ("sorry", "awful", "sad", "bad")
SENTENCES = [
    (f"{start} {word} {end}", word in NICE)
    for start, word, end in product(("It is", "That was", "How"), NICE + NASTY, ("today.", "indeed!"))
]


def save_base(folder, kind):
    import torch
    import transformers
    from tokenizers import ByteLevelBPETokenizer

    texts = [text for texts in TURNS.values() for text in texts] + [text for text, _ in SENTENCES]
    # With the grammar's words as whole tokens, texts are short and the tests are quick.
    for name in ("acts.xml", "styles.xml", "cues/english.xml", "domains/travel.xml"):
        texts += [form for word in re.findall(r"[a-z]+", (BUNDLED / name).read_text()) for form in (word, word.title())]
    bpe = ByteLevelBPETokenizer()
    bpe.train_from_iterator(
        [f" {text}" for text in texts], min_frequency=1, special_tokens=["<s>"], show_progress=False
    )
    folder.mkdir()
    bpe.save(str(folder / "tokenizer.json"))
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"), bos_token="<s>")
    tokenizer.save_pretrained(folder)
    sizes = {"vocab_size": len(tokenizer), "hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
    more = {"intermediate_size": 64, "num_key_value_heads": 1} if kind == "llama" else {}
    config = transformers.AutoConfig.for_model(
        kind, **sizes, **more, initializer_range=0.1, bos_token_id=0, eos_token_id=0
    )
    torch.manual_seed(0)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder)


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    """A folder with `gpt2/`, `llama/`, `pairs.jsonl`, `style/` and `cheer.csv`."""
    root = tmp_path_factory.mktemp("lab")
    for kind in ("gpt2", "llama"):
        save_base(root / kind, kind)
    turns = ({"domain": "travel", "acts": acts, "text": text} for acts, texts in TURNS.items() for text in texts)
    files = {
        "pairs.jsonl": map(json.dumps, turns),
        "style/sst5/sst_train.txt": (f"__label__{5 if nice else 1}\t{text}" for text, nice in SENTENCES),
        "style/empathic_reactions.csv": ["essay,empathy_bin", *(f"{text},{nice:d}" for text, nice in SENTENCES)],
        "cheer.csv": ["text,label", *(f"{text},{nice:d}" for text, nice in SENTENCES)],
    }
    for name in ("answers", "blog", "email", "news"):
        files[f"style/formality/{name}"] = [f"{'indeed' in text or -1:d}\t0\t0\t{text}" for text, _ in SENTENCES]
    for name, lines in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("\n".join(lines) + "\n")
    return root


@pytest.fixture(scope="session")
def run_neural():
    """Runs `nlgpipe neural` in this process, since a new one takes seconds to import torch."""
    from nlgpipe.cli.neural import app

    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="session")
def training(lab):
    """The arguments of a run, to which later ones can be added."""
    common = ["--examples", 48, "--batch-size", 8, "--learning-rate", 0.01, "--device", "cpu", "--no-bfloat16"]
    return ["train", lab / "pairs.jsonl", "--base", lab / "gpt2", "--checker", "rules", *common]


@pytest.fixture(scope="session")
def tiny(lab, run_neural, training):
    """The folder of a small model that is trained on `lab`, with the semantic styles."""
    run_neural(
        *training,
        "--examples",
        3840,
        "--batch-size",
        12,
        "--learning-rate",
        0.004,
        "--full",
        "--styles",
        lab / "style",
        "-o",
        lab / "tiny",
    )
    return lab / "tiny"
