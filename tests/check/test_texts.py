"""Finished texts, through Python, the command line and a plug-in."""

import json

import pytest

from nlgpipe import Generator, OptionError, TurnError

TRIP = {"domain": "travel", "id": 7, "acts": "inform(price=$12, depart-time=7:30 pm)"}
PLUGIN = """
class Terse:
    def __init__(self, grammar):
        pass

    def faults(self, wording, draft):
        return [f"{wording} is too long"] * (len(str(wording)) > 20)
"""


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        ("It costs twelve dollars and leaves at 19:30.", ()),
        ("It costs $21 and leaves at 7:30 pm.", ("it leaves out the value of inform(price=unit)",)),
        ("It costs $12 or leaves at 7:30 pm.", ('it makes alternatives of facts with "or"',)),
        (" ", ("it is empty",)),
    ],
)
def test_a_verdict_has_its_reasons(nlg, text, reasons):
    verdict = nlg.check(TRIP, text)
    assert (verdict.id, verdict.reasons, verdict.faithful, bool(verdict)) == (7, reasons, not reasons, not reasons)


def test_a_value_is_never_read_as_markup(nlg):
    turn = {"domain": "travel", "acts": [{"act": "inform", "slot": "airline", "values": ["{0} (Air*"]}]}
    assert nlg.check(turn, f"Okay. {nlg.say(turn).text}")
    assert not nlg.check(turn, f"{nlg.say(turn).text} {{1}} {{")


@pytest.mark.parametrize("text", [None, 3, "\ud800", "a" * 20_001], ids=["none", "3", "broken", "long"])
def test_what_is_no_text_is_an_error(nlg, text):
    with pytest.raises(TurnError, match=r'needs "text"|the limit is 20,000|not valid Unicode'):
        nlg.check(TRIP, text)


def test_an_unknown_checker_is_named():
    with pytest.raises(OptionError, match='unknown checker "rule"; did you mean "rules"'):
        Generator.load(checker="rule")


def test_the_command_writes_a_line_for_each_turn_and_fails_if_one_is_unfaithful(run, write):
    good, bad = (json.dumps(TRIP | {"text": f"It costs {price} and leaves at 7:30 pm."}) for price in ("$12", "$2"))
    status, output, _ = run("check", write("texts.jsonl", f"{good}\n{bad}\n{json.dumps(TRIP)}\n"))
    first, second, third = map(json.loads, output.splitlines())
    assert (status, first) == (1, {"id": 7, "faithful": True, "reasons": []})
    assert (second["faithful"], third["id"]) == (False, 7)
    assert 'texts.jsonl:3: a turn to check needs "text"' in third["error"]


def test_another_package_adds_a_checker_through_an_entry_point(run, monkeypatch, tmp_path, write):
    (tmp_path / "terse.py").write_text(PLUGIN)
    (info := tmp_path / "terse-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: terse\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[nlgpipe.checkers]\nterse = terse:Terse\n")
    path = write("texts.jsonl", json.dumps(TRIP | {"text": "$12 gets you 7:30 pm"}))
    monkeypatch.syspath_prepend(tmp_path)
    status, output, _ = run("check", path, "--checker", "terse")
    assert (status, json.loads(output)["faithful"]) == (0, True)
