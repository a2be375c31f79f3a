# ruff: noqa: E501
import re

import pytest

from nlgpipe import Generator, OptionError, TurnError
from nlgpipe.acts.reader import parse_turn, read_turn, turn_record
from nlgpipe.acts.strings import format_acts

PRICE, STOPS = "inform(price=$90)", "inform(stops=2)"
NOW = "2026-12-26T10:00"
HOTELS = """<grammar version="1"><domain name="inns" thing="hotel">
  <slot name="name" type="name" noun="name" mention="X"/>
  <slot name="price" type="money" noun="price" less="cheap"><predicate>cost X</predicate></slot>
  <slot name="rating" type="rating" noun="rating"><predicate>be rated X</predicate></slot>
  <slot name="opening" type="time" noun="opening time"><predicate>open at X</predicate></slot>
  <slot name="expiry" type="date" noun="expiry date"><predicate>expire on X</predicate></slot>
</domain>%s</grammar>"""


@pytest.fixture(scope="module")
def inns(tmp_path_factory):
    path = tmp_path_factory.mktemp("inns") / "inns.xml"
    path.write_text(HOTELS % "")
    return Generator.load(grammar=path, domain="inns")


@pytest.mark.parametrize(
    ("acts", "text"),
    [
        (f"{PRICE} because {STOPS}", "Your flight costs $90 because it has 2 stops."),
        (f"{PRICE} but inform(wifi=no)", "Your flight costs $90 but doesn't have wifi."),
        (f"request(depart-date) because {STOPS}", "Your flight has 2 stops, so what date would you like to leave?"),
        (
            f"greet {PRICE} because {STOPS} goodbye",
            "Hello. Your flight costs $90 because it has 2 stops. Have a great day.",
        ),
    ],
)
def test_sentences(travel, acts, text):
    assert travel.say(acts).text == text


@pytest.mark.parametrize(
    ("relation", "orders"),
    [
        ("because", [r"\$90.*because.*2 stops", r"2 stops, so .*\$90"]),
        ("although", [r"\$90, although.*2 stops", r"^Although .*2 stops, .*\$90"]),
        ("if", [r"\$90 if .*2 stops", r"^If .*2 stops, .*\$90"]),
        ("but", [r"\$90.* but .*2 stops", r"\$90\. However, .*2 stops"]),
        ("then", [r"\$90, and then .*2 stops", r"\$90\. After that, .*2 stops"]),
    ],
)
def test_each_relation_has_several_wordings_and_none_reverses_it(travel, relation, orders):
    texts = [plan.text for plan in travel.plans(f"{PRICE} {relation} {STOPS}", 40)]
    texts = [text for text in texts if "2 stops" in text]
    assert all(any(re.search(order, text) for order in orders) for text in texts)
    assert all(any(re.search(order, text) for text in texts) for order in orders)


def test_all_of_a_side_stays_in_the_relation(travel):
    for plan in travel.plans(f"{PRICE} because {{{STOPS} inform(depart-time=5)}}", 40):
        cause = re.search(r"because ([^.]*)|^([^.]*), so ", plan.text)
        assert "2" in cause[0] and "5" in cause[0], plan.text
    for plan in travel.plans(f"{{{PRICE} request(depart-date)}} if {STOPS}", 40):
        assert re.fullmatch(r"If [^.?]*[.?] In that case, [^.?]*[.?]", plan.text)


@pytest.mark.parametrize(
    ("reason", "ending"),
    [
        ("it isn't available", " because it isn't available."),
        ("severe weather", " because of severe weather."),
        ("Card declined.", ": Card declined."),
        ("OUT_OF_STOCK", ": out of stock."),
    ],
)
def test_the_reason_of_a_failure_is_its_cause(travel, reason, ending):
    text = travel.say(f'notify-failure(reason="{reason}")', intent="book-flight").text
    assert re.fullmatch(r"Sorry, I .* book the flight" + re.escape(ending), text)


def test_json_and_strings_nest_alike_and_are_written_back():
    text = "{a() because {b(x=1) c()}} but d()"
    inner = {"relation": "because", "acts": [{"act": "a"}], "support": ["b(x=1) c"]}
    turn = read_turn([{"relation": "but", "acts": [inner], "support": [{"act": "d"}]}])
    assert turn == read_turn("a because {b(x=1) c} but d") == parse_turn(text, "ACTS") == read_turn(turn_record(turn))
    assert format_acts(turn.acts) == text


