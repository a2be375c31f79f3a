import json
import re
import shutil
import subprocess
import sys
import time
from itertools import product
from statistics import correlation

import pytest
import torch
from tiny_models import NASTY, NICE

from nlgpipe import Act, Generator, Turn
from nlgpipe.errors import FileError, OptionError, TurnError
from nlgpipe.lang.wording import Wording
from nlgpipe.realizers.neural import store
from nlgpipe.realizers.neural.inputs import described
from nlgpipe.realizers.neural.judge import load_judge
from nlgpipe.realizers.neural.network import Network
from nlgpipe.realizers.styles.measures import SEMANTIC, STYLES
from nlgpipe.tools.training.classifiers import transfer_to_model
from nlgpipe.tools.training.delexicalising import template_of
from nlgpipe.tools.training.examples import choose_examples
from nlgpipe.tools.training.pairs import Corpus
from nlgpipe.tools.training.recipe import Recipe


def adapter(folder):
    return store.read_tensors(folder / store.ADAPTER)[0]


@pytest.mark.parametrize(
    ("text", "values", "template"),
    [
        ("San Jose Grill is in san jose.", ["San Jose", "San Jose Grill"], "{1} is in {0}."),
        ("Two tickets at 2:30, or 12.", ["2"], "{0} tickets at 2:30, or 12."),
        ("2 beds and 2 baths {sic}", ["2", "2"], "{0} beds and {1} baths (sic)"),
    ],
)
def test_values_become_placeholders(text, values, template):
    assert str(template_of(text, values)) == template


def test_pairs_have_both_inputs_the_styles_and_the_checks_verdict(lab, run_neural, tiny):
    printed = run_neural("pairs", lab / "pairs.jsonl", "--model", tiny, "--checker", "rules").stdout
    records = list(map(json.loads, printed.splitlines()))
    by_text = {record.pop("template"): record for record in records}
    assert by_text["I can tell you that it costs $slot1."]["schema"] == "travel inform price $slot1"
    assert by_text["I can tell you that it costs $slot1."]["draft"] == "Your flight costs $slot1."
    assert {"first-person", "second-person"} <= set(by_text["I can tell you that it costs $slot1."]["styles"])
    assert by_text["The price is $slot1."]["fault"] is None
    assert 'adds "free"' in by_text["It costs $slot1, with free curry."]["fault"]
    (verdict,) = load_judge(tiny)(["Have a great day."])
    assert by_text["Have a great day."]["styles"] == ["short", *(style for style in verdict if verdict[style] > 0.5)]


def test_the_schema_input_is_the_papers_table_1(run_neural, write):
    slots = {"restaurant_name": "Name of the restaurant", "city": "City where the restaurant is located"}
    schema = {"service_name": "Restaurants_1", "slots": [{"name": n, "description": d} for n, d in slots.items()]}
    turn = {"domain": "Restaurants_1", "acts": "offer(restaurant_name=Sipan, city=Reno)", "text": "Sipan is in Reno."}
    files = write("t.jsonl", json.dumps(turn)), "--schema", write("schema.json", json.dumps([schema]))
    assert json.loads(run_neural("pairs", *files, "--no-semantic", "--checker", "rules").stdout)["schema"] == (
        "restaurants offer restaurant_name name of the restaurant $slot1 "
        "offer city city where the restaurant is located $slot2"
    )


def test_a_model_learns_its_corpus_and_not_the_texts_that_fail_the_check(tiny):
    pure = Generator.load(domain="travel", realizer="neural", model=tiny, constraints=False, fallback=False)
    # The tiny model learns where a placeholder goes, but not which.
    assert re.fullmatch(
        r"(The price is|I can tell you that it costs) \$(7|slot\d+)\.", pure.say("inform(price=$7)").text
    )
    card = (tiny / "README.md").read_text()
    assert "| positive | Socher et al. 2013 | 38 | 10 |" in card
    assert not (tiny / "checkpoint").exists()


