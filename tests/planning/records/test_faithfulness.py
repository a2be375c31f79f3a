"""Random records and relations. The text is read back by a reader that knows nothing of how it was planned."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlgpipe import Generator

GRAMMAR = """<grammar version="1"><domain name="inns" thing="hotel">
  <slot name="name" type="name" noun="name" mention="X"/>
  <slot name="price" type="money" noun="price" less="cheap"><predicate>cost X</predicate></slot>
  <slot name="town" type="place" noun="town"><predicate>stand in X</predicate></slot>
  <slot name="wifi" type="boolean" noun="wifi"><predicate>offer wifi</predicate></slot>
</domain></grammar>"""
FIELDS = {
    "price": st.sampled_from(["$5", "$20", "$100"]),
    "town": st.sampled_from(["Ely", "Rye"]),
    "wifi": st.booleans(),
}
WORD = re.compile(
    r"(?P<names>H\d(?:(?:, | and )H\d)*)(?! more)|(?P<all>[Tt]hese hotels)|(?P<price>\$\d+)|(?P<town>Ely|Rye)"
    r"|(?P<wifi>(?:n't )?offers? wifi)"
)
EXAMPLES = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@pytest.fixture(scope="module")
def inns(tmp_path_factory):
    path = tmp_path_factory.mktemp("inns") / "inns.xml"
    path.write_text(GRAMMAR)
    return Generator.load(grammar=path, domain="inns")


@st.composite
def hotels(draw, most, required=()):
    names = {*required, *draw(st.lists(st.sampled_from(list(FIELDS)), min_size=1))}
    rows = st.fixed_dictionaries({name: FIELDS[name] for name in sorted(names)})
    return [{"name": f"H{n}"} | row for n, row in enumerate(draw(st.lists(rows, min_size=2, max_size=most)))]


def facts_in(text, everyone):
    """Each fact is about the last subject before it, which is what a pronoun must mean."""
    facts, subjects = set(), []
    for found in WORD.finditer(text):
        if found.lastgroup in ("names", "all"):
            subjects = re.findall(r"H\d", found[0]) or everyone
        else:
            value = not found[0].startswith("n't") if found.lastgroup == "wifi" else found[0]
            facts |= {(name, found.lastgroup, value) for name in subjects}
    return facts


def facts_of(records):
    return {(row["name"], field, value) for row in records for field, value in row.items() if field != "name"}


@EXAMPLES
@given(hotels(7), st.integers(2, 5), st.sampled_from(["inform", "offer"]))
def test_each_fact_is_said_of_its_own_entity_and_the_rest_are_counted(inns, records, limit, act):
    chosen = records[:limit]
    for plan in inns.plans([{"act": act, "record": records, "limit": limit}], 5):
        assert facts_in(plan.text, [row["name"] for row in chosen]) == facts_of(chosen), plan.text
        assert f"{len(records)} hotels" in plan.text
        assert re.findall(r"(\d) more", plan.text) == [str(len(records) - limit)] * (len(records) > limit)


@EXAMPLES
@given(hotels(3), st.lists(st.sampled_from(["because", "but", "although", "if", "then"]), min_size=2, max_size=2))
def test_relations_keep_their_facts_and_are_all_said(inns, records, relations):
    cues = {
        "because": "because|, so ",
        "but": " but |however",
        "although": "although",
        "if": r"\bif ",
        "then": "then|after",
    }
    tree = {"act": "inform", "record": records[0]}
    for record, relation in zip(records[1:], relations, strict=False):
        tree = {"relation": relation, "acts": [tree], "support": [{"act": "inform", "record": record}]}
    for plan in inns.plans([tree], 5):
        assert facts_in(plan.text, []) == facts_of(records), plan.text
        assert all(re.search(cues[name], plan.text.lower()) for name in relations[: len(records) - 1]), plan.text


@EXAMPLES
@given(hotels(4, required=["price"]))
def test_each_comparison_is_true(inns, records):
    prices = {row["name"]: int(row["price"][1:]) for row in records}
    cheapest = [name for name, price in prices.items() if price == min(prices.values())]
    last = inns.say([{"act": "inform", "record": records}, "compare(price)"]).text.rpartition(". ")[2]
    if len(cheapest) == len(records):
        assert "the same price" in last
    elif len(records) == 2:
        assert re.fullmatch(rf"{cheapest[0]} is cheaper( than {min(prices.keys() - cheapest)})?\.", last)
    else:
        assert (re.findall(r"H\d", last), last.endswith("the cheapest.")) == (cheapest, True)
