import json
from pathlib import Path

import pytest

from nlgpipe import Generator
from nlgpipe.acts.reader import read_turn, turn_record
from nlgpipe.planning.calls.withholding import withheld_texts
from nlgpipe.ranking.ratings import store

# Only the schema says that "phrase" is secret.
FIELDS = {"properties": {"status": {"type": "string"}, "phrase": {"type": "string", "format": "password"}}}
TOOLS = [{"name": "get_account", "inputSchema": {"properties": {"id": {}, "token": {}}}, "outputSchema": FIELDS}]
CALL = {"name": "get_account", "arguments": {"id": "A1"}}
RECORD = {"act": "inform", "thing": "account", "record": {"status": "frozen", "seats": 3, "password": "hunter2"}}
TURNS = {
    "a record": {"acts": [RECORD]},
    "outside a record's fields": {"acts": [RECORD | {"fields": ["status", "seats"]}]},
    "in a relation": {"acts": [{"relation": "because", "acts": ["notify-failure"], "support": [RECORD]}]},
    "in the context": {"acts": "inform(status=frozen, seats=3)", "context": [{"acts": [RECORD], "text": "hunter2?"}]},
    "a result": {"call": CALL, "result": {"status": "frozen", "phrase": "hunter2"}},
    "outside a result's fields": {
        "call": CALL,
        "result": {"status": "frozen", "phrase": "hunter2"},
        "fields": ["status"],
    },
    "echoed": {"call": CALL | {"arguments": {"id": "frozen", "token": "hunter2"}}, "error": "hunter2 is wrong"},
}


@pytest.fixture(scope="module")
def agent():
    return Generator.load(schema=TOOLS)


@pytest.mark.parametrize("turn", TURNS.values(), ids=TURNS)
def test_a_turn_is_kept_with_what_is_said_and_without_its_secret(agent, turn):
    given = read_turn(turn)
    safe = agent.stages(given).turn
    kept = json.dumps(turn_record(safe))
    assert "frozen" in kept and "hunter2" not in kept
    assert "hunter2" in withheld_texts(given, safe)


def test_a_sheet_shows_a_record_and_now_but_no_secret(run, write):
    turns = write("turns.jsonl", "\n".join(json.dumps(turn | {"now": "2026-12-26"}) for turn in TURNS.values()))
    assert run("rank", "sheet", "--schema", write("bank.json", json.dumps(TOOLS)), turns, "-o", "sheet.csv")[0] == 0
    sheet = Path("sheet.csv").read_text()
    assert '""record"": {""status"": ""frozen"", ""seats"": 3, ""password"": ""[withheld]""}' in sheet
    assert "inform(status=frozen) inform(seats=3) (now: 2026-12-26)" in sheet
    assert "hunter2" not in sheet + Path("sheet.ratings.jsonl").read_text()
    assert len(store.load("sheet.ratings.jsonl").items) >= 4
