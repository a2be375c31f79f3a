"""The speed of the symbolic pipeline, beside pyrealb in the same run.

python benchmarks/symbolic.py [cached] [new] [start] [acts] [--sgd FOLDER]

Times are CPU time, and the two sides take turns, so that a busy machine slows both alike.
"""

import os
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from workload import Record, Workload, as_string, paper_turn, peak_mb

from nlgpipe import Generator, Turn
from nlgpipe.acts.formats import read_turns
from nlgpipe.acts.reader import TurnLike

PEER = str(Path(__file__).with_name("peer.py"))
ROUNDS = 50


def spent(nlg: Generator, turns: Iterable[TurnLike]) -> float:
    start = process_time()
    for turn in turns:
        nlg.say(turn)
    return process_time() - start


def beside_peer(name: str, nlg: Generator, turns: Sequence[TurnLike], target: float, *, each: bool = False) -> None:
    """Print the mean time of a turn, and its ratio to the peer's for a sentence and to that for realizing alone."""
    times: list[float] = []
    building = realizing = 0.0
    with subprocess.Popen(
        [sys.executable, PEER, "time"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as peer:
        assert peer.stdin and peer.stdout
        peer.stdout.readline()
        for number in range(ROUNDS):
            some = turns[number * len(turns) // ROUNDS : (number + 1) * len(turns) // ROUNDS]
            times += [spent(nlg, [turn]) for turn in some] if each else [spent(nlg, some)]
            print(50, file=peer.stdin, flush=True)
            built, realized = (float(seconds) / 50 / ROUNDS for seconds in peer.stdout.readline().split())
            building, realizing = building + built, realizing + realized
    ours, theirs = sum(times) / len(turns), building + realizing
    print(
        f"{name}: {ours * 1e3:.3f} ms; pyrealb {theirs * 1e3:.3f} ms; ratio {ours / theirs:.3g} (target {target}); "
        f"to its realize() alone {ours / realizing:.3g}"
    )
    if each:
        print(
            f"  {len(times)} turns: median {median(times) * 1e3:.1f} ms, 99% {quantiles(times, n=100)[-1] * 1e3:.1f} ms"
        )


def warm(workload: Workload) -> Generator:
    """A generator that has loaded the domains and the word tables, and has planned nothing with a slot."""
    nlg = Generator.load()
    for domain in workload.domains:
        nlg.say("req-more", domain=domain.name)
    return nlg


def cached() -> None:
    workload = Workload()
    nlg, shapes = warm(workload), list(islice(workload.shapes(), 100))

    def records(count: int) -> list[Record]:
        return [workload.revalued(shapes[n % len(shapes)]) for n in range(count)]

    kinds: dict[str, Callable[[int], list[Record]]] = {
        "the paper's turn, as an act string": lambda count: [paper_turn(n) for n in range(count)],
        "100 shapes, as act strings": lambda count: [as_string(turn) for turn in records(count)],
        "100 shapes, as JSON objects": records,
    }
    for name, turns in kinds.items():
        spent(nlg, turns(300))
        timed = turns(10_300)[300:]
        assert all(map(nlg.say_cached, timed[:300]))
        beside_peer(f"cached, {name}", nlg, timed, 0.1)
        earlier = [{"acts": turn["acts"], "text": nlg.say(turn).text} for turn in timed[:6010]]
        conversation = [turn | {"context": earlier[n : n + 10]} for n, turn in enumerate(timed[10:6010])]
        spent(nlg, conversation[-1000:])
        beside_peer("  after ten earlier turns", nlg, conversation, 0.2)


def new() -> None:
    for domain in ("travel", None):
        workload = Workload(domain=domain)
        nlg, turns = warm(workload), [workload.revalued(turn) for turn in islice(workload.shapes(), 1000)]
        assert len({nlg.stages(turn).shape for turn in turns}) == len(turns)
        beside_peer(f"new shapes, in {domain or f'{len(workload.domains)} domains'}", nlg, turns, 20, each=True)
        print(f"  {fmean(len(nlg.plans(turn)) for turn in turns[::20]):.1f} plans a turn")


def new_in_sgd(folder: Path) -> None:
    nlg = Generator.load(schema=folder / "schema.json")
    turns = [turn for turn in read_turns(folder, "sgd") if isinstance(turn, Turn) and len(turn.acts) == 5]
    turns = list({nlg.stages(turn).shape: turn for turn in turns}.values())
    nlg.say("req-more")
    beside_peer("new shapes, the five-act ones of SGD", nlg, turns, 20, each=True)


def start() -> None:
    commands = {
        "pyrealb": [PEER],
        "Python": ["-c", f"import nlgpipe; print(nlgpipe.Generator.load().say({paper_turn(0)}))"],
        "nlgpipe say": ["-m", "nlgpipe", "say", "--domain", "travel", paper_turn(0)["acts"]],
    }
    runs: dict[str, list[tuple[float, float, float]]] = {name: [] for name in commands}
    with TemporaryDirectory() as bytecode:
        # The first round compiles both sides' bytecode, as installing a package does.
        environment = os.environ | {
            "PYTHONPYCACHEPREFIX": bytecode,
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONUNBUFFERED": "1",
        }
        for _ in range(10):
            for name, command in commands.items():
                runs[name].append(_first_utterance([sys.executable, *command], environment))
    medians = {name: [median(column) for column in zip(*rows[1:], strict=True)] for name, rows in runs.items()}
    for name, (wall, cpu, resident) in medians.items():
        print(
            f"start, {name}: {wall * 1e3:.0f} ms by the clock, ratio {wall / medians['pyrealb'][0]:.2f} (target 2); "
            f"{cpu * 1e3:.0f} ms of CPU to its exit, ratio {cpu / medians['pyrealb'][1]:.2f}; {resident:.0f} MB"
        )


def _first_utterance(command: list[str], environment: dict[str, str]) -> tuple[float, float, float]:
    before, began = os.times(), perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        assert process.stdout and b"Dallas" in process.stdout.readline()
        wall, resident = perf_counter() - began, peak_mb(process.pid)
    after = os.times()
    return wall, after.children_user + after.children_system - before.children_user - before.children_system, resident


def acts() -> None:
    """Each long turn is timed against the ten five-act turns that have its acts."""
    workload = Workload()
    for name, draw in (
        ("ten things in ten domains", workload.ten_things),
        ("fifty slots of one thing", workload.one_thing),
    ):
        short_nlg, long_nlg = warm(workload), warm(workload)
        times = []
        for _ in range(12):
            parts, whole = draw()
            # Guessing a domain from its slots' names is loading, not planning.
            for nlg, turn in ((long_nlg, whole), *((short_nlg, part) for part in parts)):
                nlg.stages(turn)
            times.append(
                (
                    spent(short_nlg, parts) / 10,
                    spent(long_nlg, [whole]),
                    spent(short_nlg, parts * 20) / 200,
                    spent(long_nlg, [whole] * 20) / 20,
                )
            )
        five, fifty, five_cached, fifty_cached = (fmean(column) * 1e3 for column in zip(*times, strict=True))
        print(
            f"50 acts, {name}: {fifty:.0f} ms; 5 acts {five:.1f} ms; ratio {fifty / five:.1f} (target 15); "
            f"cached {fifty_cached:.3f} and {five_cached:.3f} ms, ratio {fifty_cached / five_cached:.1f}"
        )


def main() -> None:
    parts = {part.__name__: part for part in (cached, new, start, acts)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(parts)}; all by default")
    parser.add_argument("--sgd", type=Path, help="a split of SGD, whose five-act shapes are timed too")
    options = parser.parse_args()
    if options.sgd:
        new_in_sgd(options.sgd)
    for name in options.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
