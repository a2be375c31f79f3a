"""Rasa's callback, with the example bot, and a second domain file of mappings that go wrong."""

import logging
import runpy
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[3] / "examples"
MORE = """
responses:
  utter_fare:
    - text: It is {price}.
      image: fare.png
      metadata:
        nlgpipe: {domain: travel, acts: "inform(price={price}, wifi={wifi})"}
  utter_typo:
    - text: Own words.
      metadata: {nlgpipe: "infrom(price=3)"}
  utter_numbers:
    - buttons: [{title: 12.50, payload: 007}]
      custom: {zip: 01234}
      metadata:
        nlgpipe:
          - {act: inform, slot: zip, value: 01234}
          - {act: inform, slot: codes, values: [12.50, 3.0, +44, 0x1F, 1e3]}
  utter_town:
    - metadata: {nlgpipe: "inform(town={owner[town]})"}
  utter_send:
    - text: "Shall I send ${sum} to {payee}?"
  utter_escape:
    - text: "{{ name.__class__.__mro__() }}"
      metadata: {template: jinja}
  utter_internal_error_rasa:
    - text: Sorry.
  utter_unreadable:
    - text: Own words.
      metadata: {nlgpipe: {act: greet}}
"""


@pytest.fixture(scope="module")
def bot(serving, tmp_path_factory):
    (more := tmp_path_factory.mktemp("bot") / "more.yml").write_text(MORE)
    with serving(rasa_domain=(EXAMPLES / "rasa" / "domain.yml", more)) as client:
        yield client


def ask(bot, response, *turns, form="book_flight_form", **arguments):
    """Each of `turns` holds the slots that were set after the user spoke."""
    events = []
    for turn in turns:
        events += [{"event": "user"}, *({"event": "slot", "name": name, "value": turn[name]} for name in turn)]
    slots = {name: value for turn in turns for name, value in turn.items()}
    tracker = {"slots": slots, "events": events, "active_loop": {"name": form} if form else {}}
    answer = bot.post("/rasa/nlg", json={"response": response, "arguments": arguments, "tracker": tracker})
    assert answer.status_code == 200
    return answer.json()


def test_a_forms_question_confirms_the_slots_just_filled(bot, travel):
    filled = {"origin": "Newark", "destination": "Dallas", "date": "September 1"}
    system5 = "implicit-confirm(origin=Newark, destination=Dallas, date=September 1) request(depart-time)"
    assert ask(bot, "utter_ask_time", filled) == {"text": travel.say(system5).text}


@pytest.mark.parametrize(
    ("turns", "form"),
    [
        ([{"pin": "4921"}], "book_flight_form"),
        ([{"origin": "Newark"}, {}], "book_flight_form"),
        ([{"origin": "Newark"}, {"origin": "Newark"}], "book_flight_form"),
        ([{"origin": None}], "book_flight_form"),
        ([{"origin": "Newark"}], None),
    ],
    ids=["not opted in", "filled earlier", "set again", "rejected", "no form"],
)
def test_nothing_else_is_confirmed(bot, travel, turns, form):
    assert ask(bot, "utter_ask_time", *turns, form=form)["text"] == travel.say("request(depart-time)").text


def test_a_question_without_acts_follows_the_confirmation(bot):
    text = ask(bot, "utter_ask_pin", {"time": "9 am"})["text"]
    assert text.endswith("at 9 am. What is your frequent flyer PIN?")


def test_acts_come_from_slots_or_arguments_and_the_other_parts_stay(bot):
    answer = ask(bot, "utter_fare", {"price": "$9) greet({wifi}", "wifi": None})
    assert answer == {"text": "Your flight costs $9) greet({wifi}.", "image": "fare.png"}
    assert ask(bot, "utter_fare", {"price": None}, wifi=False)["text"] == "Your flight doesn't have wifi."
    assert ask(bot, "utter_new", acts="inform(stops=1)", domain="travel") == {"text": "Your flight has 1 stop."}
    assert ask(bot, "utter_new") == {}


@pytest.mark.parametrize(
    ("response", "arguments", "answer", "reason"),
    [
        ("utter_typo", {}, {"text": "Own words."}, 'more.yml:9: "utter_typo" keeps its own text: unknown act'),
        ("utter_fare", {"price": 3}, {"text": "It is 3.", "image": "fare.png"}, '"wifi" is neither a slot'),
        ("utter_new", {"acts": 7}, {}, "has no text of its own"),
    ],
)
def test_when_generation_fails_the_bot_keeps_its_own_words(bot, caplog, response, arguments, answer, reason):
    with caplog.at_level(logging.WARNING):
        assert ask(bot, response, **arguments) == answer
    assert reason in caplog.text


def test_a_mapping_that_cannot_be_read_costs_only_its_own_wording(bot):
    assert ask(bot, "utter_unreadable") == {"text": "Own words."}


def test_numbers_are_said_as_they_were_written(bot):
    answer = ask(bot, "utter_numbers")
    assert all(number in answer["text"] for number in ("01234", "12.50, 3.0, +44, 0x1F", "1e3"))
    assert (answer["buttons"], answer["custom"]) == ([{"title": "12.50", "payload": "007"}], {"zip": 1234})


def test_acts_reach_into_a_slot(bot):
    assert "Leeds" in ask(bot, "utter_town", {"owner": {"town": "Leeds"}})["text"]


@pytest.mark.parametrize(
    ("response", "slots", "warning"),
    [
        ("utter_sned", {}, 'there is no response "utter_sned", so nothing is said; did you mean "utter_send"?'),
        ("utter_send", {"sum": None, "payee": "Al"}, 'in "utter_send", "sum" is not set, so it is left out'),
        ("utter_send", {"sum": 3, "paye": "Al"}, '"payee" is neither a slot nor an argument; did you mean "paye"?'),
    ],
)
def test_what_is_not_said_is_logged_once(bot, caplog, response, slots, warning):
    ask(bot, response, slots), ask(bot, response, slots)
    assert caplog.text.count(warning) == 1


def test_a_template_cannot_leave_its_sandbox_and_the_bot_apologises(bot, caplog):
    assert ask(bot, "utter_escape", {"name": "Al"}) == {"text": "Sorry."}
    assert "is unsafe" in caplog.text


def test_the_remote_convlab_module_says_what_the_local_one_does(bot, monkeypatch):
    from nlgpipe.convlab import ConvLabNLG

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    remote = runpy.run_path(str(EXAMPLES / "convlab" / "remote_nlg.py"))["RemoteNLG"](str(bot.base_url))
    local, actions = ConvLabNLG(), ([[["Request", "Hotel", "Area", "?"]]] * 2 + [[]]) * 3
    assert list(map(remote.generate, actions)) == list(map(local.generate, actions))
    with pytest.raises(ValueError, match="act 1: expected"):
        remote.generate([["inform"]])
