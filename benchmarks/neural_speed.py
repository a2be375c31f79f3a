"""The neural realizer beside transformers' `generate`, on the same weights, prompts and beam width.

    python benchmarks/neural_speed.py [SGD_DEV] [--turns 24] [--beams 3] [--device cuda]

Without a corpus, the turns are drawn from the bundled domains. On a CPU, CTranslate2 runs too if it is installed.

A "whole turn" is all of `Generator.say` without the cache: planning, decoding and the check. "Decoding" starts from the
finished prompt, as the peers do. They are made to write as many tokens as `--constrain values` did. Loading, of models
and of domains, is left out. Times are CPU time on a CPU, and by the clock on a GPU.
"""

import argparse
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import torch
import transformers
from torch import nn
from workload import Workload

from nlgpipe import Generator
from nlgpipe.acts.formats.sgd import read_with_utterances
from nlgpipe.acts.reader import read_turn
from nlgpipe.acts.turn import Turn
from nlgpipe.realizers.neural.logits import TransformersEngine
from nlgpipe.realizers.neural.network import Network
from nlgpipe.realizers.neural.search import Task
from nlgpipe.realizers.neural.writer import Writer

# Does the turns with these indices, in one batch.
Runner = Callable[[Sequence[int]], object]
# Writes a number of tokens after each of some prompts, with a beam width.
Peer = Callable[[list[list[int]], int, int], object]


def writer_of(nlg: Generator) -> Writer:
    realizer: Any = nlg.realizer
    writer: Writer = realizer._writer
    return writer


def whole_model(network: Network) -> Any:
    """The merged weights as an ordinary checkpoint, with the special tokens in its vocabulary."""
    size = network.coder.size + len(network.coder.specials)
    settings = network.base.config.to_dict() | {"vocab_size": size, "tie_word_embeddings": False}
    model: Any = transformers.AutoModelForCausalLM.from_config(transformers.GPT2Config(**settings))  # type: ignore[no-untyped-call]
    weights = network.body.state_dict()
    model.transformer.load_state_dict(weights | {"wte.weight": torch.cat([weights["wte.weight"], network.special_in])})
    model.lm_head.weight = nn.Parameter(torch.cat([network.head, network.special_out]))
    return model.eval()


def generate(model: Any, end: int, prompts: list[list[int]], length: int, beams: int) -> object:
    width = max(map(len, prompts))
    tokens = torch.tensor([[end] * (width - len(prompt)) + prompt for prompt in prompts], device=model.device)
    limits = {"min_new_tokens": length, "max_new_tokens": length, "eos_token_id": end, "pad_token_id": end}
    return model.generate(tokens, attention_mask=(tokens != end).long(), num_beams=beams, **limits).tolist()


def ctranslate(model: Any, network: Network) -> Peer:
    import ctranslate2

    with tempfile.TemporaryDirectory() as folder:
        network.base.tokenizer.save_pretrained(folder)
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        tokenizer.add_tokens(list(network.coder.specials))
        tokenizer.save_pretrained(folder)
        model.save_pretrained(folder)
        ctranslate2.converters.TransformersConverter(folder).convert(f"{folder}/int8", quantization="int8")
        runtime = ctranslate2.Generator(f"{folder}/int8", compute_type="int8", intra_threads=torch.get_num_threads())
    return lambda prompts, length, beams: runtime.generate_batch(
        list(map(tokenizer.convert_ids_to_tokens, prompts)),
        beam_size=beams,
        min_length=length,
        max_length=length,
        include_prompt_in_result=False,
    )


def peers_of(network: Network) -> dict[str, Peer]:
    """`generate` comes first."""
    model, end = whole_model(network), network.coder.end
    if network.device.type != "cpu":
        return {"generate, float16": partial(generate, model.to(network.device, torch.float16), end)}
    peers: dict[str, Peer] = {"generate, float32": partial(generate, model, end)}
    return peers | ({"CTranslate2, int8": ctranslate(model, network)} if find_spec("ctranslate2") else {})


