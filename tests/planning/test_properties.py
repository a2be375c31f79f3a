"""What holds for every turn. The examples are drawn from a fixed seed."""

import json
import os
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from hypothesis import given, settings
from hypothesis import strategies as st

from nlgpipe import Generator
from nlgpipe.grammar.layers import Grammar
from nlgpipe.realizers.styles.measures import STYLES

GRAMMAR = Grammar()
NLG = Generator.load()
VALUED = (
    *("inform", "offer", "recommend", "confirm", "implicit-confirm", "explicit-confirm", "request", "select"),
    *("inform-count", "inform-no-match", "inform-only-match", "inform-all", "notify-success", "notify-failure"),
)
BARE = ("notify-success", "notify-failure", "offer-intent", "req-more", "goodbye", "greet")
DETAILED = ("notify-success", "notify-failure")
FAULTS = re.compile(r"  | [.,?!:]|[.,?!:]{2}|\b(\w+) \1\b|^[a-z]|[.?!] [a-z]|[^.?!]$|[_{}]|\bNone\b(?! of the )")
# Words that a manager uses for a value's absence or for a yes or a no, and what a slot's type reformats.
SPECIAL = re.compile(r"(?i)\s*(none|null|yes|no|true|false|do ?n.?t.?care|do n't care)?\s*")


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


@st.composite
def turns(draw):
    """Up to six acts on different slots of a bundled domain, each value a number that occurs once."""
    name = draw(st.sampled_from(GRAMMAR.domain_names()))
    domain = GRAMMAR.domain(name)
    slots = draw(st.lists(st.sampled_from(list(domain.slots.values())), min_size=1, max_size=6, unique=True))
    kinds = draw(st.lists(st.sampled_from(VALUED), min_size=1, max_size=2))
    acts = []
    for index, slot in enumerate(slots):
        act = draw(st.sampled_from(kinds))
        literal = [[f"{index + 1}70"], [f"{index + 1}70", f"{index + 1}80"]]
        values = draw(st.sampled_from([["yes"], ["no"]] if slot.type.name == "boolean" else [literal[0], *literal]))
        values = draw(st.sampled_from([values] * 6 + [["dontcare"]] + [[]] * (4 if act == "request" else 0)))
        acts.append({"act": act, "slot": slot.name, "values": values, "entity": draw(st.sampled_from("aaaab"))})
    acts += [
        {"act": act, "entity": "a"} for act in draw(st.lists(st.sampled_from(BARE), max_size=1)) if act not in kinds
    ]
    intent = draw(st.sampled_from([None, *(intent.name for intent in domain.intents.values())]))
    style = draw(st.sampled_from([[]] * 10 + [[style] for style in STYLES]))
    return {"domain": name, "intent": intent, "acts": acts, "style": style, "seed": draw(st.integers(0, 3))}


def leaves(node):
    return [leaf for child in node["children"] for leaf in leaves(child)] if "children" in node else [node]


@seeded(300)
@given(turns())
def test_every_candidate_says_each_act_exactly_once(turn):
    values = [value for act in turn["acts"] for value in act.get("values", []) if value[0].isdigit()]
    slots = Counter(act["slot"] for act in turn["acts"] if "slot" in act)
    for plan in NLG.plans(turn):
        assert Counter(leaf["slot"] for leaf in leaves(plan.tree) if leaf["slot"]) == slots
        assert sorted(re.findall(r"\d{3}", plan.text)) == sorted(values), plan.text
        assert not FAULTS.search(plan.text), plan.text


@seeded(100)
@given(turns())
def test_turning_a_yes_into_a_no_changes_the_text(turn):
    for act in turn["acts"]:
        if act.get("values") == ["yes"]:
            flipped = turn | {"acts": [other | {"values": ["no"]} if other is act else other for other in turn["acts"]]}
            assert not {plan.text for plan in NLG.plans(turn)} & {plan.text for plan in NLG.plans(flipped)}


AWKWARD = [
    "{0}",
    "{x}",
    "$slot1",
    "St. Mary's",
    "5 p.m.",
    "a",
    "X",
    "\\1",
    "%s",
    "<b>",
    " padded ",
    "two\nlines",
    "😀",
    ".",
]
ANY_VALUE = st.one_of(st.sampled_from(AWKWARD), st.text(min_size=1)).filter(lambda text: not SPECIAL.fullmatch(text))


@seeded(300)
@given(
    st.sampled_from(["inform", "offer", "confirm", "implicit-confirm", "explicit-confirm", "recommend"]),
    st.dictionaries(
        st.sampled_from(["airline", "dest-city", "cabin", "flight-number", "oddity"]), ANY_VALUE, min_size=1
    ),
)
def test_any_value_comes_out_intact_with_a_true_span(act, values):
    result = NLG.say([{"act": act, "slot": slot, "values": [value]} for slot, value in values.items()], domain="travel")
    assert len(result.spans) == len(values)
    assert {span.slot: result.text[span.start : span.end] for span in result.spans} == values


@seeded(200)
@given(st.text(min_size=1, max_size=30), st.sampled_from(VALUED), st.sampled_from([["v1"], ["yes"], ["no"], ["3"]]))
def test_any_slot_name_can_be_said(name, act, values):
    if re.search(r"[^\s_-]", name):
        result = NLG.say([{"act": act, "slot": name, "values": values}])
        assert len(result.spans) == (values[0] not in ("yes", "no"))


@seeded(2)
@given(st.lists(turns(), min_size=25, max_size=25))
def test_same_seed_gives_the_same_text_in_another_process(nlgpipe, sample):
    sample = [turn | {"variety": 0.5} for turn in sample]
    lines = "\n".join(map(json.dumps, reversed(sample))).encode()
    output = nlgpipe("batch", stdin=lines, env=os.environ | {"PYTHONHASHSEED": "12345"}).stdout
    assert [json.loads(line)["text"] for line in output.splitlines()][::-1] == [NLG.say(turn).text for turn in sample]


@seeded(2)
@given(st.lists(turns(), min_size=15, max_size=15))
def test_threads_and_the_cache_change_no_answer(sample):
    shared = Generator.load()
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(shared.say, sample * 3)) == [NLG.say(turn) for turn in sample] * 3
