from functools import cache
from types import SimpleNamespace

import pytest

from nlgpipe import Generator
from nlgpipe.check.words import words_of
from nlgpipe.realizers.neural.words.automaton import Automaton
from nlgpipe.realizers.neural.words.fluency import Sentence, clause_count

HOTEL = "Hotels_1", "SearchHotel", "offer(hotel_name=Ritz, star_rating=3)"
TABLE = "Restaurants_1", "ReserveRestaurant", "confirm(restaurant_name=Sipan, party_size=2)"
CITY = "Restaurants_1", "FindRestaurants", "request(city)"
PRICE = "Restaurants_1", None, "inform(price_range=moderate)"
ADDRESS = "Restaurants_1", None, "inform(street_address=1 Main Street)"
TWO = "Restaurants_1", None, "inform(street_address=1 Main Street, price_range=moderate)"
MUSIC = "Restaurants_1", None, "inform(street_address=1 Main Street, has_live_music=True)"
PETS = "Homes_1", None, "inform(pets_allowed=True, furnished=False)"
BOUGHT = "Events_1", "BuyEventTickets", "notify-success"
EVENT = "Events_1", "FindEvents", "offer(event_name=Cats)"
OPTIONS = "Restaurants_1", None, "inform(has_vegetarian_options=False)"
STAY = "Hotels_3", "ReserveHotel", "notify-success inform(pets_welcome=True)"
BUS = "Buses_1", "BuyBusTicket", "notify-success"
DONE = "Restaurants_1", "FindRestaurants", "notify-success"
DOCTOR = "Services_3", "FindProvider", "offer(doctor_name=Lee, type=Dentist)"


@cache
def brief_of(turn):
    class Reader:
        def realize(self, draft):
            self.brief = draft.brief()
            return []

    Generator.load(realizer=(reader := Reader())).say(turn[2], domain=turn[0], intent=turn[1])
    return reader.brief


@pytest.mark.parametrize(
    ("turn", "fluent", "slipshod"),
    [
        (HOTEL, "How about {0}? It is a {1} star hotel.", "How about {0}? It is {1} star hotel."),
        (HOTEL, "How about {0}? It is {1} stars.", "How about {0}? It is {1} star."),
        (HOTEL, "How about {0}, a {1} star hotel?", "How about {0}, {1} star hotel?"),
        (HOTEL, "How about {0}? It has {1} stars.", "How about {0}? It has {1} stars?"),
        (HOTEL, "Would you like {0}? It has {1} stars.", "Would you like {0}. It has {1} stars."),
        (TABLE, "Please confirm: a table for {1} at {0}.", "Please confirm: table for {1} at {0}."),
        (TABLE, "You want a table for {1} at {0}, correct?", "You want a table for {1} at {0}?"),
        (CITY, "In which city should I look?", "Which city?"),
        (ADDRESS, "The address is {0}.", "Address is {0}."),
        (ADDRESS, "The address is {0}, a good address.", "The address is {0}, a good for you."),
        (TABLE, "Should I reserve a table at {0} for {1}?", "Should I reserve it at {0} for {1}?"),
        (ADDRESS, "There is an address of {0}.", "There is a address of {0}."),
        (ADDRESS, "The restaurant is at {0} and it is there.", "The address is {0} and it is there."),
        (CITY, "What date and time would you like?", "What restaurant and city should I search in?"),
        (CITY, "What city are you interested in?", "What city are you in?"),
        (ADDRESS, "There are restaurants at {0}.", "There is restaurants at {0}."),
        (PRICE, "The price range is {0}.", "The cost range is {0}."),
        (ADDRESS, "The restaurant is at {0}.", "At {0}."),
        (TWO, "The address is {0}.", "The address is {0} in the {1} price range."),
        (
            TWO,
            "The restaurant is at {0} and is in the {1} price range.",
            "The address is {0} and is in the {1} price range.",
        ),
        (TWO, "The restaurant is at {0} and costs {1}.", "The address of the restaurant is {0} and costs {1}."),
        (TWO, "The address is {0} and the price range is {1}.", "The address is {0} and price range is {1}."),
        (TWO, "The address is {0}, and the price range is {1}.", "The address is {0}, the price range is {1}."),
        (MUSIC, "The address is {0} and there is live music.", "The address is {0} and is located at live music."),
        (MUSIC, "The restaurant doesn't have live music.", "The restaurant does have live music."),
        (PETS, "Pets are allowed but the apartment isn't furnished.", "Pets are allowed but not furnished."),
        (
            PETS,
            "The apartment isn't furnished, but pets are allowed.",
            "The apartment isn't furnished, pets are allowed.",
        ),
        (STAY, "The hotel allows pets.", "The hotel is allowed pets."),
        (STAY, "The booking is confirmed. Pets are allowed.", "The booking is confirmed. It allows pets."),
        (DOCTOR, "How about {0}, a {1}?", "How about {0}? It is a {1}."),
        (TWO, "The restaurant is at {0}.", "The restaurant is at {0} in the {1} price range."),
        (STAY, "The hotel does not allow pets.", "The hotel is not allowed pets."),
        (BUS, "Your trip is booked.", "Your ticket is booked."),
        (CITY, "May I ask which city you are interested in?", "May I ask which city are you interested in?"),
        (CITY, "Do you know which city you want?", "I'll let you know which city you want, okay?"),
        (CITY, "In which city should I search?", "Which city do you want me to search?"),
        (DONE, "Your request was successful.", "I have successfully made your request."),
        (STAY, "I have made your reservation.", "I have made your request."),
        (TWO, "The address is {0} and the price range is {1}.", "The restaurant is at {0} and the price range: {1}."),
        (BOUGHT, "Your reservation is confirmed.", "Your ticket has been reserved."),
        (EVENT, "There is an event called {0}.", "There is {0}."),
        (OPTIONS, "There are no vegetarian options.", "There is no vegetarian option."),
        (CITY, "Which city do you want to search in?", "Which city do you want to search?"),
        (ADDRESS, "The restaurant has its address at {0}.", "Their address is {0}."),
    ],
)
def test_the_model_may_not_copy_a_crowd_workers_slip(turn, fluent, slipshod):
    def passes(text):
        sentence = Sentence()
        for word in words_of(text):
            sentence = sentence and sentence.after(word, brief_of(turn))
        return bool(sentence)

    assert (passes(fluent), passes(slipshod)) == (True, False)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("The hotel is at {0} and has wifi but no pool.", 1),
        ("The address is {0} and the hotel has wifi.", 2),
        ("It is furnished and pets are allowed. Where and when?", 4),
    ],
)
def test_clauses_are_counted_by_their_subjects(text, count):
    assert clause_count(words_of(text), brief_of(ADDRESS)) == count


def test_questions_that_share_their_words_keep_the_planners_order():
    brief = brief_of(("Flights_1", "SearchRoundtripFlights", "request(origin_city, departure_date, return_date)"))
    numbers = {word: number for number, word in enumerate(sorted(brief.vocabulary), 1)}

    coder = SimpleNamespace(end=0, encode=lambda word: [numbers[word.strip().lower()]])

    def passes(*questions):
        automaton = Automaton(brief, coder, (), brief.scanner.lexicon)
        state = automaton.start
        for word in words_of(" ".join(questions)):
            state = state and automaton.after(state, numbers[word])
        return bool(state and automaton.after(state, 0))

    city, leave, back = (
        f"What {x}?" for x in ("city are you leaving from", "date do you want to leave", "date do you want to return")
    )
    assert (passes(city, leave, back), passes(city, back, leave)) == (True, False)
