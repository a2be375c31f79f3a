"""Sentence-plan trees: acts at the leaves, operations at the interior nodes."""

from collections.abc import Iterator

from nlgpipe.grammar.acts import ActType
from nlgpipe.immutable import immutable
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.planning.text.shape import ActShape


@immutable(eq=False)
class SpTree:
    """A plan for some of a turn's acts, with the DSyntS that it has made of them.

    `label` is an operation's name or, at a leaf, that of the act's form. `types` and `entities` are those
    of the acts below. A `bound` plan is no sentence yet, and must be combined with another.
    """

    label: str
    dsynts: DSyntS
    types: frozenset[ActType]
    entities: frozenset[int]
    children: tuple["SpTree", ...] = ()
    act: ActShape | None = None
    weight: float = 1.0
    prior: float = 0.0
    styles: frozenset[str] = frozenset()
    bound: bool = False
    source: str = ""

    def changed(self, weight: float, prior: float, bound: bool) -> "SpTree":
        """As `attrs.evolve`, several times faster."""
        return SpTree(
            self.label, self.dsynts, self.types, self.entities, self.children, self.act,
            weight, prior, self.styles, bound, self.source,
        )  # fmt: skip

    def walk(self) -> Iterator["SpTree"]:
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack += reversed(node.children)

    @property
    def acts(self) -> list[ActShape]:
        return [node.act for node in self.walk() if node.act]

    @property
    def operations(self) -> list[str]:
        return [node.label for node in self.walk() if node.children]
