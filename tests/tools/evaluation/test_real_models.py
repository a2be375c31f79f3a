import json

import pytest

from nlgpipe import FileError
from nlgpipe.tools.evaluation.outside import Question, load_asker


def test_a_real_model_is_evaluated_by_every_method(run_neural, tiny, tmp_path):
    turns = tmp_path / "turns.jsonl"
    turns.write_text(json.dumps({"domain": "travel", "acts": "inform(price=$5)", "text": "It costs $5."}))
    done = run_neural("evaluate", turns, "--model", tiny, "--table", 5, "--style", "positive", "--outside", 0, "--json")
    trials = json.loads(done.stdout)["trials"]
    assert [trial["method"] for trial in trials] == ["ct", "ct", "pplm", "bswd"]
    for trial in trials[1:]:
        assert "$5" in trial["texts"][0]
        assert (trial["shapes"]["slot_error_rate"]["value"], trial["shapes"]["accuracy"]["value"] in (0, 1)) == (
            0,
            True,
        )


def test_an_outside_judge_weighs_two_labels_or_two_hypotheses(lab, tmp_path):
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(lab / "gpt2", pad_token="<s>")
    labels = {0: "Entailment", 1: "Other"}
    model = transformers.AutoModelForSequenceClassification.from_pretrained(
        lab / "gpt2", id2label=labels, pad_token_id=0
    )
    tokenizer.save_pretrained(tmp_path / "judge")
    model.save_pretrained(tmp_path / "judge")

    def logits(*texts):
        return model(**tokenizer(*texts, return_tensors="pt")).logits[0].detach()

    ask, texts = load_asker(str(tmp_path / "judge"), "cpu"), ["It is great.", "Goodbye."] * 5
    by_label = [logits(text).softmax(0)[1].item() for text in texts]
    by_hypothesis = [(logits(text, "Yes")[0] - logits(text, "No")[0]).sigmoid().item() for text in texts]
    assert ask(Question("", "other", "entailment"), texts) == pytest.approx(by_label, abs=1e-4)
    assert ask(Question("", "Yes", "No"), texts) == pytest.approx(by_hypothesis, abs=1e-4)
    with pytest.raises(FileError, match="--outside 0 does without it"):
        load_asker(str(tmp_path), "cpu")
