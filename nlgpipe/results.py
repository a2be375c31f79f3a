"""What a generator returns."""

from collections.abc import Mapping
from typing import Any

from attrs import field, frozen

from nlgpipe.ranking.outline import Example


@frozen
class Span:
    """`text[start:end]` is a value of `slot`, counted in code points."""

    slot: str
    start: int
    end: int


@frozen(slots=False)
class Result:
    """`fallback` says why some of the text came another way than asked; `styles`, whether each style was met.

    `unsaid` has the paths of a record that were asked for and not spoken: secrets, and entries past the limit.
    `speech` is the text as SSML or as plain words, if either was asked for.
    """

    id: object
    text: str
    realizer: str
    fallback: str | None
    styles: Mapping[str, bool]
    spans: tuple[Span, ...]
    unsaid: tuple[str, ...] = ()
    speech: str | None = None

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, Any]:
        record = {
            "id": self.id,
            "text": self.text,
            "realizer": self.realizer,
            "fallback": self.fallback,
            "styles": dict(self.styles),
            "spans": [{"slot": span.slot, "start": span.start, "end": span.end} for span in self.spans],
        }
        if self.unsaid:
            record["unsaid"] = list(self.unsaid)
        if self.speech is not None:
            record["speech"] = self.speech
        return record


@frozen
class Verdict:
    """Whether a text says its turn, all of it and nothing more. If not, `reasons` says why. It is true if faithful."""

    id: object
    reasons: tuple[str, ...]

    @property
    def faithful(self) -> bool:
        return not self.reasons

    def __bool__(self) -> bool:
        return self.faithful

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, "faithful": self.faithful, "reasons": list(self.reasons)}


@frozen
class Alternative:
    """One sentence plan. A node of `tree` has its `text`, and an `operation` with `children` or an `act`."""

    text: str
    score: float
    tree: Mapping[str, Any]
    operations: tuple[str, ...]
    example: Example = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text, "score": self.score, "tree": self.tree, "operations": list(self.operations)}
