"""The search on tensors, held to a plain decoder that has no cache and reads the constraints off the text."""

import re
from collections import Counter
from contextlib import nullcontext
from functools import cache
from itertools import count, islice
from types import SimpleNamespace

import pytest
import torch
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.utils._python_dispatch import TorchDispatchMode

from nlgpipe.lang.tokens import tokens_of
from nlgpipe.lang.wording import Wording
from nlgpipe.realizers.neural import store
from nlgpipe.realizers.neural.gpt2 import Gpt2
from nlgpipe.realizers.neural.graphs import Graphs
from nlgpipe.realizers.neural.logits import Prompt, TransformersEngine
from nlgpipe.realizers.neural.methods import token_weights
from nlgpipe.realizers.neural.network import Network
from nlgpipe.realizers.neural.search import BEAM_MARGIN, RESULT_MARGIN, Search, Task, run
from nlgpipe.realizers.neural.static import StaticBatch, StaticDecoder
from nlgpipe.realizers.neural.values import LENGTH_REWARD, PROGRESS_REWARD, Requirements, TokenClasses, ValueConstraints

CPU = torch.device("cpu")


def search_of(network, width, *, constrained):
    coder, device = network.coder, network.device
    classes = TokenClasses(coder, device) if constrained else None
    return Search(width, coder.size + len(coder.specials), coder.end, device, classes)


def task(network, draft, steps=30, weights=None, **requirements):
    coder = network.coder
    prompt = Prompt(coder.prompt("draft", (), draft), guesses=[coder.encode(f" {draft}")])
    return Task(prompt, steps, weights, Requirements(Wording.parse(draft).holes, **requirements))


@pytest.fixture(scope="module")
def tasks(network, classifiers):
    return [
        task(network, "Your flight costs {0}.", usual=8),
        task(network, "What time would you like to leave? " * 6, longest=7),
        task(network, "Have a great day.", weights=token_weights(["positive"], classifiers, network.coder)),
        task(network, "From {0} to {1}, and back to {0}.", longest=7),
        task(network, "Goodbye.", shortest=15),
        task(network, "From {0} to {1}.", steps=2),
    ]


@cache
def piece_of(coder, token):
    """The text of one of the base model's tokens, or None if no text may have it."""
    piece = coder.tokenizer.decode([token])
    is_plain = piece.isprintable() and not re.search("[\\d\ufffd]", piece)
    return piece if is_plain and token not in coder.tokenizer.all_special_ids else None


def is_allowed(coder, tokens, wanted):
    """Whether a text may start with these tokens, or be them if the last is the end."""
    places = [token - coder.first_place for token in tokens if coder.size <= token != coder.end]
    pieces = [piece_of(coder, token) for token in tokens if token < coder.size]
    if None in pieces or Counter(places) - Counter(wanted.placeholders):
        return False
    wording, missing = coder.decode(tokens, 16), len(wanted.placeholders) - len(places)
    last_piece = pieces[-1] if pieces else ""
    is_whole = not missing and bool(re.search(r'[.?!]["”)]*$', str(wording))) and not last_piece.endswith(" ")
    if tokens[-1] == coder.end:
        return is_whole and len(tokens_of(wording)) >= wanted.shortest
    return len(tokens_of(wording)) + missing + (not is_whole) <= wanted.longest


def reference(network, one, width, constrained):
    """(score, tokens) of each text, the best first."""
    coder, wanted = network.coder, one.requirements
    beams, finished = [(0.0, ())], []
    for step in range(one.steps):
        candidates = []
        for score, tokens in beams:
            logits = network.logits(network.encode(torch.tensor([[*one.prompt.tokens, *tokens]])))[0, -1]
            scores = (logits if one.weights is None else logits + one.weights).log_softmax(0) + score
            if constrained:
                scores[coder.first_place : coder.first_place + 16] += PROGRESS_REWARD
                scores += LENGTH_REWARD * (step < wanted.usual)
            longer = ((float(scores[token]), (*tokens, token)) for token in scores.argsort(descending=True).tolist())
            candidates += islice((c for c in longer if not constrained or is_allowed(coder, c[1], wanted)), 2 * width)
        candidates.sort(reverse=True)
        is_cut_off = not constrained and not finished and step == one.steps - 1
        ended = [(score, tokens) for score, tokens in candidates[:width] if tokens[-1] == coder.end or is_cut_off]
        finished += [(score / (1 if constrained else len(tokens)), tokens) for score, tokens in ended]
        beams = [beam for beam in candidates if beam[1][-1] != coder.end][:width]
        if constrained:
            beams = [beam for beam in beams if beam[0] >= candidates[0][0] - BEAM_MARGIN]
        if len(finished) >= width and (not constrained or width == 1):
            break
    finished.sort(reverse=True)
    return [text for text in finished[:width] if not constrained or text[0] > finished[0][0] - RESULT_MARGIN]