@pytest.mark.parametrize(("base", "option"), [("llama", "--codes"), ("llama", "--full"), ("gpt2", "--full")])
def test_other_bases_and_full_tuning_give_a_model_that_speaks(lab, run_neural, training, tmp_path, base, option):
    run_neural(
        *training, "--base", lab / base, option, "--learning-rate", 0.003, "--examples", 320, "-o", tmp_path / "m"
    )
    assert any("lora" in name for name in adapter(tmp_path / "m")) == (option != "--full")
    nlg = Generator.load(domain="travel", realizer="neural", model=tmp_path / "m", constraints=False, fallback=False)
    result = nlg.say("inform(wifi=dontcare)")
    assert (result.realizer, result.fallback, bool(result.text)) == ("neural", None, True)


def test_the_papers_baseline_has_no_codes_and_one_input(run_neural, training, tmp_path):
    run_neural(*training, "--no-codes", "--no-filter", "--input", "schema", "-o", tmp_path / "m")
    settings = store.read_settings(tmp_path / "m")
    assert (settings.codes, settings.inputs) == ([], ["schema"])
    with pytest.raises(OptionError, match="not trained on the input draft"):
        Generator.load(realizer="neural", model=tmp_path / "m", input="draft")


def test_a_killed_run_goes_on_to_the_same_model(run_neural, training, tmp_path):
    arguments = [*training, "--examples", 320, "--checkpoint-seconds", 0, "-o"]
    command = [sys.executable, "-m", "nlgpipe", "neural", *map(str, arguments), str(tmp_path / "killed")]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and not (tmp_path / "killed" / "checkpoint" / "state.safetensors").exists():
            time.sleep(0.002)
        process.kill()
    with pytest.raises(FileError, match="its training has not ended"):
        Generator.load(realizer="neural", model=tmp_path / "killed")
    with pytest.raises(FileError, match="differs from this one in: seed"):
        run_neural(*arguments, tmp_path / "killed", "--seed", 1)
    assert "going on from step" in run_neural(*arguments, tmp_path / "killed").stderr
    run_neural(*arguments, tmp_path / "whole")
    torch.testing.assert_close(adapter(tmp_path / "killed"), adapter(tmp_path / "whole"), atol=2e-3, rtol=0)


def test_a_run_in_pieces_of_limited_time_gives_the_same_model(run_neural, training, tmp_path):
    pieces = []
    while not (tmp_path / "pieces" / store.SETTINGS).exists() and len(pieces) < 9:
        pieces.append(run_neural(*training, "--time-limit", 0, "-o", tmp_path / "pieces"))
    assert {piece.exit_code for piece in pieces} == {0}
    assert all("stopped at the time limit" in piece.stderr for piece in pieces[:-1])
    run_neural(*training, "-o", tmp_path / "whole")
    assert len(pieces) == store.read_settings(tmp_path / "whole").training["steps"] > 2
    torch.testing.assert_close(adapter(tmp_path / "pieces"), adapter(tmp_path / "whole"), atol=1e-3, rtol=0)


def test_the_papers_system_takes_over_a_models_classifiers_and_counts_its_pairs(run_neural, training, tiny, tmp_path):
    run_neural(*training, "--input", "schema", "--no-filter", "--styles-from", tiny, "-o", tmp_path / "m")
    card = (tmp_path / "m" / store.CARD).read_text()
    assert "Distinct pairs of input and text seen: 9\n" in card
    assert "agrees with its original" in card
    assert store.read_settings(tmp_path / "m").codes == list(STYLES)
    ours, theirs = (store.read_classifiers(folder / store.CLASSIFIERS) for folder in (tmp_path / "m", tiny))
    assert torch.equal(ours["positive"].tokens, theirs["positive"].tokens)


