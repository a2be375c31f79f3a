"""All that a server is started with. Each worker process gets a copy."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import field, frozen

from nlgpipe.output.settings import Output

# These take milliseconds, so they are always served and have no deadline.
SYMBOLIC = ("syntax", "template")
DEADLINE = 2.0
QUEUE = 64


@frozen(kw_only=True)
class Settings:
    """The first of `realizers` is the default. `options` are keywords of `Generator.load`."""

    realizers: tuple[str, ...] = ("syntax",)
    options: Mapping[str, Any] = field(factory=dict)
    rasa_domain: tuple[Path, ...] = ()
    ratings: Path | None = None
    host: str = "127.0.0.1"
    token: str | None = field(default=None, repr=False)
    deadline: float = DEADLINE
    queue: int = QUEUE
    rasa_pro: Path | None = None
    rasa_channels: Mapping[str, Output] = field(factory=dict)

    @property
    def grammar(self) -> Sequence[Path]:
        return tuple(self.options.get("grammar", ()))

    @property
    def ranker(self) -> Path | None:
        return self.options.get("ranker")

    @property
    def served(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*SYMBOLIC, *self.realizers)))

    @property
    def queued(self) -> tuple[str, ...]:
        return self.served[len(SYMBOLIC) :]

    @property
    def ratings_file(self) -> Path | None:
        return self.ratings and self.ratings / "workbench.ratings.jsonl"

    @property
    def retrained_ranker(self) -> Path | None:
        return self.ratings and self.ratings / "workbench.ranker.json"
