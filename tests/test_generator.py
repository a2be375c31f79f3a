import logging

import pytest

from nlgpipe import Generator, OptionError, TurnError
from nlgpipe.lang.tokens import tokenize
from nlgpipe.realizers.styles.measures import STYLES

TURNS = [
    "request(depart-time)",
    "implicit-confirm(dest-city=Dallas) request(depart-date)",
    "inform(price=$90, wifi=no)",
    "inform-count(count=3) offer(airline=Delta)",
    "confirm(dest-city=Dallas)",
    "notify-success()",
    "notify-failure() req-more()",
    "offer-intent()",
    "goodbye()",
]
NAMED = [{"acts": "offer(hotel_name=Zoe)", "text": "How about Zoe?"}]


def test_result_has_the_contracts_fields(nlg):
    turn = {"id": 7, "domain": "Hotels_1", "intent": "SearchHotel", "style": ["short"], "seed": 0}
    assert nlg.say(turn | {"acts": [{"act": "offer", "slot": "hotel_name", "values": ["Hotel Zoe"]}]}).to_json() == {
        "id": 7,
        "text": "How about Hotel Zoe?",
        "realizer": "syntax",
        "fallback": None,
        "styles": {"short": True},
        "spans": [{"slot": "hotel_name", "start": 10, "end": 19}],
    }


def test_unknown_slot_gets_generic_wording_and_one_warning(caplog):
    nlg = Generator.load(domain="travel")
    with caplog.at_level(logging.WARNING):
        results = [nlg.say("inform(airlnie=Delta)") for _ in range(3)]
    assert results[0].text == "The airlnie is Delta."
    assert 'did you mean "airline"' in results[0].fallback
    assert len(caplog.records) == 1


def test_strict_refuses_an_unknown_slot_or_intent():
    nlg = Generator.load(domain="travel", strict=True)
    with pytest.raises(TurnError, match='slot "airlnie" is not in the domain travel; did you mean "airline"'):
        nlg.say("inform(airlnie=Delta)")
    with pytest.raises(TurnError, match='did you mean "book-flight"'):
        nlg.say("notify-success()", intent="book-fligth")


def test_no_domain_is_no_fallback(nlg):
    assert nlg.say("inform(color=red)").fallback is None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"domain": "travle"}, 'did you mean "travel"'),
        ({"style": ["shrot"]}, 'did you mean "short"'),
        ({"realizer": "sintax"}, 'did you mean "syntax"'),
        ({"variety": 2}, "from 0 to 1"),
        ({"templates": "mine.xml"}, "uses no templates"),
    ],
)
def test_wrong_option_is_refused(options, message):
    with pytest.raises(OptionError, match=message):
        Generator.load(**options)


# A feeling or a turn of phrase that does not fit the news is left out.
UNFITTING = {
    "rare-word": ["notify-success()"],
    "formal": ["inform(price=$90, wifi=no)"],
    "positive": ["inform(price=$90, wifi=no)", "notify-failure() req-more()"],
    "negative": ["inform(price=$90, wifi=no)", "inform-count(count=3) offer(airline=Delta)", "notify-success()"],
    "empathy": [
        "inform(price=$90, wifi=no)",
        "inform-count(count=3) offer(airline=Delta)",
        "notify-success()",
        "offer-intent()",
    ],
}


@pytest.mark.parametrize("acts", TURNS)
@pytest.mark.parametrize("style", [style for style in STYLES if style != "short"])
def test_style_is_met_where_it_fits_with_every_value_kept(travel, style, acts):
    styled, plain = (travel.say(acts, intent="book-flight", style=asked) for asked in ([style], None))
    assert styled.styles == {style: acts not in UNFITTING.get(style, ())}
    assert sorted(span.slot for span in styled.spans) == sorted(span.slot for span in plain.spans)


@pytest.mark.parametrize(
    ("style", "text"),
    [
        ("formal", "I am pleased to confirm that your flight is booked. It costs $90."),
        ("positive", "Good news! Your flight is booked. It costs $90."),
    ],
)
def test_pleasure_is_about_the_success_and_never_its_details(travel, style, text):
    texts = [plan.text for plan in travel.plans("notify-success(price=$90)", style=style)]
    assert texts[0] == text
    assert [text for text in texts if "that it costs" in text] == []


@pytest.mark.parametrize(
    ("style", "acts", "words"),
    [
        ("positive", "notify-success inform(price=$90) req-more", "Good news! Your flight is booked."),
        ("positive", "recommend(airline=Delta)", "I am happy to recommend a Delta flight."),
        ("empathy", "notify-failure", "I know that must be disappointing."),
        ("empathy", "inform-no-match(dest-city=Oslo)", "I realize you were hoping for better news."),
        ("empathy", "inform-no-info(price)", "I wish I could tell you."),
    ],
)
def test_a_feeling_fits_its_kind_of_news_and_passes_the_check(travel, style, acts, words):
    turn = {"acts": acts, "intent": "book-flight", "style": [style]}
    text = travel.say(turn).text
    assert words in text
    assert travel.check(turn, text).reasons == ()


@pytest.mark.parametrize(
    ("style", "holds"),
    [
        ("short", lambda words: len(words) <= 7),
        ("long", lambda words: len(words) >= 15),
        ("first-person", lambda words: {"i", "me", "my"} & set(words)),
        ("second-person", lambda words: {"you", "your"} & set(words)),
    ],
)
@pytest.mark.parametrize("acts", ["request(airline)", "inform(stops=2)", "notify-success()", "goodbye()"])
def test_lexical_style_shows_in_the_text(travel, style, holds, acts):
    assert holds(tokenize(travel.say(acts, style=[style]).text))