def test_a_classifier_that_is_carried_over_judges_new_texts_as_its_original(run_neural, training, tiny, tmp_path):
    run_neural(*training, "-o", tmp_path / "m")
    words = product(("It is", "That was", "How", "What a"), NICE + NASTY, ("day", "time", "flight", "price", "today"))
    texts = [f"{start} {word} {end}." for start, word, end in words]
    labels = dict(zip(texts, load_judge(tiny)(texts), strict=True))
    new = {text: labels.pop(text) for text in texts[::7]}
    originals, settings = store.read_classifiers(tiny / store.CLASSIFIERS), store.read_settings(tmp_path / "m")
    carried = transfer_to_model(tmp_path / "m", settings, originals, labels, torch.device("cpu"))
    store.write_classifiers(tmp_path / "m" / store.CLASSIFIERS, carried)
    found = [verdict["positive"] for verdict in load_judge(tmp_path / "m")(list(new))]
    assert correlation(found, [verdict["positive"] for verdict in new.values()]) > 0.8


def test_classifiers_that_cannot_be_taken_over_are_refused_before_training(lab, run_neural, training, tiny, tmp_path):
    run_neural(*training, "-o", tmp_path / "plain")
    for options, error, message in [
        (["--styles-from", tmp_path / "plain"], FileError, "no classifier for formal"),
        (["--styles-from", tiny, "--base", lab / "llama"], OptionError, "its base is"),
        (["--styles-from", tiny, "--styles", lab / "style"], OptionError, "not both"),
    ]:
        with pytest.raises(error, match=message):
            run_neural(*training, *options, "-o", tmp_path / "m")
        assert not (tmp_path / "m").exists()


def test_a_model_of_the_first_format_keeps_its_codes_at_the_start(lab, run_neural, tiny, tmp_path):
    old = shutil.copytree(tiny, tmp_path / "old")
    record = json.loads((old / store.SETTINGS).read_text()) | {"version": 1}
    del record["codes_last"], record["described"], record["placeholders"]
    first_16 = [*range(3 + 16), *range(3 + 32, len(adapter(tiny)["special_in"]))]
    weights = {name: tensor[first_16] if "special" in name else tensor for name, tensor in adapter(tiny).items()}
    store.write_tensors(old / store.ADAPTER, weights)
    (old / store.SETTINGS).write_text(json.dumps(record))
    run_neural("add-style", "cheer", lab / "cheer.csv", "--model", old, "-o", tmp_path / "restyled")
    for folder, place in [(old, 1), (tmp_path / "restyled", 1), (tiny, -1)]:
        coder = Network(folder, store.read_settings(folder), torch.device("cpu")).coder
        assert coder.prompt("draft", ["short"], "Goodbye.")[place] == coder.specials["[short]"]


def test_two_processes_train_the_same_model_as_one(run_neural, training, tmp_path):
    launch = [sys.executable, "-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes", "2"]
    command = [
        *launch,
        "--main_process_port",
        "0",
        "-m",
        "nlgpipe",
        "neural",
        *map(str, training),
        "-o",
        tmp_path / "two",
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=300)
    assert "over 2 processes" in done.stderr, done.stderr
    run_neural(*training, "-o", tmp_path / "one")
    torch.testing.assert_close(adapter(tmp_path / "two"), adapter(tmp_path / "one"), atol=5e-3, rtol=0)


def test_a_finished_model_and_other_files_are_never_overwritten(run_neural, training, tiny, write):
    with pytest.raises(FileError, match="finished model"):
        run_neural(*training, "-o", tiny)
    with pytest.raises(FileError, match="something here already"):
        run_neural(*training, "-o", write("notes.txt", "mine").parent)


@pytest.mark.parametrize(
    ("line", "error", "message"),
    [
        ('{"domain": "travel", "acts": "goodbye"}', FileError, "no turn has a text"),
        ('{"domain": "travel", "acts": "goodbye", "text": "We serve curry."}', FileError, "none of the texts passes"),
        (
            '{"domain": "travel", "acts": "goodbye", "text": "Bye."}\n{"acts": "fly", "text": "x"}',
            TurnError,
            "1 of the",
        ),
    ],
)
def test_bad_data_is_named(run_neural, training, write, tmp_path, line, error, message):
    with pytest.raises(error, match=message):
        run_neural("train", write("own.jsonl", line), *training[2:], "-o", tmp_path / "m")


