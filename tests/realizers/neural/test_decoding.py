"""Every method and engine, on the tiny model."""

import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
import torch
from attrs import evolve

from nlgpipe import Generator
from nlgpipe.errors import FileError, OptionError, TurnError
from nlgpipe.realizers.neural import store
from nlgpipe.realizers.neural.gpt2 import Gpt2
from nlgpipe.realizers.neural.int8 import int8_linear
from nlgpipe.realizers.neural.logits import Prompt
from nlgpipe.realizers.neural.methods import METHODS, token_weights
from nlgpipe.realizers.neural.pplm import Pplm

TURNS = [
    "request(depart-time)",
    "inform(price=$7)",
    "implicit-confirm(orig-city=Rome, dest-city=Oslo) request(depart-date)",
    "goodbye",
]


# Under values, weights can keep the tiny model from ever ending. test_search.py covers those weights.
@pytest.mark.parametrize(("method", "level"), [*product(METHODS, [None]), *product(["ct", "pplm"], ["values"])])
def test_every_method_speaks_in_several_styles_at_once(load, method, level):
    nlg = load(method=method, constrain=level, constraints=bool(level), fallback=False)
    result = nlg.say("inform(price=$7)", style=["formal", "positive"])
    assert (result.realizer, list(result.styles)) == ("neural", ["formal", "positive"])
    assert "$7" in result.text or not level


def spoken(results):
    """The tiny model may run out of steps before it has met the constraints, and then says nothing."""
    return [result for result in results if not isinstance(result, TurnError)]


@pytest.mark.parametrize("input", ["draft", "schema"])
def test_under_values_even_a_poor_model_says_each_value_once_and_no_digit(load, input):
    acts = product(("inform", "implicit-confirm"), ("", " request(depart-time)"))
    turns = [f"{act}(orig-city=Rome, dest-city=Oslo){question}" for act, question in acts]
    texts = [result.text for result in spoken(load(constrain="values", input=input, fallback=False).say_many(turns))]
    assert {(text.count("Rome"), text.count("Oslo"), any(map(str.isdigit, text))) for text in texts} == {(1, 1, False)}


@pytest.mark.parametrize("style", ["short", "long"])
def test_under_values_the_length_of_a_style_is_kept(load, style):
    turns = [*TURNS[:2], "goodbye", "request(depart-date)"]
    results = spoken(load(constrain="values", style=style, fallback=False).say_many(turns))
    assert {(result.realizer, result.styles[style]) for result in results} == {("neural", True)}


def test_guesses_serve_several_beams_at_once(network):
    engine, steps = Gpt2(network, half=False), []
    forward = engine.forward
    engine.forward = lambda *arguments: steps.append(1) or forward(*arguments)
    texts = [(1, 2, 3, 4, 5), (6, 7, 8, 9, 10), (11, 12, 13, 14, 15)]
    next_logits = engine.start([Prompt([0, 0], guesses=texts)])
    next_logits([(0, ())])
    for length in range(1, 5):
        next_logits([(0, text[:length]) for text in texts])
    assert len(steps) == 3


def test_int8_is_close_and_rounds_no_row_to_suit_another():
    random = torch.Generator().manual_seed(0)
    weight, bias, rows = (torch.randn(size, generator=random) for size in ((32, 64), (32,), (3, 64)))
    rows *= torch.tensor([[1000], [1], [0]])
    linear = int8_linear(weight, bias)
    assert torch.allclose(linear(rows)[1:], (rows @ weight.T + bias)[1:], atol=0.4)
    assert torch.equal(linear(rows)[1:2], linear(rows[1:2]))


def test_int8_is_held_to_the_check(load):
    result = load(precision="int8", device="cpu").say("inform(price=$7)")
    assert (result.realizer, "$7" in result.text) == ("neural", True)


def test_int8_needs_no_float16_kernels_and_is_refused_where_its_own_are_wrong(load, monkeypatch):
    monkeypatch.setattr("nlgpipe.realizers.neural.engines.has_packed_kernels", lambda: False)
    assert load(precision="int8", device="cpu").say("inform(price=$7)").realizer == "neural"
    monkeypatch.setattr("nlgpipe.realizers.neural.int8.has_int8_kernels", lambda: False)
    with pytest.raises(OptionError, match="no working int8 kernels"):
        load(precision="int8", device="cpu")


def test_weighted_decoding_adds_each_tokens_own_log_probability(network, classifiers):
    weights = token_weights(["positive", "formal"], classifiers, network.coder)
    (token,) = network.coder.encode(" great")
    state = network.encode(torch.tensor([[0, token]]))[0, 1]
    expected = sum(classifiers[style].log_probability(state) for style in ("positive", "formal"))
    assert weights[token] == pytest.approx(float(expected), abs=0.02)