def test_the_text_plan_is_a_graph_of_its_relations(travel):
    graph = travel.stages(f"{PRICE} because {{{STOPS} but inform(wifi=no)}}").text_plan.graph
    edges = {edge for edge in graph.edges if edge[2] in ("because", "but")}
    assert edges == {(0, 1, "because"), (0, 2, "because"), (1, 2, "but")}


def test_a_name_with_a_space_stays_one_act(travel):
    spaced = "greet implicit confirm(orig-city=Oslo, dest-city=Rome) but notify failure"
    assert travel.say(spaced).text == travel.say(spaced.replace("t c", "t-c").replace("y f", "y-f")).text


def test_a_users_act_of_the_same_name_keeps_its_meaning(write):
    own = '<grammar version="1"><act name="then" place="1"><form name="a">"that is all".canned</form></act></grammar>'
    nlg = Generator.load(grammar=write("g.xml", own), domain="travel")
    for acts in (f"greet then {PRICE}", f"greet {PRICE} then"):
        assert nlg.say(acts).text == "Hello. Your flight costs $90. That is all."


@pytest.mark.parametrize(
    ("acts", "message"),
    [
        (f"because {PRICE}", '"because" stands between two acts'),
        (f"{{{PRICE} but {STOPS}", 'a "{" is never closed'),
        (f"{PRICE}}}", 'a "}" closes no "{"'),
        (f"{PRICE} because request(stops)", "need statements on their right"),
        (" but ".join([PRICE] * 10), "nested more than 8 deep"),
        ([{"relation": "becuase", "acts": [PRICE], "support": [STOPS]}], 'did you mean "because"?'),
        ([{"relation": "if", "acts": [PRICE]}], 'needs an act in both "acts" and "support"'),
        (f"{PRICE} compare(price)", 'compare needs two or more things that have the slot "price"'),
    ],
)
def test_errors(travel, acts, message):
    with pytest.raises(TurnError) as error:
        travel.say(acts)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("slot", "values", "comparison"),
    [
        ("price", ["$1,200", "$90"], "B is cheaper."),
        ("price", ["$9", "$10", "$11"], "Of these, A is the cheapest."),
        ("price", ["$9", "$10", "$9.00"], "Of these, A and C are the cheapest."),
        ("price", ["$9", "$9.00"], "These hotels have the same price."),
        ("rating", ["4.5", "10"], "B has a higher rating."),
        ("opening", ["1 pm", "11:30 am", "12:15 pm"], "Of these, B has the earliest opening time."),
        ("expiry", ["2027-03-01", "2026-04-01"], "B has an earlier expiry date."),
        ("price", ["$9", "€5"], None),
        ("price", ["$9", "under $5"], None),
        ("opening", ["9:30", "1:00"], None),
    ],
)
def test_comparisons(inns, slot, values, comparison):
    facts = " ".join(f'inform(name={name}, {slot}="{value}")' for name, value in zip("ABC", values, strict=False))
    text = inns.say(f"{facts} compare({slot})").text
    assert text.endswith(f". {comparison}") if comparison else text == inns.say(facts).text


def test_a_comparison_is_of_the_entries_that_are_said(inns):
    hotels = [{"name": name, "price": f"${price}"} for name, price in zip("ABCD", (5, 3, 4, 1), strict=True)]
    text = inns.say([{"act": "inform", "record": hotels, "limit": 3}, "compare(price)"]).text
    assert text.endswith("Of these, B is the cheapest. There is 1 more hotel.")


@pytest.mark.parametrize("kind", ['relation="and"', 'across-entities="true"'])
def test_an_operation_can_be_guarded_by_an_order(write, kind):
    only = f"""<operation name="only" {kind} weight="1000" prior="50"><rule>
      <first>cost.v(I: ?a, II: ?x)</first><second>cost.v(I: ?b, II: ?y)</second><when>less(?y, ?x)</when>
      <result>but(COORD: ?first, COORD: cost.v(I: ?b, ATTR: only, II: ?y))</result></rule></operation>"""
    nlg = Generator.load(grammar=write("g.xml", HOTELS % only), domain="inns")
    assert nlg.say("inform(name=A, price=$9) inform(name=B, price=$5)").text == "A costs $9, but B only costs $5."
    assert "only" not in nlg.say("inform(name=A, price=$5) inform(name=B, price=$9)").text


