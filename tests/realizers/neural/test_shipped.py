"""The real GPT-2 with the shipped adapter, which comes from the hub on the first run."""

import re

import pytest

from nlgpipe import Generator
from nlgpipe.realizers.neural import store
from nlgpipe.realizers.neural.logits import TransformersEngine

WEATHER = {"domain": "Weather_1", "acts": "offer(temperature=70, precipitation=10)", "intent": "GetWeather"}
TURNS = [
    WEATHER,
    {"domain": "Restaurants_1", "acts": "inform(has_live_music=False, serves_alcohol=True)"},
    {"domain": "Restaurants_1", "intent": "ReserveRestaurant", "acts": "confirm(party_size=1, date=tomorrow)"},
]


@pytest.fixture(scope="module")
def gpt2():
    return Generator.load(realizer="neural", device="cpu", cache=False)


def test_the_adapter_is_small_and_its_card_has_the_command():
    assert sum(path.stat().st_size for path in store.SHIPPED.iterdir()) < 10**7
    assert "nlgpipe neural train" in (store.SHIPPED / store.CARD).read_text()


def test_it_rewrites_the_draft_and_keeps_its_facts(gpt2, nlg):
    weather, facts, table = results = gpt2.say_many(TURNS)
    assert {(result.realizer, result.fallback) for result in results} == {("neural", None)}
    assert nlg.say(WEATHER).text == "It will be 70 degrees. There is a 10 percent chance of rain."
    assert weather.text == "It will be 70 degrees, with a 10 percent chance of rain."
    assert re.search(r"(n't have|not have|no) live music", facts.text)
    assert "1 people" not in table.text
    assert " on tomorrow" not in table.text


@pytest.mark.parametrize(
    ("style", "acts", "words"),
    [("first-person", "inform(price=$90)", r"\bI\b"), ("formal", "request(depart-time)", r"wish|[Mm]ay I|please")],
)
def test_it_has_the_style_that_is_asked_for(gpt2, style, acts, words):
    result = gpt2.say(acts, domain="travel", style=style)
    assert re.search(words, result.text)
    assert (result.styles, result.fallback) == ({style: True}, None)


def test_the_fast_path_says_what_transformers_does_in_float32(gpt2, monkeypatch):
    fast, writer = gpt2.say(WEATHER), gpt2.realizer._writer
    monkeypatch.setattr(writer, "engine", TransformersEngine(writer.network, half=False))
    assert gpt2.say(WEATHER) == fast


def test_under_values_it_keeps_a_value_that_the_draft_has_in_words_and_one_that_two_acts_share():
    nlg = Generator.load(realizer="neural", device="cpu", constrain="values")
    flight = {"domain": "Flights_1", "acts": "offer(airlines=Delta, number_stops=0)"}
    twice = {"domain": "travel", "acts": "implicit-confirm(dest-city=Oslo) inform(dest-city=Oslo)"}
    assert [(result.text, result.realizer) for result in nlg.say_many([flight, twice])] == [
        ("I found a nonstop Delta flight.", "neural"),
        ("You want a flight to Oslo. It goes to Oslo.", "neural"),
    ]
