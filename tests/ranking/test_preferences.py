import json

import pytest

from nlgpipe import Generator
from nlgpipe.lang.tokens import delexicalised
from nlgpipe.ranking.ratings.preferences import preferences
from nlgpipe.ranking.training import train
from nlgpipe.tools.corpus.common_words import common_words

SCHEMA = [{"service_name": "Boats_1", "slots": [{"name": "boat_name"}], "intents": [{"name": "FindBoat"}]}]


def dialogue(number, wording):
    name = f"Gull {number}"
    frame = {"service": "Boats_1", "actions": [{"act": "OFFER", "slot": "boat_name", "values": [name]}]}
    return {
        "dialogue_id": str(number),
        "turns": [{"speaker": "SYSTEM", "utterance": wording.format(name), "frames": [frame]}],
    }


@pytest.mark.parametrize("wording", ["Would you like {}?", "There is a boat called {}."])
def test_the_candidate_closest_to_what_people_wrote_comes_to_win(tmp_path, wording):
    (tmp_path / "schema.json").write_text(json.dumps(SCHEMA))
    (tmp_path / "dialogues_001.json").write_text(json.dumps([dialogue(number, wording) for number in range(8)]))
    train(preferences(tmp_path)).save(tmp_path / "ranker.json")
    nlg = Generator.load(domain="Boats_1", schema=tmp_path / "schema.json", ranker=tmp_path / "ranker.json")
    assert nlg.say("offer(boat_name=Tern)").text == wording.format("Tern")


def test_a_value_is_one_token_where_it_stands_as_whole_words():
    assert delexicalised("At 12, for 2 at St. Mary's.", ["2", "st. mary's"]) == [
        "at",
        "12",
        ",",
        "for",
        "ⅴ",
        "at",
        "ⅴ",
        ".",
    ]


def test_a_word_is_common_above_the_geometric_mean_of_the_extremes():
    documents = [["always", *["often"] * (n < 11), *["seldom"] * (n < 9), *["once"] * (n < 1)] for n in range(100)]
    assert common_words(documents) == ["always", "often"]
