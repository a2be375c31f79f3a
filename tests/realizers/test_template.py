import pytest

from nlgpipe import Generator, GrammarError

TEMPLATES = """<templates version="1" domain="travel">
  <template acts="request(depart-time)">
    <say>What time?</say>
    <say>At what hour?</say>
    <say style="formal">Kindly state a time.</say>
  </template>
  <template acts="implicit-confirm(dest-city)"><say>To {dest-city}.</say></template>
  <template acts="implicit-confirm(dest-city) request(depart-time)"><say>When to {destination}?</say></template>
  <template acts="offer(airline)"><say>There's a {airline} flight {{today}}.</say></template>
  <template acts="inform(wifi=yes)"><say>Wifi is on board.</say></template>
  <template acts="inform(stops)"><say>It stops {stops} times.</say></template>
  <template acts="inform(stops=1)"><say>It stops once.</say></template>
  <template acts="inform(price)"><say>It is cheap.</say></template>
  <template acts="offer-intent(intent=book-flight)"><say>Book it?</say></template>
  <template acts="notify-success" intent="book-flight"><say>Booked!</say></template>
</templates>"""


@pytest.fixture
def nlg(write):
    return Generator.load(domain="travel", realizer="template", templates=write("mine.xml", TEMPLATES))


@pytest.mark.parametrize(
    ("acts", "text"),
    [
        ("request(depart-time)", "What time?"),
        ("request(depart-time) implicit-confirm(dest-city=Dallas)", "When to Dallas?"),
        ("request(depart-time) inform(wifi=true)", "Wifi is on board. What time?"),
        ("offer(airline=Alaska)", "There's an Alaska flight {today}."),
        ('offer(airline=["{airline}", B, C])', "There's an {airline}, B or C flight {today}."),
        ("inform(stops=2)", "It stops 2 times."),
        ("inform(stops=1)", "It stops once."),
        ("offer-intent(intent=BookFlight)", "Book it?"),
        ("notify-success()", "Booked!"),
    ],
)
def test_the_most_specific_template_wins(nlg, acts, text):
    result = nlg.say(acts, intent="book-flight")
    assert (result.text, result.realizer, result.fallback) == (text, "template", None)


@pytest.mark.parametrize(
    ("acts", "text", "realizer", "unfit"),
    [
        ("inform(wifi=no)", "Your flight doesn't have wifi.", "syntax", "inform(wifi=no)"),
        ("inform(price=$9)", "Your flight costs $9.", "syntax", "inform(price=unit)"),
        ("inform(price=$9) request(depart-time)", "Your flight costs $9. What time?", "template", "inform(price=unit)"),
    ],
)
def test_the_grammar_says_what_no_template_fits(nlg, acts, text, realizer, unfit):
    result = nlg.say(acts)
    assert (result.text, result.realizer, result.fallback) == (text, realizer, f"no template fits {unfit}")


def test_variants_are_chosen_by_seed_style_and_context(nlg):
    acts = "request(depart-time)"
    assert {nlg.say(acts, seed=seed).text for seed in range(12)} == {"What time?", "At what hour?"}
    assert nlg.say(acts, style=["formal"]).text == "Kindly state a time."
    assert nlg.say(acts, context=[{"acts": acts, "text": "What time?"}]).text == "At what hour?"


def test_bundled_templates_serve_without_a_file():
    result = Generator.load(domain="travel", realizer="template").say("implicit-confirm(month=9, day-number=1)")
    assert (result.text, result.fallback) == ("Leaving on September the 1st.", None)


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ('acts="reqest(airline)"><say>A?</say>', 'did you mean "request"'),
        ('acts="request(airlnie)"><say>A?</say>', 'did you mean "airline"'),
        ('acts="inform(airline)"><say>{airlin}</say>', 'not a slot of the template.s acts; did you mean "airline"'),
        ('acts="inform(airline)"><say>{airline} {airline}</say>', "stands more often"),
        ('acts="inform(airline)"><say>{airline</say>', "a lone"),
        ('acts="inform(airline=Delta)"><say>A.</say>', "chosen by a value.s class"),
        ('acts="inform(airline)">', "Missing child"),
    ],
)
def test_broken_template_names_its_line(write, template, message):
    path = write("bad.xml", f'<templates version="1" domain="travel">\n<template {template}</template></templates>')
    with pytest.raises(GrammarError, match=f"bad.xml:2: .*{message}"):
        Generator.load(realizer="template", templates=path)


RELATED = """<templates version="1" domain="travel">
  <template acts="notify-success(price)"><say>Booked, for {price}.</say></template>
  <template acts="notify-failure(reason)"><say>No luck: {reason}.</say></template>
  <template acts="inform(price) because inform(stops)"><say>With {stops} stops, it is {price}.</say></template>
  <template acts="inform(price)"><say>That is {price}.</say></template>
  <template acts="inform(depart-date=past)"><say>You left on {depart-date}.</say></template>
  <template acts="goodbye()"><say>Bye now.</say></template>
</templates>"""


@pytest.mark.parametrize(
    ("acts", "text"),
    [
        ("notify-success(price=$90)", "Booked, for $90."),
        ('notify-failure(reason="it is full")', "No luck: it is full."),
        ("inform(price=$90) because inform(stops=2) goodbye()", "With 2 stops, it is $90. Bye now."),
        (
            "inform(stops=2) because inform(price=$90) goodbye()",
            "Your flight has 2 stops because it costs $90. Bye now.",
        ),
        ("inform(price=$90) if inform(stops=2)", "Your flight costs $90 if it has 2 stops."),
        ("inform(depart-date=2026-03-01)", "You left on March 1."),
        ("inform(depart-date=2026-12-27)", "Your flight will leave tomorrow."),
        ([{"act": "inform", "record": {"price": "$90"}}], "That is $90."),
    ],
)
def test_templates_keep_relations_and_tenses(tmp_path, acts, text):
    (path := tmp_path / "related.xml").write_text(RELATED)
    nlg = Generator.load(domain="travel", realizer="template", templates=path, now="2026-12-26")
    assert nlg.say(acts).text == text


def test_a_template_never_takes_a_fact_from_one_of_several_things(tmp_path):
    (path := tmp_path / "hotels.xml").write_text(
        '<templates version="1"><template acts="inform(price_per_night)">'
        "<say>It is {price_per_night}.</say></template></templates>"
    )
    acts = "inform(hotel_name=Zoe, price_per_night=$80, has_wifi=no) inform(hotel_name=Ritz, price_per_night=$400)"
    said = Generator.load(domain="Hotels_1", realizer="template", templates=path).say(acts)
    assert said.text == Generator.load(domain="Hotels_1").say(acts).text
