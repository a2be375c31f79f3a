"""`nlgpipe batch` on a long stream: its speed and its memory, with one process and with several. Needs Linux.

python benchmarks/batch.py [--turns 1000000] [--shapes 500] [--jobs 1 2]
"""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from hashlib import sha256
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from workload import Workload, peak_mb


def write_turns(path: Path, turns: int, shapes: int) -> None:
    """The shapes come round and round, each time with new values."""
    workload = Workload()
    lines = [json.dumps({"id": "#"} | shape) + "\n" for shape in islice(workload.shapes(), shapes)]
    with path.open("w") as stream:
        stream.writelines(lines[n % shapes].replace("#", str(n + 2)) for n in range(turns))


def family(pid: int) -> list[int]:
    return [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def run(path: Path, turns: int, jobs: int) -> str:
    """Returns the digest of the output."""
    command = [sys.executable, "-m", "nlgpipe", "batch", str(path), "--jobs", str(jobs)]
    digest, began, marks = sha256(), perf_counter(), {turns // 10, turns // 2, turns * 19 // 20}
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        for number, line in enumerate(process.stdout, 1):
            digest.update(line)
            if number in marks:
                each = ", ".join(f"{peak_mb(pid):.0f} MB and {cpu_seconds(pid):.1f} s" for pid in family(process.pid))
                print(f"  after {number:,} turns, each process's peak memory and CPU time: {each}")
    seconds = perf_counter() - began
    assert (process.returncode, number) == (0, turns)
    print(f"--jobs {jobs}: {seconds:.1f} s by the clock, {turns / seconds:,.0f} turns a second")
    return digest.hexdigest()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1_000_000)
    parser.add_argument("--shapes", type=int, default=500)
    parser.add_argument("--jobs", type=int, nargs="+", default=[1, 2])
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        path = Path(folder) / "turns.jsonl"
        write_turns(path, options.turns, options.shapes)
        digests = {run(path, options.turns, jobs) for jobs in options.jobs}
    assert len(digests) == 1, "the output depends on the number of jobs"


if __name__ == "__main__":
    main()
