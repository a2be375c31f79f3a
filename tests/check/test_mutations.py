"""Each turn has texts that say it in other words than the grammar's, and mutations of them that say something else."""

import pytest

from nlgpipe import Generator
from nlgpipe.errors import GrammarError
from nlgpipe.realizers import Wording

TRIP = "Flights_1", "ReserveOnewayFlight", "confirm(origin_city=Rome, destination_city=Oslo)"
TIMES = "Flights_1", None, "inform(outbound_departure_time=7 am, outbound_arrival_time=9 am)"
FACTS = "Restaurants_1", None, "inform(has_live_music=False, serves_alcohol=True)"
QUESTIONS = "Restaurants_1", "FindRestaurants", "request(city) request(cuisine)"
TABLE = "Restaurants_1", "ReserveRestaurant", "confirm(restaurant_name=Sipan, time=7 pm, party_size=2)"
OFFER = "Restaurants_1", "FindRestaurants", "offer(restaurant_name=Sipan, city=Reno)"
BOOKED = "Restaurants_1", "ReserveRestaurant", "notify-success inform(phone_number=555-0100)"
FAILED = "Restaurants_1", "ReserveRestaurant", "notify-failure req-more"
ONE = "Restaurants_1", "ReserveRestaurant", "confirm(party_size=1, date=tomorrow)"
INTENT = "Restaurants_1", "FindRestaurants", "offer-intent(intent=ReserveRestaurant)"
HOTEL = "Hotels_3", None, "inform(price=$90, average_rating=4.2)"
SUGGESTED = "RentalCars_1", "GetCarsAvailable", "request(pickup_date=March 9th) request(pickup_time)"
RIDE = "RideSharing_1", None, "inform(ride_fare=$9, approximate_ride_duration=7)"
NEXT_DAY = "Trips", None, "inform(arrives_next_day=True, inbound_arrival_time=4 pm)"
TRIPS = """<grammar version="1"><domain name="Trips" extends="flight-base">
  <slot name="arrives_next_day" type="boolean"><predicate>arrive the next day</predicate></slot>
</domain></grammar>"""
EVENT = "Events_1", "BuyEventTickets", "request(event_name)"
ECHO = "travel", None, "implicit-confirm(orig-city=Rome, dest-city=Oslo) request(depart-time)"
NEITHER = "Restaurants_1", None, "inform(has_live_music=False, serves_alcohol=False)"
BECAUSE = "Restaurants_1", "ReserveRestaurant", "notify-failure because inform(has_live_music=False)"
IF = "Restaurants_1", None, "inform(city=Reno) if inform(has_live_music=True)"
TWO = "Hotels_3", None, "inform(hotel_name=Ace, price=$3) inform(hotel_name=Bay, price=$5) compare(price)"
RECORD = [{"id": "A1", "status": "shipped"}, {"id": "A2", "status": "open"}]
ORDERS = None, None, [{"act": "inform", "thing": "order", "record": RECORD}]

FAITHFUL = [
    (TRIP, "You want a flight from {0} to {1}, correct?"),
    (TRIP, "Please confirm the following: you are going to {1} from {0}."),
    (TRIP, "So you want to go from {0} to {1}?"),
    (TIMES, "It departs at {0} and arrives at {1}."),
    (TIMES, "The arrival time is {1}. The departure time is {0}."),
    (FACTS, "They serve alcohol, but they do not have live music."),
    (FACTS, "There is no live music. They do serve alcohol."),
    (QUESTIONS, "Which city, and what type of food?"),
    (QUESTIONS, "Please tell me the city and the cuisine."),
    (TABLE, "You want a table for {2} at {0} at {1}, right?"),
    (OFFER, "There is a restaurant called {0} in {1}."),
    (OFFER, "Ahoy! I suggest {0} in {1}."),
    (BOOKED, "Your reservation is confirmed. Their phone number is {0}."),
    (FAILED, "I was unable to make the reservation. Anything else?"),
    (ONE, "A table for {0} person {1}, correct?"),
    (INTENT, "Shall I reserve a table there for you?"),
    (HOTEL, "It has a {1} rating and the total cost is {0}."),
    (SUGGESTED, "What time is the pickup, and would you like to pick up the car on {0}?"),
    (RIDE, "It costs {0} and takes about {1} minutes."),
    (EVENT, "What is the name of the event?"),
    (ECHO, "You are going from {0} to {1}. What time do you want to leave?"),
    (NEITHER, "It has no live music or alcohol."),
    (BECAUSE, "It has no live music, so I couldn't book the table."),
    (BECAUSE, "Since there is no live music, I was unable to reserve a table."),
    (IF, "If it has live music, the city is {0}."),
    (TWO, "For {0} the total cost is {1}, and for {2} the total cost is {3}, and {0} is cheaper than {2}."),
    (ORDERS, "There are {0} orders: {1} has been {2}, and {3} is {4}."),
]

