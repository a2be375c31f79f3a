import pytest

from nlgpipe import Generator, GrammarError


def spoken(nlg, slot, value, **options):
    """What stands in the speech where the value stands in the text."""
    result = nlg.say({"acts": [{"act": "inform", "slot": slot, "value": value}], "speech": "words", **options})
    before, after = result.text[: result.spans[0].start], result.text[result.spans[0].end :]
    assert result.speech.startswith(before)
    assert result.speech.endswith(after)
    return result.speech[len(before) : -len(after)]


@pytest.mark.parametrize(
    ("slot", "value", "words"),
    [
        ("confirmation_code", "B7K20", "B, seven, K, two, zero"),
        ("confirmation_code", "ab-01", "ab, dash, zero, one"),
        ("confirmation_code", "pending", "pending"),
        ("account", "DE8937", "D, E, eight, nine, three, seven"),
        ("phone_number", "+14155550134", "plus one, four one five, five five five, zero one three four"),
        ("phone_number", "555-0134 x12", "five five five, zero one three four, extension one two"),
        ("price", "$12.05", "twelve dollars and five cents"),
        ("price", "$0.01", "one cent"),
        ("price", {"amount": 1200.5, "currency": "GBP"}, "one thousand two hundred pounds and fifty pence"),
        ("price", "$10-$20", "ten to twenty dollars"),
        ("price", "$2.5M", "two point five million dollars"),
        ("price", "$99/night", "ninety-nine dollars per night"),
        ("price", "12,50 €", "twelve euros and fifty cents"),
        ("date", "9/1", "September first"),
        ("date", "2027-03-01", "March first, twenty twenty-seven"),
        ("date", "March 3-5", "March third to fifth"),
        ("date", "3-5 March", "third to the fifth of March"),
        ("date", "mid-2027", "mid-twenty twenty-seven"),
        ("time", "7:05 pm", "seven oh five p m"),
        ("time", "19:30", "seven thirty p m"),
        ("time", "10:00-11:30", "ten o'clock to eleven thirty"),
        ("year", "1905", "nineteen oh five"),
        ("rating", "4.05", "four point zero five"),
        ("rating", "4/5", "four out of five"),
        ("duration", "3-5 days", "three to five days"),
        ("duration", "PT1H30M", "one hour thirty minutes"),
        ("weight", "2.5kg", "two point five kilograms"),
        ("temperature", "-3°C", "minus three degrees Celsius"),
        ("room_number", "1204", "twelve oh four"),
        ("gate", "B12", "B, twelve"),
        ("email", "a.lee_92@example.com", "A, dot lee underscore nine two at example dot com"),
        ("website", "https://www.example.co.uk/help", "W W W dot example dot co dot U K slash help"),
        ("foo", "B7K20", "B7K20"),
        ("name", "7-Eleven", "7-Eleven"),
    ],
)
def test_a_value_is_spoken_by_its_type(nlg, slot, value, words):
    assert spoken(nlg, slot, value) == words


@pytest.mark.parametrize(
    ("locale", "slot", "value", "words"),
    [
        ("en-US", "price", "$105", "one hundred five dollars"),
        ("en-GB", "price", "£105", "one hundred and five pounds"),
        ("en-GB", "price", {"amount": 5, "currency": "USD"}, "five US dollars"),
        ("en-GB", "date", "9/1", "the ninth of January"),
        ("en-IN", "price", {"amount": 250000, "currency": "INR"}, "two lakh fifty thousand rupees"),
    ],
)
def test_words_follow_the_locale(nlg, locale, slot, value, words):
    assert spoken(nlg, slot, value, locale=locale) == words


def test_records_and_calls_are_spoken_field_by_field(nlg):
    record = {"id": "A10", "year_opened": 1999, "items": [{"name": "mug", "quantity": 2}]}
    said = nlg.say({"acts": [{"act": "inform", "thing": "order", "record": record}], "speech": "words"}).speech
    assert all(words in said for words in ("A, one, zero", "nineteen ninety-nine", "two mugs"))
    call = {"name": "send_money", "arguments": {"amount": 500, "currency": "EUR", "time": "19:30", "memo": "Flat 4 B"}}
    said = nlg.say({"call": call, "speech": "words"}).speech
    assert all(words in said for words in ("five hundred euros", "seven thirty p m", "Flat 4 B"))


def test_the_text_and_the_plan_are_those_without_speech(nlg, planned):
    turn = {"acts": "inform(order_id=[A1, B2])"}
    plain, count = nlg.say(turn), len(planned)
    result = nlg.say(turn | {"speech": "words"})
    nlg.say(turn | {"speech": "ssml", "locale": "en-GB"})
    assert (result.text, result.spans, len(planned)) == (plain.text, plain.spans, count)
    assert "A, one; and B, two" in result.speech
    assert "speech" not in plain.to_json()


GRAMMAR = """<grammar version="1">
  <domain name="desk" thing="visit">
    <slot name="host" noun="host"/>
    <slot name="badge" noun="badge" speak="characters"/>
    <slot name="place" noun="place" speak="ordinal"/>
    <slot name="room" noun="room" speak="text"/>
  </domain>
  <speech><name written="Siobhan" say="shiv-awn" ipa="ʃɪˈvɔːn"/></speech>
</grammar>"""


def test_a_grammar_says_how_slots_and_names_are_spoken(write):
    nlg = Generator.load(grammar=write("desk.xml", GRAMMAR), domain="desk")
    values = {"host": "Siobhan Lee", "badge": "ok", "place": "3", "room": "12"}
    assert [spoken(nlg, *entry) for entry in values.items()] == ["shiv-awn Lee", "O, K", "third", "12"]
    ssml = nlg.say({"acts": "inform(host=Siobhan)", "speech": "ssml"}).speech
    assert '<phoneme alphabet="ipa" ph="ʃɪˈvɔːn">Siobhan</phoneme>' in ssml


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('<speech><name written="Ng"/></speech>', 'needs "say"'),
        ('<speech><unit written="nm" name="length-nanometre"/></speech>', 'did you mean "length-nanometer"'),
        ('<domain name="d"><slot name="s" type="date" date-pattern="YYYY"/></domain>', "not a date pattern"),
    ],
)
def test_a_fault_in_a_grammar_names_its_line(write, content, message):
    with pytest.raises(GrammarError, match=f"bad.xml:2: .*{message}"):
        Generator.load(grammar=write("bad.xml", f'<grammar version="1">\n{content}</grammar>'))
