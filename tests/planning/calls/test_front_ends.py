import json

import pytest

from nlgpipe import Generator
from nlgpipe.lang.wording import Wording

SCHEMA = json.dumps([{"name": "delete_release", "parameters": {"properties": {"id": {}, "token": {}}}}])
PLAIN = {"call": {"name": "delete_release", "arguments": {"id": "R1"}}}
WITH_SECRET = {"call": {"name": "delete_release", "arguments": {"id": "R1", "token": "hunter2"}}}
WITHHELD = "Shall I delete release R1 with the token (withheld)?"


@pytest.fixture
def schema(write):
    return write("ci.json", SCHEMA)


def test_batch(run, write, schema):
    turns = write("turns.jsonl", "\n".join(map(json.dumps, [WITH_SECRET, {**PLAIN, "result": None}])))
    asked, done = map(json.loads, run("batch", "--schema", schema, turns)[1].splitlines())
    assert (asked["text"], asked["unsaid"], done["text"]) == (WITHHELD, ["token"], "I have deleted release R1.")


@pytest.mark.parametrize(
    ("acts", "say", "text"),
    [
        ("confirm-call(id)", "Really drop {id}?", "Really drop R1?"),
        ("confirm-call", "Go on?", "Shall I delete release R1?"),
    ],
)
def test_a_template_says_a_whole_call_or_none_of_it(write, schema, acts, say, text):
    template = f'<template acts="{acts}" intent="delete_release"><say>{say}</say></template>'
    templates = write("t.xml", f'<templates version="1" domain="ci">{template}</templates>')
    nlg = Generator.load(schema=schema, realizer="template", templates=templates)
    assert [nlg.say(turn).text for turn in (PLAIN, WITH_SECRET)] == [text, WITHHELD]


def test_a_phrase_bank_and_a_rating_sheet_hold_no_secret(run, write, schema, tmp_path):
    turns = write("turns.jsonl", json.dumps(WITH_SECRET))
    assert run("compile", "--realizer", "syntax", "--schema", schema, turns, "-o", "bank.xml")[0] == 0
    result = Generator.load(schema=schema, realizer="template", templates="bank.xml").say(WITH_SECRET)
    assert (result.text, result.realizer) == (WITHHELD, "template")
    assert run("rank", "sheet", "--schema", schema, turns, "-o", "sheet.csv")[0] == 0
    made = [path.read_text() for path in tmp_path.iterdir() if path.is_file() and path not in (turns, schema)]
    assert len(made) >= 3 and not any("hunter2" in text for text in made)


@pytest.mark.parametrize(
    ("offered", "text"),
    [
        ("Do you want me to delete release {0}?", "Do you want me to delete release R1?"),
        ("Shall I keep release {0}?", "Shall I delete release R1?"),
        ("Do you want me to keep release {0}?", "Shall I delete release R1?"),
        ("Do you want me to release {0}?", "Shall I delete release R1?"),
        ("Did I delete release {0}?", "Shall I delete release R1?"),
        ("Shall I not delete release {0}?", "Shall I delete release R1?"),
        ("I deleted release {0}.", "Shall I delete release R1?"),
    ],
)
def test_another_realizer_must_keep_the_action(schema, offered, text):
    class Fixed:
        def realize(self, draft):
            return [Wording.parse(offered)]

    assert Generator.load(schema=schema, realizer=Fixed()).say(PLAIN).text == text
