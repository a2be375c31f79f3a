import pytest

from nlgpipe.lang.en.excerpts import excerpts
from nlgpipe.lang.en.tagging import Encoded, sentences_of
from nlgpipe.lang.en.value_types import evident_type


def found(nlg, kind, text, tags="", dropped=""):
    """{0} is the value in question, which has these tags. The thing is a ferry."""

    def tagged(word):
        own = {"X", *tags.split()} if word.value == 0 else {"Y"} if word.value else set()
        return word._replace(tags=word.tags | own | ({"THING"} if word.text in ("ferry", "ferries") else set()))

    lexicon = nlg.grammar.lexicon
    sentences = (Encoded(list(map(tagged, sentence))) for sentence in sentences_of(text, lexicon))
    cut = (excerpt for sentence in sentences for excerpt in excerpts(kind, sentence, lexicon, dropped))
    return sorted({f"{'not ' * excerpt.negated}{excerpt.role}: {excerpt.text}" for excerpt in cut})


@pytest.mark.parametrize(
    ("text", "tags", "phrases"),
    [
        ("Sure! It only costs {0}, sadly.", "", ["predicate: cost X"]),
        ("The ferry sails from {1} at about {0}.", "", ["predicate: sail at X"]),
        ("How about a ferry to the {0}?", "", ["modifier: to X"]),
        (
            "There's a ferry leaving from {1} at {0}.",
            "",
            ["modifier: at X", "modifier: leaving at X", "predicate: leave at X"],
        ),
        ("It has {0} cabin.", "NUM ONE", ["predicate: have X cabins"]),
        ("It is {0} miles away.", "NUM", ["predicate: be X miles away"]),
        ("I found a {0} ferry.", "", ["adjective: X"]),
        ("Their booking fee is {0}.", "", ["clause: the booking fee is X", "noun: booking fee"]),
        ("So you'd like to travel on {0}?", "", ["action: travel on X"]),
        ("It's {0}.", "", []),
        ("It costs {0} if you book today.", "", []),
        ("It doesn't stop at {0}.", "", []),
        ("The ferry laeves at {0}.", "", []),
        ("The ferry leave at {0}.", "", []),
        ("It has {0} cabin.", "NUM", []),
    ],
)
def test_a_phrase_is_cut_from_around_a_value(nlg, text, tags, phrases):
    assert found(nlg, "value", text, tags) == phrases


def test_a_preposition_that_the_value_dropped_is_put_back(nlg):
    assert found(nlg, "value", "The ferry sails {0}.", dropped="on") == ["predicate: sail on X"]


@pytest.mark.parametrize(
    ("kind", "text", "phrases"),
    [
        ("polar", "No, it doesn't have a bar.", ["not predicate: have a bar"]),
        ("polar", "Dogs are allowed.", ["clause: dogs are allowed"]),
        ("question", "Okay, which port are you sailing from", ["question: Which port are you sailing from?"]),
        ("question", "When would you like to sail to {1}?", ["question: When would you like to sail?"]),
        ("question", "Which port are you sailing?", []),
        ("question", "Which port you want?", []),
        ("polar question", "Do you need a cabin?", ["question: Do you need a cabin?"]),
        ("goal", "Shall I go ahead and book a cabin for you?", ["goal: book a cabin"]),
        ("goal", "Do you want to book cabin?", []),
        ("success", "Great news, i've booked your cabin. Enjoy!", ["success: I have booked your cabin"]),
        ("failure", "Sorry, your cabin couldn't be booked.", ["failure: your cabin could not be booked"]),
    ],
)
def test_other_phrases(nlg, kind, text, phrases):
    assert found(nlg, kind, text) == phrases


@pytest.mark.parametrize(
    ("values", "name"),
    [
        (["$4", "£1,200.50"], "money"),
        (["March 3rd", "next Friday", "the 4th of May", "soon"], "date"),
        (["7 pm", "19:30"], "time"),
        (["+44 20 7946 0318", "415-555-0100"], "phone"),
        (["3", "4.5"], "measure"),
        (["Friday", "Leeds"], ""),
        ([], ""),
    ],
)
def test_values_show_their_type(values, name):
    assert evident_type(values) == name