def test_pplms_gradients_move_the_hidden_state_towards_the_style(network, classifiers):
    engine, states = Pplm(network, classifiers, half=False), []
    run = engine._run
    engine._run = lambda *arguments: states.append(result := run(*arguments)) or result
    prompt = Prompt(network.coder.prompt("draft", (), "Goodbye."), styles=["positive"])
    with torch.no_grad():
        (steered,), (plain,) = (engine.start([one])([(0, ())]) for one in (prompt, evolve(prompt, styles=())))
    before, after = (classifiers["positive"].log_probability(states[n][0]) for n in (1, -1))
    assert after > before
    assert not torch.allclose(steered.log_softmax(0), plain.log_softmax(0), atol=1e-5)


def test_pplm_gives_a_turn_in_a_batch_what_it_gives_it_alone(network, classifiers):
    turns = {
        "Goodbye.": ["positive"],
        "What time would you like to leave?": [],
        "It costs {0}.": ["formal", "negative"],
    }
    prompts = [Prompt(network.coder.prompt("draft", (), draft), styles=styles) for draft, styles in turns.items()]
    engine = Pplm(network, classifiers, half=False)
    together, alone = engine.start(prompts), [engine.start([prompt]) for prompt in prompts]
    for prefixes in ([(0, ()), (1, ()), (2, ())], [(0, (5,)), (0, (6,)), (1, (7,)), (2, (8,))], [(2, (8, 9))]):
        with torch.no_grad():
            groups = [[(0, output) for turn, output in prefixes if turn == number] for number in range(3)]
            expected = [row for one, group in zip(alone, groups, strict=True) if group for row in one(group)]
            found = together(prefixes)
        torch.testing.assert_close(*(torch.stack(rows).log_softmax(1) for rows in (found, expected)), atol=1e-4, rtol=0)


def test_under_words_only_what_passes_the_rules_is_said_even_without_a_fallback(load, nlg):
    results = load(constrain="words", fallback=False).say_many(TURNS)
    for turn, result in zip(TURNS, results, strict=True):
        if isinstance(result, Exception):
            assert "found no wording that says every act" in str(result)
        else:
            assert nlg.check(turn, result.text, domain="travel")


@pytest.mark.parametrize("level", ["words", "values"])
def test_batches_threads_and_the_cache_change_no_text(load, level):
    nlg = load(constrain=level, cache=False)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(nlg.say, TURNS)) == load(constrain=level).say_many(TURNS)


def test_a_turn_with_too_many_values_goes_to_the_grammar(load):
    result = load().say(f"select(dest-city=[{', '.join(f'City{n}' for n in range(33))}])")
    assert (result.realizer, result.fallback) == ("syntax", "the model takes at most 32 values in a turn")


def test_a_placeholder_that_the_turn_lacks_stays_in_the_text(network):
    tokens = network.coder.encode(" It is ${0} or {3}.")
    assert network.coder.decode(tokens, 1).fill(["9"])[0] == "It is $9 or $slot4."


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "bsw"}, 'unknown method "bsw"; did you mean "bswd"'),
        ({"input": "text"}, "the choices are draft, schema"),
        ({"precision": "int4"}, "unknown precision"),
        ({"precision": "int8", "method": "pplm"}, "int8 needs GPT-2"),
        ({"constrain": "value"}, 'did you mean "values"'),
        ({"constrain": "values", "constraints": False}, "the constraints are off"),
        ({"beams": 0}, "from 1 to 64"),
        ({"method": "wd", "beams": 2}, "wd has one beam"),
        ({"device": "toaster"}, 'unknown device "toaster"'),
        ({"device": "cuda:99"}, 'has no device "cuda:99"'),
    ],
)
def test_a_wrong_option_is_named(load, options, message):
    with pytest.raises(OptionError, match=message):
        load(**options)


def flipped(data):
    return data[:-9] + bytes([data[-9] ^ 1]) + data[-8:]


def changed(**fields):
    return lambda data: json.dumps(json.loads(data) | fields).encode()


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        (store.ADAPTER, lambda data: data[:1000], "adapter.safetensors: the file is damaged"),
        (store.ADAPTER, flipped, "its checksum is wrong"),
        (store.ADAPTER, None, "adapter.safetensors: the file is missing"),
        (store.CLASSIFIERS, flipped, "classifiers.safetensors: the file is damaged"),
        (store.SETTINGS, None, "it has no model.json"),
        (store.SETTINGS, changed(version=3), "has version 3, and this nlgpipe reads up to 2"),
        (store.SETTINGS, changed(codes=[]), "not trained with this model.json"),
        (store.SETTINGS, changed(inputs=[]), "model.json: the file is damaged"),
        (store.SETTINGS, changed(base="/no/such/model"), 'cannot load the base model "/no/such/model"'),
    ],
)
def test_a_damaged_model_is_named(tiny, load, tmp_path, name, damage, message):
    path = shutil.copytree(tiny, tmp_path / "m") / name
    path.write_bytes(damage(path.read_bytes())) if damage else path.unlink()
    with pytest.raises(FileError, match=message):
        load(model=tmp_path / "m")


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "nlgpipe.realizers.neural.engines")
    monkeypatch.delitem(sys.modules, "nlgpipe.realizers.neural.gpt2")
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(OptionError, match=r'this needs torch; .*pip install "\.\[neural\]"'):
        Generator.load(realizer="neural")
