"""Facts that share a verb are said with it once."""

import pytest

from nlgpipe import Generator

GRAMMAR = """<grammar version="1"><domain name="stable" thing="horse">
  <slot name="food" noun="food"><predicate>like X</predicate></slot>
  <slot name="treat" noun="treat"><predicate>like X</predicate></slot>
  <slot name="toy" noun="toy"><predicate>like X</predicate></slot>
  <slot name="ration" noun="ration"><predicate>eat X</predicate></slot>
  <slot name="mealtime" type="time" noun="mealtime"><predicate>eat at X</predicate></slot>
  <slot name="dose" type="count" noun="dose"><clause>take X drops</clause></slot>
  <slot name="drink" noun="drink"><clause>take it with X</clause></slot>
</domain></grammar>"""


@pytest.fixture(scope="module")
def nlg(tmp_path_factory):
    (path := tmp_path_factory.mktemp("stable") / "stable.xml").write_text(GRAMMAR)
    return Generator.load(grammar=path, domain="stable")


@pytest.mark.parametrize(
    ("turn", "text"),
    [
        ("inform(food=hay, treat=carrots, toy=rope)", "The horse likes hay, carrots and rope."),
        ("inform(ration=oats, mealtime=7 am)", "The horse eats oats at 7 am."),
        ("inform(dose=3, drink=water)", "Take 3 drops with water."),
    ],
)
def test_the_verb_is_said_once(nlg, turn, text):
    assert nlg.say(turn).text == text
