"""A slow realizer, which the test holds and releases, stands where the neural one would."""

import threading
from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest

from nlgpipe.realizers import Wording


class Held:
    own_styles = ("pirate",)

    def __init__(self):
        self.entered, self.released, self.batches = threading.Event(), threading.Event(), []

    def realize_many(self, drafts):
        self.batches.append(len(drafts))
        self.entered.set()
        assert self.released.wait(60)
        if any("seat" in str(draft.plans[0].wording) for draft in drafts):
            raise RuntimeError("out of memory")
        return [[Wording.parse(f"Well. {draft.plans[0].wording}")] for draft in drafts]


@pytest.fixture
def held(monkeypatch, serve):
    from nlgpipe import generator

    realizer, load = Held(), generator.load_realizer
    realizer.reviewed = True
    monkeypatch.setattr(generator, "load_realizer", lambda name, o: realizer if name == "slow" else load(name, o))
    yield realizer
    realizer.released.set()


def turn(slot, **more):
    return {"domain": "travel", "acts": f"inform({slot}=Q)", **more}


def say(client, slot, **more):
    return client.post("/v1/say", json=turn(slot, **more)).json()


def test_past_the_deadline_the_grammar_answers_and_the_next_turn_finds_the_wording_cached(serve, held, metric, travel):
    client = serve(realizers=("slow",), deadline=0.05)
    late = say(client, "airline")
    assert (late["text"], late["realizer"]) == (travel.say("inform(airline=Q)").text, "syntax")
    assert late["fallback"] == "the slow realizer missed the deadline of 0.05 s"
    assert metric(client, 'fallbacks_total{cause="deadline"}') == 1
    own = say(client, "airline", style=["Pirate", "short"])
    assert (own["realizer"], own["styles"]) == ("syntax", {"pirate": False, "short": True})
    held.released.set()
    while (result := say(client, "airline"))["fallback"]:
        assert "deadline" in result["fallback"]
    assert (result["text"], result["realizer"]) == (f"Well. {late['text']}", "slow")


def test_waiting_turns_share_a_batch_overflow_a_full_queue_and_hold_up_no_symbolic_turn(serve, held, metric):
    client = serve(realizers=("slow",), deadline=60, queue=2)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(say, client, "stops")
        assert held.entered.wait(60)
        turns = [turn(slot, id=slot) for slot in ("price", "airline", "cabin")]
        batch = pool.submit(client.post, "/v1/batch", json={"turns": turns})
        while not metric(client, 'fallbacks_total{cause="queue"}'):
            sleep(0.01)
        assert say(client, "price", realizer="syntax")["fallback"] is None
        assert not first.done()
        held.released.set()
    assert [(result["id"], result["realizer"], result["fallback"]) for result in batch.result().json()["results"]] == [
        ("price", "slow", None),
        ("airline", "slow", None),
        ("cabin", "syntax", "the slow realizer has a full queue, which holds 2"),
    ]
    assert held.batches == [1, 2]


def test_a_batch_takes_no_more_turns_than_fit_in_half_the_deadline(serve, held, monkeypatch):
    monkeypatch.setattr("nlgpipe.server.batching.monotonic", lambda: 12 * sum(held.batches))
    held.released.set()
    client = serve(realizers=("slow",), deadline=60)
    say(client, "stops")
    client.post("/v1/batch", json={"turns": [turn(slot) for slot in ("price", "airline", "cabin")]})
    assert held.batches == [1, 2, 1]


def test_a_turn_that_breaks_the_realizer_costs_the_others_nothing(serve, held):
    held.released.set()
    turns = [turn("seat"), turn("airline"), {"acts": "nonsense()"}]
    client = serve(realizers=("slow",), deadline=60)
    broken, fine, wrong = client.post("/v1/batch", json={"turns": turns}).json()["results"]
    assert (broken["realizer"], fine["realizer"]) == ("syntax", "slow")
    assert broken["fallback"] == "the realizer failed: it raised RuntimeError"
    assert "unknown act" in wrong["error"]