def tokens_in(found):
    return [[text.tokens for text in texts] for texts in found]


@pytest.mark.parametrize("constrained", [False, True])
@pytest.mark.parametrize("width", [1, 2, 5])
def test_every_engine_finds_in_one_batch_what_the_reference_does_turn_by_turn(network, tasks, width, constrained):
    search, model = search_of(network, width, constrained=constrained), Gpt2(network, half=False)
    expected = [reference(network, one, width, constrained) for one in tasks]
    assert sum(map(bool, expected)) >= 4
    static = StaticDecoder(model, search).run(tasks)
    assert [texts[0].tokens for texts in static if texts] == [texts[0][1] for texts in expected if texts]
    assert [texts[0].score for texts in static if texts] == pytest.approx([t[0][0] for t in expected if t], abs=1e-3)
    for engine in (model, TransformersEngine(network, half=False)):
        assert tokens_in(run(search, engine, tasks)) == tokens_in(static)


PIECES = [" I", "'", "s", "'s", " you", "ing", ".", "?", ",", " ", "-", '"', " $", "9", "\n", "{0}", "{1}", "{2}"]


@pytest.fixture(scope="module")
def classes(network):
    return TokenClasses(network.coder, CPU)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14), st.lists(st.integers(0, 1), max_size=3), st.integers(0, 6))
def test_the_constraints_allow_just_what_the_text_does(network, classes, pieces, placeholders, shortest):
    coder, wanted = network.coder, Requirements(placeholders, shortest, 7)
    constraints, step, said = ValueConstraints(classes, 1, 1), torch.zeros(1), []
    constraints.reset([wanted])
    for token in [token for piece in pieces for token in coder.encode(piece)]:
        allowed = constraints.rewards(step)[0, 0] > -torch.inf
        for tried in (token, coder.end, coder.specials["[SEP]"]):
            assert bool(allowed[tried]) == is_allowed(coder, [*said, tried], wanted)
        if allowed[token]:
            said.append(token)
            constraints.advance(torch.tensor([[0]]), torch.tensor([[token]]))


class Operations(TorchDispatchMode):
    """Records each tensor operation as (operator, arguments, keywords, result)."""

    def __init__(self):
        super().__init__()
        self.calls = []

    def __torch_dispatch__(self, operator, types, arguments=(), keywords=None):
        self.calls.append((operator, arguments, keywords or {}, operator(*arguments, **keywords or {})))
        return self.calls[-1][-1]


@pytest.mark.parametrize("constrained", [False, True])
def test_a_step_reads_nothing_back_from_its_tensors_and_takes_none_from_the_host(tiny, constrained):
    """Tensors on the meta device have no numbers, so any attempt to read one fails."""
    network = Network(tiny, store.read_settings(tiny), torch.device("meta"))
    batch = StaticBatch(Gpt2(network, half=True), search_of(network, 3, constrained=constrained), 4, 64)
    with Operations() as step:
        batch.step()
    inputs = [one for _, arguments, _, _ in step.calls for one in arguments if isinstance(one, torch.Tensor)]
    assert {one.device.type for one in inputs} == {"meta"}
    with pytest.raises(RuntimeError, match="meta"):
        batch.beams.is_done()


