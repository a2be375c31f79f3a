"""What speech and a locale add to the time of a turn whose shape is known.

python benchmarks/speech.py

Every turn has new values. Times are CPU time, and the outputs take turns, so that a busy machine slows all alike.
"""

from collections.abc import Callable
from datetime import date, timedelta
from random import Random

from symbolic import spent
from workload import Record, paper_turn

from nlgpipe import Generator

OUTPUTS = (("", ""), ("words", ""), ("ssml", ""), ("", "en-GB"), ("ssml", "en-GB"))
ROUNDS, TURNS = 20, 100


def _values(n: int) -> dict[str, str]:
    random = Random(n)
    return {
        "confirmation_code": f"B{random.getrandbits(20):05X}",
        "phone_number": f"+1415{random.randint(2_000_000, 9_999_999)}",
        "delivery_date": (date(2027, 1, 1) + timedelta(random.randrange(730))).isoformat(),
        "total_price": f"${random.randint(2, 999)}.{random.randrange(100):02}",
    }


def typed_values(n: int) -> Record:
    return {"acts": [{"act": "inform", "slot": slot, "values": [value]} for slot, value in _values(n).items()]}


def record(n: int) -> Record:
    fields = {**_values(n), "items": [{"name": "mug", "quantity": n % 7 + 2}]}
    return {"acts": [{"act": "inform", "thing": "order", "record": fields}]}


def measure(name: str, turn: Callable[[int], Record]) -> None:
    generators = [Generator.load(speech=speech, locale=locale) for speech, locale in OUTPUTS]
    times = [0.0] * len(generators)
    # The first round plans the shape and loads the libraries.
    for number in range(ROUNDS + 1):
        turns = [turn(number * TURNS + n) for n in range(TURNS)]
        times = [(total + spent(nlg, turns)) * bool(number) for total, nlg in zip(times, generators, strict=True)]
    ratios = (
        f"{' '.join(output).strip()} {t / times[0]:.2f}" for output, t in zip(OUTPUTS[1:], times[1:], strict=True)
    )
    print(f"{name}: {times[0] / ROUNDS / TURNS * 1e3:.3f} ms plain; ratios (target 3 for speech): {', '.join(ratios)}")


if __name__ == "__main__":
    measure("the paper's turn", paper_turn)
    measure("a code, a phone number, a date and an amount", typed_values)
    measure("the same as a record, with items", record)
