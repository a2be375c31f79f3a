"""What the ranker calls the nodes of a plan's two trees, at each level of detail."""

from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Slot
from nlgpipe.grammar.notation import flags_of
from nlgpipe.lang.dsynts import Category, DSyntS, Edge, Features

_STRUCTURAL_FLAGS = ("question", "imperative", "infinitive", "participle", "pronominal")


def act_labels(act: ActType, slot: Slot | None, form: str) -> tuple[str, ...]:
    """A leaf is its class of acts, then its act and form, then its act and type of slot, then its act and slot."""
    slotted = (f"{act.name}/{slot.type.name}", f"{act.name}/{slot.name}") if slot else (act.name,)
    return (f"<{act.family}>", f"{act.name}:{form}", *slotted)


def word_labels(category: Category, word: str, features: Features) -> tuple[str, ...]:
    """A node is its word class, then its lexeme."""
    if category == "text":
        return ("period",)
    flags = flags_of(features)
    general = category.upper() + "".join(f".{flag}" for flag in flags if flag in _STRUCTURAL_FLAGS)
    return general, ".".join((word or "∅", *flags))


def word_and_edges(node: DSyntS) -> tuple[str, tuple[Edge, ...]]:
    """A value is known only by its slot's type, and a text has its sentences side by side, however they were joined."""
    if node.category != "text":
        return node.lemma if node.value is None else f"${node.kind}", node.children
    edges: tuple[Edge, ...] = ()
    for edge in node.children:
        edges += word_and_edges(edge[1])[1] if edge[1].category == "text" else (edge,)
    return "", edges
