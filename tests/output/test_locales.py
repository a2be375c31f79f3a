import subprocess
import sys

import pytest

from nlgpipe import Generator, OptionError

RUPEES = {"amount": 1234567.5, "currency": "INR"}


@pytest.mark.parametrize(
    ("slot", "value", "texts"),
    [
        ("date", "2027-03-01", ("March 1, 2027", "March 1, 2027", "1 March 2027", "1 March 2027")),
        ("price", RUPEES, ("₹1,234,567.50", "₹1,234,567.50", "₹1,234,567.50", "₹12,34,567.50")),
        ("price", {"amount": 5, "currency": "USD"}, ("$5", "$5", "US$5", "$5")),
        ("weight", "120000 kg", ("120000 kg", "120,000 kg", "120,000 kg", "1,20,000 kg")),
        ("order_id", "1234567", ("1234567",) * 4),
        ("year", "2027", ("2027",) * 4),
        ("date", "9/1", ("9/1",) * 4),
    ],
)
def test_a_value_without_a_locale_and_in_three(nlg, slot, value, texts):
    turn = {"acts": [{"act": "inform", "slot": slot, "value": value}]}
    results = [nlg.say(turn | {"locale": locale}) for locale in (None, "en-US", "en-GB", "en-IN")]
    assert tuple(result.text[result.spans[0].start : result.spans[0].end] for result in results) == texts


def test_a_time_is_on_the_locales_clock(nlg):
    turn = {"acts": [{"act": "inform", "slot": "time", "value": {"time": "19:30"}}]}
    plain, american, british, indian = (nlg.say(turn | {"locale": t}).text for t in (None, "en-US", "en-GB", "en-IN"))
    # Releases of CLDR differ on the case of India's "pm".
    assert ("7:30 pm" in plain, "7:30 PM" in american, "19:30" in british, "7:30 pm" in indian.lower()) == (True,) * 4


@pytest.mark.parametrize(
    ("locale", "text"),
    [
        (None, "The favorite colors are gray, color and Center."),
        ("en-US", "The favorite colors are gray, color, and Center."),
        ("en-GB", "The favourite colours are gray, color and Center."),
        ("en-IN", "The favourite colours are gray, color and Center."),
    ],
)
def test_spelling_and_commas_are_the_locales_but_values_keep_theirs(nlg, locale, text):
    assert nlg.say({"acts": "inform(favorite_color=[gray, color, Center])", "locale": locale}).text == text


def test_spans_in_a_record_follow_the_values_as_written(nlg):
    record = {"items": [{"name": "gray bolt", "quantity": 150000}], "delivery_date": "2027-03-01"}
    result = nlg.say({"acts": [{"act": "inform", "thing": "order", "record": record}], "locale": "en-IN"})
    assert {span.slot: result.text[span.start : span.end] for span in result.spans} == {
        "items.0.quantity": "1,50,000",
        "items.0.name": "gray bolts",
        "delivery_date": "1 March 2027",
    }


def test_a_slot_has_its_own_date_pattern(write):
    slot = '<slot name="due" type="date" noun="due date" date-pattern="EEEE d MMMM"/>'
    nlg = Generator.load(grammar=write("g.xml", f'<grammar version="1"><domain name="bills">{slot}</domain></grammar>'))
    result = nlg.say({"acts": "inform(due=2027-03-01)", "domain": "bills", "speech": "words"})
    assert "Monday 1 March" in result.text
    assert "Monday the first of March" in result.speech


@pytest.mark.parametrize(
    ("option", "message"),
    [({"locale": "en-GBR"}, "en-GB"), ({"locale": "spanish"}, 'did you mean "es"'), ({"speech": "sml"}, '"ssml"')],
)
def test_a_wrong_option_is_an_error_and_on_a_turn_a_fallback(nlg, option, message):
    with pytest.raises(OptionError, match=message):
        Generator.load(**option)
    result = nlg.say({"acts": "goodbye", **option})
    assert (result.text, result.speech) == (nlg.say("goodbye").text, None)
    assert "so it is ignored" in result.fallback


def test_the_grammar_says_another_language_in_english_and_notes_it(nlg):
    result = nlg.say({"acts": "inform(date=2027-03-01)", "locale": "de"})
    assert result.text == "The date is March 1, 2027."
    assert result.fallback == "no template in de says all of this turn, so English was used"


def test_a_turn_without_the_options_loads_none_of_their_libraries():
    program = (
        "import sys; from nlgpipe import Generator\n"
        "for realizer in 'syntax', 'template':\n"
        "    Generator.load(realizer=realizer, domain='travel').say('inform(price=$5, stops=1) goodbye')\n"
        "print({'babel', 'num2words', 'phonenumbers', 'nlgpipe.output.delivery'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
