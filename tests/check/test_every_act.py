"""The check copes with every kind of turn, and tells a turn's text from one that says more or less."""

import json
from pathlib import Path

import pytest

from nlgpipe import Generator
from nlgpipe.realizers import Wording

CORPORA = Path(__file__).parents[2] / "corpora"
ODD = [
    "inform(name=Aromi, hasWifi=yes, hasParking=no)",
    "offer(name=A, price=1) offer(name=B, price=2)",
    "inform-no-match(food=Thai, hasWifi=yes) req-more",
    "inform-no-info(phone) mention(address) repeat",
    "greet thank apologize acknowledge welcome goodbye",
    "select(food=[Thai, Greek, Lao]) explicit-confirm(area=dontcare)",
    "recommend(name=Zoe) inform-only-match(name=Zoe) inform-all(stars=3)",
    {"acts": [{"act": "inform", "slot": "price", "values": ["9"], "domain": name} for name in ("hotel", "taxi")]},
]
TURNS = [*ODD, *map(json.loads, (CORPORA / "venues" / "turns.jsonl").read_text().splitlines()[::2])]


class Keeper:
    def realize(self, draft):
        self.draft = draft
        return [draft.plans[0].wording]


@pytest.fixture(scope="module")
def draft_of():
    nlg = Generator.load(realizer=(keeper := Keeper()), cache=False)
    return lambda turn: nlg.say(turn) and keeper.draft


@pytest.mark.parametrize("turn", TURNS)
def test_an_added_claim_is_a_fault(draft_of, turn):
    draft = draft_of(turn)
    for claim in ("It is free.", "It is not available.", "You have it."):
        assert draft.faults(Wording.parse(f"{draft.plans[0].wording} {claim}"))


@pytest.mark.parametrize(
    ("turn", "faithful", "unfaithful"),
    [
        (ODD[0], "{0} has wifi, but it has no parking.", "{0} has parking, but it has no wifi."),
        ("inform(price=1) req-more", "It costs {0}. Anything else?", "It costs {0}."),
        ("request(area) inform(hasWifi=no)", "It has no wifi. Which area would you like?", "It has no wifi."),
        ("thank goodbye", "Thanks, and goodbye!", "Thanks!"),
    ],
)
def test_a_text_that_the_grammar_never_writes_passes_only_if_it_says_the_turn(draft_of, turn, faithful, unfaithful):
    draft = draft_of(turn)
    assert faithful not in [str(plan.wording) for plan in draft.plans]
    assert not draft.faults(Wording.parse(faithful))
    assert draft.faults(Wording.parse(unfaithful))
