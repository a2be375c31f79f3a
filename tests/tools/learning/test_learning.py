import pytest

from nlgpipe.errors import GrammarError

REPLIES = [
    ("request(ref)", "Happy to help! What's your consignment number?"),
    ("inform(wt=3)", "Your parcel weighs 3 kilos."),
    ("inform(dest=Leeds)", "Your parcel is heading to Leeds."),
    ("inform(eta=Friday)", "Good news, your parcel lands on Friday. Have a lovely week!"),
    ("inform(fee=$4)", "The customs fee is four dollars."),
    ("inform(sig=no)", "It doesn't need a signature."),
    ({"intent": "rdr", "acts": "offer-intent"}, "Shall I reroute your parcel?"),
    ({"intent": "rdr", "acts": "notify-success"}, "All done! I have rerouted your parcel."),
    ("goodbye", "Take care!"),
]


def test_learned_phrases_combine_in_turns_that_no_example_showed(learned, tmp_path):
    report, nlg = learned(*REPLIES)
    assert (report.taught, report.unusable) == (len(REPLIES), [])
    for turn, text in [
        ("request(ref)", "What is your consignment number?"),
        ("inform(eta=tomorrow, wt=1)", "Your parcel lands tomorrow and weighs 1 kilo."),
        ("inform(sig=yes, dest=York)", "Your parcel is heading to York and needs a signature."),
        (
            {"intent": "rdr", "acts": "notify-success inform(fee=$2)"},
            "I have rerouted your parcel. The customs fee is $2.",
        ),
        ("goodbye", "Take care!"),
    ]:
        assert text in [plan.text for plan in nlg.plans(turn, 3)]
    grammar = (tmp_path / "learned.xml").read_text()
    assert '<!-- replies:3: "Your parcel is heading to {dest}." -->\n      <predicate' in grammar
    assert "Leeds" not in grammar


def test_what_is_not_learned_is_reported_with_its_reason(learned):
    cases = [
        ("inform(fee=$9)", "", 'it has no "text"'),
        ("inform(fee=$9)", "The fee is $19.", "its text lacks the value of fee"),
        ("inform(fee=$9)", "Teh fee si $9.", "it has no phrase of a kind that can be learned"),
        ("inform(fee=$9)", "The tiny fee is $9.", '"the tiny fee is X" adds "tiny", which the acts do not say'),
        ("inform(fee=$9)", "$9 " * 1000, "its text is over the limit of 2,000 characters"),
        (
            "inform(eta=Monday)",
            "The parcel is delayed until Monday.",
            '"be delayed until X" adds "delayed", which the acts do not say',
        ),
        ("inform(sent=Monday)", "The date is Monday.", '"the date is X" does not tell sent from eta'),
        ("inform(stor=$2)", "Storage is $2.", '"storage is X" leaves out "per day"'),
        ("inform(sig=no)", "The parcel needs a signature.", "it has no phrase of a kind that can be learned"),
        (
            {"intent": "rdr", "acts": "notify-success(dest=York)"},
            "It has been sent to York.",
            '"have been sent to X" may say how the task ended',
        ),
        ("frobnicate(fee)", "Eh?", 'unknown act "frobnicate"'),
        ("req-more", "anything else", "it is not one sentence, with a capital and an end mark"),
    ]
    report, nlg = learned(*(case[:2] for case in cases))
    assert [(each.place, each.reason) for each in report.unusable] == [
        (f"replies:{number}", reason) for number, (_, _, reason) in enumerate(cases, 1)
    ]
    assert not nlg


def test_a_phrase_from_a_styled_reply_is_kept_for_its_style(learned):
    _, nlg = learned(({"acts": "inform(dest=Leeds)", "style": ["negative"]}, "The parcel is crawling to Leeds."))
    assert not any("crawling" in plan.text for plan in nlg.plans("inform(dest=York)"))
    assert "is crawling to York" in nlg.say("inform(dest=York)", style="negative").text


def test_a_phrase_about_a_past_date_is_kept_for_past_dates(learned):
    now = "2026-12-26T10:00"
    _, nlg = learned(({"acts": "inform(eta=2026-10-01)", "now": now}, "The parcel landed on October 1."))
    assert "landed on" in nlg.say({"acts": "inform(eta=2026-11-02)", "now": now}).text
    assert "landed" not in nlg.say({"acts": "inform(eta=2027-02-02)", "now": now}).text


def test_learning_again_keeps_edits_and_what_other_examples_taught(learned, tmp_path):
    path = tmp_path / "learned.xml"
    learned(*REPLIES)
    first = path.read_text()
    learned(*REPLIES)
    assert path.read_text() == first

    edited = first.replace("be heading to X", "be bound for X").replace("Take care", "Cheerio")
    path.write_text(edited.replace("<intent ", '<!-- Mine. --><slot name="depot" noun="sorting office"/><intent ', 1))
    report, nlg = learned(
        ("inform(dest=Hull)", "It travels to Hull."), ("inform(fee=$1)", "The handling fee is $1."), REPLIES[-1]
    )
    assert report.kept == ["dest", "goodbye"]
    assert "<!-- Mine. -->" in path.read_text()
    for turn, text in [
        ("inform(dest=York)", "Your parcel is bound for York."),
        ("inform(depot=A)", "The sorting office is A."),
        ("goodbye", "Cheerio!"),
        ("inform(fee=$2)", "The handling fee is $2."),
        ("inform(wt=2)", "Your parcel weighs 2 kilos."),
    ]:
        assert nlg.say(turn).text == text


def test_what_a_given_grammar_words_is_not_learned(learned, write, tmp_path):
    own = write(
        "own.xml", '<grammar version="1"><domain name="parcels"><slot name="wt" noun="mass"/></domain></grammar>'
    )
    report, _ = learned(*REPLIES[1:3], grammar=[own])
    assert report.kept == ["wt"]
    assert 'name="wt"' not in (tmp_path / "learned.xml").read_text()


@pytest.mark.parametrize("content", ["<grammar", '<templates version="1"/>'])
def test_an_output_that_is_no_grammar_is_left_alone(learned, write, content):
    path = write("learned.xml", content)
    with pytest.raises(GrammarError, match=r"learned\.xml:1"):
        learned(*REPLIES)
    assert path.read_text() == content


def test_the_thing_is_not_learned_from_a_count_that_another_value_equals(learned):
    _, nlg = learned(
        ("offer(wt=1) inform-count(count=1)", "I found 1 parcel with 1 box."), ("inform(fee=$2)", "The fee is $2.")
    )
    assert nlg.grammar.domain("parcels").thing.lemma == "parcel"
