import pytest

from nlgpipe.lang.en.articles import indefinite_article
from nlgpipe.lang.wording import Wording

AN = "8 am|$11|11:30|18|80|800|8,000|11,000|1800s|08:15|SUV|suv|LED|MRI|X-ray|F1|hour|honest|heir|Uber|umbrella"
AN += "|unimportant|unusual|Éclair|apple|onerous|IMAX|NYC|mp3|'old'|Xbox"
A = "UX|UPS|one-way|once|European|user|unique|unanimous|US|110"
A += "|1,100|$1100|7|0.8|NASA|HOTEL|hotel|house|Ukrainian|3d|BMW|日本|?"


@pytest.mark.parametrize(("article", "text"), [("an", t) for t in AN.split("|")] + [("a", t) for t in A.split("|")])
def test_article_goes_by_sound(article, text):
    assert indefinite_article(text) == article


@pytest.mark.parametrize(
    ("wording", "value", "text"),
    [
        ("It is a {0} flight.", "8 am", "It is an 8 am flight."),
        ("An {0} course.", "UX", "A UX course."),
        ("There is a ${0} fee.", "11", "There is an $11 fee."),
        ("Plan A {0} works.", "early", "Plan A early works."),
        ("It leaves at {0}.", "5 p.m.", "It leaves at 5 p.m."),
        ("It leaves at {0}. Is that fine?", "5 p.m.", "It leaves at 5 p.m. Is that fine?"),
        ("Is it at {0}?", "5 p.m.", "Is it at 5 p.m.?"),
        ("I found {0}.", "Mamma Mia!", "I found Mamma Mia!"),
        ("How about {0}?", "Who?", "How about Who?"),
        ("{{{0}}} is it.", "{1} $slot1", "{{1} $slot1} is it."),
    ],
)
def test_value_settles_the_article_and_the_full_stop(wording, value, text):
    filled, [(_, start, end)] = Wording.parse(wording).fill([value])
    assert (filled, filled[start:end]) == (text, value)
