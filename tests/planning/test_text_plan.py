import pytest

from nlgpipe import TurnError
from nlgpipe.acts.reader import read_turn
from nlgpipe.grammar.layers import Grammar
from nlgpipe.planning.text.planner import plan_text
from nlgpipe.planning.text.splitting import split

GRAMMAR = Grammar()


def parts(acts):
    return split(read_turn(acts), GRAMMAR, "travel")


def plan(acts):
    return plan_text(parts(acts).shape, GRAMMAR)


def related(acts, relation):
    graph = plan(acts).graph
    names = {number: str(act).partition("=")[0].removesuffix(")") for number, act in graph.nodes(data="act")}
    return {(names[a], names[b]) for a, b, kind in graph.edges(keys=True) if kind == relation}


@pytest.mark.parametrize(
    ("acts", "left"),
    [
        ("inform(price=$5) inform(price=$5)", ["inform(price=unit)"]),
        ("request(airline) request(Airline)", ["request(airline)"]),
        ("offer(airline=A) offer(airline=B) offer(airline=A)", ["offer(airline=text|text)"]),
        ("offer(price=$5) inform(price=$5)", ["offer(price=unit)"]),
        ("offer(price=$5) inform(price=$6)", ["offer(price=unit)", "inform(price=unit)"]),
        ("select(wifi=yes) select(wifi=no)", ["select(wifi=yes|no)"]),
        ("notify failure req more request(airline)", ["notify-failure()", "req-more()", "request(airline)"]),
        ("request(depart-time:whatever)", ["request(depart-time)"]),
        ("notify-success(price=$5)", ["notify-success()", "detail(price=unit)"]),
        ("goodbye request(airline)", ["goodbye()", "request(airline)"]),
        ([{"act": "inform", "slot": "price", "values": [e], "entity": e} for e in "223"], ["inform(price=many)"] * 2),
    ],
)
def test_repeats_are_dropped_and_alternatives_pooled(acts, left):
    assert [str(act) for act in plan(acts).acts] == left


@pytest.mark.parametrize(
    ("acts", "before"),
    [
        ("offer(price=$5) notify-failure()", {("notify-failure(", "offer(price")}),
        ("offer(price=$5) inform-count(count=2)", {("inform-count(count", "offer(price")}),
        ("request(airline) implicit-confirm(dest-city=Rome)", set()),
        ("request(airline) inform(price=$5) ", set()),
        (
            "offer-intent() offer(price=$5) notify-failure()",
            {
                ("notify-failure(", "offer(price"),
                ("offer(price", "offer-intent("),
                ("notify-failure(", "offer-intent("),
            },
        ),
    ],
)
def test_only_the_order_that_sense_demands_is_fixed(acts, before):
    assert related(acts, "before") == before


def test_month_and_day_are_one_unit():
    pairs = related("inform(day-number=1, price=$5, month=9)", "same-unit")
    assert pairs == {("inform(month", "inform(day-number"), ("inform(day-number", "inform(month")}


def test_facts_are_grouped_by_entity():
    acts = [{"act": "inform", "slot": slot, "values": [e], "entity": e} for slot in ("price", "stops") for e in "23"]
    assert [group.acts for group in plan(acts).groups] == [[1, 0], [3, 2]]


def test_values_of_one_class_share_a_shape():
    def shape(stops, date):
        return parts(f"offer(stops={stops}, depart-date={date})").shape

    assert shape(2, "March 3") == shape(7, "Monday")
    assert len({shape(0, "Monday"), shape(1, "Monday"), shape(2, "Monday"), shape(2, "tomorrow")}) == 4


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ("reqest(airline)", 'unknown act "reqest"; did you mean "request"'),
        ({"domain": "travle", "acts": "goodbye"}, 'unknown domain "travle"; did you mean "travel"'),
        ([{"act": "inform", "values": ["x"]}], 'has the value "x" but no slot'),
        ("goodbye(price=1)", "goodbye takes no slot"),
        ("inform(wifi=yes, wifi=no)", "both yes and no"),
        ("inform-count(3)", 'has the value "3" but no slot'),
        ("inform(price<=100)", "cannot compare"),
        ({"acts": "goodbye", "styles": ["short"]}, 'unknown key "styles"; did you mean "style"'),
        ("inform()", "inform needs a slot"),
    ],
)
def test_turn_that_cannot_be_said_is_refused(travel, turn, message):
    with pytest.raises(TurnError, match=message):
        travel.say(turn)
