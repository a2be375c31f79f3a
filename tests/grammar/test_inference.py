"""Wording from a schema alone. The services here are invented for these tests."""
# ruff: noqa: E501

import json

import pytest

from nlgpipe import Generator
from nlgpipe.grammar.layers import Grammar

YES_NO = {"is_categorical": True, "possible_values": ["True", "False"]}


def service(name, slots, intents):
    return {
        "service_name": name,
        "slots": [{"name": n, "description": d, **(more[0] if more else {})} for n, d, *more in slots],
        "intents": [{"name": n, "description": d} for n, d in intents],
    }


SERVICES = [
    service(
        "Inns",
        [
            ("hotelName", ""),
            ("qty", "Number of rooms to reserve"),
            ("flag7", "Whether the hotel has wifi", YES_NO),
            ("hasParking", ""),
            ("petsAllowed", "", YES_NO),
            ("checkIn", "First day of the stay"),
            ("price", "Phone number of the hotel"),
            ("nightlyRate", "Cost for each night"),
            ("stars", ""),
            ("town", "Town the hotel can be found in"),
            ("view", "Kind of view from the window", {"is_categorical": True, "possible_values": ["sea", "None"]}),
            ("sauna", ""),
        ],
        [("BookHotel", "Book the selected hotel"), ("HotelSearch", "")],
    ),
    service(
        "Ferries_2",
        [
            ("from", "Starting port for the ferry journey"),
            ("to", "Ending port for the ferry journey"),
            ("day", "Day the ferry sails"),
            ("adults", "How many adults are travelling"),
            ("cover", "Whether to add cancellation cover", YES_NO),
            ("refundable", "Is the ferry refundable?"),
            ("wait", "How long the queue is (in minutes)"),
        ],
        [("GetTickets", "Allows the user to reserve tickets for a ferry"), ("FindFerries", "Find ferries to a port")],
    ),
    service(
        "library",
        [("book_title", ""), ("writer", "Name of the author of the book"), ("due_date", ""), ("actors", "Name of an actor in the audiobook"), ("date_of_birth", ""), ("noRenewals", "", YES_NO)],
        [("find_book", ""), ("RenewLoan", "")],
    ),
    service(
        "Gym",
        [("session_id", ""), ("no_show_fee", "Charge for not turning up"), ("credits_remaining", "Class credits the member has left"), ("fired_at", ""), ("coach", ""), ("city", ""), ("years_without_a_claim", ""), ("date_a_fix_is_expected", "The day by which it is solved")],
        [("schedule_session", "Put a session in the calendar"), ("subscribe_digest", ""), ("hireCoach", ""), ("match_coach", "Match the client with coaches"), ("make_wakeup", ""), ("launch", "Launch a virtual machine")],
    ),
    service(
        "Parcels",
        [
            ("cost", "This is what the customer will be charged"),
            ("kind", "One of letter, box or pallet"),
            ("weight_kg", ""),
            ("x1", "The day on which we expect the parcel to arrive"),
            ("restore_time", "Estimated time power will be restored"),
            ("signed", "Tells you if someone has to sign for it", YES_NO),
            ("at_home", "Do you have any pets at home?", YES_NO),
            ("cover", "Months of insurance on the parcel"),
            ("fee", "What you'll pay if you're not a member"),
            ("van", "Indicates whether a spare parcel is offered", YES_NO),
            ("parcel_minutes", "How long the parcel takes, in minutes"),
            ("delivers", "Whether they'll bring it to your door", YES_NO),
            ("covers_repairs", "", YES_NO),
            ("lockers", "How many lockers are working"),
        ],
        [("SwitchCourier", "Switch to a different courier"), ("Status", "Status of a parcel"), ("endContract", "")],
    ),
    service("Trips", [("date", "Date of the trip"), ("day", "Date for the trip")], [("BookTrip", "Book a trip")]),
]  # fmt: skip


@pytest.fixture(scope="module")
def nlg(tmp_path_factory):
    path = tmp_path_factory.mktemp("schema") / "schema.json"
    path.write_text(json.dumps(SERVICES))
    return Generator.load(schema=path, strict=True)


