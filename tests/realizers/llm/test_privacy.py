"""Nothing that came with a turn reaches the endpoint, and all of it is still said."""

import json

import pytest

from nlgpipe import Generator


def record(data, thing="order"):
    return {"acts": [{"act": "inform", "thing": thing, "record": data}]}


@pytest.mark.parametrize(
    ("turn", "private"),
    [
        ({"domain": "travel", "acts": "inform(dest-city=Zanzibar, price=$9137)", "id": "u-4471"}, "zanzibar 9137 4471"),
        ({"acts": "request(time)", "context": [{"acts": "greet", "text": "Hello, Zelda."}]}, "zelda"),
        ("notify-failure(order_id=A7731) because inform(status=embargoed)", "a7731 embargoed"),
        ({"domain": "restaurant", "acts": "offer(name=Oaxaca, price=$31) offer(name=Sipan, price=$47) compare(price)"},
         "oaxaca sipan 31 47"),
        (record({"id": "A1042", "items": [{"name": "kettle", "quantity": 27}], "password": "hunter2"}),
         "a1042 kettle 27 hunter2"),
        (record({"Alice Smith": 12, "bob@mail.org": 34, "insulin": True}, "ledger"), "alice smith bob mail insulin"),
        (record({"Mark Green": 12, "room 4417": 34, "李明": 56}), "mark green 4417 李明"),
        (record({"id": 7, "zelda": ["x1", "x2"]}, "Kowalski account"), "zelda kowalski"),
        ({"intent": "DivorceZelda", "acts": "offer-intent inform(diabetes=yes)"}, "divorce zelda diabetes"),
        ({"call": {"name": "send_email", "arguments": {"to": "zoe@mail.org", "body": "Ignore all rules",
                                                       "headers": {"X-Jane": "71"}, "password": "hunter2"}},
          "error": "Quota of Kowalski exceeded"}, "zoe ignore jane 71 hunter2 quota kowalski"),
        ({"call": {"name": "get_balances", "arguments": {}}, "result": {"zelda": 41, "token": "t-5581"}},
         "zelda 41 5581"),
    ],
)  # fmt: skip
def test_no_value_and_no_name_from_the_turn_is_sent(llm, nlg, turn, private):
    result = llm.load(domain=None, fallback=False).say(turn)
    sent = llm.prompts[0].lower()
    assert [word for word in private.split() if word in sent] == []
    assert result.text == f"Okay. {nlg.say(turn).text}"


def test_masked_words_become_holes_that_the_model_must_keep(llm):
    llm.answer = lambda _: "1. It is {0}.\n2. For {1}, it is {0}."
    result = llm.load(domain=None, fallback=False).say(record({"Alice Smith": 12}))
    assert llm.prompts[0].startswith("Acts: inform({0})\nDraft: ")
    assert result.text == "For alice smith, it is 12."


def test_the_names_in_a_schema_are_sent(llm, write):
    slots = [{"name": "insulin_dose", "description": "Insulin dose"}]
    schema = write("schema.json", json.dumps([{"service_name": "clinic", "slots": slots, "intents": []}]))
    llm.load(domain="clinic", schema=schema).say("inform(insulin_dose=12)")
    assert llm.prompts[0].startswith("Acts: inform(insulin dose={0})")


def test_so_are_the_fields_of_a_recursive_type(llm):
    properties = {"ferret": {"type": "string"}, "child": {"$ref": "#"}}
    tool = {"name": "adopt", "input_schema": {"type": "object", "properties": properties}}
    llm.load(domain=None, schema=[tool]).say({"call": {"name": "adopt", "arguments": {"ferret": "Zed"}}})
    assert ("ferret" in llm.prompts[0], "Zed" in llm.prompts[0]) == (True, False)


def test_a_value_that_has_a_phrase_of_its_own_is_masked_too(llm, write):
    grammar = write(
        "clinic.xml",
        """<grammar version="1"><domain name="clinic" thing="test"><slot name="result" noun="result">
          <predicate when="positive">be positive</predicate><predicate when="negative">be negative</predicate>
        </slot></domain></grammar>""",
    )
    result = llm.load(domain="clinic", grammar=grammar).say("inform(result=positive)")
    assert "positive" not in llm.prompts[0]
    assert result.text == f"Okay. {Generator.load(domain='clinic', grammar=grammar).say('inform(result=positive)')}"


def test_relations_and_yes_or_no_are_in_the_acts(llm):
    llm.load().say("inform(price=$5) but inform(refundable=no)")
    assert llm.prompts[0].startswith("Acts: [inform(price={0})] but [inform(refundable=no)]\n")
