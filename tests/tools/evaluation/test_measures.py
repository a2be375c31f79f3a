import json

import pytest
import sacrebleu

from nlgpipe import Generator
from nlgpipe.lang.wording import Wording
from nlgpipe.tools.corpus.reading import Skipped, read_entries
from nlgpipe.tools.evaluation.bleu import Bleu
from nlgpipe.tools.evaluation.bootstrap import Sums, estimate
from nlgpipe.tools.evaluation.cases import take_sample
from nlgpipe.tools.evaluation.diversity import diversity
from nlgpipe.tools.evaluation.outputs import run_cases, slot_errors
from nlgpipe.tools.evaluation.style_accuracy import StyleMeter

ROUTE = "confirm(orig-city=Oslo, dest-city=Rome)"


@pytest.fixture
def sample(log, nlg):
    def sample(*turns, **options):
        path, skipped = log(*turns), Skipped()
        return take_sample(path, read_entries(path, None, skipped, references=True), nlg, skipped, **options)

    return sample


@pytest.mark.parametrize(
    ("acts", "text", "values", "errors"),
    [
        (ROUTE, "From {0} to {1}?", 2, (0, 0, 0)),
        (ROUTE, "To {1}?", 2, (1, 0, 0)),
        (ROUTE, "From {0} to {0} by $slot3 or $slot3?", 2, (1, 1, 2)),
        ("offer(airline=Delta, stops=0)", "{0}, nonstop.", 1, (0, 0, 0)),
        ("offer(airline=Delta, stops=0)", "{0}, with {1} stops.", 1, (0, 0, 0)),
        ("offer(airline=Delta, stops=2)", "{0}, nonstop.", 2, (1, 0, 0)),
        ("inform(wifi=no)", "Wifi!", 0, (0, 0, 0)),
    ],
)
def test_slot_errors(sample, acts, text, values, errors):
    found = slot_errors(sample(acts).cases[0], Wording.parse(text))
    assert (found["values"], (found["deleted"], found["repeated"], found["hallucinated"])) == (values, errors)


def test_values_that_look_like_placeholders_or_each_other_are_no_errors(sample, nlg):
    twins = [{"act": "offer", "slot": "airline", "values": ["Delta"], "entity": entity} for entity in "12"]
    cases = sample('offer(airline="$slot2", dest-city="$slot2")', {"domain": "travel", "acts": twins}).cases
    run = run_cases(nlg, cases, (), "", Skipped(), print)
    assert [slot_errors(case, run.outputs[case][0].wording) for case in cases] == 2 * [
        {"deleted": 0, "repeated": 0, "hallucinated": 0, "errors": 0, "values": 2}
    ]


def test_a_turn_that_fails_while_it_is_timed_is_not_tried_again(sample, plug_in):
    from nlgpipe.realizers import Unrealizable

    def refuse(_):
        raise Unrealizable("no words")

    drafts, skipped = plug_in("mute", refuse), Skipped()
    cases = sample("greet()", "greet()", "thank()", "thank()").cases
    run = run_cases(Generator.load(realizer="mute", fallback=False), cases, (), "", skipped, print, timed=5)
    assert (len(drafts), skipped.count, run.latencies) == (2, 4, {})


def test_bleu_is_sacrebleus():
    texts = ["Your flight costs $90 in all.", "When do you leave?", "", "Have a nice day, then."]
    references = ["The flight costs $90 in all.", "When do you want to leave?", "Goodbye.", "Have a nice day."]
    bleu = Bleu()
    sums = Sums([*map(bleu.of_turn, texts, references), bleu.of_turn("No reference.", "")], 0)
    assert bleu.series(sums)[0] == pytest.approx(sacrebleu.corpus_bleu(texts, [references]).score)


def test_multi_reference_bleu_pools_a_shapes_texts_whatever_their_values(sample):
    turns = [("$90", "It will cost you $90."), ("$5", "The fare is $5 in all."), ("$7", None)]
    case = sample(*({"domain": "travel", "acts": f"inform(price={p})", "text": text} for p, text in turns)).cases[0]
    bleu = Bleu()
    score = bleu.series(Sums([bleu.of_shape(case, Wording.parse("It will cost you {0} in all."))], 0))[0]
    references = [["It will cost you V."], ["The fare is V in all."]]
    assert score == pytest.approx(sacrebleu.corpus_bleu(["It will cost you V in all."], references).score)


def test_an_interval_is_near_the_binomial_one():
    found = estimate(Sums([{"n": 1, "yes": number < 100} for number in range(400)], 0).ratio("yes", "n"))
    assert (found.value, found.low, found.high) == pytest.approx((0.25, 0.208, 0.292), abs=0.006)
    assert estimate(Sums([{"n": 0}], 0).ratio("yes", "n")) is None


@pytest.mark.parametrize(
    ("style", "has", "lacks"),
    [
        ("short", "It is {0}, from $slot4 on", "It is {0}, from {1} on, yes"),
        ("first-person", "I'm done.", "It is done."),
        ("rare-word", "It is at {0}, thereabouts.", "It is at $slot7."),
        ("descriptive", "{0} is a nice, cheap hotel.", "{0} is a nice hotel in {1} or $slot5."),
        ("formal", "Kindly wait.", "Wait."),
    ],
)
def test_styles_are_measured_on_the_text(judges, style, has, lacks):
    wordings = [Wording.parse(text) for text in (has, lacks, "")]
    assert StyleMeter([style]).met(style, wordings) == {wordings[0]}


def test_diversity():
    found = diversity([Wording.parse(text) for text in ("How about {0}?", "How about {1}?", "Bye.", "Bye now.")])
    assert (found.vocabulary, found.distinct_bigrams, found.distinct_texts, found.tokens) == (4, 6 / 9, 0.75, 3.25)
    assert found.commonest() == "50.0%: how about X ?"


def test_a_smaller_sample_is_the_start_of_a_larger_and_another_seed_draws_another(sample):
    turns = ["greet()", "thank()", "goodbye()", "req-more()", "inform(price=$1)", "inform(price=$2)", ROUTE]

    def drawn(**options):
        return [[entry.turn.acts for entry in case.entries] for case in sample(*turns, **options).cases]

    assert (len(drawn()), sum(map(len, drawn()))) == (6, 7)
    assert drawn(size=3) == drawn()[:3] != drawn(size=3, seed=1)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("e2e", 'mr,ref\n"name[Zizzi], eatType[pub]",One.\nname[Aromi],Two.\n'),
        ("rnnlg", "# A banner\n" + json.dumps([["inform(name='Zizzi')", "One.", "x"], ["goodbye()", "Two.", "x"]])),
        ("jsonl", '{"acts": "greet()", "text": "One."}\n\nnot a turn(\n{"acts": "thank()", "text": "Two."}\n'),
    ],
)
def test_references_stay_with_their_turns(write, name, content):
    entries = read_entries(write("corpus", content), name, Skipped(), references=True)
    assert [entry.reference for entry in entries] == ["One.", "Two."]
