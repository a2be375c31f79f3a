import pytest

from nlgpipe import Generator, GrammarError, TurnError


def inform(slot, count):
    return {"act": "inform", "slot": slot, "values": [f"v{number}" for number in range(count)]}


@pytest.mark.parametrize(
    "acts",
    [[inform("a", 100_000)], f"inform(a=[{'v,' * 100_000}v])", [inform("a", 6000), inform("b", 6000)]],
    ids=["a list", "an act string", "several acts"],
)
def test_too_many_values_are_refused(nlg, acts):
    with pytest.raises(TurnError, match="more than 10,000 values, which is the limit"):
        nlg.say(acts)


def test_a_service_with_too_many_slots_is_refused():
    service = {"service_name": "parts", "slots": [{"name": f"part_{number}"} for number in range(5000)]}
    with pytest.raises(GrammarError, match='"parts" has 5,000 slots and intents without wording; the limit is 1,000'):
        Generator.load(schema=service, domain="parts")


def test_a_tool_with_too_many_arguments_is_refused():
    tool = {"name": "add", "input_schema": {"properties": {f"part_{number}": {} for number in range(1001)}}}
    with pytest.raises(GrammarError, match=r'"add" has 1,002 slots .* the limit is 1,000'):
        Generator.load(schema=[tool]).say({"call": {"name": "add", "arguments": {"part_1": 1}}})
