import pytest

from nlgpipe import Generator, GrammarError

SPANISH = """<templates version="1" locale="es">
  <template acts="offer(item)"><say>¿Quiere {item}?</say></template>
  <template acts="inform(items)"><say>Contiene {items}.</say></template>
  <template acts="inform(store)"><say>Lo enviamos a {store}.</say></template>
  <template acts="inform(store)" locale="es-MX"><say>Se lo mandamos a {store}.</say></template>
  <template acts="inform(delivery_date, price)"><say>Llega el {delivery_date} y cuesta {price}.</say></template>
  <template acts="inform(month, day-number)" domain="travel"><say>El {day-number} de {month}.</say></template>
  <template acts="inform(order_id)"><say>Es el {order_id}.</say></template>
  <template acts="inform(days)">
    <say plural="one">Tarda un día.</say>
    <say plural="other">Tarda {days} días.</say>
  </template>
</templates>"""
RUSSIAN = """<templates version="1" locale="ru">
  <template acts="inform(days)">
    <say plural="one">Остался один день.</say>
    <say plural="one">Остался {days} день.</say>
    <say plural="few">Осталось {days} дня.</say>
    <say plural="many">Осталось {days} дней.</say>
    <say>Остаётся {days} дня.</say>
  </template>
  <template acts="inform(rooms, nights)">
    <say plural="rooms=one nights=few">{rooms} номер на {nights} ночи.</say>
    <say>Номеров: {rooms}, ночей: {nights}.</say>
  </template>
</templates>"""
ENGLISH = """<templates version="1">
  <template acts="inform(days)"><say plural="one">{days} day to go.</say><say>{days} days to go.</say></template>
  <template acts="inform(store)"><say>We sent it to a {store} center.</say></template>
  <template acts="goodbye"><say>Bye.</say></template>
  <template acts="goodbye" locale="en-GB"><say>Cheerio.</say></template>
</templates>"""


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("templates")
    for name, text in {"es": SPANISH, "ru": RUSSIAN, "en": ENGLISH}.items():
        (folder / f"{name}.xml").write_text(text, encoding="utf-8")
    return Generator.load(realizer="template", templates=folder)


ARRIVAL = [
    {"act": "inform", "slot": "delivery_date", "value": "2027-03-01"},
    {"act": "inform", "slot": "price", "value": {"amount": 12345.5, "currency": "EUR"}},
]


@pytest.mark.parametrize(
    ("locale", "acts", "text"),
    [
        ("es", "offer(item=[taza, tetera])", "¿Quiere taza o tetera?"),
        ("es", "inform(items=[taza, vaso, tetera])", "Contiene taza, vaso y tetera."),
        ("es", "inform(store=Amazon)", "Lo enviamos a Amazon."),
        ("es-AR", "inform(store=Amazon)", "Lo enviamos a Amazon."),
        ("es-MX", "inform(store=Amazon) inform(days=2)", "Se lo mandamos a Amazon. Tarda 2 días."),
        ("es", ARRIVAL, "Llega el 1 de marzo de 2027 y cuesta 12.345,50\xa0€."),
        ("es", "inform(days=1)", "Tarda un día."),
        ("es", "inform(days=[1, 2])", "Tarda 1 y 2 días."),
        ("es", "inform(days=1000000)", "Tarda 1.000.000 días."),
        ("ru", "inform(days=1)", "Остался один день."),
        ("ru", "inform(days=21)", "Остался 21 день."),
        ("ru", "inform(days=22)", "Осталось 22 дня."),
        ("ru", "inform(days=12)", "Осталось 12 дней."),
        ("ru", "inform(days=1.5)", "Остаётся 1,5 дня."),
        ("ru", "inform(rooms=1, nights=3)", "1 номер на 3 ночи."),
        ("ru", "inform(rooms=1, nights=5)", "Номеров: 1, ночей: 5."),
        (None, "inform(days=1) goodbye", "1 day to go. Bye."),
        ("en-US", "inform(days=21) goodbye", "21 days to go. Bye."),
        ("en-GB", "inform(store=Amazon) goodbye", "We sent it to an Amazon centre. Cheerio."),
    ],
)
def test_a_template_is_chosen_by_locale_and_plural_category(shop, locale, acts, text):
    result = shop.say({"acts": acts, "locale": locale})
    assert (result.text, result.fallback) == (text, None)


def test_no_english_month_ordinal_or_near_day_is_put_in(shop):
    turn = {"acts": "inform(month=9, day-number=1)", "domain": "travel", "locale": "es"}
    assert shop.say(turn).text == "El 1 de septiembre."
    assert "el 1 de marzo de 2027" in shop.say({"acts": ARRIVAL, "locale": "es", "now": "2027-02-28"}).text


def test_a_plural_category_is_planned_once(shop, planned):
    texts = [shop.say({"acts": f"inform(days={n})", "locale": "ru", "seed": 7}).text for n in (2, 5, 3, 6, 24)]
    assert [text.split()[-1] for text in texts] == ["дня.", "дней.", "дня.", "дней.", "дня."]
    assert len(planned) == 2


