"""The checker `model` with the shipped judge, whose base model comes from the hub on the first run."""

import json
import shutil

import pytest
import torch

from nlgpipe import FileError, Generator
from nlgpipe.check import Wording
from nlgpipe.check.model import ModelChecker
from nlgpipe.check.model.judge import load_judge
from nlgpipe.check.model.network import Network
from nlgpipe.check.model.pairs import Pair, Side
from nlgpipe.check.model.store import SHIPPED

FLIGHT = {"domain": "travel", "acts": "inform(price=$90, depart-time=7 pm)"}
FACTS = {"domain": "Restaurants_1", "acts": "inform(has_live_music=False, serves_alcohol=True)"}
TRIP = {"domain": "travel", "acts": "confirm(orig-city=Rome, dest-city=Oslo)"}
FAILED = {"domain": "Restaurants_1", "intent": "ReserveRestaurant", "acts": "notify-failure req-more"}


@pytest.fixture(scope="module")
def model():
    return Generator.load(checker="model")


@pytest.mark.parametrize(
    ("turn", "text"),
    [
        (FLIGHT, "That flight takes off at 7 pm and will set you back $90."),
        (FACTS, "You can get alcohol there, though there isn't any live music."),
        (TRIP, "Have I understood that you would like to fly from Rome to Oslo?"),
        (FAILED, "I didn't manage to get you the table. Can I do something else for you?"),
    ],
)
def test_a_paraphrase_passes_that_the_rules_refuse(model, nlg, turn, text):
    assert (model.check(turn, text).reasons, nlg.check(turn, text).faithful) == ((), False)


@pytest.mark.parametrize(
    ("turn", "text", "reason"),
    [
        (FLIGHT, "It leaves at 7 pm or costs $90.", "or"),
        (FLIGHT, "It should leave at 7 pm and costs $90.", "should"),
        (FLIGHT, "It leaves at 7 pm and costs $90. Fully refundable!", "seems to"),
        (FACTS, "They have live music, but they don't serve alcohol.", "inform("),
        (FACTS, "They serve alcohol.", "inform(has_live_music=no)"),
        (TRIP, "Shall I book you a flight from Oslo to Rome?", "confirm("),
        (TRIP, "I've booked you a flight from Rome to Oslo.", "seem"),
        (FAILED, "I couldn't book the table, but I'll keep trying. Anything else?", "seems to"),
        # The exact tests
        (FLIGHT, "It leaves at 7 pm.", "it leaves out the value of inform(price=unit)"),
        (FLIGHT, "It leaves at 7 pm from gate 4 and costs $90.", 'it has "4", which is no value of the turn'),
        (FLIGHT, "It leaves at 7 pm and costs $90 with Delta.", 'it has "Delta", which is no value of the turn'),
        (FLIGHT, "It leaves at 7 pm and costs $90 at fly.com.", "it has an address"),
        (FLIGHT, f"It leaves at 7 pm and costs $90{', truly' * 300}.", "too long for the judge"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_fault_is_refused_with_its_reason(model, turn, text, reason):
    assert reason in model.check(turn, text).reasons[0]


def test_a_verdict_serves_every_turn_of_its_shape(model):
    judged = load_judge(SHIPPED).judged
    before = judged.cache_info().misses
    for price in ("$31", "$32", "$33"):
        model.check({"domain": "travel", "acts": f"inform(price={price})"}, f"You would pay {price} for this flight.")
    assert judged.cache_info().misses == before + 1


def test_cues_and_reviewed_wordings_hold_under_the_model_too(write):
    class Pirate:
        def realize(self, draft):
            return [Wording.parse(f"Arr! Shiver me timbers! {draft.plans[0].wording}")]

    cues = write("cues.xml", '<grammar version="1"><cues><aside>shiver me timbers</aside></cues></grammar>')
    assert not Generator.load(realizer=Pirate(), checker="model", grammar=cues).say(FLIGHT).fallback
    Pirate.reviewed = True
    assert not Generator.load(realizer=Pirate(), checker="model").say(FLIGHT).fallback


def test_a_lower_threshold_refuses_more(nlg):
    strict = Generator.load(checker=ModelChecker(nlg.grammar, threshold=-100))
    assert not strict.check(FLIGHT, "That flight takes off at 7 pm and will set you back $90.")
    assert strict.check(TRIP, nlg.say(TRIP).text)


def test_without_the_adapter_the_network_computes_what_transformers_does():
    network = Network(load_judge(SHIPPED).settings.base)
    texts = [("It costs $9 and leaves at noon.", "It leaves at noon."), ("It is open.", "It is shut.")]
    scores = network([network.encode(Pair(*(Side(text, ()) for text in pair))) for pair in texts])[:, 0]
    for pair, score in zip(texts, scores, strict=True):
        contradiction, entailment, neutral = network.model(**network.tokenizer(*pair, return_tensors="pt")).logits[0]
        torch.testing.assert_close(score, (contradiction + neutral) / 4 - entailment / 2, atol=1e-3, rtol=0)


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("adapter.safetensors", lambda data: data[:999], "the judge is damaged"),
        ("judge.json", lambda data: json.dumps(json.loads(data) | {"version": 2}).encode(), "no judge of version 1"),
        (
            "judge.json",
            lambda data: json.dumps(json.loads(data) | {"base": "/no/model"}).encode(),
            "NLGPIPE_JUDGE_BASE",
        ),
    ],
)
def test_a_damaged_judge_is_named(nlg, tmp_path, name, damage, message):
    path = shutil.copytree(SHIPPED, tmp_path / "judge") / name
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(FileError, match=message):
        ModelChecker(nlg.grammar, path.parent)
