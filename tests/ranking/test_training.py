import pytest

from nlgpipe.errors import OptionError
from nlgpipe.ranking.features import features
from nlgpipe.ranking.outline import Example, Outline
from nlgpipe.ranking.ranker import Ranker, Rule, rule_tables
from nlgpipe.ranking.training import RatedGroup, train


def leaf(label, prior=0.0):
    return Example(label, Outline((label,)), prior=prior)


def prefer(better, worse, times=1, weight=1.0):
    return [RatedGroup([better, worse], [5, 1], weight)] * times


def test_surface_features():
    found = features(Example("It's 4.5. Go go"), ["surface"])
    assert {name.removeprefix("SURFACE-"): found[name] for name in found if name.count("*") != 2} == {
        **{"NGRAM-it's": 1, "NGRAM-4": 1, "NGRAM-.": 2, "NGRAM-5": 1, "NGRAM-go": 2},
        **{f"NGRAM-{pair}": 1 for pair in ["^*it's", "it's*4", "4*.", ".*5", "5*.", ".*go", "go*go", "go*$"]},
        **{"WORDS": 7, "CHARACTERS": 15, "SENTENCES": 1},
    }
    assert found["SURFACE-NGRAM-go*go*$"] == 1


@pytest.mark.parametrize(("groups", "times", "kept"), [(200, 10, True), (200, 9, False), (25, 2, True), (25, 1, False)])
def test_rare_features_are_dropped_in_proportion_to_the_data(groups, times, kept):
    ranker = train(prefer(leaf("a"), leaf("b"), groups - times) + prefer(leaf("rare"), leaf("b"), times))
    assert any("rare" in rule.feature for rule in ranker.rules) == kept


def test_rules_learn_only_what_the_priors_get_wrong():
    groups = prefer(leaf("a", prior=20), leaf("b"))
    assert train(groups).score(leaf("a")) == pytest.approx(0, abs=1e-3)
    assert train(groups, priors=False).score(leaf("a")) > 0.5


def test_on_top_of_a_ranker_its_rules_stay_and_a_clear_taste_wins(tmp_path):
    base = Ranker((Rule("SP-TVL-b", 1, 6), Rule("SURFACE-WORDS", 9, -2)), ("sp", "surface"))
    ranker = train(prefer(leaf("a"), leaf("b"), 10), base=base)
    assert ranker.score(leaf("a")) > ranker.score(leaf("b"))
    assert Rule("SURFACE-WORDS", 9, -2) in ranker.rules
    assert ranker.feature_sets == ("sp", "surface", "dsynts")
    assert len({(rule.feature, rule.threshold) for rule in ranker.rules}) == len(ranker.rules)
    ranker.save(tmp_path / "ranker.json")
    assert Ranker.load(tmp_path / "ranker.json") == ranker


def test_a_heavy_group_outweighs_several_light_ones():
    ranker = train(prefer(leaf("a"), leaf("b"), 3) + prefer(leaf("b"), leaf("a"), weight=5))
    assert ranker.score(leaf("b")) > ranker.score(leaf("a"))


@pytest.mark.parametrize("groups", [[], [RatedGroup([leaf("a"), leaf("b")], [3, 3])], [RatedGroup([leaf("a")], [5])]])
def test_ratings_without_a_preference_are_refused(groups):
    with pytest.raises(OptionError, match="nothing to learn"):
        train(groups)


def test_rule_tables_show_the_strongest_of_each_sign_and_set():
    rules = [("SP-a", 1, 0.2), ("SP-b", 2.5, 1.17), ("SP-c", 1, -0.09), ("DSYNT-d", 2, -0.81)]
    assert rule_tables(Ranker(tuple(Rule(*rule) for rule in rules), card={"model_labelled": True}), 1) == [
        "4 rules, trained on model-labelled ratings",
        *["", "Sp-tree rules that raise a score most", "  N   alpha  condition", "  1   +1.17  SP-b >= 2.5"],
        *["", "Sp-tree rules that lower a score most", "  N   alpha  condition", "  1   -0.09  SP-c >= 1"],
        *["", "DSyntS rules that lower a score most", "  N   alpha  condition", "  1   -0.81  DSYNT-d >= 2"],
    ]
