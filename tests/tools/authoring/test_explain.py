import json
import re
from math import fsum
from pathlib import Path

import pytest

from nlgpipe import Generator
from nlgpipe.ranking.features import features
from nlgpipe.ranking.ranker import Ranker, Rule

TURN = (
    'offer(airline="[bold]Air", wifi=no, depart-time="5 p.m.") implicit-confirm(month=9, day-number=1) request(cabin)'
)


@pytest.fixture
def options(nlgpipe):
    """A ranker with more rules that fire than the terminal shows."""
    names = sorted(features(Generator.load(domain="travel").plans(TURN)[0].example))
    Ranker(tuple(Rule(name, 1, (number % 7 - 3) / 4) for number, name in enumerate(names[::9]))).save("ranker.json")
    return ["--explain", "--domain", "travel", "--ranker", "ranker.json"]


@pytest.mark.parametrize("style", [[], ["--style", "formal"]])
def test_phrases_cover_the_text_and_parts_add_up_to_the_score(nlgpipe, options, style):
    plans = [json.loads(line) for line in nlgpipe("plans", TURN, "--json", *options, *style).lines]
    assert len(plans) == 20
    for plan in plans:
        assert "".join(phrase["text"] for phrase in plan["phrases"]).replace(" ", "") == plan["text"].replace(" ", "")
        for phrase in plan["phrases"]:
            assert plan["text"][phrase["start"] : phrase["end"]] == phrase["text"]
            assert re.fullmatch(r"grammars/[\w/-]+\.xml:\d+", phrase["source"])
        assert fsum(part["score"] for part in plan["priors"] + plan["rules"]) == pytest.approx(plan["score"])


def test_the_drawing_adds_up_and_has_no_padding(nlgpipe, options):
    result = nlgpipe("plans", TURN, "-n", "1", *options)
    parts = [float(score) for score in re.findall(r"^ +([-+]\d+\.\d\d)  ", result.out, re.MULTILINE)]
    assert fsum(parts) == pytest.approx(float(result.out.split()[1]), abs=0.011)
    assert "[bold]Air" in result.lines[0] and "more, which --json lists" in result.out
    assert [line for line in result.lines if line != line.rstrip()] == []


def test_a_phrase_and_its_prior_are_traced_to_their_line(nlgpipe):
    Path("bikes.xml").write_text(Path("bikes.xml").read_text().replace("<predicate>", '<predicate prior="2">'))
    result = nlgpipe("plans", "inform(gears=3)", "--explain", "--json", "--grammar", "bikes.xml", "--domain", "bikes")
    plan = json.loads(result.lines[0])
    assert [(p["text"], p["source"]) for p in plan["phrases"]] == [
        ("The bike", "bikes.xml:2"),
        ("has 3 gears.", "bikes.xml:5"),
    ]
    assert {"score": 2, "name": 'predicate "have X gears"', "source": "bikes.xml:5"} in plan["priors"]


def test_a_turn_is_planned_once_to_be_explained(nlgpipe, planned):
    assert nlgpipe("plans", "request(depart-time)", "--domain", "travel", "--explain").status == 0
    assert len(planned) == 1
