import json


def test_a_real_model_is_evaluated_by_every_method(neural, tiny, tmp_path):
    turns = tmp_path / "turns.jsonl"
    turns.write_text(json.dumps({"domain": "travel", "acts": "inform(price=$5)", "text": "It costs $5."}))
    done = neural("evaluate", turns, "--model", tiny, "--table", 5, "--style", "positive", "--outside", 0, "--json")
    trials = json.loads(done.stdout)["trials"]
    assert [trial["method"] for trial in trials] == ["ct", "ct", "pplm", "bswd"]
    for trial in trials[1:]:
        assert "$5" in trial["texts"][0]
        assert (trial["shapes"]["slot_error_rate"]["value"], trial["shapes"]["accuracy"]["value"] in (0, 1)) == (
            0,
            True,
        )
