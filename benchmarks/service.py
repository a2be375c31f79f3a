"""Load the HTTP service over loopback, checking every answer.

Run: python benchmarks/service.py throughput    a warm /v1/say against /healthz
     python benchmarks/service.py memory        the server's size over turns of ever new values and slot names
     python benchmarks/service.py neighbour     a quick client's latency while another sends the largest requests
"""

import argparse
import asyncio
import json
import multiprocessing
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import count
from multiprocessing.synchronize import Event
from statistics import median, quantiles
from threading import Thread

import psutil

CONNECTIONS = 64
QUICK_A_SECOND = 200
FILLED = 15 * 2**20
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


def _filling(entry: object) -> list[object]:
    return [entry] * (FILLED // len(json.dumps(entry) + ", "))


def _acts(values: int = 10, length: int = 4) -> list[object]:
    texts = [f"{n}".ljust(length, "x") for n in range(values)]
    return [{"act": "inform", "slot": f"part {number}", "values": texts} for number in range(100)]


EARLIER = {"acts": "request(depart-time)", "text": "What time would you like to leave?"}
ITEM = {"name": "mug", "quantity": 2, "price": 12.5, "tags": ["blue", "large"], "note": "x" * 50}
EVENT = {"event": "bot", "text": EARLIER["text"], "timestamp": 1.5, "metadata": {"utter_action": "utter_ask_time"}}
# Each is at a limit. SEED stands for a new number each time, so that no answer comes from the cache.
LARGEST: dict[str, tuple[str, Callable[[], dict[str, object]]]] = {
    "context": ("/v1/say", lambda: {"acts": "request(time)", "context": _filling(EARLIER)}),
    "acts": ("/v1/say", lambda: {"acts": _acts(length=1000)}),
    "record": ("/v1/say", lambda: {"acts": [{"act": "inform", "record": {"items": [ITEM] * 100_000}, "limit": 45}]}),
    "call": ("/v1/say", lambda: {"call": {"name": "add", "arguments": {f"a{n}": ["x" * 100] * 9 for n in range(100)}}}),
    "result": ("/v1/say", lambda: {"call": {"name": "find_items"}, "result": json.dumps([ITEM] * 100_000)}),
    "plans": ("/v1/plans", lambda: {"acts": _acts(1), "n": 100, "explain": True}),
    "check": ("/v1/check", lambda: {"acts": _acts(), "text": "The part is 1xxx and 2xxx. " * 740}),
    "batch": ("/v1/batch", lambda: {"turns": [{"acts": _acts(length=9), "seed": "SEED"}] * 800}),
    "rasa": ("/rasa/nlg", lambda: {"response": "r", "arguments": EARLIER, "tracker": {"events": _filling(EVENT)}}),
    "convlab": ("/convlab/nlg", lambda: {"action": [], "context": _filling({"action": [], "text": "Okay."})}),
}


def send_largest(port: int, name: str, started: Event) -> None:
    """Without a pause, until it is stopped or refused."""
    path, make = LARGEST[name]
    pieces = json.dumps({"seed": "SEED"} | make()).encode().split(b'"SEED"')
    connection, seeds = HTTPConnection("127.0.0.1", port), count()
    while True:
        body = b"".join(piece + b"%d" % next(seeds) for piece in pieces[:-1]) + pieces[-1]
        started.set()
        connection.request("POST", path, body)
        if (answer := connection.getresponse()).status != 200:
            sys.exit(f"{name}: {answer.read(200)!r}")
        answer.read()


def quick_latencies(port: int, seconds: int) -> list[float]:
    """In milliseconds. Requests fall due at a steady rate, and each that a stall holds up counts its whole wait."""
    connection, latencies = HTTPConnection("127.0.0.1", port), []
    start = time.perf_counter()
    while (sent := time.perf_counter()) < start + seconds:
        connection.request("POST", "/v1/say", json.dumps({"domain": "travel", "acts": WARM_TURNS[2]}).encode())
        assert connection.getresponse().read().startswith(b'{"id":null,"text"')
        took = time.perf_counter() - sent
        latencies += [1000 * (took - n / QUICK_A_SECOND) for n in range(1 + int(took * QUICK_A_SECOND))]
        time.sleep(-took % (1 / QUICK_A_SECOND))
    return latencies


def neighbour(server: psutil.Process, port: int, seconds: int = 5) -> int:
    """Each kind of request is compared with a quiet spell just before it."""
    refused = 0
    print(f"{'ms':8} {'median':^22} {'95th percentile':^22} longest")
    for name in LARGEST:
        quick_latencies(port, 1)
        while server.cpu_percent(0.2) > 10:
            pass
        usual, started = quick_latencies(port, seconds), multiprocessing.Event()
        sender = multiprocessing.Process(target=send_largest, args=(port, name, started))
        sender.start()
        started.wait()
        loaded = quick_latencies(port, seconds)
        refused += not sender.is_alive()
        sender.kill()
        pairs = [[quantiles(times, n=20)[index] for times in (usual, loaded)] for index in (9, 18)]
        columns = " ".join(f"{before:5.1f} to {after:5.1f} {after / before:5.1f}x " for before, after in pairs)
        print(f"{name:8} {columns} {max(loaded):7.0f}", flush=True)
    return refused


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
    measures: dict[str, Callable[..., int]] = {"throughput": throughput, "memory": memory, "neighbour": neighbour}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("-n", type=int, help="requests a round, turns in all, or seconds a kind")
    arguments = parser.parse_args()
    measure = measures[arguments.measure]
    with serving() as (server, port):
        wrong = measure(server, port, arguments.n) if arguments.n else measure(server, port)
    print(f"{wrong} failed or crossed answers")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
