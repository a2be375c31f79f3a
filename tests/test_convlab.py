import copy
import pickle

import pytest

from nlgpipe import TurnError
from nlgpipe.convlab import ConvLabNLG

AREA = [["Request", "Hotel", "Area", "?"]]


@pytest.fixture(scope="module")
def module():
    return ConvLabNLG()


def test_the_three_shapes_of_an_action_are_said_alike(module):
    item = {"intent": "inform", "domain": "hotel", "slot": "phone", "value": "01223 1"}
    said = set()
    for action in ([list(item.values())], [item], {"non-categorical": [item]}):
        module.init_session()
        said.add(module.generate(action, is_user=False))
    assert said == {module.info_dict["text"]}
    assert "01223 1" in said.pop()


def test_a_repeated_question_is_reworded_until_a_new_session(module):
    module.init_session()
    first, second = module.generate(AREA), module.generate(AREA)
    module.init_session()
    assert first == module.generate(AREA) != second


def test_an_episode_of_reinforcement_learning_starts_afresh(module):
    """`Environment.reset` calls no `init_session`, and steps with an empty action."""
    first, second = ([module.generate(action) for action in ([], AREA, AREA)] for _ in range(2))
    assert first == second
    assert first[1] != first[2]


@pytest.mark.parametrize("empty", [[], {}, {"categorical": [], "non-categorical": [], "binary": []}])
def test_a_policy_that_has_nothing_to_say_acknowledges(module, empty):
    module.init_session()
    assert module.generate(empty) == "Okay."


def test_a_booking_is_not_put_down_to_the_domain_of_the_next_question(module):
    text = module.generate([["Book", "Booking", "Ref", "7GAWK763"], ["Request", "Taxi", "Leave", "?"]])
    assert text.startswith("Your booking was successful.")


def test_a_copy_carries_on_the_session(module):
    module.init_session()
    module.generate(AREA)
    twins = [copy.deepcopy(module), pickle.loads(pickle.dumps(module))]
    assert {twin.generate(AREA) for twin in twins} == {module.generate(AREA)}


def test_a_wrong_action_is_named(module):
    with pytest.raises(TurnError, match="act 1: expected"):
        module.generate([["inform"]])
