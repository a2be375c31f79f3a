"""Trees reduced to their labels: all that the ranker sees, and what a rating keeps."""

from typing import Any

from attrs import frozen


@frozen
class Outline:
    """A node has a label for each level of detail, the most general first, so that features can back off."""

    labels: tuple[str, ...]
    children: tuple["Outline", ...] = ()

    def to_json(self) -> list[Any]:
        return [list(self.labels), *(child.to_json() for child in self.children)]

    @classmethod
    def from_json(cls, node: object) -> "Outline":
        match node:
            case [[_, *_] as labels, *children] if all(isinstance(label, str) for label in labels):
                return cls(tuple(map(str, labels)), tuple(map(cls.from_json, children)))
        raise ValueError("a tree must be a list of its labels, followed by its children")


@frozen
class Example:
    """One alternative to be scored or learned from. A text from elsewhere has no trees.

    `prior` is the grammar's own score for it, to which a ranker's rules add.
    """

    text: str
    sp_tree: Outline | None = None
    dsynts: Outline | None = None
    prior: float = 0.0
