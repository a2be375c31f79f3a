import json

import pytest

from nlgpipe.acts.formats import read_turns

STARS = {"intent": "inform", "domain": "hotel", "slot": "stars", "value": 4}
AREA = {"intent": "request", "domain": "hotel", "slot": "area"}


def action(text):
    return json.dumps([item.split("/") for item in text.split("; ") if item])


@pytest.mark.parametrize(
    "shape",
    [
        [["Inform", "hotel", "Stars", 4], ["Request", "hotel", "Area", "?"]],
        [["inform", "hotel", "stars", "4"], ["request", "hotel", "area"]],
        {"binary": [AREA], "non-categorical": [STARS | {"start": 0, "end": 1}]},
        [STARS, AREA | {"value": ""}],
        {"dialogue_acts": [STARS, AREA]},
    ],
)
def test_shapes_of_an_action(shown, shape):
    assert shown("convlab", json.dumps(shape)) == ["inform@hotel(stars=4) request@hotel(area)"]


@pytest.mark.parametrize(
    ("written", "acts"),
    [
        ("", "acknowledge()"),
        ("Inform/Hotel/none/none", "acknowledge()"),
        ("reqmore/general/none/none; welcome///", "req-more() welcome()"),
        ("greet/general//", "greet()"),
        ("greet/general//; bye/general//", "thank() goodbye()"),
        ("Inform/Hotel/Addr/x; Inform/Hotel/Price/y", "inform@Hotel(address=x) inform@Hotel(price range=y)"),
        ("Inform/Train/Ticket/x; Inform/Train/Time/y", "inform@Train(price=x) inform@Train(duration=y)"),
        ("inform/train/price/x; inform/ferry/time/y", "inform@train(price=x) inform@ferry(time=y)"),
        ("inform/d/a/do n't care; inform/d/b/do nt care", "inform@d(a=dontcare) inform@d(b=dontcare)"),
        ("inform/d/a/none; inform/d/b/not available", "inform-no-info@d(a) inform-no-info@d(b)"),
        ("inform/d/parking/; recommend/d/wifi/", "mention@d(parking) mention@d(wifi)"),
        ("select/d/a/x; select/d/a/y; select/d/none/none", "select@d(a=x) select@d(a=y)"),
        ("select/d/a/", "request@d(a)"),
        ("NoOffer/d/none/none", "inform-no-match@d()"),
        ("nooffer/d/a/x; nobook/d/b/y", "inform-no-match@d(a=x) notify-booking-failure@d(b=y)"),
        ("OfferBook/d/none/none; OfferBooked/d/Ref/X1", "offer-intent@d() notify-success@d(ref=X1)"),
        ("Book/Booking/Ref/none", "notify-success() inform-no-info(ref)"),
        ("Inform/Booking/none/none; Inform/d/a/x", "offer-intent@d() inform@d(a=x)"),
        ("Request/Booking/Day/?; inform/d/a/x; inform/e/a/x", "request(book day) inform@d(a=x) inform@e(a=x)"),
        ("haggle/d/a/x", "haggle@d(a=x)"),
    ],
)
def test_acts(shown, written, acts):
    assert shown("convlab", action(written)) == [acts]


@pytest.mark.parametrize(
    ("written", "acts"),
    [
        ("inform//a/x; inform//choice/5", "inform-count(count=5) inform-count(a=x)"),
        ("inform/d/choice/5; inform/e/a/x", "inform-count@d(count=5) inform@e(a=x)"),
        ("inform//choice/5; inform//name/n; inform//a/x", "inform-count(count=5) inform(name=n) inform(a=x)"),
        ("recommend//choice/5; recommend//a/x", "inform-count(count=5) recommend(a=x)"),
        ("offerbook//choice/5", "inform-count(count=5) offer-intent()"),
        ("inform//choice/none", "inform-no-match()"),
        ("inform//choice/about 2; inform//choice/000", "inform-count(count=about 2,000)"),
        ("inform//choice/4; inform//choice/all; inform//a/x", "inform-count(count=4) inform-all(a=x)"),
        (
            "inform//choice/2; inform//choice/3; inform//a/x; inform//a/y; inform//b/z",
            "inform-count#1(count=2) inform-count#1(a=x) inform-count#2(count=3) inform-count#2(a=y) inform(b=z)",
        ),
    ],
)
def test_counts(shown, written, acts):
    assert shown("convlab", action(written)) == [acts]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("3", "an action must be a list of acts"),
        ('["inform", "d", "a", "x"]', "act 1: expected [intent, domain, slot, value]"),
        ('[["inform", 1, "a", "x"]]', 'act 1: "domain" must be text'),
        ('[{"domain": "d"}]', 'act 1: "intent" is missing'),
        ('[{"intent": "inform", "values": ["x"]}]', 'act 1: unknown key "values"; did you mean "value"?'),
        ('{"non_categorical": []}', 'unknown key "non_categorical"; did you mean "non-categorical"?'),
    ],
)
def test_a_bad_line_stops_nothing(shown, line, message):
    bad, good = shown("convlab", f"{line}\n{action('bye///')}")
    assert bad.startswith(f"in:1: {message}")
    assert good == "goodbye()"


@pytest.mark.parametrize("indent", [None, 2])
def test_a_file_of_dialogues_gives_its_system_turns(saved, indent):
    turns = [
        {"speaker": "user", "dialogue_acts": {"categorical": [STARS]}},
        {"speaker": "system", "dialogue_acts": {"binary": [AREA]}},
        {"speaker": "system", "dialogue_acts": {"categorical": [], "binary": []}},
    ]
    read = read_turns(saved(json.dumps([{"dialogue_id": "d-1", "turns": turns}], indent=indent)), "convlab")
    assert [(turn.id, turn.acts[0].act) for turn in read] == [("d-1:1", "request"), ("d-1:2", "acknowledge")]
