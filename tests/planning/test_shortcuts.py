"""The fast ways of planning and scoring must agree with the plain ones."""

import gc
import weakref
from itertools import product
from random import Random

import pytest

from nlgpipe import Generator
from nlgpipe.acts.reader import read_turn
from nlgpipe.lang.wording import realize
from nlgpipe.planning.sentence.applying import Refusal, apply
from nlgpipe.planning.sentence.guards import Discourse, GuardContext
from nlgpipe.planning.sentence.rewriter import Rewriter, RuleIndex
from nlgpipe.ranking.features import features
from nlgpipe.ranking.outline import example_of
from nlgpipe.ranking.plans import Scorer
from nlgpipe.ranking.ranker import Ranker, Rule

TURNS = [
    "implicit-confirm(orig-city=A, dest-city=B, month=9, day-number=1) request(depart-time)",
    "inform-count(count=3) offer(flight-number=U9, airline=A, price=$9, wifi=yes, meal=no)",
    "confirm(dest-city=A, depart-date=today, passengers=2, return-date=Friday)",
    "inform(depart-time=5, arrive-time=6, stops=0, period=[a, b], x*y=1) notify-success req-more",
    "request(depart-date, depart-time, dest-city)",
]


@pytest.fixture(scope="module", params=list(product(TURNS, [(), ("long", "first-person")])), ids=str)
def planned(request, travel):
    acts, styles = request.param
    return travel.stages(read_turn({"acts": acts, "style": styles}), 20), frozenset(styles)


@pytest.mark.parametrize("share", [0.1, 1])
def test_the_scorer_gives_the_rankers_scores_whatever_its_rules(planned, share):
    plans, random, sets = planned[0].plans, Random(0), ("sp", "dsynts", "surface")
    examples = [example_of(plan.tree, str(plan.wording)) for plan in plans]
    found = sorted({pair for example in examples for pair in features(example, sets).items()})
    ranker = Ranker(tuple(Rule(*pair, random.random()) for pair in found if random.random() < share), sets)
    score = Scorer(ranker).for_turn()
    scores = [score(plan.tree, plan.wording) for plan in plans]
    assert scores == pytest.approx(list(map(ranker.score, examples)), rel=0, abs=1e-10)


def test_the_rewriter_makes_what_each_rule_makes_when_applied_alone(travel, planned):
    (plans, lexicon), styles = (planned[0].plans, planned[0].lexicon), planned[1]
    rewriter = Rewriter(RuleIndex(travel.grammar, styles), lexicon)
    nodes = list(dict.fromkeys(node for plan in plans[:4] for node in plan.tree.walk()))[:16]
    for stage, operations in rewriter.stages.items():
        for arguments in product(nodes, repeat=len(operations[0].rules[0].arguments)):
            context = GuardContext(arguments, lexicon, Discourse("0"))
            applied = [apply(o, rule, context) for o in operations for rule in o.rules if rule.variant.suits(styles)]
            expected = [(p.label, p.dsynts) for made in applied if not isinstance(made, Refusal) for p in made]
            assert [(p.label, p.dsynts) for p in rewriter.at(stage, arguments, context.discourse)] == expected


def test_a_second_way_to_join_is_used_too(tmp_path):
    (tmp_path / "joins.xml").write_text(
        """<grammar version="1"><operation name="run-on" stage="join" weight="4"><rule>
        <first>?one.v</first><second>?two.v</second><result>and(COORD: ?one, COORD: ?two)</result>
        </rule></operation></grammar>"""
    )
    nlg = Generator.load(domain="travel", grammar=[tmp_path / "joins.xml"])
    plans = nlg.stages(read_turn({"acts": "inform(price=$9, wifi=no)"}), 20).plans
    labels = {node.label for plan in plans for node in plan.tree.walk()}
    assert {"run-on", "period"} <= labels


def test_shared_phrases_are_worded_as_they_would_be_alone(planned):
    for plan in planned[0].plans:
        assert plan.wording.parts == realize(plan.tree.dsynts, planned[0].lexicon).parts


def test_what_was_planned_before_changes_no_plan(travel):
    turns = ["inform(price=1, airline=[A, B], wifi=no)", "greet inform(wifi=no, airline=[A, B], price=1)"]
    travel.plans(turns[0])
    assert travel.plans(turns[1]) == Generator.load(domain="travel").plans(turns[1])


@pytest.mark.parametrize("running", [True, False])
def test_planning_leaves_no_cycles_and_the_collector_as_it_was(travel, running):
    travel.plans(TURNS[1])
    gc.collect()
    (gc.enable if running else gc.disable)()
    try:
        travel.plans(TURNS[1], seed=1)
        assert (gc.isenabled(), gc.collect()) == (running, 0)
    finally:
        gc.enable()


def test_a_full_automaton_is_freed_at_once_and_changes_no_score(travel, monkeypatch):
    before = travel.plans(TURNS[0])
    old = weakref.ref(travel._pipeline._scorer._tables.dsynts)
    monkeypatch.setattr("nlgpipe.ranking.plans._MOST_STEPS", 0)
    assert (travel.plans(TURNS[0]), old()) == (before, None)
