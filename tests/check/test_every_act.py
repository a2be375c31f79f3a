"""The check copes with every kind of turn, and never takes one turn's text for that of a turn with an act more."""

import json
from pathlib import Path

import pytest

from nlgpipe import Generator
from nlgpipe.check import fault_in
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
def test_the_grammars_plans_pass_and_an_added_claim_does_not(draft_of, turn):
    draft = draft_of(turn)
    assert [fault_in(plan.wording, draft) for plan in draft.plans] == [None] * len(draft.plans)
    for claim in ("It is free.", "It is not available.", "You have it."):
        assert fault_in(Wording.parse(f"{draft.plans[0].wording} {claim}"), draft)
