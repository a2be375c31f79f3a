"""What a check or a test finds wrong."""

from collections.abc import Iterable

from attrs import frozen


@frozen
class Fault:
    """`source` is a file and line, as in `hotels.xml:41`."""

    source: str
    problem: str

    def __str__(self) -> str:
        return f"{self.source}: {self.problem}"


def file_of(source: str) -> str:
    return source.rpartition(":")[0]


def line_of(source: str) -> int:
    line = source.rpartition(":")[2]
    return int(line) if line.isdecimal() else 0


def in_order(faults: Iterable[Fault]) -> list[Fault]:
    """Each fault once, by file and line."""
    return sorted(dict.fromkeys(faults), key=lambda fault: (file_of(fault.source), line_of(fault.source)))
