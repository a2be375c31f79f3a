"""Deep-syntactic structures: dependency trees of lexemes, without function words or inflection."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from attrs import field

from nlgpipe.immutable import immutable

Category = Literal[
    "verb",
    "noun",
    "adjective",
    "adverb",
    "preposition",
    "pronoun",
    "determiner",
    "conjunction",
    "value",
    "canned",
    "text",
]
Relation = Literal["I", "II", "III", "ATTR", "ADV", "DET", "POSS", "REL", "APPEND", "COORD", "FRONT", "COLON"]
Modal = Literal["can", "could", "may", "might", "must", "ought", "shall", "should", "would"]
Mood = Literal["declarative", "question", "indirect", "imperative", "exclamation"]
Number = Literal["singular", "plural"]


class Features(NamedTuple):
    tense: Literal["present", "past", "future"] = "present"
    modal: Modal | None = None
    perfect: bool = False
    progressive: bool = False
    passive: bool = False
    negated: bool = False
    mood: Mood = "declarative"
    form: Literal["finite", "infinitive", "base", "participle"] = "finite"
    number: Number = "singular"
    article: Literal["definite", "indefinite"] | None = None
    pronominal: bool = False
    fronted: bool = False

    @property
    def is_tensed(self) -> bool:
        """Whether a verb says more than the plain present does: it is past, future, perfect or has a modal."""
        return self.tense != "present" or self.perfect or self.modal is not None


PLAIN = Features()
Edge = tuple[Relation, "DSyntS"]


@immutable()
class DSyntS:
    """A node and the tree below it.

    A value node stands for the turn's `value`th value, of the slot type `kind`; its lemma is `X`, with
    any affix (`X-star`, `$X`). Nodes with one `referent` speak of one thing. `act` marks the nodes that
    carry an act's content, and `source` is the grammar line that the word came from.
    """

    lemma: str
    category: Category
    features: Features = PLAIN
    children: tuple[Edge, ...] = ()
    value: int | None = None
    kind: str = ""
    referent: str | None = None
    act: int | None = None
    source: str = field(default="", eq=False, repr=False)
    # How many nodes of this tree carry each act, packed 16 bits to an act. An operation must not change it.
    says: int = field(init=False, eq=False, repr=False)

    @says.default
    def _count_acts(self) -> int:
        total = 0 if self.act is None else 1 << 16 * self.act
        if not self.features.pronominal:
            for _, child in self.children:
                total += child.says
        return total

    def changed(self, features: Features | None = None, children: tuple[Edge, ...] | None = None) -> "DSyntS":
        """A copy with other features or children. Planning makes thousands, so it skips `__init__`."""
        new: Any = object.__new__(DSyntS)
        new.lemma, new.category, new.source = self.lemma, self.category, self.source
        new.value, new.kind, new.referent = self.value, self.kind, self.referent
        new.act, new.features = self.act, features or self.features
        new.children = self.children if children is None else children
        new.says = new._count_acts()
        return new  # type: ignore[no-any-return]

    def adding(self, *edges: Edge) -> "DSyntS":
        return self.changed(children=self.children + edges)

    def child(self, relation: Relation) -> "DSyntS | None":
        for label, node in self.children:
            if label == relation:
                return node
        return None

    def all(self, relation: Relation) -> list["DSyntS"]:
        found = []
        for label, node in self.children:
            if label == relation:
                found.append(node)
        return found

    def walk(self) -> list["DSyntS"]:
        """Every node, in preorder."""
        return self._gather([self])

    def _gather(self, nodes: list["DSyntS"]) -> list["DSyntS"]:
        for _, child in self.children:
            nodes.append(child)
            if child.children:
                child._gather(nodes)
        return nodes

    def map(self, change: Callable[["DSyntS"], "DSyntS"]) -> "DSyntS":
        """The tree with `change` applied to each node, from the leaves up."""
        if not self.children:
            return change(self)
        return change(self.changed(children=tuple([(label, child.map(change)) for label, child in self.children])))


def period(*sentences: DSyntS) -> DSyntS:
    """A text of several sentences."""
    return DSyntS("period", "text", children=tuple(("COORD", sentence) for sentence in sentences))
