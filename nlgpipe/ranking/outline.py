"""Plans reduced to trees of labels: all that the ranker sees, and what a rating keeps."""

from typing import Any

from attrs import frozen

from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Slot
from nlgpipe.grammar.notation import flags_of
from nlgpipe.lang.dsynts import Category, DSyntS, Edge, Features
from nlgpipe.planning.sentence.sptree import SpTree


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


_STRUCTURAL_FLAGS = ("question", "imperative", "infinitive", "participle", "pronominal")


def example_of(tree: SpTree, text: str) -> Example:
    return Example(text, _sp_outline(tree), _dsynts_outline(tree.dsynts), tree.prior)


def _sp_outline(tree: SpTree) -> Outline:
    if act := tree.act:
        return Outline(act_labels(act.type, act.slot, tree.label))
    return Outline((tree.label,), tuple(map(_sp_outline, tree.children)))


def _dsynts_outline(tree: DSyntS) -> Outline:
    word, edges = word_and_edges(tree)
    children = tuple([_dsynts_outline(child) for _, child in edges])
    return Outline(word_labels(tree.category, word, tree.features), children)


def act_labels(act: ActType, slot: Slot | None, form: str) -> tuple[str, ...]:
    """A leaf's labels, from general to specific: <FAMILY>, ACT:FORM, ACT/SLOT-TYPE and ACT/SLOT."""
    slotted = (f"{act.name}/{slot.type.name}", f"{act.name}/{slot.name}") if slot else (act.name,)
    return (f"<{act.family}>", f"{act.name}:{form}", *slotted)


def word_labels(category: Category, word: str, features: Features) -> tuple[str, ...]:
    """A node's labels, its word class and then its lexeme: ("VERB.question", "leave.question")."""
    if category == "text":
        return ("period",)
    flags = flags_of(features)
    general = category.upper() + "".join(f".{flag}" for flag in flags if flag in _STRUCTURAL_FLAGS)
    return general, ".".join((word or "∅", *flags))


def word_and_edges(node: DSyntS) -> tuple[str, tuple[Edge, ...]]:
    """A node's word and children, as the ranker sees them. A value is "$price", and nested periods are flattened."""
    if node.category != "text":
        return node.lemma if node.value is None else f"${node.kind}", node.children
    edges: tuple[Edge, ...] = ()
    for edge in node.children:
        edges += word_and_edges(edge[1])[1] if edge[1].category == "text" else (edge,)
    return "", edges
