from functools import cache

import pytest

from nlgpipe import Generator
from nlgpipe.check.words import words_of
from nlgpipe.neural.fluency import Sentence, clause_count

HOTEL = "Hotels_1", "SearchHotel", "offer(hotel_name=Ritz, star_rating=3)"
TABLE = "Restaurants_1", "ReserveRestaurant", "confirm(restaurant_name=Sipan, party_size=2)"
CITY = "Restaurants_1", "FindRestaurants", "request(city)"
PRICE = "Restaurants_1", None, "inform(price_range=moderate)"
ADDRESS = "Restaurants_1", None, "inform(street_address=1 Main Street)"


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
