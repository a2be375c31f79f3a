"""Each kind of act and value, and a sentence that must be among its alternatives."""
# ruff: noqa: E501

from datetime import date, time

import pytest

from nlgpipe import Generator

RESTAURANT = {"domain": "Restaurants_1", "intent": "ReserveRestaurant"}
HOTEL = {"domain": "Hotels_1", "intent": "SearchHotel"}
TRAVEL = {"domain": "travel"}

SAID = [
    (RESTAURANT, "confirm(restaurant_name=Sipan, city=Saratoga, party_size=1, date=today, time=11:30 am)", "Please confirm that you would like to book a table for 1 at Sipan in Saratoga today at 11:30 am."),
    (RESTAURANT, "request(cuisine=[Thai, Greek])", "What kind of food would you like? For example, Thai or Greek?"),
    (RESTAURANT, "notify_failure() offer(time=1 pm)", "Sorry, I couldn't book the table. How about a table at 1 pm?"),
    (RESTAURANT, "notify_success()", "Your table is booked."),
    (RESTAURANT, "offer_intent(intent=ReserveRestaurant)", "Would you like to book a table?"),
    (RESTAURANT, "req_more()", "Is there anything else I can help you with?"),
    (RESTAURANT, "goodbye()", "Have a great day."),
    (HOTEL, "offer(hotel_name=[Zoe, Ritz, Eden])", "How about Zoe, Ritz or Eden?"),
    (HOTEL, "inform_count(count=1) offer(hotel_name=Zoe)", "I found 1 hotel: Zoe."),
    (HOTEL, "inform_count(count=0)", "I found no hotels."),
    (HOTEL, "inform(has_wifi=False)", "The hotel doesn't have wifi."),
    (HOTEL, "inform-count(count=3, has_wifi=dontcare)", "I found 3 hotels, whether or not they have wifi."),
    (HOTEL, "inform-no-match(destination=Rome, has_wifi=yes)", "Sorry, I couldn't find any hotels in Rome that have wifi."),
    (HOTEL, "inform-only-match(hotel_name=Zoe, destination=Rome)", "Zoe is the only hotel in Rome."),
    (TRAVEL, "explicit-confirm(orig-city=Newark)", "Did you say you are leaving from Newark?"),
    (TRAVEL, "implicit-confirm(airline=dontcare)", "Any airline is fine."),
    (TRAVEL, "implicit-confirm(depart-date=tomorrow)", "You are leaving tomorrow."),
    (TRAVEL, "implicit-confirm(depart-date=day after tomorrow)", "You are leaving the day after tomorrow."),
    (TRAVEL, "implicit-confirm(depart-date=3rd of May)", "You are leaving on the 3rd of May."),
    (TRAVEL, "implicit-confirm(month=2, day-number=22)", "You are leaving on February the 22nd."),
    (TRAVEL, "inform(stops=0)", "Your flight is nonstop."),
    (TRAVEL, "inform(stops=1)", "Your flight has 1 stop."),
    (TRAVEL, "inform(stops=2)", "Your flight has 2 stops."),
    (TRAVEL, "inform(duration=95)", "Your flight takes 95 minutes."),
    (TRAVEL, "inform(duration=2 hours)", "Your flight takes 2 hours."),
    (TRAVEL, "inform(price=unknown)", "The price is unknown."),
    (TRAVEL, "inform(seat=aisle)", "You have an aisle seat."),
    (TRAVEL, "inform(wifi=yes, meal=no)", "Your flight has wifi but no meal service."),
    (TRAVEL, "inform(wifi=no, meal=no)", "Your flight doesn't have wifi or meal service."),
    (HOTEL, "offer(hotel_name=Zoe, star_rating=4) offer(hotel_name=Ritz, star_rating=5)", "Zoe has 4 stars and Ritz has 5 stars. Would you like one of these?"),
    (TRAVEL, "offer(stops=[0,1,2])", "How about a flight that has no stops, 1 stop or 2 stops?"),
    (TRAVEL, "offer(airline=KLM, wifi=[yes,no])", "How about a KLM flight? You can choose whether it has wifi."),
    (TRAVEL, "inform(depart-time=12:10, arrive-time=14:00)", "Your flight leaves at 12:10 pm and arrives at 2 pm."),
    (TRAVEL, "inform(price=None)", "I don't have any information about the price."),
    (TRAVEL, "inform(airline='None')", "The airline is listed as none."),
    ({}, "inform(country=NO)", "It is in NO."),
    ({}, "inform(answer=no)", "The answer is no."),
    ({}, "confirm(adults=2, children=1)", "Please confirm: you would like an option for 2 adults and 1 child."),
    ({}, "inform(name=Aromi, phone=555, postcode=94107)", "Aromi's postcode is 94107. Its phone number is 555."),
]  # fmt: skip

NEVER = [
    (TRAVEL, "implicit-confirm(dest-city=Denver) request(orig-city)", "from to"),
    (TRAVEL, "request(depart-date) request(depart-time)", "When"),
    (TRAVEL, "offer(wifi=yes, price=$9)", "wifi that"),
    (TRAVEL, "confirm(tickets=2, arrive-time=5)", "tickets. It"),
    (TRAVEL, "confirm(depart-date=Monday, return-date=Friday)", "return flight leaves on Friday on"),
    (TRAVEL, "inform(duration=95, refundable=no)", "but"),
    (TRAVEL, "inform(depart-time=5, return-date=Friday, price=$9)", "Friday and it"),
    (TRAVEL, "inform-no-match(dest-city=Rome, nonstop=yes)", ". "),
    (HOTEL | {"intent": "ReserveHotel"}, "confirm(destination=Rome, number_of_days=2)", "a room"),
    (RESTAURANT, "request(city) request(has_live_music)", ", and"),
    ({"domain": "Services_2"}, "inform_count(count=7) offer(dentist_name=Lee, city=Rome)", "including Lee. They"),
    (TRAVEL, "inform(stops=1, wifi=yes)", "stop and wifi"),
    (HOTEL, "inform_count(count=7, has_wifi=yes)", "some hotels"),
]