@pytest.mark.parametrize(
    ("domain", "intent", "acts", "text"),
    [
        ("Inns", "BookHotel", "request(qty)", "How many rooms would you like?"),
        ("Inns", "BookHotel", "confirm(qty=2, hotelName=Zoe, checkIn=tomorrow)", "Please confirm: you would like to book 2 rooms at Zoe, checking in tomorrow."),
        ("Inns", "BookHotel", "confirm(qty=1, town=Bath)", "Please confirm: you would like to book 1 room in Bath."),
        ("Inns", "BookHotel", "confirm(town=Bath)", "Please confirm: you would like to book a stay in Bath."),
        ("Inns", "BookHotel", "notify_failure()", "Sorry, I was unable to book the room."),
        ("Inns", "BookHotel", "notify_success()", "Your stay has been booked."),
        ("Inns", "BookHotel", "confirm(view='None')", "Please confirm: you would like to book a stay. There is no view."),
        ("Inns", "HotelSearch", "inform_count(count=3) offer(hotelName=Zoe, stars=4)", "I found 3 hotels, including Zoe. It is a 4-star hotel."),
        ("Inns", "HotelSearch", "inform(flag7=False)", "The hotel doesn't have wifi."),
        ("Inns", "HotelSearch", "inform(flag7=True, hasParking=False)", "The hotel has wifi but no parking."),
        ("Inns", "HotelSearch", "inform(petsAllowed=False)", "The hotel doesn't allow pets."),
        ("Inns", "HotelSearch", "inform(sauna=yes)", "The hotel has a sauna."),
        ("Inns", "HotelSearch", "inform(price=555)", "The phone number is 555."),
        ("Inns", "HotelSearch", "inform(nightlyRate=$80)", "The hotel costs $80 per night."),
        ("Ferries_2", "GetTickets", "confirm(from=Dover, to=Calais, day=May 3, adults=1)", "Please confirm: you would like to reserve tickets from Dover to Calais on May 3 for 1 adult."),
        ("Ferries_2", "GetTickets", "request(cover)", "Would you like to add cancellation cover?"),
        ("Ferries_2", "GetTickets", "inform(cover=False)", "You aren't adding cancellation cover."),
        ("Ferries_2", "FindFerries", "request(to)", "Where would you like to go?"),
        ("Ferries_2", "FindFerries", "inform(refundable=no)", "The ferry isn't refundable."),
        ("Ferries_2", "FindFerries", "inform(wait=1)", "There is a wait of 1 minute."),
        ("library", "find_book", "offer(book_title=Emma, writer=Austen)", "I found Emma by Austen."),
        ("Parcels", None, "inform(cost=$5)", "Your parcel costs $5."),
        ("Parcels", None, "request(kind)", "What kind of parcel would you like?"),
        ("Parcels", None, "inform(weight_kg=3)", "Your parcel weighs 3 kilograms."),
        ("Parcels", None, "inform(x1=Friday)", "We expect the parcel to arrive on Friday."),
        ("Parcels", None, "inform(restore_time=6)", "The restore time is 6."),
        ("Parcels", None, "inform(signed=no)", "Nobody has to sign for it."),
        ("Parcels", None, "request(signed)", "Does someone have to sign for it?"),
        ("Parcels", None, "request(at_home)", "Do you have any pets at home?"),
        ("Parcels", None, "inform(at_home=yes)", "You have pets at home."),
        ("Parcels", None, "inform(cover=12)", "The cover is for 12 months."),
        ("Parcels", None, "inform(fee=$3)", "There is a fee of $3."),
        ("Parcels", None, "inform(van=no)", "A spare parcel isn't offered."),
        ("Parcels", None, "inform(delivers=no)", "They won't bring it to your door."),
        ("Parcels", None, "inform(covers_repairs=no)", "Your parcel doesn't cover repairs."),
        ("Parcels", None, "offer_intent(intent=endContract)", "Would you like to end a contract?"),
        ("Parcels", None, "inform(lockers=1)", "1 locker is working."),
        ("Parcels", None, "offer_intent(intent=SwitchCourier)", "Would you like to switch to a different courier?"),
        ("Parcels", None, "offer_intent(intent=Status)", "Would you like to check the status?"),
        ("Gym", None, "inform(no_show_fee=$3)", "There is a no-show fee of $3."),
        ("Gym", None, "inform(credits_remaining=9)", "You have 9 class credits left."),
        ("Gym", None, "inform(fired_at=3:12 am)", "The session was fired at 3:12 am."),
        ("Gym", None, "inform(no_show_fee=?)", "I don't have any information about the no-show fee."),
        ("Gym", None, "offer_intent(intent=subscribe_digest)", "Would you like to subscribe to a digest?"),
        ("Gym", None, "offer_intent(intent=schedule_session)", "Would you like to schedule a session?"),
        ("Gym", "match_coach", "inform_count(count=3)", "I found 3 coaches."),
        ("Gym", None, "offer_intent(intent=make_wakeup)", "Would you like to make a wake-up?"),
        ("Gym", "hireCoach", "offer(coach=Ann)", "How about Ann?"),
        ("library", "find_book", "inform(actors=Fry)", "The book stars Fry."),
        ("library", None, "offer_intent(intent=RenewLoan)", "Would you like to renew the loan?"),
    ],
)  # fmt: skip
def test_schema_gives_this_wording(nlg, domain, intent, acts, text):
    said = nlg.say(acts, domain=domain, intent=intent).text
    assert said.replace("confirm that", "confirm:") == text


