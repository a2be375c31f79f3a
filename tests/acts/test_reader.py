import json

import pytest

from nlgpipe.acts.reader import read_turn, turn_record
from nlgpipe.acts.turn import Act, EarlierTurn, Turn
from nlgpipe.errors import TurnError

REQUEST = Act("request", "time")


@pytest.mark.parametrize(
    "turn",
    [
        "request(time)",
        ["request(time)"],
        [REQUEST],
        [{"act": "request", "slot": "time"}],
        {"acts": "request(time)", "callers_own": 1},
        {"acts": [{"act": "request", "slot": "time", "values": None, "domain": "", "entity": None}], "style": None},
        {"acts": [{"act": "request", "slot": "time", "values": [], "canonical_values": []}]},
    ],
)
def test_ways_to_write_a_turn(turn):
    assert read_turn(turn) == Turn((REQUEST,))


@pytest.mark.parametrize(
    ("record", "act"),
    [
        ({"act": "goodbye", "slot": ""}, Act("goodbye")),
        ({"act": "inform", "slot": "n", "value": 2}, Act("inform", "n", ("2",))),
        ({"act": "inform", "slot": "n", "values": "two"}, Act("inform", "n", ("two",))),
        ({"act": "inform", "slot": "n", "values": [None, True]}, Act("inform", "n", ("yes",))),
        ({"act": "greet", "domain": "taxi", "entity": 0}, Act("greet", domain="taxi", entity="0")),
        ({"act": "greet", "entity": 2.0}, Act("greet", entity="2")),
        ({"act": "greet", "entity": float("nan")}, Act("greet")),
    ],
)
def test_acts(record, act):
    assert read_turn([record]).acts == (act,)


def test_every_field_is_read_and_written_back():
    turn = read_turn(
        {
            "id": 0,
            "domain": "inns",
            "intent": "Find",
            "style": "short",
            "seed": 3.0,
            "variety": 1,
            "acts": "request(time)",
            "context": [{"acts": "greet", "text": "Hello.", "domain": "taxi"}],
        }
    )
    context = (EarlierTurn((Act("greet", domain="taxi"),), "Hello."),)
    assert turn == Turn((REQUEST,), 0, "inns", "Find", ("short",), 3, 1.0, context)
    assert read_turn(json.loads(json.dumps(turn_record(turn)))) == turn


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ({}, 'a turn needs "acts"'),
        ({"acts": []}, "the turn has no acts"),
        ({"acts": 3}, '"acts" must be a list of acts or an act string, not a number'),
        (["greet", 3], "act 2: an act must be an object"),
        ([{"slot": "time"}], 'act 1: "act" is missing'),
        ([{"act": "request", "slto": "time"}], 'unknown key "slto"; did you mean "slot"?'),
        ([{"act": "request", "slot": ["time"]}], '"slot" must be text, not a list'),
        ([{"act": "inform", "slot": "a", "value": "\ud83d"}], "is not valid Unicode"),
        ({"acts": "greet", "id": [float("inf")]}, '"id" cannot be written as JSON'),
        ({"acts": "greet", "seed": 1.5}, '"seed" must be a whole number'),
        ({"acts": "greet", "seed": True}, '"seed" must be a whole number'),
        ({"acts": "greet", "variety": 2}, '"variety" must be a number from 0 to 1'),
        ({"acts": "greet", "style": [1]}, '"style" must be a list of names'),
        ({"acts": "greet", "context": [{"acts": "a("}]}, "context turn 1: act string"),
    ],
)
def test_errors(turn, message):
    with pytest.raises(TurnError) as error:
        read_turn(turn)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("make", "limit", "message"),
    [
        (lambda n: "greet() " * n, 100, "more than 100 acts"),
        (lambda n: f"request({'a,' * n})", 100, "more than 100 acts"),
        (lambda n: [{"act": "greet"}] * n, 100, "more than 100 acts"),
        (lambda n: f"inform(a={'x' * n})", 10_000, "10,001 characters; the limit is 10,000"),
        (lambda n: [{"act": "inform", "slot": "a", "value": "x" * n}], 10_000, "the limit is 10,000"),
        (lambda n: f"request({'x' * n})", 200, "the limit of 200 characters"),
        (lambda n: "greet()".ljust(n), 16 * 2**20, "the limit of 16 MB"),
    ],
)
def test_limits(make, limit, message):
    assert read_turn(make(limit)).acts
    with pytest.raises(TurnError, match=message):
        read_turn(make(limit + 1))
