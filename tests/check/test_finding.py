from datetime import date, datetime

import pytest

from nlgpipe.acts.typed import as_moment, spoken_moment
from nlgpipe.check.finding import wordings_of

MARCH_1 = spoken_moment(date(2027, 3, 1))


@pytest.mark.parametrize(
    ("value", "same", "other"),
    [
        ("3", "3 | three | Three | 3.0", "13 | 3.5 | -3 | thirty-three | third | A-3x"),
        ("1250", "1,250 | one thousand two hundred and fifty | 1.25k", "12,500 | 1,250,000"),
        ("-5", "-5 | minus five", "5"),
        ("007", "007", "7"),
        ("3rd", "third | 3rd", "3 | 23rd"),
        ("$12.50", "$12.5 | 12.50 dollars | USD 12.50 | twelve dollars and fifty cents", "£12.50 | $12 | $112.50"),
        ("€1,200", "1200 euros | €1200 | 1,200 EUR", "1,200 dollars | €1,200.50"),
        ("15%", "15 percent | fifteen per cent | 15 %", "15 | 1.5%"),
        ("1 hour", "an hour | one hour | 1 hr", "11 hours | a day"),
        ("7:30 pm", "7:30PM | 19:30 | 7.30 p.m | half past seven | 7:30 in the evening", "7:30 am | 7 pm | 07:30"),
        ("12:00", "noon | 12 pm | twelve o'clock", "midnight | 12 am"),
        (
            MARCH_1,
            "1 March 2027 | the 1st of March | March first | Mar. 1 | 2027-03-01 | 3/1/2027 | Monday, March 1",
            "March 11 | March 1, 2028 | May 1 | 1/3/2027 | March",
        ),
        ("2026-12-09", "December 9 | 9 Dec 2026", "September 12"),
        ("Friday at 7 pm", "7pm on Friday | Friday, 19:00", "Friday at 7 am"),
        ("OUT_FOR_DELIVERY", "out for delivery", "out for collection"),
        ("2 Blue Mugs and a Kettle", "two blue mugs and the kettle", "2 Blue Mugs or a Kettle | 3 Blue Mugs"),
        ("gate A", "Gate A", "gate B"),
        ("paid", "Paid", "unpaid | non-paid"),
    ],
)
def test_a_value_is_found_however_it_is_written(value, same, other):
    for written in same.split(" | "):
        assert str(wordings_of(f"It is {written}, I think.", [value])[0]) == "It is {0}, I think.", written
    for written in other.split(" | "):
        assert not wordings_of(f"It is {written}, I think.", [value])[0].holes, written


@pytest.mark.parametrize(
    ("text", "values", "readings"),
    [
        ("3 rooms from 3 March", ["3", "March 3"], ["{0} rooms from {1}"]),
        ("2 rooms for two", ["2", "2"], ["{0} rooms for {1}", "{1} rooms for {0}"]),
        ("This one has 1 bed", ["1"], ["This one has {0} bed", "This {0} has 1 bed"]),
        ("It costs 12 dollars {net}", ["12"], ["It costs {0} dollars {{net}}"]),
        ("On Tuesday, March 1", [MARCH_1], ["On Tuesday, {0}"]),
    ],
)
def test_each_reading_has_one_hole_for_a_value(text, values, readings):
    assert list(map(str, wordings_of(text, values))) == readings


def test_a_name_has_a_hole_wherever_it_stands():
    assert list(map(str, wordings_of("Zoe is near. Try Zoe.", ["Zoe"], names={0}))) == ["{0} is near. Try {0}."]


@pytest.mark.parametrize("written", ["tomorrow", "Sunday", "27 December"])
def test_a_near_day_has_several_names(written):
    tomorrow = as_moment("tomorrow", date(2026, 12, 27))
    assert str(wordings_of(written, [tomorrow], now=datetime(2026, 12, 26))[0]) == "{0}"
