"""A turn that is known by its skeleton must get what it would get if it were read in full."""

from itertools import product

import pytest

from nlgpipe import Act, Generator, Turn, TurnError
from nlgpipe.reception import Reception

VALUES = [
    *("Rome", "Oslo", "0", "1", "9", "09", "September", "$5", "tomorrow", "2027-03-01", "yes", " No ", "dontcare"),
    *("None", "null", "", " ", "a=b", "x)", "1,200", '"q"', "'q'", "[a, b]", "é", "\ud800", "x" * 10_001),
]
TURNS = {
    "bare": lambda a, b: f"inform(airline={a}, stops={b})",
    "quoted": lambda a, b: f'request(depart-date="{a}") inform(wifi="{b}")',
    "digit after a comma": lambda a, b: f"inform(airline={a},200b={b})",
    "entities": lambda a, b: f"offer(airline={a}, price=1) offer(airline={b}, price=1)",
    "guessed": lambda a, b: {"acts": [{"act": "inform", "slot": s, "value": v} for s, v in (("big", a), ("red", b))]},
    "list": lambda a, b: [{"act": "confirm", "slot": "month", "values": [a, b]}],
    "labels": lambda a, b: [
        {"act": "inform", "slot": slot, "values": [value], "entity": entity}
        for slot, value, entity in (("stops", a, 2), ("airline", b, 1))
    ],
    "intent": lambda a, b: [{"act": "offer-intent", "slot": "intent", "values": [a]}, {"act": "greet", "values": [b]}],
}


@pytest.fixture(scope="module")
def uncached():
    return Generator.load(domain="travel", cache=False)


def outcome(call, *arguments, **keywords):
    try:
        return call(*arguments, **keywords)
    except TurnError as error:
        return str(error)


@pytest.mark.parametrize("name", TURNS)
def test_no_value_is_taken_for_one_that_went_before(travel, uncached, name):
    grammar = travel._pipeline.grammar
    recalling, reading = (Reception(grammar, nlg._defaults) for nlg in (travel, uncached))
    for values in product(VALUES, repeat=2):
        turn = TURNS[name](*values)
        assert outcome(recalling.request, turn) == outcome(reading.request, turn), turn


@pytest.mark.parametrize(
    ("more", "keywords"),
    [
        *((more, {}) for more in ({"seed": 1}, {"seed": True}, {"style": "long"}, {"style": ["shrot"]}, {"sede": 1})),
        *((more, {}) for more in ({"id": float("nan")}, {"domain": "hotel"}, {"domain": ["a"]}, {"variety": 1})),
        ({"context": 0}, {}),
        ({"context": [{"text": "Your flight costs $9."}]}, {}),
        ({"style": ["long"], "seed": 2}, {"style": "formal", "seed": 0}),
        ({}, {"domain": "hotel"}),
        ({}, {"variety": 2}),
        ({}, {"context": [{"text": "Your flight costs $9."}]}),
    ],
)
def test_a_known_turn_still_heeds_its_other_fields(travel, uncached, more, keywords):
    turn = {"id": "a", "acts": "inform(price=$9)"}
    travel.say(turn | dict.fromkeys(more.keys() - {"sede"}))
    assert outcome(travel.say, turn | more, **keywords) == outcome(uncached.say, turn | more, **keywords)


@pytest.mark.parametrize(
    "turn",
    [
        lambda city: f"inform(dest-city={city})",
        lambda city: {"id": city, "acts": [{"act": "inform", "slot": "dest-city", "values": [city]}]},
        lambda city: Turn((Act("inform", "dest-city", (city,)),)),
    ],
)
def test_a_known_shape_is_not_split_again(travel, monkeypatch, turn):
    travel.say(turn("Rome"))
    monkeypatch.delattr("nlgpipe.reception.split")
    assert travel.say(turn("New York")).text == "Your flight goes to New York."
