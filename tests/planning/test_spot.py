"""The paper's own examples."""
# ruff: noqa: E501

import re
from collections import Counter

import pytest

from nlgpipe import Generator

SYSTEM5 = """implicit-confirm(orig-city:Newark) implicit-confirm(dest-city:Dallas)
implicit-confirm(month:9) implicit-confirm(day-number:1) request(depart-time:whatever)"""


def test_system5_has_12_to_20_distinct_alternatives_best_first(travel):
    plans = travel.plans(SYSTEM5)
    assert 12 <= len(plans) == len({plan.text for plan in plans}) == len({str(plan.tree) for plan in plans}) <= 20
    assert [plan.score for plan in plans] == sorted((plan.score for plan in plans), reverse=True)
    assert plans[0].text == travel.say(SYSTEM5).text == travel.plans(SYSTEM5, n=1)[0].text


def test_system5_is_won_by_one_question(travel):
    winner = r"What time (would you like|do you want) to (fly|travel) from Newark to Dallas on September the 1st\?"
    assert re.fullmatch(winner, travel.say(SYSTEM5).text)


@pytest.mark.parametrize("seed", range(1, 6))
def test_with_any_seed_the_trip_is_said_in_one_piece_and_the_question_comes_last(travel, seed):
    text = travel.say(SYSTEM5, seed=seed).text
    assert "from Newark to Dallas on September the 1st" in text
    assert text.endswith("?")


def test_more_plans_reach_the_constructions_of_figure_3(travel):
    texts = [plan.text for plan in travel.plans(SYSTEM5, n=300)]
    assert "What time would you like to travel on September the 1st to Dallas from Newark?" in texts
    for construction in (
        r"Leaving on September the 1st\. What time would you like to (travel|fly) from Newark to Dallas\?",
        r"Now, what time would you like to leave\? (Flying|Traveling) (from Newark to Dallas|to Dallas from Newark) on .*",
    ):
        assert any(re.fullmatch(construction, text) for text in texts), construction


@pytest.mark.parametrize(
    ("operation", "acts", "text"),
    [
        ("merge", "implicit-confirm(orig-city=Newark, depart-time=5)", "You are leaving at 5 from Newark."),
        ("merge-general", "request(depart-time) implicit-confirm(orig-city=Newark)", "What time would you like to leave from Newark?"),
        ("soft-merge", "implicit-confirm(orig-city=Newark, dest-city=Dallas)", "You are traveling from Newark to Dallas."),
        ("soft-merge-general", "request(depart-time) implicit-confirm(dest-city=Dallas)", "What time would you like to fly to Dallas?"),
        ("conjunction", "implicit-confirm(orig-city=Newark, dest-city=Dallas)", "You are leaving from Newark and you are going to Dallas."),
        ("relative-clause", "inform(depart-time=5, arrive-time=9)", "Your flight, which leaves at 5, arrives at 9."),
        ("adjective", "inform(depart-time=5, nonstop=yes)", "Your nonstop flight leaves at 5."),
        ("period", "implicit-confirm(orig-city=Newark, dest-city=Dallas)", "You are leaving from Newark. You are going to Dallas."),
        ("random-cueword", "request(depart-time)", "Now, what time would you like to leave?"),
    ],
)  # fmt: skip
def test_each_operation_of_figure_5_is_sampled(travel, operation, acts, text):
    assert {plan.text: plan.operations for plan in travel.plans(acts, n=300)}[text] == (operation,)


def test_operations_are_sampled_by_weight(write):
    def uses(weight):
        grammar = write("w.xml", f'<grammar version="1"><operation name="conjunction" weight="{weight}"/></grammar>')
        plans = Generator.load(domain="travel", grammar=grammar).plans(SYSTEM5)
        return Counter(operation for plan in plans for operation in plan.operations)["conjunction"]

    assert 0 == uses(0) <= uses(3) < uses(300)


@pytest.mark.parametrize("result", ["?a", "and(COORD: ?a, COORD: ?b, COORD: ?b)", "and(II: ?a, II: ?b)", "?a(DET: ?b)"])
def test_an_operation_that_loses_or_repeats_an_act_is_in_no_plan(write, result):
    rule = f"<rule><first>?a.v</first><second>?b</second><result>{result}</result></rule>"
    grammar = write("g.xml", f'<grammar version="1"><operation name="drop" weight="30">{rule}</operation></grammar>')
    plans = Generator.load(domain="travel", grammar=grammar).plans(SYSTEM5)
    assert plans
    assert not any("drop" in plan.operations for plan in plans)
