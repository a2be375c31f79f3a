"""Matching patterns against trees, and building trees from templates."""

from collections.abc import Iterator, Mapping
from typing import cast

from attrs import frozen

from nlgpipe.dsynts.notation import Term, with_settings
from nlgpipe.dsynts.tree import PLAIN, DSyntS, Edge, Relation


@frozen
class Place:
    """Where `?s{...}` found its pattern: the whole tree, and the children to follow down from its root."""

    tree: DSyntS
    path: tuple[int, ...]

    def filled(self, filler: DSyntS) -> DSyntS:
        return _replace(self.tree, self.path, filler)


Bound = DSyntS | Place | tuple[Edge, ...]
Bindings = dict[str, Bound]


def _replace(tree: DSyntS, path: tuple[int, ...], filler: DSyntS) -> DSyntS:
    if not path:
        return filler
    relation, child = tree.children[path[0]]
    edge = (relation, _replace(child, path[1:], filler))
    return tree.changed(children=(*tree.children[: path[0]], edge, *tree.children[path[0] + 1 :]))


def match(term: Term, tree: DSyntS) -> list[Bindings]:
    """Every way in which a tree fits a pattern. `?s{...}` gives the latest, innermost place first."""
    if not _head_fits(term, tree):
        return []
    if term.inside:
        return [
            {**found, term.name: Place(tree, path)}
            for node, path in _places(tree, term.inside, ())
            for found in match(term.inside, node)
        ]
    name = term.name if term.kind == "variable" else term.alias
    if term.children is None:
        return [] if term.kind == "word" and tree.children else [{name: tree} if name else {}]
    ways = _match_children(term.children, tree.children)
    if not (ways and name):
        return ways
    head: Bindings = {name: tree.changed(children=())}
    return [joined for way in ways if (joined := unify(head, way)) is not None]


def _head_fits(term: Term, tree: DSyntS) -> bool:
    if term.category and term.category != tree.category:
        return False
    if term.kind == "word" and term.name != tree.lemma:
        return False
    for name, value in term.settings:  # noqa: SIM110 - the hottest loop of planning
        if getattr(tree.features, name) != value:
            return False
    return True


def _places(tree: DSyntS, term: Term, path: tuple[int, ...]) -> Iterator[tuple[DSyntS, tuple[int, ...]]]:
    for index in range(len(tree.children) - 1, -1, -1):
        relation, child = tree.children[index]
        # A relative clause is an island: a pattern reaches it only by naming it.
        if relation != "REL":
            yield from _places(child, term, (*path, index))
    if _head_fits(term, tree):
        yield tree, path


def _match_children(terms: tuple[tuple[Relation | None, Term], ...], edges: tuple[Edge, ...]) -> list[Bindings]:
    """Each named child takes the first edge that fits. The `?rest...` variables share what is left."""
    left = list(edges)
    ways: list[Bindings] = [{}]
    for relation, term in terms:
        if term.kind == "rest":
            continue
        for index, (label, child) in enumerate(left):
            if label == relation and (found := match(term, child)):
                ways = [joined for way in ways for more in found if (joined := unify(way, more)) is not None]
                del left[index]
                break
        else:
            return []
    rests: Bindings = {}
    for relation, term in terms:
        if term.kind == "rest" and relation:
            rests[term.name] = tuple(edge for edge in left if edge[0] == relation)
            left = [edge for edge in left if edge[0] != relation]
    for relation, term in terms:
        if term.kind == "rest" and not relation:
            rests[term.name], left = tuple(left), []
    return [] if left else [way | rests for way in ways]


def unify(first: Bindings, second: Bindings) -> Bindings | None:
    """Both sets of bindings, if the variables that they share stand for the same words."""
    for name, bound in second.items():
        if name in first and first[name] != bound:
            return None
    return second | first


def build(term: Term, bindings: Mapping[str, Bound]) -> DSyntS:
    """The tree that a template describes. Features and children are added to those a variable already has."""
    if term.kind == "word":
        assert term.category
        node = DSyntS(term.name, term.category, PLAIN, source=term.source)
    else:
        bound = bindings[term.name]
        if isinstance(bound, Place):
            bound = bound.filled(build(term.inside, bindings)) if term.inside else bound.tree
        node = cast(DSyntS, bound)
    if not (term.settings or term.children):
        return node
    edges = list(node.children)
    for relation, child in term.children or ():
        if child.kind == "rest":
            edges += [(relation or label, tree) for label, tree in cast(tuple[Edge, ...], bindings[child.name])]
        else:
            edges.append((cast(Relation, relation), build(child, bindings)))
    return node.changed(with_settings(node.features, term.settings), tuple(edges))