@pytest.mark.parametrize(
    ("domain", "acts", "phrase"),
    [
        ("library", "confirm(date_of_birth=May 3)", "date of birth is May 3"),
        ("library", "inform(noRenewals=False)", "no-renewals option doesn't apply"),
        ("Parcels", "inform(parcel_minutes=90)", "90 minutes"),
        ("Gym", "inform(years_without_a_claim=9)", "number of years without a claim"),
        ("Gym", "inform-no-info(date_a_fix_is_expected)", "date a fix is expected"),
        ("Trips", "confirm(date=May 3, day=May 9)", "is May 9"),
    ],
)
def test_unsure_wording_is_plain_in_every_alternative(nlg, domain, acts, phrase):
    assert [plan.text for plan in nlg.plans(acts, domain=domain) if phrase not in plan.text] == []


@pytest.mark.parametrize(
    ("acts", "text"),
    [
        ("inform(acceptscreditcards=no)", "It doesn't accept credit cards."),
        ("inform(name=Aromi, familyFriendly=no)", "Aromi isn't family friendly."),
        ("inform(goodformeal=brunch)", "It is good for brunch."),
        ("inform(PRICE_RANGE=low)", "It is in the low price range."),
        ("request(numGuests)", "How many guests is it for?"),
        ("inform(restaurant_name=Sipan, city=Rome)", "Sipan is a restaurant in Rome."),
    ],
)
def test_with_no_domain_the_names_give_the_wording(nlg, acts, text):
    assert nlg.say(acts).text == text


def test_written_wording_wins_slot_by_slot(tmp_path, write):
    schema = write("schema.json", json.dumps(SERVICES))
    slot = '<slot name="stars" type="rating"><predicate>boast X stars</predicate></slot>'
    grammar = write("inns.xml", f'<grammar version="1"><domain name="inns">{slot}</domain></grammar>')
    nlg = Generator.load(domain="Inns", schema=schema, grammar=grammar, strict=True)
    assert nlg.say("inform(stars=4)").text == "The hotel boasts 4 stars."
    assert nlg.say("inform(flag7=True)").text == "The hotel has wifi."


def test_a_grammar_adds_an_inference_rule(write):
    rule = '<slot if="head:@hue"><predicate>come in X</predicate></slot><words name="hue">tint shade</words>'
    grammar = write("more.xml", f'<grammar version="1"><inference>{rule}</inference></grammar>')
    assert Generator.load(grammar=grammar).say("inform(wallShade=teal)").text == "It comes in teal."


def test_an_adjective_of_the_task_is_said_once(nlg):
    plans = nlg.plans("notify-failure(city=Leeds)", domain="Gym", intent="launch")
    assert any("machine in Leeds" in plan.text for plan in plans)
    assert all(plan.text.count("virtual") == plan.text.count("machine") for plan in plans)


def test_two_facts_to_be_confirmed_are_not_run_together(nlg):
    plans = nlg.plans("explicit-confirm(signed=no, delivers=no)", domain="Parcels")
    assert all(plan.text.count(" that ") == plan.text.count("correct that ") > 0 for plan in plans)


def test_a_service_can_be_guessed_although_a_users_grammar_words_it(write):
    schema = write("schema.json", json.dumps(SERVICES[:1]))
    own = write("inns.xml", '<grammar version="1"><domain name="Inns" thing="tavern"/></grammar>')
    things = [Grammar([own], [schema], written_domains=kept).domain("Inns").thing.lemma for kept in (True, False)]
    assert things[0] == "tavern" != things[1]
