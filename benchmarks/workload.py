"""Seeded turns for the speed benchmarks, drawn from the bundled domains so that no corpus is needed."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from nlgpipe.acts.reader import read_acts
from nlgpipe.acts.strings import format_acts
from nlgpipe.grammar.domain import Domain, Slot
from nlgpipe.grammar.layers import Grammar

Record = dict[str, Any]

# The acts of a five-act turn. Its slots and its intent are drawn.
PATTERNS = (
    ("confirm",) * 5,
    ("offer",) * 5,
    ("inform-count", *("offer",) * 4),
    (*("implicit-confirm",) * 4, "request"),
    (*("inform",) * 3, "notify-success", "req-more"),
    (*("inform",) * 3, "request", "request"),
)
_SLOTLESS = ("notify-success", "req-more")
_QUALIFIERS = ("room", "ticket", "seat", "meal", "guest", "car", "event", "deposit", "return", "parking")
_NOUNS = ("price", "date", "time", "type", "city", "rating", "address", "duration", "code", "size")


def paper_turn(n: int) -> Record:
    """The turn of the SPoT paper, whose sentence the peer realizes, with its `n`th set of values."""
    values = f"orig-city=Newark{n}, dest-city=Dallas{n}, month={n % 12 + 1}, day-number={n % 28 + 1}"
    return {"domain": "travel", "acts": f"implicit-confirm({values}) request(depart-time)"}


class Workload:
    def __init__(self, seed: int = 0, domain: str | None = None) -> None:
        grammar = Grammar()
        domains = map(grammar.domain, [domain] if domain else grammar.domain_names())
        self.domains = [domain for domain in domains if len(_slots(domain)) >= 5]
        self._random, self._serials = Random(seed), count(2)
        self._drawn: set[str] = set()

    def shapes(self) -> Iterator[Record]:
        """Five-act turns. No two have the same domain and the same acts on the same slots, in whatever order."""
        while True:
            domain, pattern = self._random.choice(self.domains), self._random.choice(PATTERNS)
            slots = self._random.sample(_slots(domain), 5)
            acts = [self._act(name, slot) for name, slot in zip(pattern, slots, strict=True)]
            name = f"{domain.name} {sorted((act['act'], act.get('slot', '')) for act in acts)}"
            if name not in self._drawn:
                self._drawn.add(name)
                intent = self._random.choice([known.name for known in domain.intents.values()] or [""])
                yield {"domain": domain.name, "intent": intent, "acts": acts}

    def revalued(self, turn: Record) -> Record:
        """The same shape, with values that no turn has had."""
        acts = [
            act | {"values": [value.replace("#", str(next(self._serials))) for value in act["values"]]}
            if "values" in act
            else act
            for act in turn["acts"]
        ]
        return turn | {"acts": acts}

    def ten_things(self) -> tuple[list[Record], Record]:
        """Ten turns in as many domains, and one turn that has all their acts."""
        turns: dict[str, Record] = {}
        while len(turns) < 10:
            turn = self.revalued(next(self.shapes()))
            turns[turn["domain"]] = {"acts": [act | {"domain": turn["domain"]} for act in turn["acts"]]}
        return list(turns.values()), {"acts": [act for turn in turns.values() for act in turn["acts"]]}

    def one_thing(self) -> tuple[list[Record], Record]:
        """The same for statements about one thing. No domain has fifty slots, so their wording is guessed."""
        names = self._random.sample([f"{a}_{b}" for a in _QUALIFIERS for b in _NOUNS], 50)
        acts = [{"act": "inform", "slot": name, "values": [str(next(self._serials))]} for name in names]
        return [{"acts": acts[n : n + 5]} for n in range(0, 50, 5)], {"acts": acts}

    def _act(self, name: str, slot: Slot) -> Record:
        if name in _SLOTLESS:
            return {"act": name}
        if name == "request":
            return {"act": name, "slot": slot.name}
        if name == "inform-count":
            return {"act": name, "slot": "count", "values": ["#"]}
        if slot.type.name == "boolean":
            return {"act": name, "slot": slot.name, "values": [self._random.choice(("True", "False"))]}
        return {"act": name, "slot": slot.name, "values": ["#" if slot.type.numeric else "Value #"]}


def as_string(turn: Record) -> Record:
    return turn | {"acts": format_acts(read_acts(turn["acts"]))}


def peak_mb(pid: int) -> float:
    """The most memory that a running process has had resident, on Linux."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else float("nan")


def _slots(domain: Domain) -> list[Slot]:
    return list(dict.fromkeys(domain.slots.values()))
