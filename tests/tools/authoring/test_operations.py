"""An operation that the bundled grammar lacks, added with no Python, and the tools for debugging it."""

import json
from pathlib import Path

import pytest

from nlgpipe import Generator

CONCESSION = """<grammar version="1">
  <operation name="concession" weight="40" prior="{prior}">
    <rule>
      <first acts="statement">?one.v[affirmative](I: ?x, ?these...)</first>
      <second>?two.v[negated](I: ?y, ?those...)</second>
      <when>corefer(?x, ?y)</when>
      <unless>is-a(?one, cost)</unless>
      <result>?first(APPEND: although(II: ?two(I: ?y[pronominal], ?those...)))</result>
    </rule>
    <example domain="travel" first="inform(wifi=yes)" second="inform(meal={meal})">{text}</example>
  </operation>
</grammar>"""
TEXT = "Your flight has wifi, although it doesn't have meal service."


def write(prior=50, meal="no", text=TEXT):
    Path("new.xml").write_text(CONCESSION.format(prior=prior, meal=meal, text=text))


@pytest.mark.parametrize(("prior", "wins"), [(50, True), (-50, False)])
def test_a_tenth_operation_is_used_and_wins_by_its_prior(nlgpipe, prior, wins):
    write(prior)
    turn = "inform(wifi=yes, meal=no)"
    assert not any("although" in plan.text for plan in Generator.load(domain="travel").plans(turn, 200))
    lines = nlgpipe("plans", "--json", "--grammar", "new.xml", "--domain", "travel", turn).lines
    assert {plan["text"]: plan["operations"] for plan in map(json.loads, lines)}[TEXT] == ["concession"]
    assert (nlgpipe("say", "--grammar", "new.xml", "--domain", "travel", turn).lines == [TEXT]) == wins


@pytest.mark.parametrize(
    ("changes", "failure"),
    [
        ({}, []),
        ({"text": "It has."}, ["new.xml:10: concession cannot make", "  wanted:  It has.", f"  nearest: {TEXT}"]),
        ({"meal": "yes"}, ['new.xml:10: concession does not apply to these acts; "nlgpipe grammar apply" says why']),
    ],
)
def test_its_example_is_run(nlgpipe, changes, failure):
    write(**changes)
    result = nlgpipe("grammar", "test", "new.xml")
    assert (result.lines, result.status) == (failure, 1 if failure else 0)


@pytest.mark.parametrize(
    ("first", "second", "line", "words"),
    [
        ("inform(wifi=yes)", "inform(meal=no)", "3: rule 1 makes", TEXT),
        ("request(month)", "inform(meal=no)", "4: ", "the first tree says request, and the rule takes only statement"),
        ("inform(wifi=no)", "inform(meal=no)", "4: ", 'the pattern wants [affirmative], and "have" is [negated]'),
        ("inform(wifi=yes)", "thank", "5: ", "the pattern wants a verb where the tree has a fixed phrase"),
        ("inform(return-date=Friday)", "inform(meal=no)", "6: ", "it needs that ?x and ?y speak of the same thing"),
        ("inform(price=$5)", "inform(meal=no)", "7: ", "<unless>is-a(?one, cost)</unless> blocks the rule"),
    ],
)
def test_apply_says_what_it_makes_or_why_not(nlgpipe, first, second, line, words):
    write()
    result = nlgpipe("grammar", "apply", "concession", first, second, "--grammar", "new.xml", "--domain", "travel")
    assert result.lines[0].startswith(f"new.xml:{line}") and words in result.lines[1]
    assert result.lines[2].startswith("    first:  ") and result.lines[3].startswith("    second: ")
    assert result.status == (0 if "makes" in line else 1)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["fragment", "implicit-confirm(dest-city=Dallas)"], 0, "  Going to Dallas.\n"),
        (["pronoun", "inform(wifi=yes)", "inform(price=$5)"], 0, "  Your flight has wifi. It costs $5.\n"),
        (["mrege", "bye", "bye"], 2, 'unknown operation "mrege"; did you mean "merge"?'),
        (["merge", "bye"], 2, "merge combines two acts"),
        (["merge", "inform(price=1)", "inform(price=1)"], 1, "makes one act of these two"),
        (["merge", "inform(price=1)", "inform(price=2)"], 1, 'the operation is not across-entities="true"'),
        (["but", "inform(wifi=yes)", "inform(wifi=no)"], 0, "first flight has wifi, but your second flight doesn't"),
        (["merge", "inform(price=1, wifi=no, meal=no)", "inform(stops=2, cabin=a)"], 1, "at most 4 acts"),
    ],
)
def test_apply_on_bundled_operations(nlgpipe, arguments, status, words):
    result = nlgpipe("grammar", "apply", *arguments, "--domain", "travel")
    assert result.status == status and words in result.out + result.err
