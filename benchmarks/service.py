"""Load the HTTP service over loopback, checking every answer.

Run: python benchmarks/service.py throughput    a warm /v1/say against /healthz
     python benchmarks/service.py memory        the server's size over turns of ever new values and slot names
"""

import argparse
import asyncio
import json
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from threading import Thread

import psutil

CONNECTIONS = 64
WARM_TURNS = (
    "implicit-confirm(orig-city=Newark, dest-city={0}, month=9, day-number=1) request(depart-time)",
    "inform-count(count=4) offer(airline={0}, depart-time=7:05 am, stops=0, price=$248)",
    "implicit-confirm(dest-city={0}) request(orig-city)",
    "notify-success() inform(confirmation-number={0})",
)

# The request to send for a number, and the test of its answer.
Exchange = Callable[[int], tuple[bytes, Callable[[bytes], bool]]]


def health(_: int) -> tuple[bytes, Callable[[bytes], bool]]:
    return b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n", lambda body: json.loads(body) == {"status": "ok"}


def saying(number: int, value: str, turn: dict[str, object]) -> tuple[bytes, Callable[[bytes], bool]]:
    """An answer is crossed unless it has its own request's id and value."""
    body = json.dumps({"id": number, **turn}).encode()
    head = f"POST /v1/say HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"

    def is_right(answer: bytes) -> bool:
        result = json.loads(answer)
        return result["id"] == number and value in result["text"]

    return f"{head}\r\n\r\n".encode() + body, is_right


def warm(number: int) -> tuple[bytes, Callable[[bytes], bool]]:
    value = f"Q{number}Z"
    return saying(number, value, {"domain": "travel", "acts": WARM_TURNS[number % len(WARM_TURNS)].format(value)})


def novel(number: int) -> tuple[bytes, Callable[[bytes], bool]]:
    value, slot = f"Q{number}Z", "z" + "".join(chr(ord("a") + int(digit)) for digit in str(number))
    turn: dict[str, object] = {"acts": [{"act": "inform", "slot": slot, "values": [value]}]}
    return saying(number, value, turn | {"domain": "travel"} if number % 2 else turn)


async def load(port: int, exchange: Exchange, numbers: range) -> int:
    """Returns the number of failed or crossed answers."""
    pending = iter(numbers)

    async def connection() -> int:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        wrong = 0
        for number in pending:
            request, is_right = exchange(number)
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(head.partition(b"content-length: ")[2].partition(b"\r")[0]))
            wrong += not (head.startswith(b"HTTP/1.1 200") and is_right(body))
        writer.close()
        return wrong

    return sum(await asyncio.gather(*(connection() for _ in range(CONNECTIONS))))


def throughput(server: psutil.Process, port: int, requests: int = 5000, rounds: int = 7) -> int:
    """The rounds alternate, so that other load on the machine weighs on both routes alike.

    The server's own CPU time is given too: a client that shares its core adds to both routes and so flatters the ratio.
    """
    wrong = asyncio.run(load(port, warm, range(CONNECTIONS * 4)))
    rates: dict[Exchange, list[float]] = {health: [], warm: []}
    costs: dict[Exchange, list[float]] = {health: [], warm: []}
    for start in range(0, rounds * requests, requests):
        for exchange in rates:
            began, cpu = time.perf_counter(), sum(server.cpu_times()[:2])
            wrong += asyncio.run(load(port, exchange, range(start, start + requests)))
            rates[exchange].append(requests / (time.perf_counter() - began))
            costs[exchange].append((sum(server.cpu_times()[:2]) - cpu) / requests * 1e6)
    for route, exchange in (("/healthz", health), ("/v1/say", warm)):
        print(f"{route:9} {median(rates[exchange]):7,.0f} a second, {median(costs[exchange]):4.0f} µs of server CPU")
    by_rate = [say / ping for say, ping in zip(rates[warm], rates[health], strict=True)]
    by_cost = [ping / say for say, ping in zip(costs[warm], costs[health], strict=True)]
    for name, ratios in (("throughput", by_rate), ("server CPU", by_cost)):
        print(f"ratio by {name}: {median(ratios):.2f} (rounds from {min(ratios):.2f} to {max(ratios):.2f})")
    return wrong


def memory(server: psutil.Process, port: int, turns: int = 100_000, steps: int = 10) -> int:
    wrong, step = 0, turns // steps
    print(f"{0:7,} turns {server.memory_info().rss / 2**20:6.1f} MB", flush=True)
    for start in range(0, step * steps, step):
        wrong += asyncio.run(load(port, novel, range(start, start + step)))
        print(f"{start + step:7,} turns {server.memory_info().rss / 2**20:6.1f} MB", flush=True)
    return wrong


@contextmanager
def serving() -> Iterator[tuple[psutil.Process, int]]:
    command = [sys.executable, "-m", "nlgpipe", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr
            if not (line := server.stderr.readline()).startswith("serving on"):
                sys.exit(line)
            # Each unknown slot gets a warning, and a full pipe would stop the server.
            Thread(target=deque, args=(server.stderr, 0), daemon=True).start()
            yield psutil.Process(server.pid), int(line.rpartition(":")[2])
        finally:
            server.terminate()
            server.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=["throughput", "memory"])
    parser.add_argument("-n", type=int, help="requests a round, or turns in all")
    arguments = parser.parse_args()
    measure = throughput if arguments.measure == "throughput" else memory
    with serving() as (server, port):
        wrong = measure(server, port, arguments.n) if arguments.n else measure(server, port)
    print(f"{wrong} failed or crossed answers")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
