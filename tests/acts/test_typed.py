from datetime import date, time
from decimal import Decimal

import pytest

from nlgpipe.acts.typed import texts_of
from nlgpipe.errors import TurnError


@pytest.mark.parametrize(
    ("value", "texts"),
    [
        (None, []),
        (float("nan"), []),
        (" ", []),
        (0, ["0"]),
        (-0.0, ["0"]),
        (2.0, ["2"]),
        (1e-7, ["0.0000001"]),
        (Decimal("1.50"), ["1.50"]),
        (False, ["no"]),
        (["a", None, [1, True]], ["a", "1", "yes"]),
        ("2027-03-01", ["2027-03-01"]),
        (date(2027, 3, 1), ["March 1, 2027"]),
        (time(0, 0), ["12 am"]),
        ({"date": "2027-03-01"}, ["March 1, 2027"]),
        ({"date": None}, []),
        ({"time": "19:30"}, ["7:30 pm"]),
        ({"datetime": "2027-03-01T19:30+02:00"}, ["March 1, 2027 at 7:30 pm UTC+2"]),
        ({"datetime": "2027-03-01"}, ["March 1, 2027"]),
        ({"amount": 12.5, "currency": "usd"}, ["$12.50"]),
        ({"amount": "1200", "currency": "EUR"}, ["€1,200"]),
        ({"amount": 3.599, "currency": "GBP"}, ["£3.599"]),
        ({"amount": 0.1 + 0.2, "currency": "USD"}, ["$0.30"]),
        ({"amount": 5, "currency": "CHF"}, ["CHF 5"]),
    ],
)
def test_texts(value, texts):
    assert list(texts_of(value)) == texts


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (float("inf"), "too large or too small"),
        (b"x", "cannot be a value"),
        ({"when": "now"}, "an object as a value must look like"),
        ({"date": "2027-02-30"}, '"2027-02-30" is not an ISO 8601 date'),
        ({"amount": "lots", "currency": "USD"}, '"lots" is not a number'),
        ({"amount": True, "currency": "USD"}, "is not a number"),
        ({"amount": 5, "currency": "dollars"}, "is not an ISO 4217 currency code"),
        ({"amount": "9" * 21 + ".5", "currency": "USD"}, "too large or too small"),
        ({"amount": 1e-10, "currency": "USD"}, "too large or too small"),
    ],
)
def test_errors(value, message):
    with pytest.raises(TurnError, match=message):
        texts_of(value)