@pytest.mark.parametrize(
    ("locale", "acts", "text"),
    [
        ("ru", "inform(days=21) goodbye", "21 days to go. Bye."),
        ("es", "inform(date=2027-03-01)", "The date is March 1, 2027."),
        ("fr", "goodbye", "Bye."),
        ("es", [{"act": "inform", "record": {"items": [{"name": "taza", "price": 3}]}}], "taza"),
    ],
)
def test_a_turn_without_templates_in_its_language_is_all_in_english(shop, locale, acts, text):
    result = shop.say({"acts": acts, "locale": locale})
    assert text in result.text
    assert result.fallback.startswith(f"no template in {locale} says all of this turn, so English was used")


def test_speech_in_another_language_has_no_english_words(shop):
    turn = {"acts": "inform(order_id=B70) inform(days=3)", "locale": "es", "speech": "words"}
    assert sorted(shop.say(turn).speech.rstrip(".").split(". ")) == ["Es el B, siete, cero", "Tarda 3 días"]


def test_a_lone_file_has_its_own_locale_or_the_one_asked_for(write):
    declared, silent = write("es.xml", SPANISH), write("old.xml", SPANISH.replace(' locale="es"', "", 1))
    only = write("only.xml", SPANISH.replace(' locale="es-MX"', ""))
    plain = write("plain.xml", only.read_text(encoding="utf-8").replace(' locale="es"', ""))
    for options in ({"templates": only}, {"templates": declared}, {"templates": plain, "locale": "es"}):
        nlg = Generator.load(realizer="template", **options)
        assert nlg.say("offer(item=[taza, tetera])").text == "¿Quiere taza o tetera?"
    assert (
        "taza or tetera" in Generator.load(realizer="template", templates=silent).say("offer(item=[taza, tetera])").text
    )


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ('acts="goodbye" locale="es-XY"><say>A.</say>', "unknown locale"),
        ('acts="inform(n)"><say plural="few">{n}</say>', "not a plural category of es; its categories are one, many"),
        ('acts="inform(n)"><say plural="ohter">{n}</say>', 'did you mean "other"'),
        ('acts="inform(n, m)"><say plural="one">{n} {m}</say>', 'as in plural="n=one"'),
        ('acts="inform(n)"><say plural="k=one">{n}</say>', "not a slot of the template"),
        ('acts="goodbye"><say plural="one">A.</say>', "needs an act with a slot"),
    ],
)
def test_a_wrong_locale_or_category_names_its_line(write, template, message):
    path = write("bad.xml", f'<templates version="1" locale="es">\n<template {template}</template></templates>')
    with pytest.raises(GrammarError, match=f"bad.xml:2: .*{message}"):
        Generator.load(realizer="template", templates=path)


AGREEMENT = [
    ("days", "1", "It takes {} days.", "It takes 1 day."),
    ("days", "2", "It takes {} days.", "It takes 2 days."),
    ("days", "1", "Allow {} more business days for it.", "Allow 1 more business day for it."),
    ("wait", "1", "Back in {} minutes.", "Back in 1 minute."),
    ("foo", "1", "It has {} children.", "It has 1 child."),
    ("number_of_seats", "1", "There are only {} seats left.", "There is only 1 seat left."),
    ("number_of_seats", "1", "{} seats in economy are free.", "1 seat in economy is free."),
    ("number_of_seats", "1", "Only {} seats remain.", "Only 1 seat remains."),
    ("number_of_seats", "1", "{} seats left, and they go fast.", "1 seat left, and they go fast."),
    ("number_of_seats", "1", "{} seats open.", "1 seat open."),
    ("number_of_seats", "1", "A table for {} costs less.", "A table for 1 costs less."),
    ("count", "1", "I found {} flights that don't stop.", "I found 1 flight that doesn't stop."),
    ("count", "1", "{} flights match your search.", "1 flight matches your search."),
    ("count", "1", "I found {} flights that you have seen.", "I found 1 flight that you have seen."),
    ("count", "1", "We have {} sports cars.", "We have 1 sports car."),
    ("gate", "1", "Gate {} closes soon.", "Gate 1 closes soon."),
    ("terminal", "1", "Go to terminal {} departures.", "Go to terminal 1 departures."),
    ("date", "2026-12-27", "It comes on {}.", "It comes tomorrow."),
    ("date", "2026-12-29", "It comes on {}.", "It comes on Tuesday."),
    ("date", "next week", "It comes on {}.", "It comes next week."),
    ("date", "tomorrow", "On {}, we close.", "tomorrow, we close."),
    ("time", "now", "It starts at {}.", "It starts now."),
    ("city", "downtown", "It is close to {}.", "It is close to downtown."),
]


def test_english_words_agree_with_the_value(write):
    templates = "".join(
        f'<template acts="inform({slot})" intent="case{n}"><say>{say.replace("{}", f"{{{slot}}}")}</say></template>'
        for n, (slot, _, say, _) in enumerate(AGREEMENT)
    )
    path = write("en.xml", f'<templates version="1">{templates}</templates>')
    nlg = Generator.load(realizer="template", templates=path, now="2026-12-26")
    said = [
        nlg.say(f'inform({slot}="{value}")', intent=f"case{n}").text for n, (slot, value, *_) in enumerate(AGREEMENT)
    ]
    assert said == [text for *_, text in AGREEMENT]