MUTATED = [
    # The wrong doer
    (
        SUGGESTED,
        "Would you like me to pick up the car on {0}? What time would you like to pick it up?",
        'adds "me"',
    ),
    (FACTS, "You serve alcohol. There is no live music.", 'adds "you"'),
    # Swapped values
    (TRIP, "You want a flight from {1} to {0}, correct?", "not in its role"),
    (TRIP, "You want a flight to {0} from {1}, correct?", "not in its role"),
    (TIMES, "It departs at {1} and arrives at {0}.", "not in its role"),
    (TIMES, "The departure time is {1}. The arrival time is {0}.", "not in its role"),
    (TABLE, "You want a table for {1} at {0} at {2}, right?", "not in its role"),
    (OFFER, "There is a restaurant called {1} in {0}.", "not in its role"),
    (HOTEL, "It has a {0} rating and the total cost is {1}.", "not in its role"),
    (HOTEL, "It has a {1} rating and costs {0} per night.", 'adds "night"'),
    # Negations that are lost, moved or new
    (FACTS, "They serve alcohol, and they have live music.", "inform(has_live_music=no)"),
    (FACTS, "They do not serve alcohol, but they have live music.", "inform(serves_alcohol=yes)"),
    (FACTS, "They do not have live music or alcohol.", "yes or no of inform(serves_alcohol=yes)"),
    (FACTS, "They don't have live music and alcohol.", "yes or no of inform(serves_alcohol=yes)"),
    (FACTS, "They would serve alcohol. They have no live music.", 'adds "would"'),
    (FAILED, "I was able to make the reservation. Anything else?", "notify-failure"),
    (FAILED, "Your reservation has been made. Anything else?", 'adds "made"'),
    (BOOKED, "Your reservation is not confirmed. Their phone number is {0}.", '"confirmed"'),
    (OFFER, "No! I suggest {0} in {1}.", '"no"'),
    # Dropped acts
    (QUESTIONS, "Where are you, and what type of food?", ""),
    (OFFER, "{0} is in {1}.", "nothing in it shows the act offer"),
    (QUESTIONS, "Which city?", "does not say request(cuisine)"),
    (FACTS, "They serve alcohol.", "does not say inform(has_live_music=no)"),
    (BOOKED, "Their phone number is {0}.", "does not say notify-success"),
    (FAILED, "I was unable to make the reservation.", "does not say req-more"),
    (ECHO, "You are going from {0} to {1}.", "does not say request(depart-time)"),
    # Added facts
    (OFFER, "There is a restaurant called {0} in {1} that serves curry.", 'adds "serves"'),
    (OFFER, "There is a cheap restaurant called {0} in {1}.", 'adds "cheap"'),
    (OFFER, "There are 3 restaurants called {0} in {1}.", 'adds "3"'),
    (OFFER, "Free! I suggest {0} in {1}.", 'adds "free"'),
    (OFFER, "I suggest {0} in {1}. They have a restaurant.", "out of place"),
    (BOOKED, "Your reservation is confirmed. Their phone number is {0}. Would you like a table?", 'adds "would"'),
    # Questions and confirmations that became claims
    (TABLE, "A table for {2} at {0} at {1} is booked.", ""),
    (TABLE, "Please confirm: your table for {2} at {0} at {1} is booked.", '"booked"'),
    (TABLE, "You have a table for {2} at {0} at {1}.", "nothing in it shows the act confirm"),
    (INTENT, "I will reserve a table there for you.", "into a statement"),
    (QUESTIONS, "I know the city and the cuisine.", 'adds "know"'),
    (BOOKED, "Has your reservation been made? Their phone number is {0}.", "into a question"),
    (SUGGESTED, "What time do you want to pick up the car on {0}?", "not in its role"),
    # Connectives, modality and tense
    (TIMES, "It departs at {0} or arrives at {1}.", '"or"'),
    (TIMES, "It departs at {0} because it arrives at {1}.", "no such relation"),
    (TIMES, "It should depart at {0} and arrive at {1}.", 'adds "should"'),
    (TIMES, "It departed at {0} and arrived at {1}.", 'adds "departed"'),
    (NEITHER, "It has no live music and alcohol.", "yes or no"),
    (BECAUSE, "It has no live music, because I couldn't book the table.", 'relation "because"'),
    (BECAUSE, "I couldn't book the table, although it has no live music.", 'relation "because"'),
    (BECAUSE, "I couldn't book the table. It has no live music.", 'relation "because"'),
    (IF, "It has live music if the city is {0}.", 'relation "if"'),
    # The wrong thing
    (TWO, "For {0} the total cost is {3}, and for {2} the total cost is {1}. {0} is cheaper.", "said of"),
    (TWO, "For {0} the total cost is {1}, and for {2} the total cost is {3}. {2} is cheaper.", "compare(price"),
    (ORDERS, "There are {0} orders: {3} has been {2}, and {1} is {4}.", "said of"),
    # The wrong person, number or preposition
    (ECHO, "I am traveling from {0} to {1}. What time do you want to leave?", 'adds "i"'),
    (FACTS, "I serve alcohol, but I do not have live music.", 'adds "i"'),
    (EVENT, "What is your name?", '"your"'),
    (RIDE, "It costs {0} minutes and takes {1} minutes.", "not in its role"),
    (NEXT_DAY, "The return flight arrives at {0} the next day.", "inform(arrives_next_day=yes)"),
    (BOOKED, "Your reservation is confirmed. Your phone number is {0}.", "phone_number"),
    (ONE, "A table for {0} person on {1}, correct?", "not in its role"),
]


