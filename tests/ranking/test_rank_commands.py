"""The rating loop as a user runs it, on the travel domain."""

import csv
import json
import re
from itertools import combinations
from statistics import fmean

import pytest
from typer.testing import CliRunner

from nlgpipe import Generator
from nlgpipe.cli.rank import app
from nlgpipe.errors import FileError, OptionError
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.ranking.ratings import store

FACTS = ["orig-city=Newark", "dest-city=Dallas", "depart-time=5pm", "arrive-time=9pm", "airline=Delta"]
TURNS = [
    " ".join([*(f"implicit-confirm({fact})" for fact in facts), *request])
    for size, request in [(2, ["request(month)"]), (3, [])]
    for facts in combinations(FACTS, size)
]
RATED, UNRATED = TURNS[::2], TURNS[1::2]


def rank(*arguments, keys=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=keys, catch_exceptions=False)


def sentences(text):
    return len(re.findall(r"[.?!](?: |$)", text))


def fill(blank, path, taste):
    with blank.open(encoding="utf-8-sig", newline="") as source, path.open("w", newline="") as target:
        rows = [(row["id"], row["text"], taste(row["text"])) for row in csv.DictReader(source)]
        csv.writer(target).writerows([("id", "text", "rating"), *rows])
    return path


def one_sentence_an_act(text):
    return min(5, 2 * sentences(text) - 1)


@pytest.fixture
def sheet(tmp_path):
    def make(n=5, turns=RATED, status=0):
        (tmp_path / "turns.jsonl").write_text("".join(json.dumps({"acts": acts}) + "\n" for acts in turns))
        result = rank("sheet", tmp_path / "turns.jsonl", "--domain", "travel", "-n", n, "-o", tmp_path / "s.csv")
        assert (result.exit_code, result.stdout) == (status, "")
        return tmp_path / "s.csv", result.stderr

    return make


def mean_sentences(ranker):
    nlg = Generator.load(domain="travel", ranker=ranker)
    return fmean(sentences(nlg.say(turn).text) for turn in UNRATED)


@pytest.mark.parametrize(("n", "options"), [(20, ["--from-scratch"]), (5, [])])
def test_a_planted_taste_shows_on_turns_that_were_not_rated(sheet, tmp_path, n, options):
    filled = fill(sheet(n)[0], tmp_path / "ann.csv", one_sentence_an_act)
    rank("train", filled, "-o", tmp_path / "ann.json", *options)
    assert Ranker.load(tmp_path / "ann.json").card["sources"][0]["ratings"] <= 10 * n
    assert mean_sentences(None) < 2.3
    assert mean_sentences(tmp_path / "ann.json") >= 2.8


def test_two_judges_one_of_them_a_model(sheet, tmp_path):
    blank, ratings = sheet()[0], tmp_path / "s.ratings.jsonl"
    assert "ann has rated 3 of 50" in rank("rate", blank, "--judge", "Ann", keys="1\n5\n3\n").stderr
    rank("sheet", ratings, "--seed", 1, "-o", tmp_path / "second.csv")
    assert (tmp_path / "second.csv").read_bytes() != blank.read_bytes()
    filled = fill(tmp_path / "second.csv", tmp_path / "bot.csv", one_sentence_an_act)
    assert "50 new, 0 changed" in rank("rate", ratings, "--sheet", filled, "--model-labelled").stderr
    assert "0 new, 0 changed" in rank("rate", ratings, "--sheet", filled).stderr
    assert len(store.load(ratings).ratings) == 53

    rank("train", ratings, "--from-scratch", "-o", tmp_path / "r.json", "--rounds", 20)
    card = Ranker.load(tmp_path / "r.json").card
    assert card["sources"] == [
        {"name": "s.ratings.jsonl", "kind": "ratings", "text_plans": 10, "ratings": 53, "model_labelled": True}
    ]
    assert str(tmp_path) not in json.dumps(card)
    assert "model-labelled" in rank("rules", tmp_path / "r.json").stdout
    result = json.loads(rank("evaluate", tmp_path, "--json", "--rounds", 20, "--ranker", "default").stdout)
    assert list(result["systems"]) == ["BEST", "RANKER", "BOTH", "SP-TREE", "DSYNTS", "NGRAMS", "PRIORS", "RANDOM"]
    assert result["model_labelled"] and result["pairwise_accuracy"] > 0.7
    assert result["agreement"][0]["judges"] == ["ann", "bot"]


def test_a_bad_turn_is_named_and_the_rest_are_written(sheet, tmp_path):
    _, messages = sheet(turns=[RATED[0], "request("], status=1)
    assert messages.startswith(f"{tmp_path / 'turns.jsonl'}:2: act string")
    assert len(store.load(tmp_path / "s.ratings.jsonl").items) == 1


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        ("train travel.ratings.jsonl -o travel.ratings.jsonl", FileError, "exists and is not a ranker"),
        ("train travel.ratings.jsonl -o r.json --from-scratch --ranker r.json", OptionError, "not both"),
        ("train missing.jsonl -o r.json", FileError, "missing.jsonl: No such file"),
        ("train empty -o r.json", FileError, "the folder has no"),
        ("sheet travel.ratings.jsonl -o travel.ratings.jsonl", OptionError, "must end in .csv"),
        ("evaluate travel.ratings.jsonl --plot travel.ratings.jsonl", OptionError, "must end in .png"),
        ("evaluate travel.ratings.jsonl", OptionError, "two or more text plans"),
    ],
)
def test_a_wrong_call_is_explained_and_harms_no_rating(item, rated, monkeypatch, call, error, message):
    ratings = rated([item("Oslo")])
    before = ratings.read_bytes()
    (ratings.parent / "empty").mkdir()
    monkeypatch.chdir(ratings.parent)
    with pytest.raises(error, match=message):
        rank(*call.split())
    assert ratings.read_bytes() == before
