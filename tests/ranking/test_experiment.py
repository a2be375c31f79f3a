from pathlib import Path

import pytest
from attrs import evolve

from nlgpipe.acts.reader import read_turn
from nlgpipe.errors import OptionError
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.ranking.ratings.collection import Item
from nlgpipe.ranking.ratings.sources import learn, read_feedback, training_overlap
from nlgpipe.tools.evaluation.spot import evaluate
from nlgpipe.tools.evaluation.spot_report import plot, report

CITIES = ["Oslo", "Rome", "Bern", "Lima", "Kyiv", "Riga"]
OPPOSITE = {"MERGE": 1, "CONJUNCTION": 3, "PERIOD": 5}


def run(*paths, **options):
    return evaluate(read_feedback(paths), rounds=20, **options)


def texts(tmp_path, rows):
    (tmp_path / "texts.csv").write_text("\n".join(["group,judgment,text,rating", *rows]))
    return tmp_path / "texts.csv"


def test_each_feature_set_is_measured_without_the_priors_and_a_given_ranker_with_them(item, rated):
    result = run(rated([item(city, prior=1) for city in CITIES]), ranker=Ranker())
    assert {name: (s.mean, s.median, s.gap_closed, s.pairwise_accuracy) for name, s in result.systems.items()} == {
        **dict.fromkeys(["BEST", "RANKER", "BOTH", "SP-TREE", "NGRAMS", "PRIORS"], (5, 5, 1, 1)),
        **dict.fromkeys(["DSYNTS", "RANDOM"], (3, 3, 0, 0.5)),
    }
    assert result.systems["RANDOM"].at_least == ((1, 6), (3, 4), (5, 2))
    assert (result.folds, result.text_plans, result.pairs, result.model_labelled) == (5, 6, 18, False)


def test_a_paired_t_test_worked_by_hand(item, rated):
    """BEST - RANDOM is 2 and 1: a mean of 1.5 with a standard error of 0.5."""
    rated([item("Oslo")])
    result = run(rated([item("Rome")], taste={"MERGE": 4, "CONJUNCTION": 3, "PERIOD": 2}))
    (test,) = [test for test in result.t_tests if test.systems == ("BEST", "RANDOM")]
    assert (test.difference, test.t, test.p) == pytest.approx((1.5, 3, 0.2048), abs=1e-4)


def test_nothing_about_a_text_plan_leaks_into_its_own_fold(tmp_path):
    rows = [f"{g},{g}-{j},{word}{g},{r}" for g in range(5) for j in range(12) for word, r in (("a", 9), ("b", 1))]
    systems = run(texts(tmp_path, rows)).systems
    assert [systems[name].pairwise_accuracy for name in ("SURFACE", "NGRAMS")] == [0.5, 0.5]


def test_texts_are_compared_only_within_a_judgment_and_only_if_they_differ(tmp_path):
    scales = [(1, 900, 800), (2, 2, 1)]
    rated = [(g, j, *pair) for g in range(5) for j, hi, lo in scales for pair in [("so", hi), ("no", lo), ("no", 0)]]
    result = run(texts(tmp_path, [",".join(map(str, row)) for row in rated]))
    assert list(result.systems) == ["BEST", "SURFACE", "NGRAMS", "RANDOM"]
    assert (result.pairs, result.pairwise_accuracy) == (20, 1)


def test_transfer_between_files_and_domains(item, rated):
    travel = rated([item(city) for city in CITIES[:3]])
    hotels = rated([item(city, "hotels") for city in CITIES[3:]], "hotels", taste=OPPOSITE)
    assert run(hotels).systems["BOTH"].mean == 5
    assert run(hotels, train_on=read_feedback([travel])).systems["BOTH"].mean == 1
    assert run(hotels.parent, by_domain=True).systems["BOTH"].mean == 1
    with pytest.raises(OptionError, match="two or more domains"):
        run(hotels, by_domain=True)
    with pytest.raises(OptionError, match="nothing to train on"):
        run(hotels, train_on=read_feedback([hotels]))


def test_judges_are_averaged_and_compared_and_a_model_is_named_everywhere(item, rated, tmp_path):
    items = [item(city) for city in CITIES]
    rated(items)
    result = run(rated(items, judge="bot", taste={"MERGE": 3, "CONJUNCTION": 4, "PERIOD": 1}, model_labelled=True))
    assert result.systems["BEST"].mean == 4
    assert report(result).startswith("travel.ratings.jsonl (model-labelled): 6 text plans, 18 rated alternatives")
    assert report(result).endswith(
        "ann and bot (model-labelled): 18 alternatives, 33% the same, 67% within one, Pearson 0.65, Spearman 0.50"
    )
    plot(result, tmp_path / "figure.svg")
    assert "model-labelled" in (tmp_path / "figure.svg").read_text()


def test_the_report_says_what_the_trees_add_to_each_baseline(item, rated):
    """The priors are the wrong way round for one text plan in six."""
    said = report(run(rated([item(city, prior=-1 if city == "Oslo" else 1) for city in CITIES])))
    assert "Over word n-grams, the trees add +0.00.\n" in said
    assert "Over the grammar's priors, the trees add +0.67 (95%: -1.05 to +2.38), which could be chance." in said


def test_a_ranker_scored_on_its_own_training_data_is_warned_of(item, rated, tmp_path):
    first = learn([rated([item(city) for city in CITIES[:2]], "first")], None, rounds=5)
    second = learn([rated([item(CITIES[2])], "second")], first, rounds=5)
    result = run(rated([item(city) for city in CITIES], "all"), ranker=second)
    assert "RANKER was trained on 3 of these 6 text plans." in report(result)
    assert run(rated([item(city) for city in CITIES[3:]], "new"), ranker=second).warning is None

    released = evolve(first, card={name: value for name, value in first.card.items() if name != "text_plans"})
    assert "source named first.ratings" in training_overlap(released, read_feedback([tmp_path / "first.ratings.jsonl"]))
    venues = read_feedback([Path(__file__).parents[2] / "corpora/venues"])
    assert "of these 40 text plans" in training_overlap(Ranker.load(), venues)


def test_calls_records_and_relations_are_text_plans_of_their_own(item, rated):
    turns = [
        *({"call": {"name": "go", "arguments": {"to": city}}} for city in CITIES[:2]),
        *({"acts": [{"act": "inform", "record": {"to": city}}]} for city in CITIES[:2]),
        *({"acts": f"inform(a=1) {relation} inform(b=2)"} for relation in ("because", "but")),
    ]
    assert run(rated([Item.of(read_turn(turn), item("Oslo").alternatives.values()) for turn in turns])).text_plans == 6