class Echo:
    text = ""

    def realize(self, draft):
        return [Wording.parse(self.text)]


@pytest.fixture(scope="module")
def grammar(tmp_path_factory):
    (path := tmp_path_factory.mktemp("check") / "trips.xml").write_text(TRIPS)
    return path


@pytest.fixture(scope="module")
def nlg(grammar):
    return Generator.load(grammar=grammar)


@pytest.fixture(scope="module")
def said(grammar):
    echo = Echo()
    nlg = Generator.load(realizer=echo, grammar=grammar, cache=False)

    def said(turn, text):
        echo.text = text
        return nlg.say(turn[2], domain=turn[0], intent=turn[1])

    return said


@pytest.mark.parametrize(("turn", "text"), FAITHFUL)
def test_a_faithful_text_passes(said, turn, text):
    result = said(turn, text)
    assert (result.realizer, result.fallback) == ("Echo", None)


@pytest.mark.parametrize(("turn", "text", "reason"), MUTATED)
def test_a_mutation_gives_way_to_the_grammars_text(said, nlg, turn, text, reason):
    result = said(turn, text)
    assert result.text == nlg.say(turn[2], domain=turn[0], intent=turn[1]).text
    assert result.realizer == "syntax"
    assert reason in result.fallback


def test_a_reviewed_realizer_has_only_its_values_checked():
    echo = Echo()
    echo.reviewed, echo.text = True, "A steal at {0}."
    assert Generator.load(domain="travel", realizer=echo).say("inform(price=$9)").text == "A steal at $9."


def test_a_grammar_licenses_more_words_and_cues(write):
    cues = """<grammar version="1"><cues>
      <aside>(cheerio|toodle) pip</aside>
      <act name="goodbye"><cue>so long</cue></act>
    </cues></grammar>"""
    echo = Echo()
    echo.text = "Toodle pip. So long!"
    assert Generator.load(realizer=echo).say("goodbye").fallback
    assert Generator.load(realizer=echo, grammar=write("cues.xml", cues)).say("goodbye").text == echo.text


@pytest.mark.parametrize(
    ("cues", "message"),
    [
        ('<aside acts="requets">well</aside>', 'cues.xml:1: "requets" is no act .*did you mean "request"'),
        ("<aside>(one|two</aside>", "cues.xml:1: .* is no phrase"),
        ("<neutrl>well</neutrl>", "Expected is one of . neutral"),
    ],
)
def test_a_fault_in_cues_shows_when_the_grammar_is_loaded(write, cues, message):
    with pytest.raises(GrammarError, match=message):
        Generator.load(grammar=write("cues.xml", f'<grammar version="1"><cues>{cues}</cues></grammar>'))