@pytest.mark.parametrize(("where", "acts", "text"), SAID, ids=[row[1] for row in SAID])
def test_sentence_is_among_the_alternatives(nlg, where, acts, text):
    assert text in [plan.text for plan in nlg.plans(acts, n=60, **where)]


@pytest.mark.parametrize(("where", "acts", "phrase"), NEVER, ids=[row[2] for row in NEVER])
def test_phrase_is_in_no_alternative(nlg, where, acts, phrase):
    assert [plan.text for plan in nlg.plans(acts, n=150, **where) if phrase in plan.text] == []


def test_the_winner_for_a_reservation(nlg):
    where, acts, text = SAID[0]
    assert nlg.say(acts, **where).text == text


@pytest.mark.parametrize(
    ("slot", "value", "said"),
    [
        ("depart-date", "2027-03-01", "March 1, 2027"),
        ("depart-date", date(2027, 3, 1), "March 1, 2027"),
        ("depart-date", "2027-02-30", "2027-02-30"),
        ("depart-time", "19:30", "7:30 pm"),
        ("depart-time", "10:30", "10:30"),
        ("depart-time", "10:30:00", "10:30 am"),
        ("depart-time", time(0, 0), "12 am"),
        ("depart-time", "2027-03-01T08:05:00Z", "March 1, 2027 at 8:05 am UTC"),
        ("depart-time", "19:30:00+02:00", "7:30 pm UTC+2"),
        ("price", {"amount": 1234.5, "currency": "EUR"}, "€1,234.50"),
        ("stops", 2, "2"),
        ("stops", 2.0, "2"),
        ("airline", "2027-03-01", "2027-03-01"),
        ("airline", "True", "True"),
    ],
)
def test_only_a_slots_type_reformats_a_value(travel, slot, value, said):
    result = travel.say([{"act": "inform", "slot": slot, "values": [value]}])
    assert [result.text[span.start : span.end] for span in result.spans] == [said]


@pytest.mark.parametrize("act", ["inform", "offer", "confirm", "implicit-confirm", "explicit-confirm", "request"])
@pytest.mark.parametrize("value", [None, "", []])
@pytest.mark.parametrize("slot", ["price", "wifi"])
def test_none_never_reaches_the_text(travel, act, slot, value):
    result = travel.say([{"act": act, "slot": slot, "values": [value]}])
    assert "None" not in result.text
    assert "has wifi." not in result.text.replace("whether your flight has wifi.", "")
    assert result.spans == ()


def test_entities_and_domains_are_told_apart(nlg):
    def inform(slot, value, **where):
        return {"act": "inform", "slot": slot, "values": [value], **where}

    two = [inform("has_wifi", True, entity="x"), inform("has_wifi", False, entity="y")]
    assert nlg.say(two, **HOTEL).text == "The first hotel has wifi, but the second hotel doesn't have wifi."
    for plan in nlg.plans([inform("phone", "111", domain="hotel"), inform("phone", "222", domain="taxi")]):
        assert plan.text.index("hotel") < plan.text.index("111") < plan.text.index("taxi") < plan.text.index("222")


def test_each_question_and_outcome_says_which_thing_it_is_about(nlg):
    acts = [{"act": "request", "slot": "depart-time", "entity": entity} for entity in (2, 1)]
    for plan in nlg.plans(acts, **TRAVEL):
        assert plan.text.index("first flight") < plan.text.index("second flight")
    outcomes = [{"act": "notify-success", "domain": "hotel"}, {"act": "notify-failure", "domain": "taxi"}]
    assert all("taxi" in plan.text for plan in nlg.plans(outcomes))


@pytest.mark.parametrize(
    ("slot", "acts", "text"),
    [
        ('type="money"><predicate>cost $X</predicate>', "inform(s=11)", "The box costs $11."),
        ('type="money"><predicate>cost $X</predicate>', "inform(s=€11)", "The box costs €11."),
        ('type="money"><predicate>have a $X fee</predicate>', "inform(s=11)", "The box has an $11 fee."),
        ('type="money" currency="GBP"><predicate>cost X</predicate>', "inform(s=1200.5)", "The box costs £1,200.50."),
        ('type="boolean"><predicate>never close</predicate>', "inform(s=yes)", "The box never closes."),
        ('type="boolean"><predicate>never close</predicate>', "inform(s=no)", "The box closes."),
        ('type="boolean"><predicate>have no stairs</predicate>', "inform(s=no)", "The box has stairs."),
        ('type="boolean"><modifier>without a lid</modifier>', "inform(s=no)", "The box comes with a lid."),
    ],
)
def test_a_written_phrase_is_said(write, slot, acts, text):
    domain = f'<domain name="d" thing="box"><slot name="s" {slot}</slot></domain>'
    assert (
        Generator.load(domain="d", grammar=write("g.xml", f'<grammar version="1">{domain}</grammar>')).say(acts).text
        == text
    )