def sample(corpus: Path | None, count: int) -> list[Turn]:
    """Turns of distinct shapes. Those from the bundled domains have from one to five acts."""
    symbolic = Generator.load(schema=corpus and corpus / "schema.json")
    if corpus:
        turns = [turn for turn, _ in read_with_utterances(corpus)]
    else:
        workload = Workload()
        drawn = enumerate(map(workload.revalued, islice(workload.shapes(), 4 * count)))
        turns = [read_turn(turn | {"acts": turn["acts"][: 1 + number % 5]}) for number, turn in drawn]
    return Random(0).sample(list({symbolic.stages(turn).key: turn for turn in turns}.values()), count)


def race(runners: dict[str, Runner], batches: Sequence[Sequence[int]], device: str) -> None:
    """The runners take each batch one after the other, so that a change in the machine's load meets them all."""
    clock, totals = time.process_time if device == "cpu" else time.perf_counter, dict.fromkeys(runners, 0.0)
    # The warm-up. On a GPU each new size of input is slow once, for either side.
    for batch in [[-1]] if device == "cpu" else batches:
        for runner in runners.values():
            runner(batch)
    for batch in batches:
        for name, runner in runners.items():
            start = clock()
            runner(batch)
            totals[name] += clock() - start
    for name, total in totals.items():
        each, ratio = 1000 * total / sum(map(len, batches)), next(iter(totals.values())) / total
        print(f"  {name:32}{each:8.1f} ms a turn{ratio:7.1f} times as fast as generate", flush=True)


def print_agreement(ours: dict[str, Generator], reference: Writer, tasks: Sequence[Task]) -> None:
    reference.engine, reference.static = TransformersEngine(reference.network, half=False), None
    expected = reference.decode(tasks)
    for name, nlg in ours.items():
        pairs = zip(writer_of(nlg).decode(tasks), expected, strict=True)
        same = sum([text.tokens for text in one[:1]] == [text.tokens for text in other[:1]] for one, other in pairs)
        print(f"{name}: the text of transformers' model in float32 for {same} of {len(tasks)} turns")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, nargs="?")
    parser.add_argument("--turns", type=int, default=24)
    parser.add_argument("--beams", type=int, default=3)
    parser.add_argument("--batch", type=int, default=64, help="the most turns in a batch")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--model", type=Path)
    options = parser.parse_args()
    shared = {name: getattr(options, name) for name in ("model", "device", "beams")}
    schema = options.corpus and options.corpus / "schema.json"
    load = partial(Generator.load, realizer="neural", cache=False, schema=schema, **shared)
    ours = {"values": load(constrain="values")}
    if options.device == "cpu":
        ours["values in int8"] = load(constrain="values", precision="int8")
    others = {"no constraints": load(constraints=False, fallback=False), "words": load(constrain="words")}
    # The last turn is for the warm-up.
    turns, writer = sample(options.corpus, options.turns + 1), writer_of(ours["values"])
    planner = Generator.load(schema=schema)
    tasks = [writer.task(planner.stages(turn).draft) for turn in turns]
    lengths = [
        len(texts[0].tokens if texts else task.prompt.guesses[0]) for task in tasks for texts in writer.decode([task])
    ]

    def run_peer(peer: Peer, batch: Sequence[int]) -> object:
        return peer([list(tasks[n].prompt.tokens) for n in batch], max(lengths[n] for n in batch), options.beams)

    def say(nlg: Generator, batch: Sequence[int]) -> object:
        return nlg.say_many([turns[n] for n in batch])

    runners: dict[str, Runner] = {name: partial(run_peer, peer) for name, peer in peers_of(writer.network).items()}
    runners["values, decoding"] = lambda batch: writer.decode([tasks[n] for n in batch])
    for name, nlg in (ours | others).items():
        runners[f"{name}, whole turn"] = partial(say, nlg)
        for domain in filter(None, {turn.domain for turn in turns}):
            nlg.grammar.domain(domain)
    where = (
        f"{torch.get_num_threads()} threads" if options.device == "cpu" else torch.cuda.get_device_name(options.device)
    )
    print(f"torch {torch.__version__} and transformers {transformers.__version__}, on {where}")
    print(f"{options.turns} shapes, {options.beams} beams, {sum(lengths[:-1]) / options.turns:.1f} tokens a turn")
    for size in dict.fromkeys((1, min(options.batch, options.turns))):
        print(f"in batches of {size}")
        race(runners, [range(options.turns)[n : n + size] for n in range(0, options.turns, size)], options.device)
    print_agreement(ours, writer_of(load(constrain="values", precision="float32")), tasks[:-1])


if __name__ == "__main__":
    main()
