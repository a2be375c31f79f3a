"""A small rated corpus that needs no grammar."""

import pytest

from nlgpipe.acts.reader import read_turn
from nlgpipe.ranking.outline import Example, Outline
from nlgpipe.ranking.ratings import store
from nlgpipe.ranking.ratings.collection import Item, Rating

TASTE = {"MERGE": 5, "CONJUNCTION": 3, "PERIOD": 1}


@pytest.fixture
def item():
    """Makes a turn whose three alternatives differ in their sp-trees alone."""

    def make(city, domain="travel", prior=0.0):
        turn = {"acts": f"inform(city={city})", "domain": domain, "context": [{"text": "Where to?"}]}
        dsynts = Outline(("V", "go"), (Outline(("N", "you")),))
        leaves = (Outline(("inform", "inform-city")), Outline(("request",)))
        examples = [Example(f"{op} {city}.", Outline((op,), leaves), dsynts, prior * TASTE[op]) for op in TASTE]
        return Item.of(read_turn(turn), examples)

    return make


@pytest.fixture
def rated(tmp_path):
    """Writes items to a ratings file, rated by a taste for operations."""

    def write(items, name="travel", judge="ann", taste=TASTE, model_labelled=False):
        path = tmp_path / f"{name}.ratings.jsonl"
        ratings = [
            Rating(alternative, judge, taste[example.sp_tree.labels[0]], model_labelled)
            for item in items
            for alternative, example in item.alternatives.items()
        ]
        store.append(path, [*items, *ratings])
        return path

    return write
