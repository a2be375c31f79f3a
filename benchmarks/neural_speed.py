"""The neural realizer beside transformers' `generate` and CTranslate2, on the same weights, prompts and beam width.

    python benchmarks/neural_speed.py SGD_DEV [--turns 20] [--device cuda]

Our time is all of `Generator.say` without the cache: planning, constraints, decoding and the check. A peer is given the
finished prompt, and is made to write as many tokens as we did. Loading, of models and of domains, is left out.
"""

import argparse
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import torch
import transformers
from torch import Tensor, nn

from nlgpipe import Generator
from nlgpipe.acts.formats.sgd import read_with_utterances
from nlgpipe.acts.turn import Turn
from nlgpipe.realizers.neural.logits import TransformersEngine
from nlgpipe.realizers.neural.network import Network
from nlgpipe.realizers.neural.static_cache import StaticCache, Step
from nlgpipe.realizers.neural.writer import Writer

# From a prompt, a number of tokens to write and a beam width.
Peer = Callable[[list[int], int, int], object]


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


def generate(model: Any, end: int, prompt: list[int], length: int, beams: int) -> object:
    tokens = torch.tensor([prompt], device=model.device)
    limits = {"min_new_tokens": length, "max_new_tokens": length, "eos_token_id": end, "pad_token_id": end}
    return model.generate(tokens, attention_mask=torch.ones_like(tokens), num_beams=beams, **limits).tolist()


def ctranslate(model: Any, network: Network) -> Peer:
    import ctranslate2

    with tempfile.TemporaryDirectory() as folder:
        tokenizer = transformers.AutoTokenizer.from_pretrained(network.base.name)
        tokenizer.add_tokens(list(network.coder.specials))
        tokenizer.save_pretrained(folder)
        model.save_pretrained(folder)
        ctranslate2.converters.TransformersConverter(folder).convert(f"{folder}/int8", quantization="int8")
        runtime = ctranslate2.Generator(f"{folder}/int8", compute_type="int8", intra_threads=torch.get_num_threads())
    return lambda prompt, length, beams: runtime.generate_batch(
        [tokenizer.convert_ids_to_tokens(prompt)],
        beam_size=beams,
        min_length=length,
        max_length=length,
        include_prompt_in_result=False,
    )


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def load_domains(nlg: Generator, turns: Sequence[Turn]) -> None:
    for name in filter(None, {turn.domain for turn in turns}):
        nlg.grammar.domain(name)


def race(ours: dict[str, Generator], turns: Sequence[Turn], peers: dict[str, Peer], beams: int) -> None:
    """The runners take each turn one after the other, so that a change in the machine's load meets them all."""
    nlg = next(iter(ours.values()))
    coder, totals, tokens = writer_of(nlg).network.coder, dict.fromkeys((*ours, *peers), 0.0), 0
    for one in ours.values():
        load_domains(one, turns)
    for number, turn in enumerate(turns):
        times = {name: seconds(partial(one.say, turn)) for name, one in ours.items()}
        stages = nlg.stages(turn)
        prompt = coder.prompt("draft", (), str(stages.plans[0].wording))
        length = len(coder.encode(f" {stages.wordings[0]}")) + 1
        times |= {name: seconds(partial(peer, prompt, length, beams)) for name, peer in peers.items()}
        # The first turn only warms up.
        if number:
            totals, tokens = {name: totals[name] + times[name] for name in totals}, tokens + length
    print(f"{beams} beams, {tokens / (len(turns) - 1):.1f} tokens a turn")
    for name, total in totals.items():
        ratio, each = total / next(iter(totals.values())), 1000 * total / (len(turns) - 1)
        print(f"  {name:30}{each:7.0f} ms{ratio:7.2f} times our default")
    for name, one in ours.items():
        print(f"  {name + ', in batches':30}{1000 * seconds(partial(one.say_many, turns)) / len(turns):7.0f} ms")


def host_time(nlg: Generator, turns: Sequence[Turn]) -> None:
    """What no faster device would save."""
    steps, run = [], StaticCache.run

    def timed(cache: StaticCache, step: Step) -> Tensor:
        start, states = time.perf_counter(), run(cache, step)
        states[0, 0].item()
        steps.append(time.perf_counter() - start)
        return states

    load_domains(nlg, turns)
    with patch.object(StaticCache, "run", timed):
        host = seconds(lambda: [nlg.say(turn) for turn in turns]) - sum(steps)
    print(f"a turn takes {len(steps) / len(turns):.1f} steps, and {1000 * host / len(turns):.0f} ms outside them")


def agreement(load: Callable[..., Generator], turns: Sequence[Turn], precisions: Sequence[str]) -> None:
    reference = load(precision="float32")
    writer_of(reference).engine = TransformersEngine(writer_of(reference).network, half=False)
    plain = reference.say_many(turns)
    for name in precisions:
        same = sum(one == other for one, other in zip(load(precision=name).say_many(turns), plain, strict=True))
        print(f"the fast path in {name} says what transformers does in float32 for {same} of {len(turns)} turns")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--turns", type=int, default=20)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--model", type=Path)
    options = parser.parse_args()
    shared = {"schema": options.corpus / "schema.json", "model": options.model, "device": options.device}
    load = partial(Generator.load, realizer="neural", cache=False, **shared)
    symbolic = Generator.load(schema=shared["schema"])
    by_shape = {symbolic.stages(turn).key: turn for turn, _ in read_with_utterances(options.corpus)}
    turns = Random(0).sample(list(by_shape.values()), options.turns + 1)
    network = writer_of(load()).network
    model = whole_model(network)
    if options.device == "cpu":
        peers: dict[str, Peer] = {
            "generate, float32": partial(generate, model, network.coder.end),
            "CTranslate2, int8": ctranslate(model, network),
        }
    else:
        peers = {"generate, bfloat16": partial(generate, model.to(options.device, torch.bfloat16), network.coder.end)}
    print(f"{options.turns} random distinct shapes on {options.device}, with {torch.get_num_threads()} threads")
    lower = ("float16", "int8") if options.device == "cpu" else ("float16",)
    for beams in (1, 3):
        race({f"nlgpipe, {name}": load(beams=beams, precision=name) for name in lower}, turns, peers, beams)
    host_time(load(), turns)
    agreement(load, turns, ("float32", *lower))


if __name__ == "__main__":
    main()
