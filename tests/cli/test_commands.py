# ruff: noqa: E501
import json
from importlib.metadata import version
from pathlib import Path

import pytest

SCHEMA = json.dumps(
    [{"service_name": "Boats", "slots": [{"name": "hasCabin", "description": "Whether the boat has a cabin"}]}]
)
GRAMMAR = '<grammar version="1">\n<domain name="d">\n{}\n</domain>\n</grammar>'


def test_say_prints_the_text_alone(nlgpipe):
    done = nlgpipe("say", "inform(dest-city=Zürich)", "--domain", "travel")
    assert (done.returncode, done.stdout, done.stderr) == (0, "Your flight goes to Zürich.\n", "")


def test_say_takes_a_json_turn_and_warns_on_standard_error(nlgpipe):
    done = nlgpipe("say", '{"id": "a", "domain": "travel", "acts": "inform(gate=B4)"}', "--json")
    result = json.loads(done.stdout)
    assert (result["id"], result["text"]) == ("a", "Your flight is at gate B4.")
    assert done.stderr.startswith('warning: slot "gate" is not in the domain travel')


def test_plans_shows_scores_and_trees(nlgpipe):
    arguments = ("plans", "implicit-confirm(dest-city='[red]Rome') request(depart-time)", "--domain", "travel", "-n", 3)
    records = [json.loads(line) for line in nlgpipe(*arguments, "--json").stdout.splitlines()]
    assert [set(record) for record in records] == [{"text", "score", "tree", "operations"}] * 3
    drawn = nlgpipe(*arguments).stdout
    assert f"{records[0]['score']:.2f}  {records[0]['text']}" in drawn
    assert "[red]Rome" in drawn
    assert "── request(depart-time)" in drawn


def test_batch_goes_on_after_a_bad_turn(nlgpipe):
    lines = ['{"id": 1, "acts": "greet"}', "{oops", "", '{"id": 3, "acts": "gret"}', '{"id": 4, "acts": "thank"}']
    done = nlgpipe("batch", stdin="\r\n".join(lines).encode("utf-16"))
    first, second, third, fourth = map(json.loads, done.stdout.splitlines())
    assert (first["text"], fourth["text"], done.returncode) == ("Hello.", "Thank you.", 1)
    assert ":2: not valid JSON" in second["error"]
    assert third["id"] == 3
    assert ':4: unknown act "gret"; did you mean "greet"?' in third["error"]


def test_the_version_is_the_packages(run):
    assert run("--version") == (0, f"nlgpipe {version('nlgpipe')}\n", "")


def test_the_demo_runs(nlgpipe):
    done = nlgpipe("batch", Path(__file__).parents[2] / "corpora" / "demo.jsonl", "--strict")
    assert (done.returncode, len(done.stdout.splitlines())) == (0, 5)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_in_other_encodings_read_like_clean_ones(nlgpipe, write, encoding):
    grammar = '<?xml version="1.0" encoding="UTF-8"?>\n' + GRAMMAR.format('<slot name="s" noun="café"/>')
    schema, grammar = (
        write(name, f"\n{text}".replace("\n", "\r\n").encode(encoding))
        for name, text in [("s.json", SCHEMA), ("g.xml", grammar)]
    )
    acts = [
        {"act": "inform", "domain": "Boats", "slot": "has-cabin", "values": [False]},
        {"act": "request", "domain": "d", "slot": "s"},
    ]
    text = nlgpipe("say", json.dumps(acts), "--schema", schema, "--grammar", grammar).stdout
    assert "The boat doesn't have a cabin." in text
    assert "café" in text


@pytest.mark.parametrize(
    ("arguments", "content", "status", "message"),
    [
        (["say", "inform(a=1"], "", 1, 'character 11, at the end: expected "," or the ")"'),
        (["say", "greet " * 101], "", 1, "more than 100 acts"),
        (["say", f"inform(a={'x' * 10_001})"], "", 1, "the limit is 10,000"),
        (["say", "greet", "--domain", "travle"], "", 2, 'did you mean "travel"?'),
        (["say", "greet", "--style", "short", "--style", "long"], "", 2, "contradict"),
        (["plans", "greet", "-n", "0"], "", 2, "from 1 to 10,000"),
        (["batch", "absent.jsonl"], "", 2, "absent.jsonl: No such file"),
        (["say", "greet", "--schema", "FILE"], '[{"service_name": "a",\n "slots": [}]', 2, "file:2: not valid JSON"),
        (["say", "greet", "--schema", "FILE"], '[{"service_name": "a", "slots": [{}]}]', 2, 'service "a", slot 1 must'),
        (["say", "greet", "--ranker", "FILE"], '{"format": "nlgpipe-ranker", "version": 9}', 2, "version 9"),
        (["say", "greet", "--grammar", "FILE"], GRAMMAR.format("<slot>"), 2, "file:4: not well-formed XML"),
        (["say", "greet", "--grammar", "FILE"], GRAMMAR.format('<slot name="a" nuon="b"/>'), 2, 'did you mean "noun"?'),
        (["say", "greet", "--grammar", "FILE"], GRAMMAR.format('<slot name="a" type="dat"/>'), 2, 'file:3: "dat" is not'),
        (["say", "greet", "--grammar", "FILE"], '<grammar version="2"/>', 2, 'format version "2"'),
        (["say", "greet", "--grammar", "FILE"], '<!DOCTYPE g [<!ENTITY e "x">]><grammar version="1"/>', 2, "DOCTYPE"),
        (["say", "greet", "--grammar", "FILE"], '<grammar version="1"><domain name="a" extends="a"/></grammar>', 2, "itself"),
        (["say", "greet", "--grammar", "FILE"], None, 2, "over the limit of 10 MB"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else None,
)  # fmt: skip
def test_bad_input_gets_one_message(nlgpipe, write, arguments, content, status, message):
    path = write("file", " " * (11 * 2**20) if content is None else content)
    done = nlgpipe(*(path if argument == "FILE" else argument for argument in arguments))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert message in done.stderr