@pytest.mark.parametrize(
    ("acts", "text"),
    [
        ("offer(name=A, price=$4) offer(name=B)", r"[^B]*\$4[^B]*[.?] [^$]*B[^$]*"),
        ("offer(name=A) inform(name=B, price=$4)", r"[^B]*A[.?] B costs \$4\."),
        ("offer(name=A) offer(name=B)", r"[^.?]*A or B[.?]"),
    ],
)
def test_a_fact_stays_with_its_own_name(inns, acts, text):
    assert [plan.text for plan in inns.plans(acts) if not re.fullmatch(text, plan.text)] == []


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("2026-10-01", "A expired on October 1."),
        ("2025-10-01", "A expired on October 1, 2025."),
        ("2026-12-25T22:14:09", "A expired yesterday at 10:14 pm."),
        ("2026-12-26", "A expires today."),
        ({"date": "2026-12-27"}, "A will expire tomorrow."),
        ("2027-01-01", "A will expire on Friday."),
        ("2027-01-02", "A will expire on January 2, 2027."),
        ("next week", "A expires next week."),
    ],
)
def test_now_chooses_the_tense_and_near_days_are_named(inns, value, text):
    flat = ["inform(name=A)", {"act": "inform", "slot": "expiry", "value": value}]
    for acts in (flat, [{"act": "inform", "record": {"name": "A", "expiry": value}}]):
        assert inns.say({"acts": acts, "now": NOW}).text == text


def test_a_now_that_cannot_be_used_is_a_warning_on_a_turn_and_an_error_as_an_option(inns):
    result = inns.say({"acts": "inform(name=A, expiry=2026-10-01)", "now": 12})
    assert result.text == "A expires on October 1, 2026."
    assert result.fallback.startswith('"now" must be an ISO 8601 date and time')
    with pytest.raises(OptionError, match="ISO 8601"):
        Generator.load(now="soon")
    assert "yesterday" in Generator.load(domain="travel", now=NOW).say("inform(depart-date=2026-12-25)").text


LOANS = """<grammar version="1"><domain name="loans" thing="loan">
  <slot name="lender" type="name"><modifier>from X</modifier></slot>
  <slot name="number" type="code" identifies="true" mention="loan X"/>
  <slot name="rate" type="measure" less="cheap"><predicate>charge X</predicate></slot>
  <slot name="fees" type="count"><predicate>have X fees</predicate></slot>
  <slot name="insured" type="boolean"><predicate>have insurance</predicate></slot>
  <slot name="holder" type="name" noun="holder's name"/>
  <slot name="base" type="measure" noun="today's rate"/>
</domain></grammar>"""


@pytest.mark.parametrize(
    ("acts", "text"),
    [
        ("inform(lender=A, rate=4%) inform(lender=B, rate=5%)", "The loan from A charges 4% and the loan from B charges 5%."),
        ("offer(number=1, rate=4%) offer(number=2, rate=5%) compare(rate)", "Loan 1 charges 4% and loan 2 charges 5%. Loan 1 is cheaper. Would you like one of these?"),
        ("inform(rate=4%) if inform(number=7)", "The loan charges 4% if the number is 7."),
        ("apologize notify-failure", "Sorry, I couldn't do that."),
        ("inform(holder=Ann)", "The holder's name is Ann."),
        ("inform(base=4%)", "Today's rate is 4%."),
    ],
)  # fmt: skip
def test_things_are_told_apart(write, acts, text):
    assert Generator.load(grammar=write("g.xml", LOANS), domain="loans").say(acts).text == text


def test_no_does_not_reach_over_a_second_object(write):
    nlg = Generator.load(grammar=write("g.xml", LOANS), domain="loans")
    assert not [plan for plan in nlg.plans("inform(fees=0, insured=yes)") if "no fees and insurance" in plan.text]


def test_things_that_were_not_found_are_not_compared(inns):
    missing = "inform-no-match(name=Ritz, price=$30) inform-no-match(name=Savoy, price=$40)"
    assert inns.say(f"{missing} compare(price)").text == inns.say(missing).text


def test_a_comma_parts_a_statement_from_a_question():
    plans = Generator.load(domain="travel").plans("inform-no-match(dest-city=Reno) but offer(dest-city=Oslo)", 40)
    assert {match[0] for plan in plans for match in re.finditer(r",? but how", plan.text)} == {", but how"}
