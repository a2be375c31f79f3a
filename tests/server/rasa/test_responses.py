import pytest

from nlgpipe.errors import FileError
from nlgpipe.server.rasa import replies
from nlgpipe.server.rasa.domain import read_bot
from nlgpipe.server.rasa.placeholders import Values, filled_text
from nlgpipe.server.rasa.replies import Callback

DOMAIN = """
responses:
  utter_hi:
    - text: plain
    - text: gold
      condition: [{type: slot, name: tier, value: Gold}, {type: slot, name: known, value: true}]
    - text: slack
      channel: slack
    - text: slack and gold
      channel: slack
      condition: [{type: slot, name: tier, value: gold}]
  utter_any:
    - {text: one, id: a}
    - {text: two, id: b}
  utter_rich:
    - text: Hi {name}
      image: https://example.com/{name}.png
      buttons: [{title: "Not {name}", payload: '/deny{{"name": "{name}"}}'}]
      custom: {card: {lines: ["{name}", 3]}}
      metadata: {mine: 1, nlgpipe: greet()}
"""


@pytest.fixture
def answer(write):
    bot = read_bot([write("domain.yml", DOMAIN)])

    def answer(response, channel=None, slots=None, **more):
        call = Callback.read({"response": response, "channel": {"name": channel}, "tracker": {"slots": slots}, **more})
        return replies.own_wording(replies.pick(bot, call), call)

    return answer


@pytest.mark.parametrize(
    ("channel", "slots", "text"),
    [
        ("rest", {}, "plain"),
        ("rest", {"tier": "GOLD", "known": True}, "gold"),
        ("rest", {"tier": "gold", "known": False}, "plain"),
        ("slack", {"tier": "tin", "known": True}, "slack"),
        ("slack", {"tier": "gold", "known": True}, "slack and gold"),
    ],
)
def test_the_variation_that_rasa_would_pick(answer, channel, slots, text):
    assert answer("utter_hi", channel, slots) == {"text": text}


def test_equal_variations_take_turns_unless_one_is_named(answer):
    assert {answer("utter_any")["text"] for _ in range(60)} == {"one", "two"}
    assert {answer("utter_any", id="b")["text"] for _ in range(60)} == {"two"}


def test_an_unknown_response_is_an_empty_object(answer):
    assert answer("utter_default") == {}


def test_every_part_is_filled_and_arguments_win(answer):
    assert answer("utter_rich", slots={"name": "Al"}, arguments={"name": "Bo"}) == {
        "text": "Hi Bo",
        "image": "https://example.com/Bo.png",
        "buttons": [{"title": "Not Bo", "payload": '/deny{"name": "Bo"}'}],
        "custom": {"card": {"lines": ["Bo", 3]}},
        "metadata": {"mine": 1},
    }


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("Hello, {unset}!", "Hello!"),
        ("Hello {unset}, welcome.", "Hello, welcome."),
        ("{unset}, welcome.", "Welcome."),
        ("With {list}.", "With ham, egg and rice."),
        ("{name} and {unknown}", 'A "B" {list} and {unknown}'),
        ("{{name}} is {name}", '{name} is A "B" {list}'),
        ('/set{"who": "{name}"}', r'/set{"who": "A \"B\" {list}"}'),
        ('/set{{"all": {list}, "a": {{"b": 1}}}}', '/set{"all": ["ham", "egg", "rice"], "a": {"b": 1}}'),
        ('/set{"a": {"b": 1}}', '/set{"a": {"b": 1}}'),
        ("{owner[town]}, {owner][town}, {owner.town}, {owner['town']}", "Leeds, Leeds, Leeds, Leeds"),
        ("{list[0]}, {list[-1]}, {owner[pets][0][name]}", "ham, rice, Rex"),
        ("Hi {owner[nick]}, or {list[3]}, or {unset[a]}, or {owner.keys}.", "Hi, or, or, or."),
    ],
)
def test_placeholders(template, text):
    values = Values(unset=None, list=["ham", "egg", "rice"], name='A "B" {list}')
    values["owner"] = {"town": "Leeds", "pets": [{"name": "Rex"}]}
    assert filled_text(template, values, is_payload=template.startswith("/")) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("responses:\n  utter_a:\n\t- text: x\n", "domain.yml:3: not valid YAML"),
        ("responses:\n  utter_a:\n    text: x\n", 'domain.yml:3: the response "utter_a" must be a list'),
        ("responses:\n  utter_a:\n    - text: 3\n", 'domain.yml:3: "text" must be text'),
        ("responses:\n  utter_a:\n    - condition: [{name: a}]\n", "domain.yml:3: a condition needs"),
        ("responses:\n  utter_a:\n    - text: ${NOT_SET_ANYWHERE}\n", '"NOT_SET_ANYWHERE" is not set'),
        ("responses:\n  utter_a:\n    - translation: {de: 3}\n", 'the translation "de" must be text'),
        ("nlu: []\n", "not a Rasa domain"),
        ("responses: !!python/name:os.getcwd\n", "not valid YAML"),
    ],
)
def test_a_wrong_file_says_where(write, text, message):
    with pytest.raises(FileError) as error:
        read_bot([write("domain.yml", text)])
    assert message in str(error.value)


def test_a_folder_of_files_is_one_domain(write, tmp_path):
    write("a.yml", "responses: {utter_a: [{text: a}]}")
    write("b.yaml", "\ufeffresponses:\r\n  utter_b:\r\n  - text: yes\r\n")
    write("config.yml", "language: en")
    assert {name: v[0].message for name, v in read_bot([tmp_path]).responses.items()} == {
        "utter_a": {"text": "a"},
        "utter_b": {"text": "yes"},
    }
