"""How many labelled texts each checker passes, by kind of fault; or how long the judge takes beside GPT-2.

    python benchmarks/check.py corpora/faithfulness/test.jsonl corpora/services/test
    python benchmarks/check.py corpora/faithfulness/dev.jsonl corpora/services/dev --speed 24

Each text is checked with its service's written grammar, and with the wording that is guessed from its schema. Times
are CPU time on one thread. Loading and planning are left out of both, and no verdict comes from a cache.
"""

import argparse
import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from time import process_time

import torch

from nlgpipe import Generator
from nlgpipe.check.model import ModelChecker
from nlgpipe.check.texts import readings_of
from nlgpipe.tools.judge.corpora import Line, generators, read_lines

CHECKERS, GRAMMARS = ("rules", "model"), ("written", "guessed")


def by_trade(services: Path, lines: Sequence[Line]) -> Iterator[tuple[Path, list[Line]]]:
    for folder in sorted(path.parent for path in services.glob("*/turns.jsonl")):
        domains = {turn["domain"] for turn in read_lines(folder / "turns.jsonl")}
        yield folder, [line for line in lines if line["domain"] in domains]


def print_passes(services: Path, lines: Sequence[Line]) -> None:
    totals, passed = Counter[str](), Counter[tuple[str, str, str]]()
    for folder, own in by_trade(services, lines):
        loaded = {(c, g): nlg for c in CHECKERS for g, nlg in generators(folder, checker=c).items()}
        for line in own:
            kinds = ["faithful"] if line["faithful"] else ["unfaithful", line["fault"]]
            totals.update(kinds)
            for system, nlg in loaded.items():
                passed.update((kind, *system) for kind in kinds if nlg.check(line))
    columns = [(checker, grammar) for grammar in GRAMMARS for checker in CHECKERS]
    print("| Texts | Count |", " | ".join(f"`{checker}`, {grammar}" for checker, grammar in columns), "|")
    for kind in dict.fromkeys(("faithful", "unfaithful", *sorted(totals))):
        cells = (f"{passed[kind, *column]} ({passed[kind, *column] / totals[kind]:.1%})" for column in columns)
        print(f"| {kind} | {totals[kind]} |", " | ".join(cells), "|")


def print_speed(services: Path, lines: Sequence[Line], count: int) -> None:
    """Also counts the grammar's own texts that pass, and those that the judge alone would pass."""
    sample = Random(0).sample([line for line in lines if line["faithful"]], count)
    writer = Generator.load(realizer="neural", device="cpu", checker="rules")
    writer.say("goodbye")
    totals = Counter[str]()
    seconds = dict.fromkeys(("GPT-2 writes", "the judge reads", "model checks"), 0.0)
    for folder, own in by_trade(services, sample):
        nlg = generators(folder, checker="model")["written"]
        checker = ModelChecker(nlg.grammar)
        checker.scored((first := nlg.stages("goodbye").draft).plans[0].wording, first)
        for line in own:
            stages = nlg.stages(line)
            draft, wording = stages.draft, readings_of(line["text"], stages.values, stages.draft)[0]
            started = process_time()
            writer.realizer.realize(draft)
            written = process_time()
            checker.scored(wording, draft)
            judged = process_time()
            checker.faults(wording, draft)  # The judge's verdict is cached by now, so this adds only `rules`.
            seconds["GPT-2 writes"] += written - started
            seconds["the judge reads"] += judged - written
            seconds["model checks"] += process_time() - written
            for plan in draft.plans[:3]:
                totals["own texts"] += 1
                totals["pass model"] += nlg.check(line, plan.wording.fill(stages.values)[0]).faithful
                totals["would pass the judge alone"] += checker.scored(plan.wording, draft)[0] <= checker.threshold
    for name, total in seconds.items():
        print(f"{name}: {1000 * total / count:.0f} ms, {total / seconds['GPT-2 writes']:.2f} of GPT-2's time")
    print(dict(totals))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("labelled", type=Path)
    parser.add_argument("services", type=Path)
    parser.add_argument("--speed", type=int, metavar="TEXTS")
    arguments = parser.parse_args()
    logging.getLogger("nlgpipe").setLevel(logging.ERROR)
    torch.set_num_threads(1)
    if arguments.speed:
        print_speed(arguments.services, read_lines(arguments.labelled), arguments.speed)
    else:
        print_passes(arguments.services, read_lines(arguments.labelled))