def test_a_user_adds_a_style_from_labelled_sentences(lab, run_neural, tiny, tmp_path):
    assert (
        "held-out" in run_neural("add-style", "cheer", lab / "cheer.csv", "--model", tiny, "-o", tmp_path / "m").stderr
    )
    happy, sad = load_judge(tmp_path / "m")(["It is wonderful today.", "It is awful today."])
    assert happy["cheer"] > sad["cheer"]
    result = Generator.load(
        domain="travel", realizer="neural", model=tmp_path / "m", style="cheer", fallback=False
    ).say("goodbye")
    assert (result.realizer, list(result.styles)) == ("neural", ["cheer"])
    with pytest.raises(OptionError, match='unknown style "cheer"'):
        Generator.load(realizer="neural", model=tiny, style="cheer")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("sentence,label\nHi,1", "bad.csv:1: the first row must name"),
        ("text,label\nHi,maybe", 'bad.csv:2: the label is "maybe"'),
        ("text,label\nHi, you,1", "bad.csv:2: too many cells"),
        ("text;label\nHi;1\nHo;0", "at least 5 sentences with it and 5 without; there are 1 and 1"),
    ],
)
def test_bad_labelled_sentences_are_named(run_neural, tiny, write, tmp_path, content, message):
    with pytest.raises(FileError, match=message):
        run_neural("add-style", "cheer", write("bad.csv", content), "--model", tiny, "-o", tmp_path / "m")


def test_training_goes_on_from_a_model_and_takes_over_its_classifiers(run_neural, training, tmp_path, lab):
    run_neural(*training, "--styles", lab / "style", "-o", tmp_path / "first")
    run_neural(*training, "--start", tmp_path / "first", "--learning-rate", 1e-7, "-o", tmp_path / "second")
    torch.testing.assert_close(adapter(tmp_path / "second"), adapter(tmp_path / "first"), atol=2e-3, rtol=0)
    assert store.read_classifiers(tmp_path / "second" / store.CLASSIFIERS).keys() == set(SEMANTIC)
    assert "going on from `first`" in (tmp_path / "second" / store.CARD).read_text()
    with pytest.raises(OptionError, match="the rank 16; give those, or --from-scratch"):
        run_neural(*training, "--start", tmp_path / "first", "--rank", 4, "-o", tmp_path / "third")


def test_a_text_that_was_written_for_a_style_always_has_its_code():
    turns = [
        (Turn((Act("goodbye"),), style=(style,) if style else ()), f"Goodbye, {style or 'plain'} friend.")
        for style in (*SEMANTIC, "") * 20
    ]
    corpus = Corpus(turns, (), (), pytest.fail)
    assert corpus.is_labelled
    assert not Corpus(turns[:50], (), (), pytest.fail).is_labelled
    recipe = Recipe("", ("draft",), 200, 8, 0.1, 16, True, True, None, 0, 0, labelled=True)
    pairs = choose_examples(corpus, recipe, lambda texts: [() for _ in texts])
    written = {(pair.target, frozenset(pair.styles) & set(SEMANTIC)) for pair in pairs if not pair.by_grammar}
    assert written == {(text, frozenset(turn.style)) for turn, text in turns}


def test_a_guessed_slots_description_stands_before_the_draft():
    slots = [{"name": "dol", "description": "The date of the loss"}, {"name": "price", "description": "Price"}]
    turn = {"domain": "claims", "acts": "inform(dol=Monday) request(price)"}
    nlg = Generator.load(schema=[{"service_name": "claims", "slots": slots}])
    plan = nlg.stages(turn).text_plan
    wording = Wording.parse("The dol is {0}. What is the price?")
    assert described(wording, plan, nlg.grammar) == "{0} date of loss | The dol is {0}. What is the price?"