class RecordedGraph:
    """Like a CUDA graph, it replays the operations on the same memory, without the Python that issued them."""

    def capture_begin(self, *pool, **options):
        self.operations = Operations().__enter__()

    def capture_end(self):
        self.operations.__exit__(None, None, None)

    def pool(self):
        return 0, 1

    def replay(self):
        for operator, arguments, keywords, result in self.operations.calls:
            if not operator.is_view:
                new = operator(*arguments, **keywords)
                for target, source in zip(*(x if isinstance(x, tuple) else (x,) for x in (result, new)), strict=True):
                    target.copy_(source)


@pytest.fixture
def cuda(monkeypatch):
    """Stand-ins for streams and graphs, under torch's own `torch.cuda.graph`. `current` is the stream in use."""
    state, numbers = SimpleNamespace(current="default"), count()

    class StreamBlock:
        def __init__(self, chosen):
            self.chosen = chosen

        def __enter__(self):
            self.before, state.current = state.current, self.chosen

        def __exit__(self, *error):
            state.current = self.before

    stand_ins = {
        "CUDAGraph": RecordedGraph,
        "Stream": lambda priority: f"stream {next(numbers) % 32}",
        "stream": StreamBlock,
        "device": nullcontext,
        "synchronize": lambda: None,
    }
    for name, stand_in in stand_ins.items():
        monkeypatch.setattr(torch.cuda, name, stand_in)
    monkeypatch.setattr(torch._C, "_host_emptyCache", lambda: None, raising=False)
    monkeypatch.setattr("gc.collect", lambda: 0)
    return state


def test_replayed_steps_give_the_same_texts_and_no_graph_is_dropped(network, tasks, cuda):
    search, model = search_of(network, 3, constrained=True), Gpt2(network, half=False)
    decoder = StaticDecoder(model, search)
    decoder.graphs = Graphs(torch.device("cuda"))
    roomy = evolve(tasks[0], steps=100)
    batches = [tasks[:1], tasks[1:4], tasks, [roomy], [roomy, tasks[2]], tasks[3:4], tasks[::-1]]
    for batch in batches:
        assert tokens_in(decoder.run(batch)) == tokens_in(run(search, model, batch))
    assert len(decoder.graphs.kept) == 5


def test_a_batch_too_large_for_one_cache_is_split(network, tasks, monkeypatch):
    monkeypatch.setattr("nlgpipe.realizers.neural.static._MOST_SLOTS", 1024)
    search, model = search_of(network, 2, constrained=False), Gpt2(network, half=False)
    assert tokens_in(StaticDecoder(model, search).run(tasks)) == tokens_in(run(search, model, tasks))


def test_no_two_live_decoders_capture_on_one_stream(cuda, caplog):
    everyone, streams = [Graphs(torch.device("cuda")) for _ in range(33)], []
    for graphs in everyone:
        graphs.captured(lambda: streams.append(cuda.current))
    captures = Counter(stream for stream in streams if stream != "default")
    assert (set(captures.values()), everyone[-1].kept) == ({1}, [])
    assert "hold all the streams" in caplog.text


def test_a_failed_capture_goes_back_to_the_callers_stream_and_runs_the_step_itself(cuda, monkeypatch, caplog):
    def fail(graph):
        graph.operations.__exit__(None, None, None)
        raise RuntimeError("the capture was invalidated")

    monkeypatch.setattr(RecordedGraph, "capture_end", fail)
    graphs, streams = Graphs(torch.device("cuda")), []
    for _ in range(2):
        graphs.captured(lambda: streams.append(cuda.current))()
    assert [stream == "default" for stream in streams] == [True, False, True, True]
    assert caplog.text.count("decoding without CUDA graphs") == 1


def test_a_right_guess_saves_steps_and_changes_nothing(network):
    search, engine, steps = search_of(network, 1, constrained=False), Gpt2(network, half=False), []
    forward = engine.forward
    engine.forward = lambda *arguments: steps.append(1) or forward(*arguments)
    one = task(network, "What time would you like to leave?")
    ((found,),) = run(search, engine, [evolve(one, prompt=evolve(one.prompt, guesses=()))])
    assert len(steps) == len(found.tokens)
    steps.clear()
    guessed = run(search, engine, [evolve(one, prompt=evolve(one.prompt, guesses=[found.tokens]))])
    assert tokens_in(guessed) == [[found.tokens]]
    assert len(steps) <= len(found.tokens) / 2
