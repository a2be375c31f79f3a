from pathlib import Path

import pytest

from nlgpipe.server.rasa.domain import read_bot
from nlgpipe.server.rasa.lint import warnings

DOMAIN = """
slots:
  vet: {{type: text}}
  open: {{type: bool}}
  sum: {{type: float}}
  tier: {{type: categorical, values: [gold, tin]}}
actions: [{}]
responses:
  utter_a:
    - {}
"""


@pytest.fixture
def lint(write):
    return lambda variation, actions="": list(
        warnings(read_bot([write("domain.yml", DOMAIN.format(actions, variation))]))
    )


@pytest.mark.parametrize(
    ("variation", "warning"),
    [
        ("text: With {vett}.", 'the placeholder "vett" is not a slot; did you mean "vet"?'),
        ("text: With { vet }.", 'the placeholder " vet " is not a slot; did you mean "vet"?'),
        ("text: It is {sum:.2f}.", 'the placeholder "sum:.2f" is not a slot'),
        ("buttons: [{title: '{vett[name]}'}]", 'the placeholder "vett" is not'),
        ("translation: {de: 'Bei {arzt}'}", 'the placeholder "arzt" is not'),
        ("metadata: {nlgpipe: 'inform(vet={vett})'}", 'the placeholder "vett" is not'),
        ("{text: '{{ vett }}', metadata: {template: jinja}}", 'the placeholder "vett" is not'),
        ("{text: '{% if vet %}', metadata: {template: jinja}}", "not valid Jinja: Unexpected end"),
        ("{text: '{{ vet | shout }}', metadata: {template: jinja}}", "not valid Jinja: No filter named 'shout'"),
        ("metadata: {template: jinja2}", 'unknown template engine "jinja2"; did you mean "jinja"?'),
        ("condition: [{name: opne, value: true}]", 'there is no slot "opne"; did you mean "open"?'),
        ("condition: [{name: open, value: yes}]", 'the slot "open" is true or false, so it is never the text "yes"'),
        ("condition: [{name: vet, value: 01234}]", 'the slot "vet" is text, so it is never 01234 without quotes'),
        ("condition: [{name: tier, value: glod}]", 'the slot "tier" has no value "glod"; did you mean "gold"?'),
        ("condition: [{name: tier, value: gold}, {name: tier, value: tin}]", 'two values of "tier"'),
        ("condition: slots.opne == true", 'there is no slot "opne"'),
        ("condition: open", '"open" is undefined; write "slots." before a slot'),
        ("condition: slots.tier is gold", '"gold" is undefined'),
        ("condition: slots.tier is 'Gold'", 'has no value "Gold"; did you mean "gold"?'),
        ("condition: slots.sum > '3'", 'is a number, so it is never the text "3"'),
        ("condition: slots.open and", "never holds: it is not complete"),
        ("condition: slots.open && slots.vet", 'never holds: "&&" is not expected'),
    ],
)
def test_a_fault_is_named_with_its_line(lint, variation, warning):
    (found,) = lint(variation)
    assert "domain.yml:10: " in found and warning in found


@pytest.mark.parametrize(
    "variation",
    [
        "text: '{vet} {vet[0]} {{literal}} {requested_slot}'",
        """buttons: [{payload: '/set{"a": {"b": 1}}'}, {payload: '/set{{"a": "{vet}"}}'}]""",
        "{text: '{% for a in range(2) %}{{ a }}{{ context.x }}{% endfor %}', metadata: {template: jinja}}",
        "condition: [{name: tier, value: Gold}, {name: vet, value: null}, {name: sum, value: 3}]",
        "condition: slots.language == 'de' and slots.open is true and slots.vet is not null and slots.sum > 3",
    ],
)
def test_what_is_right_passes(lint, variation):
    assert lint(variation) == []


def test_a_custom_action_may_pass_any_argument(lint):
    assert (len(lint("text: '{balance} {vett}'", "action_check")), len(lint("text: '{balance} {vett}'"))) == (1, 2)


def test_a_response_that_is_used_must_exist(lint, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "rules.yml").write_text("rules:\n- steps:\n  - action: utter_a\n  - action: utter_c\n")
    listed, in_rule = lint("text: Hi", "utter_b")
    assert 'there is no response "utter_b"' in listed and 'rules.yml: there is no response "utter_c"' in in_rule


def test_the_example_bot_passes():
    assert list(warnings(read_bot([Path(__file__).parents[3] / "examples" / "rasa" / "domain.yml"]))) == []
