import json
from itertools import combinations
from pathlib import Path

import pytest

from nlgpipe import Generator

AWKWARD = {
    "service_name": "R&D <labs>",
    "description": "Labs -- and more --> <b>bold</b> \x00\x1b \ud800 ---",
    "slots": [
        {"name": "zorbCount", "description": "Number of zorbs-"},
        {"name": 'say "when"', "description": "]]> <!-- " + "very " * 500},
        {"name": "isQuuxed", "is_categorical": True, "possible_values": ["True", "False"]},
        {"name": "grade", "is_categorical": True, "possible_values": ["A--", "<B>", "\x07"]},
    ],
    "intents": [{"name": "FrobLab", "is_transactional": True}, {"name": "x"}],
}
WRITTEN = {
    "service_name": "travel",
    "slots": [{"name": "origin"}, {"name": "price"}, {"name": "wifi"}, {"name": "legroom", "description": "Legroom"}],
    "intents": [{"name": "book-flight", "is_transactional": True}],
}


def sentences(service, **options):
    nlg = Generator.load(domain=service["service_name"], **options)
    facts = [(slot["name"], slot.get("possible_values", ["2"])[:1]) for slot in service["slots"]]
    turns = [[{"act": "request", "slot": name}] for name, _ in facts] + ["offer-intent", "notify-success"]
    for act in ("inform", "offer", "confirm"):
        turns += [[{"act": act, "slot": n, "values": v} for n, v in pair] for pair in combinations(facts, 2)]
    return [nlg.say(turn, intent=intent).text for turn in turns for intent in (None, service["intents"][0]["name"])]


@pytest.mark.parametrize("service", [None, AWKWARD, WRITTEN], ids=["plain", "awkward", "bundled"])
def test_the_file_passes_check_and_says_what_the_schema_does(nlgpipe, service):
    service = service or json.loads(Path("schema.json").read_text())[0]
    Path("schema.json").write_text(json.dumps([service]))
    assert nlgpipe("grammar", "init", "schema.json", "-o", "new.xml").status == 0
    assert nlgpipe("grammar", "check", "new.xml", "--schema", "schema.json").lines == []
    assert sentences(service, grammar="new.xml") == sentences(service, schema="schema.json")


def test_guesses_are_marked_and_shown(nlgpipe):
    Path("two.json").write_text(json.dumps([*json.loads(Path("schema.json").read_text()), WRITTEN]))
    guessed, written = (nlgpipe("grammar", "init", "--schema", "two.json", "--domain", d) for d in ("bikes", "travel"))
    entries = [line for line in guessed.lines + written.lines if line.startswith("    <slot")]
    assert sorted(line.split('"')[1] for line in entries if 'guessed="true"' in line) == [
        *("frame", "gears", "legroom", "lock", "pickup_day")
    ]
    assert "<!-- Whether the bike has a lock\n" in guessed.out and '"The bike has a lock." -->' in guessed.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["schema.json", "-o", "bikes.xml"], "bikes.xml exists, and init overwrites nothing"),
        (["schema.json", "--domain", "bike"], 'has no service "bike"; did you mean "bikes"?'),
        (["bikes.xml"], "bikes.xml: a schema is a list of services"),
        ([], "give one schema"),
    ],
)
def test_wrong_calls(nlgpipe, arguments, message):
    before = Path("bikes.xml").read_text()
    result = nlgpipe("grammar", "init", *arguments)
    assert (result.status, result.out, Path("bikes.xml").read_text()) == (2, "", before)
    assert message in result.err
