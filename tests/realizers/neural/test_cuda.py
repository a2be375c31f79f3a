"""The shipped model on a GPU. `make gpu` runs these, and elsewhere they are skipped."""

import gc
import subprocess
import sys
from itertools import combinations
from random import Random

import pytest
import torch

from nlgpipe import Generator
from nlgpipe.realizers.neural import store
from nlgpipe.realizers.neural.logits import TransformersEngine
from nlgpipe.realizers.neural.search import run
from nlgpipe.realizers.neural.static import StaticBatch, StaticDecoder

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no CUDA device")

DEVICE = "cuda"
FACTS = ("orig-city=Rome", "dest-city=Oslo", "depart-date=Friday", "depart-time=noon", "airline=Finnair", "price=$90")
STYLES = ([], ["short"], [], ["formal"], ["long"], [], ["positive"])
SHAPES = [
    f"{act}({', '.join(facts)}){question}"
    for act in ("inform", "confirm", "offer", "implicit-confirm")
    for size in (1, 2, 3, 4)
    for facts in combinations(FACTS, size)
    for question in ("", " req-more")
]
TURNS = [{"acts": acts, "style": STYLES[n % 7]} for n, acts in enumerate(Random(0).sample(SHAPES, 200))]


def load(**options):
    return Generator.load(**{"domain": "travel", "realizer": "neural", "device": DEVICE, "cache": False} | options)


def tasks_of(nlg, turns):
    return [nlg.realizer._writer.task(nlg.stages(turn).draft) for turn in turns]


def best(found):
    return [texts[0].tokens if texts else None for texts in found]


def share_alike(ones, others):
    return sum(one == other for one, other in zip(ones, others, strict=True)) / len(ones)


@pytest.mark.parametrize("options", [{"constrain": "values"}, {"constraints": False}], ids=["values", "free"])
@pytest.mark.parametrize("method", ["ct", "wd", "bswd"])
def test_in_float32_the_graphs_write_the_tokens_that_transformers_model_does(method, options):
    nlg = load(method=method, precision="float32", **options)
    writer, tasks = nlg.realizer._writer, tasks_of(nlg, TURNS[:21])
    expected = best(run(writer.search, TransformersEngine(writer.network, half=False), tasks))
    assert best(writer.decode(tasks)) == expected
    assert [best(writer.decode([task]))[0] for task in tasks] == expected
    assert len(writer.static.graphs.kept) >= 2


@pytest.mark.parametrize("level", ["values", "words"])
def test_in_float16_nearly_all_texts_are_those_of_the_cpu(level):
    on_cpu = load(constrain=level, device="cpu", precision="float32").say_many(TURNS[:30])
    assert share_alike(load(constrain=level).say_many(TURNS[:30]), on_cpu) >= 0.85


def test_200_shapes_in_a_row_while_other_graphs_come_and_go():
    nlg = load(constrain="values")
    writer, tasks = nlg.realizer._writer, tasks_of(nlg, TURNS)
    eager = StaticDecoder(writer.engine, writer.search)
    eager.graphs.captured = lambda function: function
    # A long text's limit makes a batch take a larger cache, and so another graph.
    long = tasks_of(nlg, [f"inform({', '.join(FACTS)}) confirm({', '.join(FACTS)}) req-more"])
    for number, task in enumerate(tasks):
        if number % 50 == 25:
            other = StaticDecoder(writer.engine, writer.search)
            other.run([task])
            del other
            gc.collect()
            torch.cuda.empty_cache()
            for batch in (long, tasks[:3], tasks[:3] + long, tasks[:15], tasks[:64], tasks[:63] + long):
                assert best(writer.decode(batch)) == best(eager.run(batch))
        assert best(writer.decode([task])) == best(eager.run([task]))
    assert len(writer.static.graphs.kept) >= 5


@pytest.mark.parametrize("options", [{"constrain": "values"}, {"constraints": False}], ids=["values", "free"])
def test_a_step_never_waits_for_the_device(options):
    nlg = load(method="bswd", **options)
    batch = StaticBatch(nlg.realizer._writer.engine, nlg.realizer._writer.search, 4, 256)
    batch.prefill(tasks_of(nlg, TURNS[:4]))
    torch.cuda.set_sync_debug_mode("error")
    try:
        batch.step()
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert not batch.beams.is_done()


FAILED_CAPTURE = """
import torch
from nlgpipe.realizers.neural.graphs import Graphs

total = torch.zeros(1, device="cuda")
graphs = Graphs(total.device)
step = graphs.captured(lambda: total.add_(1).item())
print(torch.cuda.current_stream() == torch.cuda.default_stream(), graphs.kept, step())
"""


def test_after_a_failed_capture_the_step_runs_on_the_callers_stream():
    """In a process of its own, since a failed capture can leave torch's random generator unusable."""
    done = subprocess.run([sys.executable, "-c", FAILED_CAPTURE], capture_output=True, text=True, check=False)
    assert done.stdout == "True [] 2.0\n", done.stderr
    assert "decoding without CUDA graphs" in done.stderr


def test_pplm_says_what_it_does_on_the_cpu():
    turns = [turn | {"style": ["positive"]} for turn in TURNS[:6]]
    options = {"method": "pplm", "precision": "float32", "constraints": False, "fallback": False}
    assert share_alike(load(**options).say_many(turns), load(**options, device="cpu").say_many(turns)) >= 0.8


def test_a_few_steps_of_training_in_two_pieces_give_a_model_that_speaks(nlgpipe, lab, tmp_path):
    command = ["neural", "train", lab / "pairs.jsonl", "--examples", 160, "--batch-size", 8, "--device", DEVICE]
    first = nlgpipe(*command, "-o", tmp_path / "m", "--time-limit", 0)
    assert (first.returncode, (tmp_path / "m" / store.SETTINGS).exists()) == (0, False), first.stderr
    second = nlgpipe(*command, "-o", tmp_path / "m")
    assert "going on from step" in second.stderr
    assert store.read_settings(tmp_path / "m").training["loss"] < 5
    assert "$7" in load(model=tmp_path / "m", constrain="values", fallback=False).say("inform(price=$7)").text