def test_the_tagger_of_the_figures_agrees_on_descriptive(travel):
    from textblob.en import tag

    for acts in TURNS:
        text = travel.say(acts, intent="book-flight", style=["descriptive"]).text
        assert sum(label.startswith("JJ") for _, label in tag(text)) >= 2, text


@pytest.mark.parametrize(
    "styles", [("short", "first-person"), ("long", "formal", "second-person"), ("second-person", "empathy")]
)
def test_styles_combine(travel, styles):
    assert travel.say("notify-failure", style=styles).styles == dict.fromkeys(styles, True)


def test_formal_text_has_no_contractions(travel):
    assert "does not" in travel.say("inform(wifi=no)", style=["formal"]).text


def test_unmet_style_is_reported_and_costs_no_act(travel):
    result = travel.say("inform(airline=A, orig-city=B, dest-city=C, depart-time=5, price=$9)", style=["short"])
    assert (result.styles, len(result.spans)) == ({"short": False}, 5)


@pytest.mark.parametrize("styles", [("short", "long"), ("positive", "negative")])
def test_contradictory_styles_are_an_error(travel, styles):
    with pytest.raises(TurnError, match="contradict"):
        travel.say("goodbye()", style=styles)


@pytest.mark.parametrize(
    "acts", ["request(depart-time)", "explicit-confirm(orig-city=Rome)", "req-more()", "request(odd)"]
)
def test_a_reprompt_is_worded_differently(travel, acts):
    first = travel.say(acts).text
    second = travel.say(acts, context=[{"acts": acts, "text": f"Going to Dallas. {first}"}]).text
    assert first.lower() not in second.lower()


@pytest.mark.parametrize(
    ("context", "text"),
    [
        (NAMED, "It doesn't have wifi."),
        ([], "The hotel doesn't have wifi."),
        ([{"acts": "offer(hotel_name=[Zoe, Ritz])", "text": "Zoe or Ritz?"}], "The hotel doesn't have wifi."),
        ([*NAMED, {"acts": "request(destination)", "text": "Where?"}], "The hotel doesn't have wifi."),
        ([{"domain": "hotel", "acts": "offer(name=Zoe)", "text": "Zoe?"}], "The hotel doesn't have wifi."),
    ],
)
def test_the_entity_just_named_becomes_it(nlg, context, text):
    assert nlg.say("inform(has_wifi=no)", domain="Hotels_1", context=context).text == text


def test_variety_samples_among_the_near_best(travel):
    acts = "implicit-confirm(dest-city=Dallas) request(depart-time)"
    texts = set()
    for seed in range(12):
        texts.add(text := travel.say(acts, seed=seed, variety=1).text)
        assert text in [plan.text for plan in travel.plans(acts, n=6, seed=seed)]
        assert text == travel.say(acts, seed=seed, variety=1).text
    assert len(texts) > len({travel.say(acts, seed=seed).text for seed in range(12)})


def test_the_most_acts_that_a_turn_may_have_are_all_said(nlg):
    assert len(nlg.say(" ".join(f"inform(part{n}=v{n})" for n in range(100))).spans) == 100


def test_a_turn_is_planned_once_for_its_shape_with_or_without_context():
    nlg, earlier = Generator.load(domain="travel"), [{"acts": "request(dest-city)", "text": "Where to?"}] * 10
    assert nlg.say_cached("inform(dest-city=Rome)") is None
    nlg.say("inform(dest-city=Rome)")
    for turn in (
        "inform(dest-city=New York)",
        {"acts": [{"act": "inform", "slot": "dest-city", "values": ["New York"]}], "context": earlier},
    ):
        assert nlg.say_cached(turn).text == "Your flight goes to New York."
    assert nlg.say_cached({"acts": "inform(dest-city=Rome)", "seed": 1}) is None


def test_a_cached_answer_equals_an_uncached_one_whatever_values_went_before(travel):
    uncached = Generator.load(domain="travel", cache=False)
    for value in ("Rome", "0", "1", "9", "$5", "tomorrow", "2027-03-01", "yes", "dontcare", "None"):
        for acts in (f'inform(airline="{value}", stops="{value}")', f'confirm(depart-date="{value}", big="{value}")'):
            assert travel.say(acts) == uncached.say(acts)


def test_stages_are_those_of_the_text_that_is_said(travel):
    acts = "inform(price=$9) request(depart-time)"
    stages = travel.stages(acts, 5)
    assert (stages.values, stages.slots) == (["$9"], ["price"])
    assert [str(act) for act in stages.text_plan.acts] == ["inform(price=unit)", "request(depart-time)"]
    assert [plan.text for plan in stages.alternatives] == [plan.text for plan in travel.plans(acts, 5)]
    assert stages.text_of(stages.wordings[0]) == travel.say(acts).text


def test_saying_a_turn_leaves_the_garbage_collector_alone(monkeypatch):
    for name in ("disable", "enable", "freeze", "set_threshold"):
        monkeypatch.delattr(f"gc.{name}")
    assert Generator.load(domain="travel").say("inform(price=$9)").text == "Your flight costs $9."
